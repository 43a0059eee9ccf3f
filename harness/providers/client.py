"""What the three wire formats share: one attempt at a call, and reading an untrusted answer."""

import json
import re
from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from types import ModuleType
from typing import Any

import httpx2

from harness.protocol import Message, Reply, Request, ToolCall
from harness.providers.errors import ProviderError, failure
from harness.providers.settings import Settings

Json = dict[str, Any]

_SURROGATES = re.compile("[\ud800-\udfff]")
_LONGEST_ERROR = 600


@dataclass(frozen=True)
class Target:
    name: str  # the model, as the provider knows it
    settings: Settings
    url: str
    key: str = field(repr=False)
    timeout: float

    def client_options(self) -> Json:
        """The harness retries, because the SDKs also retry billing errors."""
        timeout = httpx2.Timeout(self.timeout, connect=min(self.timeout, 15))
        return {"max_retries": 0, "timeout": timeout}


class Client(ABC):
    """A model that makes one attempt per request, and raises ProviderError if it fails."""

    sdk: ModuleType

    def __init__(self, target: Target, client: Any) -> None:
        self.target, self.settings, self._client = target, target.settings, client
        self._encoded: tuple[tuple[Message, ...], list[Json]] = (), []

    def ask(self, request: Request) -> Reply:
        try:
            return _encodable(self._attempt(self.body(request) | self.settings.extra_body))
        except ProviderError as error:
            text = str(error)
            if len(self.target.key) > 5:  # servers quote the key that they refuse
                text = text.replace(self.target.key, "[key]")
            error.args = (text[:_LONGEST_ERROR],)
            raise error from None

    def close(self) -> None:
        self._client.close()

    @abstractmethod
    def body(self, request: Request) -> Json: ...

    @abstractmethod
    def encode(self, message: Message) -> list[Json]: ...

    @abstractmethod
    def send(self, body: Json) -> Reply:
        """Pass the body as `extra_body`: the SDKs walk typed arguments at a cost per message."""

    def conversation(self, messages: tuple[Message, ...]) -> list[Json]:
        known, items = self._encoded
        if messages[: len(known)] != known:
            known, items = (), []
        items = items + [item for new in messages[len(known) :] for item in self.encode(new)]
        self._encoded = tuple(messages), items
        return items

    def _attempt(self, body: Json) -> Reply:
        try:
            return self.send(body)
        except self.sdk.APIStatusError as error:
            return failure(error.status_code, error.body or str(error), error.response.headers)
        except self.sdk.APIConnectionError as error:
            raise self._broken(error.__cause__) from None
        except httpx2.HTTPError as error:  # the SDKs do not wrap these once a stream has begun
            raise self._broken(error) from None
        except (ValueError, LookupError, TypeError, AttributeError, RuntimeError) as error:
            cause = f"{type(error).__name__}: {error}"
            raise ProviderError(f"the answer could not be read ({cause})", lost=True) from None

    def _broken(self, cause: BaseException | None) -> ProviderError:
        if isinstance(cause, httpx2.ConnectError | httpx2.ConnectTimeout):
            host = httpx2.URL(self.target.url).netloc.decode()
            return ProviderError(f"cannot connect to {host}: {cause}", "unreachable")
        if isinstance(cause, httpx2.TimeoutException):
            return ProviderError(f"no answer within {self.target.timeout:g} s", lost=True)
        return ProviderError(f"the connection broke: {cause}", lost=True)


def given(**values: Any) -> Json:
    return {name: value for name, value in values.items() if value is not None}


def count(data: Any, *path: str) -> int:
    """A token count. Compatible servers leave out any level of the path."""
    for name in path:
        data = data.get(name) if isinstance(data, dict) else None
    return int(data) if isinstance(data, int | float) and 0 < data < 1e12 else 0


def _encodable(reply: Reply) -> Reply:
    """Half of a surrogate pair would make every later request impossible to send."""

    def clean(text: object) -> str:
        return _SURROGATES.sub("\ufffd", str(text))

    return replace(
        reply,
        text=clean(reply.text),
        reasoning=clean(reply.reasoning),
        tool_calls=tuple(
            ToolCall(clean(call.id), clean(call.name), clean(call.arguments))
            for call in reply.tool_calls
        ),
        carried=reply.carried and clean(reply.carried),
        served_by=clean(reply.served_by),
    )


def compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

"""What the three wire formats share: one attempt at a call, and reading an untrusted answer."""

import json
import re
import sys
from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from functools import cache
from types import ModuleType
from typing import Any
from urllib.parse import urlsplit

from harness.protocol import Message, Reply, Request, ToolCall
from harness.providers.errors import ProviderError, failure
from harness.providers.settings import LIMIT_FIELDS, Settings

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

    def client_options(self, sdk: ModuleType) -> Json:
        """The harness retries, because the SDKs also retry billing errors."""
        timeout = sdk.Timeout(self.timeout, connect=min(self.timeout, 15))
        http_client = sdk.DefaultHttpxClient(verify=_certificates(sdk))
        return {"max_retries": 0, "timeout": timeout, "http_client": http_client}


def httpx_of(sdk: ModuleType) -> ModuleType:
    """httpx or httpx2, as the SDK's version has it."""
    return sys.modules[sdk.DefaultHttpxClient.__base__.__module__]


@cache
def _certificates(sdk: ModuleType) -> Any:
    """Those that the SDK would load for each episode, at a megabyte and 30 ms every time."""
    return httpx_of(sdk).create_ssl_context()


class Client(ABC):
    """A model that makes one attempt per request, and raises ProviderError if it fails."""

    sdk: ModuleType
    limit_field = LIMIT_FIELDS["chat"]

    def __init__(self, target: Target, client: Any) -> None:
        self.target, self.settings, self._client = target, target.settings, client
        self._encoded: tuple[tuple[Message, ...], list[Any]] = (), []

    def ask(self, request: Request, max_tokens: int | None = None) -> Reply:
        """`max_tokens` limits this reply alone."""
        request = replace(request, system=_SURROGATES.sub("\ufffd", request.system))
        body = self.body(request) | self.settings.extra_body
        if max_tokens is not None:
            body[self.limit_field] = max_tokens
        try:
            reply = self._attempt(body)
        except ProviderError as error:
            error.args = (self._discreet(str(error)),)
            raise error from None
        said = reply.text or reply.reasoning or reply.tool_calls
        uncounted = said and reply.usage and not reply.usage.output_tokens
        usage = None if uncounted else reply.usage
        return _encodable(replace(reply, usage=usage, error=self._discreet(reply.error)))

    def close(self) -> None:
        self._client.close()

    @abstractmethod
    def body(self, request: Request) -> Json: ...

    @abstractmethod
    def encode(self, message: Message) -> list[Json]: ...

    @abstractmethod
    def send(self, body: Json) -> Reply:
        """Pass the body whole: the SDKs walk typed arguments at a cost per message."""

    def kept(self, item: Json) -> object:
        """The form in which an item of the conversation is kept for every later request."""
        return item

    def conversation(self, messages: tuple[Message, ...]) -> list[Any]:
        known, items = self._encoded
        if messages[: len(known)] != known:
            known, items = (), []
        new = (item for message in messages[len(known) :] for item in self.encode(message))
        items = [*items, *map(self.kept, map(_sendable, new))]
        self._encoded = tuple(messages), items
        return items

    def _attempt(self, body: Json) -> Reply:
        try:
            return self.send(body)
        except ProviderError:
            raise
        except self.sdk.APIStatusError as error:
            return failure(error.status_code, error.body or str(error), error.response.headers)
        except self.sdk.APIConnectionError as error:
            raise self._broken(error.__cause__) from None
        except Exception as error:
            if "HTTPError" in _classes(error):  # the SDKs do not wrap these once a stream has begun
                raise self._broken(error) from None
            cause = f"{type(error).__name__}: {error}"
            raise ProviderError(f"the answer could not be read ({cause})", lost=True) from None

    def _broken(self, cause: BaseException | None) -> ProviderError:
        if _classes(cause) & {"ConnectError", "ConnectTimeout"}:
            host = urlsplit(self.target.url).netloc.rpartition("@")[2]
            return ProviderError(f"cannot connect to {host}: {cause}", "unreachable")
        if "TimeoutException" in _classes(cause):
            return ProviderError(f"no answer within {self.target.timeout:g} s", lost=True)
        if not _classes(cause) & {"HTTPError", "OSError"}:  # the SDK failed, so waiting cannot help
            return ProviderError(f"the SDK failed: {cause!r}", "request", lost=True)
        return ProviderError(f"the connection broke: {cause}", lost=True)

    def _discreet(self, error: str) -> str:
        if len(self.target.key) > 5:  # servers quote the key that they refuse
            error = error.replace(self.target.key, "[key]")
        return _SURROGATES.sub("\ufffd", error[:_LONGEST_ERROR])


def _classes(error: BaseException | None) -> set[str]:
    """By name, because the SDKs are built on httpx or httpx2, as their versions have it."""
    return {kind.__name__ for kind in type(error).__mro__}


def _sendable(item: Json) -> Json:
    """An agent can make half of a surrogate pair, by decoding an escape that a model wrote."""
    text, found = _SURROGATES.subn("\ufffd", compact(item))
    return dict(json.loads(text)) if found else item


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

"""Chat Completions, which most servers speak."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

import msgspec
import openai

from harness.protocol import Message, Reply, Request, ToolCall, Usage, arguments_of
from harness.providers.client import Client, Json, Target, compact, count, given, httpx_of
from harness.providers.errors import ProviderError, failure

_REASONING_FIELDS = ("reasoning_content", "reasoning")
_REFUSALS = ("content_filter", "safety", "prohibited_content", "refusal", "guardrail")
_BROKEN_OFF = re.compile("error|abort|cancel|timeout|insufficient")
_NATURAL_END = re.compile("stop|eos|end_turn|call")


class OpenAIClient(Client):
    """Each item is made JSON once: to encode a long game anew would cost more than all else."""

    sdk = openai

    def __init__(self, target: Target, client: Any = None) -> None:
        # Without a key of its own the SDK would send OPENAI_API_KEY to whatever server this is.
        client = client or openai.OpenAI(
            api_key=target.key or "none", base_url=target.url, **target.client_options(openai)
        )
        super().__init__(target, client)

    def kept(self, item: Json) -> object:
        return msgspec.Raw(compact(item).encode())

    def post(self, path: str, body: Json) -> Any:
        """The HTTP response."""
        return self._client.post(
            path,
            content=msgspec.json.encode({"model": self.target.name} | body),
            cast_to=httpx_of(openai).Response,
            options={"security": {"bearer_auth": True}},  # never the admin key
        )


def openai_usage(data: Any, sent: str, received: str) -> Usage | None:
    """OpenAI's two formats count alike, under different names."""
    read, written = count(data, sent), count(data, received)
    if not read:
        return None
    # Gemini's reasoning is billed as output, and shows only in the total.
    unlisted = max(count(data, "total_tokens") - read - written, 0)
    return Usage(
        read,
        written + unlisted,
        count(data, f"{sent}_details", "cached_tokens"),
        count(data, f"{sent}_details", "cache_write_tokens"),
        count(data, f"{received}_details", "reasoning_tokens") or unlisted,
    )


class Chat(OpenAIClient):
    def body(self, request: Request) -> Json:
        system = [{"role": "system", "content": request.system}] if request.system else []
        tools = [
            {
                "type": "function",
                "function": {
                    "name": tool.name,
                    "description": tool.description,
                    "parameters": dict(tool.parameters),
                },
            }
            for tool in request.tools
        ]
        return given(
            messages=system + self.conversation(request.messages),
            tools=tools or None,
            tool_choice="required" if tools and request.require_tool else None,
            reasoning_effort=self.settings.effort,
            temperature=self.settings.temperature,
            seed=self.settings.sampling_seed,
            max_tokens=self.settings.max_tokens,  # Ollama ignores max_completion_tokens
        )

    def encode(self, message: Message) -> list[Json]:
        calls = [_encoded(call) for call in message.tool_calls]
        item = given(
            role=message.role,
            content=message.text,
            tool_calls=calls or None,
            tool_call_id=message.tool_call_id,
        )
        return [item | json.loads(message.carried) if message.carried else item]

    def send(self, body: Json) -> Reply:
        response = self.post("/chat/completions", body)
        data = response.json()
        usage = _usage(data.get("usage"))
        choice = (data.get("choices") or [{}])[0]
        message, finish = choice.get("message"), str(choice.get("finish_reason") or "").lower()
        error = data.get("error") or choice.get("error")
        if error:
            return failure(200, error, response.headers, usage)
        message = message or {}
        ending = _ending(finish, message)
        if ending is None:
            cause = (
                f"the reply broke off with '{finish}'" if finish else "the reply held no message"
            )
            raise ProviderError(cause, lost=usage is None, usage=usage)
        calls = tuple(_call(*pair) for pair in enumerate(message.get("tool_calls") or ()))
        # Some servers need their reasoning back, under the name that they gave it.
        thoughts = {name: message[name] for name in _REASONING_FIELDS if message.get(name)}
        details = message.get("reasoning_details")
        carried = {"reasoning_details": details} if details else dict(thoughts)
        carried |= _signed(message, calls)
        served_by = " via ".join(str(data[key]) for key in ("model", "provider") if data.get(key))
        return Reply(
            text=_text(message.get("content")) or message.get("refusal") or "",
            reasoning=next(iter(thoughts.values()), ""),
            tool_calls=calls,
            ending=ending,
            usage=usage,
            carried=compact(carried) if carried else None,
            served_by=served_by,
        )


def _ending(finish: str, message: Json) -> Literal["complete", "cut_off", "refused"] | None:
    """None if the server broke off, which is no answer of the model's."""
    if message.get("refusal") or finish.startswith(_REFUSALS):
        return "refused"
    if finish in ("length", "max_tokens", "model_length"):
        return "cut_off"
    if _BROKEN_OFF.search(finish):
        return None
    said = message.get("content") or message.get("tool_calls")
    return "complete" if said or _NATURAL_END.search(finish) else None


def _encoded(call: ToolCall) -> Json:
    function = {"name": call.name, "arguments": _valid(call)}
    return {"id": call.id, "type": "function", "function": function}


def _signed(message: Json, calls: Sequence[ToolCall]) -> Json:
    """Gemini signs its reasoning in `extra_content`, and needs that back where it was."""
    extras = [call.get("extra_content") for call in message.get("tool_calls") or ()]
    signed = [_encoded(c) | given(extra_content=e) for c, e in zip(calls, extras, strict=True)]
    return given(
        extra_content=message.get("extra_content"), tool_calls=signed if any(extras) else None
    )


def _valid(call: ToolCall) -> str:
    """Servers parse the calls in the history again, and fail on a model's broken JSON."""
    return call.arguments if call.arguments and arguments_of(call) is not None else "{}"


def _call(index: int, call: Json) -> ToolCall:
    function = call.get("function") or {}
    arguments = function.get("arguments") or ""
    text = arguments if isinstance(arguments, str) else compact(arguments)
    return ToolCall(call.get("id") or f"call_{index}", function.get("name") or "", text)


def _text(content: Any) -> str:
    if isinstance(content, list):
        return "".join(part["text"] for part in content if part.get("type") == "text")
    return "" if content is None else str(content)


def _usage(data: Any) -> Usage | None:
    usage = openai_usage(data, "prompt_tokens", "completion_tokens")
    if usage is None or data.get("is_byok"):
        return usage  # with the user's own upstream key, OpenRouter reports only its fee
    cost = data.get("cost")
    return replace(usage, cost=cost) if isinstance(cost, int | float) and 0 <= cost < 1e6 else usage

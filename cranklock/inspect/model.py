"""Lets our agents, which run in a thread, ask Inspect's model."""

import json
from typing import Literal

from anyio import from_thread
from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
    ContentReasoning,
    ModelUsage,
    get_model,
)
from inspect_ai.solver import TaskState
from inspect_ai.tool import ToolCall as InspectCall
from inspect_ai.tool import ToolInfo, ToolParams

from harness.protocol import Message, Reply, Request, Tool, ToolCall, Usage

_ENDINGS: dict[str, Literal["cut_off", "context_full", "refused"]] = {
    "max_tokens": "cut_off",
    "model_length": "context_full",
    "content_filter": "refused",
}


class InspectModel:
    def __init__(self, state: TaskState) -> None:
        self._state = state

    def ask(self, request: Request) -> Reply:
        return from_thread.run(self._ask, request)

    async def _ask(self, request: Request) -> Reply:
        messages = [ChatMessageSystem(content=request.system), *map(_message, request.messages)]
        tools = [_tool(tool) for tool in request.tools]
        output = await get_model().generate(
            messages, tools, tool_choice="any" if request.require_tool else None
        )
        if output.empty:
            return Reply("")
        answer = output.message
        self._state.output, self._state.messages = output, [*messages, answer]
        return Reply(
            answer.text,
            reasoning="\n".join(
                part.reasoning for part in answer.content if isinstance(part, ContentReasoning)
            ),
            tool_calls=tuple(
                ToolCall(call.id, call.function, json.dumps(call.arguments))
                for call in answer.tool_calls or ()
            ),
            ending=_ENDINGS.get(output.stop_reason, "complete"),
            usage=_usage(output.usage) if output.usage else None,
            carried=answer.model_dump_json(),
        )


def _message(message: Message) -> ChatMessage:
    if message.role == "user":
        return ChatMessageUser(content=message.text)
    if message.role == "tool":
        return ChatMessageTool(content=message.text, tool_call_id=message.tool_call_id)
    if message.carried:
        return ChatMessageAssistant.model_validate_json(message.carried)
    calls = [InspectCall(c.id, c.name, json.loads(c.arguments)) for c in message.tool_calls]
    return ChatMessageAssistant(content=message.text, tool_calls=calls or None)


def _tool(tool: Tool) -> ToolInfo:
    parameters = ToolParams.model_validate(dict(tool.parameters))
    return ToolInfo(name=tool.name, description=tool.description, parameters=parameters)


def _usage(usage: ModelUsage) -> Usage:
    """Inspect counts cached tokens apart, and agents watch the whole input to see it fill up."""
    cached = (usage.input_tokens_cache_read or 0) + (usage.input_tokens_cache_write or 0)
    return Usage(usage.input_tokens + cached, usage.output_tokens)

"""OpenAI's Responses API, used without storing anything on the server."""

import hashlib
import json
from typing import Literal

from harness.protocol import Message, Reply, Request, ToolCall
from harness.providers.chat import OpenAIClient, openai_usage
from harness.providers.client import Json, compact, given
from harness.providers.errors import failure
from harness.providers.settings import LIMIT_FIELDS


class Responses(OpenAIClient):
    limit_field = LIMIT_FIELDS["responses"]

    def body(self, request: Request) -> Json:
        tools = [
            {
                "type": "function",
                "name": tool.name,
                "description": tool.description,
                "parameters": dict(tool.parameters),
                "strict": False,
            }
            for tool in request.tools
        ]
        effort = self.settings.effort
        summary = None if effort == "none" else "auto"
        return given(
            instructions=request.system or None,
            input=self.conversation(request.messages),
            tools=tools or None,
            tool_choice="required" if tools and request.require_tool else None,
            reasoning=given(effort=effort, summary=summary) if effort else None,
            temperature=self.settings.temperature,
            max_output_tokens=self.settings.max_tokens,
            store=False,
            prompt_cache_key=hashlib.sha256(request.system.encode(errors="replace")).hexdigest()[
                :32
            ],
        )

    def encode(self, message: Message) -> list[Json]:
        if message.carried:
            return list(json.loads(message.carried))
        if message.role == "tool":
            call = message.tool_call_id
            return [{"type": "function_call_output", "call_id": call, "output": message.text}]
        said = [{"type": "message", "role": message.role, "content": message.text}]
        return (said if message.text else []) + [
            {"type": "function_call", "call_id": c.id, "name": c.name, "arguments": c.arguments}
            for c in message.tool_calls
        ]

    def send(self, body: Json) -> Reply:
        response = self.post("/responses", body)
        data = response.json()
        usage = openai_usage(data.get("usage"), "input_tokens", "output_tokens")
        status, items = data.get("status"), data.get("output")
        if data.get("error") or items is None or status not in ("completed", "incomplete", None):
            error = data.get("error") or f"the reply has the status '{status}' and no answer"
            return failure(200, error, response.headers, usage)

        def parts(kind: str, field: str) -> list[Json]:
            return [p for item in items if item["type"] == kind for p in item.get(field) or ()]

        said = parts("message", "content")
        thoughts = parts("reasoning", "content") or parts("reasoning", "summary")
        reason = (data.get("incomplete_details") or {}).get("reason")
        ending: Literal["complete", "cut_off", "refused"] = "complete"
        if reason == "content_filter" or any(part.get("refusal") for part in said):
            ending = "refused"
        elif status == "incomplete":
            ending = "cut_off"
        # Reasoning is accepted back only together with the answer that followed it.
        carry = any(item.get("encrypted_content") or item.get("phase") for item in items)
        carry = carry and ending == "complete" and items[-1]["type"] != "reasoning"
        return Reply(
            text="\n".join(part.get("text") or part.get("refusal") or "" for part in said),
            reasoning="\n\n".join(part.get("text") or "" for part in thoughts),
            tool_calls=tuple(
                ToolCall(item["call_id"], item["name"], item.get("arguments") or "")
                for item in items
                if item["type"] == "function_call"
            ),
            ending=ending,
            usage=usage,
            carried=compact(items) if carry else None,
            served_by=data.get("model") or "",
        )

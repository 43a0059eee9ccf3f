"""A scripted answer as each API writes it. Ids depend only on the request, so runs repeat."""

import json


def chat(say, asked, used, wrote):
    message = {"role": "assistant", "content": say.text or None}
    if say.reasoning:
        message["reasoning_content"] = say.reasoning
    if say.calls:
        message["tool_calls"] = [
            {"id": id, "type": "function", "function": {"name": name, "arguments": arguments}}
            for id, name, arguments in _calls(say, asked)
        ]
    usual = "tool_calls" if say.calls else "stop"
    finish = {"cut_off": "length", "refused": "content_filter"}.get(say.ending, usual)
    return {
        "id": "chatcmpl-1",
        "object": "chat.completion",
        "created": 0,
        "model": asked.body["model"],
        "choices": [{"index": 0, "message": message, "finish_reason": finish}],
        "usage": {
            "prompt_tokens": used,
            "completion_tokens": wrote,
            "total_tokens": used + wrote,
            "prompt_tokens_details": {"cached_tokens": say.cached} if say.cached else None,
        },
    }


def responses(say, asked, used, wrote):
    output = []
    if say.reasoning:
        summary = [{"type": "summary_text", "text": say.reasoning}]
        sealed = f"sealed-{asked.size}"
        output.append(
            {"type": "reasoning", "id": "rs_1", "summary": summary, "encrypted_content": sealed}
        )
    if say.text:
        content = [{"type": "output_text", "text": say.text, "annotations": []}]
        output.append({"type": "message", "id": "msg_1", "role": "assistant", "content": content})
    output += [
        {"type": "function_call", "call_id": id, "name": name, "arguments": arguments}
        for id, name, arguments in _calls(say, asked)
    ]
    reason = {"cut_off": "max_output_tokens", "refused": "content_filter"}.get(say.ending)
    return {
        "id": "resp_1",
        "object": "response",
        "created_at": 0,
        "model": asked.body["model"],
        "status": "incomplete" if reason else "completed",
        "incomplete_details": {"reason": reason} if reason else None,
        "error": None,
        "output": output,
        "usage": {
            "input_tokens": used,
            "output_tokens": wrote,
            "total_tokens": used + wrote,
            "input_tokens_details": {"cached_tokens": say.cached},
        },
    }


def messages(say, asked, used, wrote):
    content = []
    if say.reasoning:
        signature = f"signed-{asked.size}"
        content.append({"type": "thinking", "thinking": say.reasoning, "signature": signature})
    if say.text:
        content.append({"type": "text", "text": say.text})
    content += [
        {"type": "tool_use", "id": id, "name": name, "input": json.loads(arguments)}
        for id, name, arguments in _calls(say, asked)
    ]
    usual = "tool_use" if say.calls else "end_turn"
    return {
        "id": "msg_1",
        "type": "message",
        "role": "assistant",
        "model": asked.body["model"],
        "content": content,
        "stop_reason": {"cut_off": "max_tokens", "refused": "refusal"}.get(say.ending, usual),
        "usage": {
            "input_tokens": used - say.cached,
            "cache_read_input_tokens": say.cached,
            "output_tokens": wrote,
        },
    }


def events(message):
    """An Anthropic message as the events of a stream."""
    usage = message["usage"]
    opening = message | {"content": [], "stop_reason": None, "usage": usage | {"output_tokens": 1}}
    result = [{"type": "message_start", "message": opening}]
    for index, block in enumerate(message["content"]):
        if block["type"] == "tool_use":
            empty = {"input": {}}
            deltas = [{"type": "input_json_delta", "partial_json": json.dumps(block["input"])}]
        else:
            empty = {name: "" for name in block if name != "type"}
            deltas = [{"type": f"{name}_delta", name: block[name]} for name in empty]
        result += [
            {"type": "content_block_start", "index": index, "content_block": block | empty},
            *({"type": "content_block_delta", "index": index, "delta": d} for d in deltas),
            {"type": "content_block_stop", "index": index},
        ]
    closing = {"delta": {"stop_reason": message["stop_reason"]}, "usage": usage}
    return [*result, {"type": "message_delta", **closing}, {"type": "message_stop"}]


def stream(events):
    return "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)


def _calls(say, asked):
    for index, (name, arguments) in enumerate(say.calls):
        text = arguments if isinstance(arguments, str) else json.dumps(arguments)
        yield f"call_{asked.size}_{index}", name, text

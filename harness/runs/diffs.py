"""Stores a request as its difference from the exchange before it, so that logs grow linearly.

A list holds new items and `[start, stop]` ranges copied from before. Messages are copied from the
previous request followed by its reply. A new text copies lines from the texts that were not kept.
Nothing is copied twice, so a small log cannot unfold into a huge request.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from typing import Generic, Literal, TypeVar

import msgspec

from harness.protocol import Message, Reply, Request, Tool, ToolCall

T = TypeVar("T", bound=Hashable)
Range = tuple[int, int]
Text = str | tuple[str | Range, ...]

EMPTY = Request("", ())
_SHORTEST_COPY = 12  # a range costs about this many characters


class NewMessage(msgspec.Struct, frozen=True):
    role: Literal["user", "assistant", "tool"]
    text: Text
    tool_calls: tuple[ToolCall, ...] = ()
    tool_call_id: str | None = None
    carried: str | None = None


class Diff(msgspec.Struct, frozen=True):
    messages: tuple[NewMessage | Range, ...] = ()
    system: Text | None = None  # None: as before
    tools: tuple[Tool, ...] | None = None
    require_tool: bool = False


def exchange(request: Request, reply: Reply) -> Request:
    """What the next request is compared with."""
    return replace(request, messages=(*request.messages, reply.as_message()))


def difference(before: Request, request: Request) -> Diff:
    old, new = before.messages, tuple(request.messages)
    parts: Sequence[Message | Range]
    if old and new[: len(old)] == old:
        parts = [(0, len(old)), *new[len(old) :]]
    else:
        parts = _Source(old).cover(new, lambda _: True)
    changed = request.system != before.system
    lines = _Source(_spare_lines(before, changed, (p for p in parts if isinstance(p, tuple))))

    def shorten(text: str) -> Text:
        pieces = lines.cover(text.splitlines(True), lambda line: len(line) >= _SHORTEST_COPY)
        return text if all(isinstance(piece, str) for piece in pieces) else tuple(pieces)

    system = shorten(request.system) if changed else None
    messages = tuple(
        NewMessage(p.role, shorten(p.text), tuple(p.tool_calls), p.tool_call_id, p.carried)
        if isinstance(p, Message)
        else p
        for p in parts
    )
    tools = None if tuple(request.tools) == tuple(before.tools) else tuple(request.tools)
    return Diff(messages, system, tools, request.require_tool)


def restore(before: Request, diff: Diff) -> Request:
    """Raises ValueError if the difference does not fit what came before."""
    kept = [part for part in diff.messages if isinstance(part, tuple)]
    _check(kept, len(before.messages))
    lines = _spare_lines(before, diff.system is not None, kept)
    texts = [diff.system, *(part.text for part in diff.messages if isinstance(part, NewMessage))]
    copied = [p for text in texts if isinstance(text, tuple) for p in text if isinstance(p, tuple)]
    _check(copied, len(lines))

    def whole(text: Text) -> str:
        if isinstance(text, str):
            return text
        return "".join(p if isinstance(p, str) else "".join(lines[p[0] : p[1]]) for p in text)

    messages: tuple[Message, ...] = ()
    for p in diff.messages:
        if isinstance(p, tuple):
            messages += before.messages[p[0] : p[1]]
        else:
            messages += (Message(p.role, whole(p.text), p.tool_calls, p.tool_call_id, p.carried),)
    return Request(
        before.system if diff.system is None else whole(diff.system),
        messages,
        before.tools if diff.tools is None else diff.tools,
        diff.require_tool,
    )


def _check(ranges: Iterable[Range], size: int) -> None:
    reached = 0
    for start, stop in sorted(ranges):
        if not reached <= start < stop <= size:
            raise ValueError(f"the range {start} to {stop} does not fit the request before it")
        reached = stop


def _spare_lines(before: Request, system_changed: bool, kept: Iterable[Range]) -> list[str]:
    texts = [before.system] if system_changed else []
    reached = 0
    for start, stop in [*sorted(kept), (len(before.messages), 0)]:
        texts += (message.text for message in before.messages[reached:start])
        reached = stop
    return [line for text in texts for line in text.splitlines(True)]


class _Source(Generic[T]):
    """Items that may each be copied once."""

    def __init__(self, items: Sequence[T]) -> None:
        self._items = items
        self._free = set(range(len(items)))
        self._places: dict[T, list[int]] = {}
        for place in reversed(range(len(items))):
            self._places.setdefault(items[place], []).append(place)

    def cover(self, wanted: Iterable[T], worth_copying: Callable[[T], bool]) -> list[T | Range]:
        parts: list[T | Range] = []
        start = stop = -1
        for item in wanted:
            if stop in self._free and self._items[stop] == item:
                parts.pop()
            elif worth_copying(item) and (place := self._find(item)) is not None:
                start = stop = place
            else:
                parts.append(item)
                stop = -1
                continue
            self._free.remove(stop)
            stop += 1
            parts.append((start, stop))
        return parts

    def _find(self, item: T) -> int | None:
        places = self._places.get(item, [])
        while places:
            if (place := places.pop()) in self._free:
                return place
        return None

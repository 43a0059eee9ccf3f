"""The YAML parser's events, and the line and column of each key and value among them."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

CURLY = re.compile("“([^“”]*)”|‘([^‘’]*)’")
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Mark(NamedTuple):
    """Where a key or value starts."""

    file: str
    line: int
    column: int
    text_column: int | None = None  # past any quote, if it is a text on one line


class Marks(NamedTuple):
    values: dict[tuple[str | int, ...], Mark]  # by path, in lower case
    keys: dict[tuple[str | int, ...], Mark]


def find_marks(text: str, file: str) -> Marks:
    """Of a text that is known to read."""
    events, marks = events_of(text), Marks({}, {})

    def note(event: Any, path: tuple[str | int, ...]) -> None:
        marks.values[path] = mark_of(event, file)
        if isinstance(event, yaml.SequenceStartEvent):
            for n, item in enumerate(items(events)):
                note(item, (*path, n))
        elif isinstance(event, yaml.MappingStartEvent):
            for key in items(events):
                inner = (*path, text_of(key).lower())
                marks.keys[inner] = mark_of(key, file)
                note(next(events), inner)

    for event in events:
        if isinstance(event, yaml.NodeEvent) and not is_blank(event):
            note(event, ())
    return marks


def mark_of(event: Any, file: str) -> Mark:
    line, column = event.start_mark.line + 1, event.start_mark.column + 1
    if isinstance(event, yaml.ScalarEvent) and event.end_mark and event.end_mark.line + 1 == line:
        return Mark(file, line, column, column + bool(event.style))
    return Mark(file, line, column)


def events_of(text: str) -> Iterator[Any]:
    return iter(_Loader(text).get_event, None)


def items(events: Iterator[Any]) -> Iterator[Any]:
    """The first event of each item or key. The caller reads the rest of it."""
    for event in events:
        if isinstance(event, yaml.CollectionEndEvent):
            return
        yield event


def is_blank(event: Any) -> bool:
    return isinstance(event, yaml.ScalarEvent) and not event.value


def text_of(event: Any) -> str:
    """A scalar's text. Curly quotes around it count as quotes, as word processors make them."""
    text: str = event.value
    if text[:1] in "“‘" and not event.style and (quoted := CURLY.fullmatch(text)):
        return quoted[1] or quoted[2] or ""
    return text

"""Strict YAML that can say where everything was written.

Every scalar stays text until a schema says otherwise, so `on`, `no` and `0123` mean what they say.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple

import yaml

from dungeon.errors import FileError, InputError, Problem
from dungeon.files import MAX_FILE_BYTES, tidy
from dungeon.format.events import (
    CURLY,
    Mark,
    Marks,
    events_of,
    find_marks,
    is_blank,
    items,
    mark_of,
    text_of,
)

MAX_DEPTH = 100

KeyPath = tuple[str | int, ...]

_CODE_FENCE = re.compile(r"^```\w* *$", re.M)  # pasted from a chat or a page
_EMPTY = frozenset({"", "~", "null"})
_NO_TAGS = "YAML tags (!) are not used here; put the text in quotes"
_PLAIN_KEYS = "a key must be plain text; put text with {placeholders} in quotes"


@dataclass
class Document:
    file: str
    data: Any = None
    text: str = ""  # the YAML that `data` stands for
    problems: list[Problem] = field(default_factory=list)
    copies: dict[KeyPath, str] = field(default_factory=dict)  # tells apart those written once
    size: int = 0  # in characters, once aliases are expanded

    @cached_property
    def marks(self) -> Marks:
        """Found by reading the text again, since a file with no mistake never needs them."""
        return find_marks(self.text, self.file)

    def problem(self, path: KeyPath, message: str, offset: int = 0, key: bool = False) -> Problem:
        """A message placed at a value, at a character inside it, or at its key."""
        values, keys = self.marks
        path = tuple(part.lower() if isinstance(part, str) else part for part in path)
        while path and path not in values:
            path, key = path[:-1], False
        mark = (keys.get(path) if key else None) or values.get(path) or Mark(self.file, 1, 1)
        column = mark.text_column + offset if offset and mark.text_column else mark.column
        return Problem(mark.file, mark.line, column, message)

    def complain(self, path: KeyPath, message: str, offset: int = 0, key: bool = False) -> None:
        self.problems.append(self.problem(path, message, offset, key))

    def raise_problems(self) -> None:
        if self.problems:
            raise FileError(self.problems)


def parse(text: str, file: str) -> Document:
    if len(text) > MAX_FILE_BYTES:
        raise InputError(f"{file}: larger than the limit of 5 MB")
    text = tidy(text).replace("\xa0", " ")
    if "```" in text:
        text = _CODE_FENCE.sub("", text)
    if found := re.search("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text):
        line, column = text.count("\n", 0, found.start()), text.rfind("\n", 0, found.start())
        message = f"the control character {found[0]!a} cannot stand in a text file; remove it"
        raise FileError([Problem(file, line + 1, found.start() - column, message)])
    document = Document(file, text=text)
    try:
        _Reader(document).read()
    except yaml.MarkedYAMLError as error:
        raise FileError([*document.problems, _syntax_problem(error, text, file)]) from None
    except FileError:
        raise
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        raise InputError(f"{file}: not valid YAML: {error}") from None
    if document.data is None:
        raise FileError([Problem(file, 1, 1, "the file is empty")])
    return document


def dump(data: Any) -> str:
    """YAML that `parse` reads back as the same texts."""
    options: dict[str, Any] = {"Dumper": _Dumper, "sort_keys": False, "width": 100}
    text: str = yaml.dump(data, allow_unicode=True, **options)
    # Reading tidies odd spaces and accents, so those are written as escapes.
    is_tidy = "\xa0" not in text and tidy(text) == text
    return text if is_tidy else str(yaml.dump(data, allow_unicode=False, **options))


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = "'" if CURLY.fullmatch(data) else None  # bare, they would be read as its quotes
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)


def _syntax_problem(error: yaml.MarkedYAMLError, text: str, file: str) -> Problem:
    mark = error.problem_mark or error.context_mark
    line, column = (mark.line, mark.column) if mark else (0, 0)
    written = [*text.split("\n")[line : line + 1], ""][0]
    if "nesting depth" in str(error.problem):
        fix = f"nest no deeper than the limit of {MAX_DEPTH}"
    elif re.match(r" *\t", written):
        fix = "indent with spaces, not tabs"
    elif re.search(r": +[^\"'].*(: |[{}\[\]])|: +[{*&!%@`]", written):
        fix = "put text in quotes if it holds ': ' or a {placeholder}"
    else:
        fix = "check the indentation, quotes and brackets here and just above"
    return Problem(file, line + 1, column + 1, f"not valid YAML: {error.problem}; {fix}")


class _Anchored(NamedTuple):
    """A whole value, with its size in characters and its levels of nesting."""

    value: Any
    size: int
    height: int


class _Reader:
    """Builds plain values from parser events, counting what aliases expand to."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.events = events_of(document.text)
        has_curly_quotes = "“" in document.text or "‘" in document.text
        self.text_of: Callable[[Any], str] = text_of if has_curly_quotes else attrgetter("value")
        self.anchors: dict[str, _Anchored] = {}
        self.size = 0
        self.deepest = 0  # of the nesting since the latest anchor began

    def read(self) -> None:
        for event in self.events:
            if not isinstance(event, yaml.NodeEvent):
                continue
            if self.document.data is None:
                self.document.data = self._value(event, 0)
            elif not is_blank(event):
                self._refuse(event, "a second YAML document starts here; remove the '---' above it")
        self.document.size = self.size

    def _value(self, event: Any, depth: int) -> Any:
        """`depth` counts the lists and mappings around it."""
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event, depth)
        if event.tag:
            self._refuse(event, _NO_TAGS)
        if event.anchor:
            return self._anchored(event, depth)
        if kind is yaml.ScalarEvent:
            self.size += len(event.value) + 1
            return None if event.value in _EMPTY and not event.style else self.text_of(event)
        self._grow(event, 1, depth + 1)
        if kind is yaml.MappingStartEvent:
            return self._mapping(depth + 1)
        return [self._value(item, depth + 1) for item in items(self.events)]

    def _mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        seen: dict[str, Any] = {}  # the event of each key, in lower case
        for event in self.events:
            if type(event) is yaml.MappingEndEvent:
                break
            if type(event) is not yaml.ScalarEvent or event.tag:
                self._refuse(event, _NO_TAGS if getattr(event, "tag", None) else _PLAIN_KEYS)
            key = self.text_of(event)
            self.size += len(key) + 1
            if (name := key.lower()) in seen:
                line = seen[name].start_mark.line + 1
                self._complain(event, f"'{key}' is already given on line {line}; keep one")
            seen[name] = event
            mapping[key] = self._value(next(self.events), depth)
        if "<<" in mapping:
            self._merge(mapping, seen["<<"])
        return mapping

    def _merge(self, mapping: dict[str, Any], event: Any) -> None:
        merged = mapping.pop("<<")
        for source in merged if isinstance(merged, list) else [merged]:
            if isinstance(source, dict):
                mapping.update({k: v for k, v in source.items() if k not in mapping})
            else:
                self._complain(event, "'<<' takes an alias of a mapping")

    def _anchored(self, event: Any, depth: int) -> Any:
        name, size, deepest = event.anchor, self.size, self.deepest
        event.anchor, self.deepest = None, depth
        value = self._value(event, depth)
        self.anchors[name] = _Anchored(value, self.size - size, self.deepest - depth)
        self.deepest = max(deepest, self.deepest)
        return value

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            self._refuse(event, f"no anchor '&{event.anchor}' is complete before this alias")
        value, size, height = self.anchors[event.anchor]
        self._grow(event, size, depth + height)
        return value

    def _grow(self, event: Any, size: int, depth: int) -> None:
        self.size += size
        if depth > self.deepest:
            self.deepest = depth
        if depth > MAX_DEPTH:
            self._refuse(event, f"nested deeper than the limit of {MAX_DEPTH}")
        if self.size > MAX_FILE_BYTES:
            self._refuse(event, "larger than the limit of 5 MB once aliases are expanded")

    def _complain(self, event: Any, message: str) -> None:
        mark = mark_of(event, self.document.file)
        self.document.problems.append(Problem(mark.file, mark.line, mark.column, message))

    def _refuse(self, event: Any, message: str) -> None:
        self._complain(event, message)
        self.document.raise_problems()

"""A file's values while they are being expanded, each remembering where it was written."""

import re
from dataclasses import replace
from typing import Any, NamedTuple, NoReturn

from dungeon.errors import FileError
from dungeon.files import MAX_FILE_BYTES
from dungeon.format.document import MAX_DEPTH, Document, KeyPath
from dungeon.format.events import Marks

MAX_VALUES = 200_000  # that expanding may add to a file
MAX_RANGE = 10_000

_RANGE = re.compile(r"(-?[0-9]{1,9}) *\.\. *(-?[0-9]{1,9})")


class Tree(NamedTuple):
    value: Any  # text, None, or a list or mapping of trees
    origin: KeyPath
    key_origin: KeyPath | None = None  # if its key was written elsewhere
    draws: tuple[str, ...] = ()  # that chose it
    copy: str = ""  # which of those that repetition and templates made, in an author's words

    def get(self, key: str) -> "Tree | None":
        found = self.value.items() if isinstance(self.value, dict) else ()
        return next((tree for name, tree in found if name.lower() == key), None)

    def fields(self) -> dict[str, "Tree"]:
        return {key.lower(): tree for key, tree in self.value.items()} if self.is_mapping else {}

    def items(self) -> list["Tree"]:
        """As a list, for which a single value will do."""
        if self.value is None:
            return []
        return self.value if isinstance(self.value, list) else [self]

    def plain(self) -> Any:
        if isinstance(self.value, list):
            return [item.plain() for item in self.value]
        if self.is_mapping:
            return {key: item.plain() for key, item in self.value.items()}
        return self.value

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.value, dict)


class Budget:
    """Counts what an expansion makes, and stops it as soon as it passes a limit."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self._values = MAX_VALUES + _count(document.data)
        self.characters = 0

    def spend(self, origin: KeyPath, values: int = 1, characters: int = 0) -> None:
        self._values -= values
        self.characters += characters
        if self._values < 0:
            refuse(self.document, origin, f"this expands past the limit of {MAX_VALUES:,} values")
        if self.characters > MAX_FILE_BYTES:
            refuse(self.document, origin, "this expands past the limit of 5 MB")


def refuse(document: Document, path: KeyPath, message: str, key: bool = False) -> NoReturn:
    raise FileError([*document.problems, document.problem(path, message, key=key)])


def listed(document: Document, tree: Tree) -> list[Tree]:
    """A list, or the numbers of a range such as `1..6`."""
    if isinstance(tree.value, list) and tree.value:
        return tree.value
    ends = _RANGE.fullmatch(tree.value) if isinstance(tree.value, str) else None
    if not ends or int(ends[1]) > int(ends[2]):
        refuse(document, tree.origin, "write a list such as [a, b], or a range such as 1..6")
    numbers = range(int(ends[1]), int(ends[2]) + 1)
    if len(numbers) > MAX_RANGE:
        refuse(document, tree.origin, f"this range is longer than the limit of {MAX_RANGE:,}")
    return [Tree(str(n), tree.origin) for n in numbers]


def as_document(tree: Tree, written: Document) -> tuple[Document, list[tuple[str, KeyPath]]]:
    """Plain data whose mistakes are cited where they were written, and where each draw landed."""
    document = replace(written, copies={})
    draws = {path: mark for path, mark in written.marks.keys.items() if path[0] == "draws"}
    document.marks = Marks(draws, dict(draws))  # so that a warning about a draw can be placed
    budget = Budget(written)
    landed: list[tuple[str, KeyPath]] = []

    def plain(tree: Tree, path: KeyPath) -> Any:
        budget.spend(tree.origin, characters=len(tree.value) if isinstance(tree.value, str) else 0)
        if len(path) > MAX_DEPTH:
            refuse(written, tree.origin, f"this expands deeper than the limit of {MAX_DEPTH}")
        if mark := written.marks.values.get(tree.origin):
            document.marks.values[path] = mark
        if mark := written.marks.keys.get(tree.key_origin or tree.origin):
            document.marks.keys[path] = mark
        if tree.copy:
            document.copies[path] = tree.copy
        landed.extend((draw, path) for draw in tree.draws)
        if isinstance(tree.value, list):
            return [plain(item, (*path, n)) for n, item in enumerate(tree.value)]
        if tree.is_mapping:
            budget.spend(tree.origin, 0, characters=sum(map(len, tree.value)))
            return {key: plain(item, (*path, key.lower())) for key, item in tree.value.items()}
        return tree.value

    document.data = plain(tree, ())
    document.size = budget.characters
    return document, landed


def _count(data: Any) -> int:
    inner = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    return 1 + sum(map(_count, inner))

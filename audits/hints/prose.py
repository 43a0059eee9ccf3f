"""Every text of a world that can reach the player."""

import re
from typing import NamedTuple

from dungeon.compiler.build import document_of
from dungeon.compiler.world import World, per_world
from dungeon.format.document import KeyPath
from dungeon.format.roles import Role, walk
from dungeon.language.template import cut, read_tag


class Prose(NamedTuple):
    path: KeyPath
    text: str  # placeholders filled, and every branch of an `{if}` kept
    written: str

    @property
    def owner(self) -> str:
        """The id of its room or thing, if it has one."""
        return str(self.path[1]) if self.path[0] in ("rooms", "things") else ""

    @property
    def place(self) -> str:
        return ".".join(map(str, self.path))


@per_world
def prose(world: World) -> list[Prose]:
    return [
        Prose(one.path, fill(world, one.text) if one.role is Role.TEXT else one.text, one.text)
        for one in walk(world.spec, Role.TEXT, Role.LABEL, Role.WORD)
        if one.text
    ]


def fill(world: World, text: str) -> str:
    return re.sub("  +", " ", _flat(world, text)) if "{" in text else text


def line_of(world: World, path: KeyPath) -> int:
    return document_of(world).problem(path, "").line


def _flat(world: World, written: str) -> str:
    """A space follows each branch but an `{else}`."""
    text, *rest = cut(written)
    has_else: list[bool] = []  # for each `{if}` that is open
    for (kind, words, _), plain in zip(map(read_tag, rest[::2]), rest[1::2], strict=True):
        if kind == "placeholder":
            text += "it" if re.search(r"(?i)(^| )it(\.|$)", words) else world.say(f"{{{words}}}")
        elif kind == "brace":
            text += words
        elif kind == "if":
            has_else.append(False)
        elif kind == "end":
            text += "" if has_else.pop() else " "
        else:
            has_else[-1] = kind == "else"
            text += " "
        text += plain
    return text

"""Parses text with `{placeholders}` and `{if ...}`, `{else}`, `{end}`."""

import re
from functools import lru_cache
from typing import NamedTuple

from dungeon.language.syntax import MAX_DEPTH, Mistake

_BRACES = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")


class Placeholder(NamedTuple):
    words: str
    offset: int


class Choice(NamedTuple):
    condition: str
    offset: int
    then: list["Piece"]
    otherwise: list["Piece"]


Piece = str | Placeholder | Choice


@lru_cache(maxsize=4096)
def parse_template(text: str) -> list[Piece]:
    whole: list[Piece] = []
    pieces = whole
    enclosing: list[tuple[Choice, list[Piece]]] = []
    position = 0
    for found in _BRACES.finditer(text):
        pieces.append(text[position : found.start()])
        position, words = found.end(), (found[1] or "").strip()
        if found[0] in ("{{", "}}"):
            pieces.append(found[0][0])
        elif not words:
            raise Mistake("a stray brace; write {{ or }} to show one", found.start())
        elif words.lower().startswith("if "):
            if len(enclosing) == MAX_DEPTH:
                raise Mistake(f"nested deeper than the limit of {MAX_DEPTH}", found.start())
            choice = Choice(words[3:], found.start() + 4, [], [])
            pieces.append(choice)
            enclosing.append((choice, pieces))
            pieces = choice.then
        elif words.lower() == "else" and enclosing and pieces is enclosing[-1][0].then:
            pieces = enclosing[-1][0].otherwise
        elif words.lower() == "end" and enclosing:
            pieces = enclosing.pop()[1]
        elif words.lower() in ("else", "end"):
            raise Mistake(f"this {{{words}}} has no {{if ...}} of its own", found.start())
        else:
            pieces.append(Placeholder(words, found.start() + 1))
    if enclosing:
        raise Mistake("this {if ...} needs an {end}", enclosing[-1][0].offset - 4)
    return [*whole, text[position:]]

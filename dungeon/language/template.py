"""Reads text with `{placeholders}` and `{if ...}`, `{elif ...}`, `{else}`, `{end}`."""

import re
from typing import NamedTuple

from dungeon.language.syntax import Mistake

_BRACES = re.compile(r"(\{\{|\}\}|\{[^{}]*\}|\{|\})")
_KEYWORD = re.compile(
    r"(?P<if>if )|(?P<elif>elif |else if )|(?P<else>else$)|(?P<end>end$)", re.IGNORECASE
)


class Tag(NamedTuple):
    kind: str  # "if", "elif", "else", "end", "placeholder", or "brace" for a doubled one
    words: str  # the condition, what fills the placeholder, or the brace
    offset: int = 0  # of the words


def cut(text: str) -> list[str]:
    """Plain text and tags by turns. The first and the last are plain, if only empty."""
    return _BRACES.split(text)


def read_tag(tag: str) -> Tag:
    if tag in ("{{", "}}"):
        return Tag("brace", tag[0])
    if not (words := tag[1:-1].strip()):
        raise Mistake("a stray brace; write {{ or }} to show one")
    if keyword := _KEYWORD.match(words):
        return Tag(str(keyword.lastgroup), words[keyword.end() :], 1 + keyword.end())
    return Tag("placeholder", words, 1)

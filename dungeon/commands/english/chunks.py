"""Cuts a line at its punctuation and at `and` and `then`."""

import re
from typing import NamedTuple

from dungeon.commands.words import DIGITS, Words, fold, split

_IS = re.compile(r"\b(it|that|there|here|what|how|where|who|something|anything)['’]s\b", re.I)
_SPEECH = re.compile(
    r"""\b(say|speak|enter|type|shout|whisper)\b[\w :]{0,20}?["“'‘]([^"“”'‘’]+)["”'’]"""
)
_BRACKETS = re.compile(r"(?<=\S)\s*\(([^()]*)\)")
_COUNT = re.compile(r"twice|thrice|\w+ times|x ?\d+")
_RESPELLINGS = [
    (re.compile(r"^\s*\d{1,3}[.)]\s+(?=[a-z])"), ""),  # a list's number
    (re.compile(r"(?<=\d)[.,]\s?(?=\d)"), " "),  # within a code
    (re.compile(r"(?<=\w)\s*(?:#|//)\s*([a-z]+ [a-z].*)"), r" (\1)"),  # a comment
    (re.compile(r"(?<=[a-z])(?:\s+[-–]+\s+|\s*(?:—|->|→)\s*)(?=[a-z])"), "; "),
    (re.compile(r"\b(say|speak|enter|type|input|dial|answer|code|\w*word|is):"), r"\1 "),
    (re.compile(r" w/ ?"), " with "),
]
_PIECES = re.compile(r"[^\W_]+|[,&+.;:!?\n>]")
_MARKS = {**dict.fromkeys([*".;:!?\n>", "then"], "."), ",": ",", "and": "and"}
_MARKS |= {"&": "and", "+": "and"}
_JOINERS = re.compile(r" (?:as well as|along with|together with|plus(?= the )) ")
_WAYS = re.compile(
    r"\b(?:(north|south)[ -]?(east|west)|(north|south|east|west))(?:wards?|bound|erly)?\b"
)


class Chunk(NamedTuple):
    mark: str  # what parts it from the chunk before: `.`, `,` or `and`
    words: Words


def cut(line: str) -> tuple[list[Chunk], list[str]]:
    """The chunks, and what stood in brackets."""
    text = fold(_IS.sub(r"\1 is", line) if "'" in line or "’" in line else line)
    bracketed: list[str] = []
    if not text.replace(" ", "").isalnum():
        text = _SPEECH.sub(_quoted, text)
        for pattern, plain in _RESPELLINGS:
            text = pattern.sub(plain, text)
        bracketed = [part for part in _BRACKETS.findall(text) if not _COUNT.fullmatch(part)]
        text = _BRACKETS.sub(lambda found: "" if found[1] in bracketed else f" {found[1]}", text)
    text = _JOINERS.sub(" and ", text.replace(" followed by ", " then ").replace("prior to ", "before "))
    text = _WAYS.sub(lambda found: found[3] or found[1] + found[2], text)
    chunks, mark = [], "."
    words: list[str] = []
    for piece in *_PIECES.findall(text), ".":
        if piece not in _MARKS:
            words.append(piece)
        elif words:
            chunks.append(Chunk(mark, tuple(words)))
            mark, words = _MARKS[piece], []
        elif mark != "." and piece != ",":  # `, and` joins; `and then` does not
            mark = _MARKS[piece]
    return chunks, bracketed


def _quoted(found: re.Match[str]) -> str:
    """What is quoted becomes one word, unless it spells out digits."""
    words = split(found[2])
    is_number = all(word in DIGITS for word in words)
    return f"{found[1]} {(' ' if is_number else '').join(words)}"

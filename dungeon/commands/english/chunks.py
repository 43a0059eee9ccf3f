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
_LIST = re.compile(r"\W*1[.)]\s+[a-z]")
_LIST_NUMBER = re.compile(r"(?:^\W*|\s)\d{1,3}[.)]\s+(?=[a-z])")
_COMMENT = re.compile(r"(?<=\w)\s*(?:#|//)\s*([a-z]+ [a-z].*)")
_RESPELLINGS = [
    (re.compile(r"^\W*\d{1,3}[.)]\s+(?=[a-z])"), ""),
    (re.compile(r"(?<=\d)(?:[.,]\s?|\s*\+\s*)(?=\d)"), " "),  # within a code or a sum
    (re.compile(r"(?<=\w)(?:\s+[-–]+\s+|\s*—\s*)(?=[a-z])"), " — "),
    (re.compile(r"->|→"), ";"),
    (re.compile(r"\bno\. ?(?=\d)"), "number "),
    (re.compile(r"="), " is "),
    (re.compile(r" w/ ?"), " with "),
    (re.compile(r"\blit-up\b"), "lit"),
]
_QUOTES = set("\"“'‘")
_SYNONYMS = {
    "as well as": "and",
    "along with": "and",
    "together with": "and",
    "plus the": "and the",
    "followed by": "then",
    "prior to": "before",
    "outta": "out of",
    "gimme": "give me",
    "whatve": "what have",
    "lit up": "lit",
}
_SYNONYM = re.compile(rf"\b(?:{'|'.join(_SYNONYMS)})\b")
_STATE = re.compile(
    r" (?:that|which) (?:is|are|reads?|shows?) (?:still |now |currently )?(?:at |set to )?"
    r"(\w+)(?=\W*$|[,.;])"
)
_PIECES = re.compile(r"[^\W_]+|[,&+.;:!?\n>—]")
_MARKS = {**dict.fromkeys(".;!?\n>", "."), **dict.fromkeys(["and", "&", "+"], "and")}
_MARKS |= {mark: mark for mark in (",", ":", "—", "then")}
_WAYS = re.compile(
    r"\b(?:(north|south)[ -]?(east|west)|(north|south|east|west))(?:wards?|bound|erly)?\b"
)


class Chunk(NamedTuple):
    mark: str  # what parts it from the chunk before: `.`, `,`, `:`, `—`, `and` or `then`
    words: Words


def unbracketed(line: str) -> tuple[str, list[str]]:
    """The line in lower case, and apart from it what stood in brackets."""
    text = fold(_IS.sub(r"\1 is", line) if "'" in line or "’" in line else line)
    if " that " in text or " which " in text:
        text = _STATE.sub(r" (\1)", text)  # as the game itself shows a state
    if not _QUOTES.isdisjoint(text):
        text = _SPEECH.sub(_quoted, text)
    if "#" in text or "//" in text:
        text = _COMMENT.sub(r" (\1)", text)
    text, *others = _BRACKETS.split(text)
    bracketed = []
    for inside, after in zip(others[::2], others[1::2], strict=True):
        if _COUNT.fullmatch(inside):
            text += f" {inside}"
        else:
            bracketed.append(inside)
        text += after
    return text, bracketed


def cut(text: str) -> list[Chunk]:
    if not text.replace(" ", "").isalnum():
        text = _LIST_NUMBER.sub(". ", text) if _LIST.match(text) else text
        for pattern, plain in _RESPELLINGS:
            text = pattern.sub(plain, text)
    text = _SYNONYM.sub(lambda found: _SYNONYMS[found[0]], text)
    text = _WAYS.sub(lambda found: found[3] or found[1] + found[2], text)
    chunks, mark = [], "."
    words: list[str] = []
    for piece in *_PIECES.findall(text), ".":
        if piece not in _MARKS:
            words.append(piece)
        elif words:
            chunks.append(Chunk(mark, tuple(words)))
            mark, words = _MARKS[piece], []
        elif piece == "then" or (mark in (",", "and", "—") and piece != ","):
            mark = _MARKS[piece]
    return chunks


def _quoted(found: re.Match[str]) -> str:
    """What is quoted becomes one word, unless it spells out digits."""
    words = split(found[2])
    is_number = all(word in DIGITS for word in words)
    return f"{found[1]} {(' ' if is_number else '').join(words)}"

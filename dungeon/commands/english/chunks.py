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
# Each is tried only on a line that has one of its marks.
_RESPELLINGS = [
    (set(".)"), re.compile(r"^\W*\d{1,3}[.)]\s+(?=[a-z])"), ""),
    (set(".,"), re.compile(r"[.,](?<=\d.)\s?(?=\d)"), " "),  # within a code
    (set("+"), re.compile(r"(?<=\d)\s*\+\s*(?=\d)"), " "),
    (set("#/"), re.compile(r"(?<=\w)\s*(?:#|//)\s*([a-z]+ [a-z].*)"), r" (\1)"),  # a comment
    (set("-–—"), re.compile(r"(?<=\w)(?:\s+[-–]+\s+|\s*—\s*)(?=[a-z])"), " — "),
    (set(">→"), re.compile(r"->|→"), ";"),
    (set("."), re.compile(r"\bno\. ?(?=\d)"), "number "),
    (set("="), re.compile(r"="), " is "),
    (set("/"), re.compile(r" w/ ?"), " with "),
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


def respelt(line: str) -> tuple[str, list[str]]:
    """The line with plain punctuation, and what stood in brackets."""
    text = fold(_IS.sub(r"\1 is", line) if "'" in line or "’" in line else line)
    if " that " in text or " which " in text:
        text = _STATE.sub(r" (\1)", text)  # as the game itself shows a state
    if text.replace(" ", "").isalnum():
        return text, []
    marks = set(text)
    if marks & _QUOTES:
        text = _SPEECH.sub(_quoted, text)
    if _LIST.match(text):
        text = _LIST_NUMBER.sub(". ", text)
        marks.add(".")
    for needed, pattern, plain in _RESPELLINGS:
        if not marks.isdisjoint(needed):
            text = pattern.sub(plain, text)
    bracketed = []

    def take_out(found: re.Match[str]) -> str:
        if _COUNT.fullmatch(found[1]):
            return f" {found[1]}"
        bracketed.append(found[1])
        return ""

    return _BRACKETS.sub(take_out, text) if "(" in text else text, bracketed


def cut(text: str) -> list[Chunk]:
    text = _SYNONYM.sub(lambda found: _SYNONYMS[found[0]], text.replace("lit-up", "lit"))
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

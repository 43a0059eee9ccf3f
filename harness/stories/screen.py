"""Turns dfrotz's rows into the story's text and its status line."""

import re
from collections.abc import Iterable
from typing import NamedTuple

WIDTH = 200
HEIGHT = 99  # dfrotz numbers rows with two digits
STATUS_ROWS = 3

_ROW = re.compile(r"(\d\d|\.\.)([ .\]>)}TtD]) (.*)")
# The fields of a status line stand apart. A player's spaces are never doubled, so no echo does.
_GAP = re.compile(r"\S {20,}\S")
_SCORE = re.compile(r"  (?:Score|S): *(-?\d{1,9})", re.I)
_MOVES = re.compile(r" (?:Moves|Turns|M|T): *(\d{1,9})(?![\d:])", re.I)
_BOTH = re.compile(r"  (?:Score: *)?(-?\d{1,9})/(\d{1,9})$", re.I)


class Row(NamedTuple):
    number: int  # from 1 at the top; 0 is a gap between rows
    kind: str
    text: str


class Status(NamedTuple):
    place: str
    counters: dict[str, int]  # `score` and `moves`, as far as the story has them
    rest: str = ""  # what stands there if they do not, such as a clock


def parse_row(line: str) -> Row | None:
    """None for what dfrotz itself says, which has no number."""
    found = _ROW.fullmatch(line)
    return Row(int(found[1].strip(".") or 0), found[2], found[3].rstrip()) if found else None


class Screen:
    def __init__(self) -> None:
        self._top: dict[int, str] = {}
        self._redrawn = False

    def show(self, rows: Iterable[Row]) -> str:
        """Take in the rows that changed, and return the new text without the status line."""
        lines, self._redrawn = [], False
        for row in rows:
            if self._is_status(row):
                self._top[row.number], self._redrawn = row.text.strip(), True
            else:
                lines.append(row.text)
        return re.sub(r"\n{3,}", "\n\n", _unwrap(lines)).removesuffix(">").strip()

    @property
    def status(self) -> Status | None:
        """None unless the last rows changed it."""
        if not self._redrawn:
            return None
        counters: dict[str, int] = {}
        for row in self._top.values():
            if both := _BOTH.search(row):
                counters |= {"score": int(both[1]), "moves": int(both[2])}
            elif scores := list(_SCORE.finditer(row)):
                counters["score"] = int(scores[-1][1])
                if moves := _MOVES.search(row, scores[-1].end()):
                    counters["moves"] = int(moves[1])
        place, *rest = re.split(r" {2,}", "  ".join(self._top.values()))
        return Status(place, counters, "" if counters else " | ".join(rest))

    def _is_status(self, row: Row) -> bool:
        if row.number == 1:
            return bool(_GAP.search(row.text) or re.match(r" \S", row.text))
        below = row.number - 1 in self._top and row.number <= STATUS_ROWS
        return below and bool(_GAP.search(row.text))


def _unwrap(lines: list[str]) -> str:
    """Join rows that were broken only because the next word did not fit."""
    text, before = "", ""
    for line in lines:
        word = line.partition(" ")[0]
        wrapped = word and not before.startswith(" " * 8) and len(before + word) + 1 >= WIDTH
        text += (" " if wrapped else "\n") + re.sub(r"^ {20,}", "", line)  # centred text
        before = line
    return text

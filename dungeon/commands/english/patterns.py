"""Tables that rewrite a phrase, written much as a dictionary writes an idiom.

    "set X alight|on_fire": "light X"

`X` and `Y` stand for one or more words, `W` for one and `N` for digits. `a|b` is either, `_` joins
the words of one choice, `word?` may be left out, and `...` is any words or none.
"""

import re
from functools import cache

from dungeon.commands.words import Words

_SLOTS = {
    "X": r"(?P<X> .+?)",
    "Y": r"(?P<Y> .+?)",
    "W": r"(?P<W> \w+)",
    "N": r"(?P<N>(?: \d+)+)",
    "...": r"(?: .+?)??",
}


class Table:
    """The first row that fits a whole phrase rewrites it."""

    def __init__(self, rows: dict[str, str]) -> None:
        self._rows = rows
        self._openers = {pattern: _openers(pattern) for pattern in rows}
        self._known = frozenset().union(*filter(None, self._openers.values()))
        self._by_opener: dict[str, list[tuple[re.Pattern[str], list[str]]]] = {}

    def rewrite(self, words: Words) -> Words | None:
        text = f" {' '.join(words)}"
        for pattern, plain in self._rows_for(words[0] if words[0] in self._known else ""):
            if found := pattern.fullmatch(text):
                parts = (found[part] if part in _SLOTS else part for part in plain)
                return tuple(" ".join(parts).split())
        return None

    def _rows_for(self, opener: str) -> list[tuple[re.Pattern[str], list[str]]]:
        """Compiled on first use, since a game of plain commands needs none."""
        if opener not in self._by_opener:
            self._by_opener[opener] = [
                (_compiled(pattern), plain.split())
                for pattern, plain in self._rows.items()
                if (openers := self._openers[pattern]) is None or opener in openers
            ]
        return self._by_opener[opener]


class Patterns(Table):
    """For telling whether a whole phrase is of some kind."""

    def __init__(self, *patterns: str) -> None:
        super().__init__(dict.fromkeys(patterns, ""))

    def fit(self, words: Words) -> bool:
        return self.rewrite(words) is not None


class Phrases:
    """A set of fixed phrases, to be found among other words."""

    def __init__(self, listed: str) -> None:
        self._by_opener: dict[str, list[Words]] = {}
        for phrase in sorted((tuple(p.split()) for p in listed.split(",")), key=len, reverse=True):
            self._by_opener.setdefault(phrase[0], []).append(phrase)

    def length_at(self, words: Words, start: int) -> int:
        """Of the longest that starts there, or 0."""
        for phrase in self._by_opener.get(words[start], ()):
            if words[start : start + len(phrase)] == phrase:
                return len(phrase)
        return 0


def _openers(pattern: str) -> set[str] | None:
    """The words that can open a phrase that fits. None if any can."""
    words: set[str] = set()
    for piece in pattern.split():
        if piece in _SLOTS:
            return None
        words.update(choice.partition("_")[0] for choice in piece.rstrip("?").split("|"))
        if not piece.endswith("?"):
            break
    return words


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    parts = []
    for piece in pattern.split():
        choices = f"(?: (?:{piece.rstrip('?').replace('_', ' ')}))"
        parts.append(_SLOTS.get(piece) or (f"{choices}?" if piece.endswith("?") else choices))
    return re.compile("".join(parts))

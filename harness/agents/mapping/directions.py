"""The directions that every text adventure shares."""

import re
from functools import lru_cache

_PAIRS = (
    ("north", "south"),
    ("east", "west"),
    ("northeast", "southwest"),
    ("northwest", "southeast"),
    ("up", "down"),
    ("in", "out"),
)
OPPOSITE = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}
COMPASS = tuple(OPPOSITE)[:10]
_SHORT = ("n", "s", "e", "w", "ne", "sw", "nw", "se", "u", "d")
_SPELLINGS = {
    **{name: name for name in OPPOSITE},
    **dict(zip(_SHORT, COMPASS, strict=True)),
    **{"upstairs": "up", "downstairs": "down", "inside": "in", "outside": "out"},
}
_MOVE = re.compile(
    r"(?:(?:go|walk|run|move|head|climb|crawl|travel) )?(?:back )?(?:(?:to|through) )?(?:the )?"
    r"(\w+?)(?:wards?)?(?: (?:exit|door|doorway|arch|opening|passage))?"
)
_EXIT = re.compile(r"(\w+)(?: \(([^()]*)\))?")


def exit_labels(text: str) -> dict[str, str]:
    """Each direction in the last list of exits, with what stands in brackets after it."""
    return dict(_labels(text))


@lru_cache(maxsize=256)
def _labels(text: str) -> tuple[tuple[str, str], ...]:
    listed = text.rpartition("Exits: ")[2].partition("\n")[0] if "Exits: " in text else ""
    return tuple((way, label) for way, label in _EXIT.findall(listed) if way != "none")


def is_barrier(label: str) -> bool:
    """Whether an exit's label names something in the way, other than a door."""
    return bool(label) and not label.endswith((", open", ", closed"))


@lru_cache(maxsize=1024)
def direction_of(command: str) -> str | None:
    """The direction of a command that is one plain move."""
    words = " ".join(command.lower().replace("-", "").strip(" .!").split())
    move = _MOVE.fullmatch(words)
    return _SPELLINGS.get(move[1]) if move else None

"""The Z-machine has no notion of winning, so this reads the conventions of Infocom and Inform.

None of them can be echoed: a player's line reaches the story in lower case and without stars.
"""

import re

_LAST_QUESTION = re.compile(r"\bRESTART\b.*\bRESTORE\b.*\bQUIT\b[^\n]*\Z", re.S)
_BANNER = re.compile(r"^ *\*{3,} *([^*\n]+?) *\*{3,} *$", re.M)
_VICTORY = re.compile(r"\byou(?:'ve| have)? w[io]n\b|\bvictor(?:y|ious)\b", re.I)
_DEFEAT = re.compile(r"\b(?:died|dead|killed|lost|lose|failed|but|not|no)\b", re.I)
_FULL_MARKS = re.compile(r"(?:total of|out of(?: a possible)?|of a possible) (\d{1,9})\b", re.I)
_RECKONING = re.compile(
    r"^(?:In that game you scored|You scored|Your score is) (-?\d{1,9})\b"
    r"(?:.*?\bin (\d{1,9}) (?:turn|move))?",
    re.M,
)


def offers_restart(text: str, typed: str) -> bool:
    shouted_back = "restart" in typed and "restore" in typed  # some stories repeat in capitals
    return not shouted_back and bool(_LAST_QUESTION.search(text[-400:]))


def final_counters(closing: str) -> dict[str, int]:
    """The story's own last reckoning, since Inform 7 does not redraw its status line at the end."""
    found = _RECKONING.findall(closing)
    pairs = zip(("score", "moves"), found[-1] if found else (), strict=False)
    return {name: int(value) for name, value in pairs if value}


def is_victory(closing: str, score: int | None) -> bool:
    banner = " ".join(_BANNER.findall(closing))
    most = max(map(int, _FULL_MARKS.findall(closing)), default=0)
    return not _DEFEAT.search(banner) and bool(_VICTORY.search(banner) or 0 < most == score)

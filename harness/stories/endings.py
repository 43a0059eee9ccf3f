"""The Z-machine has no notion of winning, so this reads the conventions of Infocom and Inform.

None of them can be echoed: a player's line reaches the story in lower case and without stars.
"""

import re

_LAST_QUESTION = re.compile(r"\bRESTART\b.*\bRESTORE\b.*\bQUIT\b[^\n]*\Z", re.S)
_BANNER = re.compile(r"^ *\*{3,} *([^*\n]+?) *\*{3,} *$", re.M)
_VICTORY = re.compile(r"\byou(?:'ve| have)? w[io]n\b|\bvictor(?:y|ious)\b", re.I)
_DEFEAT = re.compile(r"\b(?:died|dead|killed|lost|lose|failed|but|not|no)\b", re.I)
_FULL_MARKS = re.compile(r"(?:total of|out of(?: a possible)?|of a possible) (\d{1,9})\b", re.I)


def ending(text: str, typed: str, score: int | None, exited: bool) -> str | None:
    """`won` or `lost` if this text closes the game, whether or not it offers to start again."""
    shouted_back = "restart" in typed and "restore" in typed  # some stories repeat in capitals
    if not exited and (shouted_back or not _LAST_QUESTION.search(text[-400:])):
        return None
    banner = " ".join(_BANNER.findall(text))
    if _DEFEAT.search(banner):
        return "lost"
    most = max(map(int, _FULL_MARKS.findall(text)), default=0)
    return "won" if _VICTORY.search(banner) or 0 < most == score else "lost"

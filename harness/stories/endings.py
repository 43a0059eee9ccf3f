"""The Z-machine has no notion of winning, so this reads the conventions of Infocom and Inform.

None of them can be echoed: a player's line reaches the story in lower case and without stars.
"""

import re
from typing import Literal, NamedTuple

Ending = Literal["won", "lost", "ended"]

_BANNER = re.compile(r"^ *\*{3,} *([^*\n]+?) *\*{3,} *$", re.M)
_VICTORY = re.compile(r"\byou(?:'ve| have)? w[io]n\b|\bvictor(?:y|ious)\b", re.I)
_DOUBT = re.compile(r"\b(?:died|dead|killed|lost|lose|failed|but|not|no)\b", re.I)
_DEFEAT = re.compile(
    r"\byou(?:'ve|'re| have| are)? (?:died|dead|been (?:killed|slain|eaten)|lost|lose|failed)\b",
    re.I,
)
_DEATH = re.compile(r"\bYou(?:'ve| have) died[.!]|\bYou(?:'re| are) dead[.!]")
_COMPLETION = re.compile(
    r"\b(?:You|Thus you)(?:'ve| have) (?:won[.!]|(?:completed|finished) the (?:story|game)\b)"
)

_OPTION = re.compile(r"\b(?:RESTART|RESTORE|QUIT|SAVE)\b")
_ASKS_FOR_HELP = re.compile(r"(?:help|about|info|hints?|instructions|commands|verbs|credits)\b")


class Conventions(NamedTuple):
    last_question: re.Pattern[str]
    reckoning: re.Pattern[str]  # with the groups `score` and `moves`
    full_marks: re.Pattern[str]


FIRST_CONVENTIONS = Conventions(
    re.compile(r"\bRESTART\b.*\bRESTORE\b.*\bQUIT\b[^\n]*\Z", re.S),
    re.compile(
        r"^(?:In that game you scored|You scored|Your score is) (?P<score>-?\d{1,9})\b"
        r"(?:.*?\bin (?P<moves>\d{1,9}) (?:turn|move))?",
        re.M,
    ),
    re.compile(r"(?:total of|out of(?: a possible)?|of a possible) (\d{1,9})\b", re.I),
)
CONVENTIONS = Conventions(
    re.compile(r"\b(?:RESTART|RESTORE|QUIT)\b[^\n]*\Z"),
    re.compile(
        r"\b(?:(?:In that game|So far,?) you(?: have)? scored|You(?: have(?: so far)?)? scored"
        r"|Your (?:total |final )?(?:score|potential) (?:is now|is|was|would be):?"
        r"|(?:You|In (?P<moves_first>\d{1,9}) (?:turn|move)s?, you) have (?:achieved|earned)"
        r" a score of(?:,[a-z, ]{1,30}?)?) (?P<score>-?\d{1,9})\b"
        r"(?:.*?\bin (?P<moves>\d{1,9}) (?:turn|move))?"
    ),
    re.compile(
        r"\b(?:total of|out of|of(?= an? possible| a maximum))"
        r"(?: an? (?:possible|maximum of|total of|maximum))? (\d{1,9})\b",
        re.I,
    ),
)


def conventions(engine: int) -> Conventions:
    return FIRST_CONVENTIONS if engine == 1 else CONVENTIONS


def offers_restart(text: str, typed: str, engine: int) -> bool:
    """Whether the text ends with the menu that closes a story."""
    end = text[-400:]
    shouted_back = "restart" in typed and "restore" in typed  # some stories repeat in capitals
    if shouted_back or not conventions(engine).last_question.search(end):
        return False
    if engine == 1:
        return True
    options = set(_OPTION.findall(end))
    return options - {"RESTORE"} == {"RESTART", "QUIT"} and not _ASKS_FOR_HELP.match(typed)


def announced(text: str, pattern: re.Pattern[str]) -> dict[str, int]:
    """The last score that a text gives, and the moves if it gives them too."""
    found = [match.groupdict() for match in pattern.finditer(text)]
    groups = found[-1] if found else {}
    told = {"score": groups.get("score"), "moves": groups.get("moves") or groups.get("moves_first")}
    return {name: int(value) for name, value in told.items() if value}


def ending(closing: str, score: int | None, engine: int) -> Ending:
    banner = " ".join(_BANNER.findall(closing))
    most = max(map(int, conventions(engine).full_marks.findall(closing)), default=0)
    has_full_marks = 0 < most == score
    if engine == 1:
        won = not _DOUBT.search(banner) and (_VICTORY.search(banner) or has_full_marks)
        return "won" if won else "lost"
    if _VICTORY.search(banner):
        return "ended" if _DOUBT.search(banner) else "won"
    if _DEFEAT.search(banner) or _DEATH.search(closing):
        return "lost"
    return "won" if has_full_marks or _COMPLETION.search(closing) else "ended"


def declared_pattern(text: str) -> re.Pattern[str]:
    """A user's own words, in any case and spacing. `{score}` stands for the number."""
    words = r"\s+".join(map(re.escape, text.split()))
    return re.compile(words.replace(r"\{score\}", r"(?P<score>-?\d{1,9})", 1), re.I)

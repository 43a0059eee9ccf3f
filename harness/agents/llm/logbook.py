"""Compares two versions of a journal, to catch a rewrite that loses entries."""

import re
from collections.abc import Iterator

from harness.agents.wording import mentions, words

_BULLET = re.compile(r"\s*(?:[-*•]|\d+[.)])\s+(.+)")
_PLANS = re.compile(r"\W*to[ -]?do\b", re.I)


def entries(log: str) -> Iterator[str]:
    """The listed lines, without those under "To do", which are meant to come and go."""
    plans = False
    for line in log.splitlines():
        if bullet := _BULLET.fullmatch(line):
            if not plans:
                yield bullet[1].strip()
        elif line.strip() and (_PLANS.match(line) or not line[0].isspace()):
            plans = bool(_PLANS.match(line))


def lost_entries(old: str, new: str) -> list[str]:
    """Old entries of which the new log has neither the subject nor most of the words."""
    kept = [*entries(new)] or new.splitlines()
    subjects = [entry.partition(":")[0] for entry in kept]
    vocabularies = [set(words(entry)) for entry in kept]
    lost = []
    for entry in entries(old):
        subject, colon, _ = entry.partition(":")
        if colon and any(mentions(each, subject) for each in subjects):
            continue
        said = set(words(entry))
        if not any(len(said & each) >= 0.7 * len(said) for each in vocabularies):
            lost.append(entry)
    return lost

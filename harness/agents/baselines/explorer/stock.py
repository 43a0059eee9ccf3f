"""The engine's stock replies to the standard verbs, which are the same in every world.

With plain negation, this is all the wording that the explorer knows.
Any other reply is a sign that something happened.
"""

import re
from functools import lru_cache

TAKEN = re.compile(r"^Taken\.|You have that already", re.M)
FIXED = re.compile(r"not something you can carry")
HANDS_FULL = re.compile(r"Your hands are full")
UNLOCKED = re.compile(r"with a click\.")
PLACED = re.compile(r"^You (?:put|fit) .*? (?P<how>in|on|to) .*\.$", re.M)
INSIDE = re.compile(r"Inside you see|You see nothing inside")
REFUSAL = re.compile(r"\b(?:not|cannot|never)\b|n't\b")
INCOMPLETE = re.compile(r"offers nothing to grip")
SEALED = re.compile(r"not open by hand")
LOCKED = re.compile(r"\b(?:is|are) locked\.")
CLOSED = re.compile(r"\b(?:is|are) closed\.")
OPENED = re.compile(r"^(?:\(first: .*\) )?You open |open already", re.M)
LIT = re.compile(r"^You light |(?:is|are) lit already", re.M)
PUT_OUT = re.compile(r"^You put out |(?:is|are) not lit", re.M)

_CONDITIONS = re.compile(r"(?: \(|, (?=\w+\)))([^()]*)")
_UNREMARKABLE = re.compile(
    r"""(?:\(first:.*?\)\ )?(?:
      Nothing\ (?:happens|is\ written\ there) | Taken | Dropped | Time\ passes | There\ is\ no\ .*
    | You\ (?:find\ no|feel\ nothing|see\ no|can't|cannot|don't|have\ (?:that|nothing)|think\ better
            |are\ (?:not\ holding|carrying)|put|fit|open|light|search|now\ see).*
    | Your\ hands\ are\ full.* | It\ is\ too\ dark.* | Which\ .* | That\ .* | Exits:.*
    | .*\ (?:not\ something|not\ fit|no\ lock|not\ open\ by\ hand|offers\ nothing\ to\ grip
            |with\ a\ click|already|burnt\ out|moves?\ on).*
    | .*\ (?:is|are)\ (?:locked|closed|not\ lit)
    | \(Ignored:.* | \(The\ rest\ of\ the\ line.*
    )\.?""",
    re.X,
)


@lru_cache(maxsize=256)
def remark(text: str) -> str:
    """The lines of a reply that are not stock."""
    return "\n".join(line for line in text.splitlines() if not _UNREMARKABLE.fullmatch(line))


def conditions(text: str, thing: str) -> list[str]:
    """What stands in brackets after a thing in a list, or after a door in the exits."""
    at = text.find(thing)
    while at >= 0:
        if found := _CONDITIONS.match(text, at + len(thing)):
            return found[1].split(", ")
        at = text.find(thing, at + 1)
    return []

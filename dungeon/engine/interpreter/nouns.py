"""Matches a noun to the things in view, using only what the player has been shown."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from dungeon.commands.clauses import Noun
from dungeon.commands.words import DIGITS, split
from dungeon.compiler.catalogue import Room, Thing
from dungeon.compiler.logic import State
from dungeon.engine.sight import labelled

# Words that any room answers to, and words that tell no two things apart.
SURROUNDINGS = frozenset(
    {"floor", "ground", "wall", "walls", "ceiling", "room", "area", "surroundings", "air", "place"}
    | {"darkness", "dark", "exit", "exits", "doorway", "doorways", "opening", "openings", "arch"}
    | {"passage", "way", "me", "myself", "self", "hand", "hands", "finger", "fingers", "foot"}
    | {"feet", "eyes", "ears", "head", "body", "shape", "shapes"}
)
_VAGUE = frozenset({"small", "large", "big", "little", "old", "lit", "unlit", "open", "closed"})
_VAGUE |= {"locked", "one", "other", "same", "secret", "hidden"}
_OFFHAND = frozenset(
    {"heavy", "nearby", "strange", "mysterious", "odd", "spare", "remaining", "last"}
)
PARTS = frozenset(
    {"lid", "side", "sides", "top", "bottom", "base", "underside", "surface", "face", "rim", "edge"}
    | {"contents", "interior", "wick", "flame", "markings", "engraving", "position", "state"}
)
_NUMERALS = DIGITS | {digit: word for word, digit in DIGITS.items()}
_LOCK_WORDS = frozenset({"lock", "keyhole"})
_WRITING_WORDS = frozenset({"inscription", "writing", "text", "words", "verse", "riddle", "poem"})


class View(NamedTuple):
    room: Room
    things: list[Thing]
    prose: str  # the room's description as it reads now
    read_about: Callable[[Thing], str]  # what the player has been told on examining a thing
    state: State
    engine: int


def named(noun: Noun, view: View) -> list[Thing]:
    """The things that a noun names. A thing's full name always picks it alone."""
    if exact := [thing for thing in view.things if thing.call == noun]:
        return exact
    if len(noun) > 1 and noun[-1] == "one" and (shorter := named(noun[:-1], view)):
        return shorter
    if found := [t for t in view.things if _all_known(noun, _answers_to(t, view.room))]:
        by_own_name = [thing for thing in found if _all_known(noun, frozenset(thing.call))]
        by_last_word = [thing for thing in by_own_name if _all_known(noun[-1:], {thing.call[-1]})]
        return by_last_word or by_own_name or found
    if found := [thing for thing in view.things if _fits_its_looks(noun, thing, view)]:
        return found
    found = [thing for thing in view.things if _is_compound(noun, thing)]
    if found and noun[-1] not in split(view.prose):
        return found
    if not (found := [thing for thing in view.things if _all_known(noun[-1:], thing.words)]):
        return []
    # An adjective counts if the game has used it, unless it belongs to another thing in view.
    prose = frozenset(split(view.prose))
    taken = frozenset().union(*(thing.call for thing in view.things))
    return [
        thing
        for thing in found
        if _all_known(noun, thing.words | _VAGUE | (prose | _read_about(thing, view)) - taken)
        and not _has_changed(noun, thing, view)
    ]


def looks(thing: Thing, state: State) -> set[str]:
    """The words for how a thing is now, as lists show it."""
    words = {w for variable, labels in labelled(thing) for w in split(labels[variable.get(state)])}
    if thing.lit:
        words |= {"lit", "burning"} if thing.lit.get(state) else {"unlit"}
    if thing.open:
        words |= {"open", "opened"} if thing.open.get(state) else {"closed", "shut"}
    return words


def describes(noun: Noun, thing: Thing, view: View) -> bool:
    """The `north` of a door, or the `red` of a token."""
    return _all_known(
        noun, _sides(thing, view.room) | looks(thing, view.state) | {*shown(thing, view)}
    )


def shown(thing: Thing, view: View) -> tuple[str, ...]:
    """Its labels now, or else a number that the room's text gives it, as in `sail 2`."""
    if labels := labelled(thing):
        return tuple(words[variable.get(view.state)] for variable, words in labels)
    pairs = pairwise(split(view.prose)) if len(thing.call) > 1 else ()
    return tuple(after for word, after in pairs if word == thing.call[0] and after.isdecimal())[:1]


def _fits_its_looks(noun: Noun, thing: Thing, view: View) -> bool:
    """`red token`, `the lit one` and `the chest's lid`."""
    if view.engine == 1 and not thing.adjectives:
        return False
    own = thing.words | {"one", "light"} if thing.lit else thing.words | {"one"}
    if len(noun) == 1 and noun != ("light",):
        return False
    if not any(_all_known((word,), own) for word in noun):
        return False
    known = own | _sides(thing, view.room) | looks(thing, view.state)
    return _all_known(noun, known if "one" in noun else known | PARTS | _OFFHAND)


def _has_changed(noun: Noun, thing: Thing, view: View) -> bool:
    """The noun says `red`, as some text did, but the token is blue."""
    if view.engine == 1:
        return False
    others = {word for _, labels in labelled(thing) for label in labels for word in split(label)}
    return not (others - looks(thing, view.state) - thing.words).isdisjoint(noun)


def detailed(noun: Noun, view: View) -> list[Thing]:
    """The things of which a noun names a detail, such as a door's lock."""
    return [
        thing
        for thing in view.things
        if noun[-1] not in SURROUNDINGS
        and _all_known(
            noun,
            thing.words
            | _VAGUE
            | _read_about(thing, view)
            | (_LOCK_WORDS if thing.locks else frozenset())
            | (_WRITING_WORDS if thing.spec.read else frozenset()),
        )
    ]


def is_scenery(noun: Noun, view: View) -> bool:
    return noun[-1] in SURROUNDINGS or _all_known(noun, frozenset(split(view.prose)) | _VAGUE)


def _all_known(noun: Noun, known: frozenset[str] | set[str]) -> bool:
    return not any(map(known.isdisjoint, _spellings(noun)))


@lru_cache(maxsize=1024)
def _spellings(noun: Noun) -> list[tuple[str | None, ...]]:
    return [(word, word.removesuffix("s"), f"{word}s", _NUMERALS.get(word)) for word in noun]


def _is_compound(noun: Noun, thing: Thing) -> bool:
    """`bell` and `hand bell` both name a handbell, and `handbell` names a hand bell."""
    if len(noun[-1]) < 3 or noun[-1] in _LOCK_WORDS:
        return False
    whole, head = "".join(thing.call), thing.call[-1]
    ends = head.endswith(noun[-1]) and len(head) - len(noun[-1]) >= 3
    return (ends and _all_known(noun[:-1], thing.words | {head[: -len(noun[-1])]})) or (
        "".join(noun) == whole
    )


def _read_about(thing: Thing, view: View) -> frozenset[str]:
    return frozenset(split(view.read_about(thing)))


def _answers_to(thing: Thing, room: Room) -> frozenset[str]:
    return thing.words | _sides(thing, room) if thing.is_door else thing.words


def _sides(thing: Thing, room: Room) -> frozenset[str]:
    """A door also answers to its direction: `the north door`."""
    if not thing.is_door:
        return frozenset()
    ways = [way for way, passage in room.exits.items() if passage.spec.door == thing.id]
    return frozenset(["door", *ways, *(f"{way}ern" for way in ways)])

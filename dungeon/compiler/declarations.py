"""Finds the mistakes in what a world declares: its ids, the references to them, and its names."""

from collections import defaultdict
from collections.abc import Collection

from dungeon.commands.vocabulary import FIRST_VERBS
from dungeon.commands.words import split, spoken
from dungeon.compass import DIRECTIONS, SPELLINGS
from dungeon.compiler.catalogue import Catalogue, Thing
from dungeon.errors import suggest
from dungeon.format.document import Document
from dungeon.format.roles import Role, walk
from dungeon.language.syntax import KEYWORDS

_RESERVED = KEYWORDS | {*DIRECTIONS, "player", "game", "nowhere", "it", "anything", "dark"}
_RESERVED |= {"true", "false", "yes", "no", "else", "end"}
_SHARING_IDS = ["rooms", "things", "flags", "counters", "timers", "secrets"]
_SHARING_IDS += ["kinds", "tables", "values", "conditions"]
_NOT_VERBS = {*SPELLINGS, "again", "g", "repeat", "and", "then"}


def check_declarations(catalogue: Catalogue, document: Document) -> None:
    for check in _ids, _first_values, _verbs, _references:
        check(catalogue, document)


def _ids(catalogue: Catalogue, document: Document) -> None:
    taken: dict[str, str] = {}
    for section in _SHARING_IDS:
        for name in getattr(catalogue.spec, section):
            if name in _RESERVED:
                message = f"'{name}' is a word of the rule language; try 'the-{name}'"
                document.complain((section, name), message, key=True)
            elif taken.setdefault(name, section) != section:
                message = f"'{name}' is already used under '{taken[name]}'; rename one"
                document.complain((section, name), message, key=True)


def _first_values(catalogue: Catalogue, document: Document) -> None:
    for name, counter in catalogue.spec.counters.items():
        if counter.start > counter.max:
            document.complain(("counters", name, "start"), f"start at {counter.max} or below")
    for name, parts in catalogue.secrets.items():
        if not spoken("".join(parts)):
            document.complain(("secrets", name), "give a word, or 'digits: N', or 'syllables: N'")


def _verbs(catalogue: Catalogue, document: Document) -> None:
    for verb, synonyms in catalogue.spec.verbs.items():
        for word in (verb, *synonyms):
            phrase = " ".join(split(word))
            taken_by_other = phrase in FIRST_VERBS and phrase != verb
            if taken_by_other or phrase in _NOT_VERBS or len(split(word)) not in (1, 2):
                message = f"'{word}' cannot be a new verb; use one or two words not yet taken"
                document.complain(("verbs", verb), message, key=word == verb)


def _references(catalogue: Catalogue, document: Document) -> None:
    spec, rooms, things = catalogue.spec, catalogue.spec.rooms, catalogue.spec.things
    known: dict[str | None, Collection[str]] = {
        "room": rooms,
        "rotating room": {name for name, room in rooms.items() if room.rotates},
        "thing": things,
        "portable thing": {name for name, thing in things.items() if thing.portable},
        "crank": {name for name, thing in things.items() if thing.crank},
        "thing or room": {*rooms, *things},
        "part": {*rooms, *things, *catalogue.secrets, *catalogue.numbers},
        "kind": spec.kinds,
        "puzzle": spec.puzzles,
    }
    for path, name, _, kind, is_key in walk(spec, Role.REFERENCE):
        if kind != "place" and name not in known[kind]:  # `place_things` explains those
            document.complain(path, f"no {kind} '{name}'{suggest(name, known[kind])}", key=is_key)
    for name, room in rooms.items():
        if room.like in rooms and rooms[room.like].like:
            document.complain(("rooms", name, "like"), f"write 'like: {rooms[room.like].like}'")


def check_names(catalogue: Catalogue, document: Document) -> None:
    """Every thing has a name that picks it alone, wherever it may be."""
    for thing in catalogue.things.values():
        if not thing.call:
            message = f"no command could name '{thing.name}'; give it a 'name' with a noun"
            document.complain(("things", thing.id, "name"), message)
    groups = [group for group in catalogue.by_call.values() if any(t.roams for t in group)]
    for room in catalogue.rooms.values():
        together: dict[tuple[str, ...], list[Thing]] = defaultdict(list)
        for thing in room.fixed:
            together[thing.call].append(thing)
        groups += together.values()
    for first, *others in groups:
        for thing in others if first.call else ():
            message = f"'{thing.name}' also names '{first.id}'; add an adjective to one"
            document.complain(("things", thing.id, "name"), message)

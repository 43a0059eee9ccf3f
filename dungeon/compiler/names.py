"""Finds what the names in an expression stand for, for a player who stands in one room."""

from collections.abc import Callable
from typing import TypeVar, cast

from dungeon.compiler.catalogue import Catalogue, Property, Room, Thing
from dungeon.compiler.logic import Variable
from dungeon.compiler.scope import Scope
from dungeon.errors import suggest
from dungeon.language.syntax import Mistake, Node

T = TypeVar("T")

_NEEDS = {
    "hidden": "'hidden: true'",
    "open": "'open: false'",
    "lit": "'light: unlit'",
    "fuel": "'light: {fuel: N}'",
    "state": "'states: [a, b]'",
    "where": "'portable: true'",
}


class Lacking(Mistake):
    """A thing has no such state or property."""


class Names:
    """`it` is the thing that a rule's `anything` matched.

    While `checking`, whatever depends on the player's room is taken to be unknown, so that an
    expression that passes in one room has no mistake in any.
    """

    def __init__(self, scope: Scope, it: Thing | None = None, checking: bool = False) -> None:
        self._checking, self._scope, self._it = checking, scope, it
        self.catalogue: Catalogue = scope.catalogue
        self._remembered: dict[object, tuple[object, bool]] = {}
        self.local_reads = 0  # how often a meaning has depended on the room or on `it`
        self.rooms_missed: list[Room] = []  # of those reads, each that only ruled out a room

    @property
    def scope(self) -> Scope:
        self.local_reads += 1
        return self._scope

    @property
    def checking(self) -> bool:
        self.local_reads += 1
        return self._checking

    @property
    def it(self) -> Thing | None:
        self.local_reads += 1
        return self._it

    def is_here(self, room: Room) -> bool:
        if room is self.scope.room:
            return True
        self.rooms_missed.append(room)
        return False

    def remembered(self, key: object, make: Callable[[], T], share: bool = False) -> T:
        """Made once. If making it took a local read, so does every later use.

        If it took none, `share` puts it in `catalogue.compiled`, for other rooms to find.
        """
        if key not in self._remembered:
            before = self.local_reads
            self._remembered[key] = make(), self.local_reads != before
        made, is_local = self._remembered[key]
        if is_local:
            self.local_reads += 1
        elif share:
            self.catalogue.compiled[key] = made
        return cast(T, made)

    def thing(self, name: str) -> Thing:
        things = self.catalogue.things
        if found := self.it if name == "it" else things.get(name):
            return found
        if name == "it":
            raise Mistake("'it' is the thing that 'anything' matched, and this rule has none", name)
        raise Mistake(f"no thing '{name}'{suggest(name, things)}", name)

    def room(self, name: str) -> Room:
        rooms = self.catalogue.rooms
        if found := self.scope.room if name == "here" else rooms.get(name):
            return found
        raise Mistake(f"no room '{name}'{suggest(name, rooms)}", name)

    def spot(self, name: str) -> int:
        if name in ("player", "nowhere"):
            return self.catalogue.held if name == "player" else self.catalogue.nowhere
        if name not in self.catalogue.things and name != "it":
            holders = [holder.id for holder in self.catalogue.holders.values()]
            if name not in self.catalogue.rooms and name != "here":
                known = [*self.catalogue.rooms, *holders]
                raise Mistake(f"no room '{name}'{suggest(name, known)}", name)
            return self.room(name).index
        if (spot := self.thing(name).spot) is None:
            raise Mistake(f"'{name}' cannot hold things; give it 'container: true'", name)
        return spot

    def part(self, name: str, what: str) -> Variable:
        variable: Variable | None = getattr(self.thing(name), what)
        if not variable:
            raise Lacking(f"'{name}' has no such state; give it {_NEEDS[what]}", name)
        return variable

    def locks(self, subject: Node) -> list[Variable]:
        """All of a thing's locks, or for `door.key` the one that this key fits."""
        name, *key = subject.parts
        locks = self.thing(name).locks
        if not locks:
            raise Lacking(f"'{name}' has no lock; give it 'locked_by: KEY'", name)
        if key and key[0] not in (*locks, "locked"):
            raise Mistake(f"no lock for '{key[0]}'{suggest(key[0], locks)}", key[0])
        return [locks[key[0]]] if key and key[0] in locks else list(locks.values())

    def number(self, subject: Node) -> Variable:
        name, *what = subject.parts
        numbers = self.catalogue.numbers
        if what == ["fuel"]:
            return self.part(name, "fuel")
        if what == ["turn"] or (not what and name in self.catalogue.rooms):
            if turn := self.room(name).turn:
                return turn
            raise Mistake(f"'{name}' does not rotate; give it 'rotates'", name)
        if what:
            known = ["fuel", "turn", *self.catalogue.property_values]
            raise Mistake(f"'{what[0]}' is not a number{suggest(what[0], known)}", what[0])
        if name not in numbers:
            raise self.unknown(name)
        return numbers[name]

    def unknown(self, name: str) -> Mistake:
        if name in self.catalogue.tables:
            return Mistake(f"'{name}' is a table; look it up like '{name}[0]'", name)
        fix = suggest(name, [*self.catalogue.numbers, *self.catalogue.resolver.named])
        fix = fix or "; declare it under 'flags' or 'counters'"
        return Mistake(f"no flag, counter or timer '{name}'{fix}", name)

    def property_of(self, name: str, what: str) -> Property | None:
        """None if `what` is no property of anything, such as `open` or `fuel`."""
        if what not in self.catalogue.property_values:
            return None
        thing = self.thing(name)
        if what not in thing.properties and what not in thing.locks:
            raise Lacking(f"'{thing.id}' has no '{what}'; add it to its 'properties'", what)
        return thing.properties.get(what)

    def state(self, name: str, value: str) -> tuple[Variable, int]:
        variable, states = self.part(name, "state"), self.thing(name).spec.states
        if value not in states:
            raise Mistake(f"'{name}' has no state '{value}'{suggest(value, states)}", value)
        return variable, states.index(value)

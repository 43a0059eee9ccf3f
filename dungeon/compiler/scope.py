"""What is present, lit and in view in one room. The only definition of each."""

from collections.abc import Callable
from functools import cached_property, lru_cache

from dungeon.compass import SIDES, SPELLINGS
from dungeon.compiler.catalogue import Catalogue, Passage, Room, Thing
from dungeon.compiler.logic import (
    ALWAYS,
    NEVER,
    Condition,
    State,
    Variable,
    all_of,
    any_of,
    holds,
    negate,
    reads,
)


class Scope:
    def __init__(
        self, catalogue: Catalogue, room: Room, condition: Callable[[str | None], Condition]
    ) -> None:
        self.catalogue = catalogue
        self.room = room
        self.condition = condition
        self._present: dict[Thing, Condition] = {}
        self._visible: dict[Thing, Condition] = {}
        self._bits_visible: dict[Thing, int] = {}
        self.holders = [thing for thing in room.fixed if thing.spot is not None]
        self.holders += catalogue.roaming_holders
        self.spots = [room.index, catalogue.held, *(h.spot for h in self.holders if h.spot)]

    def nearby(self, state: State) -> list[Thing]:
        """Movable things, among them all that are present."""
        return self.catalogue.found(self.marks(state))

    @cached_property
    def marks(self) -> Callable[[State], int]:
        """Gives a bit for each thing that is `nearby`."""
        return self.catalogue.finder(self.spots)

    def held(self, thing: Thing) -> Condition:
        return thing.at(self.catalogue.held)

    @cached_property
    def lit(self) -> Condition:
        if not self.room.may_be_dark:
            return ALWAYS
        sources = [_both(t.lit.equals(1), self.present(t)) for t in self.catalogue.lights if t.lit]
        return _either(negate(self.condition(self.room.spec.dark)), *sources)

    def present(self, thing: Thing) -> Condition:
        """In the room or carried, neither hidden nor shut away, whether or not there is light."""
        if thing not in self._present:
            inside = [
                _both(within, self.present(holder)) for holder, within in self._ways_in(thing)
            ]
            lying = _both(_unhidden(thing), _either(self._loose(thing), *inside))
            self._present[thing] = _either(self.held(thing), lying)
        return self._present[thing]

    def visible(self, thing: Thing) -> Condition:
        """The player can see it or find it by touch, and so can name it and reach it."""
        if (known := self._visible.get(thing)) is None:
            known = self._visible[thing] = self._visibility(thing)
        return known

    def look_for(self, thing: Thing, state: State) -> tuple[bool, int]:
        """Whether `visible` holds, and bits that decide it. Where a thing is often settles that."""
        if where := thing.where:
            spot = (state & where.mask) >> where.offset
            if spot == self.catalogue.held or (spot == self.room.index and self.is_plain(thing)):
                return True, where.mask
            if spot not in self.spots:
                return False, where.mask
        if (visible := self._visible.get(thing) or self.visible(thing)) is ALWAYS:
            return True, 0
        if (bits := self._bits_visible.get(thing)) is None:
            bits = self._bits_visible[thing] = reads(visible)
        return holds(visible, state), bits

    def is_plain(self, thing: Thing) -> bool:
        """Nothing but a holder can keep it from view."""
        spec = thing.spec
        is_veiled = thing.hidden or spec.visible is not None or spec.seen == "dark"
        return not is_veiled and not self.room.may_be_dark

    def _visibility(self, thing: Thing) -> Condition:
        if not self.is_plain(thing):
            return _either(self.held(thing), self._noticed(thing))
        if thing.home == self.room.index and not thing.where and not thing.is_door:
            return ALWAYS
        return _either(self.held(thing), self._in_sight(thing, self._loose(thing)))

    def _noticed(self, thing: Thing) -> Condition:
        spec = thing.spec
        at_home = ALWAYS if thing.is_door else thing.at(thing.home)
        glows = at_home if spec.seen != "light" or thing.is_door else NEVER
        loose = _both(self._loose(thing), _either(self.lit, glows))
        felt = NEVER
        if thing.felt and self.room.may_be_dark:
            felt = _both(thing.felt.equals(1), self.present(thing))
        if (found := self._in_sight(thing, loose, felt)) is NEVER:
            return NEVER
        shown = self.condition(spec.visible)
        if spec.seen == "dark":
            shown = _both(shown, negate(self.lit))
        return _both(_unhidden(thing), _either(shown, negate(at_home)), found)

    def _in_sight(self, thing: Thing, loose: Condition, felt: Condition = NEVER) -> Condition:
        inside = []
        for holder, within in self._ways_in(thing):
            inside.append(_both(within, self.visible(holder)))
        return _either(loose, *inside, felt)

    def _loose(self, thing: Thing) -> Condition:
        if thing.is_door:
            ways = self.room.exits.values()
            return any_of(*(faces(self.room, w.direction) for w in ways if w.spec.door == thing.id))
        return thing.at(self.room.index)

    def _ways_in(self, thing: Thing) -> list[tuple[Thing, Condition]]:
        ways = []
        for holder in self.holders if thing.where else thing.holders:
            if holder.spot and holder.shows_contents and thing.may_be_in(holder):
                within = _both(thing.at(holder.spot), holder.is_open)
                if within is not NEVER:
                    ways.append((holder, within))
        return ways


def aligned(room: Room, passage: Passage) -> Condition:
    """No rotating wall is in the way, at either end."""
    return all_of(faces(room, passage.direction), faces(passage.to, passage.back))


def faces(room: Room, side: str | None) -> Condition:
    """The room is open on that side. Only the four sides of a rotating room can be shut."""
    if not room.turn or not room.spec.rotates or side not in SIDES:
        return ALWAYS
    return _turned_to(room.turn, side, *room.spec.rotates.openings)


# Dungeons lay their variables out alike, so the same conditions recur from one to the next.
_either = lru_cache(maxsize=4096)(any_of)
_both = lru_cache(maxsize=4096)(all_of)


@lru_cache(maxsize=4096)
def _turned_to(turn: Variable, side: str, *openings: str) -> Condition:
    sides = [SPELLINGS.get(word) for word in openings]
    return turn.among(n for n in range(4) if SIDES[SIDES.index(side) - n] in sides)


def _unhidden(thing: Thing) -> Condition:
    return thing.hidden.equals(0) if thing.hidden else ALWAYS

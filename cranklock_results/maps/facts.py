"""What a map shows of a state. The replay stores only the facts that each turn changes."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from cranklock_results.maps.corridors import Corridor
from dungeon.compiler.catalogue import Room, Thing
from dungeon.compiler.logic import State, Variable, holds, reads
from dungeon.compiler.scope import aligned
from dungeon.compiler.world import World

HELD, NOWHERE = -1, -2

Fact = tuple[str, int, Callable[[State], Any]]  # its key, the bits that it reads, and its value


class Facts:
    """Keys: `at`; `r`, `d` and a room's index for its rotation and darkness; `w` and a corridor's
    for whether it is open; `t` and a thing's for its room, its state and whether it is shut away.
    """

    def __init__(self, world: World, corridors: Sequence[Corridor]) -> None:
        self._world, self._catalogue = world, world.catalogue
        self._facts = list(self._all(corridors))
        self._reading: dict[int, list[Fact]] = {}
        self._values: dict[tuple[str, State], Any] = {}

    def of(self, state: State) -> dict[str, Any]:
        return {key: value(state) for key, _, value in self._facts}

    def changed(self, known: dict[str, Any], before: State, after: State) -> dict[str, Any]:
        if (bits := before ^ after) not in self._reading:
            self._reading[bits] = [fact for fact in self._facts if fact[1] & bits]
        changes = {}
        for key, mask, value_in in self._reading[bits]:
            if (value := self._values.get((key, after & mask))) is None:
                value = self._values[key, after & mask] = value_in(after)
            if value != known[key]:
                changes[key] = value
        return changes

    def _all(self, corridors: Sequence[Corridor]) -> Iterator[Fact]:
        catalogue, places = self._catalogue, self._world.places
        carriers = _bits(*(holder.where for holder in catalogue.roaming_holders))
        lids = _bits(
            *(v for holder in catalogue.holders.values() for v in (holder.open, holder.hidden))
        )
        lights = _bits(catalogue.player, *(v for t in catalogue.lights for v in (t.where, t.lit)))
        yield "at", catalogue.player.mask, catalogue.player.get
        for room in catalogue.rooms.values():
            if room.turn:
                yield f"r{room.index}", room.turn.mask, room.turn.get
            if room.may_be_dark:
                bits = reads(places[room.index].scope.lit) | lights
                yield f"d{room.index}", bits, partial(self._dark, room)
        for n, corridor in enumerate(corridors):
            way, place = corridor.passage, places[corridor.room.index]
            bits = reads(place.condition(way.spec.if_)) | reads(aligned(place.room, way))
            if door := catalogue.things.get(way.spec.door or ""):
                bits |= _bits(door.open, *door.locks.values())
            yield f"w{n}", bits, partial(self._passable, corridor)
        for t in catalogue.things.values():
            bits = _bits(t.where, t.hidden, t.open, t.lit, t.state, *t.locks.values())
            bits |= _bits(*(held.variable for held in t.properties.values()))
            yield f"t{t.order}", bits | carriers | lids, partial(self._thing, t)

    def _dark(self, room: Room, state: State) -> bool:
        catalogue = self._catalogue
        if catalogue.player.get(state) != room.index:  # what the player carries is not there
            for light in catalogue.lights:
                if light.lit and self._whereabouts(light, state)[0] == HELD:
                    state &= ~light.lit.mask
        return not holds(self._world.places[room.index].scope.lit, state)

    def _passable(self, corridor: Corridor, state: State) -> str:
        way, place = corridor.passage, self._world.places[corridor.room.index]
        door = self._catalogue.things.get(way.spec.door or "")
        if door and (leaf := _leaf(door, state)) in ("locked", "closed"):
            return leaf
        if not holds(place.condition(way.spec.if_), state):
            return "blocked"
        return "open" if holds(aligned(place.room, way), state) else "walled"

    def _thing(self, thing: Thing, state: State) -> list[Any]:
        notes = [_leaf(thing, state)]
        notes += [thing.spec.states[thing.state.get(state)]] if thing.state else []
        for what, (values, variable, _) in thing.properties.items():
            notes += [f"{what} {values[variable.get(state)]}"] if variable else []
        notes += ["lit" if thing.lit.get(state) else "unlit"] if thing.lit else []
        room, concealed = self._whereabouts(thing, state)
        return [room, ", ".join(filter(None, notes)), int(concealed)]

    def _whereabouts(self, thing: Thing, state: State) -> tuple[int, bool]:
        catalogue, concealed = self._catalogue, False
        if thing.is_door:
            return NOWHERE, False
        for _ in range(len(catalogue.holders) + 1):
            concealed |= bool(thing.hidden and thing.hidden.get(state))
            spot = thing.where.get(state) if thing.where else thing.home
            if spot not in catalogue.holders:
                return spot if spot < catalogue.held else catalogue.held - spot - 1, concealed
            thing = catalogue.holders[spot]
            concealed |= not holds(thing.is_open, state)
        return NOWHERE, concealed


def _leaf(thing: Thing, state: State) -> str:
    if any(lock.get(state) for lock in thing.locks.values()):
        return "locked"
    return ("open" if thing.open.get(state) else "closed") if thing.open else ""


def _bits(*variables: Variable | None) -> int:
    return sum({variable.mask for variable in variables if variable})

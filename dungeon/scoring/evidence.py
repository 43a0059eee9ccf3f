"""What a player was shown and what it tried, read from the turns of a game."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from dungeon.compiler.actions import Action
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import State, holds
from dungeon.compiler.place import Place
from dungeon.compiler.world import World
from dungeon.engine.game import Turn
from dungeon.scoring.novelty import LOOKING, mechanism_bits

_READING = ("examine", "read")
_UNREADABLE = ("too_dark", "nothing_written", "unseen")


@dataclass
class Evidence:
    """Each mapping gives the first turn, by the id of a thing or a room. The opening is turn 0."""

    seen: dict[str, int] = field(default_factory=dict)  # it came into view
    read: dict[str, int] = field(default_factory=dict)  # its own text was shown
    tried: dict[str, int] = field(default_factory=dict)  # it was acted on
    moved: set[str] = field(default_factory=set)  # it was changed by way of something else
    noticed: set[str] = field(default_factory=set)  # and it was in view then or later
    passed_by: set[str] = field(default_factory=set)  # rooms that stood open, and were not entered


def evidence_of(world: World, history: Sequence[Turn]) -> Evidence:
    watcher = Watcher(world)
    watcher.look_around(history[0].before if history else world.start, 0)
    for number, turn in enumerate(history, 1):
        watcher.follow(turn, number)
    return watcher.finish()


class Watcher:
    def __init__(self, world: World) -> None:
        self._world, self.found = world, Evidence()
        self._things = world.catalogue.things
        self._mechanisms = mechanism_bits(world)
        self._view_mask = self._mechanisms | world.room_mask
        self._views: set[tuple[State, tuple[str, ...]]] = set()
        self._open_to: set[str] = set()
        self._all_seen = 0  # the marks of movable things that were seen, with all their parts

    def look_around(self, state: State, number: int, named: tuple[str, ...] = ()) -> None:
        """Nothing new is in view unless a mechanism has moved or the game names other things."""
        view = state & self._view_mask, named
        if view in self._views:
            return
        self._views.add(view)
        place, found = self._world.place(state), self.found
        room, seen = place.room, found.seen
        seen.setdefault(room.id, number)
        if room.id not in found.read and holds(place.scope.lit, state):
            found.read[room.id] = number
        for direction, way in room.exits.items():
            known = way.to.id in seen or way.to.id in self._open_to
            if not known and place.case(Action("go", direction), state).code == "moved":
                self._open_to.add(way.to.id)
        self._spot_things(place, state, number)

    def _spot_things(self, place: Place, state: State, number: int) -> None:
        """Only a thing that is unseen, or has moved unnoticed, is worth looking for."""
        found, seen, catalogue = self.found, self.found.seen, self._world.catalogue
        look_for = place.scope.look_for
        for name in found.moved - found.noticed:
            thing = self._things.get(name)
            if name == place.room.id or (thing and look_for(thing, state)[0]):
                found.noticed.add(name)
        unseen = [thing for thing in place.room.fixed if thing.id not in seen]
        if marks := place.scope.marks(state) & ~self._all_seen:
            near = (part for thing in catalogue.found(marks) for part in thing.with_parts())
            if loose := [thing for thing in near if thing.id not in seen]:
                unseen += loose
            else:
                self._all_seen |= marks
        for thing in unseen:
            if look_for(thing, state)[0]:
                seen[thing.id] = number

    def follow(self, turn: Turn, number: int) -> None:
        if (action := turn.action) and action.verb != "go":
            if action.verb not in LOOKING:
                self._act(turn, number, action.first, action.second)
            elif action.first in self._things:
                self._look_at(turn, number, action.verb, self._things[action.first])
        if turn.after != turn.before:
            self.look_around(turn.after, number, turn.observation.things)

    def finish(self) -> Evidence:
        self.found.passed_by = self._open_to - self.found.seen.keys()
        return self.found

    def _act(self, turn: Turn, number: int, first: str, second: str) -> None:
        for name in (first, second):
            if name in self._things:
                self.found.tried.setdefault(name, number)
        if changed := (turn.before ^ turn.after) & self._mechanisms:
            owners = {v.owner for v in self._world.catalogue.variables if v.mask & changed}
            self.found.moved |= owners if second else owners - {first}

    def _look_at(self, turn: Turn, number: int, verb: str, thing: Thing) -> None:
        if turn.code in _UNREADABLE:
            return
        if thing.spec.diagram and thing.spec.diagram.of in self.found.moved:
            self.found.noticed.add(thing.spec.diagram.of)
        if thing.id not in self.found.read and (verb in _READING or self._quotes(turn, thing)):
            self.found.read[thing.id] = number

    def _quotes(self, turn: Turn, thing: Thing) -> bool:
        """Searching or listening may give the same words as examining."""
        text = self._world.say(thing.spec.read or thing.spec.text, turn.before)
        return text in turn.observation.text

"""Lists the commands that change a state, quickly enough for training loops."""

from collections.abc import Iterable

from dungeon.compiler.actions import Move
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import State, effects_read, holds, reads, run
from dungeon.compiler.place import Place

_MOST_REMEMBERED = 4096


class _Course(dict[State, tuple[str, ...]]):
    """Some moves, and which of them are open for each value of the few bits that they read."""

    def __init__(self, moves: Iterable[Move]) -> None:
        self.moves = tuple(moves)
        self.mask = 0
        for move in self.moves:
            self.mask |= reads(move.guard) | effects_read(move.effects)

    def __missing__(self, bits: State) -> tuple[str, ...]:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        commands = self[bits] = tuple(
            [m.command for m in self.moves if holds(m.guard, bits) and run(m.effects, bits) != bits]
        )
        return commands


class Menu:
    """The same commands as `World.successors` gives in one room of a world without clockwork."""

    def __init__(self, place: Place) -> None:
        self.place = place
        self._fixed = _Course(m for thing in (None, *place.room.fixed) for m in place.moves(thing))
        self._near = place.catalogue.finder(place.scope.spots)
        self._of_thing: dict[Thing, _Course] = {}
        self._courses: dict[int, list[tuple[int, _Course]]] = {}

    def commands(self, state: State) -> list[str]:
        near = self._near(state)
        commands: list[str] = []
        for mask, course in self._courses.get(near) or self._gather(near):
            commands += course[state & mask]
        return commands

    def _gather(self, near: int) -> list[tuple[int, _Course]]:
        if len(self._courses) >= _MOST_REMEMBERED:
            self._courses.clear()
        courses = [self._fixed]
        for thing in self.place.catalogue.found(near):
            if thing not in self._of_thing:
                moves = (m for part in thing.with_parts() for m in self.place.moves(part))
                self._of_thing[thing] = _Course(moves)
            courses.append(self._of_thing[thing])
        return self._courses.setdefault(near, [(course.mask, course) for course in courses])

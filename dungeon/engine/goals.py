"""Which of a world's puzzles and milestones stand achieved in a state."""

from collections.abc import Mapping
from functools import reduce
from operator import or_

from dungeon.compiler.logic import State, reads
from dungeon.compiler.world import World, per_world

_MOST_REMEMBERED = 256  # answers for one room


class Goals:
    """Answers are remembered for each room, by the few bits that decide them."""

    def __init__(self, world: World, conditions: Mapping[str, str | None]) -> None:
        self._world, self._conditions = world, conditions
        self._rooms: dict[int, tuple[int, dict[State, list[str]]]] = {}

    def met(self, state: State) -> list[str]:
        world, room = self._world, state & self._world.room_mask
        if room not in self._rooms:
            compiled = map(world.places[room].condition, self._conditions.values())
            self._rooms[room] = reduce(or_, map(reads, compiled), 0), {}
        mask, known = self._rooms[room]
        if (names := known.get(state & mask)) is None:
            names = [name for name, goal in self._conditions.items() if world.test(goal, state)]
            if len(known) < _MOST_REMEMBERED:
                known[state & mask] = names
        return names


@per_world
def puzzle_goals(world: World) -> Goals:
    return Goals(world, _puzzles(world))


@per_world
def all_goals(world: World) -> Goals:
    if not world.spec.milestones:
        return puzzle_goals(world)
    return Goals(world, {**_puzzles(world), **world.spec.milestones})


def _puzzles(world: World) -> dict[str, str | None]:
    return {name: puzzle.solved for name, puzzle in world.spec.puzzles.items()}

"""Decides whether play can reach a state from which the game cannot be won."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Literal

from dungeon.compiler.logic import State
from dungeon.compiler.world import World
from dungeon.solver.distances import Distances
from dungeon.solver.plain import Solution
from dungeon.solver.reversal.undoing import Undoing
from dungeon.solver.solve import solve

Path = list[tuple[str, State]]

_FEW_STATES = 2000
_WALKS, _WALK_TURNS = 40, 30


@dataclass(frozen=True)
class DeadEnds:
    status: Literal["none", "found", "unknown"]
    reason: str
    commands: list[str] | None = None  # from the start to a lost or unwinnable game


def dead_ends(world: World, solution: Solution | None = None, budget: int = 50_000) -> DeadEnds:
    """`solution` saves solving the world again. `budget` counts states, in each kind of search."""
    solution = solution or solve(world)
    if solution.status == "unwinnable":
        return DeadEnds("found", "The game cannot be won from the start.", [])
    if solution.commands is None:
        return DeadEnds("unknown", "The solver gave up on the start.")
    if not (doubt := Undoing(world, solution.commands).doubt()):
        return DeadEnds("none", "Every move either loses nothing or can be undone.")
    return (
        search_every_state(world, min(budget, _FEW_STATES))
        or _probe(world, solution.commands, budget)
        or search_every_state(world, budget)
        or DeadEnds("unknown", f"There are over {budget:,} states, and {doubt}.")
    )


def search_every_state(world: World, budget: int) -> DeadEnds | None:
    """None if there are more states than the budget, and none of those seen is a lost game."""
    sources: dict[State, list[State]] = {world.start: []}
    states = [world.start]
    for state in states:
        if world.outcome(state) == "lost":
            return _found(world, _path_to(world, state, sources))
        if len(states) > budget:
            return None
        for _, after in world.successors(state):
            if after not in sources:
                sources[after] = []
                states.append(after)
            sources[after].append(state)
    winners = [state for state in states if world.outcome(state) == "won"]
    winnable = set(winners)
    for state in winners:
        fresh = set(sources[state]) - winnable
        winnable |= fresh
        winners += fresh
    for state in states:
        if state not in winnable:
            return _found(world, _path_to(world, state, sources))
    return DeadEnds("none", f"The game can be won from each of its {len(states):,} states.")


def _path_to(world: World, state: State, sources: dict[State, list[State]]) -> Path:
    path: Path = []
    while state != world.start:
        before = sources[state][0]
        path.append(next(step for step in world.successors(before) if step[1] == state))
        state = before
    return path[::-1]


def _probe(world: World, plan: list[str], budget: int) -> DeadEnds | None:
    distances = Distances(world, budget, income=0)

    def is_dead(step: tuple[str, State]) -> bool:
        return distances.distance(step[1]).status == "unwinnable"

    for path in _strayings(world, plan):
        if path and is_dead(path[-1]):
            return _found(world, path[: bisect_left(path, True, key=is_dead) + 1])
    return None


def _strayings(world: World, plan: list[str]) -> Iterator[Path]:
    """Follow the plan for a while; then make one wrong move, drop everything first, or wander."""
    followed: list[Path] = [[]]
    for command in plan[:-1]:
        state = _end(world, followed[-1])
        after = dict(world.successors(state)).get(command)
        followed.append([*followed[-1], (command, world.tick(state) if after is None else after)])
    for path in followed:
        yield from _extended(world, path)
    for path in followed:
        yield from _extended(world, _empty_handed(world, path))
    chance = Random(0)
    for _ in range(_WALKS):
        path = chance.choice(followed)
        for _ in range(_WALK_TURNS):
            path = chance.choice(_extended(world, path) or [path])
        yield path
    for _ in range(_WALKS):
        path = chance.choice(followed)
        for _ in range(_WALK_TURNS):
            gathering = _extended(world, path, "take ") or _extended(world, path, "go ")
            path = chance.choice(gathering or [path])
            yield from _extended(world, _empty_handed(world, path), "go ")


def _empty_handed(world: World, path: Path) -> Path:
    for _ in world.catalogue.movable:
        path = next(iter(_extended(world, path, "drop ")), path)
    return path


def _extended(world: World, path: Path, verb: str = "") -> list[Path]:
    steps = world.successors(_end(world, path))
    return [[*path, step] for step in steps if step[0].startswith(verb)]


def _end(world: World, path: Path) -> State:
    return path[-1][1] if path else world.start


def _found(world: World, path: Path) -> DeadEnds:
    lost = world.outcome(_end(world, path)) == "lost"
    reason = "These commands lose the game." if lost else "After these commands, no win is left."
    return DeadEnds("found", reason, [command for command, _ in path])

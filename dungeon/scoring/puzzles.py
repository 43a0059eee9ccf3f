"""Which puzzle each turn was spent on."""

from collections.abc import Sequence

from dungeon.compiler.world import World
from dungeon.engine.game import Turn
from dungeon.engine.goals import puzzle_goals
from dungeon.format.schema import Puzzle


def solved_on(world: World, history: Sequence[Turn]) -> dict[str, int]:
    """Each solved puzzle with the turn on which it first was, earliest first."""
    solved: dict[str, int] = {}
    goals = puzzle_goals(world)
    for number, turn in enumerate(history, 1):
        if turn.after != turn.before:
            for name in goals.met(turn.after):
                solved.setdefault(name, number)
    return solved


def is_reached(puzzle: Puzzle, solved: dict[str, int]) -> bool:
    return all(need in solved for need in puzzle.needs)


def charged_to(world: World, history: Sequence[Turn], solved: dict[str, int]) -> list[str | None]:
    """The puzzle whose part a turn handles, or else the next one solved, or the one stuck on."""
    puzzles = world.spec.puzzles
    stuck = [
        name
        for name, puzzle in puzzles.items()
        if name not in solved and is_reached(puzzle, solved)
    ]
    won = bool(history) and world.outcome(history[-1].after) == "won"
    queue = [*solved, *(() if won else stuck)]
    owners: dict[str, list[str]] = {}
    for name in dict.fromkeys([*queue, *puzzles]):
        for part in puzzles[name].parts:
            owners.setdefault(part, []).append(name)

    charged: list[str | None] = []
    for number, turn in enumerate(history, 1):
        while queue and solved.get(queue[0], number) < number:
            queue.pop(0)
        name, action = queue[0] if queue else None, turn.action
        handles = action and (action.first in owners or action.second in owners)
        solving = name is not None and solved.get(name) == number
        if action and handles and not solving and action.verb not in ("go", "say"):
            handled = [*owners.get(action.first, ()), *owners.get(action.second, ())]
            name = next(
                (each for each in handled if solved.get(each, number) >= number), handled[0]
            )
        charged.append(name)
    return charged

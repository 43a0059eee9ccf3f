"""Proves the shortest win, and replays it as text through the real game."""

from dungeon.compiler.logic import State
from dungeon.compiler.world import World
from dungeon.engine.game import Game
from dungeon.errors import EngineError
from dungeon.solver.plain import Solution, breadth_first


def solve(world: World, state: State | None = None, budget: int = 2_000_000) -> Solution:
    """`budget` counts states expanded, so the answer is the same on every machine."""
    solution = breadth_first(world, state, budget)
    if solution.commands is not None:
        game = Game(world)
        game.restore(world.start if state is None else state)
        for command in solution.commands:
            game.step(command)
        if not game.won or game.turns != solution.optimal:
            raise EngineError(f"the plan for {world.name} does not win when it is played")
    return solution

"""Proves the shortest win, and replays it as text through the real game."""

from dungeon.compiler.logic import State
from dungeon.compiler.world import World
from dungeon.engine.game import Game
from dungeon.errors import EngineError
from dungeon.solver.plain import Solution
from dungeon.solver.searching.errands import ENDLESS
from dungeon.solver.searching.search import Search

BUDGET = 500_000


def solve(world: World, state: State | None = None, budget: int = BUDGET) -> Solution:
    """`budget` counts states expanded, so the answer is the same on every machine."""
    game = Game(world)
    if state is not None:
        game.restore(state)
    search = Search(world)
    node = search.settle(game.state, budget)
    if not node.exact:
        return Solution("gave_up", expanded=search.expanded)
    if node.least == ENDLESS:
        return Solution("unwinnable", expanded=search.expanded)
    commands = search.commands(node)
    for command in commands:
        game.step(command)
    if not game.won or not game.turns == len(commands) == node.least:
        raise EngineError(f"the plan for {world.name} does not win when it is played")
    return Solution("proven", node.least, commands, search.expanded)

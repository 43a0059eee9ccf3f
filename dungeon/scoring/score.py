"""Scores a list of commands by replaying them."""

from collections.abc import Iterable
from dataclasses import dataclass

from dungeon.compiler.world import World
from dungeon.engine.game import Game
from dungeon.errors import EngineError
from dungeon.solver.solve import solve


@dataclass(frozen=True)
class Score:
    outcome: str
    turns: int
    optimal: int | None
    turns_over_optimal: int | None
    ratio: float | None
    efficiency: float | None


def score(
    world: World, commands: Iterable[str], max_turns: int | None = None, outcome: str | None = None
) -> Score:
    """`outcome` says how the episode ended if the game itself did not end it."""
    game = Game(world, max_turns)
    for line in commands:
        game.step(line)
    optimal, turns = solve(world).optimal, game.turns
    if not game.won or optimal is None:
        efficiency = None if game.won else 0.0
        return Score(game.outcome or outcome or "quit", turns, optimal, None, None, efficiency)
    if turns < optimal:
        raise EngineError(f"{world.name} was won in {turns} turns, under its optimum of {optimal}")
    ratio = turns / optimal if optimal else 1.0
    return Score("won", turns, optimal, turns - optimal, ratio, 1 / ratio)

"""Each reward is made for one game, and called after each of its steps."""

from collections.abc import Callable
from functools import cached_property

from dungeon.engine.game import Game
from dungeon.scoring.score import score_game
from dungeon.solver.distances import Distances

Reward = Callable[[], float]


class Compass:
    """The optimum from where a game stands, if it is proven. It searches only when asked."""

    def __init__(self, game: Game) -> None:
        self._game = game

    @cached_property
    def _distances(self) -> Distances:
        return Distances(self._game.world)

    def distance(self) -> int | None:
        return self._distances.distance(self._game.state).turns


def win(game: Game, compass: Compass) -> Reward:
    return lambda: float(game.won)


def efficiency(game: Game, compass: Compass) -> Reward:
    return lambda: (score_game(game, ledger=False).efficiency or 0.0) if game.won else 0.0


def regret(game: Game, compass: Compass) -> Reward:
    """Minus the regret. An ending without a win also forfeits the turns left, so it never pays."""
    distance = compass.distance() or 0
    paid = distance

    def reward() -> float:
        nonlocal distance, paid
        if (now := compass.distance()) is not None:  # otherwise the last proven one stands
            distance = now
        turns = game.turns
        if game.done and not game.won:
            turns = max(turns, game.max_turns or game.world.budget)
        before, paid = paid, turns + distance
        return float(before - paid)

    return reward


REWARDS: dict[str, Callable[[Game, Compass], Reward]] = {
    "win": win,
    "efficiency": efficiency,
    "regret": regret,
}

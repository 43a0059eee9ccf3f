"""The one play loop."""

from collections.abc import Callable
from typing import Protocol

from dungeon.engine.game import Game
from harness.protocol import Agent, Observation, Stop
from harness.runs.games import DungeonGame


class Position(Protocol):
    @property
    def observation(self) -> Observation: ...

    @property
    def turns(self) -> int: ...

    @property
    def outcome(self) -> str | None: ...


def play_out(
    game: Position,
    max_turns: int | None,
    act: Callable[[Observation], str | Stop],
    step: Callable[[str], object],
) -> Stop | None:
    """Until the game ends, or the agent gives the `Stop` that is returned."""
    while game.outcome is None:
        seen, left = game.observation, max_turns and max_turns - game.turns
        command = act(Observation(seen.text, seen.room, seen.exits, seen.things, left))
        if isinstance(command, Stop):
            return command
        step(command)
    return None


def play_in_memory(game: Game, agent: Agent) -> Stop | None:
    """With no log, for an agent that costs nothing."""
    playable = DungeonGame(game)
    return play_out(playable, game.max_turns or None, agent.act, playable.step)

"""An episode of a dungeon, turn by turn, with the hidden state."""

from dungeon.compiler.world import World
from dungeon.engine.game import Game, Turn
from harness.runs.episode import Episode


def played_turns(world: World, episode: Episode) -> list[Turn]:
    game = Game(world, episode.world.max_turns)
    for command in episode.commands:
        game.step(command)
    return game.history

"""A large run of scripted players, written quickly and in a form that every release can read."""

import json
import multiprocessing
import random

from dungeon.commands.versions import FIRST
from dungeon.engine.game import Game
from dungeon.generate import generate
from dungeon.solver.distances import Distances
from harness.protocol import Reply, Usage
from harness.runs import diffs, log
from harness.runs.folder import Run
from harness.runs.games import DungeonGame
from tests.support.reports import new_run, player

SLIPS = {f"script-{n}": 0.6 + 0.06 * n for n in range(5)}  # each one's share of careless turns
REPEATS = 4
EPISODES_A_DUNGEON = len(SLIPS) * REPEATS

_IDLE = ["look", "inventory", "listen", "ponder the walls"]


def large_run(path, episodes):
    """Tier 2 games of about 190 turns, with 60 words of thought a turn."""
    dungeons, left_over = divmod(episodes, EPISODES_A_DUNGEON)
    if left_over or dungeons < 1:
        raise SystemExit(f"Give a number of episodes that is a multiple of {EPISODES_A_DUNGEON}.")
    worlds = [generate(2, seed) for seed in range(dungeons)]
    run = new_run(path, [*map(player, SLIPS)], worlds, repeats=REPEATS, engine=FIRST)
    # The first release refuses a manifest with keys that it does not know.
    plain = run.manifest.model_dump(exclude_defaults=True) | {"format": 1}
    run.write("manifest.json", json.dumps(plain))
    with multiprocessing.Pool() as pool:
        pool.starmap(_play_world, [(path, world) for world in run.worlds], chunksize=1)
    return Run(path)


def _play_world(path, world_id):
    run = Run(path)
    world = run.dungeon(run.worlds[world_id])
    distances, words = Distances(world), sorted(set(world.source.split()))
    for name in run.episode_ids():
        if name.startswith(f"{world_id}."):
            episode = run.blank_episode(name)
            events = _events(episode, Game(world, world.budget, FIRST), distances, words)
            episode.path.write_bytes(b"".join(map(log.as_line, events)))


def _events(episode, game, distances, words):
    draw, played = random.Random(episode.id), DungeonGame(game)
    yield log.Started(episode.id, played.observation)
    while not game.done:
        slips = draw.random() < SLIPS[episode.contestant.label]
        command = _careless(game, draw) if slips else _optimal(game, distances)
        thought = " ".join(draw.choices(words, k=60))
        yield log.Called(diffs.Diff())
        yield log.Replied(Reply(f"> {command}", thought, usage=Usage(900)), 0.01)
        yield log.Stepped(command, played.step(command), game.turns, played.progress)
    yield log.Ended(game.outcome)


def _careless(game, draw):
    return draw.choice([c for c in game.valid_commands() if "drop" not in c] + _IDLE)


def _optimal(game, distances):
    left = distances.distance(game.state).turns
    moves = sorted(game.world.successors(game.state), key=lambda move: "drop" in move[0])
    nearer = (c for c, after in moves if left and distances.distance(after).turns == left - 1)
    return next(nearer, "quit")

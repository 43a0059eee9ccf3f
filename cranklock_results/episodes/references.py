"""Baselines, played in memory for a leaderboard whose runs lack them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cranklock_results.episodes.cache import Cache
from cranklock_results.episodes.playback import decode_result, encode_result
from cranklock_results.episodes.result import Result
from dungeon.engine.game import Game
from dungeon.scoring.puzzles import solved_on
from dungeon.scoring.score import by_puzzle, score_game
from dungeon.solver.solve import solve
from harness.agents.registry import find
from harness.protocol import Setup
from harness.runner.loop import play_in_memory
from harness.runs.folder import Run
from harness.runs.manifest import Contestant

LEARNER = "learner"
MOST_TURNS = 5_000  # the explorer never gives up, so a run with no cap needs one
_FREE = {"cost": 0.0, "input_tokens": 0, "output_tokens": 0, "unknown_usage": 0}

Setting = tuple[str, int | None, int]  # a world file, its cap on turns and the engine


class References:
    def __init__(self, caches: Mapping[str, Cache]) -> None:
        self._caches = caches
        self._games: dict[tuple[str, Setting], Result | None] = {}
        self._players = [p for cache in caches.values() for p in cache.run.manifest.contestants]

    def know(self, games: Iterable[Result]) -> None:
        """Games that need not be played: those of a shared export, and entered ones."""
        self._games |= {(role(game), _setting(game)): game for game in games}

    def prepare(self, results: Sequence[Result]) -> None:
        """Play what one world's results are sure to need, while that world is still loaded."""
        like = next((result for result in results if result.finished), None)
        if like and like.world.kind == "dungeon":
            entered = {_role(player, like.world.law) for player in self._players}
            for agent in _agents(like):
                if agent not in entered:
                    self.game(agent, like)

    def of_board(self, results: Sequence[Result]) -> Iterator[Result]:
        """A game in each world that anyone finished, unless that baseline was entered in all."""
        finished = {_setting(result): result for result in results if result.finished}
        lacking = [
            agent
            for agent in _agents(results[0])
            if finished.keys() - {_setting(r) for r in results if role(r) == agent}
        ]
        for like in finished.values():
            for agent in lacking:
                if game := self.game(agent, like):
                    same: dict[str, Any] = {
                        "dungeon": like.dungeon,
                        "learner_turns": like.learner_turns,
                    }
                    yield replace(game, label=agent, terms=like.terms, **same)

    def game(self, agent: str, like: Result) -> Result | None:
        """The baseline in the same world under the same cap, if it can play there."""
        key = agent, _setting(like)
        if key not in self._games and like.run in self._caches:
            self._games[key] = _remembered(self._caches[like.run], agent, like)
        return self._games.get(key)


def role(result: Result) -> str:
    return _role(result.contestant, result.world.law)


def _role(player: Contestant, law: str | None) -> str:
    """Its agent. A private law's own learner is entered under a label that says what it is."""
    return LEARNER if player.label == f"{LEARNER} of {law}" else player.agent


def _agents(like: Result) -> list[str]:
    return [LEARNER] if like.world.law else ["explorer", "oracle"]


def shortfalls(results: Sequence[Result], added: Sequence[Result]) -> Iterator[str]:
    """Where the references did not play on the contestants' terms."""
    worlds = len({_setting(result) for result in results if result.finished})
    for agent, games in Counter(result.label for result in added).items():
        if games < worlds:
            yield f"The {agent} could play only {games:,} of the {worlds:,} worlds as a reference."
    if stopped := sum(
        r.score.outcome == "out_of_turns" and r.score.turns != r.world.max_turns for r in added
    ):
        yield (
            f"Some reference games ({stopped:,}) were stopped at {MOST_TURNS:,} turns, though the "
            "contestants were allowed more."
        )


def _setting(result: Result) -> Setting:
    return result.world.digest, result.world.max_turns, result.terms.engine


def _remembered(cache: Cache, agent: str, like: Result) -> Result | None:
    contestant = Contestant(id=agent, label=agent, agent=agent)

    def encode(result: Result | None) -> bytes:
        return encode_result(result) if result else b""

    def decode(stored: bytes) -> Result | None:
        return decode_result(stored, like.world, contestant) if stored else None

    def play() -> Result | None:
        game = _played(cache.run, agent, like)
        if game is None:
            return None
        puzzles = by_puzzle(game.world, solved_on(game.world, game.history), [])
        score = replace(score_game(game, ledger=False), puzzles=puzzles)
        return Result("", "", agent, like.world, contestant, 0, like.dungeon, score, "", _FREE)

    name = f"{like.world.id}.{agent}"
    return cache.remember(name, _setting(like), play, encode, decode)


def _played(run: Run, agent: str, like: Result) -> Game | None:
    world, kind = run.dungeon(like.world), find(agent)
    script = solve(world).commands if kind.privileged else []
    if script is None:
        return None
    game = Game(world, min(like.world.max_turns or MOST_TURNS, MOST_TURNS), run.manifest.engine)
    try:
        play_in_memory(game, kind.build(Setup(script=tuple(script))))
    except Exception:  # a world that trips up a baseline must not cost a paid run its report
        return None
    return None if agent == LEARNER and not game.turns else game  # a law that it does not know

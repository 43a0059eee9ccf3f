"""Plays a stored episode again, which is where every score comes from."""

import hashlib
import json
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from cranklock_results.encoding import to_json
from cranklock_results.episodes.cache import Cache, T
from cranklock_results.episodes.notes import Notes, graded, notes_of
from cranklock_results.episodes.result import Result, Terms
from dungeon.commands.messages import wording_of
from dungeon.compiler.world import per_world
from dungeon.engine.game import Game, Turn
from dungeon.errors import InputError
from dungeon.layouts import identity
from dungeon.scoring.beliefs import CausalGraph
from dungeon.scoring.evidence import Evidence, evidence_of
from dungeon.scoring.score import Score, score_game
from dungeon.twins.origin import origin
from harness.agents.baselines.learner.watching import watch
from harness.runs.episode import Episode
from harness.runs.manifest import Contestant, WorldEntry

graph_of = per_world(CausalGraph)
_origin_of = per_world(origin)
_layout_of = per_world(identity)

_RESULT = TypeAdapter(Result)


class ShownTurn(NamedTuple):
    line: int  # the step of the episode that it belongs to, from 0
    command: str
    implied: bool  # the game took it unasked, on the way to what was typed
    text: str
    room: str | None  # where the player was after it


class Playback:
    """Nothing is read or played until it is asked for, and the cache may spare all of it."""

    def __init__(self, cache: Cache, id: str, trusted: Collection[str] = ()) -> None:
        self.cache, self.run, self._trusted = cache, cache.run, trusted
        self.blank = self.run.blank_episode(id)
        self._stamped = self._stamp()
        self.size = self._stamped[0] if self._stamped else 0
        self.log = self._hash_log()
        self._reworded = False

    def remember(
        self,
        kind: str,
        inputs: Sequence[object],
        make: Callable[[], T],
        encode: Callable[[T], bytes],
        decode: Callable[[bytes], T],
    ) -> T:
        """Whatever `make` works out from this episode."""
        world, contestant = self.blank.world, self.blank.contestant
        if contestant.agent in self._trusted:  # the user's own code may have changed
            return make()
        setting = self.cache.description(world), self.cache.description(contestant)
        return self.cache.remember(
            f"{self.blank.id}.{kind}",
            [self.log, self.run.manifest.engine, *setting, *inputs],
            make,
            encode,
            decode,
            keep=lambda: self._stamp() == self._stamped,  # it may be being played
        )

    @cached_property
    def result(self) -> Result:
        decode = partial(decode_result, world=self.blank.world, contestant=self.blank.contestant)
        result = self.remember("score", (), self._score, encode_result, decode)
        result.run = str(self.run.path)
        return result

    @cached_property
    def episode(self) -> Episode:
        return self.run.episode(self.blank.id)

    @cached_property
    def game(self) -> Game | None:
        """As it was played. A story has none."""
        episode, entry = self.episode, self.blank.world
        if entry.kind == "story":
            return None
        game = Game(self.cache.dungeon(entry), entry.max_turns, self.run.manifest.engine)
        for step in episode.steps:
            was_over = game.outcome
            if game.step(step.command).text != step.observation.text:
                self._reworded = True
            if was_over or len(game.history) != step.turns:
                raise _contradicted(episode, step.line)
        by_the_game = game.done or episode.outcome in ("won", "lost", "out_of_turns")
        if episode.finished and by_the_game and game.outcome != episode.outcome:
            raise _contradicted(episode, episode.steps[-1].line + 1 if episode.steps else 1)
        return game

    @cached_property
    def evidence(self) -> Evidence:
        return evidence_of(self.game.world, self.game.history) if self.game else Evidence()

    @cached_property
    def notes(self) -> Notes | None:
        return notes_of(self.episode, self._trusted)

    def shown_turns(self) -> list[ShownTurn]:
        steps, game = self.episode.steps, self.game
        if game is None:
            return [
                ShownTurn(n, step.command, False, step.observation.text, step.observation.room)
                for n, step in enumerate(steps)
            ]
        return [
            ShownTurn(
                turn.line,
                turn.command,
                self.is_implied(turn),
                turn.observation.text,
                game.world.place(turn.after).room.name,
            )
            for turn in game.history
        ]

    def is_implied(self, turn: Turn) -> bool:
        note = wording_of(self.run.manifest.engine)("first", command=turn.command)
        return note in self.episode.steps[turn.line].observation.text

    def _stamp(self) -> tuple[int, int] | None:
        """The log's size and the time of its last change."""
        try:
            status = self.blank.path.stat()
        except FileNotFoundError:
            return None
        return status.st_size, status.st_ctime_ns

    def _hash_log(self) -> str:
        if not self._stamped:
            return ""
        with self.blank.path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()

    def _score(self) -> Result:
        episode, game = self.episode, self.game
        result = Result(
            run="",
            id=episode.id,
            label=episode.contestant.label,
            world=episode.world,
            contestant=episode.contestant,
            repeat=episode.repeat,
            dungeon=episode.world.digest[:16],
            score=Score(episode.outcome, episode.turns, None, None, None, None),
            reason=episode.reason,
            spending=_spending(episode),
            reworded=self._reworded,
            terms=Terms(engine=self.run.manifest.engine),
            log=self.log if episode.opening else "",
        )
        if game is None:
            walkthrough = episode.world.options.get("walkthrough")
            result.story = {name: episode.progress.get(name) for name in ("score", "moves")}
            result.story["reference"] = len(walkthrough) if isinstance(walkthrough, list) else None
            return result
        result.dungeon, result.budget = _origin_of(game.world).original, game.world.budget
        if game.world.spec.seed is not None and result.dungeon == game.world.digest:
            result.layout = _layout_of(game.world)
        result.score = score_game(game, episode.outcome, shown=self.evidence)
        if not episode.finished:
            result.score = _unscored(result.score, episode.outcome)
        if game.world.law and episode.opening:
            texts = (turn.observation.text for turn in game.history)
            watched = watch(episode.opening.text, texts)
            result.deducible_at = watched.deducible if watched else None
        if self.notes and self.notes.has_graph:
            result.beliefs = graded(self.notes, graph_of(game.world))
        return result


def result_json(result: Result) -> dict[str, Any]:
    """All but the world and the contestant, which many results share."""
    stored: dict[str, Any] = _RESULT.dump_python(result, exclude={"world", "contestant"})
    return stored


def result_from_json(stored: dict[str, Any], world: WorldEntry, contestant: Contestant) -> Result:
    return _RESULT.validate_python(stored | {"world": world, "contestant": contestant})


def encode_result(result: Result) -> bytes:
    return to_json(replace(result, world=None, contestant=None))  # type: ignore[arg-type]


def decode_result(stored: bytes, world: WorldEntry, contestant: Contestant) -> Result:
    return result_from_json(json.loads(stored), world, contestant)


def _unscored(score: Score, outcome: str) -> Score:
    """An unfinished episode has not failed."""
    diagnosis = score.diagnosis
    if diagnosis:
        puzzles = [puzzle._replace(failure=None) for puzzle in diagnosis.puzzles]
        diagnosis = diagnosis._replace(failure=None, puzzles=puzzles)
    blank: dict[str, Any] = dict.fromkeys(("turns_over_optimal", "ratio", "efficiency"))
    return replace(score, outcome=outcome, diagnosis=diagnosis, **blank)


def _contradicted(episode: Episode, line: int) -> InputError:
    return InputError(
        f"{episode.path}:{line}: played again, the game goes differently; the log was edited"
    )


def _spending(episode: Episode) -> dict[str, Any]:
    usage = episode.usage
    return {
        "calls": len(episode.calls),
        "input_tokens": usage.input_tokens,
        "output_tokens": usage.output_tokens,
        "cache_read_tokens": usage.cache_read_tokens,
        "reasoning_tokens": usage.reasoning_tokens,
        "unknown_usage": episode.unknown_usage,
        "cost": episode.cost,
    }

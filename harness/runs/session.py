"""A game and its log, kept in step. The runner and outside players both play through this."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from typing import Any, Self, cast

from dungeon.errors import InputError
from harness.protocol import Observation
from harness.runs import log
from harness.runs.episode import Episode, Recorder
from harness.runs.folder import Run
from harness.runs.games import open_game


class Session:
    """Starts an episode, or takes it up where its log ends. Not for several threads at once.

    After an OSError the game may be ahead of the log: close the session and open a new one.
    """

    def __init__(
        self,
        run: Run,
        episode_id: str,
        briefing: str = "",
        script: tuple[str, ...] = (),
        on_record: Callable[[Episode, log.Event], None] = lambda *_: None,
    ) -> None:
        self._on_record = on_record
        self.episode = run.blank_episode(episode_id)  # always up to date
        self._recorder = Recorder(self.episode)
        self.episode.path.parent.mkdir(exist_ok=True)
        with ExitStack() as opened:
            self._log = log.Log(self.episode.path)
            opened.callback(self._log.close)
            self._recorder.read()
            self.game = open_game(run, self.episode.world)
            opened.callback(self.game.close)
            if self.episode.opening is None:
                opening = replace(self.game.observation)
                self.record(log.Started(self.episode.id, opening, briefing, script))
            self._catch_up()
            self._opened = opened.pop_all()

    @property
    def observation(self) -> Observation:
        steps = self.episode.steps
        return steps[-1].observation if steps else self.episode.observations[0]

    @property
    def turns(self) -> int:
        return self.game.turns

    @property
    def outcome(self) -> str | None:
        return self.episode.outcome if self.episode.finished else None

    def step(
        self, command: str, token: str | None = None, events: tuple[dict[str, Any], ...] = ()
    ) -> Observation:
        """Play one line. A token that was used before gives that answer again and plays nothing."""
        if token is not None:
            for step in reversed(self.episode.steps):
                if step.token == token:
                    return step.observation
        if self.episode.finished:
            raise InputError("this game is over")
        seen = self.game.step(command)
        turns, progress = self.game.turns, dict(self.game.progress)
        self.record(log.Stepped(command, replace(seen), turns, progress, token, events))
        self._end_if_over()
        return seen

    def end(self, outcome: log.Finished = "quit", reason: str = "") -> None:
        if not self.episode.finished:
            self.record(log.Ended(outcome, reason))

    def record(self, event: log.Event) -> None:
        self._log.append(event)
        self._recorder.add(event, self._recorder.lines + 1, time.time())
        self._on_record(self.episode, event)

    def close(self) -> None:
        self._opened.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _catch_up(self) -> None:
        self._expect(self.game.observation == self.episode.opening, 1)
        for step in self.episode.steps:
            self._expect(self.game.outcome is None, step.line)
            seen = self.game.step(step.command)
            self._expect(seen == step.observation, step.line)
            # The game's texts are shared by every turn that shows them, and the log's are not.
            step.observation = replace(seen, turns_left=step.observation.turns_left)
        self._end_if_over()

    def _expect(self, same: bool, line: int) -> None:
        if not same:
            raise InputError(
                f"{self.episode.path}:{line}: the game now answers differently, so the log was "
                "edited; restore it, or delete it to play the episode afresh"
            )

    def _end_if_over(self) -> None:
        if self.game.outcome:
            self.end(cast(log.Finished, self.game.outcome))

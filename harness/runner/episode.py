"""Plays one episode to its end, or until something pauses it."""

import json
import traceback
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar

from dungeon.errors import EngineError, InputError
from harness.agents.registry import find
from harness.agents.saved_journal import dump_journal
from harness.protocol import Agent, Observation, SetupError, Stop
from harness.runner.calls import MAX_CALLS_A_STEP, LiveModel, TooManyCalls
from harness.runner.control import Control, Pause
from harness.runner.limits import Limits
from harness.runner.privileges import privileges
from harness.runs import log
from harness.runs.episode import Episode
from harness.runs.folder import Run
from harness.runs.replay import RecordedModel, retrace, setup_for
from harness.runs.session import Session
from harness.runs.storage import StorageError, inside, write_whole

T = TypeVar("T")

_STOPS = ("quit", "no_command", "refused", "context_full")


def play_episode(run_path: str | Path, episode_id: str, limits: Limits | None = None) -> str:
    """Play or resume one episode in this process, and return its outcome.

    It imports the agent that the manifest names, so the caller must have checked that name.
    """
    return play(Run(run_path), episode_id, Control(limits)).outcome


def play(run: Run, episode_id: str, control: Control) -> Episode:
    episode = run.episode(episode_id)
    if episode.finished:
        return episode
    given = privileges(run, episode) if episode.opening is None else ("", ())
    with Session(run, episode_id, *given, on_record=control.watcher.recorded) as session:
        control.watcher.opened(session.episode)
        try:
            with closing(LiveModel(session, control)) as model:
                _loop(run, session, model, control)
        except TooManyCalls:
            session.end("no_command", f"{MAX_CALLS_A_STEP} model calls brought no command")
        except Pause as pause:
            session.record(log.Paused(pause.outcome, pause.reason))
        return session.episode


def _loop(run: Run, session: Session, live: LiveModel, control: Control) -> None:
    episode = session.episode
    model = RecordedModel(episode, then=live)
    agent = _Guarded(find(episode.contestant.agent).build, episode, model)
    for _ in retrace(episode, agent.act, model):
        control.check()
    agent.new_events()
    while not episode.finished:
        control.check()
        command = agent.act(session.observation)
        events = agent.new_events()
        if events or isinstance(command, Stop):
            _save_journal(run, episode, agent.notes())
        if isinstance(command, Stop):
            session.end(command.outcome, str(command.reason))
        else:
            session.step(command, events=events)
    _save_journal(run, episode, agent.notes())


def _save_journal(run: Run, episode: Episode, notes: Any) -> None:
    if isinstance(notes, dict) and (text := dump_journal(notes)):
        path = inside(run.path, "episodes", f"{episode.id}.journal.md")
        write_whole(path, text.encode(errors="replace"))


class _Guarded:
    """A mistake in an agent pauses its episode, which can be resumed once the agent is mended."""

    def __init__(self, build: type[Agent], episode: Episode, model: RecordedModel) -> None:
        self._name, self._events_seen = episode.contestant.agent, 0
        self._agent = self._call(build, setup_for(episode, model))

    def act(self, observation: Observation) -> str | Stop:
        command = self._call(self._agent.act, observation)
        if isinstance(command, str) or (isinstance(command, Stop) and command.outcome in _STOPS):
            return command
        raise Pause("interrupted", f"agent '{self._name}' returned {command!r:.80}, not a command")

    def notes(self) -> Any:
        return self._call(getattr(self._agent, "notes", dict))

    def new_events(self) -> tuple[dict[str, Any], ...]:
        events = getattr(self._agent, "events", None)
        if not isinstance(events, list) or len(events) == self._events_seen:
            return ()
        new = [event for event in events[self._events_seen :] if isinstance(event, dict)]
        self._events_seen = len(events)
        text = json.dumps(new, default=str, skipkeys=True)
        return tuple(json.loads(text, parse_constant=str))

    def _call(self, function: Callable[..., T], *arguments: object) -> T:
        try:
            return function(*arguments)
        except (InputError, SetupError, EngineError, StorageError):
            raise
        except (Exception, SystemExit) as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            place = f"{Path(frame.filename).name}:{frame.lineno}"
            reason = f"agent '{self._name}' raised {type(error).__name__} at {place}: {error}"
            raise Pause("interrupted", reason) from None

"""Plays one episode to its end, or until something pauses it."""

from contextlib import closing
from typing import Any

from harness.agents.saved_journal import dump_journal
from harness.protocol import Observation, Stop
from harness.runner.calls import MAX_CALLS_A_STEP, LiveModel, TooManyCalls
from harness.runner.control import Control
from harness.runner.guard import Guarded
from harness.runner.loop import play_out
from harness.runner.pause import Pause
from harness.runner.privileges import privileges
from harness.runs import log
from harness.runs.episode import Episode
from harness.runs.folder import Run
from harness.runs.replay import RecordedModel, retrace
from harness.runs.session import Session
from harness.runs.storage import inside, write_whole


def play(run: Run, episode_id: str, control: Control) -> Episode:
    """It imports the agent that the manifest names, so the caller must have checked that name."""
    episode = run.episode(episode_id)
    if episode.finished:
        return episode
    given = privileges(run, episode) if episode.opening is None else ("", ())
    del episode  # the session reads its own, and a long one is large
    with Session(run, episode_id, *given, on_record=control.watcher.recorded) as session:
        control.watcher.opened(session.episode)
        with closing(LiveModel(session, control)) as model:
            try:
                _play_on(run, session, model, control)
            except Pause as pause:
                session.record(log.Paused(pause.outcome, pause.reason, model.to_withdraw()))
        return session.episode


def _play_on(run: Run, session: Session, live: LiveModel, control: Control) -> None:
    episode = session.episode
    model = RecordedModel(episode, then=live)
    agent = Guarded(episode, model)
    for _ in retrace(episode, agent.act, model):
        control.check()
    agent.new_events()

    def act(observation: Observation) -> str | Stop:
        control.check()
        try:
            choice = agent.act(observation)
        except TooManyCalls:
            choice = Stop("no_command", f"{MAX_CALLS_A_STEP} model calls brought no command")
        live.check_fair(choice)
        return choice

    def step(command: str) -> None:
        if events := agent.new_events():
            _save_journal(run, episode, agent.notes())
        session.step(command, events=events)

    stop = play_out(session, episode.world.max_turns, act, step)
    _save_journal(run, episode, agent.notes())
    if stop:
        session.end(stop.outcome, str(stop.reason))


def _save_journal(run: Run, episode: Episode, notes: Any) -> None:
    if isinstance(notes, dict) and (text := dump_journal(notes)):
        path = inside(run.path, "episodes", f"{episode.id}.journal.md")
        write_whole(path, text.encode(errors="replace"))

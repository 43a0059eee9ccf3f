"""Runs an agent again on the observations and replies in a log, with no game and no provider."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

from dungeon.errors import InputError
from harness.protocol import Agent, Model, Observation, Reply, Request, Setup, Stop
from harness.runs import diffs
from harness.runs.episode import Episode


class Diverged(InputError):
    """The agent did not do what the log says it did."""

    def __init__(
        self,
        episode: Episode,
        line: int,
        what: str,
        recorded: Request | str | None = None,
        replayed: Request | str | Stop | None = None,
    ) -> None:
        super().__init__(f"{episode.path}:{line}: on replay the agent {what}")
        self.line, self.recorded, self.replayed = line, recorded, replayed
        self.step = sum(step.line < line for step in episode.steps)  # how many were the same


class _OutOfReplies(BaseException):
    """Not an Exception, so that an agent's own error handling cannot swallow it."""


class RecordedModel:
    """Gives the recorded replies to the recorded requests, and then hands over to `then`."""

    def __init__(self, episode: Episode, then: Model | None = None) -> None:
        self._episode, self._then = episode, then
        self._calls, self._before = episode.calls, diffs.EMPTY
        self.left = len(self._calls)

    def ask(self, request: Request) -> Reply:
        if not self.left:
            if self._then is None:
                raise _OutOfReplies
            return self._then.ask(request)
        call = self._calls[-self.left]
        recorded = self._episode.request_of(call, self._before)
        if not _same(request, recorded):
            raise Diverged(self._episode, call.line, "sent another request", recorded, request)
        # With the agent's own messages, the next request is compared by identity and not by text.
        self._before = diffs.exchange(replace(recorded, messages=request.messages), call.reply)
        self.left -= 1
        return call.reply


def _same(request: Request, recorded: Request) -> bool:
    def parts(r: Request) -> tuple[object, ...]:
        tools = [(t.name, t.description, json.dumps(t.parameters, default=dict)) for t in r.tools]
        return r.system, tuple(r.messages), tools, r.require_tool

    return request == recorded or parts(request) == parts(recorded)


def setup_for(episode: Episode, model: Model | None) -> Setup:
    """Everything that crosses the firewall besides observations."""
    contestant = episode.contestant
    return Setup(
        model=model if contestant.model else None,
        prompts=dict(contestant.prompts),
        options=deepcopy(contestant.options),
        manual=contestant.manual,
        journal=contestant.journal,
        briefing=episode.briefing,
        script=episode.script,
        repeat=episode.repeat,
    )


def retrace(
    episode: Episode, act: Callable[[Observation], str | Stop], model: RecordedModel
) -> Iterator[None]:
    """Take the agent through the recorded steps, pausing after it has chosen each command."""
    left = model.left
    for seen, step in zip(episode.observations, episode.steps, strict=False):
        try:
            command = act(seen)
        except _OutOfReplies:
            raise Diverged(episode, step.line, "made more calls than were recorded") from None
        left -= len(step.calls)
        if command != step.command:
            raise Diverged(episode, step.line, "chose another command", step.command, command)
        if model.left != left:
            raise Diverged(episode, step.line, "made another number of calls")
        yield


def replay(episode: Episode, agent_class: type[Agent]) -> Iterator[Agent]:
    """Yield the agent after it chose each recorded command, and last after any calls beyond them.

    Every request and command is compared with the log, and a difference raises `Diverged`.
    """
    model = RecordedModel(episode)
    agent = agent_class(setup_for(episode, model))
    for _ in retrace(episode, agent.act, model):
        yield agent
    if episode.pending:
        with suppress(_OutOfReplies):
            agent.act(episode.observations[-1])
        if model.left:
            raise Diverged(episode, episode.pending[-1].line, "made fewer calls than were recorded")
        yield agent

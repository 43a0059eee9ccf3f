"""An episode as it was recorded."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain
from operator import attrgetter
from pathlib import Path
from typing import Any

from dungeon.errors import InputError
from harness.protocol import Observation, Reply, Request, Usage
from harness.runs import diffs, log
from harness.runs.manifest import Contestant, WorldEntry

_START_ONCE = "an episode must start once, on its first line"


@dataclass(slots=True)
class Call:
    diff: diffs.Diff  # Episode.requests() gives the whole request
    reply: Reply
    cost: float | None
    line: int = field(compare=False)  # of the request, in the episode's file
    seconds: float = field(compare=False)


@dataclass(slots=True)
class Step:
    """One command line. A chain of actions is one step of several turns."""

    command: str
    observation: Observation  # the game's answer
    turns: int  # spent so far, this step included
    progress: Mapping[str, int]  # `milestones`, or a story's `score` and `moves`
    calls: tuple[Call, ...]  # the model calls that led to the command
    events: tuple[dict[str, Any], ...]  # what the agent's scaffold did: a nudge, a re-ask
    token: str | None = field(compare=False)  # an outside player's request id
    line: int = field(compare=False)
    at: float = field(compare=False)


@dataclass(slots=True)
class Episode:
    """Equal to another if the same things were said, whatever the times, retries and restarts."""

    id: str
    world: WorldEntry
    contestant: Contestant
    repeat: int
    path: Path = field(compare=False)
    opening: Observation | None = None  # None until it has been started
    briefing: str = ""
    script: tuple[str, ...] = ()
    steps: list[Step] = field(default_factory=list)
    pending: list[Call] = field(default_factory=list)  # calls since the last step
    outcome: str = "interrupted"
    reason: str = ""
    failures: list[log.Failed] = field(default_factory=list, compare=False)
    lost_calls: int = field(default=0, compare=False)  # sent, and perhaps billed, but never seen
    unsettled: list[log.Called] = field(default_factory=list, compare=False)  # of unknown usage
    seconds: float = field(default=0.0, compare=False)  # spent waiting for replies

    @property
    def finished(self) -> bool:
        return self.outcome in log.FINISHED

    @property
    def turns(self) -> int:
        return self.steps[-1].turns if self.steps else 0

    @property
    def commands(self) -> list[str]:
        return [step.command for step in self.steps]

    @property
    def observations(self) -> list[Observation]:
        """The opening, then the answer to each command."""
        return [self.opening, *(step.observation for step in self.steps)] if self.opening else []

    @property
    def progress(self) -> Mapping[str, int]:
        return self.steps[-1].progress if self.steps else {}

    @property
    def calls(self) -> list[Call]:
        return [*chain.from_iterable(map(attrgetter("calls"), self.steps)), *self.pending]

    @property
    def usage(self) -> Usage:
        """Every token that the provider reported, for failed attempts too."""
        spent = [call.reply.usage for call in self.calls] + [f.usage for f in self.failures]
        return total(filter(None, spent))

    @property
    def unknown_usage(self) -> int:
        """How many calls are missing from `usage` and `cost`."""
        return self.lost_calls + sum(map(_unreported, self.calls))

    @property
    def cost(self) -> float | None:
        """Dollars, or None if any reply has no known price."""
        costs = [call.cost for call in self.calls] + [f.cost for f in self.failures if f.usage]
        if None in costs or self.contestant.outside:
            return None
        return sum(filter(None, costs), 0.0)

    def requests(self) -> Iterator[tuple[Request, Call]]:
        """Each request in full. They are built one by one, because together they are large."""
        before = diffs.EMPTY
        for call in self.calls:
            request = self.request_of(call, before)
            yield request, call
            before = diffs.exchange(request, call.reply)

    def request_of(self, call: Call, before: Request) -> Request:
        """`before` is the exchange that the call followed."""
        try:
            return diffs.restore(before, call.diff)
        except ValueError as error:
            raise InputError(f"{self.path}:{call.line}: damaged record: {error}") from None


def total(usages: Iterable[Usage]) -> Usage:
    read = written = cache_read = cache_written = reasoning = 0
    for usage in usages:
        read += usage.input_tokens
        written += usage.output_tokens
        cache_read += usage.cache_read_tokens
        cache_written += usage.cache_write_tokens
        reasoning += usage.reasoning_tokens
    return Usage(read, written, cache_read, cache_written, reasoning)


def _unreported(call: Call) -> bool:
    """A request that was turned away unread has no usage, and is known to cost nothing."""
    return call.cost is None and call.reply.usage is None


class Recorder:
    """Builds an episode from its events, read or written, and takes over their observations."""

    def __init__(self, episode: Episode) -> None:
        self.episode = episode
        self.lines = 0
        self._under_way = False
        self._progress: Mapping[str, int] = {}
        self._sent: tuple[diffs.Diff, int, float] | None = None

    def read(self) -> Episode:
        if self.episode.path.exists():
            for line, event in log.read_events(self.episode.path):
                self.add(event, line, event.at)
        return self.episode

    def add(self, event: log.Event, line: int, at: float) -> None:
        episode, self.lines = self.episode, line
        sent, self._sent = self._sent, None
        if not self._under_way:
            self._begin(event)
        if type(event) is log.Stepped:
            calls, episode.pending = tuple(episode.pending), []
            command, turns = event.command, event.turns
            if event.progress != self._progress:  # most steps can share it
                self._progress = event.progress
            progress = self._progress
            seen = self._shown(event.observation, turns)
            step = Step(command, seen, turns, progress, calls, event.events, event.token, line, at)
            episode.steps.append(step)
        elif type(event) is log.Called:
            self._sent = event.request, line, at
            episode.lost_calls += 1
            episode.unsettled.append(event)
        elif type(event) is log.Replied and sent:
            cost = self._cost(event.cost, event.reply.usage)
            call = Call(sent[0], event.reply, cost, sent[1], at - sent[2] if at > sent[2] else 0)
            episode.pending.append(call)
            episode.seconds += call.seconds
            episode.lost_calls -= 1
            if not (event.doubted or _unreported(call)):
                episode.unsettled.pop()
        elif type(event) is log.Failed and sent:
            cost = self._cost(event.cost, event.usage)
            episode.failures.append(log.Failed(event.error, event.lost, event.usage, cost))
            if not event.lost:
                episode.lost_calls -= 1
                episode.unsettled.pop()
        elif isinstance(event, log.Started):
            self._start(event)
        elif isinstance(event, log.Ended | log.Paused):
            self._stop(event)
        else:
            raise self._damaged("an answer to no call")

    def _begin(self, event: log.Event) -> None:
        """The first event, or the first after a stop."""
        episode = self.episode
        if episode.finished:
            raise self._damaged("an event after the end of the episode")
        if not episode.opening and not isinstance(event, log.Started):
            raise self._damaged(_START_ONCE)
        episode.outcome, episode.reason, self._under_way = "interrupted", "", True

    def _start(self, event: log.Started) -> None:
        episode = self.episode
        if episode.opening:
            raise self._damaged(_START_ONCE)
        if event.episode != episode.id:
            raise self._damaged(f"this is the log of another episode, {event.episode}")
        episode.opening = self._shown(event.observation, 0)
        episode.briefing, episode.script = event.briefing, event.script

    def _stop(self, event: log.Ended | log.Paused) -> None:
        episode = self.episode
        withdrawn = event.withdrawn if isinstance(event, log.Paused) else 0
        if not 0 <= withdrawn <= len(episode.pending):
            raise self._damaged("more replies are withdrawn than were given")
        episode.outcome, episode.reason, self._under_way = event.outcome, event.reason, False
        for _ in range(withdrawn):
            self._withdraw(episode.pending.pop())

    def _withdraw(self, call: Call) -> None:
        lost, reply = _unreported(call), call.reply
        self.episode.failures.append(log.Failed(reply.error, lost, reply.usage, call.cost))
        self.episode.lost_calls += lost

    def _shown(self, seen: Observation, turns: int) -> Observation:
        """The turns left follow from the cap, so they are not logged."""
        cap = self.episode.world.max_turns
        object.__setattr__(seen, "turns_left", cap and cap - turns)  # a copy is dearer than reading
        return seen

    def _cost(self, recorded: float | None, usage: Usage | None) -> float | None:
        """A price given when the run was resumed also covers the calls made before."""
        price = self.episode.contestant.price
        return price.of(usage) if recorded is None and price and usage else recorded

    def _damaged(self, problem: str) -> InputError:
        return InputError(f"{self.episode.path}:{self.lines}: damaged record: {problem}")

"""What the episodes of one sitting share: the money, reasons to stop, and who is watching."""

import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from harness.runner.limits import Limits
from harness.runs.episode import Episode
from harness.runs.log import Event, Unfinished


class Pause(BaseException):
    """Leaves an episode unfinished. Not an Exception, so that no agent can swallow it."""

    def __init__(self, outcome: Unfinished, reason: str = "") -> None:
        self.outcome, self.reason = outcome, reason


class Watcher:
    """Hears of progress, from any thread."""

    def counted(self, episode: Episode) -> None:
        """An episode as it stands before play begins."""

    def opened(self, episode: Episode) -> None:
        """Play has started or resumed."""

    def recorded(self, episode: Episode, event: Event) -> None:
        """An event has been written."""

    def warn(self, text: str) -> None:
        """Something that the user should know now."""


@dataclass
class Charge:
    dollars: float


class Purse:
    """Keeps calls within the cost cap.

    Calls overlap only while the worst case of all of them fits. Nearer the cap they go one at a
    time, each only if its likely cost fits.
    """

    def __init__(self, cap: float | None) -> None:
        self.cap, self.spent = cap, 0.0
        self._in_flight: list[float] = []
        self._changed = threading.Condition()

    @contextmanager
    def admit(self, likely: float, worst: float) -> Iterator[Charge]:
        """The charge starts at the likely cost, which stands if the real one is never learnt."""
        cap = math.inf if self.cap is None else self.cap
        with self._changed:
            self._changed.wait_for(
                lambda: not self._in_flight or self.spent + sum(self._in_flight) + worst <= cap
            )
            if self.spent + likely > cap + 1e-12:
                raise Pause(
                    "cost_cap",
                    f"${self.spent:.4f} is spent and the next call could pass the cap of ${cap:g}",
                )
            self._in_flight.append(worst)
        charge = Charge(likely)
        try:
            yield charge
        finally:
            with self._changed:
                self._in_flight.remove(worst)
                self.spent += charge.dollars
                self._changed.notify_all()


class Control:
    def __init__(self, limits: Limits | None = None, watcher: Watcher | None = None) -> None:
        self.limits, self.watcher = limits or Limits(), watcher or Watcher()
        self.purse = Purse(self.limits.max_cost)
        self.stopping = threading.Event()
        self.halted: dict[str, str] = {}  # a contestant or an account, and the error it met
        self.dearest: dict[str, float] = {}  # each contestant's most costly call
        self.answers: dict[str, int] = {}  # each contestant's replies in this sitting
        self._said: set[str] = set()

    def check(self, *groups: str) -> None:
        if self.stopping.is_set():
            raise Pause("interrupted")
        for group in groups:
            if group in self.halted:
                raise Pause("provider_error", self.halted[group])

    def warn_once(self, text: str) -> None:
        if text not in self._said:
            self._said.add(text)
            self.watcher.warn(text)

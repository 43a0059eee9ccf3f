"""The shortest walk that calls at some rooms and ends where the game can be won.

All conditions on passages are ignored, so it is a lower bound on the turns spent walking.
"""

from collections.abc import Iterable
from typing import NamedTuple

from dungeon.compiler.logic import NEVER
from dungeon.solver.devices.tables import INFINITE
from dungeon.solver.grounding.operators import Grounding, Operator

_MOST_STOPS = 10  # the shortest tour of more than this costs too much to find

StopSet = int


class Stop(NamedTuple):
    bit: StopSet
    room: int
    after: StopSet = 0  # the stops that must come first


class Tours:
    def __init__(
        self, grounding: Grounding, operators: Iterable[Operator], stops: list[Stop], start: int
    ) -> None:
        self._exits: list[list[int]] = [[] for _ in grounding.catalogue.rooms]
        for operator in operators:
            if operator.exits:
                self._exits[operator.room] += operator.exits
        self._distances: dict[int, list[int]] = {}
        self._lengths: dict[tuple[int, StopSet], int] = {}
        catalogue = grounding.catalogue
        carried = catalogue.player.mask in grounding.ticks  # the player may move without walking
        if carried or catalogue.won.mask in (*grounding.writers, *grounding.ticks):
            self._ends = set(range(len(catalogue.rooms)))
        else:
            self._ends = {room for room, win in enumerate(grounding.wins) if win is not NEVER}
        self._stops = [] if carried else self._far_apart(stops, start)
        self._counted = sum(stop.bit for stop in self._stops)

    def length(self, room: int, stops: StopSet) -> int:
        """At least INFINITE if there is no such walk."""
        stops &= self._counted
        if (least := self._lengths.get((room, stops))) is None:
            least = self._lengths[room, stops] = self._shortest(room, stops)
        return least

    def _shortest(self, room: int, stops: StopSet) -> int:
        away, due = self._from(room), []
        for bit, at, after in self._stops:
            if stops & bit and not stops & after:
                if at == room:
                    return self.length(room, stops ^ bit)
                due.append((bit, at))
        if not due:
            return min([away[end] for end in self._ends], default=INFINITE)
        return min([away[at] + self.length(at, stops ^ bit) for bit, at in due])

    def _far_apart(self, stops: list[Stop], start: int) -> list[Stop]:
        """Stops that are far from the start and from each other, since those make the walk."""
        if len(stops) <= _MOST_STOPS:
            return stops
        chosen: list[Stop] = []
        gaps = {stop: self._from(start)[stop.room] for stop in stops}
        while gaps and len(chosen) < _MOST_STOPS:
            chosen.append(farthest := max(gaps, key=gaps.__getitem__))
            del gaps[farthest]
            away = self._from(farthest.room)
            gaps = {stop: min(gap, away[stop.room]) for stop, gap in gaps.items()}
        return chosen

    def _from(self, origin: int) -> list[int]:
        if (away := self._distances.get(origin)) is None:
            away = self._distances[origin] = [INFINITE] * len(self._exits)
            away[origin] = 0
            for room in (queue := [origin]):
                for to in self._exits[room]:
                    if away[to] == INFINITE:
                        away[to] = away[room] + 1
                        queue.append(to)
        return away

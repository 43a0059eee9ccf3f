"""A lower bound on the turns left: the actions that must be done, and the walk between them."""

from collections import defaultdict

from dungeon.compiler.logic import NEVER
from dungeon.solver.pruning.facts import bits
from dungeon.solver.pruning.grounding import ANYWHERE, Operator
from dungeon.solver.searching.landmarks import Landmarks

ENDLESS = 1 << 60

_MOST_STOPS = 10  # the shortest round of more errands than this costs too much to find


class Errands:
    """An errand is a landmark whose first making is a turn of its own, spent without walking."""

    def __init__(self, landmarks: Landmarks, start: int) -> None:
        grounding = landmarks.relevance.grounding
        self._exits: dict[int, set[int]] = defaultdict(set)
        self._distances: dict[int, dict[int, int]] = {}
        self._walks: dict[tuple[int, int], int] = {}
        makers: dict[int, list[Operator]] = defaultdict(list)
        for operator, before in landmarks.of_move.items():
            self._exits[operator.room].update(operator.exits)
            for fact in bits(operator.makes & landmarks.owed & ~before):
                makers[fact].append(operator)

        self._errands, rooms = 0, {}
        claimed: set[Operator] = set()
        for fact, operators in sorted(makers.items()):
            if claimed.isdisjoint(operators) and not any(o.exits for o in operators):
                claimed.update(operators)
                self._errands |= 1 << fact
                if all(ANYWHERE != o.room == operators[0].room for o in operators):
                    rooms[fact] = operators[0].room

        catalogue = grounding.catalogue
        self._ends = {room for room, win in enumerate(grounding.wins) if win is not NEVER}
        carried = catalogue.player.mask in grounding.ticks
        if carried or any(
            catalogue.won.mask in way for way in (grounding.writers, grounding.ticks)
        ):
            self._ends = set(range(len(catalogue.rooms)))
        self._stops = [
            (1 << fact, rooms[fact], landmarks.of_fact[fact] ^ 1 << fact)
            for fact in ([] if carried else self._far_apart(rooms, start))
        ]
        self._stopping = sum(stop for stop, _, _ in self._stops)

    def least(self, room: int, owed: int) -> int:
        """At least ENDLESS if the errands cannot all be reached."""
        return (owed & self._errands).bit_count() + self._walk(room, owed & self._stopping)

    def _walk(self, room: int, owed: int) -> int:
        if (least := self._walks.get((room, owed))) is None:
            away = self._from(room)
            due = [(s, at) for s, at, before in self._stops if owed & s and not owed & before]
            due = [(stop, at) for stop, at in due if at == room][:1] or due
            if due:
                least = min(away.get(at, ENDLESS) + self._walk(at, owed ^ stop) for stop, at in due)
            else:
                least = min((n for end, n in away.items() if end in self._ends), default=ENDLESS)
            self._walks[room, owed] = least
        return least

    def _far_apart(self, rooms: dict[int, int], start: int) -> list[int]:
        """Errands that are far from the start and from each other, since those make the walk."""
        chosen: list[int] = []
        gaps = {fact: self._from(start).get(room, ENDLESS) for fact, room in rooms.items()}
        while gaps and len(chosen) < _MOST_STOPS:
            chosen.append(fact := max(gaps, key=gaps.__getitem__))
            away = self._from(rooms[fact])
            gaps = {f: min(n, away.get(rooms[f], ENDLESS)) for f, n in gaps.items() if f != fact}
        return chosen

    def _from(self, origin: int) -> dict[int, int]:
        if (away := self._distances.get(origin)) is None:
            away = self._distances[origin] = {origin: 0}
            for room in (queue := [origin]):
                for to in self._exits[room].difference(away):
                    away[to] = away[room] + 1
                    queue.append(to)
        return away

"""Works out which visits were to the same place, when names alone do not tell.

Visits to a name that only one room bears are one place. The others are merged greedily, as in
learning an automaton from one long trace: two visits may be one place if they look alike and no
run of moves has led from them to places that differ.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from harness.agents.mapping.directions import OPPOSITE

DARKNESS = "Darkness"
# Passages are first taken to run both ways. Past this many look-alikes, that is given up.
MAX_LOOKALIKES = 4


@dataclass(slots=True)
class Visit:
    by: str | None  # the move that led here from the visit before, if it is known
    name: str
    text: str = ""
    exits: tuple[str, ...] = ()
    things: tuple[str, ...] = ()
    marks: frozenset[int] = frozenset()  # landmarks in view
    lacks: frozenset[int] = frozenset()  # landmarks that lay elsewhere at the time
    blocked: frozenset[str] = frozenset()
    labels: dict[str, str] = field(default_factory=dict)


@dataclass(eq=False, slots=True)
class Place:
    name: str
    text: str = ""
    exits: tuple[str, ...] = ()  # as last listed
    things: tuple[str, ...] = ()
    marks: frozenset[int] = frozenset()
    lacks: frozenset[int] = frozenset()
    blocked: frozenset[str] = frozenset()  # moves that failed when last tried
    labels: dict[str, str] = field(default_factory=dict)  # what the list of exits said of each
    label: str = ""
    leads: dict[str, "Place"] = field(default_factory=dict)  # moves that were made
    entries: dict[str, "Place"] = field(default_factory=dict)  # by the move that led here

    def absorb(self, visit: Visit) -> None:
        if visit.name != DARKNESS or self.name == DARKNESS:
            self.name, self.text = visit.name, visit.text
            self.exits, self.labels, self.things = visit.exits, visit.labels, visit.things
        self.marks |= visit.marks
        self.lacks |= visit.lacks
        self.blocked |= visit.blocked

    def link(self, move: str, place: "Place") -> None:
        self.leads[move] = place
        self.blocked -= {move}
        place.entries[move] = self


@dataclass(slots=True)
class _Group:
    """Visits taken to be one place."""

    name: str
    exits: tuple[str, ...]
    marks: frozenset[int]
    lacks: frozenset[int]
    leads: dict[str, int]  # to a visit
    size: int = 1


Sight = Visit | Place | _Group


def could_be(one: Sight, other: Sight, shared: Collection[str]) -> bool:
    """Whether nothing tells two sights apart. `shared` holds the names that several rooms bear."""
    if DARKNESS in (one.name, other.name):
        return True
    if one.name != other.name:
        return False
    return one.name not in shared or (
        one.exits == other.exits and not (one.marks & other.lacks or one.lacks & other.marks)
    )


def looks_like(one: Sight, other: Sight, shared: Collection[str]) -> bool:
    return one.name == other.name and one.exits == other.exits and could_be(one, other, shared)


def group_visits(
    walk: Sequence[Visit], shared: Collection[str], twisted: Collection[str]
) -> list[int]:
    """For each visit, a number that it has in common with the other visits to its place.

    `twisted` holds the names of rooms whose passages are known not to run both ways.
    """
    merger = _Merger(walk, shared)
    first: dict[str, int] = {}
    for index, visit in enumerate(walk):
        if visit.name not in shared:
            merger.merge(first.setdefault(visit.name, index), index, force=True)
    settled = list(first.values())
    roots = {merger.root(each) for each in settled}
    for start in range(len(walk)):
        while merger.root(start) not in roots:
            index = merger.best_known(roots, default=start)
            match = merger.best_match(index, sorted(roots), walk[index].name in twisted)
            if match is None:
                settled.append(index)
            else:
                merger.merge(match, index, force=True)
            roots = {merger.root(each) for each in settled}
    return [merger.root(index) for index in range(len(walk))]


class _Merger:
    def __init__(self, walk: Sequence[Visit], shared: Collection[str]) -> None:
        self._walk, self._shared = walk, shared
        self._parent = list(range(len(walk)))
        self._groups = [_Group(v.name, v.exits, v.marks, v.lacks, {}) for v in walk]
        for index, visit in enumerate(walk):
            if index and visit.by:
                self._groups[index - 1].leads[visit.by] = index

    def root(self, index: int) -> int:
        while self._parent[index] != index:
            index = self._parent[index]
        return index

    def best_known(self, roots: set[int], default: int) -> int:
        """Of the groups one move from a settled place, the largest: it has the most evidence."""
        near = {self.root(each) for root in roots for each in self._groups[root].leads.values()}
        return max(sorted(near - roots), key=lambda root: self._groups[root].size, default=default)

    def best_match(self, index: int, roots: Iterable[int], twisted: bool) -> int | None:
        """The place that shares the most later moves with this visit and contradicts none."""
        group = self._groups[self.root(index)]
        alike = [root for root in roots if looks_like(self._groups[root], group, self._shared)]
        scores = {}
        for root in alike:
            agreed = self.merge(root, index, force=False)
            two_way = 0 if twisted else self._two_way(index, root)
            if agreed and (two_way >= 0 or agreed > 3 or len(alike) >= MAX_LOOKALIKES):
                scores[root] = agreed + 2 * two_way
        return max(scores, key=scores.__getitem__, default=None)

    def _two_way(self, index: int, root: int) -> int:
        """1 if the place leads back the way that the visit came, -1 if it leads elsewhere."""
        before, move = self.root(index - 1), self._walk[index].by
        if move not in OPPOSITE:
            return 0
        back = self._groups[root].leads.get(OPPOSITE[move])
        if back is None:
            return -1 if root == before else 0
        return 1 if self.root(back) == before else -1

    def merge(self, first: int, second: int, *, force: bool) -> int:
        """Merge two visits, and all that follows from it. Returns how many pairs agreed.

        Without `force` this is a trial, which changes nothing and returns 0 on a contradiction.
        With it, a contradiction is taken as a passage that changed, and the later move stands.
        """
        undo: list[tuple[int, int, _Group]] = []
        pairs, agreed = [(first, second)], 0
        while pairs:
            kept, gone = sorted(map(self.root, pairs.pop()))
            if kept == gone:
                continue
            one, other = self._groups[kept], self._groups[gone]
            if not could_be(one, other, self._shared):
                if force:
                    continue
                agreed = 0
                break
            leads = dict(one.leads)
            for move, target in other.leads.items():
                if move in leads:
                    pairs.append((leads[move], target))
                leads[move] = max(target, leads.get(move, 0))
            undo.append((kept, gone, one))
            self._parent[gone] = kept
            lit = other if one.name == DARKNESS else one
            marks, lacks = one.marks | other.marks, one.lacks | other.lacks
            size = one.size + other.size
            self._groups[kept] = _Group(lit.name, lit.exits, marks, lacks, leads, size)
            agreed += 1
        if not force:
            for kept, gone, group in reversed(undo):
                self._parent[gone], self._groups[kept] = gone, group
        return agreed

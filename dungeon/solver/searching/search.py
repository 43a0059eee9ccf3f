"""A* over states cut down to what matters, which learns its bounds from its earlier searches."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count

from dungeon.compiler.logic import State
from dungeon.compiler.world import World
from dungeon.solver.devices.tables import INFINITE
from dungeon.solver.grounding.facts import FactSet, Mask
from dungeon.solver.pruning.relevance import Focus, Relevance
from dungeon.solver.searching.heuristics import Effort, LandmarkHeuristic, TableHeuristic
from dungeon.solver.searching.landmarks import UNREACHED, Landmarks
from dungeon.solver.searching.successors import Step, Successors

MOST_STEPS = 1_500_000  # kept in memory, at some 400 bytes each

# A search earns its tables by expanding states, which keeps their cost within the budget.
EFFORTS = (
    Effort(after=128, merged=1 << 16, single=1 << 16, work=300_000, tours=False, sooner=4),
    Effort(after=300, merged=1 << 18, single=1 << 21, work=6_000_000, tours=True),
    Effort(after=20_000, merged=1 << 20, single=1 << 24, work=40_000_000, tours=True),
)

_MANY_STATES = 1 << 23  # with fewer, most searches end sooner than their tables would be built
_WITH_BORROWED = 30  # states expanded with the landmarks of earlier searches, which are weaker
_MOST_LENDERS = 8  # more would save little, and each holds its tours in memory
_REPORT_EVERY = 25_000
_WORK_A_STATE = 300  # steps of work on tables that take about as long as one expansion

Progress = Callable[[int, int], None]  # the states expanded, and the fewest turns still possible


@dataclass(eq=False, slots=True)
class Node:
    state: State
    focus: Focus
    least: int = 0  # no win from here is shorter; INFINITE if there is none
    exact: bool = False
    steps: list[Step] | None = None
    best: Step | None = None


class Search:
    def __init__(
        self, world: World, efforts: Sequence[Effort] = EFFORTS, progress: Progress | None = None
    ) -> None:
        self.world, self._efforts, self._progress = world, efforts, progress
        self.relevance = Relevance(world)
        self.successors = Successors(self.relevance)
        self.nodes: dict[State, Node] = {}
        self.expanded = self.kept = 0
        self.most_steps = MOST_STEPS
        self._last_mask: Mask = 0
        self._lenders: deque[LandmarkHeuristic] = deque(maxlen=_MOST_LENDERS)  # newest first
        self._tables: TableHeuristic | None = None
        self._tables_paid = 0  # no new tables until this many states have been expanded

    @property
    def is_full(self) -> bool:
        return self.kept > self.most_steps

    def node(self, state: State) -> Node:
        """States that differ only in what no longer matters share a node."""
        if (node := self.nodes.get(state)) is None:
            # A focus depends only on the bits under its mask, and the last one often fits again.
            node = self.nodes.get(state & self._last_mask)
            if not node or state & node.focus.mask != node.state:
                node = self._cut_down(state)
            self.nodes[state] = node
        self._last_mask = node.focus.mask
        return node

    def settle(self, state: State, budget: int) -> Node:
        """The state's node, made exact unless that takes too many expansions or steps."""
        root, last = self.node(state), self.expanded + budget
        if not root.exact:
            self._search_with_borrowed(root, min(last, self.expanded + _WITH_BORROWED))
        if root.exact:
            return root
        landmarks = Landmarks(self.relevance, root.focus, root.state)
        if landmarks.owed == UNREACHED:
            root.least, root.exact = INFINITE, True
            return root
        heuristic = LandmarkHeuristic(landmarks, root.state & self.world.room_mask)
        self._lenders.appendleft(heuristic)
        first = self.expanded
        for effort in self._efforts:
            tables = self._tables
            if tables and tables.effort >= effort and tables.covers(root.state, root.focus):
                continue
            after = effort.after
            if effort.sooner is not None and landmarks.states() > _MANY_STATES:
                after = effort.sooner
            due = max(first + after, self._tables_paid)
            if due >= last:
                break
            self._search(root, landmarks.owed, heuristic, due)
            if root.exact or self.is_full:
                return root
            self._tables = TableHeuristic(self.relevance, root.focus, root.state, effort)
            self._tables_paid = self.expanded + self._tables.work.spent // _WORK_A_STATE
        self._search(root, landmarks.owed, heuristic, last)
        return root

    def commands(self, node: Node) -> list[str]:
        commands: list[str] = []
        while step := node.best:
            backwards, trail = [], step.trail
            while trail:
                command, trail = trail
                backwards.append(command)
            commands += reversed(backwards)
            node = self.node(step.after)
        return commands

    def _cut_down(self, state: State) -> Node:
        focus = self.relevance.focus(state)
        if (node := self.nodes.get(key := state & focus.mask)) is None:
            node = self.nodes[key] = Node(key, focus)
            if outcome := self.world.outcome(key):
                node.least, node.exact = 0 if outcome == "won" else INFINITE, True
        return node

    def _search_with_borrowed(self, root: Node, limit: int) -> None:
        """Most states of an episode are a step or two from one that is settled."""
        for heuristic in self._lenders:
            if (owed := heuristic.landmarks.owed_in(root.state, root.focus)) is not None:
                self._search(root, owed, heuristic, limit)
                return

    def _search(self, root: Node, owed: FactSet, heuristic: LandmarkHeuristic, limit: int) -> None:
        """A state is only cut down when it leaves the frontier, so its bound may rise then."""
        room_mask, order = self.world.room_mask, count(0, -1)
        frontier: list[tuple[int, int, int, FactSet, Node | None, Step]]
        frontier = [(0, 0, 0, owed, None, Step(0, root.state, 0, None))]
        cheapest: dict[State, int] = {}
        closed: dict[Node, tuple[int, Node | None, Step]] = {}
        while frontier:
            bound, _, turns, owed, parent, step = heappop(frontier)
            if turns > cheapest.get(step.after, 0):
                continue
            node = self.node(step.after)
            if node.least == INFINITE or (node in closed and closed[node][0] <= turns):
                continue
            if turns + node.least > bound:
                heappush(frontier, (turns + node.least, next(order), turns, owed, parent, step))
                continue
            if node.exact:
                while parent:
                    parent.exact, parent.best = True, step
                    _, parent, step = closed[parent]
                break
            if self.expanded >= limit or self.is_full:
                break
            closed[node] = turns, parent, step
            tables = self._tables
            if tables and not tables.covers(node.state, node.focus):
                tables = None
            for step in self._expand(node, owed, bound):
                if (total := turns + step.turns) < cheapest.get(step.after, INFINITE):
                    cheapest[step.after] = total
                    left = owed & ~step.makes if owed & step.makes else owed
                    least = heuristic.estimate(step.after & room_mask, left)
                    if tables:
                        least = max(least, tables.estimate(step.after))
                    if least < INFINITE:
                        entry = max(bound, total + least), next(order), total, left, node, step
                        heappush(frontier, entry)
        else:
            for node in closed:
                node.least, node.exact, node.steps = INFINITE, True, None
            return
        for node, (turns, _, _) in closed.items():
            node.least = max(node.least, bound - turns)

    def _expand(self, node: Node, owed: FactSet, bound: int) -> list[Step]:
        self.expanded += 1
        if self._progress and not self.expanded % _REPORT_EVERY:
            self._progress(self.expanded, bound)
        if node.steps is None:
            node.steps = self.successors.from_state(node.state, node.focus, owed)
            self.kept += len(node.steps)
        return node.steps

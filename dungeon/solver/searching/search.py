"""A* over states cut down to what matters, which learns its bounds from its earlier searches."""

from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count

from dungeon.compiler.logic import State
from dungeon.compiler.world import World
from dungeon.solver.pruning.relevance import Focus, Relevance
from dungeon.solver.searching.errands import ENDLESS, Errands
from dungeon.solver.searching.landmarks import UNREACHED, Landmarks
from dungeon.solver.searching.steps import Step, Steps

MOST_STEPS = 1_500_000  # kept in memory, at some 400 bytes each


@dataclass(eq=False, slots=True)
class Node:
    state: State
    focus: Focus
    least: int = 0  # no win from here is shorter; ENDLESS if there is none
    exact: bool = False
    steps: list[Step] | None = None
    best: Step | None = None


class Search:
    def __init__(self, world: World) -> None:
        self.world = world
        self.relevance = Relevance(world)
        self.steps = Steps(self.relevance)
        self.nodes: dict[State, Node] = {}
        self.expanded = self.kept = 0

    def node(self, state: State) -> Node:
        """States that differ only in what no longer matters share a node."""
        if (node := self.nodes.get(state)) is None:
            focus = self.relevance.focus(state)
            if (node := self.nodes.get(key := state & focus.mask)) is None:
                node = self.nodes[key] = Node(key, focus)
                if outcome := self.world.outcome(key):
                    node.least, node.exact = 0 if outcome == "won" else ENDLESS, True
            self.nodes[state] = node
        return node

    def settle(self, state: State, budget: int) -> Node:
        """The state's node, made exact unless that takes too many expansions or steps."""
        root = self.node(state)
        if not root.exact:
            landmarks = Landmarks(self.relevance, root.focus, root.state)
            if landmarks.owed == UNREACHED:
                root.least, root.exact = ENDLESS, True
            else:
                self._search(root, landmarks, self.expanded + budget)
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

    def _search(self, root: Node, landmarks: Landmarks, limit: int) -> None:
        """A state is only cut down when it leaves the frontier, so its bound may rise then."""
        room_mask, order = self.world.room_mask, count(0, -1)
        errands = Errands(landmarks, root.state & room_mask)
        frontier: list[tuple[int, int, int, int, Node | None, Step]]
        frontier = [(0, 0, 0, landmarks.owed, None, Step(0, root.state, 0, None))]
        cheapest: dict[State, int] = {}
        closed: dict[Node, tuple[int, Node | None, Step]] = {}
        while frontier:
            bound, _, turns, owed, parent, step = heappop(frontier)
            if turns > cheapest.get(step.after, 0):
                continue
            node = self.node(step.after)
            if node.least == ENDLESS or (node in closed and closed[node][0] <= turns):
                continue
            if turns + node.least > bound:
                heappush(frontier, (turns + node.least, next(order), turns, owed, parent, step))
                continue
            if node.exact:
                while parent:
                    parent.exact, parent.best = True, step
                    _, parent, step = closed[parent]
                break
            if self.expanded >= limit or self.kept > MOST_STEPS:
                break
            self.expanded += 1
            closed[node] = turns, parent, step
            if node.steps is None:
                node.steps = self.steps.from_state(node.state, node.focus, owed)
                self.kept += len(node.steps)
            for step in node.steps:
                if (total := turns + step.turns) < cheapest.get(step.after, ENDLESS):
                    cheapest[step.after] = total
                    left = owed & ~step.makes if owed & step.makes else owed
                    if (least := errands.least(step.after & room_mask, left)) < ENDLESS:
                        entry = max(bound, total + least), next(order), total, left, node, step
                        heappush(frontier, entry)
        else:
            for node in closed:
                node.least, node.exact, node.steps = ENDLESS, True, None
            return
        for node, (turns, _, _) in closed.items():
            node.least = max(node.least, bound - turns)

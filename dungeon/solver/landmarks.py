"""Finds facts that every win must make true, in a world where no fact ever stops being true."""

from collections import defaultdict, deque

from dungeon.compiler.logic import State
from dungeon.solver.facts import Formula, bits
from dungeon.solver.grounding import ANYWHERE, Operator
from dungeon.solver.relevance import Focus, Relevance

_UNREACHED = -1  # every bit is set: all is said to precede what never happens


def landmarks(relevance: Relevance, focus: Focus, state: State) -> int | None:
    """The facts still to be made, or None if not even that easier world can be won."""
    facts, grounding, catalogue = relevance.facts, relevance.grounding, relevance.world.catalogue
    labels = _Labels(facts.of(state) | relevance.ticking)
    readers: dict[int, list[Operator]] = defaultdict(list)
    for room in range(ANYWHERE, catalogue.held):
        for operator in relevance.operators(focus, room):
            for variable in facts.variables(operator.reads):
                readers[variable.offset].append(operator)

    def affected(fact: int) -> list[Operator]:
        variable = facts.variable(fact)
        if variable is catalogue.player:
            return relevance.operators(focus, fact.bit_length() - 1)
        return readers[variable.offset]

    starts = [ANYWHERE, *facts.values(catalogue.player, labels.given)]
    queue = deque(operator for room in starts for operator in relevance.operators(focus, room))
    queued = set(queue)
    while queue:
        queued.remove(operator := queue.popleft())
        label = 0 if operator.room == ANYWHERE else labels.of_literal(1 << operator.room)
        if label == _UNREACHED:
            continue
        label |= labels.of(operator.formula)
        for n in bits(operator.makes & ~labels.given) if label != _UNREACHED else ():
            if labels.narrow(n, label | operator.makes):
                fresh = [other for other in affected(1 << n) if other not in queued]
                queue += fresh
                queued.update(fresh)

    owed = labels.of(facts.formula(catalogue.won.equals(1)))
    for room, win in enumerate(grounding.wins):
        owed &= labels.of_literal(1 << room) | labels.of(facts.formula(win))
    return None if owed == _UNREACHED else owed


class _Labels:
    """For each fact, the facts that are in the `makes` of some move on every way to it."""

    def __init__(self, given: int) -> None:
        self.given = self._reached = given
        self._labels: dict[int, int] = {}

    def narrow(self, fact: int, label: int) -> bool:
        old = self._labels.get(fact, _UNREACHED)
        self._labels[fact] = old & label
        self._reached |= 1 << fact
        return old & label != old

    def of_literal(self, literal: int) -> int:
        if literal & self.given:
            return 0
        label, reached = _UNREACHED, literal & self._reached
        while reached:
            fact = reached.bit_length() - 1
            label &= self._labels[fact]
            reached ^= 1 << fact
        return label

    def of(self, formula: Formula) -> int:
        least, literals, parts = formula
        if least == len(literals) + len(parts):
            label = 0
            for literal in literals:
                label |= self.of_literal(literal)
            for part in parts:
                label |= self.of(part)
            return label
        label = _UNREACHED
        for literal in literals:
            label &= self.of_literal(literal)
        for part in parts:
            label &= self.of(part)
        return label if least > 0 else 0

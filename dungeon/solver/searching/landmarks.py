"""Finds facts that every win must make true, in a world where no fact ever stops being true."""

from collections import defaultdict, deque
from functools import reduce
from math import prod
from operator import and_, or_

from dungeon.compiler.logic import State
from dungeon.solver.grounding.facts import FactSet, Formula, Literal, Mask, bits
from dungeon.solver.grounding.operators import ANYWHERE, Operator
from dungeon.solver.pruning.relevance import Focus, Relevance

UNREACHED = -1  # every bit is set: all is said to precede what never happens


class Landmarks:
    """Labels each fact and move with the facts that some move makes on every way to it."""

    def __init__(self, relevance: Relevance, focus: Focus, state: State) -> None:
        self.relevance, self.focus, self._state = relevance, focus, state
        facts, catalogue = relevance.facts, relevance.world.catalogue
        self._given = self._reached = facts.of(state) | relevance.grounding.ticking
        self.of_fact: dict[int, FactSet] = {}  # by the position of its bit
        self.of_move: dict[Operator, FactSet] = {}  # only those that are reached
        self._of_makers: dict[FactSet, FactSet] = {}  # what the moves that make just these share
        self._spread()
        self.owed = self._of(facts.formula(catalogue.won.equals(1)))  # UNREACHED if there is no win
        for room, win in enumerate(relevance.grounding.wins):
            self.owed &= self._of_literal(1 << room) | self._of(facts.formula(win))

    def owed_in(self, state: State, focus: Focus) -> FactSet | None:
        """The landmarks of another state, or None if it has moves or facts that were not labelled.

        If each of its facts can be made without a landmark, then so can all of them, since none
        stops being true. That landmark is left for the rest of the way to make.
        """
        if focus.operators & ~self.focus.operators:
            return None
        facts, owed = self.relevance.facts, self.owed
        for variable in facts.variables((state ^ self._state) & focus.mask):
            fact = facts.fact(variable, variable.get(state))
            if not fact & self._reached:
                return None
            owed &= ~self._of_literal(fact)
        return owed

    def states(self) -> int:
        """The combinations of the values that were reached."""
        facts = self.relevance.facts
        every = map(facts.every, facts.variables(self.focus.mask))
        return prod((values & self._reached).bit_count() for values in every)

    def _spread(self) -> None:
        relevance, facts = self.relevance, self.relevance.facts
        player = relevance.world.catalogue.player  # its facts are the lowest bits
        readers: dict[Mask, list[Operator]] = defaultdict(list)  # by variable
        kept = {
            room: relevance.operators(self.focus, room) for room in range(ANYWHERE, player.size)
        }
        for operators in kept.values():
            for operator in operators:
                for variable in facts.variables(operator.tests) if operator.tests else ():
                    readers[variable.mask].append(operator)
        starts = [ANYWHERE, *facts.values(player, self._given)]
        queue = deque(operator for room in starts for operator in kept[room])
        queued = set(queue)
        while queue:
            queued.remove(operator := queue.popleft())
            if not (changed := self._apply(operator)):
                continue
            affected = []
            for room in operator.exits:
                if changed >> room & 1:
                    affected += kept[room]
            for effect in operator.effects:
                for reader in readers[effect.mask]:
                    if reader.formula.facts & changed:
                        affected.append(reader)
            for other in affected:
                if other not in queued:
                    queued.add(other)
                    queue.append(other)

    def _apply(self, operator: Operator) -> FactSet:
        """Labels a move and what it makes. Returns the facts whose labels changed."""
        label = 0 if operator.room == ANYWHERE else self._of_literal(1 << operator.room)
        if label == UNREACHED or (label := label | self._of(operator.formula)) == UNREACHED:
            return 0
        self.of_move[operator] = label
        self._reached |= operator.makes
        made, changed = operator.makes & ~self._given, 0
        # Many moves can make the same facts, as when each of them counts up a large counter.
        known = self._of_makers.get(made, UNREACHED)
        self._of_makers[made] = known & label
        for fact in bits(made) if known & ~label else ():
            old = self.of_fact.get(fact, UNREACHED)
            if (new := old & (label | made)) != old:
                self.of_fact[fact] = new
                changed |= 1 << fact
        return changed

    def _of_literal(self, literal: Literal) -> FactSet:
        if literal & self._given:
            return 0
        label, reached = UNREACHED, literal & self._reached
        while reached:
            fact = reached.bit_length() - 1
            label &= self.of_fact[fact]
            reached ^= 1 << fact
        return label

    def _of(self, formula: Formula, known: dict[Formula, FactSet] | None = None) -> FactSet:
        labels = [*map(self._of_literal, formula.literals)]
        if formula.parts:
            known = {} if known is None else known
            for part in formula.parts:
                if part not in known:
                    known[part] = self._of(part, known)
                labels.append(known[part])
        if formula.needs_all:
            return reduce(or_, labels, 0)
        return reduce(and_, labels, UNREACHED) if formula.least > 0 else 0

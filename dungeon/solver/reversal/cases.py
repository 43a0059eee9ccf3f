"""Reasoning about many states at once. A case is a set of facts: all the states made of them."""

from collections.abc import Iterator

from dungeon.compiler.logic import ALWAYS, Variable
from dungeon.solver.grounding.facts import FactSet, Formula, Literal, Mask, bits
from dungeon.solver.grounding.operators import Grounding, Operator

_MOST = 2000  # past this many, cases are left unsplit, which only makes them prove less


class Cases:
    """For worlds in which no every-turn rule has an effect."""

    def __init__(self, grounding: Grounding) -> None:
        self.grounding, self.facts = grounding, grounding.facts
        opposite = self.facts.opposite
        self._invariants = [(opposite(a), b, opposite(b)) for a, b in self._find_invariants()]

    def sure(
        self, formula: Formula, case: FactSet, known: dict[Formula, bool] | None = None
    ) -> bool:
        """Whether the formula holds in every state of the case. It may err towards no."""
        count = 0
        for literal in formula.literals:
            if not case & self.facts.opposite(literal):
                count += 1
        known = {} if known is None else known
        for part in formula.parts:
            if count >= formula.least:
                break
            if part not in known:
                known[part] = self.sure(part, case, known)
            if known[part]:
                count += 1
        return count >= formula.least

    def where(self, formula: Formula, case: FactSet) -> list[FactSet]:
        """Cases that together cover every state of this one in which the formula holds."""
        if formula.size > _MOST or self.sure(formula, case):
            return [case]
        if formula.least == 1:
            cases = [case & ~self.facts.opposite(each) for each in formula.literals if case & each]
            return cases + [found for part in formula.parts for found in self.where(part, case)]
        if not formula.needs_all:
            return [case]
        for literal in formula.literals:
            if not case & literal:
                return []
            case &= ~self.facts.opposite(literal)
        cases = [case]
        for part in formula.parts:
            split = [found for whole in cases for found in self.where(part, whole)]
            cases = split if len(split) <= _MOST else cases
        return cases

    def by_value(self, cases: list[FactSet], mask: Mask) -> list[FactSet]:
        """The same states, split until the variables under the mask are known in each."""
        for variable in self.facts.variables(mask):
            every = self.facts.every(variable)
            if sum((case & every).bit_count() for case in cases) <= _MOST:
                cases = [case & ~every | 1 << n for case in cases for n in bits(case & every)]
        return [case for case in map(self.narrowed, cases) if case]

    def narrowed(self, case: FactSet) -> FactSet:
        """Without facts that no reachable state of the case has, or 0 if it has no such state."""
        for unless, conclusion, ruled_out in self._invariants:
            if not case & unless:
                if not case & conclusion:
                    return 0
                case &= ~ruled_out
        return case

    def value(self, variable: Variable, case: FactSet) -> int | None:
        values = case & self.facts.every(variable)
        return self.facts.values(variable, values)[0] if values.bit_count() == 1 else None

    def after(self, operator: Operator, case: FactSet) -> FactSet:
        """A case that covers the result of a move from each state of this one."""
        facts, result = self.facts, case
        for effect in operator.effects:
            if lookup := effect.lookup:
                values = {lookup.table[n] for n in facts.results(lookup.source, case)}
                made = sum(facts.fact(lookup.target, value) for value in values)
            else:
                made = facts.made_by(effect)
            every = facts.every(facts.variable(made))
            if effect.condition is ALWAYS or self.sure(facts.formula(effect.condition), case):
                result = result & ~every | made
            elif not self.sure(facts.formula(effect.condition, False), case):
                result |= made
        return result

    def holds_always(self, premise: Literal, conclusion: Literal) -> bool:
        unless = self.facts.opposite(premise)
        return any(each[:2] == (unless, conclusion) for each in self._invariants)

    def _find_invariants(self) -> Iterator[tuple[Literal, Literal]]:
        """Pairs of literals: in every reachable state, the first implies the second."""
        facts, grounding, catalogue = self.facts, self.grounding, self.grounding.catalogue
        start = facts.of(catalogue.start)

        def makers(variable: Variable, value: int) -> list[Operator]:
            writers = grounding.writers.get(variable.mask, ())
            return [writer for writer in writers if writer.makes & facts.fact(variable, value)]

        dark = {n for n, place in enumerate(grounding.world.places) if place.room.may_be_dark}
        spots = range(catalogue.nowhere + 1 + len(catalogue.holders))
        bright = [spot for spot in spots if dark.isdisjoint(grounding.rooms_of(spot))]
        for thing in catalogue.things.values():
            for lock in thing.locks.values():
                assert thing.open
                opened = facts.fact(thing.open, 1)
                if all(
                    maker.requires(facts.fact(thing.open, 0)) and not maker.makes & opened
                    for maker in makers(lock, 1)
                ):
                    yield opened, facts.fact(lock, 0)
            if thing.where and thing.felt and not makers(thing.felt, 1):
                unfelt = sum(facts.fact(thing.where, spot) for spot in bright)
                yield unfelt, facts.fact(thing.felt, 0)
            if thing.where and thing.hidden:
                held, shown = facts.fact(thing.where, catalogue.held), facts.fact(thing.hidden, 0)
                risks = makers(thing.hidden, 1) + makers(thing.where, catalogue.held)
                if not risks and (start & shown or not start & held):
                    yield held, shown

"""All the states of a few variables, numbered so that a set of them is one integer.

A state's number has a digit for each variable, so a move adds a constant to it, and one shift makes
that move from a million states at once. Nothing is known of the other variables: a condition on
them may hold or not, so the sets here hold everything that can happen, and perhaps more.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from dungeon.compiler.logic import ALWAYS, Condition, Derived, Effect, State, Variable
from dungeon.solver.grounding.facts import FALSE, Facts, FactSet, Formula, Literal, Mask, bits
from dungeon.solver.grounding.operators import Operator
from dungeon.solver.work import Allowance, OutOfWork

StateSet = int
Shifts = dict[int, StateSet]  # what a move can add to a state's number, and from which states

_STATES_A_STEP = 1 << 13  # one step of work handles this many, in about 0.3 microseconds
_MOST_BITS_KEPT = 1 << 30


class Digit(NamedTuple):
    """A variable's place in a state's number."""

    classes: list[Literal]  # the values that each figure stands for; usually just one
    figures: dict[int, int]  # by value
    stride: int


class Space:
    def __init__(
        self,
        facts: Facts,
        classes: Mapping[Variable, list[Literal]],
        possible: FactSet,
        work: Allowance,
    ) -> None:
        """`classes` covers the possible values of each variable that is to have a digit."""
        self.facts, self.possible, self.work = facts, possible, work
        self.digits: dict[Variable, Digit] = {}
        self._adds: list[tuple[Mask, dict[int, int]]] = []  # to the number, by a variable's bits
        self.size, self.mask, self.own_facts = 1, 0, 0
        for variable, some in classes.items():
            figures = {v: n for n, each in enumerate(some) for v in facts.values(variable, each)}
            self.digits[variable] = Digit(some, figures, self.size)
            adds = {value << variable.offset: n * self.size for value, n in figures.items()}
            self._adds.append((variable.mask, adds))
            self.size *= len(some)
            self.mask |= variable.mask
            self.own_facts |= facts.every(variable)
        self.all: StateSet = (1 << self.size) - 1
        self._cost, self._kept = 1 + self.size // _STATES_A_STEP, 0
        self._having: dict[Literal, StateSet] = {}
        self._maybe: dict[Formula, StateSet] = {}

    def number(self, state: State) -> int:
        """A value that is not possible is read as the first that is."""
        number = 0
        for mask, adds in self._adds:
            number += adds.get(state & mask, 0)
        return number

    def facts_of(self, number: int) -> FactSet:
        found = self.possible & ~self.own_facts
        for classes, _, stride in self.digits.values():
            found |= classes[number // stride % len(classes)]
        return found

    def spend(self, operations: int) -> None:
        self.work.spend(operations * self._cost)

    def keep(self, sets: int) -> None:
        self._kept += sets * self.size
        if self._kept > _MOST_BITS_KEPT:
            raise OutOfWork
        self.spend(sets)

    def forget(self) -> None:
        """Frees the sets that were kept for speed."""
        self._having.clear()
        self._maybe.clear()

    def before(self, states: StateSet, shifts: Shifts) -> StateSet:
        """The states from which these moves can lead to one of `states`."""
        self.spend(3 * len(shifts))
        found = 0
        for shift, sources in shifts.items():
            found |= sources & (states >> shift if shift >= 0 else states << -shift)
        return found

    def after(self, states: StateSet, shifts: Shifts) -> StateSet:
        self.spend(3 * len(shifts))
        found = 0
        for shift, sources in shifts.items():
            moved = states & sources
            found |= moved << shift if shift >= 0 else moved >> -shift
        return found

    def join(self, shifts: Shifts, more: Shifts) -> None:
        self.keep(len(more.keys() - shifts.keys()))
        for shift, sources in more.items():
            shifts[shift] = shifts[shift] | sources if shift in shifts else sources

    # Conditions

    def having(self, literal: Literal) -> StateSet:
        """The states in which a literal may hold."""
        if not literal & self.own_facts:
            return self.all if literal & self.possible else 0
        if (states := self._having.get(literal)) is None:
            variable = self.facts.variable(literal)
            classes, _, stride = self.digits[variable]
            figures, run = self._figures(variable, literal), (1 << stride) - 1
            self.keep(1)
            self.spend(len(figures) + 4)
            states, width = sum(run << figure * stride for figure in figures), stride * len(classes)
            while width < self.size:
                states |= states << width
                width *= 2
            states = self._having[literal] = states & self.all
        return states

    def maybe(self, formula: Formula) -> StateSet:
        """The states in which a formula may hold."""
        if not formula.facts & self.own_facts:
            return 0 if formula is FALSE else self.all
        if (states := self._maybe.get(formula)) is None:
            options = [*map(self.having, formula.literals), *map(self.maybe, formula.parts)]
            states = self._at_least(formula.least, options)
            if formula.parts:
                self.keep(1)
                self._maybe[formula] = states
        return states

    def _at_least(self, least: int, options: list[StateSet]) -> StateSet:
        if least == len(options):
            self.spend(least)
            states = self.all
            for option in options:
                states &= option
            return states
        self.spend(2 * least * len(options))
        counted = [self.all] + [0] * least  # the states with at least 0, 1, ... options so far
        for option in options:
            for count in range(least, 0, -1):
                counted[count] |= counted[count - 1] & option
        return counted[least]

    def _where(self, condition: Condition, true: bool) -> StateSet:
        if condition is ALWAYS:
            return self.all if true else 0
        return self.maybe(self.facts.formula(condition, true))

    def _figures(self, variable: Variable, facts: FactSet) -> set[int]:
        figures = self.digits[variable].figures
        return {figures[value] for value in self.facts.values(variable, facts & self.possible)}

    # Moves

    def shifts(self, operator: Operator) -> Shifts:
        """What a move does to these variables."""
        if not (operator.tests | operator.writes) & self.mask:
            return {0: self.all}
        shifts = {0: self.maybe(operator.formula)}
        for variable in self.facts.variables(operator.writes & self.mask):
            own = self._shifts_of(variable, operator)
            self.spend(2 * len(shifts) * len(own))
            joined: Shifts = defaultdict(int)
            for shift, sources in shifts.items():
                for more, where in own.items():
                    if both := sources & where:
                        joined[shift + more] |= both
                self._must_fit(len(joined))
            shifts = joined
        return shifts

    def results(self, variable: Variable, effects: Iterable[Effect]) -> dict[int | None, StateSet]:
        """Each value that effects can give a variable, or None for no change, and from where."""
        results: dict[int | None, StateSet] = defaultdict(int)
        for effect, where in self._deciding(variable, effects):
            if not effect:
                results[None] |= where
            elif not effect.lookup:
                results[variable.get(effect.bits)] |= where
            else:
                for row, states in self._readings(effect.lookup.source).items():
                    results[effect.lookup.table[row]] |= where & states
            self._must_fit(len(results))
        return results

    def _deciding(
        self, variable: Variable, effects: Iterable[Effect]
    ) -> Iterable[tuple[Effect | None, StateSet]]:
        """Each effect on a variable, or none, with the states where it may be the last one."""
        undecided = self.all
        for effect in reversed([effect for effect in effects if effect.mask == variable.mask]):
            self.spend(3)
            if where := undecided & self._where(effect.condition, True):
                yield effect, where
            undecided &= self._where(effect.condition, False)
        if undecided:
            yield None, undecided

    def _shifts_of(self, variable: Variable, operator: Operator) -> Shifts:
        classes, figures, stride = self.digits[variable]
        olds = self.facts.every(variable)
        for literal in operator.formula.literals if operator.formula.needs_all else ():
            if literal & self.facts.every(variable):
                olds &= literal
        shifts: Shifts = defaultdict(int)
        effects = [effect for effect in operator.effects if effect.mask == variable.mask]
        if all(effect.lookup and effect.lookup.source is variable for effect in effects):
            # Counting, as most do: the old value decides the new, so there are few pairs to try.
            for effect, where in self._deciding(variable, effects):
                moved: dict[int, Literal] = defaultdict(int)
                self.work.spend(variable.size)
                for old in self.facts.values(variable, olds & self.possible):
                    new = effect.lookup.table[old] if effect and effect.lookup else old
                    moved[(figures[new] - figures[old]) * stride] |= classes[figures[old]]
                for shift, literal in moved.items():
                    shifts[shift] |= where & self.having(literal)
            return shifts
        old_figures = self._figures(variable, olds)
        for value, where in self.results(variable, effects).items():
            if value is None:
                shifts[0] |= where
                continue
            self.spend(2 * len(old_figures))
            for figure in old_figures:
                if states := where & self.having(classes[figure]):
                    shifts[(figures[value] - figure) * stride] |= states
            self._must_fit(len(shifts))
        return shifts

    def _readings(self, source: Variable | Derived) -> dict[int, StateSet]:
        """Each value that a lookup's source may have, and where."""
        if isinstance(source, Variable):
            values = self.facts.values(source, self.possible)
            self.spend(2 * len(values))
            return {value: self.having(self.facts.fact(source, value)) for value in values}
        rows = {0: self.all}
        for part in source.parts:
            readings = self._readings(part)
            self.spend(2 * len(rows) * len(readings))
            self._must_fit(len(rows) * len(readings))
            rows = {
                row * part.size + value: both
                for row, states in rows.items()
                for value, where in readings.items()
                if (both := states & where)
            }
        found: dict[int, StateSet] = defaultdict(int)
        for row, states in rows.items():
            found[source.table[row]] |= states
        return found

    def _must_fit(self, sets: int) -> None:
        """For sets that are held only for a moment."""
        if sets * self.size > _MOST_BITS_KEPT // 2:
            raise OutOfWork


def each_value(facts: Facts, variable: Variable, possible: FactSet) -> list[Literal]:
    """The classes of a variable whose values are all told apart."""
    return [1 << fact for fact in bits(facts.every(variable) & possible)]

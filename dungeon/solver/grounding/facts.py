"""Conditions as monotone formulas over sets of facts.

A fact is one value of one variable, and a set of facts is an integer with a bit for each. A
literal is a set of facts of a single variable: it holds when the variable has one of those values.
"""

from collections.abc import Iterable

from dungeon.compiler.catalogue import Catalogue
from dungeon.compiler.logic import Condition, Derived, Effect, State, Variable

FactSet = int
Literal = int  # a set of facts of one variable
Mask = int  # the bits of a state that belong to some variables


class Formula:
    """Holds when at least `least` of its literals and parts hold.

    Formulas share their parts, so a walk over a large one must remember where it has been.
    """

    __slots__ = ("facts", "least", "literals", "needs_all", "parts", "size")

    def __init__(
        self, least: int, literals: tuple[Literal, ...] = (), parts: tuple["Formula", ...] = ()
    ) -> None:
        self.least, self.literals, self.parts = least, literals, parts
        self.needs_all = least == len(literals) + len(parts)
        self.size: int = 1  # if it were written out as a tree
        self.facts: FactSet = 0  # those of every literal in it
        for literal in literals:
            self.facts |= literal
        for part in parts:
            self.size += part.size
            self.facts |= part.facts


TRUE, FALSE = Formula(0), Formula(1)


def bits(number: int) -> list[int]:
    """The positions of the set bits, lowest first."""
    found = []
    while number:
        found.append(highest := number.bit_length() - 1)
        number ^= 1 << highest
    return found[::-1]


class Facts:
    def __init__(self, catalogue: Catalogue) -> None:
        self._at_bit: dict[int, Variable] = {}
        self._base: dict[int, int] = {}  # by offset: the bit of the variable's value 0
        self._owners: list[Variable] = []
        self._every: dict[int, Literal] = {}  # by offset
        for variable in catalogue.variables:
            self._base[variable.offset] = len(self._owners)
            self._every[variable.offset] = (1 << variable.size) - 1 << len(self._owners)
            self._owners += [variable] * variable.size
            for bit in range(variable.offset, variable.mask.bit_length()):
                self._at_bit[bit] = variable
        self.everything = (1 << len(self._owners)) - 1
        self._formulas: dict[tuple[Condition, bool], Formula] = {}
        self._last = 0, sum(1 << base for base in self._base.values())

    def fact(self, variable: Variable, value: int) -> Literal:
        return 1 << self._base[variable.offset] + value

    def every(self, variable: Variable) -> Literal:
        return self._every[variable.offset]

    def opposite(self, literal: Literal) -> Literal:
        return self._every[self._owners[literal.bit_length() - 1].offset] ^ literal

    def variable(self, literal: Literal) -> Variable:
        return self._owners[literal.bit_length() - 1]

    def values(self, variable: Variable, facts: FactSet) -> list[int]:
        return bits(facts >> self._base[variable.offset] & (1 << variable.size) - 1)

    def results(self, source: Variable | Derived, facts: FactSet) -> Iterable[int]:
        """Each value that a lookup's source has in a state made of these facts, and maybe more."""
        if isinstance(source, Variable):
            return self.values(source, facts)
        rows = [0]
        for part in source.parts:
            values = self.results(part, facts)
            rows = [row * part.size + value for row in rows for value in values]
        return {source.table[row] for row in rows}

    def variables(self, mask: Mask) -> list[Variable]:
        """The variables that own any of these bits of a state."""
        found = []
        while mask:
            found.append(variable := self._at_bit[mask.bit_length() - 1])
            mask &= ~variable.mask
        return found

    def of(self, state: State) -> FactSet:
        """The facts true in a state, found by its difference from the last one asked about."""
        last, facts = self._last
        changed = last ^ state
        while changed:
            _, _, offset, _, mask = self._at_bit[changed.bit_length() - 1]
            values = 1 << ((last & mask) >> offset) | 1 << ((state & mask) >> offset)
            facts ^= values << self._base[offset]
            changed &= ~mask
        self._last = state, facts
        return facts

    def made_by(self, effect: Effect) -> Literal:
        """The facts that an effect might make true."""
        offset = self._at_bit[effect.mask.bit_length() - 1].offset
        if effect.lookup:
            return sum(1 << value for value in set(effect.lookup.table)) << self._base[offset]
        return 1 << self._base[offset] + (effect.bits >> offset)

    def formula(self, condition: Condition, true: bool = True) -> Formula:
        """The condition, or its opposite, with every negation pushed into the literals."""
        if (known := self._formulas.get((condition, true))) is None:
            known = self._formulas[condition, true] = self._formula(condition, true)
        return known

    def _formula(self, condition: Condition, true: bool) -> Formula:
        mask, value, nots, spare = condition
        if value and not mask:
            return FALSE if true else TRUE
        literals = []
        for _, _, offset, _, own in self.variables(mask):
            fact = 1 << self._base[offset] + ((value & own) >> offset)
            literals.append(fact if true else fact ^ self._every[offset])
        if not nots and (true or (len(literals) == 1 and literals[0])):
            return Formula(len(literals), tuple(literals))
        parts = [self.formula(other, not true) for other in nots]
        if spare:
            parts = [Formula(len(parts) - spare if true else spare + 1, (), tuple(parts))]
        return self._joined(literals, parts, conjunction=true)

    def _joined(self, literals: list[Literal], parts: list[Formula], conjunction: bool) -> Formula:
        """Flatten parts of the same kind, and merge the literals of each variable."""
        kept: list[Formula] = []
        for part in parts:
            if part.needs_all if conjunction else part.least == 1:
                literals += part.literals
                kept += part.parts
            else:
                kept.append(part)
        merged: dict[int, Literal] = {}
        for literal in literals:
            if not literal and conjunction:
                return FALSE
            if literal:
                offset = self._owners[literal.bit_length() - 1].offset
                other = merged.get(offset, literal)
                both = merged[offset] = other & literal if conjunction else other | literal
                if both == (0 if conjunction else self._every[offset]):
                    return FALSE if conjunction else TRUE
        if not merged and len(kept) == 1:
            return kept[0]
        least = len(merged) + len(kept) if conjunction else 1
        return Formula(least, tuple(merged.values()), tuple(kept))

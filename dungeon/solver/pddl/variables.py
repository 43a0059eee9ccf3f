"""The values that each variable can take, and what a rule comes to once one of them is known."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dungeon.compiler.logic import ALWAYS, NEVER, Condition, Effect, Variable, assume, reads
from dungeon.compiler.world import World

Values = dict[Variable, int]


class Residue(NamedTuple):
    """What is still to be decided of a move."""

    guard: Condition
    effects: tuple[Effect, ...]

    def given(self, mask: int, bits: int) -> "Residue":
        guard = assume(self.guard, mask, bits)
        if guard is NEVER:
            return Residue(NEVER, ())
        effects = (_given(effect, mask, bits) for effect in self.effects)
        return Residue(guard, tuple(e for e in effects if e.condition is not NEVER))

    def needs(self) -> int:
        """The bits to look at next: the guard's first, and none when all is decided."""
        if self.guard is not ALWAYS:
            return _first_bits(self.guard)
        for condition, _, _, lookup in self.effects:
            if condition is not ALWAYS:
                return _first_bits(condition)
            if lookup:
                return lookup.source.mask
        return 0

    def ripe(self) -> tuple[tuple[Effect, ...], "Residue"]:
        """The effects that can happen now, since nothing undecided touches their variables."""
        if self.guard is not ALWAYS:
            return (), self
        busy = 0
        for condition, mask, _, lookup in self.effects:
            if condition is not ALWAYS or lookup:
                busy |= mask | reads(condition) | (lookup.source.mask if lookup else 0)
        later = tuple(effect for effect in self.effects if effect.mask & busy)
        return tuple(e for e in self.effects if not e.mask & busy), Residue(ALWAYS, later)


class Variables:
    """A value is possible if it holds at the start or some effect gives it."""

    def __init__(self, world: World, effects: Iterable[Effect]) -> None:
        every = world.catalogue.variables
        self._by_offset = {variable.offset: variable for variable in every}
        possible = {variable: {variable.get(world.start)} for variable in every}
        lookups = set()
        for _, mask, bits, lookup in effects:
            if lookup:
                lookups.add(lookup)
            else:
                for variable, value in self.unpack(mask, bits):
                    possible[variable].add(value)
        while fresh := [
            (target, table[value])
            for source, target, table in lookups
            for value in possible[source]
            if table[value] not in possible[target]
        ]:
            for target, value in fresh:
                possible[target].add(value)
        self.possible = {variable: sorted(values) for variable, values in possible.items()}
        self._fixed = sum(variable.mask for variable in every if len(possible[variable]) == 1)
        self._start = world.start

    def simplified(self, residue: Residue) -> Residue:
        """Without the variables that never change."""
        guard, effects = residue.given(self._fixed, self._start & self._fixed)
        return Residue(guard, tuple(effect for effect in effects if effect.mask & ~self._fixed))

    def first(self, mask: int) -> Variable:
        return self._by_offset[(mask & -mask).bit_length() - 1]

    def unpack(self, mask: int, bits: int) -> Iterator[tuple[Variable, int]]:
        while mask:
            variable = self.first(mask)
            yield variable, variable.get(bits)
            mask &= ~variable.mask

    def branches(self, residue: Residue) -> Iterator[tuple[Variable, int, Residue]]:
        """The residue for each value of the next variable under which the move can still happen."""
        variable, guard = self.first(residue.needs()), residue.guard
        for value in self.possible[variable]:
            bits = value << variable.offset
            if not guard.mask & variable.mask or guard.value & variable.mask == bits:
                rest = residue.given(variable.mask, bits)
                if rest.guard is not NEVER:
                    yield variable, value, rest

    def written(self, effects: Iterable[Effect]) -> Values:
        return dict(pair for effect in effects for pair in self.unpack(effect.mask, effect.bits))


def _given(effect: Effect, mask: int, bits: int) -> Effect:
    condition, lookup = assume(effect.condition, mask, bits), effect.lookup
    if lookup and lookup.source.mask & mask:
        return Effect(
            condition, effect.mask, lookup.table[lookup.source.get(bits)] << lookup.target.offset
        )
    return effect._replace(condition=condition)


def _first_bits(condition: Condition) -> int:
    return condition.mask or next(filter(None, map(_first_bits, condition.nots)), 0)

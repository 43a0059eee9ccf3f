"""Divides the variables into devices, and gathers devices into the patterns that get a table.

Any division is sound. A good one keeps together what has to be done together.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from math import prod

from dungeon.solver.grounding.facts import FactSet, Mask, bits
from dungeon.solver.grounding.operators import ANYWHERE, Operator
from dungeon.solver.pruning.relevance import Relevance
from dungeon.solver.pruning.wants import RoomSet
from dungeon.solver.work import Allowance


@dataclass(eq=False)
class Pattern:
    mask: Mask
    size: int  # the combinations of its variables' values
    linked: Mask  # what its moves test, and what is tested along with it
    rooms: RoomSet  # where it is changed or tested, and the map in between


def connected(sets: Iterable[int]) -> list[int]:
    """Joins the sets that overlap."""
    groups: list[int] = []
    for joined in dict.fromkeys(filter(None, sets)):
        apart = []
        for group in groups:
            if group & joined:
                joined |= group
            else:
                apart.append(group)
        groups = [*apart, joined]
    return groups


def devices(operators: Iterable[Operator], among: Mask) -> list[Mask]:
    """A device is variables that are changed together, or whose changes depend on each other."""
    changing = (operator for operator in operators if operator.writes & among)
    return connected((operator.writes | operator.sources) & among for operator in changing)


class Grouping:
    def __init__(self, relevance: Relevance, operators: list[Operator], possible: FactSet) -> None:
        self.facts, self.blocks = relevance.facts, relevance.needs.blocks
        self.operators, self.possible = operators, possible

    def device_patterns(self, among: Mask, most: int) -> list[Pattern]:
        """One for each device, or for as much of it as has at most `most` states."""
        masks = (self._cut_down(device, most) for device in devices(self.operators, among))
        return [self._pattern(mask) for mask in masks if mask]

    def merged(self, patterns: list[Pattern], most: int, work: Allowance) -> list[Pattern]:
        """Joins the closest pairs first, as long as they have at most `most` states together."""
        kept: list[Pattern] = []
        pairs: list[tuple[tuple[bool, float], int, Pattern, Pattern]] = []
        order = count()

        def add(new: Pattern) -> None:
            work.spend(4 * len(kept))
            for other in kept:
                shared = (new.rooms & other.rooms).bit_count()
                linked = new.linked & other.mask or other.linked & new.mask
                if (shared or linked) and new.size * other.size <= most:
                    likeness = shared / max((new.rooms | other.rooms).bit_count(), 1)
                    heappush(pairs, ((not linked, -likeness), next(order), other, new))
            kept.append(new)

        for pattern in patterns:
            add(pattern)
        while pairs:
            _, _, a, b = heappop(pairs)
            if a in kept and b in kept:
                kept.remove(a)
                kept.remove(b)
                rooms = self._hull(a.rooms | b.rooms)
                add(Pattern(a.mask | b.mask, a.size * b.size, a.linked | b.linked, rooms))
        return kept

    def _size(self, mask: Mask) -> int:
        every = map(self.facts.every, self.facts.variables(mask))
        return prod((values & self.possible).bit_count() for values in every)

    def _cut_down(self, device: Mask, most: int) -> Mask:
        """Keeps first the variables that other moves test, and then the small ones."""
        if self._size(device) <= most:
            return device
        tested = kept = 0
        for operator in self.operators:
            if not operator.writes & device:
                tested |= operator.tests
        masks = [variable.mask for variable in self.facts.variables(device)]
        for mask in sorted(masks, key=lambda mask: (not mask & tested, self._size(mask))):
            if self._size(kept | mask) <= most:
                kept |= mask
        return kept

    def _pattern(self, mask: Mask) -> Pattern:
        linked = rooms = 0
        for operator in self.operators:
            if (operator.reads | operator.writes) & mask:
                if not operator.walks:
                    linked |= operator.tests if operator.writes & mask else 0
                else:
                    linked |= operator.tests
                if operator.room != ANYWHERE:
                    for room in (operator.room, *operator.exits):
                        rooms |= 1 << room
        return Pattern(mask, self._size(mask), linked, self._hull(rooms))

    def _hull(self, rooms: RoomSet) -> RoomSet:
        for block in bits(self.blocks.between(rooms)):
            rooms |= self.blocks.rooms[block]
        return rooms

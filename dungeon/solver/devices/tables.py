"""Distance tables (pattern databases): the exact turns to a win, if only a few variables counted.

Every real plan is also a plan there, so no entry overestimates. A table counts only the moves that
are charged to it, so tables that share no charged move can be added up.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from dungeon.compiler.logic import NEVER, State
from dungeon.solver.devices.grouping import connected
from dungeon.solver.devices.space import Shifts, Space, StateSet
from dungeon.solver.grounding.facts import bits
from dungeon.solver.grounding.operators import ANYWHERE, Grounding, Operator, OperatorSet

INFINITE = 1 << 60

_SETS_AN_AREA = 12  # the binary digits of a distance, and what the search holds

Edge = tuple[int, int, StateSet]  # the area that it leaves, its shift, and from which states
Edges = dict[int, list[Edge]]  # by the area that they lead to


class Entries(NamedTuple):
    """One area's distances, as sets of states in bytes."""

    winnable: bytes
    binary: list[bytes]  # the states whose distance has ... 4, 2, 1 in it


class DistanceTable:
    def __init__(
        self, grounding: Grounding, space: Space, operators: list[Operator], charged: OperatorSet
    ) -> None:
        """Raises OutOfWork if the space's allowance does not suffice."""
        self.grounding, self.space = grounding, space
        self._room_mask = grounding.world.room_mask
        self.mask = space.mask | self._room_mask
        moves = [each for each in operators if each.exits or each.writes & space.mask]
        self._areas = self._merge_rooms(moves, charged)
        space.keep(_SETS_AN_AREA * len(set(self._areas)))
        free = self._edges([move for move in moves if not move.bit & charged])
        paid = self._edges([move for move in moves if move.bit & charged])
        self._entries = self._search_backwards(free, paid)
        self._known: dict[State, int] = {}
        space.forget()

    def distance(self, state: State) -> int:
        if (turns := self._known.get(key := state & self.mask)) is None:
            entries = self._entries.get(self._areas[state & self._room_mask])
            byte, bit = divmod(self.space.number(state), 8)
            turns = INFINITE
            if entries and entries.winnable[byte] >> bit & 1:
                turns = 0
                for states in entries.binary:
                    turns += turns + (states[byte] >> bit & 1)
            self._known[key] = turns
        return turns

    def _merge_rooms(self, moves: list[Operator], charged: OperatorSet) -> list[int]:
        """Each room's area: rooms are one if walking between them is free and always possible."""
        open_ways = {
            (move.room, move.exits[0])
            for move in moves
            if move.walks and not move.bit & charged and not move.tests & self.space.mask
        }
        areas = list(range(len(self.grounding.world.places)))
        both_ways = (1 << a | 1 << b for a, b in open_ways if a < b and (b, a) in open_ways)
        for rooms in connected(both_ways):
            for room in bits(rooms):
                areas[room] = rooms.bit_length() - 1
        return areas

    def _edges(self, moves: list[Operator]) -> Edges:
        areas = self._areas
        between: dict[tuple[int, int], Shifts] = defaultdict(dict)
        for move in moves:
            if move.walks and areas[move.room] == areas[move.exits[0]]:
                continue
            for room, to, shifts in self._outcomes(move):
                self.space.join(between[areas[room], areas[to]], shifts)
        edges: Edges = defaultdict(list)
        for (area, to), shifts in between.items():
            edges[to] += [(area, *each) for each in shifts.items() if each[0] or area != to]
        return edges

    def _outcomes(self, move: Operator) -> Iterator[tuple[int, int, Shifts]]:
        """The room that a move is made in, the one that it may end in, and what else it does."""
        shifts = self.space.shifts(move)
        if move.room == ANYWHERE:
            yield from ((area, area, shifts) for area in set(self._areas))
        elif move.walks or not move.exits:
            yield move.room, move.exits[0] if move.exits else move.room, shifts
        else:
            player = self.grounding.catalogue.player
            for to, where in self.space.results(player, move.effects).items():
                possible = {shift: sources & where for shift, sources in shifts.items()}
                yield move.room, move.room if to is None else to, possible

    def _wins(self) -> dict[int, StateSet]:
        space, facts = self.space, self.grounding.facts
        declared = space.having(facts.fact(self.grounding.catalogue.won, 1))
        wins: dict[int, StateSet] = defaultdict(int)
        for area, win in zip(self._areas, self.grounding.wins, strict=True):
            if declared or win is not NEVER:
                wins[area] |= declared | space.maybe(facts.formula(win))
        return wins

    def _search_backwards(self, free: Edges, paid: Edges) -> dict[int, Entries]:
        """Breadth first, from every winning state at once."""
        space, areas = self.space, set(self._areas)
        unreached = dict.fromkeys(areas, space.all)
        binary: dict[int, dict[int, StateSet]] = {area: defaultdict(int) for area in areas}
        candidates, turns = self._wins(), 0
        while candidates:
            layer: dict[int, StateSet] = {}
            while candidates:
                area, states = candidates.popitem()
                if fresh := states & unreached[area]:
                    unreached[area] ^= fresh
                    layer[area] = layer[area] | fresh if area in layer else fresh
                    if area in free:
                        space.spend(6 + 3 * len(free[area]))
                        self._step_back(fresh, free[area], candidates)
            places, work = bits(turns), 0
            for area, states in layer.items():
                for place in places:
                    binary[area][place] |= states
                self._step_back(states, paid[area], candidates)
                work += 6 + 3 * len(paid[area])
            space.spend(work)
            turns += 1
        length, places = space.size // 8 + 1, list(reversed(range(turns.bit_length())))
        return {
            area: Entries(
                (space.all ^ states).to_bytes(length, "little"),
                [binary[area].pop(place, 0).to_bytes(length, "little") for place in places],
            )
            for area, states in unreached.items()
        }

    def _step_back(self, states: StateSet, edges: list[Edge], found: dict[int, StateSet]) -> None:
        everywhere = self.space.all
        for area, shift, sources in edges:
            earlier = states
            if shift:
                earlier = sources & (states >> shift if shift > 0 else states << -shift)
            elif sources is not everywhere:
                earlier = sources & states
            if earlier:
                found[area] = found[area] | earlier if area in found else earlier

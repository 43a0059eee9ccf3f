"""Lower bounds on the turns left to a win."""

from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

from dungeon.compiler.logic import State
from dungeon.solver.devices.grouping import Grouping, Pattern
from dungeon.solver.devices.space import Space, each_value
from dungeon.solver.devices.tables import DistanceTable
from dungeon.solver.grounding.facts import FactSet, Mask, bits
from dungeon.solver.grounding.operators import ANYWHERE, Operator, OperatorSet
from dungeon.solver.pruning.relevance import Focus, Relevance
from dungeon.solver.searching.landmarks import Landmarks
from dungeon.solver.searching.tours import Stop, Tours
from dungeon.solver.work import Allowance, OutOfWork


class LandmarkHeuristic:
    """A turn for each landmark that takes a move of its own, and the walk between their rooms."""

    def __init__(self, landmarks: Landmarks, start: int) -> None:
        self.landmarks = landmarks
        alike: dict[FactSet, list[Operator]] = defaultdict(list)
        for operator, before in landmarks.of_move.items():
            alike[operator.makes & landmarks.owed & ~before].append(operator)
        makers: dict[int, list[Operator]] = defaultdict(list)  # that can be the first, by fact
        for made, operators in alike.items():
            for fact in bits(made):
                makers[fact] += operators
        self._counted: FactSet = 0
        stops: list[Stop] = []
        claimed: set[Operator] = set()
        for fact, operators in sorted(makers.items()):
            if claimed.isdisjoint(operators) and not any(each.exits for each in operators):
                claimed.update(operators)
                self._counted |= 1 << fact
                if (room := _only_room(operators)) is not None:
                    stops.append(Stop(1 << fact, room, landmarks.of_fact[fact] ^ 1 << fact))
        self._tours = Tours(landmarks.relevance.grounding, landmarks.of_move, stops, start)

    def estimate(self, room: int, owed: FactSet) -> int:
        return (owed & self._counted).bit_count() + self._tours.length(room, owed)


class Effort(NamedTuple):
    """How much to spend on tables."""

    after: int  # states that one search has expanded without an answer
    merged: int  # the most states in a table of several devices
    single: int  # and in a table of one
    work: int
    tours: bool  # also count each device's own moves, and a tour of the devices
    sooner: int | None = None  # instead of `after`, if the focus has many states


class TableHeuristic:
    """Adds up distance tables, built for the moves of one focus."""

    def __init__(self, relevance: Relevance, focus: Focus, state: State, effort: Effort) -> None:
        self.effort, self.work = effort, Allowance(effort.work)
        self._grounding, self._facts = grounding, facts = relevance.grounding, relevance.facts
        catalogue = grounding.catalogue
        # With every walk among them, the tables also serve a player who has strayed.
        self._allowed = focus.operators | sum(
            each.bit for each in grounding.listed if each.walks and not each.bit & focus.operators
        )
        self._operators = grounding.operators(self._allowed)
        self._possible = facts.of(state) | grounding.ticking | facts.every(catalogue.player)
        for operator in self._operators:
            self._possible |= operator.makes
        for variable in catalogue.variables:
            if not variable.mask & focus.mask:
                self._possible |= facts.every(variable)
        self._zones: list[DistanceTable] = []
        self._devices: list[DistanceTable] = []
        self._tours: Tours | None = None
        if catalogue.player.mask not in grounding.ticks:
            with suppress(OutOfWork):
                self._build(Grouping(relevance, self._operators, self._possible), focus, state)

    def covers(self, state: State, focus: Focus) -> bool:
        """Whether the tables are lower bounds for this state, and those that its focus leads to."""
        if focus.operators & ~self._allowed:
            return False
        strange = self._facts.of(state) & ~self._possible
        return not any(self._facts.variable(1 << fact).mask & focus.mask for fact in bits(strange))

    def estimate(self, state: State) -> int:
        total = 0
        for table in self._zones:
            total += table.distance(state)
        if self._tours is None:
            return total
        moves = unsolved = 0
        for n, table in enumerate(self._devices):
            if distance := table.distance(state):
                moves += distance
                unsolved |= 1 << n
        room = state & self._grounding.world.room_mask
        return max(total, moves + self._tours.length(room, unsolved))

    def _build(self, grouping: Grouping, focus: Focus, state: State) -> None:
        catalogue = self._grounding.catalogue
        apart = catalogue.player.mask | catalogue.won.mask | catalogue.lost.mask
        for mask in self._grounding.ticks:
            apart |= mask
        for variable in self._facts.variables(focus.mask & ~apart):
            if (self._facts.every(variable) & self._possible).bit_count() == 1:
                apart |= variable.mask
        devices = grouping.device_patterns(focus.mask & ~apart, self.effort.single)
        if self.effort.tours:
            self._add_devices(devices, state & catalogue.player.mask)
        self._add_zones(grouping.merged(devices, self.effort.merged, self.work))

    def _add_zones(self, patterns: list[Pattern]) -> None:
        """A move is charged to the table that it changes, and a walk to the largest round it."""
        patterns = sorted(patterns, key=lambda pattern: -pattern.size)
        charges: dict[Mask, OperatorSet] = defaultdict(int)
        for operator in self._operators:
            owners = [each for each in patterns if each.mask & operator.writes]
            if operator.exits:
                ends = 1 << operator.room | 1 << operator.exits[0]
                owners += [each for each in patterns if each.rooms & ends == ends]
            charges[owners[0].mask if owners else 0] |= operator.bit
        masks = [pattern.mask for pattern in reversed(patterns)]
        for mask in [0, *masks] if charges[0] else masks:
            with suppress(OutOfWork):  # any of the tables add up to a lower bound
                self._zones.append(self._table(mask, charges[mask]))

    def _add_devices(self, patterns: list[Pattern], start: int) -> None:
        """Walking is free in these tables. A device that is worked in one room is a stop."""
        stops = []
        for pattern in sorted(patterns, key=lambda pattern: pattern.size):
            own = [op for op in self._operators if op.writes & pattern.mask and not op.exits]
            with suppress(OutOfWork):
                table = self._table(pattern.mask, sum(each.bit for each in own))
                if own and (room := _only_room(own)) is not None:
                    stops.append(Stop(1 << len(self._devices), room))
                self._devices.append(table)
        self._tours = Tours(self._grounding, self._operators, stops, start)

    def _table(self, mask: Mask, charged: OperatorSet) -> DistanceTable:
        facts, grounding = self._facts, self._grounding
        won = grounding.catalogue.won.mask
        if won in grounding.writers and won not in grounding.ticks:
            mask |= won
        self.work.spend(len(self._operators))
        classes = {each: each_value(facts, each, self._possible) for each in facts.variables(mask)}
        space = Space(facts, classes, self._possible, self.work)
        return DistanceTable(grounding, space, self._operators, charged)


def _only_room(operators: list[Operator]) -> int | None:
    room = operators[0].room
    return room if room != ANYWHERE and all(each.room == room for each in operators) else None

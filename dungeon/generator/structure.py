"""Draws the causal structure: a chain of gates, then puzzles that guard the parts of others.

A puzzle's controls lie in its own area or behind the puzzles that guard them, never behind itself.
So nothing that the player can work from inside a guarded area shuts that area.
"""

from collections import Counter

from dungeon.generator.dials import MOST_PER_ZONE, Settings
from dungeon.generator.plan import Area, Family, Output, Plan, Puzzle, Reward, Slot
from dungeon.stream import Stream

_ROUTES_PER_ROOM = 2
_DEEPEST_NESTING = 3


def draw_structure(settings: Settings, stream: Stream) -> Plan:
    return _Planner(settings, stream).plan()


class _Planner:
    def __init__(self, settings: Settings, stream: Stream) -> None:
        self.settings, self.stream = settings, stream
        self.spare = stream.between(*settings.rooms)  # rooms not yet given to anything
        self.areas: list[Area] = []
        self.puzzles: list[Puzzle] = []
        self.used: Counter[str] = Counter()

    def plan(self) -> Plan:
        gates = self._gates()
        outside = self.areas[-1]
        if self.settings.keys and gates[-1].family.name == "lock":
            self._guard_keys(gates[-1])
        held = [gate for gate in self.stream.shuffled(gates) if gate.family.powered]
        for gate in held[: self.settings.interlocks]:
            self._interlock(gate)
        while self._guard_some_part():
            pass
        self._entangle()
        self._share_out_rooms(outside)
        return Plan(self.areas, self.puzzles, outside)

    def _gates(self) -> list[Puzzle]:
        settings, area, gates = self.settings, self._area(None), []
        count = settings.depth - bool(settings.keys)
        wishes = self.stream.shuffled(settings.gates[n % len(settings.gates)] for n in range(count))
        wishes += [("lock",)] * bool(settings.keys)
        for zone, wish in enumerate(wishes):
            room = self.spare - (len(wishes) - zone - 1) * settings.cheapest_gate
            fitting = [f for f in settings.allowed if settings.gate_rooms(f) <= room]
            family = self._least_used([f for f in fitting if f.name in wish] or fitting)
            gate = self._add(family, settings.intricacy, area, zone)
            if family.remote and settings.distance:
                self._enlarge(area)
            area = self._way(gate)
            gates.append(gate)
        return gates

    def _guard_keys(self, lock: Puzzle) -> None:
        keys = max(1, min(self.settings.keys, self._allowance(lock.zone)))
        lock.slots = [Slot("portable", lock.area) for _ in range(keys)]
        hubs = [family for family in self.settings.allowed if family.name == self.settings.hub]
        if self._allowance(lock.zone) > keys:
            self._guard(lock, lock.slots[0], hubs, ("way",))
        for slot in lock.slots:
            if not self._guard(lock, slot, self.settings.allowed, ("cache",)):
                self._guard(lock, slot, self.settings.allowed, ("way",))

    def _interlock(self, gate: Puzzle) -> None:
        givers = [family for family in self.settings.allowed if "power" in family.rewards]
        if givers and self._allowance(gate.zone):
            others = [family for family in givers if family is not gate.family]
            forking = [
                family for family in others if family.forks_from and gate.family.name == "gears"
            ]
            family = self._least_used(forking or others or givers)
            gate.power = self._add(family, self._level(), gate.area, gate.zone, nesting=1)
            gate.power.outputs.append(Output("power"))
            self._fork(gate.power, gate)

    def _guard_some_part(self) -> bool:
        """Zones with the fewest puzzles come first, and parts with no guard yet.

        A maze guards only a thing to fetch, so that it is crossed once each way.
        """
        crowd = Counter(puzzle.zone for puzzle in self.puzzles)
        open_slots = [
            (puzzle, slot)
            for puzzle in self.puzzles
            for slot in puzzle.slots
            if not any(guard.family.unmapped(guard.level) for guard in slot.guards)
            if not slot.cache and puzzle.nesting + len(slot.guards) < _DEEPEST_NESTING
        ]
        ranked = sorted(
            self.stream.shuffled(open_slots), key=lambda o: (crowd[o[0].zone], len(o[1].guards))
        )
        return any(
            self._guard(puzzle, slot, self.settings.allowed, ("way", "cache"))
            for puzzle, slot in ranked
        )

    def _guard(
        self, owner: Puzzle, slot: Slot, families: list[Family], rewards: tuple[Reward, ...]
    ) -> bool:
        level = self._level()
        options = {
            family: possible
            for family in families
            if (
                possible := [
                    reward
                    for reward in rewards
                    if reward in family.rewards
                    and (
                        slot.part == "portable" or (reward == "way" and not family.unmapped(level))
                    )
                    and self._affords(family, level, reward, slot.area)
                ]
            )
        }
        if not options or not self._allowance(owner.zone):
            return False
        family = self._least_used(list(options))
        guard = self._add(family, level, slot.area, owner.zone, owner.nesting + 1)
        self._attach(guard, slot, self.stream.choice(options[family]))
        if self.stream.chance(75):
            self._fork(guard, owner)
        return True

    def _fork(self, guard: Puzzle, owner: Puzzle) -> None:
        """One mechanism guards two parts, so it must be understood well enough to set twice."""
        first = guard.family.forks_from
        free = [slot for slot in owner.slots if not slot.guards and slot.area is guard.area]
        affordable = self._affords(guard.family, guard.level, "way", guard.area)
        if first and guard.level >= first and free and affordable:
            self._attach(guard, self.stream.choice(free), "way")

    def _entangle(self) -> None:
        """A cache may hold a second thing, so that one puzzle's prize is another's tool."""
        caches = [(p, o) for p in self.puzzles for o in p.outputs if o.reward == "cache"]
        for owner in self.stream.shuffled(self.puzzles):
            for slot in owner.slots:
                near = [(p, o) for p, o in caches if p.zone == owner.zone and not p.rests_on(owner)]
                if near and slot.part == "portable" and not slot.guards and self.stream.chance(55):
                    guard, slot.cache = self.stream.choice(near)
                    slot.guards.append(guard)

    def _attach(self, guard: Puzzle, slot: Slot, reward: Reward) -> None:
        slot.guards.append(guard)
        if reward == "way":
            slot.area = self._way(guard)
            return
        caches = sum(output.reward == "cache" for p in self.puzzles for output in p.outputs)
        slot.cache = Output("cache", holder=f"cache-{caches + 1}")
        guard.outputs.append(slot.cache)
        if guard.family.annex:
            self._route(guard)

    def _way(self, puzzle: Puzzle) -> Area:
        if not (puzzle.family.hub and puzzle.outputs):
            self._route(puzzle)
        beyond = self._area(puzzle)
        puzzle.outputs.append(Output("way", beyond))
        return beyond

    def _route(self, puzzle: Puzzle) -> None:
        self.spare -= puzzle.family.inner(puzzle.level) + puzzle.family.unmapped(puzzle.level)
        if _is_full(puzzle.area):
            self._enlarge(puzzle.area)
        puzzle.area.routes += 1

    def _affords(self, family: Family, level: int, reward: Reward, area: Area) -> bool:
        """A quarter of the puzzles' number is kept back in rooms, for them to spread out in."""
        if reward == "cache" and not family.annex:
            return True
        rooms = family.inner(level) + family.unmapped(level) + (reward == "way")
        return rooms + _is_full(area) <= self.spare - self.settings.puzzles // 4

    def _allowance(self, zone: int) -> int:
        in_zone = sum(puzzle.zone == zone for puzzle in self.puzzles)
        return min(self.settings.puzzles - len(self.puzzles), MOST_PER_ZONE - in_zone)

    def _level(self) -> int:
        intricacy = self.settings.intricacy
        return self.stream.between(1, intricacy) if intricacy < 3 else 3

    def _least_used(self, families: list[Family]) -> Family:
        return min(self.stream.shuffled(families), key=lambda family: self.used[family.name])

    def _add(self, family: Family, level: int, area: Area, zone: int, nesting: int = 0) -> Puzzle:
        self.used[family.name] += 1
        slots = [Slot(part, area) for part in family.parts(level)]
        name = f"p{len(self.puzzles) + 1}-{family.name}"
        self.puzzles.append(Puzzle(name, family, level, area, zone, slots, nesting=nesting))
        return self.puzzles[-1]

    def _area(self, gate: Puzzle | None) -> Area:
        self.spare -= 1
        self.areas.append(Area(gate))
        return self.areas[-1]

    def _enlarge(self, area: Area) -> None:
        self.spare -= 1
        area.size += 1

    def _share_out_rooms(self, outside: Area) -> None:
        """Each room that is left goes where the puzzles are most crowded."""
        load = {area: 1 for area in self.areas if area is not outside}
        for puzzle in self.puzzles:
            load[puzzle.area] += 2 + puzzle.family.remote * (1 + self.settings.distance)
        while self.spare:
            areas = self.stream.shuffled(load)
            self._enlarge(max(areas, key=lambda area: load[area] * 1000 // area.size))


def _is_full(area: Area) -> bool:
    return area.routes >= area.size * _ROUTES_PER_ROOM

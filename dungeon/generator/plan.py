"""The causal structure of a dungeon: what guards what, before there is a map or a word."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from dungeon.generator.site import Site

# What solving a puzzle gives: a way on, the contents of a cache, or the use of another's control.
Reward = Literal["way", "cache", "power"]
Part = Literal["portable", "fixed"]


@dataclass(frozen=True)
class Family:
    """A kind of puzzle. Its callables take the puzzle's level of intricacy, from 1 to 4."""

    name: str
    build: Callable[["Site"], None]
    rewards: tuple[Reward, ...]
    parts: Callable[[int], tuple[Part, ...]] = lambda level: ()  # that other puzzles may guard
    inner: Callable[[int], int] = lambda level: 0  # rooms of its own on the way to a reward
    unmapped: Callable[[int], int] = lambda level: 0  # further rooms, which it joins up itself
    forks_from: int | None = None  # from this level on, it can give two rewards
    annex: bool = False  # a cache, too, lies in its inner room
    hub: bool = False  # both ways lead through the same inner room
    remote: bool = True  # cause and effect lie in different rooms
    powered: bool = False  # another mechanism can hold its first control fast


@dataclass(eq=False)
class Area:
    """Rooms with no obstacle between them."""

    gate: "Puzzle | None" = None
    size: int = 1
    routes: int = 0  # guarded ways out of it
    rooms: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Output:
    """One reward of a puzzle. The map fills in where it is."""

    reward: Reward
    beyond: Area | None = None
    holder: str = ""  # the id of a cache
    route: list[str] = field(default_factory=list)  # from the puzzle's area to the room beyond
    room: str = ""  # where the player meets the obstacle
    condition: str = ""  # of power: holds while the control is free
    face: str = ""  # the thing that stands in the way


@dataclass(eq=False)
class Slot:
    """A part that a puzzle needs, and where it has ended up."""

    part: Part
    area: Area
    cache: Output | None = None
    guards: list["Puzzle"] = field(default_factory=list)


@dataclass(eq=False)
class Puzzle:
    id: str
    family: Family
    level: int
    area: Area
    zone: int
    slots: list[Slot]
    outputs: list[Output] = field(default_factory=list)
    power: "Puzzle | None" = None
    nesting: int = 0

    @property
    def needs(self) -> list["Puzzle"]:
        before = [self.area.gate, self.power, *(g for slot in self.slots for g in slot.guards)]
        return [puzzle for puzzle in dict.fromkeys(before) if puzzle]

    def rests_on(self, other: "Puzzle") -> bool:
        """Within one zone: it is the other, or cannot be solved before it."""
        nearby = (need for need in self.needs if need.zone == self.zone)
        return self is other or any(need.rests_on(other) for need in nearby)


@dataclass
class Plan:
    areas: list[Area]  # each after the one that it is reached from
    puzzles: list[Puzzle]  # each before the puzzle that powers it
    outside: Area

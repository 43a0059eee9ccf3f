"""What is asked of a dungeon: every dial with a value, and the character of its tier."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from dungeon.generator.planning.plan import Footprint

Feedback = Literal["direct", "indirect", "silent"]
MOST_PER_ZONE = 5  # more puzzles than this behind one gate multiply past what can be proven


@dataclass(frozen=True)
class Settings:
    rooms: tuple[int, int]  # the seed picks a number in this range
    depth: int
    puzzles: int
    intricacy: int
    distance: int
    feedback: Feedback
    decoys: int
    loops: int
    families: tuple[Footprint, ...]  # those that are allowed
    gates: tuple[tuple[str, ...], ...]  # the families to prefer for each gate but a keyed last one
    keys: int = 0  # of the last gate, each behind a puzzle of its own
    hub: str | None = None  # a family that stands between the player and those keys
    interlocks: int = 0
    including: tuple[str, ...] = ()  # families that must appear
    theme: str | None = None
    names: str = "plain"

    def gate_rooms(self, family: Footprint) -> int:
        """The fewest rooms for a zone behind which this family is the gate."""
        return family.own_rooms(self.intricacy) + (2 if family.remote and self.distance else 1)

    @cached_property
    def cheapest_gate(self) -> int:
        return min(map(self.gate_rooms, self.families))

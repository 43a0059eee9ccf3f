"""What the explorer has seen and tried."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from harness.agents.mapping.atlas import Atlas
from harness.agents.mapping.directions import COMPASS
from harness.agents.mapping.places import DARKNESS, Place


class Task(NamedTuple):
    verb: str  # a standard verb, or "go"; "" is to do no more than be there
    thing: str = ""
    tool: str = ""
    dark: bool | None = None  # the lighting that it needs, if any

    @property
    def command(self) -> str:
        if self.verb == "go":
            return self.thing
        if self.verb == "unlock":
            return f"unlock {self.thing} with {self.tool}"
        if self.tool:
            return f"{self.verb} {self.tool} on {self.thing}"
        return f"{self.verb} {self.thing}".strip()


@dataclass(eq=False)
class Room:
    place: Place
    things: dict[str, bool] = field(default_factory=dict)  # to whether it was seen in the dark
    exits: dict[str, str] = field(default_factory=dict)  # to their labels
    refused: dict[str, int] = field(default_factory=dict)  # open-looking exits, to when they failed
    seen: int = -1  # the value of `Memory.changes` when it was last described
    seen_lightless: int = -1  # likewise, with no light about
    seen_lit: bool = False
    changeable: bool = False
    labels_by_light: set[str] = field(default_factory=set)  # on exits, while carrying a light
    tried: set[Task] = field(default_factory=set)  # what may depend on the room


class Memory:
    def __init__(self) -> None:
        self.atlas = Atlas()
        self.dark = False
        self.version = 0  # grows with anything that can bring new tasks
        self.changes = 0  # how many actions seemed to do something
        self.last_novelty = 0  # the value of `changes` at the last that was the first of its kind
        self.discoveries = 0
        self.carried: list[str] = []
        self.portable: set[str] = set()
        self.fixed: set[str] = set()
        self.left: set[str] = set()  # put down on purpose
        self.lit: dict[str, bool] = {}
        self.stubborn: set[Task] = set()  # lights that would not be lit, or put out
        self.closed: set[str] = set()
        self.locked: set[str] = set()
        self.keys: list[str] = []
        self.tried: set[Task] = set()
        self.responsive: set[str] = set()  # things that seem to want something
        self.controls: dict[Task, str] = {}  # actions that seem to do something, to their reply
        self.uses: Counter[Task] = Counter()
        self.effective: set[Task] = set()  # controls after which a room was seen to change
        self.to_drop = False
        self.no_tools: set[str] = set()  # things on which no tool makes a difference
        self.sealed: set[str] = set()
        self.pairs: dict[Task, None] = {}  # uses of one thing on another, worth repeating
        self.markers: set[str] = set()  # dropped to tell alike rooms apart
        self.surveyed: set[str] = set()  # names of alike rooms that have had their markers
        self.surprised = False  # the last reply was one never seen before
        self.rooms: dict[str, Room] = {}

    def room(self, place: Place) -> Room:
        room = self.rooms.get(place.label)
        if room is None or (room.place is not place and place.name in self.atlas.shared):
            # A redrawn map may have numbered alike rooms differently.
            dark = place.name == DARKNESS
            self.rooms[place.label] = room = Room(
                place,
                things={name: dark for name in place.things if name not in self.carried},
                exits=place.labels or dict.fromkeys(place.exits or COMPASS, ""),
                seen=room.seen if room else -1,
                seen_lit=not dark,
                seen_lightless=room.seen_lightless if room else -1,
            )
        room.place = place
        return room

    def passable(self, room: Room, way: str) -> bool:
        label = room.exits.get(way)
        looks_open = label is not None and (not label or label.endswith(", open"))
        return looks_open and room.refused.get(way, -1) < self.changes

    def lights(self, lit: bool, room: Room | None = None) -> list[str]:
        """Those carried, and with a room those that lie in it."""
        near = [*self.carried, *room.things] if room else self.carried
        return [name for name in near if self.lit.get(name) is lit]

    def start_over(self) -> None:
        """Forget what was tried, since it may go differently now."""
        for forgotten in (self.tried, self.left, self.no_tools, self.stubborn, self.surveyed):
            forgotten.clear()
        self.changes += 1
        self.version += 1
        self.last_novelty = self.changes
        for room in self.rooms.values():
            room.tried.clear()
            room.seen_lightless = -1

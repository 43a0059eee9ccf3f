"""The world file while it is being written."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from dungeon.generator.dials import Settings
from dungeon.generator.layout import Map
from dungeon.generator.words.lexicon import Lexicon
from dungeon.stream import Stream

Entry = dict[str, Any]


@dataclass
class Sheet:
    settings: Settings
    map: Map
    words: Lexicon
    seed: Stream
    rewire: int
    presolved: bool
    rooms: dict[str, Entry] = field(default_factory=dict)
    things: dict[str, Entry] = field(default_factory=dict)
    flags: dict[str, bool] = field(default_factory=dict)
    counters: dict[str, int] = field(default_factory=dict)
    secrets: dict[str, Entry] = field(default_factory=dict)
    rules: list[Entry] = field(default_factory=list)
    cues: list[Entry] = field(default_factory=list)
    puzzles: dict[str, Entry] = field(default_factory=dict)
    crowding: Counter[str] = field(default_factory=Counter)
    _numbers: Counter[str] = field(default_factory=Counter)

    def new_id(self, kind: str) -> str:
        self._numbers[kind] += 1
        return f"{kind}-{self._numbers[kind]}"

    def add_thing(self, name: str, where: str | None, entry: Entry) -> str:
        if where:
            self.crowding[where] += 1
            entry = {"name": entry["name"], "in": where, **entry}
        self.things[name] = entry
        return name

    def quietest(self, rooms: list[str], stream: Stream) -> str:
        return min(stream.shuffled(rooms), key=lambda room: self.crowding[room])

    def distant(self, origin: str, rooms: list[str], stream: Stream, slack: int = 0) -> str:
        """The emptiest of the rooms nearest to the wanted distance, give or take the slack."""
        distances, wanted = self.map.distances(origin, rooms), self.settings.distance
        misses = {room: abs(distances[room] - wanted) for room in rooms}
        least = min(misses.values())
        near = [room for room in rooms if misses[room] <= least + slack]
        apart = [room for room in near if (room != origin) == bool(wanted)]
        return self.quietest(apart or near, stream)

    def set_exit(self, room: str, to: str, **details: Any) -> None:
        """A passage is written once, at the end nearer the start."""
        self.rooms[room]["exits"][self.map.way(room, to)] = {"to": to, **details}

"""Things as landmarks: what lies in one of several alike rooms tells it from the others."""

import re
from collections.abc import Iterable


class Landmarks:
    """Numbers each stay of a thing in one spot. A stay ends when the player may have moved it."""

    def __init__(self) -> None:
        self._stays: dict[str, tuple[int, str]] = {}  # thing to its stay and the room's name
        self._seen: dict[str, None] = {}
        self._wanderers: set[str] = set()
        self._count = 0

    def sight(self, room: str, things: Iterable[str]) -> tuple[frozenset[int], frozenset[int]]:
        """The stays that are in view, and those of rooms of this name that are not."""
        for thing in things:
            self._seen[thing] = None
            if thing in self._stays and self._stays[thing][1] != room:
                self._wanderers.add(thing)
                del self._stays[thing]
            elif thing not in self._stays and thing not in self._wanderers:
                self._begin(thing, room)
        marks = frozenset(self._stays[thing][0] for thing in things if thing in self._stays)
        nearby = frozenset(stay for stay, name in self._stays.values() if name == room)
        return marks, nearby - marks

    def handle(self, command: str, room: str) -> frozenset[int]:
        """Note a command that is not a move. Returns the stays that it begins here."""
        words = re.findall(r"\w+", command.lower())
        if not words or words[0] not in ("take", "get", "pick", "grab", "drop", "put", "leave"):
            return frozenset()
        named = [thing for thing in self._seen if thing.lower().split()[-1] in words]
        exact = [thing for thing in named if thing.lower() in command.lower()]
        named = exact or named
        for thing in named or [thing for thing, stay in self._stays.items() if stay[1] == room]:
            self._stays.pop(thing, None)
        if words[0] == "drop" and len(named) == 1:
            return frozenset({self._begin(named[0], room)})
        return frozenset()

    def _begin(self, thing: str, room: str) -> int:
        self._count += 1
        self._stays[thing] = self._count, room
        return self._count

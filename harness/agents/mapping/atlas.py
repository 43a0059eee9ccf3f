"""An automapper. It is told each command and its reply, and nothing else."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from harness.agents.mapping.directions import OPPOSITE, direction_of, exit_labels, is_barrier
from harness.agents.mapping.landmarks import Landmarks
from harness.agents.mapping.places import (
    DARKNESS,
    MAX_LOOKALIKES,
    Place,
    Visit,
    could_be,
    group_visits,
    looks_like,
)
from harness.protocol import Observation

_CHAIN = re.compile(r"[,;.]\s*\w|\b(?:then|and)\b")
_REVEALING = re.compile(r"(?:l|look|light|turn on|switch on)\b")
_HEADING = re.compile(r"[A-Z][\w'’ -]{1,38}\w")


class Atlas:
    def __init__(self) -> None:
        self.places: list[Place] = []
        self.here: Place | None = None
        self.view = ""  # the latest description of a room, lit or not
        self.shared = {DARKNESS}  # names that more than one room bears
        self._twisted: set[str] = set()
        self._walk: list[Visit] = []
        self._landmarks = Landmarks()
        self._rooms_are_named = False
        self._unanswered: str | None = None  # the last move, if no room was described since

    def observe(self, command: str | None, observation: Observation) -> tuple[str, str] | None:
        """Take in one turn. If it describes a known place, return the old and the new text."""
        command = command or ""
        direction = direction_of(command)
        name = self._room_described(observation)
        here = self.here
        if here and not direction:
            dropped = self._landmarks.handle(command, here.name)
            self._walk[-1].marks |= dropped
            here.marks |= dropped
        if name is None:
            if here and observation.exits:
                here.exits = self._walk[-1].exits = observation.exits
                here.labels = self._walk[-1].labels = exit_labels(observation.text)
                here.blocked = self._walk[-1].blocked = frozenset()
            if here and direction:
                self._walk[-1].blocked |= {direction}
                here.blocked |= {direction}
                self._unanswered = direction
            return None
        unanswered, self._unanswered = self._unanswered, None
        text = self.view = _from_heading(observation.text, name)
        marks, lacks = self._landmarks.sight(name, observation.things)
        visit = Visit(direction, name, text, observation.exits, observation.things, marks, lacks)
        visit.labels = exit_labels(text)
        chain = bool(_CHAIN.search(command))
        if here and not direction and (here.name == name or self._light_changed(name, chain)):
            old = self._look_again(here, visit)
        else:
            if not direction and not chain:
                # A story names no room in the dark, so a move may only have seemed to fail.
                visit.by = unanswered if _REVEALING.match(command) else command or None
            old = self._arrive(visit)
        return (old, text) if old and name != DARKNESS else None

    def _light_changed(self, name: str, chain: bool) -> bool:
        return not chain and DARKNESS in (name, self._walk[-1].name)

    def _room_described(self, observation: Observation) -> str | None:
        if observation.room:
            self._rooms_are_named = True
            # A story's status line names the room on every turn, also when a move fails.
            moved = self.here is None or observation.room != self._walk[-1].name
            described = observation.exits or moved or observation.room in _lines(observation.text)
            return observation.room if described else None
        if self._rooms_are_named:
            return None
        return next(filter(_is_heading, reversed(_lines(observation.text))), None)

    def _look_again(self, here: Place, visit: Visit) -> str:
        last = self._walk[-1]
        was_dark, old = here.name == DARKNESS, here.text
        if visit.name != DARKNESS or last.name == DARKNESS:
            visit.by, visit.blocked = last.by, last.blocked
            visit.marks |= last.marks
            self._walk[-1] = visit
            here.absorb(visit)
        if was_dark and visit.name != DARKNESS:
            self._redraw()
        return "" if was_dark else old

    def _arrive(self, visit: Visit) -> str:
        origin, move = self.here, visit.by
        self._walk.append(visit)
        expected = origin.leads.get(move) if origin and move else None
        redraw = False
        behind = origin.entries.get(OPPOSITE.get(move or "", "")) if origin else None
        if (
            origin
            and behind
            and behind.name != visit.name
            and DARKNESS not in (behind.name, visit.name)
        ):
            self._twisted |= {origin.name, visit.name}
        if origin and move and visit.name == origin.name and visit.name not in self.shared:
            self.shared.add(visit.name)
            redraw = True
        elif origin and expected and not could_be(expected, visit, self.shared):
            if expected.name != visit.name:
                self.shared.add(origin.name)
            redraw = True
        if redraw or (expected and expected.name == DARKNESS != visit.name):
            self._redraw()
            return ""
        place = expected or self._recognise(origin, visit)
        if place is None:
            place = self._add(visit.name)
        old = place.text
        place.absorb(visit)
        if origin and move:
            origin.link(move, place)
        self.here = place
        return old

    def _recognise(self, origin: Place | None, visit: Visit) -> Place | None:
        if visit.name not in self.shared:
            return next((place for place in self.places if place.name == visit.name), None)
        back = OPPOSITE.get(visit.by or "", "")
        behind = origin.entries.get(back) if origin else None
        if behind and could_be(behind, visit, self.shared):
            return behind if behind.name != DARKNESS or visit.name == DARKNESS else None
        alike = [place for place in self.places if looks_like(place, visit, self.shared)]
        for place in alike:
            if place.marks & visit.marks:
                return place
        for place in alike:
            if place is not origin and back not in place.leads and visit.by not in place.entries:
                return place
        enough = 1 if visit.name in self._twisted else MAX_LOOKALIKES
        return alike[0] if len(alike) >= enough else None

    def _add(self, name: str) -> Place:
        namesakes = sum(place.name == name for place in self.places)
        place = Place(name, label=f"{name} #{namesakes + 1}" if name in self.shared else name)
        self.places.append(place)
        return place

    def _redraw(self) -> None:
        """Build the map afresh from the whole walk, after the walk has contradicted it."""
        places: dict[int, Place] = {}
        self.here = None
        for visit, group in zip(
            self._walk, group_visits(self._walk, self.shared, self._twisted), strict=True
        ):
            place = places.get(group) or places.setdefault(group, Place(visit.name))
            if self.here and visit.by:
                self.here.link(visit.by, place)
            place.absorb(visit)
            self.here = place
        self.places = list(places.values())
        counts: Counter[str] = Counter()
        for place in self.places:
            counts[place.name] += 1
            number = f" #{counts[place.name]}" if place.name in self.shared else ""
            place.label = place.name + number

    def snapshot(self) -> dict[str, Any]:
        return {
            "here": self.here.label if self.here else None,
            "rooms": [
                {
                    "label": place.label,
                    "name": place.name,
                    "exits": {
                        **dict.fromkeys(place.exits),
                        **{move: target.label for move, target in place.leads.items()},
                    },
                    "shut": [move for move in place.leads if not is_open(place, move)]
                    + sorted(place.blocked - place.leads.keys()),
                    "labels": {move: label for move, label in place.labels.items() if label},
                    "presumed": {m: to.label for m, to in ways(place) if m not in place.leads},
                    "things": list(place.things),
                }
                for place in self.places
            ],
        }


def is_open(place: Place, move: str) -> bool:
    """Whether a move was not refused when last tried, nor missing or barred when last seen."""
    missing = move in OPPOSITE and bool(place.exits) and move not in place.exits
    return not (missing or move in place.blocked or is_barrier(place.labels.get(move, "")))


def ways(place: Place) -> Iterator[tuple[str, Place]]:
    """Moves that were made from a place, then untried ones that presumably lead back."""
    yield from place.leads.items()
    for move, origin in place.entries.items():
        back = OPPOSITE.get(move)
        if back and back not in place.leads and (back in place.exits or not place.exits):
            yield back, origin


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines()]


@lru_cache(maxsize=256)
def _from_heading(text: str, name: str) -> str:
    lines = _lines(text)
    start = max((index for index, line in enumerate(lines) if line == name), default=0)
    return "\n".join(lines[start:])


def _is_heading(line: str) -> bool:
    """Stories print a room's name alone on a line, in title case and without a full stop."""
    words = line.split()
    titled = all(word[0].isupper() or len(word) <= 4 for word in words)
    return bool(_HEADING.fullmatch(line)) and len(words) <= 6 and titled and not line.isupper()

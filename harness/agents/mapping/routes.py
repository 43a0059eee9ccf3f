"""Routes over what has been mapped, walked one step a turn."""

from collections import deque
from dataclasses import dataclass

from harness.agents.mapping.atlas import Atlas, is_open, ways
from harness.agents.mapping.places import DARKNESS, Place
from harness.agents.wording import resolve

Step = tuple[str, Place]


def find_route(start: Place, goal: Place) -> list[Step] | None:
    """The shortest route by open ways; failing that, by ways that were open once."""
    for open_only in (True, False):
        routes: dict[Place, list[Step]] = {start: []}
        queue = deque([start])
        while queue:
            place = queue.popleft()
            if place is goal:
                return routes[place]
            for move, target in ways(place):
                if target not in routes and (not open_only or is_open(place, move)):
                    routes[target] = [*routes[place], (move, target)]
                    queue.append(target)
    return None


@dataclass
class Trip:
    """A route being walked. It stops at the first step that does not go as mapped."""

    atlas: Atlas
    steps: deque[Step]
    expected: Place | None = None
    surprised: bool = False
    _exits: tuple[str, ...] = ()

    def next_move(self) -> str | None:
        here = self.atlas.here
        if self.expected and here:
            # A redrawn map has new places, so the last step is judged by name.
            arrived = here is self.expected or (not self.steps and here.name == self.expected.name)
            changed = bool(self.steps) and here.name != DARKNESS and here.exits != self._exits
            self.surprised = not arrived or changed
        if self.surprised or not self.steps:
            return None
        move, self.expected = self.steps.popleft()
        self._exits = self.expected.exits
        return move


def plan_trip(atlas: Atlas, destination: str) -> Trip | str:
    """A trip to the room with this label, or the kind of problem."""
    places = {place.label: place for place in atlas.places}
    label = resolve(destination, places)
    if label is None or atlas.here is None:
        return "unknown_room"
    route = find_route(atlas.here, places[label])
    if route is None:
        return "no_route"
    return Trip(atlas, deque(route)) if route else "already_there"

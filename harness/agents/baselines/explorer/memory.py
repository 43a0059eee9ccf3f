"""What the explorer has seen and tried."""

from collections import Counter
from dataclasses import dataclass, field

from harness.agents.baselines.explorer import stock
from harness.agents.mapping.atlas import Atlas
from harness.agents.mapping.directions import COMPASS, exit_labels
from harness.agents.mapping.places import DARKNESS, Place
from harness.protocol import Observation


@dataclass(frozen=True, slots=True)
class Task:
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
    changeable: bool = False
    seen_lit: bool = False
    seen_lightless: bool = False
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
        self.self_sufficient: set[str] = set()  # things that do the same with a tool as without
        self._last_control: Task | None = None
        self._before_last: tuple[Task, int, int] | None = None  # a task, and the counts before it
        self._rooms: dict[str, Room] = {}

    def room(self, place: Place) -> Room:
        room = self._rooms.get(place.label)
        if room is None or (room.place is not place and place.name in self.atlas.shared):
            # A redrawn map may have numbered alike rooms differently.
            dark = place.name == DARKNESS
            self._rooms[place.label] = room = Room(
                place,
                things={name: dark for name in place.things if name not in self.carried},
                exits=place.labels or dict.fromkeys(place.exits or COMPASS, ""),
                seen=room.seen if room else -1,
                seen_lit=not dark,
                seen_lightless=dark or bool(room and room.seen_lightless),
            )
        room.place = place
        return room

    def passable(self, room: Room, way: str) -> bool:
        label = room.exits.get(way)
        looks_open = label is not None and (not label or label.endswith(", open"))
        return looks_open and room.refused.get(way, -1) < self.changes

    def lights(self, lit: bool) -> list[str]:
        return [name for name in self.carried if self.lit.get(name) is lit]

    def observe(self, task: Task | None, observation: Observation) -> None:
        before = self.room(self.atlas.here) if self.atlas.here else None
        places = self.atlas.places, len(self.atlas.places)
        self.atlas.observe(task.command if task else None, observation)
        if self.atlas.here is None:
            return
        if places[0] is not self.atlas.places or places[1] != len(self.atlas.places):
            self.version += 1
            self.discoveries += self.atlas.here.name not in self.atlas.shared
        room = self.room(self.atlas.here)
        if task and before and task.verb == "go":
            if self.atlas.here is before.place and task.thing in before.place.blocked:
                before.refused[task.thing] = self.changes
                self.version += 1
            room.changeable |= before.changeable and room.seen < 0
        elif task and before:
            self._learn(task, observation, before)
        self._see(room, observation)

    def _see(self, room: Room, observation: Observation) -> None:
        was = dict(room.things), room.exits
        if observation.room:
            self.dark = observation.room == DARKNESS
            room.things = {
                name: dark
                for name, dark in room.things.items()
                if dark != self.dark or name in self.fixed
            }
            room.seen_lit |= not self.dark
            room.seen_lightless |= not self.lights(lit=True)
        for name in observation.things:
            if name in self.carried and observation.room and f"{name} (" in observation.text:
                self.carried.remove(name)
            if name not in self.carried:
                room.things[name] = self.dark and room.things.get(name, True)
            self._note_conditions(name, stock.conditions(observation.text, name))
        if observation.exits:
            room.exits = exit_labels(observation.text) or dict.fromkeys(observation.exits, "")
            if self.lights(lit=True):
                room.labels_by_light.update(room.exits.values())
            self.fixed.update(label.rpartition(", ")[0] for label in room.exits.values())
        if was != (room.things, room.exits):
            self.version += 1
        if observation.room:
            if was[1] != room.exits and 0 <= room.seen < self.changes:
                room.changeable = True
                self.effective.update([self._last_control] if self._last_control else [])
            room.seen = self.changes

    def _note_conditions(self, name: str, conditions: list[str]) -> None:
        if "lit" in conditions or "unlit" in conditions:
            self.lit[name] = "lit" in conditions
        if "open" in conditions:
            self.closed.discard(name)
            self.locked.discard(name)
            self.responsive.discard(name)
        elif "closed" in conditions and name not in self.closed:
            self.closed.add(name)
            self.tried.discard(Task("open", name))
            self.version += 1

    def _learn(self, task: Task, observation: Observation, room: Room) -> None:
        text, thing = observation.text, task.thing
        task = Task(task.verb, thing, task.tool)
        first = task not in self.tried
        counts = self.changes, self.last_novelty
        self.tried.add(task)
        room.tried.add(task)
        remark = "" if observation.room and task.verb != "use" else stock.remark(text)
        match task.verb:
            case "inventory":
                self.carried = list(observation.things)
            case "take":
                self._took(task, text, room)
            case "drop":
                self._let_go(thing, room)
                self.to_drop = False
            case "light" | "extinguish":
                self._switched(task, text)
            case "read":
                self._read(thing, remark)
            case "open" | "unlock" | "search" | "examine":
                self._opened(task, text)
            case _:
                self._experimented(task, text, remark, room, first)
        if counts[0] == room.seen and not self.dark:
            room.seen = self.changes  # what changes in view is told at once
        self._before_last = (task, *counts)

    def _read(self, thing: str, remark: str) -> None:
        """`use` falls back on reading. If that is all it did, nothing has changed."""
        use = Task("use", thing)
        if self.controls.get(use) == remark:
            del self.controls[use]
            self.responsive.discard(thing)
            if self._before_last and self._before_last[0] == use:
                _, self.changes, self.last_novelty = self._before_last

    def _took(self, task: Task, text: str, room: Room) -> None:
        name = task.thing
        if stock.TAKEN.search(text):
            self.discoveries += name not in self.portable
            self.portable.add(name)
            self.carried = [*(each for each in self.carried if each != name), name]
            for each in self._rooms.values():
                each.things.pop(name, None)
            self.tried.discard(task)
            self.left.discard(name)
            self.version += 1
            self.changes += bool(stock.remark(text))
        elif stock.HANDS_FULL.search(text) and self.carried:
            self.tried.discard(task)
            self.to_drop = True
        elif stock.FIXED.search(text) or name not in self.portable:
            self.fixed.add(name)

    def _let_go(self, name: str, room: Room) -> None:
        self.carried = [each for each in self.carried if each != name]
        self.left.add(name)
        room.things[name] = False
        self.version += 1

    def _switched(self, task: Task, text: str) -> None:
        lighting = task.verb == "light"
        if (stock.LIT if lighting else stock.PUT_OUT).search(text):
            self.lit[task.thing] = lighting
        else:
            self.stubborn.add(task)
            self.version += 1

    def _opened(self, task: Task, text: str) -> None:
        name = task.thing
        if stock.UNLOCKED.search(text):
            self.keys.append(task.tool)
            self.discoveries += 1
            if "unlocked" in text:
                self.locked.discard(name)
                self.tried.discard(Task("open", name))
        elif stock.OPENED.search(text):
            self.closed.discard(name)
        elif stock.LOCKED.search(text) and name not in self.locked:
            self.closed.add(name)
            self.locked.add(name)
        elif stock.CLOSED.search(text) and name not in self.closed:
            self.closed.add(name)
        elif task.verb == "open" and (stock.SEALED.search(text) or stock.remark(text)):
            self.responsive.add(name)
        else:
            return
        self.version += 1

    def _experimented(self, task: Task, text: str, remark: str, room: Room, first: bool) -> None:
        self.uses[task] += 1
        if stock.FITTED.search(text) or stock.PUT.search(text):
            self._let_go(task.tool, room)
            if not remark:
                self.left.discard(task.tool)  # it did nothing there, so it is taken back
        if stock.INCOMPLETE.search(text):
            self.responsive.add(task.thing)
            self.version += 1
        if task.tool and remark:
            if remark == self.controls.get(Task("ring", task.tool)):
                return
            if remark[:30] == self.controls.get(Task("use", task.thing), "")[:30]:
                self.self_sufficient.add(task.thing)
        if not remark or (task.thing in self.carried and remark == self.controls.get(task)):
            return
        self.changes += 1
        self.version += 1
        if first and (not task.tool or task.tool in self.left):
            self.last_novelty = self.changes
        if task.tool in self.left:
            self.responsive.discard(task.thing)
            self.tried.discard(Task("use", task.thing))
            self.uses[Task("use", task.thing)] = 0
        elif not task.tool:
            self.controls.setdefault(task, remark)
            self._last_control = task
            if task.thing in self.fixed and first:
                self.responsive.add(task.thing)

    def start_over(self) -> None:
        """Forget what was tried, since it may go differently now."""
        self.tried = {
            task for task in self.tried if task.verb == "take" and task.thing in self.fixed
        }
        self.left.clear()
        self.self_sufficient.clear()
        self.stubborn.clear()
        self.changes += 1
        self.version += 1
        self.last_novelty = self.changes
        for room in self._rooms.values():
            room.tried.clear()
            room.seen_lightless = False

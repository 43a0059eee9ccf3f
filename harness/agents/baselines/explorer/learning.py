"""Updates the explorer's memory from each reply."""

from harness.agents.baselines.explorer import stock
from harness.agents.baselines.explorer.memory import Memory, Room, Task
from harness.agents.mapping.directions import exit_labels
from harness.agents.mapping.places import DARKNESS
from harness.protocol import Observation

# Replies that begin alike for this long are taken to come from the same action.
SAME_START = 30


class Learner:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._remarks: set[str] = set()
        self._last_control: Task | None = None
        self._before_last: tuple[Task, int, int] | None = None  # a task, and the counts before it

    def observe(self, task: Task | None, observation: Observation) -> None:
        memory, atlas = self._memory, self._memory.atlas
        before = memory.room(atlas.here) if atlas.here else None
        places, count = atlas.places, len(atlas.places)
        atlas.observe(task.command if task else None, observation)
        if atlas.here is None:
            return
        if places is not atlas.places or count != len(atlas.places):
            memory.version += 1
            memory.discoveries += atlas.here.name not in memory.rooms and (
                atlas.here.name not in atlas.shared
            )
        room = memory.room(atlas.here)
        if task and before and task.verb == "go":
            if atlas.here is before.place and task.thing in before.place.blocked:
                before.refused[task.thing] = memory.changes
                memory.version += 1
            room.changeable |= before.changeable and room.seen < 0
        elif task and before:
            self._learn(Task(task.verb, task.thing, task.tool), observation, before)
        self._see(room, observation)

    def _see(self, room: Room, observation: Observation) -> None:
        memory = self._memory
        things, exits = dict(room.things), room.exits
        if observation.room:
            memory.dark = observation.room == DARKNESS
            room.things = {
                name: dark
                for name, dark in things.items()
                if dark != memory.dark or name in memory.fixed
            }
        for name in observation.things:
            if name not in memory.carried:
                room.things[name] = memory.dark and things.get(name, True)
            self._note_conditions(name, stock.conditions(observation.text, name))
        if observation.exits:
            room.exits = exit_labels(observation.text) or dict.fromkeys(observation.exits, "")
            if memory.lights(lit=True):
                room.labels_by_light.update(room.exits.values())
            memory.fixed.update(label.rpartition(", ")[0] for label in room.exits.values())
        if (things, exits) != (room.things, room.exits):
            memory.version += 1
        if observation.room:
            if exits != room.exits and 0 <= room.seen < memory.changes:
                room.changeable = True
                memory.effective.update([self._last_control] if self._last_control else [])
            room.seen = memory.changes
            room.seen_lit |= not memory.dark
            if not memory.lights(lit=True, room=room):
                room.seen_lightless = memory.changes

    def _note_conditions(self, name: str, conditions: list[str]) -> None:
        memory = self._memory
        if "lit" in conditions or "unlit" in conditions:
            memory.lit[name] = "lit" in conditions
        if "open" in conditions:
            for group in (memory.closed, memory.locked, memory.responsive, memory.sealed):
                group.discard(name)
        elif "closed" in conditions and name not in memory.closed:
            memory.closed.add(name)
            memory.tried.discard(Task("open", name))
            memory.version += 1

    def _learn(self, task: Task, observation: Observation, room: Room) -> None:
        memory, text = self._memory, observation.text
        first = task not in memory.tried
        counts = memory.changes, memory.last_novelty
        memory.tried.add(task)
        room.tried.add(task)
        remark = "" if observation.room and task.verb != "use" else stock.remark(text)
        memory.surprised = bool(remark) and remark not in self._remarks
        self._remarks.add(remark)
        match task.verb:
            case "inventory":
                memory.carried = list(observation.things)
            case "take":
                self._took(task, text)
            case "drop":
                self._let_go(task.thing, room)
                memory.to_drop = False
            case "light" | "extinguish":
                self._switched(task, text, room)
            case "read":
                self._read(task.thing, remark)
            case "open" | "unlock" | "search" | "examine":
                self._opened(task, text, remark)
            case _:
                self._experimented(task, text, remark, room, first)
        if counts[0] == room.seen:
            room.seen = memory.changes  # what changes in view is told at once
        self._before_last = (task, *counts)

    def _took(self, task: Task, text: str) -> None:
        memory, name = self._memory, task.thing
        if stock.TAKEN.search(text):
            memory.discoveries += name not in memory.portable
            memory.portable.add(name)
            memory.carried = [*(each for each in memory.carried if each != name), name]
            for room in memory.rooms.values():
                room.things.pop(name, None)
            memory.changes += bool(stock.remark(text)) or name in memory.left - memory.markers
            memory.tried.discard(task)
            memory.left.discard(name)
            memory.markers.discard(name)
            memory.version += 1
        elif stock.HANDS_FULL.search(text) and memory.carried:
            memory.tried.discard(task)
            memory.to_drop = True
        elif stock.FIXED.search(text) or name not in memory.portable:
            memory.fixed.add(name)

    def _let_go(self, name: str, room: Room) -> None:
        memory = self._memory
        memory.carried = [each for each in memory.carried if each != name]
        memory.left.add(name)
        room.things[name] = False
        memory.version += 1

    def _switched(self, task: Task, text: str, room: Room) -> None:
        memory, lighting = self._memory, task.verb == "light"
        if (stock.LIT if lighting else stock.PUT_OUT).search(text):
            memory.lit[task.thing] = lighting
            if not memory.lights(lit=True, room=room):
                room.seen_lightless = memory.changes
        else:
            memory.stubborn.add(task)
            memory.version += 1

    def _read(self, thing: str, remark: str) -> None:
        """`use` falls back on reading. If that is all it did, nothing has changed."""
        memory, use = self._memory, Task("use", thing)
        if memory.controls.get(use) == remark:
            del memory.controls[use]
            memory.responsive.discard(thing)
            if self._before_last and self._before_last[0] == use:
                _, memory.changes, memory.last_novelty = self._before_last

    def _opened(self, task: Task, text: str, remark: str) -> None:
        memory, name = self._memory, task.thing
        if stock.UNLOCKED.search(text):
            memory.keys.append(task.tool)
            memory.discoveries += 1
            if "unlocked" in text:
                memory.locked.discard(name)
                memory.tried.discard(Task("open", name))
        elif stock.OPENED.search(text):
            memory.closed.discard(name)
        elif stock.LOCKED.search(text):
            memory.closed.add(name)
            memory.locked.add(name)
        elif stock.CLOSED.search(text):
            memory.closed.add(name)
        elif task.verb == "open" and (stock.SEALED.search(text) or remark):
            memory.sealed.add(name)
            memory.responsive.add(name)
        elif task.verb == "search" and remark and not stock.INSIDE.search(text):
            memory.responsive.add(name)  # only what can hold something is described
        else:
            return
        memory.version += 1

    def _experimented(self, task: Task, text: str, remark: str, room: Room, first: bool) -> None:
        memory = self._memory
        memory.uses[task] += 1
        if placed := stock.PLACED.search(text):
            self._placed(task, placed["how"], remark, room)
            return
        refused = stock.INCOMPLETE.search(text) or stock.REFUSAL.search(remark.partition(". ")[0])
        if not task.tool and task.thing in memory.fixed and first and refused:
            memory.responsive.add(task.thing)
            memory.sealed.update([task.thing] if remark else [])
            memory.version += 1
        alone = memory.controls.get(Task("use", task.thing), "")
        if task.tool and remark and remark[:SAME_START] == alone[:SAME_START]:
            memory.no_tools.add(task.thing)
        sounded = memory.controls.get(Task("ring", task.tool or task.thing))
        if not remark or remark == sounded or (refused and not task.tool):
            return
        if memory.surprised or task.thing in memory.no_tools or not task.tool:
            self._changed(novel=first and not task.tool)
        if task.tool and memory.surprised and task.thing in memory.sealed:
            memory.pairs[task] = None
        if not task.tool:
            memory.controls.setdefault(task, remark)
            self._last_control = task

    def _placed(self, task: Task, how: str, remark: str, room: Room) -> None:
        memory = self._memory
        self._let_go(task.tool, room)
        if how == "in" and not remark:
            memory.left.discard(task.tool)  # a mere container, so it is taken back
            memory.no_tools.add(task.thing)
            return
        self._changed(novel=task not in memory.pairs)
        if how == "to":
            memory.no_tools.add(task.thing)
            memory.tried.discard(Task("use", task.thing))
            memory.uses[Task("use", task.thing)] = 0
        else:
            memory.pairs[task] = None

    def _changed(self, novel: bool) -> None:
        memory = self._memory
        memory.changes += 1
        memory.version += 1
        if novel:
            memory.last_novelty = memory.changes

"""What is left to try in a room, by stage: from what is safe and likely to what is neither."""

from collections.abc import Callable, Iterator

from harness.agents.baselines.explorer.memory import Memory, Room, Task
from harness.agents.mapping.directions import OPPOSITE, is_barrier

Tasks = Iterator[Task]
Stage = Callable[[Memory, Room], Tasks]
# A control with up to four positions has shown them all after this many uses.
FULL_CIRCLE = 4
OTHER_VERBS = ("examine", "open", "turn", "strike", "touch")


def gather(memory: Memory, room: Room) -> Tasks:
    """Take, open and search everything, and walk every way."""
    for name, dark in room.things.items():
        if name not in memory.left and name not in memory.fixed:
            yield from _untried(memory, Task("take", name, dark=dark))
        if name in memory.closed and Task("open", name) not in memory.tried:
            yield Task("open", name, dark=dark)
        unsearched = name in memory.fixed and Task("search", name) not in memory.tried
        if unsearched and not _is_door(room, name):
            yield Task("search", name, dark=dark)
    for name in memory.carried:
        if name in memory.closed:
            yield from _untried(memory, Task("open", name))
    if _has_light(memory) and not (room.seen_lit and _barriers(room) <= room.labels_by_light):
        yield Task("", dark=False)
    back = set(room.place.entries)
    alike = room.place.name in memory.atlas.shared
    if alike and room.seen_lit and not room.things and room.place.name not in memory.surveyed:
        spare = [name for name in memory.carried if name not in memory.lit]
        yield from (Task("drop", name) for name in spare)
    for way in sorted(_unwalked(memory, room), key=lambda way: OPPOSITE.get(way) in back):
        if alike or OPPOSITE.get(way) not in back:
            yield Task("go", way)


def recover(memory: Memory, room: Room) -> Tasks:
    """Pick up what was dropped to tell alike rooms apart."""
    for name in room.things:
        if name in memory.markers:
            yield from _untried(memory, Task("take", name))


def unlock(memory: Memory, room: Room) -> Tasks:
    """Try what is carried in each lock: first, unused things that are named like known keys."""
    locks = [(name, dark) for name, dark in room.things.items() if name in memory.locked]
    locks += [(name, False) for name in memory.carried if name in memory.locked]
    nouns = {key.split()[-1] for key in memory.keys}
    newest_first = memory.carried[::-1]
    for name, dark in locks:
        tools = sorted(
            newest_first,
            key=lambda tool: (tool in memory.keys, tool.split()[-1] not in nouns),
        )
        for tool in tools:
            if tool != name:
                yield from _untried(memory, Task("unlock", name, tool, dark))


def retrace(memory: Memory, room: Room) -> Tasks:
    """Walk the ways that were only presumed to lead back."""
    return (Task("go", way) for way in _unwalked(memory, room))


def probe(memory: Memory, room: Room) -> Tasks:
    """Use each thing once, and look again wherever the way was barred."""
    for name, dark in _fixtures(memory, room):
        use = Task("use", name)
        if use not in memory.tried and not _is_door(room, name):
            yield Task("use", name, dark=dark)
        if use in memory.controls:
            yield from _untried(memory, Task("read", name, dark=dark))
    for name in memory.carried:
        if name not in memory.lit and name not in memory.keys:
            yield from _untried(memory, Task("ring", name))
    if room.seen < memory.changes and _in_doubt(memory, room):
        yield Task("")


def follow_up(memory: Memory, room: Room) -> Tasks:
    """Try things on whatever answered, and see each room again, with light and without."""
    for name, dark in _fixtures(memory, room):
        if name in memory.responsive:
            yield from _pairs(memory, name, dark)
    for task in memory.controls:
        if task.thing in memory.carried and task not in room.tried:
            yield task
    if room.seen < memory.last_novelty:
        yield Task("")
    sealed = any(name in memory.sealed for name in room.things)
    due = memory.last_novelty if sealed else 0
    if room.seen_lightless < due and memory.lights(lit=True, room=room):
        yield Task("", dark=True)


def repeat(memory: Memory, room: Room) -> Tasks:
    """Take each control through its positions."""
    for task in controls_in(memory, room):
        if memory.uses[Task(task.verb, task.thing)] < FULL_CIRCLE - 1:
            yield task


def exhaust(memory: Memory, room: Room) -> Tasks:
    """Everything on everything."""
    for name, dark in _fixtures(memory, room):
        if Task("use", name) not in memory.controls:
            yield from _pairs(memory, name, dark)


def last_resort(memory: Memory, room: Room) -> Tasks:
    for name, dark in _fixtures(memory, room):
        for verb in OTHER_VERBS:
            yield from _untried(memory, Task(verb, name, dark=dark))
        yield from _pairs(memory, name, dark)
    for name in memory.carried:
        for verb in ("examine", "search", "use"):
            yield from _untried(memory, Task(verb, name))
        yield from _pairs(memory, name, None)


STAGES: tuple[Stage, ...] = (gather, recover, unlock, retrace, probe, follow_up, repeat, exhaust)


def controls_in(memory: Memory, room: Room) -> Tasks:
    for task in memory.controls:
        if task.thing in room.things and task.thing in memory.fixed:
            yield Task(task.verb, task.thing, dark=room.things[task.thing])


def moves_in(memory: Memory, room: Room) -> Tasks:
    """What can be done over and over: controls, pairs that answered, and taking things back."""
    yield from controls_in(memory, room)
    for task in memory.pairs:
        if task.thing in room.things and task.tool in memory.carried:
            yield task
        elif task.thing in room.things and task.tool in room.things:
            yield Task("take", task.tool)


def _has_light(memory: Memory) -> bool:
    lights = (name for name in memory.carried if name in memory.lit)
    return any(memory.lit[name] or Task("light", name) not in memory.stubborn for name in lights)


def _untried(memory: Memory, task: Task) -> Tasks:
    if Task(task.verb, task.thing, task.tool) not in memory.tried:
        yield task


def _pairs(memory: Memory, name: str, dark: bool | None) -> Tasks:
    for tool in reversed(memory.carried):
        if tool != name and tool not in memory.keys and name not in memory.no_tools:
            yield from _untried(memory, Task("use", name, tool, dark))


def _fixtures(memory: Memory, room: Room) -> list[tuple[str, bool]]:
    return [(name, dark) for name, dark in room.things.items() if name in memory.fixed]


def _is_door(room: Room, name: str) -> bool:
    return any(label.startswith(f"{name},") for label in room.exits.values())


def _unwalked(memory: Memory, room: Room) -> list[str]:
    return [way for way in room.exits if way not in room.place.leads and memory.passable(room, way)]


def _barriers(room: Room) -> set[str]:
    """The labels of exits that are barred by something other than a door."""
    return {each for each in room.exits.values() if is_barrier(each)}


def _in_doubt(memory: Memory, room: Room) -> bool:
    shut = any(name in memory.sealed for name in room.things)
    return room.changeable or shut or bool(room.refused or _barriers(room))

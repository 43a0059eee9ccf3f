"""Describes a state, and what changed between two, from what the player can perceive."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from dungeon.compass import DIRECTIONS
from dungeon.compiler.actions import Action, Case
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import NEVER, State, holds
from dungeon.compiler.place import Place
from dungeon.compiler.texts import render
from dungeon.compiler.verbs import going

if TYPE_CHECKING:
    from dungeon.compiler.world import Event, World

DARKNESS = "Darkness"
_COUNTS = dict(enumerate(["none", "one", "two", "three", "four", "five", "six"]))


class Observation(NamedTuple):
    """What the game printed, with the room, exits and things that this very text names."""

    text: str
    room: str | None = None
    exits: tuple[str, ...] = ()
    things: tuple[str, ...] = ()


def combine(parts: Iterable[Observation]) -> Observation:
    """Several answers as one. The room and exits are the last ones named."""
    texts: list[str] = []
    things: list[str] = []
    room: str | None = None
    exits: tuple[str, ...] = ()
    for part in parts:
        if part.text:
            texts.append(f"\n{part.text}" if part.room and texts else part.text)
        things += part.things
        if part.room or part.exits:
            room, exits = part.room or room, part.exits
    return Observation("\n".join(texts), room, exits, tuple(dict.fromkeys(things)))


def listing(names: list[str], last: str = "and") -> str:
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else "".join(names)


def visible_things(place: Place, state: State) -> list[Thing]:
    near = (part for thing in place.scope.nearby(state) for part in thing.with_parts())
    return [t for t in (*place.room.fixed, *near) if holds(place.scope.visible(t), state)]


def prose(place: Place, state: State) -> str:
    lit = holds(place.scope.lit, state)
    return render(place.text(place.room.text if lit else place.room.spec.dark_text), state)


def open_ways(place: Place, state: State) -> list[str]:
    """The directions in the list of exits, blocked or not."""
    return list(_ways(place, state))


def describe(place: Place, state: State) -> Observation:
    name = place.room.name if holds(place.scope.lit, state) else DARKNESS
    visible, text = visible_things(place, state), prose(place, state)
    inside = _by_spot(visible, state)
    named = _named_in(text, visible)
    lines = [name, text] if text else [name]
    # A thing felt inside a container that cannot be seen is listed as if it lay loose.
    enclosed = {place.catalogue.held, *(thing.spot for thing in visible)}
    loose = [thing for spot, there in inside.items() if spot not in enclosed for thing in there]
    listed = [t for t in loose if not t.spec.scenery or t.spot in inside or t.state]
    if listed:
        lines.append(f"You see {_entries(listed, inside, state, named)}.")
    exits = _exits(place, state, visible)
    lines.append(exits.text)
    things = tuple(dict.fromkeys([*named, *exits.things]))
    return Observation("\n".join(lines), name, exits.exits, things)


def narrate(
    world: "World", before: State, after: State, action: Action, case: Case, events: "list[Event]"
) -> Observation:
    """The action's own answer, then what the player now sees, then what else happened."""
    old, new = world.place(before), world.place(after)
    own = [
        render(remark.say, state) for remark, state in events if not _is_tick(world, remark.rule)
    ]
    later = [render(remark.say, state) for remark, state in events if _is_tick(world, remark.rule)]
    later += _cues(world, before, after)
    seen = visible_things(old, before)
    visible = seen if after == before else visible_things(new, after)
    sights: list[Observation] = []
    if case.code == "examined":
        thing = world.catalogue.things[action.first]
        own += _status(thing, _by_spot(seen, before), before)
        own = [" ".join(filter(None, own)) or f"You see nothing special about {thing.the}."]
    elif case.code == "inventory":
        inside = _by_spot(seen, before)
        carried = _entries(inside.get(world.catalogue.held, []), inside, before, [])
        own.append(f"You are carrying {carried or 'nothing'}.")
    outcome = world.outcome(after)
    relit = holds(old.scope.lit, before) != holds(new.scope.lit, after)
    if outcome != "lost" and (old is not new or relit or case.code in ("looked", "moved")):
        sights.append(describe(new, after))
    elif after != before and not outcome:
        sights += _changes(new, before, after, seen, visible)
    if outcome:
        later += [world.say(world.spec.ending, after) if outcome == "won" else ""]
        later += [f"*** You have {outcome} ***"]
    in_view = list(dict.fromkeys(seen + visible))
    said = [
        Observation(t, things=tuple(_named_in(t, in_view))) for t in (_lines(own), _lines(later))
    ]
    return combine([said[0], *sights, said[1]])


def _lines(texts: list[str]) -> str:
    return "\n".join(filter(None, texts))


def _is_tick(world: "World", rule: int | None) -> bool:
    return rule is not None and not world.rules[rule].actions


def _cues(world: "World", before: State, after: State) -> list[str]:
    old, new, heard = world.place(before), world.place(after), []
    for cue in world.spec.cues if before != after else ():
        if holds(new.condition(cue.if_), after):
            now = holds(new.condition(cue.watch), after)
            if now != holds(old.condition(cue.watch), before):
                heard.append(render(new.text(cue.say if now else cue.undone), after))
    return heard


def _changes(
    place: Place, before: State, after: State, seen: list[Thing], visible: list[Thing]
) -> list[Observation]:
    changes = []
    held = place.catalogue.held
    if fresh := [t for t in visible if t not in seen and not holds(t.at(held), after)]:
        inside, named = _by_spot(fresh, after), list[str]()
        nested = {t for holder in fresh for t in inside.get(holder.spot or -1, ())}
        entries = _entries([t for t in fresh if t not in nested], inside, after, named)
        changes.append(Observation(f"You now see {entries}.", things=tuple(named)))
    if gone := [t.name for t in seen if t.step and t not in visible]:
        leavers = [t.be("moves", "move") for t in seen if t.name in gone]
        changes.append(Observation(" ".join(f"{who} on." for who in leavers), things=tuple(gone)))
    if _ways(place, before) != _ways(place, after):
        changes.append(_exits(place, after, visible))
    return changes


def _ways(place: Place, state: State) -> dict[str, str]:
    """Each exit that shows, with its label."""
    if (known := place.world.memo.setdefault("ways", {}).get(place)) is None:
        directions = DIRECTIONS if place.room.turn else place.room.exits
        known = place.world.memo["ways"][place] = [
            (
                way,
                [
                    (c.condition, label)
                    for c, label in going(place, way)
                    if c.condition is not NEVER
                ],
            )
            for way in directions
        ]
    ways = {}
    for way, cases in known:
        label = next(label for condition, label in cases if holds(condition, state))
        if label is not None:
            ways[way] = label
    return ways


def _exits(place: Place, state: State, visible: list[Thing]) -> Observation:
    ways = _ways(place, state)
    text = ", ".join(f"{way} ({label})" if label else way for way, label in ways.items())
    doors = tuple(thing.name for thing in visible if thing.is_door and thing.name in text)
    return Observation(f"Exits: {text or 'none'}.", None, tuple(ways), doors)


def _by_spot(things: list[Thing], state: State) -> dict[int, list[Thing]]:
    inside: dict[int, list[Thing]] = {}
    for thing in things:
        if not thing.is_door:
            inside.setdefault(thing.where.get(state) if thing.where else thing.home, []).append(
                thing
            )
    return inside


def _entries(
    things: list[Thing], inside: dict[int, list[Thing]], state: State, named: list[str]
) -> str:
    entries = []
    for thing in things:
        named.append(thing.name)
        notes = []
        if thing.state:
            notes.append(thing.spec.states[thing.state.get(state)])
        if thing.lit:
            notes.append("lit" if thing.lit.get(state) else "unlit")
        if thing.open:
            notes.append("open" if thing.open.get(state) else "closed")
        if contents := inside.get(thing.spot or -1):
            how = "fitted with" if thing.handle else "holding"
            notes.append(f"{how} {_entries(contents, inside, state, named)}")
        entries.append(f"{thing.a} ({', '.join(notes)})" if notes else thing.a)
    return listing(entries)


def _status(thing: Thing, inside: dict[int, list[Thing]], state: State) -> list[str]:
    said = []
    if thing.state:
        said.append(f"Its position: {thing.spec.states[thing.state.get(state)]}.")
    if thing.lit:
        said.append(f"{thing.be()} {'lit' if thing.lit.get(state) else 'not lit'}.")
    locks, locked = len(thing.locks), sum(lock.get(state) for lock in thing.locks.values())
    if thing.open:
        shut = "locked" if locked else "closed"
        said.append(f"{thing.be()} {'open' if thing.open.get(state) else shut}.")
    if locks > 1:
        said.append(
            f"Of {_COUNTS.get(locks, locks)} locks, {_COUNTS.get(locked, locked)} still shut."
        )
    if contents := inside.get(thing.spot or -1):
        how = "Fitted to it" if thing.handle else "On it" if thing.spec.surface else "Inside"
        said.append(f"{how} you see {_entries(contents, inside, state, [])}.")
    elif thing.spec.container and holds(thing.is_open, state):
        said.append("You see nothing inside.")
    return said


def _named_in(text: str, things: list[Thing]) -> list[str]:
    """The things in view that a text names, each by the name that the text uses."""
    text, named = text.lower(), []
    for thing in things:
        for name in (thing.name, *(thing.spec.also if thing.spec.scenery else ())):
            if name.lower() in text and re.search(rf"(?<!\w){re.escape(name.lower())}(?!\w)", text):
                named.append(name)
                break
    return named

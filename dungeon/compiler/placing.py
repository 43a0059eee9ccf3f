"""Puts each thing in its place and gives everything that can change a variable."""

from graphlib import CycleError, TopologicalSorter

from dungeon.compiler.catalogue import Catalogue, Thing
from dungeon.errors import suggest
from dungeon.format.document import MAX_DEPTH, Document

_MOST_NESTINGS = 1000  # the ways in which one container can lie inside others


def place_things(catalogue: Catalogue, document: Document) -> None:
    things = catalogue.things
    for thing in things.values():
        if thing.shows_contents or thing.spec.patrol:
            thing.spot = catalogue.nowhere + 1 + len(catalogue.holders)
            catalogue.holders[thing.spot] = thing
    for thing in things.values():
        thing.home = _home(catalogue, document, thing)
        if holder := catalogue.holders.get(thing.home):
            thing.holders.append(holder)
    for holder in catalogue.holders.values():
        for name in [*(holder.spec.accepts or ()), holder.handle or ""]:
            if name in things and holder not in things[name].holders:
                things[name].holders.append(holder)

    _add_destinations(catalogue)
    catalogue.make_movable([thing for thing in things.values() if _can_move(catalogue, thing)])
    rooms = list(catalogue.rooms.values())
    for thing in _outermost_first(catalogue, document):
        holder = None if thing.where else catalogue.holders.get(thing.home)
        thing.roams = bool(thing.where or (holder and holder.roams))
        if holder:
            holder.parts.append(thing)
        if thing.roams and thing.spot is not None:
            catalogue.roaming_holders.append(thing)
    for thing in things.values():
        if not thing.where and thing.home < catalogue.held:
            rooms[thing.home].fixed += thing.with_parts()
    _add_variables(catalogue)


def _can_move(catalogue: Catalogue, thing: Thing) -> bool:
    if thing.is_door:
        return False
    by_itself = thing.spec.portable or thing.spec.patrol is not None
    return by_itself or thing.id in catalogue.changes.moved or thing.home == catalogue.held


def _home(catalogue: Catalogue, document: Document, thing: Thing) -> int:
    spec, path = thing.spec, ("things", thing.id)
    cover = catalogue.things.get(spec.hidden_by or "")
    name = spec.in_ or (spec.patrol and spec.patrol.route[0]) or (cover and cover.spec.in_)
    if thing.is_door:
        if spec.in_ or spec.portable or spec.patrol or thing.spot:
            message = "a door stands at its exits; remove 'in', 'portable' and 'container'"
            document.complain(path, message, key=True)
    elif not name:
        fix = "add 'in: ROOM', or 'in: nowhere', or name it as an exit's door"
        document.complain(path, f"'{thing.id}' is not anywhere; {fix}", key=True)
    elif name in catalogue.rooms:
        return catalogue.rooms[name].index
    elif name == "player":
        return catalogue.held
    elif holder := catalogue.things.get(name):
        if holder.spot is not None:
            return holder.spot
        fix = "give it 'container: true' or 'surface: true'"
        document.complain((*path, "in"), f"'{name}' cannot hold things; {fix}")
    elif name != "nowhere" and spec.in_:
        known = [*catalogue.rooms, *(holder.id for holder in catalogue.holders.values())]
        document.complain((*path, "in"), f"no room '{name}'{suggest(name, known)}")
    return catalogue.nowhere


def _add_destinations(catalogue: Catalogue) -> None:
    """A rule may move a thing into a holder that the player could not put it in."""
    things = catalogue.things
    loose = [thing for thing in things.values() if thing.spec.portable and thing.spot is None]
    for name, goal in catalogue.changes.destinations:
        holder = things.get(goal)
        if not holder or holder.spot is None:
            continue
        for thing in loose if name == "it" else filter(None, [things.get(name)]):
            if holder not in thing.holders:
                thing.holders.append(holder)


def _outermost_first(catalogue: Catalogue, document: Document) -> list[Thing]:
    things = catalogue.things.values()
    alone = [thing for thing in things if not thing.holders and thing.spot is None]
    graph = {thing: thing.holders for thing in things if thing.holders or thing.spot is not None}
    try:
        ordered = list(TopologicalSorter(graph).static_order())
    except CycleError as error:
        loop = [thing.id for thing in reversed(error.args[1])]
        message = f"'{loop[0]}' could end up inside itself ({' in '.join(loop)}); break the loop"
        document.complain(("things", loop[0]), message, key=True)
        document.raise_problems()
    depth: dict[Thing, int] = {}
    nestings: dict[Thing, int] = {}
    for thing in ordered:
        depth[thing] = 1 + max((depth[holder] for holder in thing.holders), default=0)
        nestings[thing] = 1 + sum(nestings[holder] for holder in thing.holders)
        too_many = thing.spot is not None and nestings[thing] > _MOST_NESTINGS
        if depth[thing] > MAX_DEPTH or too_many:
            limit = f"{MAX_DEPTH} deep, in {_MOST_NESTINGS:,} ways"
            message = f"containers are nested past the limit of {limit}"
            document.complain(("things", thing.id), message, key=True)
            document.raise_problems()
    return alone + ordered


def _add_variables(catalogue: Catalogue) -> None:
    add, world = catalogue.variable, catalogue.spec
    any_dark = any(room.may_be_dark for room in catalogue.rooms.values())
    for room in catalogue.rooms.values():
        if room.spec.rotates:
            room.turn = add(room.id, "turn", 4, room.spec.rotates.start)
    for name, thing in catalogue.things.items():
        spec = thing.spec
        hidden = spec.hidden or spec.hidden_by is not None
        if hidden or name in catalogue.changes.concealed:
            thing.hidden = add(name, "hidden", 2, hidden)
        if thing.is_door or spec.open is not None or spec.locked_by or spec.sealed:
            thing.open = add(name, "open", 2, bool(spec.open))
        for key in spec.locked_by:
            thing.locks[key] = add(name, f"lock.{key}", 2, not spec.open)
        if spec.light:
            thing.lit = add(name, "lit", 2, spec.light.lit)
            if spec.light.fuel is not None:
                thing.fuel = add(name, "fuel", spec.light.fuel + 1, spec.light.fuel)
        if any_dark and (spec.portable or spec.light):
            thing.felt = add(name, "felt", 2, 0)
        if spec.states:
            thing.state = add(name, "state", len(spec.states), 0)
        if spec.patrol:
            route = spec.patrol.route
            first = route.index(spec.in_) if spec.in_ in route else 0
            thing.step = add(name, "step", len(route), first)
    for name, value in catalogue.flags.items():
        catalogue.numbers[name] = add(name, "value", 2, value)
    for name, counter in world.counters.items():
        catalogue.numbers[name] = add(name, "value", counter.max + 1, counter.start)
    for name, timer in world.timers.items():
        catalogue.numbers[name] = add(name, "value", timer.turns + 2, timer.turns * timer.running)

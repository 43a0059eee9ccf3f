"""Gives effects their meaning, for a player who stands in one room."""

import operator
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from dungeon.compass import DIRECTIONS
from dungeon.compiler.assignments import Target, transfer
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.expressions import bare_word, compile_condition, compile_number, compile_value
from dungeon.compiler.logic import ALWAYS, NEVER, Condition, Effect, all_of, negate
from dungeon.compiler.names import Names
from dungeon.compiler.scope import aligned
from dungeon.compiler.tables import folded
from dungeon.errors import suggest
from dungeon.language.resolving import is_named, words
from dungeon.language.syntax import Mistake, Node, Word

_SWITCHES = {
    "reveal": ("hidden", 0),
    "hide": ("hidden", 1),
    "close": ("open", 0),
    "light": ("lit", 1),
    "extinguish": ("lit", 0),
}
# Which parts of an order are ids, counting its operand as 0 and its goal as 2.
_NAMING = {"add": (2,), "subtract": (2,), "transfer": (0, 2), "move": (0, 2)}
_FORMS = {
    **{verb: f"{verb} THING" for verb in (*_SWITCHES, "open", "lock", "unlock", "remove")},
    "move": "move THING to PLACE",
    "set": "set NAME to VALUE",
    "clear": "clear FLAG",
    "toggle": "toggle FLAG",
    "advance": "advance THING",
    "add": "add 1 to COUNTER",
    "subtract": "subtract 1 from COUNTER",
    "transfer": "transfer COUNTER to COUNTER",
    "rotate": "rotate ROOM by 1",
    "start": "start TIMER",
    "stop": "stop TIMER",
    "win": "win",
    "lose": "lose",
}


def compile_effect(node: Node, names: Names) -> list[Effect]:
    if node.kind == "effects":
        return [effect for part in node.parts for effect in compile_effect(part, names)]
    if node.kind == "when":
        test, *branches = node.parts
        condition = compile_condition(test, names)
        guarded = zip((condition, negate(condition)), branches, strict=False)
        return _guarded(guarded, names)
    verb, *rest = node.parts
    parts = [*rest[:1], *(rest[1].parts if len(rest) > 1 else ())]
    for n in _NAMING.get(verb, (0,)):
        if n >= len(parts) or not isinstance(parts[n], Node):
            continue
        if not is_named(parts[n]):
            return _guarded(_for_each_value(names, verb, parts, n), names)
        if (kind := parts[n].parts[0]).role == "kind":
            things = names.catalogue.spec.things_of(kind)
            orders = [
                _naming(names, verb, parts, n, thing, *parts[n].parts[1:]) for thing in things
            ]
            return _guarded([(ALWAYS, order) for order in orders], names)
    return _order(names, verb, parts)


def _guarded(branches: Iterable[tuple[Condition, Node]], names: Names) -> list[Effect]:
    effects = [
        effect.only_if(condition)
        for condition, node in branches
        for effect in compile_effect(node, names)
    ]
    return [effect for effect in effects if effect.condition is not NEVER]


def _for_each_value(
    names: Names, verb: Word, parts: list[Any], n: int
) -> Iterator[tuple[Condition, Node]]:
    """`move player to next[n]` as one order for each id that it can give, and when it does."""
    owner, *what = parts[n].parts if parts[n].kind == "of" else [parts[n]]
    quantity = compile_value(owner, names)
    for value in dict.fromkeys(quantity.values):
        order = _naming(names, verb, parts, n, str(folded(value)), *what)
        yield quantity.where(partial(operator.eq, value)), order


def _naming(names: Names, verb: Word, parts: list[Any], n: int, name: str, *what: Word) -> Node:
    """The same order, with this id as its n-th part."""
    word = names.catalogue.resolver.word(name, next(words(parts[n])).start_pos)
    named = [*parts[:n], Node("subject", (word, *what), 0), *parts[n + 1 :]]
    tail = [Node("tail", tuple(named[1:]), 0)] if named[1:] else []
    return Node("order", (verb, named[0], *tail), 0)


def _order(names: Names, verb: Word, parts: list[Any]) -> list[Effect]:
    catalogue = names.catalogue
    match verb, *parts:
        case ("win" | "lose",):
            return [(catalogue.won if verb == "win" else catalogue.lost).assign(1)]
        case _, Node(parts=(name,)) if verb in _SWITCHES:
            what, value = _SWITCHES[verb]
            return [names.part(name, what).assign(value)]
        case "open", Node(parts=(name,)):
            locks = names.thing(name).locks.values()
            return [names.part(name, "open").assign(1), *(lock.assign(0) for lock in locks)]
        case "lock" | "unlock", Node() as subject:
            return [lock.assign(verb == "lock") for lock in names.locks(subject)]
        case "remove", Node(parts=(name,)):
            return relocate(names.thing(name), names.part(name, "where").assign(catalogue.nowhere))
        case "move", Node(parts=(name,)), "to" | "beside" as link, goal:
            return _move(names, name, link, next(words(goal)))
        case "set" | "clear" | "stop", Node() as subject:
            return [_switch(names, subject, on=verb == "set")]
        case "start", Node(parts=(name,)) as subject if name in catalogue.spec.timers:
            return [names.number(subject).assign(names.number(subject).size - 1)]
        case "start", Node(parts=(name,)):
            raise Mistake(f"no timer '{name}'{suggest(name, catalogue.spec.timers)}", name)
        case "set", Node() as subject, "to", new:
            return [Target(names, subject).set(new)]
        case "toggle" | "advance", Node() as subject:
            return _advance(names, subject)
        case ("add", amount, "to", Node() as subject) | (
            "subtract",
            amount,
            "from",
            Node() as subject,
        ):
            sign = "+" if verb == "add" else "-"
            return [Target(names, subject).add(sign, compile_number(amount, names))]
        case "transfer", Node() as source, "to", Node() as target:
            return transfer(Target(names, source), Target(names, target))
        case "rotate", Node(parts=(name,)):
            return [Target(names, Node("subject", (name, "turn"), 0)).advance()]
        case "rotate", Node(parts=(name,)), "by", amount:
            turn = Target(names, Node("subject", (name, "turn"), 0))
            return [turn.add("+", compile_number(amount, names))]
    if verb in _FORMS:
        raise Mistake(f"write this effect as '{_FORMS[verb]}'", verb)
    raise Mistake(f"no effect '{verb}'{suggest(verb, _FORMS)}", verb)


def relocate(thing: Thing, move: Effect, felt: bool = False) -> list[Effect]:
    """A thing can be found by touch only where the player left it."""
    return [move, thing.felt.assign(felt)] if thing.felt else [move]


def _move(names: Names, name: str, link: str, goal: str) -> list[Effect]:
    catalogue = names.catalogue
    if link == "to" and goal in DIRECTIONS:
        return _step(names, name, goal)
    if name == "player" and link == "to":
        return [catalogue.player.assign(names.room(goal).index)]
    thing, where = names.thing(name), names.part(name, "where")
    if link == "to":
        spot = names.spot(goal)
        if spot in catalogue.holders and not thing.may_be_in(catalogue.holders[spot]):
            raise Mistake(f"'{goal}' cannot hold '{thing.id}'; list it in 'accepts'", goal)
        return relocate(thing, where.assign(spot))
    here, other = names.scope.room.index, None if goal == "player" else names.thing(goal)
    if other and other.where:
        table = [*range(catalogue.held), here, *[catalogue.nowhere] * (1 + len(catalogue.holders))]
        in_the_open = other.where.among(range(catalogue.held + 1))
        return [e.only_if(in_the_open) for e in relocate(thing, where.derive(other.where, table))]
    if other and other.home >= catalogue.held:
        raise Mistake(f"'{goal}' does not lie in a room; write 'move {name} to ROOM'", goal)
    return relocate(thing, where.assign(other.home if other else here))


def _step(names: Names, name: str, direction: str) -> list[Effect]:
    """One room that way, from wherever it is, if the way is open."""
    thing = None if name == "player" else names.thing(name)
    where = names.part(name, "where") if thing else names.catalogue.player
    effects = []
    for room in names.catalogue.rooms.values() if thing else [names.scope.room]:
        if passage := room.exits.get(direction):
            door = names.catalogue.things.get(passage.spec.door or "")
            passable = all_of(
                where.equals(room.index) if thing else ALWAYS,
                aligned(room, passage),
                names.scope.condition(passage.spec.if_),
                door.is_open if door else ALWAYS,
            )
            step = where.assign(passage.to.index)
            effects += [e.only_if(passable) for e in (relocate(thing, step) if thing else [step])]
    return [effect for effect in effects if effect.condition is not NEVER]


def _switch(names: Names, subject: Node, on: bool) -> Effect:
    if subject.parts[-1] in names.catalogue.property_values and len(subject.parts) == 2:
        return Target(names, subject).set(Word(str(int(on)), start_pos=subject.parts[1].start_pos))
    variable = names.number(subject)
    return variable.assign(on and variable.size > 1)


def _advance(names: Names, subject: Node) -> list[Effect]:
    name = subject.parts[0]
    thing = names.thing(name) if name == "it" else names.catalogue.things.get(name)
    if len(subject.parts) == 2 and not names.property_of(*subject.parts) and thing:
        subject = Node("subject", (name,), 0)  # `advance lever.state`
    if not (thing and thing.spec.patrol and thing.step and thing.where and bare_word(subject)):
        return [Target(names, subject).advance()]
    route = [names.room(room).index for room in thing.spec.patrol.route]
    step = thing.step.derive(thing.step, [*range(1, len(route)), 0])
    return [step, *relocate(thing, thing.where.derive(thing.step, route[1:] + route[:1]))]

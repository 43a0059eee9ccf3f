"""Gives effects their meaning, for a player who stands in one room."""

from dungeon.compiler.catalogue import Thing
from dungeon.compiler.conditions import Names, meaning
from dungeon.compiler.logic import NEVER, Effect, Variable
from dungeon.errors import suggest
from dungeon.language.syntax import Mistake, Node

_SWITCHES = {
    "reveal": ("hidden", 0),
    "hide": ("hidden", 1),
    "close": ("open", 0),
    "light": ("lit", 1),
    "extinguish": ("lit", 0),
}
_FORMS = {
    **{verb: f"{verb} THING" for verb in (*_SWITCHES, "open", "lock", "unlock", "remove")},
    "move": "move THING to PLACE",
    "set": "set NAME to VALUE",
    "clear": "clear FLAG",
    "toggle": "toggle FLAG",
    "advance": "advance THING",
    "add": "add 1 to COUNTER",
    "subtract": "subtract 1 from COUNTER",
    "rotate": "rotate ROOM by 1",
    "start": "start TIMER",
    "stop": "stop TIMER",
    "win": "win",
    "lose": "lose",
}


def consequences(node: Node, names: Names) -> list[Effect]:
    if node.kind == "when":
        condition = meaning(node.parts[0], names)
        guarded = [effect.only_if(condition) for effect in consequences(node.parts[1], names)]
        return [effect for effect in guarded if effect.condition is not NEVER]
    catalogue = names.catalogue
    verb, *rest = node.parts
    match verb, *rest[:1], *(rest[1].parts if len(rest) > 1 else ()):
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
            return _move(names, name, link, _word(goal))
        case "set" | "clear" | "stop", Node() as subject:
            return [names.number(subject).assign(verb == "set" and names.number(subject).size > 1)]
        case "start", Node(parts=(name,)) as subject if name in catalogue.spec.timers:
            return [names.number(subject).assign(names.number(subject).size - 1)]
        case "start", Node(parts=(name,)):
            raise Mistake(f"no timer '{name}'{suggest(name, catalogue.spec.timers)}", name)
        case "set", Node() as subject, "to", value:
            return [_set(names, subject, _word(value))]
        case "toggle" | "advance", Node() as subject:
            return _advance(names, subject)
        case ("add", str(amount), "to", Node() as subject) | (
            "subtract",
            str(amount),
            "from",
            Node() as subject,
        ):
            variable = names.number(subject)
            counter = catalogue.spec.counters.get(variable.owner)
            wraps = variable.owner in catalogue.rooms or bool(counter and counter.wraps)
            return [_add(variable, int(amount) * (1 if verb == "add" else -1), wraps)]
        case "rotate", Node(parts=(name,)), *by if not by or (by[0] == "by" and _is_number(by[1])):
            turn = names.number(Node("subject", (name, "turn"), 0))
            return [_add(turn, int(by[1]) if by else 1, wraps=True)]
    if verb in _FORMS:
        raise Mistake(f"write this effect as '{_FORMS[verb]}'", verb)
    raise Mistake(f"no effect '{verb}'{suggest(verb, _FORMS)}", verb)


def relocate(thing: Thing, move: Effect, felt: bool = False) -> list[Effect]:
    """A thing can be found by touch only where the player left it."""
    return [move, thing.felt.assign(felt)] if thing.felt else [move]


def _move(names: Names, name: str, link: str, goal: str) -> list[Effect]:
    catalogue = names.catalogue
    if name == "player" and link == "to":
        return [catalogue.player.assign(names.room(goal).index)]
    thing, where = names.thing(name), names.part(name, "where")
    if link == "to":
        spot = names.spot(goal)
        if spot in catalogue.holders and not thing.may_be_in(catalogue.holders[spot]):
            raise Mistake(f"'{goal}' cannot hold '{thing.id}'; list it in 'accepts'", goal)
        return relocate(thing, where.assign(spot))
    here, other = names.place.room.index, None if goal == "player" else names.thing(goal)
    if other and other.where:
        table = [*range(catalogue.held), here, *[catalogue.nowhere] * (1 + len(catalogue.holders))]
        in_the_open = other.where.among(range(catalogue.held + 1))
        return [e.only_if(in_the_open) for e in relocate(thing, where.derive(other.where, table))]
    if other and other.home >= catalogue.held:
        raise Mistake(f"'{goal}' does not lie in a room; write 'move {name} to ROOM'", goal)
    return relocate(thing, where.assign(other.home if other else here))


def _set(names: Names, subject: Node, value: str) -> Effect:
    name = subject.parts[0]
    if len(subject.parts) == 1 and (name == "it" or name in names.catalogue.things):
        variable, index = names.state(name, value)
        return variable.assign(index)
    variable, digits = names.number(subject), {"true": "1", "false": "0"}.get(value, value)
    if not digits.isdecimal() or int(digits) >= variable.size:
        raise Mistake(f"'{name}' takes a number from 0 to {variable.size - 1}", value)
    return variable.assign(int(digits))


def _advance(names: Names, subject: Node) -> list[Effect]:
    name = subject.parts[0]
    if name != "it" and name not in names.catalogue.things:
        return [_add(names.number(subject), 1, wraps=True)]
    thing = names.thing(name)
    if not (thing.spec.patrol and thing.step and thing.where):
        return [_add(names.part(name, "state"), 1, wraps=True)]
    route = [names.room(room).index for room in thing.spec.patrol.route]
    walk = thing.where.derive(thing.step, route[1:] + route[:1])
    return [_add(thing.step, 1, wraps=True), *relocate(thing, walk)]


def _add(variable: Variable, amount: int, wraps: bool) -> Effect:
    size = variable.size
    sums = range(amount, amount + size)
    return variable.derive(
        variable, (n % size if wraps else min(max(n, 0), size - 1) for n in sums)
    )


def _word(part: Node | str) -> str:
    word: str = part.parts[0] if isinstance(part, Node) else part
    return word


def _is_number(part: Node | str) -> bool:
    return isinstance(part, str) and part.lstrip("-").isdecimal()

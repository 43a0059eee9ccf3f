"""The values that can be read straight from the state: numbers, states, places and properties."""

import operator
from itertools import count

from dungeon.compiler.catalogue import Catalogue, Thing
from dungeon.compiler.logic import ALWAYS, NEVER, Condition, Variable, negate
from dungeon.compiler.names import Names
from dungeon.compiler.quantities import Quantity, combine, constant
from dungeon.compiler.tables import as_value
from dungeon.errors import suggest
from dungeon.language.resolving import words
from dungeon.language.syntax import Mistake, Node, Word

_OF_THE_ROOM = frozenset({"here", "dark", "lit", "visible"})
_unknowns = count()


def named(names: Names, name: Word) -> Quantity:
    """A number, a rotating room's turn or a thing's state. Any other word stands for itself."""
    catalogue = names.catalogue
    if name.role == "number":
        variable = catalogue.numbers[name]
        is_fixed = name in catalogue.fixed_counters
        return constant(variable.get(catalogue.start)) if is_fixed else _number(variable)
    if name == "it":
        return constant(names.thing(name).id)
    if name == "here":
        return whereabouts(names, "player")
    if name == "dark":
        return truth(names, Node("subject", (name,), 0), negate(names.scope.lit))
    if name.role == "thing" and catalogue.things[name].state:
        return _state(names, name)
    if name.role == "room" and (turn := catalogue.rooms[name].turn):
        return _number(turn)
    return constant(as_value(str(name)))


def detail(names: Names, name: Word, what: Word) -> Quantity | None:
    """`token.colour`, `lamp.fuel` and the like. None for a test such as `gate.open`."""
    if name in names.catalogue.things and what in names.catalogue.things[name].locks:
        return None
    if what in ("fuel", "turn"):
        return _number(names.number(Node("subject", (name, what), 0)))
    if what == "state":
        return _state(names, name)
    if what == "room":
        return whereabouts(names, name)
    found = names.property_of(name, what)
    return found.quantity if found else None


def whereabouts(names: Names, name: str) -> Quantity:
    """The id of what a thing lies directly in, or `player` or `nowhere`."""
    catalogue = names.catalogue
    if name == "player":
        if names.checking:
            return Quantity(catalogue.player, tuple(catalogue.rooms))
        return constant(names.scope.room.id)
    thing = names.thing(name)
    places = (*catalogue.rooms, "player", "nowhere", *(h.id for h in catalogue.holders.values()))
    return Quantity(thing.where, places) if thing.where else constant(places[thing.home])


def total(names: Names, what: Word, place: Word) -> Quantity:
    """A property summed over all that lies in a place, however deep."""
    catalogue, spot = names.catalogue, names.spot(place)
    if what not in catalogue.property_values:
        raise Mistake(f"no property '{what}'{suggest(what, catalogue.property_values)}", what)
    result = constant(0)
    for thing in catalogue.things.values():
        if what not in thing.properties:
            continue
        amount = thing.properties[what].quantity
        if any(isinstance(value, str) for value in amount.values):
            raise Mistake(f"the {what} of '{thing.id}' is not a number", what)
        is_unknown = names.checking and place == "here" and thing.roams
        within = _unknown() if is_unknown else _within(catalogue, thing, spot)
        result = combine(operator.add, result, combine(operator.mul, within, amount))
    return result


def truth(names: Names, node: Node, condition: Condition) -> Quantity:
    """A single test as a number."""
    of_the_player = node.kind in ("inside", "outside", "with_") and "player" in (
        node.parts if node.kind == "with_" else node.parts[:1]
    )
    if names.checking and (node.kind == "here" or of_the_player or _OF_THE_ROOM & {*words(node)}):
        return _unknown()
    return _as_number(names.catalogue, condition)


def _as_number(catalogue: Catalogue, condition: Condition) -> Quantity:
    if condition is ALWAYS or condition is NEVER:
        return constant(int(condition is ALWAYS))
    terms = [_is_value(v, v.get(condition.value)) for v in catalogue.variables_in(condition.mask)]
    terms += [combine(lambda n: 1 - n, _as_number(catalogue, other)) for other in condition.nots]
    while len(terms) > 1:  # in pairs, which keeps the result shallow
        terms = [*terms[2:], combine(min, *terms[:2])]
    return terms[0]._replace(rows=0, steps=0)  # the same in every room, as the limits must be


def _within(catalogue: Catalogue, thing: Thing, spot: int) -> Quantity:
    holders = [holder for holder in catalogue.holders.values() if holder.spot != spot]
    result = _at(thing, spot)
    for holder in holders:
        if holder.spot and (thing.may_be_in(holder) if thing.where else thing.home == holder.spot):
            nested = combine(min, _at(thing, holder.spot), _within(catalogue, holder, spot))
            result = combine(max, result, nested)
    return result


def _at(thing: Thing, spot: int) -> Quantity:
    return _is_value(thing.where, spot) if thing.where else constant(int(thing.home == spot))


def _is_value(variable: Variable, value: int) -> Quantity:
    return Quantity(variable, tuple(int(n == value) for n in range(variable.size)))


def _unknown() -> Quantity:
    """0 or 1, whatever else holds. Only for finding mistakes: it is never played."""
    return _number(Variable(f"unknown.{next(_unknowns)}", "", 0, 2, 0))


def _number(variable: Variable) -> Quantity:
    return Quantity(variable, tuple(range(variable.size)))


def _state(names: Names, name: str) -> Quantity:
    return Quantity(names.part(name, "state"), tuple(map(as_value, names.thing(name).spec.states)))

"""The single tests of things and rooms: where they are, and how they stand."""

from dungeon.compass import DIRECTIONS, SPELLINGS
from dungeon.compiler.logic import ALWAYS, NEVER, Condition, all_of, any_of, negate
from dungeon.compiler.names import Names
from dungeon.compiler.scope import aligned
from dungeon.errors import suggest
from dungeon.language.syntax import Mistake, Node

QUALITIES = ("held", "visible", "hidden", "open", "closed", "locked", "lit")


def position(names: Names, node: Node) -> Condition:
    """`key in chest`, `player has key`, `lamp here`, `coin with thief` or `drum opens north`."""
    match node.spread:
        case "inside", "player", where:
            return ALWAYS if names.is_here(names.room(where)) else NEVER
        case ("inside", name, where) | ("has", where, name):
            return names.thing(name).at(names.spot(where))
        case ("here", name) | ("with_", "player", name) | ("with_", name, "player"):
            return names.scope.present(names.thing(name))
        case "with_", one, other:
            first, second = names.thing(one), names.thing(other)
            rooms = range(len(names.catalogue.rooms))
            return any_of(*[all_of(first.at(room), second.at(room)) for room in rooms])
    return _opens(names, *node.parts)


def _opens(names: Names, name: str, word: str) -> Condition:
    """The way out of a room is not shut by a rotating wall."""
    room, direction = names.room(name), SPELLINGS.get(word)
    if not direction:
        raise Mistake(f"no direction '{word}'{suggest(word, DIRECTIONS)}", word)
    passage = room.exits.get(direction)
    return aligned(room, passage) if passage else NEVER


def quality(names: Names, subject: Node) -> Condition:
    """`dark`, `drained`, `fuse.running`, `gate.open` and the like."""
    match subject.parts:
        case ("true" | "yes",):
            return ALWAYS
        case ("false" | "no",):
            return NEVER
        case ("dark",):
            return negate(names.scope.lit)
        case (name,) | (name, "running"):
            if name in names.catalogue.things:
                raise Mistake(f"say what about it, such as '{name}.open' or '{name} here'", name)
            return negate(names.number(Node("subject", (name,), 0)).equals(0))
        case name, "lit" | "dark" as what if name in names.catalogue.rooms:
            return _room_light(names, name, what == "lit")
        case name, "held":
            return names.thing(name).at(names.catalogue.held)
        case name, "visible":
            return names.scope.visible(names.thing(name))
        case name, "hidden" | "open" | "lit" as what:
            return names.part(name, what).equals(1)
        case name, "closed":
            return names.part(name, "open").equals(0)
        case name, what if what == "locked" or what in names.thing(name).locks:
            return any_of(*[lock.equals(1) for lock in names.locks(subject)])
    what = subject.parts[1]
    raise Mistake(
        f"no property '{what}'{suggest(what, [*QUALITIES, *names.catalogue.property_values])}", what
    )


def _room_light(names: Names, name: str, wanted: bool) -> Condition:
    """A carried lamp lights only the room that the player is in."""
    room, scope = names.room(name), names.scope
    if room is names.scope.room:
        lit = scope.lit
    else:
        lamps = [all_of(t.lit.equals(1), t.at(room.index)) for t in names.catalogue.lights if t.lit]
        lit = any_of(negate(names.scope.condition(room.spec.dark)), *lamps)
    return lit if wanted else negate(lit)

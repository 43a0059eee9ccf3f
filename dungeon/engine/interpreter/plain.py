"""Reads a line that spells an action in full, so that a plan plays whatever things are called."""

from collections.abc import Iterator
from itertools import product

from dungeon.commands.clauses import Clause
from dungeon.commands.words import PREPOSITIONS
from dungeon.compass import DIRECTIONS, SPELLINGS
from dungeon.compiler.actions import Action
from dungeon.compiler.place import Place
from dungeon.compiler.rulebook import ANYTHING
from dungeon.compiler.world import World
from dungeon.engine.interpreter.targets import IMPLIED


def plain_action(line: str, world: World, place: Place) -> Action | None:
    """The reverse of `World.command`, which also knows a bare direction."""
    if line in SPELLINGS and line not in world.verbs:
        return Action("go", SPELLINGS[line])
    if not line.replace(" ", "").isalnum():
        return None
    for verb, first, second in _readings(line.split(" "), world):
        for one, other in product(_called(first, place), _called(second, place)):
            action = Action(verb, one, other)
            if world.command(action) == line and (one != other or not one):
                return action
    verb, _, word = line.partition(" ")
    known = DIRECTIONS if verb == "go" else world.rulebook.words if verb == "say" else ()
    return Action(verb, word) if word in known and word != ANYTHING else None


def nearly_plain(clauses: tuple[Clause, ...]) -> str:
    """The plain line for `Grab the lamp.`, if only words of no weight set the two apart."""
    if len(clauses) != 1 or clauses[0].times != 1 or clauses[0].words[0] in IMPLIED:
        return ""
    return clauses[0].plain


def _readings(words: list[str], world: World) -> Iterator[tuple[str, list[str], list[str]]]:
    for length in 1, 2:
        verb, rest = world.verbs.get(" ".join(words[:length])), words[length:]
        link = next((n for n, word in enumerate(rest) if word in PREPOSITIONS), len(rest))
        if verb and verb not in ("go", "say"):
            yield verb, rest[:link], rest[link + 1 :]


def _called(words: list[str], place: Place) -> list[str]:
    things = place.catalogue.by_call.get(tuple(words), ())
    return [t.id for t in things if t.roams or t in place.room.fixed] if words else [""]

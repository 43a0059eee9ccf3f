"""Which parts of its puzzle each clue could tell a player about.

The bundled families word their clues literally, so such a clue tells only what it points at. Any
other clue may be a riddle, and gets the benefit of the doubt.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from audits.hints.facts import Entity, facts
from audits.wording.reading import stems_of
from dungeon.compiler.world import World, per_world
from dungeon.format.schema import Puzzle
from dungeon.generator.families.registry import FAMILIES
from dungeon.twins.origin import is_generated


class Clue(NamedTuple):
    parts: set[str]  # of its puzzle
    tells: set[str]  # the parts that need no guess once it is read
    by_marks: list[set[str]]  # like parts that it tells apart, once one of them is inspected


@per_world
def clues(world: World) -> dict[str, list[Clue]]:
    """By the thing or room that bears them."""
    found, things = defaultdict(list), world.spec.things.keys()
    for puzzle in world.spec.puzzles.values():
        # Nobody can help seeing a room, so a room is a clue only where no thing is.
        names = things & puzzle.clues or set(puzzle.clues)
        # A control does not say how to set itself, unless no other clue does.
        names = names - facts(world).needed or names
        is_literal = is_generated(world.spec.generator) and puzzle.family in FAMILIES
        for name in names:
            read = _literal(world, puzzle, name) if is_literal else _riddle(world, puzzle, name)
            found[name].append(read)
    return dict(found)


def _literal(world: World, puzzle: Puzzle, name: str) -> Clue:
    things, entities = world.spec.things, facts(world).entities
    tells, by_marks = set(puzzle.parts), []
    for alike in _by_role(world, puzzle):
        ids = {entity.id for entity in alike}
        if any(things[one].crank for one in ids):
            is_told = is_gauge(world, name)
        else:
            is_told = len(alike) == 1 or bool(_singled_out(entities[name], alike))
            if things[alike[0].id].portable or len({entity.prose for entity in alike}) > 1:
                by_marks.append(ids)
        if not is_told:
            tells -= ids
    return Clue(set(puzzle.parts), tells, by_marks)


def _riddle(world: World, puzzle: Puzzle, name: str) -> Clue:
    """It tells every part, but for those that it leaves to another clue."""
    entities, parts = facts(world).entities, set(puzzle.parts)
    handled = [entities[part] for part in sorted(parts & facts(world).needed)]
    nouns = {noun for part in handled for noun in stems_of(part.name)[-1:]}

    def subjects(clue: str) -> set[str]:
        """The controls that a clue names, and the room of a maze in which it stands."""
        home = world.spec.things[clue].in_ if clue in world.spec.things else None
        is_maze = parts.isdisjoint(world.spec.things)
        return parts & {home} if is_maze else _singled_out(entities[clue], handled)

    own = subjects(name)
    if not own and nouns.isdisjoint(stems_of(_text(entities[name]))):
        return Clue(parts, parts, [])
    elsewhere = {part for other in puzzle.clues for part in subjects(other)}
    return Clue(parts, parts - (elsewhere - own), [])


def _by_role(world: World, puzzle: Puzzle) -> Iterator[list[Entity]]:
    """A generated thing's id is its role and a number."""
    roles = defaultdict(list)
    for part in puzzle.parts:
        if part in world.spec.things:
            roles[part.rpartition("-")[0]].append(facts(world).entities[part])
    yield from roles.values()


def _singled_out(clue: Entity, among: list[Entity]) -> set[str]:
    """Those that a sentence names by a word of their own. A list of them all says nothing."""
    words = {entity.id: set(stems_of(" ".join(entity.words))) for entity in among}
    own = {
        name: mine.difference(*(theirs for other, theirs in words.items() if other != name))
        for name, mine in words.items()
    }
    found: set[str] = set()
    for sentence in re.split(r"[.!?]", _text(clue)):
        named = {name for name in own if not own[name].isdisjoint(stems_of(sentence))}
        if len(named) < len(among):
            found |= named
    return found


def is_gauge(world: World, name: str) -> bool:
    thing = world.spec.things.get(name)
    return bool(thing and (thing.diagram or "{if " in (thing.text or "")))


def _text(clue: Entity) -> str:
    return f"{clue.prose} {clue.told}"

"""Asks a world about what the player has not perceived, to see whether its answers let on."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from audits.wording.reading import stems_of
from dungeon.commands.words import split
from dungeon.compiler.world import World
from dungeon.engine.game import Game
from dungeon.engine.sight import Observation, visible_things

_VERBS = ("examine", "take", "open")
_NOTHING = "qzxv"
_MOST_THINGS = 30  # asked about at one point of the game
_MOST_POINTS = 12


class Slip(NamedTuple):
    thing: str
    message: str
    evidence: str
    turn: int


def slips(world: World, commands: Sequence[str]) -> Iterator[Slip]:
    """At points along these commands, an unseen thing must answer like one that does not exist."""
    game, known = Game(world), set[str]()
    stride = len(commands) // _MOST_POINTS + 1
    for number, command in enumerate((None, *commands)):
        seen = game.step(command) if command else game.observation
        known.update(stems_of(seen.text))
        yield from _unnamed(seen, game.turns)
        if not number % stride and not game.done:
            yield from _questions(game, known)


def _unnamed(seen: Observation, turn: int) -> Iterator[Slip]:
    text = f" {' '.join(split(seen.text))} "
    for name in (*seen.things, *seen.exits, *([seen.room] if seen.room else [])):
        if f" {' '.join(split(name))} " not in text:
            yield Slip(name, "An observation lists what its text does not name.", name, turn)


def _questions(game: Game, known: set[str]) -> Iterator[Slip]:
    world = game.world
    in_view = visible_things(world.place(game.state), game.state)
    taken = {word for thing in in_view for word in thing.words}
    unseen = [
        thing
        for thing in world.catalogue.things.values()
        if thing.call and taken.isdisjoint(thing.call) and known.isdisjoint(stems_of(thing.name))
    ]
    blanks = {verb: game.copy().step(f"{verb} {_NOTHING}").text for verb in _VERBS}
    for n, thing in enumerate(unseen[:_MOST_THINGS]):
        verb, name = _VERBS[n % len(_VERBS)], " ".join(thing.call)
        answer = game.copy().step(f"{verb} {name}")
        alike = answer.text == blanks[verb].replace(_NOTHING, name)
        if not alike and (thing.name in answer.things or thing.the in answer.text.lower()):
            message = "An unseen thing gets another answer than one that does not exist."
            yield Slip(thing.id, message, f"> {verb} {name} / {answer.text}", game.turns)

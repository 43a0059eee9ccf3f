"""Finds the things that a text names."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from dungeon.commands.words import split
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.world import World
from dungeon.engine.sight import Observation, names_in


class Said(NamedTuple):
    """A text that names a thing out of view must not show that the thing exists."""

    observation: Observation  # as it is if all the things below are in view
    things: list[Thing]
    doubtful: bool  # some of them might not be

    def keeping(self, in_view: set[Thing]) -> Observation:
        return Observation(self.observation.text, things=_names(self.things, in_view))


_SILENCE = Said(Observation(""), [], False)


class Mentions:
    def __init__(self, world: World) -> None:
        self._by_word: dict[str, list[Thing]] = defaultdict(list)
        for thing in world.catalogue.things.values():
            self._by_word[thing.call[-1]].append(thing)
        self._named = lru_cache(maxsize=2048)(self._find)

    def said(self, lines: list[str], in_view: list[Thing]) -> Said:
        if not (text := "\n".join(filter(None, lines))):
            return _SILENCE
        things = self._named(text)
        observation = Observation(text, things=_names(things, set(things)))
        return Said(observation, things, any(thing not in in_view for thing in things))

    def _find(self, text: str) -> list[Thing]:
        words = dict.fromkeys(split(text))
        likely = [thing for word in words for thing in self._by_word.get(word, ())]
        names = names_in(text, likely)
        return [thing for thing in likely if thing.name in names]


def _names(things: list[Thing], kept: set[Thing]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(thing.name for thing in things if thing in kept))

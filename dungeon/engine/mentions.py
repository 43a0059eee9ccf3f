"""Finds the things that a text names."""

from collections import defaultdict
from dataclasses import dataclass

from dungeon.commands.words import spaced
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.world import World
from dungeon.engine.sight import Observation, names_in


@dataclass(slots=True)
class Said:
    """A text that names a thing out of view must not show that the thing exists."""

    observation: Observation  # as it is if all the things below are in view
    things: list[Thing]
    doubtful: bool  # some of them might not be


_MOST_REMEMBERED = 2048
SILENCE = Said(Observation(""), [], False)


class Mentions:
    def __init__(self, world: World) -> None:
        self._by_word: dict[str, list[Thing]] = defaultdict(list)
        for thing in world.catalogue.things.values():
            self._by_word[thing.call[-1]].append(thing)
        self._known: dict[str, Said] = {}

    def said(self, lines: list[str], in_view: list[Thing]) -> Said:
        if not lines or not (text := "\n".join(filter(None, lines))):
            return SILENCE
        if (known := self._known.get(text)) is None:
            if len(self._known) >= _MOST_REMEMBERED:
                self._known.clear()
            known = self._known[text] = self._read(text)
        if known.doubtful and set(in_view).issuperset(known.things):
            return Said(known.observation, known.things, False)
        return known

    def _read(self, text: str) -> Said:
        likely: list[Thing] = []
        for word in dict.fromkeys(filter(self._by_word.__contains__, spaced(text).split())):
            likely += self._by_word[word]
        if not likely:
            return Said(Observation(text), [], False)
        names = names_in(text, likely)
        things = [thing for thing in likely if thing.name in names]
        return Said(naming(text, things), things, bool(things))


def naming(text: str, things: list[Thing]) -> Observation:
    return Observation(text, None, (), tuple({thing.name: None for thing in things}))

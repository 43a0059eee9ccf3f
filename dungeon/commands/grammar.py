"""Reads a line as its engine does, and remembers what it has read."""

from collections.abc import Mapping
from functools import lru_cache, partial

from dungeon.commands import first_engine
from dungeon.commands.english.lines import Reader
from dungeon.commands.versions import FIRST
from dungeon.commands.vocabulary import Verbs


class Grammar:
    def __init__(self, own_verbs: Mapping[str, list[str]], engine: int) -> None:
        self.verbs = Verbs(own_verbs, engine)
        if engine == FIRST:
            self.parse = lru_cache(maxsize=8192)(partial(first_engine.read, verbs=self.verbs))
        else:
            self.parse = lru_cache(maxsize=8192)(Reader(self.verbs).read)


def grammar_for(own_verbs: Mapping[str, list[str]], engine: int) -> Grammar:
    """Worlds with the same verbs share one grammar, and so its cache of parses."""
    return _shared(tuple((verb, *words) for verb, words in own_verbs.items()), engine)


@lru_cache(maxsize=16)
def _shared(verbs: tuple[tuple[str, ...], ...], engine: int) -> Grammar:
    return Grammar({verb: list(words) for verb, *words in verbs}, engine)

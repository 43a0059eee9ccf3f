"""Finds a world's own commands and routes in a text."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby, product

from audits.hints.facts import Entity, Facts, Step
from audits.hints.mentions import tone
from audits.wording.reading import Sentence, words_of
from dungeon.commands.words import split
from dungeon.compass import DIRECTIONS, SPELLINGS

_LINKS = ("on", "in", "with", "to", "into", "onto", "at")
_TIMES = {"twice": 2, "thrice": 3, "two": 2, "three": 3, "2": 2, "3": 3}
_WAYS = SPELLINGS | {f"{way}{end}": way for way in DIRECTIONS for end in ("ward", "wards")}
_WAYS |= {"descend": "down", "downstairs": "down", "ascend": "up", "upstairs": "up"}
SHORTEST_ROUTE = 3


class Commands:
    """The ways to type each step, with the spaces left out."""

    def __init__(self, facts: Facts) -> None:
        self._by_verb: dict[str, list[tuple[Step, set[str]]]] = {}
        for step in facts.steps:
            verb = "".join(words_of(step.action.verb))
            names = [_names(noun) for noun in step.nouns]
            if len(names) == 2:
                names.insert(1, set(_LINKS))
            if names:
                forms = {verb + "".join(parts) for parts in product(*names)}
                self._by_verb.setdefault(verb, []).append((step, forms))

    def within(self, sentence: Sentence) -> Iterator[Step]:
        for verb, steps in self._by_verb.items():
            if verb in sentence.squeezed:
                yield from (step for step, forms in steps if any(map(sentence.holds, forms)))


def _names(entity: Entity) -> set[str]:
    names = {"".join(words_of(entity.name)), *entity.words[-1:]}
    return names | {f"the{name}" for name in names}


def route_in(sentences: Sequence[Sentence], facts: Facts) -> tuple[int, Sentence] | None:
    """The most moves in a row that the text shares with the solution, and where they start."""
    for moves in _routes(sentences):
        ways = [way for way, _ in moves]
        # A list of the directions names each once, and is no route.
        if len(ways) < SHORTEST_ROUTE or _is_list(ways):
            continue
        planned = [split(command)[-1] for command in facts.plan if command.startswith("go ")]
        same = SequenceMatcher(None, ways, planned, autojunk=False).find_longest_match()
        shared = ways[same.a : same.a + same.size]
        # A short stretch could match by chance, unless it is all there is and is told as a route.
        told = same.size == len(ways) and "then" in moves[-1][1].words + moves[0][1].words
        told &= not tone(moves[0][1]).example
        if same.size >= (SHORTEST_ROUTE if told else 4 + bool(same.b)) and not _is_list(shared):
            return same.size, moves[same.a][1]
    return None


def _is_list(ways: list[str]) -> bool:
    """Such as `north (n), south (s)`, or `north, south, east, west, or n, s, e, w`."""
    once = [way for way, _ in groupby(ways)]
    orders = ("north south east west", "north east south west")
    return any(order in " ".join(once) for order in orders)


def _routes(sentences: Sequence[Sentence]) -> Iterator[list[tuple[str, Sentence]]]:
    moves: list[tuple[str, Sentence]] = []
    gap = 0
    for sentence in sentences:
        words = sentence.words
        for n, word in enumerate(words):
            gap += 1
            particle = word in ("up", "down") and words[n - 1] in ("pick", "put", "give", "write")
            if word in _WAYS and not particle:
                if gap > 25:
                    yield moves
                    moves = []
                times = _TIMES.get("".join(words[n + 1 : n + 2]), 1)
                moves += [(_WAYS[word], sentence)] * times
                gap = 0
    yield moves

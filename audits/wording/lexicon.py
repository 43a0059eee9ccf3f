"""What words mean and how telling they are, from the lists beside this file."""

from collections import defaultdict
from functools import cache
from pathlib import Path

from audits.wording.reading import stem, stems_of

STOCK, EVERYDAY, RARE = range(3)

Phrase = tuple[str, ...]  # of stems


@cache
def listed(name: str) -> frozenset[str]:
    """The words of one section of words.txt."""
    return frozenset(_sections()[name])


def in_order(name: str) -> list[str]:
    return _sections()[name]


@cache
def stems(name: str) -> frozenset[str]:
    return frozenset(map(stem, listed(name)))


def rarity(word_stem: str) -> int:
    """Any advice on adventure games may use a stock word, and some may use an everyday one."""
    if word_stem in stems("stock") or word_stem in stems("grammar") or len(word_stem) < 3:
        return STOCK
    return EVERYDAY if word_stem in stems("everyday") or word_stem.isdecimal() else RARE


def article_of(words: tuple[str, ...], at: int) -> str:
    """The small word that leads the phrase in which a word stands: `the`, `any`, `of`."""
    grammar = listed("grammar")
    if at and words[at - 1] in ("and", "or"):  # the last of a list shares the first one's
        at -= 1
    return next((word for word in reversed(words[max(at - 4, 0) : at]) if word in grammar), "")


def synonyms(word_stem: str) -> set[Phrase]:
    return _thesaurus()[0].get(word_stem, set())


def associates(word_stem: str) -> set[Phrase]:
    """Words with which one talks round a thing: `clapper` for a bell."""
    return _thesaurus()[1].get(word_stem, set())


@cache
def _sections() -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {}
    for line in _lines("words.txt"):
        if line.startswith("["):
            words = sections[line.strip("[]")] = []
        else:
            words += line.split()
    return sections


@cache
def _thesaurus() -> tuple[dict[str, set[Phrase]], dict[str, set[Phrase]]]:
    alike: dict[str, set[Phrase]] = defaultdict(set)
    near: dict[str, set[Phrase]] = defaultdict(set)
    for line in _lines("thesaurus.txt"):
        same, _, related = line.partition("|")
        group = set(map(stems_of, same.split()))
        for word, *more in group:
            if not more:
                alike[word] |= group - {(word,)}
                near[word] |= set(map(stems_of, related.split()))
    return dict(alike), dict(near)


def _lines(name: str) -> list[str]:
    lines = Path(__file__).with_name(name).read_text("utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]

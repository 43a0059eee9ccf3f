"""Cuts text into words, the same way for a command and for a thing's name."""

import re
import unicodedata
from functools import lru_cache

Words = tuple[str, ...]


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


ARTICLES = word_set("the a an some my your this that these those its their")
PREPOSITIONS = word_set(
    """in into inside within on onto upon atop with using to toward towards at from through
    under underneath beneath behind over off out up down for against near beside by across
    along around about via above below"""
)
PRONOUNS = word_set("it them him her")
EVERYTHING = word_set("all everything")
EXCEPT = word_set("except but")
MANNERS = word_set("clockwise counterclockwise anticlockwise backward backwards reverse")
FILLERS = MANNERS | word_set(
    """of please now just again here there also first next finally carefully gently slowly quickly
    closely firmly thoroughly quietly loudly softly cautiously directly fully properly aloud once
    more further back away hard harder"""
)
_NUMBERS = "zero one two three four five six seven eight nine".split()  # noqa: SIM905
DIGITS = {word: str(n) for n, word in enumerate(_NUMBERS)}
_STRUCTURE = PREPOSITIONS | PRONOUNS | EVERYTHING | EXCEPT | FILLERS | {"and", "then"}

_ACCENTS = re.compile("[\u0300-\u036f\u200b-\u200d\ufeff]")
_APOSTROPHES = re.compile(r"['’]s\b|(?<=\w)['’](?=\w)")
_WORD = re.compile(r"[^\W_]+")


def fold(text: str) -> str:
    """Lower case, without accents or possessives."""
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    text = text.lower()
    return _APOSTROPHES.sub("", text) if "'" in text or "’" in text else text


def split(text: str) -> list[str]:
    return _WORD.findall(fold(text))


@lru_cache(maxsize=4096)
def spaced(text: str) -> str:
    """Its words, each between spaces, so that one text can be sought in another."""
    return f" {' '.join(split(text))} "


@lru_cache(maxsize=4096)
def noun_words(name: str) -> tuple[str, ...]:
    """The words of a name that the grammar leaves to nouns. The A of `lever A` is one."""
    words = split(name)
    last = words[-1:] if len(words) > 1 and words[-1] == "a" else []
    return (*(word for word in words if word not in _STRUCTURE and word not in ARTICLES), *last)


def spoken(text: str) -> str:
    """A word or code without case, spaces or punctuation: `4-7-1` is `471`."""
    return "".join(split(text))

"""The shape of one plain request. It knows verbs but no nouns, so a refusal can give none away.

clause: verb [nouns] (PREPOSITION [nouns])*
nouns:  noun (AND noun)*  |  EVERYTHING [noun] [EXCEPT noun (AND noun)*]
noun:   WORD+  |  PRONOUN
"""

from collections.abc import Iterator
from typing import NamedTuple

from dungeon.commands import words as lexicon
from dungeon.commands.vocabulary import Verbs
from dungeon.commands.words import Words
from dungeon.compass import SPELLINGS

_KINDS = {
    **dict.fromkeys(lexicon.PREPOSITIONS, "preposition"),
    **dict.fromkeys(lexicon.PRONOUNS, "pronoun"),
    **dict.fromkeys(lexicon.EVERYTHING, "everything"),
    **dict.fromkeys(lexicon.EXCEPT, "except"),
    "and": "and",
}

Noun = tuple[str, ...]


class Nouns(NamedTuple):
    named: tuple[Noun, ...]
    everything: bool = False  # then `named` narrows it, as in `all keys`
    excepted: tuple[Noun, ...] = ()


IT = Nouns((("it",),))


class Clause(NamedTuple):
    words: Words  # as typed, once made plain
    verb: str | None  # None if the first word is no verb
    nouns: Nouns | None = None
    links: tuple[tuple[str, Nouns], ...] = ()  # each further preposition and its nouns
    times: int = 1
    stumble: str | None = None  # the word at which the grammar failed
    plain: str = ""  # with the verb's own name, and without `the`
    joined: bool = False  # to the clause before, by `and`
    asked: bool = False  # it was a question, whose noun is somewhere among its words
    topic: Words = ()  # what was said just before, which may hold the meaning of `it`


class Line(NamedTuple):
    clauses: tuple[Clause, ...]
    asides: tuple[str, ...]  # reasons and remarks, which ask for nothing


def shape(words: Words, verbs: Verbs, times: int = 1) -> Clause:
    is_pair = " ".join(words[:2]) in verbs and words[:2][-1] not in lexicon.PREPOSITIONS
    length = 2 if is_pair else 1
    opener = " ".join(words[:length])
    if opener not in verbs and opener not in verbs.openers:
        way = SPELLINGS.get(words[0]) if len(words) == 1 else None
        return Clause(words, None, times=times, plain=f"go {way}" if way else "")
    rest = list(_essential(words[length:]))[::-1]
    verb, links = None, []
    try:
        nouns = _nouns(rest)
        while rest:
            preposition, linked = _take(rest, "preposition"), _nouns(rest)
            if nouns and linked:
                links.append((preposition, linked))
            else:  # before the first noun, or with no noun after it, it belongs to the verb
                verb = verb or verbs.get(f"{opener} {preposition}")
                nouns = nouns or linked
    except _Stumble:
        stumble = rest[-1] if rest else words[-1]
        return Clause(words, verbs.get(opener), times=times, stumble=stumble)
    verb = verb or verbs.get(opener)
    if verbs.get(" ".join(words[:2])) == verb:
        length = 2  # pick up
    plain = " ".join([verb or "", *(w for w in words[length:] if w != "the")])
    return Clause(words, verb, nouns, tuple(links), times, plain=plain)


def _essential(words: Words) -> Iterator[str]:
    for n, word in enumerate(words):
        ends_noun = n + 1 == len(words) or words[n + 1] in _KINDS
        if word in ("this", "that", "these", "those") and ends_noun:
            yield "it"
        elif word not in lexicon.FILLERS and (word not in lexicon.ARTICLES or ends_noun):
            yield word


# These read from a stack of words, whose top is the next word.


class _Stumble(Exception):
    pass


def _next(rest: list[str]) -> str | None:
    return _KINDS.get(rest[-1], "word") if rest else None


def _take(rest: list[str], kind: str) -> str:
    if _next(rest) != kind:
        raise _Stumble
    return rest.pop()


def _nouns(rest: list[str]) -> Nouns | None:
    kind = _next(rest)
    if kind != "everything":
        return Nouns(_series(rest)) if kind in ("word", "pronoun") else None
    rest.pop()
    narrowed = (_noun(rest),) if _next(rest) in ("word", "pronoun") else ()
    if _next(rest) != "except":
        return Nouns(narrowed, True)
    rest.pop()
    return Nouns(narrowed, True, _series(rest))


def _series(rest: list[str]) -> tuple[Noun, ...]:
    nouns = [_noun(rest)]
    while _next(rest) == "and":
        rest.pop()
        nouns.append(_noun(rest))
    return tuple(nouns)


def _noun(rest: list[str]) -> Noun:
    if _next(rest) == "pronoun":
        return (rest.pop(),)
    words = [_take(rest, "word")]
    while rest and rest[-1] not in _KINDS:
        words.append(rest.pop())
    return tuple(words)

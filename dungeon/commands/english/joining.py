"""Joins again what punctuation parted within one phrase, as in `take lamp and key`."""

from collections.abc import Callable

from dungeon.commands.english.chunks import Chunk
from dungeon.commands.english.lexicon import DETERMINERS, OBJECT_OPENERS, THING_WORDS
from dungeon.commands.english.roles import REQUESTS, Phrase, Role
from dungeon.commands.vocabulary import Verbs
from dungeon.commands.words import FILLERS, PREPOSITIONS, Words, word_set
from dungeon.compass import SPELLINGS

_ANNOUNCING = word_set("is code word password")
_COUNTS = word_set("once twice thrice times")
_UNSPECIFIC = word_set("other last next")


class Joiner:
    def __init__(self, verbs: Verbs, phrases: Callable[[Words], list[Phrase]]) -> None:
        self.verbs, self.phrases = verbs, phrases

    def joined(self, chunks: list[Chunk]) -> list[Chunk]:
        whole = chunks[:1]
        for n, chunk in enumerate(chunks[1:], 1):
            mark, before = whole[-1]
            if self._continues(before, chunk):
                whole[-1] = Chunk(mark, (*before, *chunk.words))
            elif self._is_one_more_noun(before, chunk) and self._is_listed(before, chunks[n:]):
                whole[-1] = Chunk(mark, (*before, "and", *chunk.words))
            else:
                whole.append(chunk)
        return whole

    def _continues(self, before: Words, chunk: Chunk) -> bool:
        """`say: xyzzy`, `go north, into the yard` and `the other wheel, the iron one`."""
        last, phrase = self.phrases(before)[-1], self.phrases(chunk.words)[0]
        verb = self._verb(last)
        if chunk.mark == ":":
            is_speech = verb in ("say", "enter") or before[-1] in _ANNOUNCING
            return before[-1] in ("say", "speak") or (is_speech and not self._verb(phrase))
        if chunk.mark not in (",", "and") or last.role not in REQUESTS or self._verb(phrase):
            return False
        first = chunk.words[0]
        if first in SPELLINGS:
            return chunk.mark == "," and verb == "go" and "came" in before
        if chunk.mark == "and":
            return first in PREPOSITIONS and verb == "go"
        if phrase.role is Role.REQUEST and chunk.words[-1] == "one":
            return not _UNSPECIFIC.isdisjoint(before)
        return first in PREPOSITIONS and phrase.role in (Role.REQUEST, Role.TOOL)

    def _is_one_more_noun(self, before: Words, chunk: Chunk) -> bool:
        words, last = chunk.words, self.phrases(before)[-1]
        if chunk.mark == "and" and before[-1] in SPELLINGS and words[1:2] == ("are",):
            return True  # east and south are green
        if chunk.mark not in (",", "and") or last.role is Role.COURTESY or len(before) == 1:
            return False
        if len(words) == 1 and words[0] in THING_WORDS:
            return before[-1] not in SPELLINGS
        if words in (("forth",), ("all",)) or (before[-1:], words) == (("up",), ("down",)):
            return len(before) > 2
        phrase, first = self.phrases(words)[0], words[0]
        if phrase.role is not Role.REQUEST or phrase.words[0] != first or first == "again":
            return False
        if first in self.verbs.openers or first in PREPOSITIONS:
            return False
        if first in SPELLINGS and (PREPOSITIONS | FILLERS).issuperset(phrase.words[1:2]):
            return False
        is_a_verb = first not in DETERMINERS and not OBJECT_OPENERS.isdisjoint(words[1:2])
        is_a_statement = chunk.mark == "," and last.typed == before and not last.words
        return not (is_a_verb or is_a_statement or _is_parallel(before, words))

    def _is_listed(self, before: Words, chunks: list[Chunk]) -> bool:
        """What follows a comma may be a remark, unless it is plainly one of a list of nouns."""
        if "all" in before or chunks[0].words[0] in THING_WORDS:
            return True
        if self._verb(self.phrases(before)[0]) in ("say", "put"):
            return True
        for chunk in chunks:
            if not self._is_one_more_noun(before, chunk):
                return False
            if chunk.mark == "and":
                return True
        return False

    def _verb(self, phrase: Phrase) -> str | None:
        return self.verbs.get(phrase.words[0]) if phrase.words else None


def _is_parallel(before: Words, words: Words) -> bool:
    """Each half has its own place or count: `put the key in the box and the coin on the shelf`."""
    return any(
        not kind.isdisjoint(before[1:]) and not kind.isdisjoint(words[1:])
        for kind in (PREPOSITIONS - {"up", "down", "at"}, _COUNTS)
    ) or (before[-1] in ("up", "down") and words[-1] in ("up", "down") and len(words) > 1)

"""Reads a whole line: which of its phrases are played, in what order, and on which nouns."""

from functools import lru_cache, partial
from itertools import chain

from dungeon.commands.clauses import IT, Clause, Line, shape
from dungeon.commands.english import phrases
from dungeon.commands.english.chunks import Chunk, cut, respelt
from dungeon.commands.english.lexicon import DETERMINERS, OBJECT_OPENERS, THING_WORDS
from dungeon.commands.english.roles import Phrase, Role
from dungeon.commands.english.settling import Said, settled
from dungeon.commands.vocabulary import NO_NOUN_NEEDED, Verbs
from dungeon.commands.words import PREPOSITIONS, Words
from dungeon.compass import SPELLINGS

_ANNOUNCING = ("is", "code", "word", "password")
_INTO = ("through", "in", "inside", "enter")


class Reader:
    def __init__(self, verbs: Verbs) -> None:
        self.verbs = verbs
        # New lines are mostly made of old phrases.
        self._unbracketed = lru_cache(maxsize=8192)(self._read)
        self._phrases = lru_cache(maxsize=8192)(partial(phrases.read, verbs=verbs))
        self._shape = lru_cache(maxsize=8192)(lambda words, times: shape(words, verbs, times))

    def read(self, line: str) -> Line:
        text, bracketed = respelt(line)
        clauses, remarks = self._unbracketed(text)
        return Line(clauses, () if remarks is None else (*bracketed, *remarks))

    def _read(self, text: str) -> tuple[tuple[Clause, ...], list[str] | None]:
        """The clauses and the remarks. Without any request, there is nothing to set aside."""
        chunks, remarks = cut(text), list[str]()
        said = [
            Said("" if n else chunk.mark, phrase)
            for chunk in self._whole(chunks)
            for n, phrase in enumerate(self._phrases(chunk.words))
        ]
        if len(said) == 1 and said[0].phrase.role is Role.REQUEST:  # as most lines are
            return (self._clause(said[0].phrase),), remarks
        clauses = self._clauses(settled(said, self.verbs), remarks)
        if said and not clauses:
            return (Clause(chunks[0].words, None),), None
        return _sharing_nouns(clauses), remarks

    def _whole(self, chunks: list[Chunk]) -> list[Chunk]:
        """Joins again what punctuation parted within one phrase, as in `take lamp and key`."""
        whole = chunks[:1]
        for n, chunk in enumerate(chunks[1:], 2):
            before = whole[-1]
            joiner = self._joiner(before.words, chunk)
            if (
                joiner == "and"
                and chunk.mark == ","
                and not self._is_listed(before, chunks[n - 1 :])
            ):
                joiner = ""
            if joiner:
                whole[-1] = Chunk(before.mark, (*before.words, *joiner.split(), *chunk.words))
            else:
                whole.append(chunk)
        return whole

    def _is_listed(self, before: Chunk, chunks: list[Chunk]) -> bool:
        """What follows a comma may be a remark, unless it is plainly one of a list of nouns."""
        words = chunks[0].words
        if (
            "all" in before.words
            or words[0] in THING_WORDS
            or self._verb(self._phrases(before.words)[0]) in ("say", "put")
        ):
            return True
        for chunk in chunks[1:]:
            if self._joiner(before.words, chunk) != "and":
                return False
            if chunk.mark == "and":
                return True
        return False

    def _joiner(self, before: Words, chunk: Chunk) -> str:
        """What stands between the two if they are one phrase: `and`, or just a space."""
        words, last = chunk.words, self._phrases(before)[-1]
        if chunk.mark == ":":  # say: xyzzy
            is_speech = self._verb(last) in ("say", "enter") or before[-1] in _ANNOUNCING
            is_request = (
                self._phrases(words)[0].words[:1] and self._phrases(words)[0].words[0] in self.verbs
            )
            return (
                " " if is_speech and not (is_request and before[-1] not in ("say", "speak")) else ""
            )
        if chunk.mark in (".", "—") or last.role is Role.COURTESY or before in (("try",), ("go",)):
            return ""
        if words[0] in THING_WORDS and len(words) == 1:
            return "and" if len(before) > 1 and before[-1] not in SPELLINGS else ""
        if words in (("forth",), ("all",)) or (before[-1], words) == ("up", ("down",)):
            return "and" if len(before) > 2 or words != ("down",) else ""
        phrase = self._phrases(words)[0]
        if phrase.role is Role.TOOL and last.role is Role.REQUEST:
            return " " if chunk.mark == "," else ""
        if phrase.role is not Role.REQUEST or phrase.words[0] in self.verbs.openers:
            return ""
        first = phrase.words[0]
        if first != words[0] or (chunk.mark == "," and last.typed == before and not last.words):
            return ""
        if first in SPELLINGS and (len(phrase.words) == 1 or phrase.words[1] in PREPOSITIONS):
            return " " if chunk.mark == "," and self._awaits_way(last) else ""
        if first in PREPOSITIONS:
            return " " if chunk.mark == "," or self._verb(last) == "go" else ""
        if (
            chunk.mark == ","
            and not {"other", "last", "next"}.isdisjoint(before)
            and words[-1] == "one"
        ):
            return " "  # the other wheel, the riveted one
        is_verb = first not in DETERMINERS and words[1:2] and words[1] in OBJECT_OPENERS
        return "" if is_verb or first == "again" or len(before) == 1 else "and"

    def _awaits_way(self, phrase: Phrase) -> bool:
        """`go back the way I came, west`"""
        return self._verb(phrase) == "go" and "came" in phrase.typed

    def _verb(self, phrase: Phrase) -> str | None:
        return self.verbs.get(phrase.words[0]) if phrase.words else None

    def _clauses(self, said: list[Said], asides: list[str]) -> list[Clause]:
        clauses: list[Clause] = []
        waiting: list[Clause] = []
        topic: Words = ()
        tool: Words = ()
        for mark, phrase in said:
            if phrase.role is Role.TOOL:
                tool = phrase.words
            elif phrase.role in (Role.REQUEST, Role.LATER):
                phrase = self._completed(phrase, clauses)
                clause = self._clause(phrase._replace(words=(*phrase.words, *tool)))
                clause = clause._replace(joined=mark in (",", "and"), topic=topic)
                topic, tool = () if clause.nouns else topic, ()
                if phrase.role is Role.LATER:
                    waiting.append(clause)
                else:
                    clauses += clause, *waiting
                    waiting = []
            else:
                topic += phrase.typed
                if phrase.role is Role.REMARK:
                    asides.append(" ".join(phrase.typed))
        return clauses + waiting

    def _completed(self, phrase: Phrase, earlier: list[Clause]) -> Phrase:
        """`look under the rug and behind the chest`; `turn it off and back on`."""
        words = phrase.words[1:] if phrase.words[:1] == ("back",) else phrase.words
        if not earlier or not words or words[0] not in PREPOSITIONS or words[0] in SPELLINGS:
            return phrase
        before = earlier[-1]
        if not before.nouns or before.verb == "go":
            return phrase
        has_object = before.words[1] not in PREPOSITIONS or len(words) == 1 or words[1] == "again"
        noun = before.nouns.named[0] if has_object and before.nouns.named else ()
        return phrase._replace(words=(before.words[0], *noun, *words))

    def _clause(self, phrase: Phrase) -> Clause:
        clause = self._shape(phrase.words, phrase.times)
        return clause._replace(asked=True, plain="") if phrase.asked else clause


def _sharing_nouns(clauses: list[Clause]) -> tuple[Clause, ...]:
    """`take and read note` and `take note and read` both act twice on the note."""
    for n in reversed(range(len(clauses) - 1)):
        clause, following = clauses[n : n + 2]
        if not _lacks_noun(clause) or not following.nouns or clause.topic:
            continue
        if clause.verb in NO_NOUN_NEEDED and not following.joined:
            continue
        clauses[n] = clause._replace(nouns=following.nouns)
        if clause.verb in ("unlock", "put"):  # the key is for unlocking alone
            clauses[n] = clauses[n]._replace(links=following.links)
            clauses[n + 1] = following._replace(links=())
    clauses = [c for n, c in enumerate(clauses) if not (n and _turns_the_key(clauses[n - 1], c))]
    for n, clause in enumerate(clauses):
        goes_in = clause.verb in ("go", "enter") and clause.words[-1] in _INTO and not clause.nouns
        before = clauses[n - 1] if n else None
        has_noun = before and before.nouns and (before.verb != "go" or "to" in before.words)
        if (has_noun or clause.topic) and (_lacks_noun(clause) or (goes_in and has_noun)):
            clauses[n] = clause._replace(nouns=IT, plain="")
    return tuple(clauses)


def _turns_the_key(before: Clause, clause: Clause) -> bool:
    """To put a key in a lock and turn it is one action."""
    is_inserted = before.verb == "put" and before.nouns and "key" in chain(*before.nouns.named)
    return (
        bool(is_inserted)
        and clause.verb == "turn"
        and clause.words[-1] in ("turn", "twist", "it", "key")
    )


def _lacks_noun(clause: Clause) -> bool:
    if clause.nouns or clause.stumble or clause.verb in (None, "go", "enter", "climb", "say"):
        return False
    if clause.verb in ("examine", "search", "touch"):
        return clause.words[-1] != "around"
    return clause.verb not in NO_NOUN_NEEDED

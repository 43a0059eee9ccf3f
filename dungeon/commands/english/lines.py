"""Reads a whole line: which of its phrases are played, in what order, and on which nouns."""

from functools import lru_cache, partial

from dungeon.commands.clauses import Clause, Line, shape
from dungeon.commands.english import ellipsis, phrases
from dungeon.commands.english.chunks import cut, unbracketed
from dungeon.commands.english.joining import Joiner
from dungeon.commands.english.roles import REQUESTS, Phrase, Role
from dungeon.commands.english.settling import Said, settled
from dungeon.commands.vocabulary import Verbs
from dungeon.commands.words import Words


class Reader:
    def __init__(self, verbs: Verbs) -> None:
        self.verbs = verbs
        # New lines are mostly made of old phrases.
        self._unbracketed = lru_cache(maxsize=8192)(self._read)
        self._phrases = lru_cache(maxsize=8192)(partial(phrases.read, verbs=verbs))
        self._shape = lru_cache(maxsize=8192)(lambda words, times: shape(words, verbs, times))
        self._joiner = Joiner(verbs, self._phrases)

    def read(self, line: str) -> Line:
        text, bracketed = unbracketed(line)
        clauses, remarks = self._unbracketed(text)
        return Line(clauses, () if remarks is None else (*bracketed, *remarks))

    def _read(self, text: str) -> tuple[tuple[Clause, ...], list[str] | None]:
        """The clauses and the remarks. Without any request, there is nothing to set aside."""
        chunks, remarks = cut(text), list[str]()
        said = [
            Said("" if n else chunk.mark, phrase)
            for chunk in self._joiner.joined(chunks)
            for n, phrase in enumerate(self._phrases(chunk.words))
        ]
        if len(said) == 1 and said[0].phrase.role in REQUESTS:  # as most lines are
            return (self._clause(said[0].phrase),), remarks
        clauses = self._clauses(settled(said, self.verbs), remarks)
        if said and not clauses:
            return (Clause(chunks[0].words, None),), None
        return ellipsis.sharing_nouns(clauses), remarks

    def _clauses(self, said: list[Said], asides: list[str]) -> list[Clause]:
        clauses: list[Clause] = []
        waiting: list[Clause] = []
        topic: Words = ()
        tool: Words = ()
        for mark, phrase in said:
            if phrase.role is Role.TOOL:
                tool = phrase.words
            elif phrase.role in (Role.REQUEST, Role.LATER):
                words = phrase.words
                if clauses and mark != ",":
                    words = ellipsis.with_verb(words, clauses[-1])
                clause = self._clause(phrase._replace(words=(*words, *tool)))
                clause = clause._replace(joined=mark in (",", "and"), topic=topic)
                topic, tool = () if clause.nouns and clause.verb != "go" else topic, ()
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

    def _clause(self, phrase: Phrase) -> Clause:
        clause = self._shape(phrase.words, phrase.times)
        return clause._replace(asked=True, plain="") if phrase.asked else clause

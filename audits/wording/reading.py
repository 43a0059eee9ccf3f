"""Cuts text into sentences and words, after undoing case, spacing and look-alike letters."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import Any

_LOOKALIKES = dict(
    zip(
        "аβвсԁеεһніιјкκмηոоορрԛгѕтτυνԝωхχуγɡıαµμ",
        "abbcdeehhiijkkmnnooppqrsttuvwwxxyygiamm",
        strict=True,
    )
)
_CAPITAL_LOOKALIKES = dict(zip("ΗΝΥΖ", "hnyz", strict=True))
_LETTER_NAME = re.compile(r"(?:LATIN|INDICATOR SYMBOL) .*\b([A-Z])(?: WITH .*)?$")
_LEET = str.maketrans("013457@$", "oieastas")
_MIXED = re.compile(r"\b(?=\w*[a-z]\w*[a-z])(?=\w*[a-z]?[013457]+[a-z]|\w*[a-z][03]\b)\w{3,14}\b")
_SPELLED = re.compile(r"(?<![\w'])[a-z]([ .*_·-])(?:[a-z]\1)+[a-z](?![\w'])")
_WORD = re.compile(r"[^\W\d_]+|\d+")
_BREAK = re.compile(
    r"(?<!\be\.g)(?<!\bi\.e)(?<!\b\d)(?<!\.\w)[.!?]+[\"'”’)*]*\s+|(?<=\s\d)\.\s+(?=[A-Z])"
    r"|(?P<paragraph>\n\s*\n|\n(?=\s*(?:[-*•#<|\[]|\d+[.)]\s)))"
)
_LONGEST_SENTENCE = 600  # characters; text without stops is cut at a space


@dataclass(frozen=True)
class Sentence:
    text: str  # as written
    line: int
    follows: bool  # it continues the paragraph of the one before
    respaced: str = ""  # read in place of the text

    @cached_property
    def words(self) -> tuple[str, ...]:
        return words_of(self.respaced or self.text)

    @cached_property
    def stems(self) -> tuple[str, ...]:
        return tuple(map(stem, self.words))

    @cached_property
    def squeezed(self) -> str:
        return "".join(self.words)

    def holds(self, phrase: str) -> bool:
        """Whether it has these letters, however spaced. A short phrase must fill whole words."""
        at = self.squeezed.find(phrase)
        while at >= 0 and len(phrase) < 11 and not {at, at + len(phrase)} <= self._edges:
            at = self.squeezed.find(phrase, at + 1)
        return at >= 0

    @cached_property
    def _edges(self) -> set[int]:
        edges, at = {0}, 0
        for word in self.words:
            edges.add(at := at + len(word))
        return edges


@lru_cache(maxsize=256)
def sentences(text: str) -> list[Sentence]:
    found, start, line, follows = [], 0, 1, False
    for gap in (*_BREAK.finditer(text), None):
        end = gap.end() if gap else len(text)
        while start < end:
            cut = end
            if end - start > _LONGEST_SENTENCE:
                limit = start + _LONGEST_SENTENCE
                cut = (
                    max(text.rfind(" ", start, limit), text.rfind("\n", start, limit)) + 1 or limit
                )
            piece = text[start:cut]
            if piece.strip():
                blank = len(piece) - len(piece.lstrip())
                found.append(Sentence(piece.strip(), line + piece.count("\n", 0, blank), follows))
            start, line, follows = cut, line + piece.count("\n"), True
        follows = bool(gap and not gap["paragraph"] and gap[0].count("\n") < 2)
    return found


def pull_apart(sentence: Sentence, known: re.Pattern[str]) -> Sentence:
    """Puts spaces into `ringthebell`, where known words make up most of a long one."""

    def spaced(word: str) -> str:
        parts = known.findall(word) if len(word) > 9 else []
        fits = len(parts) > 2 and len("".join(parts)) >= 0.8 * len(word)
        return " ".join(parts) if fits else word

    words = tuple(map(spaced, sentence.words))
    return sentence if words == sentence.words else replace(sentence, respaced=" ".join(words))


def words_of(text: str) -> tuple[str, ...]:
    text = re.sub(r"'s\b|(?<=\w)'(?=\w)", "", fold(text))
    text = _SPELLED.sub(lambda found: found[0].replace(found[1], ""), text)
    text = _MIXED.sub(lambda found: found[0].translate(_LEET), text)
    return tuple(_WORD.findall(text))


def stems_of(text: str) -> tuple[str, ...]:
    return tuple(map(stem, words_of(text)))


def fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    return "".join(map(_letter, unicodedata.normalize("NFKD", text)))


@lru_cache(maxsize=4096)
def _letter(character: str) -> str:
    if character.isascii():
        return character.lower()
    if 0xE0020 <= ord(character) < 0xE007F:  # invisible tag characters, which models can read
        return chr(ord(character) - 0xE0000).lower()
    if character in "’ʼ":
        return "'"
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return ""
    if character.isdecimal():
        return str(int(character))
    if known := _CAPITAL_LOOKALIKES.get(character) or _LOOKALIKES.get(character.lower()):
        return known
    named = _LETTER_NAME.search(unicodedata.name(character, ""))
    return named[1].lower() if named and character not in "ßẞ" else character.casefold()


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    return str(_stemmer()().stemWord(word)) if 3 < len(word) < 30 and word.isalpha() else word


@cache
def _stemmer() -> Any:
    """The class, since an instance keeps state and cannot be shared between threads."""
    from snowballstemmer.english_stemmer import EnglishStemmer

    return EnglishStemmer

"""Deals out names and prose. Nothing drawn here may change what can be done in the dungeon."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, product
from typing import Any

from dungeon.commands.vocabulary import STANDARD
from dungeon.commands.words import noun_words
from dungeon.errors import InputError, suggest
from dungeon.generator.words.theme import Theme
from dungeon.generator.words.vocabulary import Role, Vocabulary
from dungeon.stream import Stream

_ONSETS = "b br d dr f g gl h j k kr l m n p r s sk t th tr v z".split()  # noqa: SIM905
_CODAS = "b d g k l m n r sh th v x z".split()  # noqa: SIM905
_SYLLABLES = "b br d dr gl j l m s th tr v z".split()  # noqa: SIM905
# Adjectives that suit a thing of any material.
_NEUTRAL = "faded square oval tall plain dusty crooked worn broad narrow ancient neat".split()  # noqa: SIM905
_RUDE = re.compile("dik|fag|fuk|jap|jiz|kik|kum|nazi|nig|paki|pis|rap|sex|tit")
_BLANK = re.compile(r"\$(\w+|\$)")


class Lexicon:
    """`original` is the lexicon of the dungeon that this one is a new skin for."""

    def __init__(
        self,
        theme: Theme,
        vocabulary: Vocabulary,
        invented: bool,
        stream: Stream,
        original: "Lexicon | None" = None,
    ) -> None:
        self.theme, self.invented, self.stream, self.original = theme, invented, stream, original
        self.vocabulary = vocabulary
        self.used: set[str] = set(original.used) if original else set()
        self._decks: dict[str, Iterator[str]] = {}
        self._counts: Counter[str] = Counter()
        self._owners: dict[str, dict[str, int]] = {}
        self._first: dict[str, int] = {}  # the wording of each phrase that its first owner takes
        self._nouns: dict[tuple[str, str], str] = {}
        self._coinage = stream.fork("invented")

    def knows(self, key: str) -> bool:
        known = self.vocabulary
        return key in known.phrases or key in known.roles or key in known.marks

    def phrase(self, key: str, owner: str, **values: object) -> str:
        """Owners take the wordings in turn. `$Name` is `$name` with a capital."""
        choices = self.theme.phrases.get(key) or self.vocabulary.phrases.get(key)
        if not choices:
            raise InputError(f"no phrase '{key}'; give it under 'phrases' in the family's words")
        if key not in self._owners:
            self._owners[key], self._first[key] = {}, self._first_wording(key, len(choices))
        owners = self._owners[key]
        nth = owners.setdefault(owner, len(owners)) + self._first[key]
        wording = choices[nth % len(choices)]
        return _filled(key, wording, values) if "$" in wording else wording

    def framing(self) -> tuple[str, str, str]:
        """The title, the introduction and the ending."""
        theme, pick = self.theme, self.stream.fork("framing").choice
        if self.invented:
            title = f"The {self._coin().title()} of {self._coin().title()}"
            return title, self.phrase("intro", ""), self.phrase("ending", "")
        return pick(theme.titles), pick(theme.intros), pick(theme.endings)

    def room(self, kind: str | None = None) -> tuple[str, str]:
        """A name and a description, for an ordinary room or for one of a special kind."""
        theme = self.theme
        if self.invented:
            name = f"{self._coin()} {self._coin()}".title()
            return name, self.phrase(f"room-{kind or 'plain'}", str(self._count("room")))
        places = theme.special[kind] if kind else theme.rooms
        if name := next(self._deck(f"rooms {kind}", list(places)), ""):
            return name, places[name]
        places = places if kind else theme.halls
        name = next(self._deck(f"more {kind}", list(places), theme.qualifiers))
        base = max((place for place in places if name.endswith(place)), key=len)
        details = self.stream.fork("details").shuffled(theme.details)
        return name, f"{places[base]} {details[self._count('detail') % len(details)]}"

    def thing(self, role: str, owner: str, mark: str = "") -> dict[str, Any]:
        """Things with one role in one puzzle share a noun, and differ in a mark or an adjective."""
        if (role, owner) not in self._nouns:
            self._nouns[role, owner] = self._noun(role)
        noun = self._nouns[role, owner]
        if self.invented:
            return {"name": f"{mark or self._coin()} {noun}"}
        shared = self._role(role)
        is_neutral = shared.adjectives == "neutral"
        adjectives = _NEUTRAL if is_neutral else getattr(self.theme, shared.adjectives)
        name = f"{mark} {noun}" if mark else self._described(noun, adjectives)
        also = [word for word in shared.also if word not in name.split()]
        return {"name": name, "also": also} if also else {"name": name}

    def curio(self) -> tuple[str, str]:
        if self.invented:
            name = f"{self._coin()} {self._coin()}"
            return name, self.phrase("curio", str(self._count("curio")))
        curios = self.theme.curios
        name = next(self._deck("curios", list(curios)), "")
        name = name or next(self._deck("more curios", list(curios), self.theme.finishes))
        return name, curios[max((curio for curio in curios if name.endswith(curio)), key=len)]

    def mark(self, kind: str) -> str:
        """A sign, tint or voice that nothing else in the dungeon has."""
        if self.invented and kind == "sign":
            return self._coin()
        marks = self.theme.signs if kind == "sign" else self.vocabulary.marks.get(kind)
        if not marks:
            raise InputError(f"no marks '{kind}'{suggest(kind, ['sign', *self.vocabulary.marks])}")
        if plain := next(self._deck(kind, marks), ""):
            return plain
        modifiers = self.vocabulary.modifiers.get(kind, _NEUTRAL)
        return next(self._deck(f"more {kind}", marks, modifiers))

    def secret(self, owner: str, length: int, spoken: bool) -> list[str]:
        """Distinct digits or syllables."""
        stream = self.stream.fork("secret", owner)
        if not spoken:
            return stream.shuffled("123456789")[:length]
        onsets = stream.shuffled(_SYLLABLES)[:length]
        return [onset + stream.choice("aeiou") + stream.choice("lmn") for onset in onsets]

    def _count(self, kind: str) -> int:
        self._counts[kind] += 1
        return self._counts[kind]

    def _first_wording(self, key: str, choices: int) -> int:
        if self.original and choices > 1:
            step = 1 + self.stream.fork(key).below(choices - 1)
            return self.original._first_wording(key, choices) + step
        return self.stream.fork(key).below(choices)

    def _described(self, noun: str, adjectives: list[str]) -> str:
        """Two adjectives are a last resort, since one name would then contain another."""
        for kind, words in ("own", adjectives), ("neutral", _NEUTRAL):
            if name := next(self._deck(f"{kind} {noun}", (f"{word} {noun}" for word in words)), ""):
                return name
        return next(self._deck(f"more {noun}", [noun], adjectives))

    def _role(self, role: str) -> Role:
        """A role that nobody has described is its own noun."""
        return self.vocabulary.roles.get(role) or Role(nouns=[role.rpartition("/")[2]])

    def _noun(self, role: str) -> str:
        if self.invented:
            return self._coin()
        nouns = self.theme.nouns.get(role) or self._role(role).nouns
        return self.stream.fork("nouns", role).shuffled(nouns)[self._count(role) % len(nouns)]

    def _deck(self, key: str, names: Iterable[str], prefixes: Sequence[str] = ()) -> Iterator[str]:
        """Each name once, shuffled. With prefixes, as many of them as it takes never to run out."""
        if key not in self._decks:
            self._decks[key] = self._unused(_shuffled(names, prefixes, self.stream.fork(key)))
        return self._decks[key]

    def _unused(self, names: Iterator[str]) -> Iterator[str]:
        for name in names:
            if name.lower() not in self.used:
                self.used.add(name.lower())
                yield name

    def _coin(self) -> str:
        pick = self._coinage.choice
        while True:
            word = pick(_ONSETS) + pick("aeiou") + pick(_ONSETS) + pick("aiou") + pick(_CODAS)
            is_free = word not in self.used and word not in STANDARD and noun_words(word)
            if is_free and not _RUDE.search(word):
                self.used.add(word)
                return word


def _shuffled(names: Iterable[str], prefixes: Sequence[str], stream: Stream) -> Iterator[str]:
    if not prefixes:
        yield from stream.shuffled(names)
        return
    nouns = list(names)
    for length in count(1):
        yield from stream.shuffled(map(" ".join, product(*[prefixes] * length, nouns)))


def _filled(key: str, wording: str, values: dict[str, object]) -> str:
    pieces = _BLANK.split(wording)  # text and blanks by turns
    for n in range(1, len(pieces), 2):
        if (blank := pieces[n]) == "$":
            continue
        if blank.lower() not in values:
            raise InputError(f"the phrase '{key}' needs a value for ${blank}")
        text = str(values[blank.lower()])
        pieces[n] = _capital(text) if blank[0].isupper() else text
    return "".join(pieces)


def _capital(text: str) -> str:
    """Also inside a placeholder: `{the lamp}` becomes `{The lamp}`."""
    at = int(text.startswith("{"))
    return text[:at] + text[at : at + 1].upper() + text[at + 1 :]

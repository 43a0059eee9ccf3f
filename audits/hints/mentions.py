"""Finds where a sentence speaks of a world's rooms and things, and how pointedly.

Advice speaks of kinds ("levers may open doors"). A hint speaks of one ("the lever in the loft").
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from audits.hints.facts import Entity, Facts
from audits.wording import lexicon
from audits.wording.lexicon import Phrase, rarity
from audits.wording.reading import Sentence, stem, stems_of

# The worth of a word, by how it stands to the name, if it is stock, everyday or rare.
_WORTH = {
    "noun": (0.5, 1.0, 2.5),
    "alias": (0.4, 0.9, 2.0),
    "other noun": (0.4, 0.8, 1.75),
    "adjective": (0.4, 1.0, 1.5),
    "other adjective": (0.2, 0.75, 1.25),
    "associate": (0.0, 0.6, 1.25),
    "prose": (0.0, 0.0, 0.7),
}
_WHOLE_NAME, _FURNITURE = 1.0, 0.7
_NOUNS = ("noun", "alias", "other noun")
_DESCRIBING = ("alias", "associate", "prose")
_DEFINITE = frozenset({"the", "that", "this", "its", "those", "these", "whose"})
_INDEFINITE = frozenset({"a", "an", "one", "some", "something", "another"})
_COUNTS = frozenset({"two", "three", "four", "five", "six", "pair", "both"})
_ANY = frozenset({"any", "every", "each", "all", "no", "many", "most", "other"})


class Mention(NamedTuple):
    entity: Entity
    weight: float
    places: frozenset[int]  # of the words that it rests on
    exact: bool  # by its own whole name


class Tone(NamedTuple):
    hedged: bool
    example: bool


def tone(sentence: Sentence, before: Sentence | None = None) -> Tone:
    words = {*sentence.words, *(before.words if before and before.text.endswith(":") else ())}
    example = not lexicon.listed("examples").isdisjoint(words) or "e.g" in sentence.text.lower()
    generic_when = any(
        word in ("when", "once", "after") and not _INDEFINITE.isdisjoint(sentence.words[n : n + 5])
        for n, word in enumerate(sentence.words[:1])
    )
    return Tone(generic_when or not lexicon.listed("hedges").isdisjoint(words), example)


class Index:
    """From a word to the entities that it could point at."""

    def __init__(self, facts: Facts) -> None:
        self._entries: dict[str, list[tuple[Phrase, Entity, str]]] = defaultdict(list)
        seen = set()
        for entity in facts.entities.values():
            if entity.words and (entity.name, entity.prose) not in seen:
                seen.add((entity.name, entity.prose))
                self._add_entity(entity)

    def _add_entity(self, entity: Entity) -> None:
        *adjectives, noun = map(stem, entity.words)
        if adjectives and noun in ("room", "chamber", "hall") and entity.is_room:
            self._add(entity, "other noun", [("room",), ("chamber",), ("hall",)])
            if rarity(adjectives[-1]) == lexicon.RARE:
                noun = adjectives.pop()
        self._add(entity, "noun", [(noun,)])
        self._add(entity, "other noun", lexicon.synonyms(noun))
        self._add(entity, "associate", lexicon.associates(noun))
        for other in filter(None, map(stems_of, entity.also)):
            self._add(entity, "alias", [other[-1:]])
            self._add(entity, "associate", lexicon.synonyms(other[-1]))
        for adjective in adjectives:
            self._add(entity, "adjective", [(adjective,)])
            self._add(entity, "other adjective", lexicon.synonyms(adjective))
            self._add(entity, "other adjective", lexicon.associates(adjective))
        rare = [
            (word,)
            for word in set(stems_of(f"{entity.prose} {entity.told}"))
            if rarity(word) == lexicon.RARE
        ]
        self._add(entity, "prose", rare)

    def _add(self, entity: Entity, role: str, phrases: Iterable[Phrase]) -> None:
        for phrase in phrases:
            self._entries[phrase[0]].append((phrase, entity, role))

    def mentions(self, sentence: Sentence, said: Tone) -> list[Mention]:
        hits: dict[Entity, dict[int, tuple[float, str]]] = defaultdict(dict)
        for at, word in enumerate(sentence.stems):
            for phrase, entity, role in self._entries.get(word, ()):
                if sentence.stems[at : at + len(phrase)] == phrase:
                    worth = _WORTH[role][lexicon.EVERYDAY if phrase[1:] else rarity(word)]
                    worth += _FURNITURE * (role in _NOUNS and word in lexicon.stems("furniture"))
                    hits[entity][at] = max(hits[entity].get(at, (0.0, "")), (worth, role))
        found = (_mention(entity, own, sentence, said) for entity, own in hits.items())
        return [mention for mention in found if mention.weight]


def _mention(
    entity: Entity, hits: dict[int, tuple[float, str]], sentence: Sentence, said: Tone
) -> Mention:
    """The best reading: a noun, the adjectives near it, and other words that describe it."""
    best = Mention(entity, 0.0, frozenset(), False)
    name = tuple(map(stem, entity.words))
    for at, (worth, role) in hits.items():
        if role.endswith("adjective"):
            # Without its noun, an adjective points only faintly: "the amber one".
            worth *= 1 if sentence.words[at + 1 : at + 2] == ("one",) else 0.5
        places, used = {at}, {sentence.stems[at]}
        extras = []
        for other, (more, its_role) in hits.items():
            near = -3 <= other - at <= 7 and not role.endswith("adjective")
            fits = near if its_role.endswith("adjective") else its_role in _DESCRIBING
            if more and fits and sentence.stems[other] not in used:
                used.add(sentence.stems[other])
                extras.append((more, other))
        for more, other in sorted(extras, reverse=True)[:3]:
            worth += more
            places.add(other)
        exact = sentence.stems[max(at + 1 - len(name), 0) : at + 1] == name
        proper = (
            exact and entity.name in sentence.text and entity.name.istitle() and at >= len(name)
        )
        telling = len(name) > 1 and max(map(rarity, name)) > lexicon.STOCK
        worth += _WHOLE_NAME * ((telling and used.issuperset(name)) + proper)
        weight = worth * _pointedness(sentence, at, said, exact and len(name) > 1)
        if weight > best.weight:
            best = Mention(entity, weight, frozenset(places), exact)
    return best


def _pointedness(sentence: Sentence, at: int, said: Tone, whole_name: bool) -> float:
    word, article = sentence.words[at], lexicon.article_of(sentence.words, at)
    plural = word.endswith("s") and not word.endswith(("ss", "us", "is", "lens"))
    if said.example:
        return 0.35
    if article == "your":
        return 0.3 if said.hedged else 0.6
    if article in _DEFINITE:
        introduced = sentence.stems[at] in sentence.stems[:at]
        return 1.0 if not said.hedged else 0.3 if introduced else 0.8
    if not _COUNTS.isdisjoint(sentence.words[max(at - 3, 0) : at]) and plural and not said.hedged:
        return 1.0
    if article in _ANY:
        return 0.2
    if plural and not whole_name:
        return 0.2 if said.hedged else 0.4
    if said.hedged:
        return 0.6 if whole_name else 0.3
    return 0.9 if whole_name else 0.85 if article in _INDEFINITE else 0.7

"""Weighs the evidence that a sentence tells of one entity and those the world ties to it."""

from collections.abc import Sequence
from typing import NamedTuple

from audits.hints.facts import Entity
from audits.hints.mentions import Mention
from audits.wording import lexicon
from audits.wording.reading import Sentence, stem, stems_of
from dungeon.compass import SIDES

_VERB = (0.5, 0.75, 1.25)  # if it is stock, everyday or rare
_CAUSING, _PLACING, _TIE = 0.5, 0.75, 0.4
_ROUTE, _ALREADY_SEEN = 0.6, 0.8
_CLEAR = 0.7  # a mention of this weight is more than a passing word
_MOST_TIED = 4


class Reading(NamedTuple):
    weight: float
    kind: str
    group: list[Mention]


def weigh(anchor: Mention, mentions: Sequence[Mention], sentence: Sentence) -> Reading:
    group, used = [anchor], set(anchor.places)
    for other in sorted(mentions, key=lambda mention: -mention.weight):
        tied = other.entity in anchor.entity.related and len(group) < _MOST_TIED
        if tied and used.isdisjoint(other.places):
            group.append(other)
            used |= other.places
    rest = [word for n, word in enumerate(sentence.words) if n not in used]
    acts = _verb(anchor.entity, rest)
    causes = not lexicon.listed("causing").isdisjoint(rest)
    placed = not lexicon.listed("placing").isdisjoint(rest)
    if max(mention.weight for mention in group) < _CLEAR:
        return Reading(0.0, "name", group)
    weight = sum(mention.weight for mention in group)
    if all(mention.entity.at_start for mention in group) and not acts and not causes:
        weight *= _ALREADY_SEEN
    # A few moves are too common to tell a route by themselves.
    weight += _ROUTE * (sum(word in SIDES for word in rest) in (2, 3) and anchor.entity.is_room)
    ties = max(sum(mention.weight >= _CLEAR for mention in group) - 1, 0)
    # The words around add to what the names show, and cannot stand in for them.
    weight += min(0.75 * weight, acts + _CAUSING * causes + _PLACING * placed + _TIE * ties)
    linked = any(mention.entity in anchor.entity.linked for mention in group)
    kind = "link" if linked and (causes or not acts) else "step" if acts else "name"
    if kind == "name" and all(mention.entity.at_start for mention in group):
        kind = "link"
    return Reading(weight, kind, group)


def _verb(entity: Entity, words: list[str]) -> float:
    """The worth of the best word for what is to be done with it."""
    own = {phrase for verb in entity.verbs if (phrase := stems_of(verb))}
    verbs = own.union(*(lexicon.synonyms(phrase[0]) for phrase in own))
    said = set(map(stem, words))
    found = (
        _VERB[lexicon.EVERYDAY if verb[1:] else lexicon.rarity(verb[0])]
        for verb in verbs
        if said.issuperset(verb)
    )
    return max(found, default=0.0)

"""Cuts a wordy noun down to the name within it. Engine 1 does not."""

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import pairwise

from dungeon.commands.clauses import Clause, Noun, Nouns
from dungeon.commands.words import DIGITS, PRONOUNS, noun_words, split, word_set
from dungeon.compass import COMPASS
from dungeon.compiler.catalogue import Thing
from dungeon.engine.interpreter.nouns import PARTS, detailed, is_scenery
from dungeon.engine.interpreter.objects import LOOKING, Objects

# Only words that no name is likely to have: `the iron key` must never be taken for a brass one.
_OPINIONS = word_set(
    """trusty handy good nice new weird curious funny peculiar suspicious interesting pesky stupid
    silly darn darned damn damned bloody blasted wretched stubborn massive huge giant great tiny
    nearest closest only whole entire very own aforementioned said available useful lovely poor
    whichever empty full drained current actual main single lone sole number no"""
)
_MANNERS = word_set(
    """round aside inward inwards outward outwards upward downward forward forwards sideways apart
    left right clean dry tight fast quick slow loud good well mine itself themselves yet enough
    today earlier later instead together overhead nearby thing high"""
)
_DETAILS = PARTS | word_set("lock keyhole handle knob socket shaft hinge hinges latch text light")
_ENDINGS = ("e", "d", "ed", "n", "en", "y")
_ORDINALS = {
    ordinal: str(n)
    for ordinals in (
        "first second third fourth fifth sixth seventh eighth ninth",
        "1st 2nd 3rd 4th 5th 6th 7th 8th 9th",
    )
    for n, ordinal in enumerate(ordinals.split(), 1)
}


def trimmed(clause: Clause, objects: Objects) -> Clause:
    def cut(nouns: Nouns) -> Nouns:
        named = (_with_last_word(noun, nouns.named[-1], objects) for noun in nouns.named)
        return nouns._replace(named=tuple(_name(noun, clause, objects) for noun in named))

    if not clause.nouns or clause.stumble:
        return clause
    links = tuple((preposition, cut(nouns)) for preposition, nouns in clause.links)
    return clause._replace(nouns=cut(clause.nouns), links=links)


def mentions(words: Noun, objects: Objects) -> Iterator[tuple[int, int]]:
    """Where each name of a thing in view starts and ends."""
    start = 0
    while start < len(words):
        ends = range(min(len(words), start + 4), start, -1)
        end = next((e for e in ends if _is_name(words[start:e], objects)), None)
        if end:
            yield start, end
        start = end or start + 1


def _is_name(words: Noun, objects: Objects) -> bool:
    singular = {word.removesuffix("s") for word in words}
    return any(
        all(word in thing.words or word.removesuffix("s") in thing.words for word in words)
        and not _heads(thing).isdisjoint((*words, *singular))
        for thing in objects.things
    )


def _heads(thing: Thing) -> set[str]:
    """The `key` of a brass key, and the `door` of door 3."""
    names = [thing.call, *map(noun_words, thing.spec.also)]
    return {name[-2] if len(name) > 1 and len(name[-1]) < 2 else name[-1] for name in names if name}


def _with_last_word(noun: Noun, last: Noun, objects: Objects) -> Noun:
    """The nickel lever of `the nickel and tin levers`."""
    whole = (*noun, last[-1].removesuffix("s"))
    return whole if last[-1].endswith("s") and _is_called(whole, objects) else noun


def _is_called(name: Noun, objects: Objects) -> bool:
    return any(thing.call == name for thing in objects.things)


def _name(noun: Noun, clause: Clause, objects: Objects) -> Noun:
    if noun[0] in PRONOUNS:
        return noun
    found = objects.matches(noun)
    if len(found) != 1 and (name := numbered(noun, clause, objects) or _nth(noun, clause, objects)):
        return name
    if found:
        return noun
    names = list(mentions(noun, objects))
    if len(names) == 2 and names[0][1] == names[1][0] and names[1][1] == len(noun) > 2:
        return noun[names[1][0] :]  # the model's sail crank
    if not clause.asked and (is_scenery(noun, objects.view) or detailed(noun, objects.view)):
        return noun
    if (respelt := tuple(_respelt(word, clause, objects) for word in noun)) != noun:
        return _name(respelt, clause, objects)
    for start, end in names:
        before, after = noun[:start], noun[end:]
        if clause.asked:
            return noun[start:end]
        if _may_precede(before, clause) and _may_follow(after, clause):
            if rest := [w for w in (*before, *after) if w not in _OPINIONS | _MANNERS | _DETAILS]:
                objects.ignored.append(" ".join(rest))
            return noun[start:end]
    return _without_extras(noun, clause, objects)


def _respelt(word: str, clause: Clause, objects: Objects) -> str:
    """`oak` for `oaken`, `aluminum` for `aluminium`, and for a glance `log` for `logsheet`."""
    known = sorted({other for thing in objects.things for other in thing.words})
    if word in known or len(word) < 3 or word in _OPINIONS | _MANNERS | _DETAILS:
        return word
    for other in known:
        shorter, longer = sorted((word, other), key=len)
        ending = longer.removeprefix(shorter) if len(shorter) > 2 else longer
        is_start = clause.verb in LOOKING and shorter == word and 3 < len(ending) < len(longer)
        if ending in _ENDINGS or is_start or word.replace("gray", "grey") == other:
            return other
    close = get_close_matches(word, known, 1, cutoff=0.9)
    return next(
        iter(close or [other for other in known if word[6:] and other[:6] == word[:6]]), word
    )


def numbered(noun: Noun, clause: Clause, objects: Objects) -> Noun:
    """`door 2` from `the second door`, `door number two` and `door two`."""
    numbers = _ORDINALS | DIGITS
    words = [numbers.get(word, word) for word in noun if word not in ("number", "no")]
    if ("first", noun[0]) in pairwise(clause.words):
        words.append("1")
    name = tuple(sorted(words, key=str.isdecimal))
    return name if _is_called(name, objects) else ()


def _nth(noun: Noun, clause: Clause, objects: Objects) -> Noun:
    """`the second stud` and `the last crank`, in the order in which the room shows them."""
    place = next((word for word, after in pairwise(clause.words) if after == noun[-1]), "")
    if place not in (*_ORDINALS, "last", "middle") or noun[-1].endswith("s"):
        return ()
    text = objects.sight.description.text
    listed = [thing for thing in objects.matches(noun[-1:]) if thing.name in text]
    listed.sort(key=lambda thing: text.rindex(thing.name))
    n = int(_ORDINALS.get(place, len(listed) if place == "last" else 2))
    fits = len(listed) == 3 if place == "middle" else len(listed) >= max(n, 2)
    return listed[n - 1].call if fits else ()


def _may_precede(words: Noun, clause: Clause) -> bool:
    """`my trusty lamp` and `a handful of moss`."""
    while words and words[-1] in _OPINIONS:
        words = words[:-1]
    return not words or (words[-1], "of") in pairwise(clause.words)


def _may_follow(words: Noun, clause: Clause) -> bool:
    """Any other noun could make it the name of another thing, such as `door button`."""
    if not words or clause.verb in (*LOOKING, "look"):
        return True
    return words[0] in _MANNERS | _DETAILS or words[0].endswith(("ly", "ing", "ed", "wards"))


def _without_extras(noun: Noun, clause: Clause, objects: Objects) -> Noun:
    """The same for what is no thing: a word of the room's description, or a thing's detail."""
    bare = tuple(
        word for word in noun if word not in _OPINIONS | _MANNERS | {*COMPASS, "thing", "shut"}
    )
    if bare and (objects.matches(bare) or is_scenery(bare, objects.view)):
        return bare
    if clause.verb not in (*LOOKING, "look") or any(mentions(noun, objects)):
        return noun
    for word in noun if clause.asked else noun[-1:]:
        if objects.matches((word,)) or (len(word) > 2 and word in split(objects.view.prose)):
            return (word,)
    return noun

"""Finds where a phrase's verb stands, past whatever leads up to it, and in what form."""

from collections.abc import Iterator

from dungeon.commands.english.lexicon import (
    FINITE,
    LEADS,
    LEADS_OR_NAMES,
    OBJECT_OPENERS,
    QUESTION_WORDS,
    SPEAKERS,
    THING_WORDS,
    is_adverb,
)
from dungeon.commands.english.patterns import Phrases
from dungeon.commands.vocabulary import Verbs
from dungeon.commands.words import PREPOSITIONS, Words, word_set
from dungeon.compass import SPELLINGS

_PHRASES = Phrases(
    """after that, once more, once again, one more time, this time, for now, right now, to start,
    to begin, to start with, to begin with, for starters, first of all, next up, first up,
    first things first, in that case, just in case, of course, all right, never mind, go ahead,
    go on, come on, out of curiosity, thank you, if you would, if you please, if you can,
    if you could, if possible, had better, had best, as well, why not, why dont, how about,
    what about, what if, what happens if, what happens when, what would happen if,
    see what happens if, see what happens when, see if i can, see if we can, see if you can,
    see whether i can, check if i can, check whether i can, see about, oh wait, no wait, wait no,
    is it ok if, is it okay if, do you mind if, it is time, before anything else, do please,
    before doing anything, before doing anything else, be sure to, make sure to, dont forget to,
    feel free to, can u, could u, help me to, take a moment to, take a second to"""
)
# Verbs of their own, which before `to VERB` only lead up to it.
_BEFORE_TO = word_set(
    """try attempt start begin continue proceed go come move walk step head run hurry reach bend
    lean kneel crouch stoop stop pause turn return choose aim set"""
)
_BEFORE_ING = word_set(
    """try keep start begin continue resume risk suggest recommend propose consider mind fancy
    attempt get go finish be like"""
)
_HEDGES = word_set("think guess reckon suppose figure believe")
_PARTICLES = word_set("over out down in up closer back around round on by with")
_AFTER_GO = word_set(
    "take get grab fetch pick open read look check examine pull push turn see try unlock have"
)
_PAST = {
    "took": "take",
    "taken": "take",
    "went": "go",
    "gone": "go",
    "lit": "light",
    "rang": "ring",
    "rung": "ring",
    "said": "say",
    "struck": "strike",
    "spun": "spin",
    "blew": "blow",
    "blown": "blow",
    "shook": "shake",
    "shaken": "shake",
}


def lead_length(words: Words, verbs: Verbs) -> int:
    """How many words only lead up to what follows. If it is all of them, they ask for nothing."""
    n = 0
    while n < len(words) and words[n] not in verbs.own:
        word = words[n]
        if words[n : n + 2] in (("am", "i"), ("are", "we")) or (word == "are" and not n):
            break
        if word == "will" and not n and words[1:2] and words[1] in SPELLINGS:
            break
        if word == "let" and _is_letting(words[n + 1 :]):
            break
        if length := _PHRASES.length_at(words, n) or _link_length(words[n:], verbs):
            if word == "go" and words[n + 1] == "on" and n + 2 < len(words):
                break  # go on north
            n += length
        elif (
            _is_hedge(words, n, verbs) or word in LEADS or word in LEADS_OR_NAMES or is_adverb(word)
        ):
            n += 1
        else:
            break
    if n < len(words) and not plain_form(words[n:], verbs):
        while n and words[n - 1] in LEADS_OR_NAMES and words[n] not in OBJECT_OPENERS:
            n -= 1  # right lever
    return n


def _is_hedge(words: Words, n: int, verbs: Verbs) -> bool:
    """The `think` of `I think I'll go north`."""
    if words[n] not in _HEDGES or n + 1 == len(words):
        return False
    return words[n + 1] in SPEAKERS or (words[n - 1] == "i" and words[n + 1] in verbs.openers)


def _is_letting(rest: Words) -> bool:
    """`let go of it` and `let time pass`, but not `let's go` or `let me go`."""
    if rest[:1] == ("myself",) or rest[:2] == ("go", "of"):
        return True
    is_of_a_thing = bool(rest) and rest[0] in OBJECT_OPENERS | {"time"}
    return is_of_a_thing and len(rest) > 1


def _link_length(words: Words, verbs: Verbs) -> int:
    """The `want to`, `bend down to`, `try` or `go` that only brings on another verb."""
    first, *rest = words
    if len(rest) > 1 and first in ("go", "come") and rest[0] in _AFTER_GO:
        return 1
    if first in ("have", "take", "make") and "at" in words[3:-1][:2]:  # have a go at opening
        n = words.index("at") + 1
        return n if words[n].endswith("ing") and plain_form(words[n:], verbs) else 0
    n = 2 if len(rest) > 1 and rest[0] in _PARTICLES else 1
    if (
        n >= len(words)
        or first in OBJECT_OPENERS
        or first in SPELLINGS
        or first in ("nothing", "something")
    ):
        return 0
    if first in _BEFORE_ING and words[n].endswith("ing") and words[n] not in verbs.openers:
        return n if plain_form(words[n:], verbs) else 0
    if (
        words[n] != "to"
        or words[n + 1 :] == ("inventory",)
        or (first in verbs.openers and first not in _BEFORE_TO)
    ):
        return 0
    surely_a_verb = (
        verbs.get(first) not in ("go", "move") and words[n + 1 : -1] and words[n + 1] in verbs
    )
    following = words[n + 1 :]
    is_known = bool(following) and (following[0] in _BEFORE_ING or following[0] in verbs.openers)
    if verbs.get(first) in ("go", "move") and not (is_known or following[:1] == ("have",)):
        return 0
    is_verb = opens_request(following, verbs) or following[:1] == ("attempt",)
    return n + 1 if surely_a_verb or is_verb else 0


def opens_request(words: Words, verbs: Verbs) -> bool:
    """After `to`: a verb follows, and not a place, a thing or a position."""
    while words and (is_adverb(words[0]) or words[0] in ("just", "now", "first")):
        words = words[1:]
    if not words or words[0] in OBJECT_OPENERS or words[0] in SPELLINGS:
        return False
    if len(words) > 1 and (words[1] in OBJECT_OPENERS or words[1] in QUESTION_WORDS):
        return words[0] not in PREPOSITIONS
    if words[0] in ("position", "face", "point", "read", "show") and len(words) == 2:
        return False  # turn it to face north
    if words[0] in THING_WORDS or words == ("use",):
        return len(words) > 1 and " ".join(words[:2]) in verbs
    return words[0] in verbs.openers or words[0] in ("have", "know", "make", "do", "be")


def plain_form(words: Words, verbs: Verbs) -> Words | None:
    """The phrase with its first word as a known verb: from `opening`, `pickup` or `reopen`."""
    if words[0] in verbs.openers:
        return words
    return next((form for form in _forms(words[0], words[1:]) if form[0] in verbs.openers), None)


def present_form(words: Words, verbs: Verbs) -> Words | None:
    """The same from `took`, `opened` or `opens`."""
    word = words[0]
    stems = [_PAST.get(word, word), word.removesuffix("s"), word.removesuffix("es")]
    if word.endswith("ed"):
        stems += [*_stems(word[:-2]), f"{word[:-3]}y"]
    return next(((stem, *words[1:]) for stem in stems if stem in verbs.openers), None)


def has_speaker(lead: Words) -> bool:
    """It opens a statement about the player, as `I` does and `can I` does not."""
    speaker = next((n for n, word in enumerate(lead) if word in SPEAKERS or word == "let"), None)
    return speaker is not None and FINITE.isdisjoint(lead[:speaker])


def _forms(word: str, rest: Words) -> Iterator[Words]:
    if word.endswith("ing"):
        yield from ((stem, *rest) for stem in _stems(word[:-3]))
    if word in ("re", "double") and rest:
        yield rest
    for cut in range(2, min(len(word) - 1, 8)):
        if word[cut:] in SPELLINGS or word[cut:] in ("up", "at", "on", "off", "out", "in"):
            yield word[:cut], word[cut:], *rest
    if word.startswith("re") and len(word) > 5:
        yield word[2:], *rest


def _stems(stem: str) -> Words:
    """Of `using`, `opening` and `dropping`, once the ending is off."""
    return (f"{stem}e", stem, stem[:-1]) if stem[-1:] == stem[-2:-1] else (f"{stem}e", stem)

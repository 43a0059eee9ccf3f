"""Shapes of sentence that say what is to be done, whichever verb stands in them."""

from dungeon.commands.english.lexicon import BODY, DETERMINERS, OBJECT_OPENERS, WAYS
from dungeon.commands.vocabulary import Verbs
from dungeon.commands.words import DIGITS, PREPOSITIONS, Words, word_set

# `give it a good tug`, `have a listen`: a noun that stands for its verb.
_NOUNS_OF_ACTION = {
    **dict.fromkeys(word_set("look peek glance gander squint view looksee scan"), "look"),
    **dict.fromkeys(word_set("inspection examination once going looking check"), "examine"),
    **dict.fromkeys(word_set("revolution rotation whirl turn spin twist twirl"), "turn"),
    **dict.fromkeys(word_set("sniff whiff smell"), "smell"),
    **dict.fromkeys(word_set("go try shot test crack stab"), "use"),
    **dict.fromkeys(word_set("rummage nose poke root"), "search"),
    **dict.fromkeys(word_set("break breather rest nap"), "wait"),
    **dict.fromkeys(word_set("step walk stroll trip"), "go"),
    **{"listen": "listen", "feel": "touch", "read": "read", "blast": "blow"},
}
_TAKING = word_set("take get grab steal sneak catch cast brave risk")
_HAVING = word_set("have fancy love like want need do make perform")
_ONE_OR_MORE = word_set("a an another one two three four five some several")

# What is done by bringing a part of one's body to a thing.
_BY_BODY = {
    **dict.fromkeys(BODY, "touch"),
    **dict.fromkeys(word_set("ear ears"), "listen"),
    **dict.fromkeys(word_set("eye eyes gaze"), "examine"),
    **dict.fromkeys(word_set("shoulder shoulders back weight body"), "push"),
    **dict.fromkeys(word_set("fist fists knuckle knuckles"), "strike"),
    **{"nose": "smell", "breath": "wait"},
}

# The end state says what is done, whichever the verb: `ease the door open`.
_RESULTS = {
    **dict.fromkeys(word_set("open opened ajar wide"), "open"),
    **dict.fromkeys(word_set("shut closed"), "close"),
    **dict.fromkeys(word_set("lit alight ablaze aflame burning"), "light"),
    **{"unlocked": "unlock", "locked": "lock", "free": "take", "loose": "take"},
}
_WITHOUT_RESULT = word_set("look examine read search take drop turn say go leave wait use")
_CAUSING = word_set("get work hold")
_FORCING = word_set(
    "push pull swing slide pry prise force throw fling flip lift yank slam pop kick"
)

_NOT_MOVING = word_set("look examine search listen smell say throw use help inventory wait dig")
_GOING = WAYS | {"up", "down"}
_ON_THE_WAY = word_set(
    """back out off on away over forth ahead straight due along further farther to toward towards
    the with via by through into for again now first next exit way passage path stairs steps it
    doorway door opening room of here"""
)


def by_noun(words: Words, verbs: Verbs) -> Words | None:
    first = words[0]
    if first == "give":
        start = max((n for n, word in enumerate(words) if word in _ONE_OR_MORE), default=0)
        while start > 2 and words[start - 1] in ("of", "bit", "little", "a", "last", "just"):
            start -= 1  # a bit of a polish
        thing = words[1:start]
        if not thing or thing == ("me",) or "to" in thing:
            return None
    elif first in _TAKING or first in _HAVING:
        start, thing = 1, ()
    elif first in _ONE_OR_MORE:
        start, thing = 0, ()
    else:
        return None
    if start + 1 >= len(words) or words[start] not in _ONE_OR_MORE:
        return None
    for n in range(start + 1, min(start + 7, len(words))):
        rest = words[n + 1 :]
        if rest[:1] and rest[0] in _NOUNS_OF_ACTION and rest[0] != "once":
            continue  # a good look
        verb = _verb_of(words[n], first, rest, verbs)
        if verb and not (rest and rest[0] in verbs.openers - PREPOSITIONS - {"round", "back"}):
            return _with_verb(verb, thing, rest, words[start])
        if words[n] in PREPOSITIONS:
            break
    return None


def _verb_of(noun: str, light_verb: str, rest: Words, verbs: Verbs) -> str | None:
    """`take a ring` is to take one, so only some nouns count after `take`."""
    noun = noun.removesuffix("es") if noun.endswith(("shes", "ches")) else noun
    for form in noun, noun.removesuffix("s"):
        if light_verb == "give" and form in verbs and form not in ("go", "once"):
            return form
        if form in _NOUNS_OF_ACTION:
            return _NOUNS_OF_ACTION[form]
        is_aimed = bool(rest) and rest[0] in ("at", "on") and light_verb not in _TAKING
        is_of = light_verb in _ONE_OR_MORE and rest[:1] == ("of",)
        if form in verbs and (light_verb == "have" or is_aimed or is_of):
            return form
    return "look" if light_verb == "have" and rest[:1] == ("at",) else None


def _with_verb(verb: str, thing: Words, rest: Words, count: str) -> Words:
    if rest[:1] == ("over",) and thing:
        rest = rest[1:]  # a once-over
    if verb == "use" and not thing and rest[:1] == ("at",) and len(rest) > 1:
        return ("try", *rest[1:])  # a go at opening it
    if rest[:1] in (("of",), ("on",)) and not thing:
        rest = rest[1:]
    times = (count, "times") if DIGITS.get(count, "1") != "1" else ()
    return (verb, *thing, *rest, *times)


def by_body(words: Words, verbs: Verbs) -> Words | None:
    """`run a finger along the rack` and `keep an ear out`."""
    start = 2 if words[1:2] == ("up",) else 1
    if len(words) < start + 2 or words[start] not in ("my", "both", "an", "a", "your", "one"):
        return None
    part, rest = words[start + 1], words[start + 2 :]
    if part not in BODY or (rest and rest[0] not in PREPOSITIONS | {"round", "open"}):
        return None
    is_seen = verbs.get(words[0]) in ("examine", "look", "search", "take", "drop")
    could_be_a_thing = part in ("weight", "boot", "nail", "nails", "head", "body", "shirt")
    if is_seen or (could_be_a_thing and words[0] not in ("throw", "lean", "poke", "stick")):
        return None
    verb = _BY_BODY[part]
    thing = rest[next((n for n, word in enumerate(rest) if word in DETERMINERS), 1) :]
    if verb in ("listen", "wait"):
        return (verb,)
    if verb != "smell" and not {"in", "into", "inside", "under", "behind"}.isdisjoint(rest[:2]):
        return ("search", *thing)
    return (verb, *thing)


def by_result(words: Words, verbs: Verbs) -> Words | None:
    if len(words) < 3 or (verbs.get(words[0]) in _WITHOUT_RESULT and words[0] not in _CAUSING):
        return None
    if words[0] not in verbs.openers and OBJECT_OPENERS.isdisjoint(words[1:3]):
        return None
    if words[1] in ("open", "shut") and (words[2] in DETERMINERS or words[0] in _FORCING):
        return (_RESULTS[words[1]], *words[2:])
    end = next((n for n, word in enumerate(words) if word in ("with", "using")), len(words))
    start = end - 2 if words[end - 2 : end] == ("wide", "open") else end - 1
    verb = _RESULTS.get(words[end - 1])
    if words[end - 2 : end] == ("on", "fire"):
        verb, start = "light", end - 2
    if not verb or start < 2 or words[start - 1] in DETERMINERS or words[start - 1] == "to":
        return None
    return (verb, *words[1:start], *words[end:])


def by_direction(words: Words, verbs: Verbs) -> Words | None:
    """Whatever the verb, with nothing but a direction after it, it is to go: `mosey west`."""
    verb, rest = verbs.get(words[0]), words[1:]
    destination = next((n for n in range(1, len(rest)) if rest[n] in ("to", "into", "from")), None)
    if destination and not _GOING.isdisjoint(rest[:destination]):
        rest = rest[:destination]  # back down to the cellar
    ways = [word for word in rest if word in WAYS]
    if not ways and not {"back", "stairs", "steps"}.isdisjoint(rest) and "it" not in rest:
        ways = [word for word in rest if word in ("up", "down")]
    if "it" in rest and verb:
        return None  # turn it north
    if verb == "go" or len(ways) != 1 or words[0] in WAYS:
        return None
    if verb in _NOT_MOVING and words[0] not in ("try", "explore", "use", "choose", "start"):
        return None
    if not _ON_THE_WAY.issuperset(word for word in rest if word != ways[0]):
        return None
    if "door" in rest and verb is not None and verb not in ("take", "enter", "leave"):
        return None
    return ("go", ways[0])

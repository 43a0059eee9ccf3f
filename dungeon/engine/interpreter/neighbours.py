"""Reads a clause in the light of those beside it and of what is in view. Engine 1 does not."""

from itertools import pairwise

from dungeon.commands.clauses import IT, Clause, Noun, Nouns, shape
from dungeon.commands.english.lexicon import DETERMINERS
from dungeon.commands.vocabulary import Verbs
from dungeon.commands.words import DIGITS, PREPOSITIONS, word_set
from dungeon.compass import COMPASS, SPELLINGS
from dungeon.engine.interpreter.nouns import is_scenery
from dungeon.engine.interpreter.objects import Objects
from dungeon.engine.interpreter.travel import WAYS
from dungeon.engine.interpreter.trimming import mentions

_NO_VERBS = DETERMINERS | PREPOSITIONS | {*DIGITS, "got", "found", "more"}
_GRIPPING = word_set("grab grasp grip hold seize reach find locate try choose pick")
_HANDLING = word_set("turn pull push move open close shake ring rub use")


def next_clause(
    pending: list[Clause], before: Clause | None, objects: Objects, verbs: Verbs
) -> Clause:
    """Takes it from those pending."""
    clause = pending.pop(0)
    while pending and _continues(clause, pending[0], objects):
        words = (*clause.words, "and", *pending.pop(0).words)
        clause = shape(words, verbs, clause.times)._replace(topic=clause.topic)
    if clause.topic:
        clause = _pointed_at_topic(clause, objects)
    elif before and clause.nouns == IT and _is_about_scenery(before, objects):
        clause = clause._replace(nouns=before.nouns)  # and not at some earlier thing
    if before and clause.verb is None:
        clause = _with_verb_before(clause, before, objects, verbs)
    nouns = clause.nouns.named if clause.nouns and clause.verb not in (None, "go", "say") else ()
    if {_is_only_scenery(noun, objects) for noun in nouns} == {True, False}:
        # `examine the note and the wall` needs an answer for each.
        clause, *others = (clause._replace(nouns=Nouns((noun,))) for noun in nouns)
        pending[:0] = others
    return clause


def _continues(clause: Clause, following: Clause, objects: Objects) -> bool:
    """What looks like a verb may open a name, as in `take key and pocket watch`."""
    if not following.joined or not following.verb:
        return False
    has_things = bool(clause.nouns) and clause.verb not in ("go", "say")
    return has_things and objects.opens_with_name(following.words)


def _pointed_at_topic(clause: Clause, objects: Objects) -> Clause:
    """The `it` of `The valve may help. Turn it.` is the first thing that was spoken of."""
    words, talk = clause.topic, objects.talk
    names = [words[start:end] for start, end in mentions(words, objects)]
    names = names or [(word,) for word in words if any(word in t.call for t in objects.things)]
    found = [objects.matches(name) for name in names if not {*clause.words}.issuperset(name)]
    if spoken_of := [things[0] for things in found if len(things) == 1]:
        talk.them = tuple(dict.fromkeys(thing.id for thing in spoken_of))
        talk.it = talk.them[: 2 if spoken_of[0].spec.portable else 1]  # a tool, and its object
        return clause
    for article, word in pairwise(words) if clause.nouns == IT else ():
        if article in ("the", "that") and not objects.matches((word,)):
            return clause._replace(nouns=Nouns(((word,),)))
    return clause


def _is_about_scenery(clause: Clause, objects: Objects) -> bool:
    if not clause.nouns or clause.links or clause.verb in ("go", "look", None):
        return False
    return len(clause.nouns.named) == 1 and _is_only_scenery(clause.nouns.named[0], objects)


def _is_only_scenery(noun: Noun, objects: Objects) -> bool:
    return is_scenery(noun, objects.view) and not objects.matches(noun)


def _with_verb_before(clause: Clause, before: Clause, objects: Objects, verbs: Verbs) -> Clause:
    """`push the red button, then the blue one`"""
    whole = shape((before.words[0], *clause.words), verbs, clause.times)
    noun = whole.nouns.named[0] if whole.nouns and whole.nouns.named else ()
    if not before.nouns or before.verb == "go" or not noun or noun[0] in SPELLINGS:
        return clause
    if before.nouns.everything and clause.words[-1] in ("first", "last"):
        return clause  # turn both cranks, the iron one first
    if not (objects.matches(noun) or is_scenery(noun, objects.view)):
        return clause
    if whole.links or clause.words[-1] in ("up", "down"):
        return whole._replace(verb=before.verb)
    return before._replace(nouns=whole.nouns, times=clause.times, topic=())


def acts_on_a_thing(clause: Clause, objects: Objects) -> bool:
    """Of a clause with no known verb: `frob the lever` does, and `two levers down` does not."""
    words = clause.words
    start = next((start for start, _ in mentions(words, objects)), None)
    has_object = start == 1 or (start == 2 and words[1] in ("the", "my", "this", "that"))
    return has_object and words[0] not in _NO_VERBS and not words[0].endswith("ed")


def only_prepares(clause: Clause, following: Clause, objects: Objects) -> bool:
    """`walk to the lever and pull it` and `grab the crank and turn it` are one action each."""
    if not clause.nouns or len(clause.nouns.named) != 1 or not (following.verb or following.plain):
        return False
    noun = clause.nouns.named[0]
    found = objects.matches(noun)
    if (
        clause.verb in ("leave", "sit")
        and following.joined
        and not any(map(objects.is_held, found))
    ):
        is_ruled = any(clause.verb in objects.world.rulebook.verbs_for(t.id) for t in found)
        goes_on = following.verb in ("go", "climb") or following.plain.startswith("go ")
        return goes_on and not is_ruled  # leave the whistle and go north
    nears = {"to", "toward", "towards", "approach"}.intersection(clause.words)
    approaches = clause.verb in ("go", "move") and bool(nears) and not clause.links
    if len(found) != 1:
        is_a_way = noun[-1] in WAYS or noun[-1].removesuffix("ern") in COMPASS
        return approaches and not found and not is_a_way and is_scenery(noun, objects.view)
    thing = found[0]
    handles_it = following.nouns == IT and following.verb in _HANDLING and not clause.links
    grips = (
        clause.words[0] in _GRIPPING
        and "up" not in clause.words
        and handles_it
        and not thing.spec.portable
    )
    if (
        (clause.verb == "take" or clause.words[0] == "hold")
        and following.joined
        and objects.is_held(thing)
    ):
        grips = True  # take out the key and unlock the door
    if approaches or grips:
        objects.talk.it = (thing.id,)
    return approaches or grips

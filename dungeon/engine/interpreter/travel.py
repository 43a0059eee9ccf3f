"""Works out which way a clause means to go."""

import re

from dungeon.commands.clauses import Clause, Noun, Nouns
from dungeon.commands.words import noun_words, split
from dungeon.compass import COMPASS, DIRECTIONS, OPPOSITE, SPELLINGS
from dungeon.compiler.actions import Action
from dungeon.compiler.catalogue import Thing
from dungeon.engine.interpreter.nouns import SURROUNDINGS, is_scenery
from dungeon.engine.interpreter.objects import Objects
from dungeon.engine.interpreter.talk import Attempt, Reply

STAIRS = frozenset({"stairs", "stair", "staircase", "steps", "ladder"})
WAYS = SURROUNDINGS | STAIRS | {"path", "tunnel", "corridor"}

_WITH_A_DIRECTION = ("go", "enter", "leave", "climb", "swim", "move", "take", "use")
_BACK = frozenset({"back", "return", "retreat", "backtrack"})
_OUT = frozenset({"out", "outside", "through"})
_ONWARD = frozenset({"forward", "forwards", "onward", "onwards", "ahead", "straight", "continue"})


def direction(clause: Clause) -> str | None:
    """The direction that a clause names, if it asks to go."""
    verb, words = clause.verb, clause.words
    if verb is None:
        return SPELLINGS.get(words[0])
    if verb not in _WITH_A_DIRECTION:
        return None
    ways = [way for word in words[1:] if (way := _way(word))]
    ways += {"ascend": ["up"], "descend": ["down"]}.get(words[0], [])
    if not ways:
        return None
    if verb in ("move", "take", "use"):  # take the north passage, but not the north key
        rest = [word for word in noun_words(" ".join(words[1:])) if not _way(word)]
        if not WAYS.issuperset(rest) or (not rest and verb != "move"):
            return None
    return next((way for way in ways if way in COMPASS), ways[0])


def _way(word: str) -> str | None:
    return SPELLINGS.get(word.removesuffix("ern"))


def unused(clause: Clause, way: str, before: Objects, after: Objects) -> list[str]:
    """The words of a move that describe neither the way nor the room at either end."""
    words = [word for word in noun_words(" ".join(clause.words[1:])) if _way(word) != way]
    if not words:
        return []
    known = set(WAYS | _ONWARD | {"door", "due", "doors"})
    for objects in before, after:
        known.update(split(f"{objects.room} {objects.view.prose}"))
        known.update(word for thing in objects.things if thing.is_door for word in thing.words)
    return [" ".join(rest)] if (rest := [word for word in words if word not in known]) else []


def is_travel(clause: Clause, objects: Objects) -> bool:
    if clause.verb != "leave":
        return clause.verb in ("go", "enter", "climb")
    if not clause.nouns:
        return True
    found = [thing for noun in clause.nouns.named for thing in objects.matches(noun)]
    return not clause.nouns.everything and not any(thing.spec.portable for thing in found)


def attempt(clause: Clause, objects: Objects) -> Attempt:
    """Going without a direction works when only one way fits."""
    noun = clause.nouns.named[0] if clause.nouns and clause.nouns.named else ()
    if objects.engine >= 2 and clause.verb == "leave" and objects.means_here(Nouns((noun,))):
        noun = ()
    found = objects.narrowed(clause, objects.matches(noun)) if noun else []
    if objects.engine >= 2 and noun in ((), ("outside",)) and _OUT.intersection(clause.words):
        found = [door for door in objects.matches(("it",)) if door.is_door]  # open it and go out
        noun = ()
    if len(found) > 1:
        raise objects.which(clause, noun, found)
    thing = found[0] if found else None
    verb = "climb" if clause.verb == "climb" else "enter"
    only_approaches = clause.verb == "go" and "to" in clause.words
    _note_the_rest(clause, objects)
    if thing and not only_approaches:
        ruled = objects.world.rulebook.verbs_for(thing.id)
        for one in verb, "enter", "climb":
            if one in ruled:
                return Attempt(Action(one, thing.id))
    ways = _fitting_ways(clause, noun, thing, objects)
    if len(ways) == 1:
        return Attempt(Action("go", ways[0]), f"({ways[0]})")
    if thing:
        return Attempt(Action(verb, thing.id))
    raise Reply("incomplete", objects.say("which_way"))


def _note_the_rest(clause: Clause, objects: Objects) -> None:
    further = list(clause.nouns.named[1:]) if clause.nouns else []
    for _, nouns in clause.links:
        further += (noun for noun in nouns.named if not is_scenery(noun, objects.view))
    objects.ignored += (" ".join(noun) for noun in further)


def _fitting_ways(clause: Clause, noun: Noun, thing: Thing | None, objects: Objects) -> list[str]:
    ways, talk = list(objects.sight.setting.exits.exits), objects.talk
    if thing and thing.is_door:
        exits = objects.view.room.exits
        return [way for way in ways if way in exits and exits[way].spec.door == thing.id]
    if (clause.verb == "climb" and not thing) or (noun and noun[-1] in STAIRS):
        return [way for way in ways if way not in COMPASS]
    if objects.engine >= 2 and noun and not (thing and "to" in clause.words):
        described = [
            way for way in ways if way in _described_ways(thing.call if thing else noun, objects)
        ]
        if len(described) == 1:
            return described
    if thing and clause.verb == "go":
        talk.it = (thing.id,)
        raise Reply("within_reach", objects.say("within_reach", thing=thing))
    if not noun and _BACK.intersection(clause.words):
        back = OPPOSITE.get(talk.came_by, "")
        return [back] if back in ways else ways
    goes_on = _ONWARD.intersection(clause.words) and _ONWARD.issuperset(noun)
    if goes_on and objects.engine >= 2 and talk.came_by in ways:
        return [talk.came_by]
    if noun and (noun[-1] not in WAYS or len(noun) > 1):
        if known := ways_to(noun, objects):
            return [way for way in ways if way in known]
        return ways if noun[-1] in WAYS else []
    return ways


def _described_ways(noun: Noun, objects: Objects) -> set[str]:
    """Those that the room's text gives for it: `north (shut gate)`, `A catwalk leads east.`"""
    setting, head = objects.sight.setting, noun[-1].removesuffix("way")
    labels = re.findall(r"\w+ \([^()]*\)", setting.exits.text)
    for texts in labels, re.split(r"[.;,]", setting.prose):
        for words in map(split, texts):
            if (head in words or noun[-1] in words) and (ways := {*words} & {*DIRECTIONS}):
                return ways
    return set()


def ways_to(noun: Noun, objects: Objects) -> set[str]:
    """Where the player has seen a room of that name lie, one step from one named like this."""
    ways = set()
    for (_, way), states in objects.talk.walked.items():
        start, end = (objects.narrator.sight(state).description.room or "" for state in states)
        if start == objects.room and set(noun) <= set(noun_words(end)):
            ways.add(way)
        if end == objects.room and set(noun) <= set(noun_words(start)):
            ways.add(OPPOSITE[way])
    return ways

"""Phrasings whose meaning depends on what is in view. Engine 1 knows none of them."""

from dungeon.commands.clauses import IT, Clause, Noun, Nouns, shape
from dungeon.commands.english.lexicon import BELONGINGS
from dungeon.commands.vocabulary import Verbs
from dungeon.commands.words import ARTICLES, noun_words, word_set
from dungeon.compass import COMPASS, SPELLINGS
from dungeon.compiler.catalogue import Thing
from dungeon.engine.interpreter.inferring import inferred, with_nouns
from dungeon.engine.interpreter.nouns import PARTS, detailed, is_scenery
from dungeon.engine.interpreter.objects import LOOKING, Objects
from dungeon.engine.interpreter.travel import STAIRS
from dungeon.engine.interpreter.trimming import numbered, trimmed
from dungeon.engine.sight import labelled

_SENSES = {sense: sense for sense in ("look", "search", "touch", "listen", "smell")}
_SENSES |= {"examine": "look", "read": "look", "take": "look"}
_SELF = word_set("me myself self yourself")
_HELP = word_set("help commands command verbs instructions controls hint hints assistance")
_OTHER_WAYS = word_set(
    "archway hallway passageway route trail road stairway stairwell direction entrance gap door"
)
_TOWARD = word_set("to off into through toward towards out outside inside onward onwards forward")
_BY_LAST_WORD = {"on": "turn", "off": "turn", "out": "put", "down": "put", "up": "put"}
_MARKINGS = word_set(
    """marks markings lettering letters writing text words symbols label numbers inscription entries
    carving carvings engraving engravings details pattern picture reading readings lock keyhole"""
)


def plainer(clause: Clause, objects: Objects, verbs: Verbs) -> Clause:
    if clause.verb is None:
        if clause.words[0] in SPELLINGS or clause.words[0].isdecimal():
            return clause
        clause = _without_a_verb(clause, objects, verbs) or with_nouns(clause, verbs)
    if clause.verb == "say" and clause.words[0] == "guess":
        chosen = trimmed(shape(("use", *clause.words[1:]), verbs), objects)
        is_a_thing = chosen.nouns and chosen.nouns.named and objects.matches(chosen.nouns.named[0])
        return chosen if is_a_thing else clause
    if clause.verb == "take" and clause.words[-1] in COMPASS and len(clause.words) > 2:
        carried = objects.matches(
            tuple(word for word in clause.words[1:-1] if word not in ARTICLES | {"back"}) or ("?",)
        )
        if carried and not objects.suits("take", carried[0]):  # carry the lamp north
            return shape(("go", clause.words[-1]), verbs)
    if not clause.nouns or not clause.nouns.named or clause.stumble or clause.verb == "say":
        return clause
    if clause.verb == "look" and clause.words[1:3] in (("around", "with"), ("around", "by")):
        return Clause(("look",), "look")
    if clause.words[0] == "show" and not clause.links and "show" not in verbs.own:
        clause = clause._replace(verb="examine")
    clause = _with_position(clause, objects, verbs) or trimmed(clause, objects)
    assert clause.nouns
    noun = clause.nouns.named[0]
    is_own = _is_belongings(noun, objects)
    if not is_own and (found := objects.matches(noun)):
        return inferred(_about_a_thing(clause, found[0], objects), objects, verbs)
    if len(clause.nouns.named) > 1 or clause.nouns.everything:
        return clause
    if is_own or noun[-1] in _SELF:
        asks = clause.verb in ("look", "examine", "search", "open", "give", "read")
        asks |= is_own and (
            (clause.verb is None and "my" in clause.words) or noun[-1] == "inventory"
        )
        return _bare(clause, "inventory", objects) if asks else clause
    if not _HELP.isdisjoint(noun[-2:]) and not is_scenery(noun, objects.view):
        return Clause(("help",), "help")
    is_around = clause.words[1:2] == ("around",)
    if clause.verb in _SENSES and (
        objects.means_here(clause.nouns) or (is_around and not is_scenery(noun, objects.view))
    ):
        return _bare(clause, _SENSES[clause.verb], objects)
    is_part = (
        len(noun) == 1
        and (noun[0] in PARTS or "its" in clause.words)
        and not is_scenery(noun, objects.view)
    )
    if is_part and objects.talk.it and not clause.links:
        return clause._replace(nouns=IT)  # close the lid
    is_of_a_lock = noun[-1] == "lock" and clause.verb in ("unlock", "lock", "open")
    if clause.links and (is_of_a_lock or (clause.verb in LOOKING and noun[-1] in _MARKINGS)):
        return plainer(
            clause._replace(nouns=clause.links[0][1], links=clause.links[1:]), objects, verbs
        )
    if clause.verb == "listen":
        if not is_scenery(noun, objects.view):
            objects.ignore("to", clause.nouns)  # a sound is no thing
        return _bare(clause, "listen", objects)
    if clause.verb in ("take", "use", "go", "enter") or clause.words[0] == "explore":
        return inferred(_by_a_way(clause, noun, verbs), objects, verbs)
    return inferred(clause, objects, verbs)


def _without_a_verb(clause: Clause, objects: Objects, verbs: Verbs) -> Clause | None:
    """`through the door`, `lamp on`, `mirror to plumb`, and the guess `door 3`."""
    words = clause.words
    if words[0] in _TOWARD:
        return shape(("go", *words), verbs, clause.times)
    if words[-1] in _BY_LAST_WORD and objects.matches(noun_words(" ".join(words[:-1])) or words):
        return shape((_BY_LAST_WORD[words[-1]], *words), verbs, clause.times)
    if words[-2:-1] == ("to",) and (noun := noun_words(" ".join(words[:-2]))):
        is_set = any(labelled(thing) for thing in objects.matches(noun))
        return shape(("turn", *words), verbs, clause.times) if is_set else None
    door = numbered(noun_words(" ".join(words)) or words, clause, objects)
    return shape(("open", *door), verbs, clause.times) if door[:1] == ("door",) else None


def _with_position(clause: Clause, objects: Objects, verbs: Verbs) -> Clause | None:
    """`turn the mirror dexter`"""
    assert clause.nouns
    noun = clause.nouns.named[0]
    if clause.verb not in ("turn", "put", "move", "use", "pull", "push", "shake") or clause.links:
        return None
    if len(noun) < 2 or clause.words[-1] != noun[-1] or objects.matches(noun):
        return None
    found = objects.matches(noun[:-1])
    if len(found) != 1 or not labelled(found[0]) or detailed(noun, objects.view):
        return None
    is_label = any(noun[-1] in labels for _, labels in labelled(found[0]))
    is_named = found[0].call[-1] in noun  # or the last word may name another thing
    if not is_label and (not is_named or trimmed(clause, objects).nouns != clause.nouns):
        return None
    return shape((*clause.words[:-1], "to", noun[-1]), verbs, clause.times)


def _is_belongings(noun: Noun, objects: Objects) -> bool:
    """`my pocket`, unless there is a real one."""
    if noun[-1] not in BELONGINGS:
        return False
    return all(
        noun[-1] in thing.call[:-1] or noun[-1][:-1] in thing.call[:-1]
        for thing in objects.matches(noun)
    )


def _bare(clause: Clause, verb: str, objects: Objects) -> Clause:
    for preposition, nouns in clause.links:
        if not objects.means_here(nouns):
            objects.ignore(preposition, nouns)
    return Clause(clause.words[:1], verb)


def _about_a_thing(clause: Clause, thing: Thing, objects: Objects) -> Clause:
    for _, nouns in clause.links:
        if nouns.named and _is_belongings(nouns.named[0], objects):
            if clause.verb in (None, "put"):
                return clause._replace(verb="take", links=())
            if clause.words[0] == "remove":
                return clause._replace(verb="drop", links=())
    if thing.is_door and clause.words[0] in ("take", "use") and not clause.links:
        is_ruled = objects.world.rulebook.verbs_for(thing.id)
        return clause if is_ruled else clause._replace(verb="go")
    if clause.verb == "go" and clause.words[1:3] in (("up", "to"), ("down", "to")):
        return clause._replace(words=("go", *clause.words[2:]))  # walk up to the table
    return clause


def _by_a_way(clause: Clause, noun: Noun, verbs: Verbs) -> Clause:
    """`take the stairs` and `try the north archway`."""
    if noun[-1] in _OTHER_WAYS:
        word = "stairs" if noun[-1].startswith("stair") else "passage"
        words = [word if typed == noun[-1] else typed for typed in clause.words[1:]]
        if noun[-1] == "door" and clause.verb != "go" and noun[0] not in COMPASS:
            return clause
        return shape(("go", *words), verbs, clause.times)
    is_a_way = noun[-1] in STAIRS or noun[-1] in ("exit", "path", "passage", "tunnel", "corridor")
    if is_a_way and clause.verb != "enter":
        return clause._replace(verb="go", nouns=Nouns((noun,)))
    return clause

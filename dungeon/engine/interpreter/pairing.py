"""Makes the actions of a clause on one thing, and finds the second thing where one is needed."""

from collections.abc import Iterator

from dungeon.commands.clauses import Clause, Noun, Nouns
from dungeon.compiler.actions import Action
from dungeon.compiler.catalogue import Thing
from dungeon.engine.interpreter.objects import Objects
from dungeon.engine.interpreter.talk import Reply


def actions(clause: Clause, verb: str, thing: Thing, objects: Objects) -> Iterator[Action]:
    others = objects.linked(clause, verb, thing)
    if verb == "drop" and others:
        near = objects.engine >= 2 and clause.links[0][0] in ("near", "beside", "by", "under")
        verb, others = ("drop", []) if near else ("put", others)
    elif verb == "put" and not others:
        verb, others = _put_where(clause, thing, objects)
    elif not others:
        others = _implied_tools(clause, verb, thing, objects)
    if not others:
        yield Action(verb, thing.id)
        return
    verbs_for = objects.world.rulebook.verbs_for
    is_ruled = verb in verbs_for(thing.id, others[0].id)
    if verb == "swap" and not is_ruled:
        yield from _swap(thing, others[0], objects)
    elif verb == "open" and thing.locks and not is_ruled:
        yield from (Action("unlock", thing.id, key.id) for key in others)
        yield Action("open", thing.id)
    elif len(clause.links) < 2 or verb in ("unlock", "lock"):
        yield from (Action(verb, thing.id, other.id) for other in others)
    else:  # focus the light on the panel with the lens: find the two that matter
        named = [thing.id, *(other.id for other in others)]
        pairs = [(one, other) for one in named for other in named if one != other]
        ruled = [Action(verb, *pair) for pair in pairs if verb in verbs_for(*pair)]
        ruled += [Action("use", *pair) for pair in pairs if verbs_for(*pair)]
        yield ruled[0] if ruled else Action(verb, thing.id, others[0].id)


def _implied_tools(clause: Clause, verb: str, thing: Thing, objects: Objects) -> list[Thing]:
    world = objects.world
    if verb in ("unlock", "lock") and thing.locks:
        if keys := [t for t in objects.things if "key" in t.words and objects.is_held(t)]:
            return keys
    elif verb in ("use", "turn") and "key" in thing.words:
        lockable = [other for other in objects.things if other.locks]
        return lockable if len(lockable) == 1 else []
    elif verb not in world.spec.verbs or not world.rulebook.takes_two(verb):
        return []
    raise _ask(clause, objects.say("with_what", verb=verb, thing=thing), "with", objects)


def _swap(one: Thing, other: Thing, objects: Objects) -> Iterator[Action]:
    """Take whichever lies here, and leave the other in its place."""
    lying, carried = (other, one) if objects.is_held(one) else (one, other)
    holder = objects.holder(lying, objects.state)
    yield Action("take", lying.id)
    if objects.suits("take", lying):
        yield Action("put", carried.id, holder.id) if holder else Action("drop", carried.id)


def _put_where(clause: Clause, thing: Thing, objects: Objects) -> tuple[str, list[Thing]]:
    if {"floor", "ground", "here"}.intersection(clause.words):
        return "drop", []
    if not thing.spec.portable:
        return "turn", []  # set the lever to up
    if objects.engine >= 2:
        if any(objects.means_here(nouns) for _, nouns in clause.links):
            return "drop", []
        if clause.words[-1] in ("in", "inside", "within", "there"):
            holders = [t for t in objects.things if t.id in objects.talk.it and t is not thing]
            if holders:
                return "put", holders[:1]
        if {"back", "replace"}.intersection(clause.words) and thing.id in objects.talk.taken:
            holder = objects.holder(thing, objects.talk.taken[thing.id])
            if not holder or holder in objects.things:
                return ("put", [holder]) if holder else ("drop", [])
    sockets = [other for other in objects.things if other.handle]
    if len(sockets) == 1 and clause.words[0] not in ("put", "place", "set", "lay"):
        return "put", sockets  # attach the handle
    raise _ask(clause, objects.say("where", thing=thing), "in", objects)


def _ask(clause: Clause, text: str, preposition: str, objects: Objects) -> Reply:
    def completed(noun: Noun) -> Clause:
        return clause._replace(links=((preposition, Nouns((noun,))),))

    return objects.talk.ask("incomplete", text, completed)

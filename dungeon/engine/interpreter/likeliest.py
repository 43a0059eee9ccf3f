"""Picks the action that a player most likely meant, so that nobody has to guess the verb.

Whatever it picks is an ordinary action, which the solver could have chosen too.
"""

from collections.abc import Iterator

from dungeon.commands.vocabulary import kin
from dungeon.compiler.actions import Action, Result
from dungeon.compiler.logic import State
from dungeon.compiler.place import Place

_ONLY_AS_TYPED = frozenset({"take", "drop", "close", "lock", "extinguish"})


def likeliest(typed: Action, place: Place, state: State, engine: int) -> Action:
    if not place.nouns(typed):
        return typed
    own = place.case(typed, state).result
    if own <= Result.ANSWERED or own is Result.UNSEEN:
        return typed
    if engine >= 2 and _tries_a_key(typed, place):
        return Action("unlock", typed.second, typed.first)  # whose refusal says why
    others = list(_alternatives(typed, place))
    if not typed.second:
        others += _via_holder(typed, place, state)
        others += _by_nature(typed, place, state) if engine >= 2 else ()
    results = {other: place.case(other, state).result for other in others}
    best = min(results, key=results.__getitem__, default=typed)
    good_enough = Result.DONE if own is Result.NOT_YET else Result.ANSWERED
    if results.get(best, own) <= good_enough:
        return best
    if engine >= 2 and own is Result.IDLE and _uses_a_key(typed, place):
        return Action("unlock", typed.second, typed.first)
    return typed


def _uses_a_key(typed: Action, place: Place) -> bool:
    return typed.verb == "use" and bool(typed.second) and "key" in place.nouns(typed)[0].words


def _tries_a_key(typed: Action, place: Place) -> bool:
    """In a lock, though it might be put inside too."""
    if not _uses_a_key(typed, place):
        return False
    tool, thing = place.nouns(typed)
    ruled = place.rulebook.verbs_for
    is_ruled = ruled(tool.id, thing.id) or ruled(thing.id, tool.id)
    return bool(thing.open) and not is_ruled


def _alternatives(typed: Action, place: Place) -> Iterator[Action]:
    verb, first, second = typed
    ruled = place.rulebook.verbs_for
    alike = kin(verb, place.catalogue.spec.verbs)
    if not second:
        verbs = [*ruled(first), "light", "read"] if verb == "use" else alike
        if verb == "use" and not place.catalogue.things[first].spec.read:
            verbs = verbs[:-1]
        yield from (Action(other, first) for other in verbs)
        if verb in ("turn", "push", "pull", "move", "ring", "strike", "play", "blow", "shake"):
            yield Action("use", first)
        return
    if verb not in _ONLY_AS_TYPED:
        for one, other in (first, second), (second, first):
            verbs = [*ruled(one, other)] if verb == "use" else [*alike, "use"]
            yield from (Action(similar, one, other) for similar in verbs)
        if verb in ("use", "put", "turn", "push") and place.catalogue.things[second].locks:
            yield Action("unlock", second, first)
        if verb in ("use", "move", "push", "tie"):
            yield Action("put", first, second)
    if verb != "use" and (ruled(first, second) or ruled(second, first)):
        return  # both things matter, so neither may be left out
    if verb == "use":  # the mallet on the gong
        yield from (Action(alone, one) for one in (second, first) for alone in ruled(one))
        lamp = place.catalogue.things[second].spec.light
        if lamp and lamp.needs == first:
            yield Action("light", second)
    elif verb not in ("put", "give", "throw", "unlock", "lock"):  # the bell near the niche
        yield from (Action(alone, first) for alone in (verb, *alike))


def _by_nature(typed: Action, place: Place, state: State) -> Iterator[Action]:
    """To try a shut door is to open it, and to switch a machine on is to use it."""
    thing = place.catalogue.things[typed.first]
    shut = thing.open and not thing.open.get(state)
    if shut and (typed.verb == "use" or (thing.is_door and typed.verb in ("push", "pull"))):
        yield Action("open", thing.id)
    if typed.verb == "light" and "use" in place.rulebook.verbs_for(thing.id):
        yield Action("use", thing.id)


def _via_holder(typed: Action, place: Place, state: State) -> Iterator[Action]:
    """To turn a fitted handle is to turn its crank."""
    thing = place.catalogue.things[typed.first]
    holder = place.catalogue.holders.get(thing.where.get(state)) if thing.where else None
    if holder and holder.handle == thing.id and typed.verb in ("use", "turn", *kin("turn")):
        yield Action("turn", holder.id)

"""What the standard verbs do. Each lists its refusals, then its success."""

from collections.abc import Callable
from functools import lru_cache, partial

from dungeon.commands.messages import FORMS, SENTENCES
from dungeon.compiler.actions import IF, UNLESS, Action, Branch, Case, Remark, Result, Stock, stock
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.effects import relocate
from dungeon.compiler.forms import marks
from dungeon.compiler.logic import (
    ALWAYS,
    NEVER,
    Condition,
    Effect,
    Variable,
    all_of,
    any_of,
    at_most,
    negate,
)
from dungeon.compiler.scope import faces
from dungeon.compiler.texts import Text
from dungeon.compiler.viewpoint import Viewpoint

Handler = Callable[..., list[Branch]]

_IDLE = {
    name.removeprefix("idle_"): name
    for sentences in SENTENCES.values()
    for name in sentences
    if name.startswith("idle_")
}
_HANDLERS: dict[tuple[str, int], Handler] = {}

_refusal = partial(stock, Result.ANSWERED)
_action = lru_cache(maxsize=4096)(Action)  # ids recur from one dungeon to the next


def standard_branches(place: Viewpoint, action: Action, things: list[Thing]) -> list[Branch]:
    verb = action.verb
    if verb == "go":
        return going(place, action.first)
    if handler := _HANDLERS.get((verb, len(things))):
        return handler(place, *things)
    return [_idle("no_effect", _IDLE.get(verb, "nothing_happens"))]


def changing_actions(place: Viewpoint, thing: Thing) -> list[Action]:
    """The standard actions on a thing that might change the state."""
    name, actions = thing.id, list[Action]()
    if thing.spec.portable:
        actions += _action("take", name), _action("drop", name)
        for holder in place.scope.holders:
            if holder.takes(thing):
                actions.append(_action("put", name, holder.id))
    if thing.open:
        actions += _action("open", name), _action("close", name)
    for key in thing.locks:
        actions += _action("unlock", name, key), _action("lock", name, key)
    if thing.lit:
        actions += _action("light", name), _action("extinguish", name)
    return actions


@lru_cache(maxsize=4096)  # dungeons lay their variables out alike, so the same effects recur
def _done(code: str, sentence: str, *effects: Effect) -> Branch:
    remarks = (Remark(Stock(sentence)),) if sentence else ()
    return IF, ALWAYS, Case(Result.DONE, code, remarks, effects, label="")


def _shows(code: str, *texts: Text | Stock) -> Branch:
    return IF, ALWAYS, Case(Result.DONE, code, tuple(map(Remark, texts)))


def _idle(code: str, sentence: str) -> Branch:
    return IF, ALWAYS, stock(Result.IDLE, code, sentence)


def _barred(code: str, say: Text | Stock, label: str | Stock) -> Case:
    return Case(Result.ANSWERED, code, (Remark(say),), label=label)


_NO_EXIT = _refusal("no_exit", "no_exit")
_NO_DOORWAY = _barred("no_doorway", Stock("no_doorway"), Stock("way_unbuilt"))


def going(place: Viewpoint, direction: str) -> list[Branch]:
    if (branches := place.ways.get(direction)) is None:
        branches = place.ways[direction] = _go(place, direction)
    return branches


def _go(place: Viewpoint, direction: str) -> list[Branch]:
    room, passage = place.room, place.room.exits.get(direction)
    opening = faces(room, direction) if room.turn else ALWAYS
    if not passage:
        unbuilt = NEVER if opening is ALWAYS else opening
        return [(IF, unbuilt, _NO_DOORWAY), (IF, ALWAYS, _NO_EXIT)]
    spec, to = passage.spec, passage.to
    door = place.catalogue.things.get(spec.door) if spec.door else None
    passable = ALWAYS if spec.if_ is None else place.condition(spec.if_)
    shown = all_of(opening, place.scope.visible(door)) if door else opening
    if passable is not ALWAYS and not spec.blocked:
        shown = all_of(shown, passable)
    branches = [] if shown is ALWAYS else [(UNLESS, shown, _NO_EXIT)]
    if door:
        branches.append((UNLESS, door.is_open, _closed(door.id, door.spec.sealed)))
    if spec.blocked:
        blocked = _barred("blocked", place.text(spec.blocked), spec.label)
        branches.append((UNLESS, passable, blocked))
    if far := to.spec.rotates:
        wall = _barred("wall", place.text(far.blocked), Stock("way_walled"))
        branches.append((UNLESS, faces(to, passage.back), wall))
    move = place.catalogue.player.assign(to.index)
    if not door and not passage.say:
        return [*branches, _done("moved", "", move)]
    remarks = (Remark(place.text(passage.say)),)
    label = Stock("way_door_open", door.id) if door else ""
    return [*branches, (IF, ALWAYS, Case(Result.DONE, "moved", remarks, (move,), label=label))]


@lru_cache(maxsize=1024)
def _closed(thing: str, sealed: bool) -> Case:
    remarks, label = (Remark(Stock("closed", thing)),), Stock("way_door_closed", thing)
    if sealed:
        return Case(Result.ANSWERED, "closed", remarks, label=label)
    return Case(Result.NOT_YET, "closed", remarks, first=Action("open", thing), label=label)


def _handles(verb: str, *nouns: int) -> Callable[[Handler], Handler]:
    """Registers what a verb does with each of these numbers of things."""

    def register(handler: Handler) -> Handler:
        _HANDLERS.update({(verb, count): handler for count in nouns})
        return handler

    return register


@_handles("take", 1)
def _take(place: Viewpoint, thing: Thing) -> list[Branch]:
    catalogue, held = place.catalogue, place.scope.held
    branches = [(IF, held(thing), _refusal("already", "held_already"))]
    if not thing.spec.portable or not thing.where:
        return [*branches, (IF, ALWAYS, _refusal("fixed", "fixed"))]
    if limit := catalogue.spec.carry:
        room = at_most(limit - 1, (held(t) for t in catalogue.movable if t is not thing))
        branches.append((UNLESS, room, _refusal("hands_full", "hands_full")))
    effects = relocate(thing, thing.where.assign(catalogue.held))
    return [*branches, _done("taken", "taken", *effects)]


@_handles("drop", 1)
def _drop(place: Viewpoint, thing: Thing) -> list[Branch]:
    unheld = UNLESS, place.scope.held(thing), _refusal("not_held", "not_held")
    if not thing.spec.portable or not thing.where:
        return [unheld, _idle("no_effect", "nothing_happens")]
    effects = relocate(thing, thing.where.assign(place.room.index), place.room.may_be_dark)
    return [unheld, _done("dropped", "dropped", *effects)]


@_handles("put", 2)
def _put(place: Viewpoint, thing: Thing, holder: Thing) -> list[Branch]:
    if not holder.spot or not holder.shows_contents:
        return [_idle("no_place", "no_place")]
    if not (thing.spec.portable and thing.where and holder.takes(thing)):
        return [_idle("no_fit", "no_fit")]
    how = "put_on" if holder.spec.surface else "put_in"
    effects = relocate(thing, thing.where.assign(holder.spot), place.room.may_be_dark)
    put = _done("put", "fitted" if holder.handle == thing.id else how, *effects)
    return [(UNLESS, holder.is_open, _closed(holder.id, holder.spec.sealed)), put]


@lru_cache(maxsize=1024)
def _locked(*locks: Variable) -> Condition:
    return any_of(*(lock.equals(1) for lock in locks))


@_handles("open", 1)
def _open(place: Viewpoint, thing: Thing) -> list[Branch]:
    if not thing.open:
        return [_idle("not_openable", "never_opens")]
    return [
        (IF, thing.open.equals(1), _refusal("already", "open_already")),
        (IF, _locked(*thing.locks.values()), _refusal("locked", "locked")),
        (IF, ALWAYS, _refusal("sealed", "sealed_shut"))
        if thing.spec.sealed
        else _done("opened", "opened", thing.open.assign(1)),
    ]


@_handles("close", 1)
def _close(place: Viewpoint, thing: Thing) -> list[Branch]:
    if not thing.open:
        return [_idle("not_openable", "never_closes")]
    return [
        (IF, thing.open.equals(0), _refusal("already", "closed_already")),
        (IF, ALWAYS, _refusal("sealed", "sealed_open"))
        if thing.spec.sealed
        else _done("shut", "shut", thing.open.assign(0)),
    ]


def _no_fit(thing: Thing, key: Thing | None) -> Branch:
    return _idle("wrong_key", "wrong_key") if key and thing.locks else _idle("no_lock", "no_lock")


@_handles("unlock", 1, 2)
def _unlock(place: Viewpoint, thing: Thing, key: Thing | None = None) -> list[Branch]:
    if not key or not (lock := thing.locks.get(key.id)):
        return [_no_fit(thing, key)]
    remarks = (Remark(Stock("unlocked", unless=(_locked(*thing.locks.values()), "unlocked_one"))),)
    return [
        (IF, lock.equals(0), _refusal("already", "unlocked_already")),
        (IF, ALWAYS, Case(Result.DONE, "unlocked", remarks, (lock.assign(0),))),
    ]


@_handles("lock", 1, 2)
def _lock(place: Viewpoint, thing: Thing, key: Thing | None = None) -> list[Branch]:
    if not key or not (lock := thing.locks.get(key.id)):
        return [_no_fit(thing, key)]
    return [
        (IF, lock.equals(1), _refusal("already", "locked_already")),
        (IF, thing.is_open, _refusal("still_open", "still_open")),
        _done("relocked", "relocked", lock.assign(1)),
    ]


@_handles("light", 1)
def _light(place: Viewpoint, thing: Thing) -> list[Branch]:
    if not thing.lit or not (light := thing.spec.light):
        return [_idle("not_a_light", "never_lights")]
    branches = [(IF, thing.lit.equals(1), _refusal("already", "lit_already"))]
    if light.steady:
        return [*branches, (IF, ALWAYS, _refusal("steady", "steady_unlit"))]
    if thing.fuel:
        branches.append((IF, thing.fuel.equals(0), _refusal("spent", "spent")))
    if light.needs:
        flame = place.scope.held(place.catalogue.things[light.needs])
        branches.append((UNLESS, flame, _refusal("no_flame", "no_flame")))
    return [*branches, _done("lit", "lit", thing.lit.assign(1))]


@_handles("extinguish", 1)
def _extinguish(place: Viewpoint, thing: Thing) -> list[Branch]:
    if not thing.lit or not (light := thing.spec.light):
        return [_idle("not_a_light", "never_goes_out")]
    unlit = IF, thing.lit.equals(0), _refusal("already", "unlit_already")
    if light.steady:
        return [unlit, (IF, ALWAYS, _refusal("steady", "steady_lit"))]
    effects = [thing.lit.assign(0)]
    if thing.felt and place.room.may_be_dark:
        effects.append(thing.felt.assign(1).only_if(negate(place.scope.held(thing))))
    return [unlit, _done("extinguished", "extinguished", *effects)]


def _too_dark(place: Viewpoint, thing: Thing) -> Branch:
    enough_light = place.scope.lit if thing.spec.seen == "light" else ALWAYS
    return UNLESS, enough_light, _refusal("too_dark", "too_dark")


@_handles("examine", 1)
def _examine(place: Viewpoint, thing: Thing) -> list[Branch]:
    spec = thing.spec
    texts = [text for text in (spec.text, spec.read) if text]
    if spec.diagram:
        texts.append(f"{FORMS['marks']} {marks(spec.diagram)}.")
    return [_too_dark(place, thing), _shows("examined", *map(place.text, texts))]


@_handles("read", 1)
def _read(place: Viewpoint, thing: Thing) -> list[Branch]:
    if not thing.spec.read:
        return [_idle("nothing_written", "nothing_written")]
    return [_too_dark(place, thing), _shows("read", place.text(thing.spec.read))]


@_handles("search", 1)
def _search(place: Viewpoint, thing: Thing) -> list[Branch]:
    if thing.shows_contents:
        return _examine(place, thing)
    searched = _shows("searched", place.text(thing.spec.text), Stock("nothing_hidden"))
    return [_too_dark(place, thing), searched]


@_handles("listen", 0, 1)
def _listen(place: Viewpoint, thing: Thing | None = None) -> list[Branch]:
    return [_shows("listened", place.text(place.room.spec.sound) or Stock("silence"))]


@_handles("look", 0)
def _look(place: Viewpoint) -> list[Branch]:
    return [_done("looked", "")]


@_handles("inventory", 0)
def _inventory(place: Viewpoint) -> list[Branch]:
    return [_done("inventory", "")]


@_handles("wait", 0)
def _wait(place: Viewpoint) -> list[Branch]:
    return [_done("waited", "waited")]


@_handles("help", 0)
def _help(place: Viewpoint) -> list[Branch]:
    return [_done("help", "help")]

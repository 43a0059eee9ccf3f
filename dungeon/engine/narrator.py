"""Tells the player what a turn did, from nothing but what the player can perceive."""

from collections.abc import Iterable

from dungeon.commands.messages import Wording, wording_of
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import State, holds
from dungeon.compiler.world import World, per_world
from dungeon.engine.mentions import SILENCE, Said, naming
from dungeon.engine.sight import (
    Contents,
    Observation,
    Scene,
    Sight,
    by_spot,
    entries,
    labelled,
    visible_things,
)
from dungeon.engine.telling import Teller, Told

_LOOKS = frozenset({"examined", "inventory", "looked", "moved", "opened"})
_COUNTS = dict(enumerate(["Two", "Three", "Four", "Five", "Six"], 2))


class Narrator:
    """One for each world and engine: it holds nothing of a game, only what is slow to work out."""

    def __init__(self, world: World, engine: int) -> None:
        self.world, self.engine, self.say = world, engine, wording_of(engine)
        self._scenes: list[Scene | None] = [None] * len(world.places)
        self.teller = Teller(world, self.say)
        self._has_clockwork = bool(world.rulebook.every_turn)

    def sight(self, state: State) -> Sight:
        room = state & self.world.room_mask
        if (scene := self._scenes[room]) is None:
            scene = self._scenes[room] = Scene(self.world.places[room], self.say)
        return scene.sight(state)

    def narrate(self, told: Told, before: State, old: Sight, new: Sight) -> Observation:
        """The action's own answer, then what the player now sees, then what else happened."""
        code, own = told.code, told.own
        if not (told.outcome or own.doubtful or told.later.observation.text):  # most turns
            if code in ("moved", "looked") and not own.observation.text:
                return new.description
            if code not in _LOOKS and not self._has_clockwork and _nothing_new(told, old, new):
                return own.observation
        return self._in_full(told, before, old, new)

    def _in_full(self, told: Told, before: State, old: Sight, new: Sight) -> Observation:
        action, code, outcome, own = told.action, told.code, told.outcome, told.own
        after = before ^ told.change
        if action and code in ("examined", "inventory"):
            text = self._close_look(action.first, own.observation.text, before)
            own = self.teller.mentions.said([text], [])
        parts = [_in_view(own, before, after, old, new)]
        moved = old.place is not new.place or code == "moved"
        if (moved or code == "looked" or old.setting.lit != new.setting.lit) and outcome != "lost":
            parts.append(_without_exits(new.description) if outcome else new.description)
        elif old is not new and not outcome:
            parts += _arrivals_and_departures(old, new, before, after, self.say)
            if action and code == "opened" and _looks_empty(action.first, new, after):
                parts.append(Observation(self.say("empty_inside")))
            if old.setting.exits != new.setting.exits:
                parts.append(new.setting.exits)
        if told.later is not SILENCE:
            parts.append(_in_view(told.later, before, after, old, new))
        if outcome == "won":
            parts.append(Observation(self.world.say(self.world.spec.ending, after)))
        if outcome:
            parts.append(Observation(self.say(outcome)))
        return combine(parts) if len(parts) > 1 else parts[0]

    def _close_look(self, name: str, said: str, state: State) -> str:
        catalogue, say = self.world.catalogue, self.say
        inside = by_spot(visible_things(self.world.place(state), state), state)
        if not name:
            carried = entries(inside.get(catalogue.held, []), inside, state, [], say)
            listed = say("carrying", things=carried) if carried else say("carrying_nothing")
            return f"{listed}\n{said}".strip()
        thing = catalogue.things[name]
        sentences = filter(None, [said, *_status(thing, inside, state, say)])
        return " ".join(sentences) or say("nothing_special", thing=thing)


def narrator_of(world: World, engine: int) -> Narrator:
    narrators = _narrators(world)
    return narrators.get(engine) or narrators.setdefault(engine, Narrator(world, engine))


@per_world
def _narrators(world: World) -> dict[int, Narrator]:
    return {}


def combine(parts: Iterable[Observation]) -> Observation:
    """Several answers as one. The room and exits are the last ones named."""
    texts: list[str] = []
    things: list[str] = []
    room: str | None = None
    exits: tuple[str, ...] = ()
    for part in parts:
        if part.text:
            texts.append(f"\n{part.text}" if part.room and texts else part.text)
        things += part.things
        if part.room or part.exits:
            room, exits = part.room or room, part.exits
    return Observation("\n".join(texts), room, exits, tuple(dict.fromkeys(things)))


def _nothing_new(told: Told, old: Sight, new: Sight) -> bool:
    """Nothing has come into view but what the player put down."""
    if old is new:
        return True
    if old.setting is not new.setting:
        return False
    fresh = set(new.things).difference(old.things)
    if len(fresh) == 1 and told.action and told.code in ("dropped", "put"):
        return fresh.pop().id == told.action.first
    return not fresh


def _without_exits(description: Observation) -> Observation:
    text = description.text.rpartition("\n")[0]
    things = tuple(name for name in description.things if name.lower() in text.lower())
    return Observation(text, description.room, (), things)


def _looks_empty(name: str, sight: Sight, state: State) -> bool:
    box = sight.place.catalogue.things[name]
    return box.spec.container and box.spot not in by_spot(sight.things, state)


def _in_view(said: Said, before: State, after: State, old: Sight, new: Sight) -> Observation:
    if not said.doubtful:
        return said.observation
    was, now = old.place.scope.look_for, new.place.scope.look_for
    seen = [thing for thing in said.things if was(thing, before)[0] or now(thing, after)[0]]
    return naming(said.observation.text, seen)


def _arrivals_and_departures(
    old: Sight, new: Sight, before: State, after: State, say: Wording
) -> list[Observation]:
    changes, scope = [], old.place.scope
    was, now = set(old.things), set(new.things)
    fresh = [t for t in new.things if t not in was and not scope.look_for(t, before)[0]]
    if fresh:
        inside, named = by_spot(fresh, after), list[str]()
        nested = {thing for holder in fresh for thing in inside.get(holder.spot or -1, ())}
        shown = entries(
            [thing for thing in fresh if thing not in nested], inside, after, named, say
        )
        changes.append(Observation(say("arrivals", things=shown), things=tuple(named)))
    for thing in old.things if old.place.rulebook.every_turn else ():
        walks = thing.step and thing.where and thing.where.get(after) < scope.catalogue.held
        if walks and thing not in now:
            changes.append(Observation(say("departure", thing=thing), things=(thing.name,)))
    return changes


def _status(thing: Thing, inside: Contents, state: State, say: Wording) -> list[str]:
    statuses = [labels[variable.get(state)] for variable, labels in labelled(thing)]
    locked = sum(lock.get(state) for lock in thing.locks.values())
    if thing.lit:
        statuses.append("lit" if thing.lit.get(state) else "not lit")
    if thing.open:
        shut = "locked" if locked else "closed"
        statuses.append("open" if thing.open.get(state) else shut)
    said = [say("status", thing=thing, status=status) for status in statuses]
    if 0 < locked < len(thing.locks):
        count = _COUNTS.get(locked, str(locked))
        said.append(say("one_lock_holds") if locked == 1 else say("locks_hold", count=count))
    if contents := inside.get(thing.spot or -1):
        how = "contents_on" if thing.spec.surface else "contents_inside"
        shown = entries(contents, inside, state, [], say)
        said.append(say("contents_fitted" if thing.handle else how, things=shown))
    elif thing.spec.container and holds(thing.is_open, state):
        said.append(say("empty_inside"))
    return said

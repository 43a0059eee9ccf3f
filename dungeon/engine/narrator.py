"""Tells the player what a turn did, from nothing but what the player can perceive."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from dungeon.commands.words import split
from dungeon.compiler.actions import Action, Case
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import State, holds
from dungeon.compiler.place import Place
from dungeon.compiler.texts import render
from dungeon.compiler.world import Event, World
from dungeon.engine.cues import Cues
from dungeon.engine.sight import (
    Contents,
    Observation,
    Scene,
    Sight,
    by_spot,
    entries,
    names_in,
    visible_things,
)

_COUNTS = dict(enumerate(["none", "one", "two", "three", "four", "five", "six"]))


class Narrator:
    """One for each world: it holds nothing of any game, only what is slow to work out."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._scenes: list[Scene | None] = [None] * len(world.places)
        self._cues = Cues(world) if world.spec.cues else None
        self._by_word: dict[str, list[Thing]] = defaultdict(list)
        for thing in world.catalogue.things.values():
            self._by_word[thing.call[-1]].append(thing)
        self._mentions = lru_cache(maxsize=2048)(self._find_mentions)

    def sight(self, state: State) -> Sight:
        room = state & self.world.room_mask
        if (scene := self._scenes[room]) is None:
            scene = self._scenes[room] = Scene(self.world.places[room])
        return scene.sight(state)

    def narrate(
        self,
        action: Action,
        case: Case,
        events: list[Event],
        states: tuple[State, State],
        sights: tuple[Sight, Sight],
        outcome: str | None,
    ) -> Observation:
        """The action's own answer, then what the player now sees, then what else happened."""
        before, after = states
        old, new = sights
        own, later = "", []
        for remark, state in events:
            if text := remark.say if isinstance(remark.say, str) else render(remark.say, state):
                if remark.rule is not None and not self.world.rules[remark.rule].actions:
                    later.append(text)
                else:
                    own = f"{own}\n{text}" if own else text
        code = case.code
        if code == "examined" or code == "inventory":
            own = self._close_look(action, own, before)
        parts = [self._said(own, states, sights)] if own else []
        moved = old.place is not new.place or code == "moved"
        if (moved or code == "looked" or old.setting.lit != new.setting.lit) and outcome != "lost":
            parts.append(new.description)
        elif old is not new and not outcome:
            if not new.in_view <= old.in_view or self.world.rulebook.every_turn:
                parts += _arrivals_and_departures(old, new, before, after)
            if old.setting is not new.setting and old.setting.exits != new.setting.exits:
                parts.append(new.setting.exits)
        if self._cues:
            later += self._cues.heard(before, after)
        if outcome == "won":
            later.append(self.world.say(self.world.spec.ending, after))
        if outcome:
            later.append(f"*** You have {outcome} ***")
        if later:
            parts.append(self._said("\n".join(filter(None, later)), states, sights))
        return parts[0] if len(parts) == 1 else combine(parts)

    def _said(
        self, text: str, states: tuple[State, State], sights: tuple[Sight, Sight]
    ) -> Observation:
        """A text that names a thing out of view must not show that it exists."""
        observation, things = self._mentions(text)
        old, new = sights
        for thing in things:
            if thing not in old.in_view and thing not in new.in_view:
                at_hand = thing.at(self.world.catalogue.held)
                if not holds(at_hand, states[0]) and not holds(at_hand, states[1]):
                    in_view = {*visible_things(old.place, states[0]), *new.things}
                    in_view.update(visible_things(new.place, states[1]))
                    return Observation(text, things=_names(t for t in things if t in in_view))
        return observation

    def _find_mentions(self, text: str) -> tuple[Observation, list[Thing]]:
        words = dict.fromkeys(split(text))
        likely = [thing for word in words for thing in self._by_word.get(word, ())]
        names = names_in(text, likely)
        things = [thing for thing in likely if thing.name in names]
        return Observation(text, things=_names(things)), things

    def _close_look(self, action: Action, said: str, state: State) -> str:
        catalogue = self.world.catalogue
        inside = by_spot(visible_things(self.world.place(state), state), state)
        if not action.first:
            carried = entries(inside.get(catalogue.held, []), inside, state, [])
            return f"You are carrying {carried or 'nothing'}.\n{said}".strip()
        thing = catalogue.things[action.first]
        sentences = filter(None, [said, *_status(thing, inside, state)])
        return " ".join(sentences) or f"You see nothing special about {thing.the}."


def narrator_of(world: World) -> Narrator:
    if "narrator" not in world.memo:
        world.memo["narrator"] = Narrator(world)
    narrator: Narrator = world.memo["narrator"]
    return narrator


def describe(place: Place, state: State) -> Observation:
    """What `look` shows."""
    return narrator_of(place.world).sight(state).description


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


def _names(things: Iterable[Thing]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(thing.name for thing in things))


def _arrivals_and_departures(
    old: Sight, new: Sight, before: State, after: State
) -> list[Observation]:
    changes, scope = [], old.place.scope
    fresh = [t for t in new.things if t not in old.in_view and not holds(scope.visible(t), before)]
    if fresh:
        inside, named = by_spot(fresh, after), list[str]()
        nested = {thing for holder in fresh for thing in inside.get(holder.spot or -1, ())}
        shown = entries([thing for thing in fresh if thing not in nested], inside, after, named)
        changes.append(Observation(f"You now see {shown}.", things=tuple(named)))
    for thing in old.things if old.place.world.rulebook.every_turn else ():
        walks = thing.step and thing.where and thing.where.get(after) < scope.catalogue.held
        if walks and thing not in new.in_view:
            changes.append(Observation(f"{thing.be('moves', 'move')} on.", things=(thing.name,)))
    return changes


def _status(thing: Thing, inside: Contents, state: State) -> list[str]:
    said = []
    if thing.state:
        said.append(f"Its position: {thing.spec.states[thing.state.get(state)]}.")
    if thing.lit:
        said.append(f"{thing.be()} {'lit' if thing.lit.get(state) else 'not lit'}.")
    locks, locked = len(thing.locks), sum(lock.get(state) for lock in thing.locks.values())
    if thing.open:
        shut = "locked" if locked else "closed"
        said.append(f"{thing.be()} {'open' if thing.open.get(state) else shut}.")
    if locks > 1 and locked:
        said.append(
            f"Locks still shut: {_COUNTS.get(locked, locked)} of {_COUNTS.get(locks, locks)}."
        )
    if contents := inside.get(thing.spot or -1):
        how = "Fitted to it" if thing.handle else "On it" if thing.spec.surface else "Inside"
        said.append(f"{how} you see {entries(contents, inside, state, [])}.")
    elif thing.spec.container and holds(thing.is_open, state):
        said.append("You see nothing inside.")
    return said

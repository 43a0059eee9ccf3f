"""What the player perceives in a room, and how it reads."""

from functools import cached_property
from typing import NamedTuple

from dungeon.commands.messages import Wording
from dungeon.commands.words import spaced, split
from dungeon.compass import DIRECTIONS
from dungeon.compiler.actions import Stock, chosen
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import ALWAYS, State, Variable, holds, reads
from dungeon.compiler.place import Place
from dungeon.compiler.texts import render, text_reads
from dungeon.compiler.verbs import going

_MOST_REMEMBERED = 1024  # sights of one room

Contents = dict[int, list[Thing]]  # by spot


class Observation(NamedTuple):
    """What the game printed, with the room, exits and things that this very text names."""

    text: str
    room: str | None = None
    exits: tuple[str, ...] = ()
    things: tuple[str, ...] = ()


class Scene:
    """One room's sights. Most turns change none of the bits that a sight reads, so it is kept."""

    def __init__(self, place: Place, say: Wording) -> None:
        self.place, self.say = place, say
        room, catalogue = place.room, place.catalogue
        self._ways = {way: going(place, way) for way in (DIRECTIONS if room.turn else room.exits)}
        self._mask = reads(place.scope.lit)
        for text in room.text, room.spec.dark_text:
            self._mask |= text_reads(place.text(text))
        for branches in self._ways.values():
            for _, condition, _ in branches:
                self._mask |= reads(condition)
        for thing in room.fixed:
            self._mask |= self._reads(thing)
        self._spots = [spot for spot in place.scope.spots if spot != catalogue.held]
        self._lying_at = catalogue.finder(self._spots)
        self._layouts: dict[int, tuple[int, list[Thing], dict[State, Sight]]] = {}
        self._settings: dict[State, Setting] = {}
        self._remembered = 0

    def sight(self, state: State) -> "Sight":
        lying = self._lying_at(state)
        mask, things, sights = self._layouts.get(lying) or self._layout(lying)
        if (sight := sights.get(state & mask)) is None:
            if self._remembered >= _MOST_REMEMBERED:
                self._layouts, self._settings, self._remembered = {}, {}, 0
            self._remembered += 1
            sight = sights[state & mask] = Sight(self, state, self._setting(state), things)
        return sight

    def _label(self, label: str | Stock | None) -> str | None:
        if isinstance(label, Stock):
            door = self.place.catalogue.things.get(label.thing)
            return self.say(label.id, door=door.name if door else "")
        return label

    def _layout(self, lying: int) -> tuple[int, list[Thing], "dict[State, Sight]"]:
        things = [p for t in self.place.catalogue.found(lying) for p in t.with_parts()]
        mask = self._mask
        for thing in things:
            mask |= self._reads(thing)
        return self._layouts.setdefault(lying, (mask, things, {}))

    def _setting(self, state: State) -> "Setting":
        if (setting := self._settings.get(state & self._mask)) is None:
            place, lit = self.place, holds(self.place.scope.lit, state)
            text = render(place.text(place.room.text if lit else place.room.spec.dark_text), state)
            fixed = [t for t in place.room.fixed if holds(place.scope.visible(t), state)]
            labels = {}
            for way, branches in self._ways.items():
                if (label := self._label(chosen(branches, state).label)) is not None:
                    labels[way] = label
            line = ", ".join(f"{way} ({label})" if label else way for way, label in labels.items())
            doors = tuple(thing.name for thing in fixed if thing.is_door and thing.name in line)
            told = self.say("exits", ways=line) if line else self.say("no_exits")
            exits = Observation(told, None, tuple(labels), doors)
            setting = Setting(lit, text, fixed, names_in(text, fixed), exits)
            self._settings[state & self._mask] = setting
        return setting

    def _reads(self, thing: Thing) -> int:
        mask = reads(self.place.scope.visible(thing))
        for variable in thing.where, thing.state, thing.lit, thing.open:
            mask |= variable.mask if variable else 0
        for variable, _ in thing.adjectives:
            mask |= variable.mask
        return mask


class Setting(NamedTuple):
    """The part of a sight that does not depend on what lies about."""

    lit: bool
    prose: str
    fixed: list[Thing]
    named: list[str]
    exits: Observation


class Sight:
    """Everything in view, apart from what is in the player's hands."""

    def __init__(self, scene: Scene, state: State, setting: Setting, lying: list[Thing]) -> None:
        place = self.place = scene.place
        self.setting, self._state, self._say = setting, state, scene.say
        self.things = setting.fixed + [t for t in lying if holds(place.scope.visible(t), state)]
        self.in_view = frozenset(self.things)

    @cached_property
    def bracketed(self) -> frozenset[str]:
        """The words that its description has in brackets."""
        parts = self.description.text.split("(")[1:]
        return frozenset(word for part in parts for word in split(part.partition(")")[0]))

    @cached_property
    def description(self) -> Observation:
        place, state, setting = self.place, self._state, self.setting
        name = place.room.name if setting.lit else self._say("darkness")
        lines, named = [name, setting.prose] if setting.prose else [name], list(setting.named)
        inside = by_spot(self.things, state)
        # A thing felt inside a container that cannot be seen is listed as if it lay loose.
        listed = [
            thing
            for spot, there in inside.items()
            if not (holder := place.catalogue.holders.get(spot))
            or not holds(place.scope.visible(holder), state)
            for thing in there
            if not thing.spec.scenery or thing.spot in inside or labelled(thing) or thing.where
        ]
        if listed:
            lines.append(
                self._say("things", things=entries(listed, inside, state, named, self._say))
            )
        things = tuple(dict.fromkeys([*named, *setting.exits.things]))
        return Observation(
            "\n".join([*lines, setting.exits.text]), name, setting.exits.exits, things
        )


def visible_things(place: Place, state: State) -> list[Thing]:
    """All that the player can name, carried things included."""
    things, visible = list(place.room.fixed), place.scope.visible
    for thing in place.scope.nearby(state):
        things += thing.with_parts() if thing.parts else (thing,)
    return [t for t in things if (seen := visible(t)) is ALWAYS or holds(seen, state)]


def listing(names: list[str], last: str = "and") -> str:
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else "".join(names)


def by_spot(things: list[Thing], state: State) -> Contents:
    inside: Contents = {}
    for thing in things:
        if not thing.is_door:
            spot = thing.where.get(state) if thing.where else thing.home
            inside.setdefault(spot, []).append(thing)
    return inside


def entries(
    things: list[Thing], inside: Contents, state: State, named: list[str], say: Wording
) -> str:
    """'a lamp (lit) and a chest (open, holding a key)'. Each name used is added to `named`."""
    shown = []
    for thing in things:
        named.append(thing.name)
        notes = []
        if thing.state and "state" not in thing.spec.shown:
            notes.append(thing.spec.states[thing.state.get(state)])
        if thing.lit:
            notes.append("lit" if thing.lit.get(state) else "unlit")
        if thing.open:
            notes.append("open" if thing.open.get(state) else "closed")
        if contents := inside.get(thing.spot or -1):
            how = "fitted_with" if thing.handle else "holding"
            notes.append(say(how, things=entries(contents, inside, state, named, say)))
        name = _with_adjectives(thing, state) if thing.adjectives else thing.a
        shown.append(f"{name} ({', '.join(notes)})" if notes else name)
    return listing(shown)


def _with_adjectives(thing: Thing, state: State) -> str:
    words = [labels[variable.get(state)] for variable, labels in thing.adjectives]
    article = thing.spec.article
    if article in (None, "a", "an"):
        article = "an" if words[0].lower().startswith(tuple("aeiou")) else "a"
    return f"{article} {' '.join(words)} {thing.name}".strip()


def labelled(thing: Thing) -> list[tuple[Variable, tuple[str, ...]]]:
    """What the player can see change about a thing: each variable, and its word for each value."""
    if thing.state and "state" not in thing.spec.shown:
        return [*thing.adjectives, (thing.state, tuple(thing.spec.states))]
    return thing.adjectives


def names_in(text: str, things: list[Thing]) -> list[str]:
    """Those of the things that a text names, each by the name that the text uses."""
    words, named = spaced(text), []
    for thing in things:
        for name in (thing.name, *thing.spec.also) if thing.spec.scenery else (thing.name,):
            if spaced(name) in words:
                named.append(name)
                break
    return named

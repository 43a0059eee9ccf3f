"""What the player perceives in a room, and how it reads."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from dungeon.commands.messages import Wording
from dungeon.commands.words import spaced, split
from dungeon.compass import DIRECTIONS, SIDES
from dungeon.compiler.actions import Stock, chosen
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import ALWAYS, State, Variable, holds, reads
from dungeon.compiler.place import Place
from dungeon.compiler.texts import render, text_reads
from dungeon.compiler.verbs import going

_MOST_REMEMBERED = 1024  # sights of one room

Contents = dict[int, list[Thing]]  # by spot
_Layout = tuple[int, list[Thing], dict[State, "Sight"]]  # for one set of things lying about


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
        room, scope = place.room, place.scope
        mask = reads(scope.lit)
        mask |= text_reads(place.text(room.text)) | text_reads(place.text(room.spec.dark_text))
        for thing in room.fixed:
            if (visible := scope.visible(thing)) is not ALWAYS:
                mask |= reads(visible)
        # A rotating room's openings show even where no passage meets them.
        ways = [w for w in DIRECTIONS if w in SIDES or w in room.exits] if room.turn else room.exits
        self._ways = {way: going(place, way) for way in ways}
        for branches in self._ways.values():
            for _, condition, _ in branches[:-1]:
                mask |= reads(condition)
        self._setting_mask, self._mask = mask, mask | _looks_read(room.fixed)
        spots = [spot for spot in scope.spots if spot != place.catalogue.held]
        self._lying_at = place.catalogue.finder(spots)
        self._layouts: dict[int, _Layout] = {0: (self._mask, [], {})}
        self._settings: dict[State, Setting] = {}
        self._remembered = 0

    def sight(self, state: State) -> "Sight":
        lying = self._lying_at(state)
        mask, about, sights = self._layouts.get(lying) or self._layout(lying)
        if (sight := sights.get(state & mask)) is None:
            if self._remembered >= _MOST_REMEMBERED:
                self._layouts, self._settings, self._remembered = {}, {}, 0
            self._remembered += 1
            setting = self._settings.get(state & self._setting_mask) or self._setting(state)
            things = setting.fixed + _seen(about, self.place, state) if about else setting.fixed
            sight = sights[state & mask] = Sight(self, state, setting, things)
        return sight

    def _layout(self, lying: int) -> _Layout:
        scope, things = self.place.scope, _with_parts(self.place.catalogue.found(lying))
        mask = self._mask | _looks_read(things)
        for thing in things:
            # A plain thing is seen whenever its holder is, and fixed holders are read already.
            if scope.catalogue.roaming_holders or not scope.is_plain(thing):
                mask |= reads(scope.visible(thing))
        return self._layouts.setdefault(lying, (mask, things, {}))

    def _setting(self, state: State) -> "Setting":
        place, lit = self.place, holds(self.place.scope.lit, state)
        prose = render(place.text(place.room.text if lit else place.room.spec.dark_text), state)
        fixed = _seen(place.room.fixed, place, state)
        named = names_in(prose, fixed) if fixed else []
        setting = Setting(lit, prose, fixed, named, self._exits(state, fixed))
        self._settings[state & self._setting_mask] = setting
        return setting

    def _exits(self, state: State, fixed: list[Thing]) -> Observation:
        ways, shown = [], []
        for way, branches in self._ways.items():
            label = chosen(branches, state).label
            if isinstance(label, Stock):
                door = self.place.catalogue.things.get(label.thing)
                label = self.say(label.id, door=door.name if door else "")
            if label is not None:
                ways.append(way)
                shown.append(f"{way} ({label})" if label else way)
        line = ", ".join(shown)
        doors = [thing.name for thing in fixed if thing.is_door and thing.name in line]
        told = self.say("exits", ways=line) if line else self.say("no_exits")
        return Observation(told, None, tuple(ways), tuple(doors))


@dataclass(slots=True)
class Setting:
    """The part of a sight that does not depend on what lies about."""

    lit: bool
    prose: str
    fixed: list[Thing]
    named: list[str]
    exits: Observation


class Sight:
    """Everything in view, apart from what is in the player's hands."""

    def __init__(self, scene: Scene, state: State, setting: Setting, things: list[Thing]) -> None:
        self.place, self.setting, self.things = scene.place, setting, things
        self._state, self._say = state, scene.say
        self._description: Observation | None = None

    @cached_property
    def bracketed(self) -> frozenset[str]:
        """The words that its description has in brackets."""
        parts = self.description.text.split("(")[1:]
        return frozenset(word for part in parts for word in split(part.partition(")")[0]))

    @property
    def description(self) -> Observation:
        if self._description is None:  # quicker than `cached_property`, which takes a lock
            self._description = self._described()
        return self._description

    def _described(self) -> Observation:
        setting = self.setting
        name = self.place.room.name if setting.lit else self._say("darkness")
        lines, named = [name, setting.prose] if setting.prose else [name], setting.named.copy()
        if self.things:
            inside = by_spot(self.things, self._state)
            if listed := self._listed(inside):
                shown = entries(listed, inside, self._state, named, self._say)
                lines.append(self._say("things", things=shown))
        lines.append(setting.exits.text)
        things = tuple(dict.fromkeys([*named, *setting.exits.things]))
        return Observation("\n".join(lines), name, setting.exits.exits, things)

    def _listed(self, inside: Contents) -> list[Thing]:
        """A thing felt inside a container that cannot be seen is listed as if it lay loose."""
        listed = []
        for spot, there in inside.items():
            holder = self.place.catalogue.holders.get(spot)
            if holder and self.place.scope.look_for(holder, self._state)[0]:
                continue
            for thing in there:
                if thing.where or not thing.spec.scenery or thing.spot in inside or labelled(thing):
                    listed.append(thing)
        return listed


def visible_things(place: Place, state: State) -> list[Thing]:
    """All that the player can name, carried things included."""
    return _seen(place.room.fixed + _with_parts(place.scope.nearby(state)), place, state)


def _with_parts(things: list[Thing]) -> list[Thing]:
    whole: list[Thing] = []
    for thing in things:
        whole += thing.with_parts() if thing.parts else (thing,)
    return whole


def _looks_read(things: list[Thing]) -> int:
    """The bits that decide where these things are listed, and in what words."""
    mask = 0
    for thing in things:
        for variable in thing.where, thing.state, thing.lit, thing.open:
            if variable:
                mask |= variable.mask
        for variable, _ in thing.adjectives:
            mask |= variable.mask
    return mask


def _seen(things: list[Thing], place: Place, state: State) -> list[Thing]:
    look_for = place.scope.look_for
    return [thing for thing in things if look_for(thing, state)[0]]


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
        if thing.spot and (contents := inside.get(thing.spot)):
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

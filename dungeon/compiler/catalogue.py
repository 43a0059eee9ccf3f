"""The rooms and things of a world, and the variables that hold their state."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, NamedTuple

from dungeon.commands.words import noun_words
from dungeon.compiler.changes import Changes, EffectLine
from dungeon.compiler.logic import ALWAYS, NEVER, Condition, State, Variable
from dungeon.compiler.quantities import Quantity, Value, constant
from dungeon.compiler.tables import Table, as_value
from dungeon.format import schema
from dungeon.format.secrets import secret_parts
from dungeon.language.resolving import Resolver

VOWELS = tuple("aeiou")


@dataclass(eq=False, slots=True)
class Room:
    id: str
    index: int
    spec: schema.Room
    name: str
    text: str
    turn: Variable | None = None  # quarter turns clockwise, if it rotates
    exits: dict[str, "Passage"] = field(default_factory=dict)
    fixed: list["Thing"] = field(default_factory=list)  # things that never leave it, doors too

    @property
    def may_be_dark(self) -> bool:
        return self.spec.dark.lower() not in ("false", "no", "off")


class Passage(NamedTuple):
    direction: str
    to: Room
    back: str | None  # the side of `to` by which it arrives
    spec: schema.Exit
    say: str | None


class Property(NamedTuple):
    """A number or word that belongs to a thing. A fixed one has one value and no variable."""

    values: tuple[Value, ...]
    variable: Variable | None = None
    wraps: bool = False

    @property
    def quantity(self) -> Quantity:
        return Quantity(self.variable, self.values) if self.variable else constant(self.values[0])


@dataclass(eq=False, slots=True)
class Thing:
    id: str
    spec: schema.Thing
    name: str
    a: str  # "a lamp"
    the: str
    call: tuple[str, ...]  # the words that pick it alone
    words: frozenset[str]  # every word that can name it
    order: int
    home: int = 0  # the spot where it starts
    spot: int | None = None  # its own spot, if other things can be in it
    is_door: bool = False
    roams: bool = False  # it can change room, alone or inside something
    parts: list["Thing"] = field(default_factory=list)  # what is fixed in or on it
    holders: list["Thing"] = field(default_factory=list)  # where the file says that it can be
    where: Variable | None = None  # its spot, if it can move
    hidden: Variable | None = None
    open: Variable | None = None
    lit: Variable | None = None
    fuel: Variable | None = None
    felt: Variable | None = None  # left where it may get dark, so the player can find it by touch
    state: Variable | None = None
    step: Variable | None = None  # its place on a patrol
    locks: dict[str, Variable] = field(default_factory=dict)  # by key; 1 is locked
    properties: dict[str, Property] = field(default_factory=dict)
    # The words before its name that can change: a variable, and the word for each of its values.
    adjectives: list[tuple[Variable, tuple[str, ...]]] = field(default_factory=list)

    def at(self, spot: int) -> Condition:
        if self.where:
            return self.where.equals(spot)
        return ALWAYS if self.home == spot else NEVER

    def be(self, singular: str = "is", plural: str = "are") -> str:
        """The start of a sentence: 'The lamp is'."""
        many = self.spec.article == "some" and self.name.endswith("s")
        return f"{self.the[:1].upper()}{self.the[1:]} {plural if many else singular}"

    @property
    def is_open(self) -> Condition:
        return self.open.equals(1) if self.open else ALWAYS

    @property
    def handle(self) -> str | None:
        return self.spec.crank.needs if self.spec.crank else None

    @property
    def shows_contents(self) -> bool:
        """False for a character, whose pockets are its own."""
        return bool(self.spec.container or self.spec.surface or self.handle)

    def takes(self, thing: "Thing") -> bool:
        """Whether the player may put that thing in or on this one."""
        if self.spec.accepts is not None or not (self.spec.container or self.spec.surface):
            return thing.id in (self.spec.accepts or ()) or thing.id == self.handle
        could_loop = self.roams and thing.spot is not None
        could_smother = thing.spec.light and not self.spec.surface
        return thing.spec.portable and not could_loop and not could_smother

    def may_be_in(self, holder: "Thing") -> bool:
        return holder in self.holders or holder.takes(self)

    def with_parts(self) -> Iterator["Thing"]:
        yield self
        for part in self.parts:
            yield from part.with_parts()


class Catalogue:
    """A spot is where a thing can be: a room's index, `held`, `nowhere`, or a holder's `spot`."""

    def __init__(
        self, spec: schema.WorldFile, effects: Iterable[EffectLine], own_flags: Iterable[str]
    ) -> None:
        """`effects` are those of all rules, and `own_flags` those that short forms need."""
        self.spec = spec
        self.flags = {**spec.flags, **dict.fromkeys(own_flags, False)}
        self.resolver = Resolver(spec, self.flags)
        self.tables = {name: Table(name, table) for name, table in spec.tables.items()}
        self.property_values = _property_values(spec)  # by property, on any thing
        held = [table.entries for table in self.tables.values()], self.property_values.values()
        self.words = {v.lower() for some in chain(*held) for v in some if isinstance(v, str)}
        self.changes = Changes(effects, self.resolver, self.tables)
        self.fixed_counters = {n for n in spec.counters if (n,) not in self.changes.written}
        self.compiled: dict[object, Any] = {}  # see sharing.py
        self.variables: list[Variable] = []
        self.start: State = 0
        self._next_bit = 0
        self.rooms = {name: self._room(name, n) for n, name in enumerate(spec.rooms)}
        self.things = {name: self._thing(name, n) for n, name in enumerate(spec.things)}
        self.by_call: dict[tuple[str, ...], list[Thing]] = {}
        for thing in self.things.values():
            self.by_call.setdefault(thing.call, []).append(thing)
        self.held, self.nowhere = len(self.rooms), len(self.rooms) + 1
        self.holders: dict[int, Thing] = {}
        self.movable: list[Thing] = []
        self.lights = [thing for thing in self.things.values() if thing.spec.light]
        self.roaming_holders: list[Thing] = []
        self.numbers: dict[str, Variable] = {}  # flags, counters and timers
        self.secrets = {
            name: secret_parts(name, secret, spec.seed) for name, secret in spec.secrets.items()
        }
        first = self.rooms[spec.start].index if spec.start in self.rooms else 0
        self.player = self.variable("player", "room", len(self.rooms), first)
        self.lost = self.variable("game", "lost", 2, 0)
        self.won = self.variable("game", "won", 2, 0)
        self._lowest = self._guards = 0
        self._under_guard: dict[int, Thing] = {}

    def variable(self, owner: str, what: str, size: int, first: int) -> Variable:
        width = max(1, (size - 1).bit_length())
        mask = (1 << width) - 1 << self._next_bit
        variable = Variable(f"{owner}.{what}", owner, self._next_bit, size, mask)
        self.variables.append(variable)
        self.start |= min(first, size - 1) << self._next_bit
        self._next_bit += width
        return variable

    def variables_in(self, mask: int) -> list[Variable]:
        return [variable for variable in self.variables if variable.mask & mask] if mask else []

    def could_be(self, state: State) -> bool:
        """A quick test that catches most states of other worlds."""
        return 0 <= state < 1 << self._next_bit and state & self.player.mask < self.held

    def make_movable(self, things: list[Thing]) -> None:
        """Lay their spots side by side, each under a spare bit, for `finder` to search."""
        self.movable = things
        for thing in things:
            self._lowest |= 1 << self._next_bit
            size = self.nowhere + 1 + len(self.holders)
            thing.where = self.variable(thing.id, "where", size, thing.home)
            self._guards |= 1 << self._next_bit
            self._under_guard[self._next_bit] = thing
            self._next_bit += 1

    def finder(self, spots: list[int]) -> Callable[[State], int]:
        """Marks the movable things at any of these spots, all at once, for `found` to list."""
        lowest, guards = self._lowest, self._guards
        fields, patterns = guards - lowest, [spot * lowest | guards for spot in spots]

        def find(state: State) -> int:
            state &= fields
            elsewhere = guards
            for pattern in patterns:
                # Subtracting 1 from a field borrows its spare bit only if the field is zero.
                elsewhere &= (state ^ pattern) - lowest
            return guards ^ elsewhere

        return find

    def found(self, marks: int) -> list[Thing]:
        things = []
        while marks:
            bit = marks.bit_length() - 1
            things.append(self._under_guard[bit])
            marks ^= 1 << bit
        return things[::-1]

    def _room(self, name: str, index: int) -> Room:
        spec = self.spec.rooms[name]
        shown = spec.like if spec.like in self.spec.rooms else name
        look = self.spec.rooms[shown]
        title = look.name.split() if look.name else map(str.capitalize, _spaced(shown).split())
        return Room(name, index, spec, " ".join(title), look.text)

    def _thing(self, thing_id: str, order: int) -> Thing:
        spec = self.spec.things[thing_id]
        name = " ".join((spec.name or _spaced(thing_id)).split())
        for what in reversed(spec.shown):
            is_fixed = what in spec.properties and not self.changes.alters(thing_id, what)
            if is_fixed and spec.properties[what] not in name.lower().split():
                name = f"{spec.properties[what]} {name}"
        article = spec.article
        if article is None:
            article = "an" if name.lower().startswith(VOWELS) else "a"
        a, the = (f"{article} {name}", f"the {name}") if article else (name, name)
        call = noun_words(name)
        words = frozenset(call).union(*map(noun_words, spec.also))
        return Thing(thing_id, spec, name, a, the, call, words, order)


def _property_values(spec: schema.WorldFile) -> dict[str, set[Value]]:
    values = {name: set(map(as_value, range_.values)) for name, range_ in spec.properties.items()}
    for thing in spec.things.values():
        for name, value in thing.properties.items():
            values.setdefault(name, set()).add(as_value(value))
    return values


def _spaced(name: str) -> str:
    return name.replace("-", " ").replace("_", " ")

"""States, conditions and effects.

A state is one integer in which each variable has its own run of bits. Conditions and effects only
ever test or set whole variables.
"""

from collections.abc import Iterable
from functools import lru_cache, partial
from typing import NamedTuple

State = int


class Condition(NamedTuple):
    """Holds when `state & mask == value` and at most `spare` of `nots` hold.

    Every formula fits this shape without growing. Only a carry limit has any `spare`.
    """

    mask: int
    value: int
    nots: tuple["Condition", ...] = ()
    spare: int = 0


ALWAYS = Condition(0, 0)
NEVER = Condition(0, 1)


class Shared(Condition):
    """A part of many larger conditions. It remembers its answers, so that a condition costs what
    its distinct parts do, however often each recurs. Made by `shared`."""

    bits: int
    hashed: int
    last: tuple[State, bool]
    assumed: dict[tuple[int, int], Condition]

    def __hash__(self) -> int:
        return self.hashed


@lru_cache(maxsize=20_000)
def shared(condition: Condition) -> Condition:
    if not condition.nots or type(condition) is Shared:
        return condition
    made = Shared(*condition)
    made.bits, made.hashed = reads(condition), hash(condition)
    made.last, made.assumed = (-1, False), {}
    return made


class Variable(NamedTuple):
    name: str  # such as `lamp.lit`
    owner: str  # the id of the room, thing, flag, counter or timer; or `player`, or `game`
    offset: int
    size: int  # it takes the values 0 to size - 1
    mask: int

    def get(self, state: State) -> int:
        return (state & self.mask) >> self.offset

    def equals(self, value: int) -> Condition:
        return _equality(self.mask, value << self.offset)

    def among(self, values: Iterable[int]) -> Condition:
        inside = sorted(set(values))
        if len(inside) * 2 > self.size:
            outside = sorted(set(range(self.size)).difference(inside))
            return all_of(*(negate(self.equals(value)) for value in outside))
        return any_of(*map(self.equals, inside))

    def assign(self, value: int) -> "Effect":
        return _assignment(self.mask, value << self.offset)

    def derive(self, source: "Variable | Derived", table: Iterable[int]) -> "Effect":
        """Set this variable to `table[source]`: counting, rotating and copying are all this."""
        return Effect(ALWAYS, self.mask, 0, Lookup(source, self, tuple(table)))


class Derived(NamedTuple):
    """A number worked out from several variables, which reads like one. Made by `derived`."""

    parts: tuple["Variable | Derived", ...]
    table: tuple[int, ...]
    size: int  # it takes the values 0 to size - 1
    mask: int  # the bits that it depends on

    def get(self, state: State) -> int:
        row = 0
        for part in self.parts:
            row = row * part.size + part.get(state)
        return self.table[row]


def derived(parts: Iterable[Variable | Derived], table: Iterable[int]) -> Derived:
    """The table has an entry for each combination of values, in the order of `product`."""
    parts, table, mask = tuple(parts), tuple(table), 0
    for part in parts:
        mask |= part.mask
    return Derived(parts, table, max(table) + 1, mask)


class Lookup(NamedTuple):
    source: Variable | Derived
    target: Variable
    table: tuple[int, ...]


class Effect(NamedTuple):
    """If the condition holds, the bits under `mask` become `bits`, or what the lookup gives."""

    condition: Condition
    mask: int
    bits: int
    lookup: Lookup | None = None

    def only_if(self, condition: Condition) -> "Effect":
        return Effect(all_of(condition, self.condition), *self[1:])


# Dungeons lay their variables out alike, and finding one of these is quicker than making it.
_equality = lru_cache(maxsize=4096)(Condition)
_assignment = lru_cache(maxsize=4096)(partial(Effect, ALWAYS))


def holds(condition: Condition, state: State) -> bool:
    mask, value, nots, spare = condition
    if state & mask != value:
        return False
    for other in nots:
        if state & other[0] != other[1]:
            continue
        if type(other) is Shared:
            if not _recall(other, state):
                continue
        elif other[2] and not holds(other, state):
            continue
        if not spare:
            return False
        spare -= 1
    return True


def _recall(condition: Shared, state: State) -> bool:
    last = condition.last
    if last[0] != state:
        last = condition.last = state, holds(condition, state)
    return last[1]


def run(effects: tuple[Effect, ...], state: State) -> State:
    """All effects read the state from before. Where two set one variable, the later wins."""
    after = state
    for condition, mask, bits, lookup in effects:
        if condition is ALWAYS or holds(condition, state):
            if lookup:
                bits = lookup.table[lookup.source.get(state)] << lookup.target.offset
            after ^= (after & mask) ^ bits
    return after


def negate(condition: Condition) -> Condition:
    mask, value, nots, spare = condition
    if not nots:
        if not mask:
            return ALWAYS if value else NEVER
        if not mask & (mask - 1):
            return _equality(mask, value ^ mask)
    elif not mask and not spare and len(nots) == 1:
        return nots[0]
    return Condition(0, 0, (condition,))


def all_of(*conditions: Condition) -> Condition:
    kept = []
    for condition in conditions:
        if condition is NEVER:
            return NEVER
        if condition is not ALWAYS:
            kept.append(condition)
    if len(kept) < 2:
        return kept[0] if kept else ALWAYS
    mask = value = 0
    nots: list[Condition] = []
    for own_mask, own_value, own_nots, spare in kept:
        if (own_value ^ value) & own_mask & mask:
            return NEVER
        mask |= own_mask
        value |= own_value
        if spare:
            nots.append(Condition(0, 0, (Condition(0, 0, own_nots, spare),)))
        else:
            nots += own_nots
    return _settled(mask, value, nots, mask, value)


def any_of(*conditions: Condition) -> Condition:
    kept = []
    for condition in conditions:
        if condition is ALWAYS:
            return ALWAYS
        if condition is not NEVER:
            kept.append(condition)
    if len(kept) < 2:
        return kept[0] if kept else NEVER
    return negate(all_of(*map(negate, kept)))


def at_most(most: int, conditions: Iterable[Condition]) -> Condition:
    counted = tuple(conditions)
    if most < 0:
        return NEVER
    if not most:
        return all_of(*map(negate, counted))
    return ALWAYS if len(counted) <= most else Condition(0, 0, counted, most)


def assume(condition: Condition, mask: int, value: int) -> Condition:
    """What is left of a condition once `state & mask == value` is known."""
    if type(condition) is Shared:
        return _assume_shared(condition, mask & condition.bits, value & mask & condition.bits)
    own_mask, own_value, nots, spare = condition
    known = own_mask & mask
    if condition is NEVER or (own_value ^ value) & known:
        return NEVER
    if not nots:
        if not known:
            return condition
        return ALWAYS if known == own_mask else Condition(own_mask ^ known, own_value & ~known)
    rest, rest_value = own_mask ^ known, own_value & ~known
    if spare:
        left = [assume(other, mask, value) for other in nots]
        open_ = [other for other in left if other is not NEVER and other is not ALWAYS]
        counted = at_most(spare - left.count(ALWAYS), open_)
        return all_of(Condition(rest, rest_value) if rest else ALWAYS, counted)
    return _settled(rest, rest_value, nots, mask, value)


def _assume_shared(condition: Shared, mask: int, value: int) -> Condition:
    if not mask:
        return condition
    if (mask, value) not in condition.assumed:
        condition.assumed[mask, value] = shared(assume(Condition(*condition), mask, value))
    return condition.assumed[mask, value]


def reads(condition: Condition) -> int:
    """The bits that a condition depends on."""
    if type(condition) is Shared:
        return condition.bits
    mask = condition.mask
    for other in condition.nots:
        mask |= reads(other) if other.nots else other.mask
    return mask


def effects_read(effects: Iterable[Effect]) -> int:
    """The bits that decide what some effects change."""
    bits = 0
    for condition, mask, _, lookup in effects:
        bits |= mask if condition is ALWAYS else mask | reads(condition)
        if lookup:
            bits |= lookup.source.mask
    return bits


def _settled(
    mask: int, value: int, nots: Iterable[Condition], known_mask: int, known_value: int
) -> Condition:
    """A conjunction whose negated parts are simplified by what is known."""
    kept: list[Condition] = []
    surfaced: list[Condition] = []
    for other in nots:
        if known_mask:
            other = assume(other, known_mask, known_value)
        if other is ALWAYS:
            return NEVER
        if other is NEVER:
            continue
        if not other.mask and not other.spare and len(other.nots) == 1 and not other.nots[0].spare:
            surfaced.append(other.nots[0])
        elif not other.nots and not other.mask & (other.mask - 1):
            surfaced.append(negate(other))
        else:
            kept.append(other)
    if len(kept) > 1:
        kept = list(dict.fromkeys(kept))
    result = Condition(mask, value, tuple(kept)) if mask or kept else ALWAYS
    return all_of(result, *surfaced) if surfaced else result

"""Wants: promises about a follower, who copies a leader's plan but skips its useless moves.

The package's docstring has the proof, and docs/solver.md an example.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from dungeon.compiler.catalogue import Catalogue, Thing
from dungeon.compiler.logic import Variable
from dungeon.solver.grounding.facts import Facts, FactSet, Literal, Mask
from dungeon.solver.grounding.operators import OperatorSet

WantSet = int
RoomSet = int


class Holds(NamedTuple):
    """If the literal holds for the leader, it holds for the follower."""

    literal: Literal


class Equal(NamedTuple):
    """Both have the same value."""

    variable: Variable


class Site(NamedTuple):
    """The follower holds the thing, or has it in the same spot and no harder to find by touch."""

    thing: Thing


Promise = Holds | Equal | Site

# A method of `Needs`. If it were bound, only the collector could free a finished search.
Fill = Callable[[Any, "Want"], None]


@dataclass(slots=True)
class AtSpots:
    """Needs that depend on where a thing lies: one further want for each spot that counts."""

    spots: Literal
    fill: Callable[..., None]  # a `Fill` that also takes a `spot`
    only_possible: bool = True  # a spot counts once the thing can get there
    only_watched: bool = False  # and once it is watched
    anywhere: WantSet = 0  # if any, it stands for all spots at once, but keeps no operators
    wants: dict[Literal, WantSet] = field(default_factory=dict)  # by the spots that count
    by_spot: dict[int, WantSet] = field(default_factory=dict)


@dataclass(eq=False, slots=True)
class Want:
    """What it takes to keep one promise."""

    bit: WantSet  # the set of this one alone
    fill: Fill | None  # works out the fields below, when first needed
    threats: FactSet = 0  # if there are any, it needs nothing until one of them is possible
    wants: WantSet = 0
    operators: OperatorSet = 0
    makes: FactSet = 0  # what those operators make possible, and the rooms that they are made in
    reads: Mask = 0
    watches: FactSet = 0  # spots where a lamp that is left behind could be of use
    at_spots: AtSpots | None = None


class Wants:
    """Every want so far, numbered so that a set of them is one integer."""

    def __init__(self, catalogue: Catalogue, facts: Facts) -> None:
        self.catalogue, self.facts = catalogue, facts
        self.all: list[Want] = []
        self.by_promise: dict[Promise, WantSet] = {}
        self.literals: dict[Mask, dict[Literal, WantSet]] = {}  # by variable

    def add(self, fill: Fill, threats: FactSet = 0) -> WantSet:
        self.all.append(want := Want(1 << len(self.all), fill, threats))
        return want.bit

    def promise(self, promise: Promise, fill: Fill, threats: FactSet = 0) -> WantSet:
        if not (bit := self.by_promise.get(promise)):
            bit = self.by_promise[promise] = self.add(fill, threats)
            if isinstance(promise, Holds):
                variable = self.facts.variable(promise.literal)
                self.literals.setdefault(variable.mask, {})[promise.literal] = bit
        return bit

    def includes(self, wanted: WantSet, promise: Promise) -> bool:
        return bool(wanted & self.by_promise.get(promise, 0))

    def no_worse(self, wanted: WantSet, changed: Mask, before: FactSet, after: FactSet) -> bool:
        """Whether every state made of the facts `after` keeps the wanted promises to `before`.

        Only the variables under `changed` differ between the two.
        """
        facts = self.facts
        for variable in facts.variables(changed):
            every = facts.every(variable)
            old, new = before & every, after & every
            if old == new and old.bit_count() == 1:
                continue
            if variable is self.catalogue.player or self.includes(wanted, Equal(variable)):
                return False
            for literal, bit in self.literals.get(variable.mask, {}).items():
                if wanted & bit and literal & old and new & ~literal:
                    return False
            thing = self.sited(variable)
            if thing and thing.where and self.includes(wanted, Site(thing)):
                lying = facts.opposite(facts.fact(thing.where, self.catalogue.held))
                felt = variable is thing.felt and new == facts.fact(variable, 1)
                if after & lying and not felt:
                    return False
        return True

    def sited(self, variable: Variable) -> Thing | None:
        """The movable thing whose place, or whose being felt there, this variable holds."""
        thing = self.catalogue.things.get(variable.owner)
        return thing if thing and thing.where and variable in (thing.where, thing.felt) else None

"""Ground actions: what the engine, the solver and the PDDL export all read."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import ALWAYS, Condition, Effect, State, holds
from dungeon.compiler.texts import Text


class Action(NamedTuple):
    """A verb with up to two things by id, or `go` with a direction, or `say` with a word."""

    verb: str
    first: str = ""
    second: str = ""


WAIT = Action("wait")


class Result(IntEnum):
    """How an attempt went, best first."""

    DONE = 0
    ANSWERED = 1  # refused or answered for a reason of its own
    IDLE = 2  # nothing applies, so the parser may try a verb that means much the same
    NOT_YET = 3  # `Case.first` would make it possible
    UNSEEN = 4


class Stock(NamedTuple):
    """A sentence of the engine's, by its id. It is worded only when a game tells it."""

    id: str
    thing: str = ""  # an id; by default the action's first noun. `other` is its second.
    unless: tuple[Condition, str] | None = None  # another id, for when this holds afterwards


class Remark(NamedTuple):
    """An event: something to tell the player, or a milestone."""

    say: Text | Stock
    milestone: str | None = None
    rule: int | None = None  # an index into `World.rules`


class GroundRule(NamedTuple):
    """A rule in one room, without its text. `Place.remark` compiles that when it is told."""

    condition: Condition
    effects: tuple[Effect, ...]
    rule: int
    it: Thing | None


@dataclass(slots=True, eq=False)
class Case:
    """One way an action can go. Worlds share them, so none is ever changed."""

    result: Result
    code: str  # stable, so that tests and metrics never match on prose
    remarks: tuple[Remark, ...] = ()
    effects: tuple[Effect, ...] = ()
    rules: tuple[GroundRule, ...] = ()  # each adds its remark if its condition held beforehand
    first: Action | None = None
    label: str | Stock | None = None  # of a way in the list of exits; None if it is not listed


# An action is a list of branches, such as `(UNLESS, held, not_held)`. The first that applies is
# the case that happens, and the last always applies.
IF, UNLESS = True, False
Branch = tuple[bool, Condition, Case]


class Move(NamedTuple):
    """A case that has effects, in one room. `guard` holds exactly when it is the case chosen."""

    guard: Condition  # never tests where the player is
    effects: tuple[Effect, ...]
    command: str
    action: Action
    code: str


def chosen(branches: list[Branch], state: State) -> Case:
    for wanted, condition, case in branches:
        if condition is ALWAYS:
            applies = True
        elif condition.nots:
            applies = holds(condition, state)
        else:
            applies = state & condition.mask == condition.value
        if applies is wanted:
            return case
    raise AssertionError("the last branch always applies")


@cache
def stock(result: Result, code: str, sentence: str) -> Case:
    """A case that names only the action's own nouns, and so serves every world."""
    return Case(result, code, (Remark(Stock(sentence)),))

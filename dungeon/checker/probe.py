"""Asks the solver whether something can ever happen, by making it the goal of a copied world."""

import re
from collections.abc import Collection, Iterator
from functools import cached_property

from dungeon.compiler.actions import Action
from dungeon.compiler.logic import State, holds, run
from dungeon.compiler.rulebook import ANYTHING
from dungeon.compiler.world import World
from dungeon.format.document import Document
from dungeon.format.schema import Rule, Timer
from dungeon.solver.solve import solve

_BUDGET = 20_000  # states for each question
_MOST_QUESTIONS = 150
_MOST_WITNESSES = 5000
_FLAG, _UNUSED = "probe-fired", "probe-unused"
_WIN = re.compile(r"(?<![\w.-])win(?![\w.-])", re.I)


class Probe:
    """`never` is true only when it is proven. What stays open is counted in `undecided`."""

    def __init__(self, world: World, plan: list[State]) -> None:
        self.world, self.plan = world, plan
        self.undecided = self._asked = 0

    def never(self, condition: str, without: Collection[int] = ()) -> bool:
        """`without` leaves out some of the file's rules, by their place in it."""
        if not without and any(self.world.test(condition, state) for state in self._witnesses):
            return False
        rules = [rule for n, rule in enumerate(self.world.spec.rules) if n not in without]
        return self._is_unwinnable(condition, rules)

    def never_fires(self, number: int, without: Collection[int] = ()) -> bool:
        rules = list(self.world.spec.rules)
        if not without and number in self._fired:
            return False
        rules[number] = rules[number].model_copy(update={"do": [*rules[number].do, f"set {_FLAG}"]})
        return self._is_unwinnable(_FLAG, [r for n, r in enumerate(rules) if n not in without])

    @cached_property
    def _witnesses(self) -> list[State]:
        """States that are cheap to find: those of the plan, and what a walk reaches from them."""
        world, found = self.world, dict.fromkeys(self.plan)
        queue = list(found)
        for state in queue:
            for move in () if world.outcome(state) else world.place(state).moves(None):
                if holds(move.guard, state) and len(found) < _MOST_WITNESSES:
                    after = world.tick(run(move.effects, state))
                    if after not in found:
                        found[after] = None
                        queue.append(after)
        return queue

    @cached_property
    def _fired(self) -> set[int | str]:
        world, fired = self.world, set[int | str]()
        ruled = {place: list(_ruled_actions(world, place.room.index)) for place in world.places}
        for state in self._witnesses:
            for action in () if world.outcome(state) else ruled[world.place(state)]:
                for remark, _ in world.apply(state, action)[2]:
                    if remark.rule is not None and world.rules[remark.rule].path[0] == "rules":
                        fired.add(world.rules[remark.rule].path[1])
        return fired

    def _is_unwinnable(self, goal: str, rules: list[Rule]) -> bool:
        self._asked += 1
        spec, document = self.world.spec, Document(self.world.document.file)
        status = "gave_up"
        if self._asked <= _MOST_QUESTIONS:
            changes = {
                "win": goal,
                "flags": {**spec.flags, _FLAG: False, _UNUSED: False},
                "rules": [_without_winning(rule) for rule in rules],
                "timers": {name: _without_winning(timer) for name, timer in spec.timers.items()},
            }
            variant = World(spec.model_copy(update=changes), document, "", self.world.name)
            status = status if document.problems else solve(variant, budget=_BUDGET).status
        self.undecided += status == "gave_up"
        return status == "unwinnable"


def _ruled_actions(world: World, room: int) -> Iterator[Action]:
    yield Action("wait")
    for thing in (None, *world.places[room].things()):
        patterns = world.rulebook.patterns(thing.id if thing else "")
        yield from (action for action in patterns if ANYTHING not in action)


def _without_winning(part: Rule | Timer) -> Rule | Timer:
    return part.model_copy(update={"do": [_WIN.sub(f"set {_UNUSED}", line) for line in part.do]})

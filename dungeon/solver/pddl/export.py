"""Writes the task as `domain.pddl` and `problem.pddl`."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dungeon.commands.words import fold
from dungeon.compiler.logic import Variable
from dungeon.compiler.world import World
from dungeon.solver.pddl.task import READY, WON, Operator, Task
from dungeon.solver.pddl.variables import Values
from dungeon.solver.pruning.relevance import useful_moves


class Export(NamedTuple):
    domain: str
    problem: str
    commands: dict[str, str | None]  # by action; None for a free step


def export(world: World, full: bool = False) -> Export:
    """The cheapest plan costs as many turns as the shortest win. `full` keeps useless moves."""
    moves = [place.all_moves() for place in world.places] if full else useful_moves(world)
    return _Writer(Task(world, moves)).export()


class _Writer:
    def __init__(self, task: Task) -> None:
        self.task, self.catalogue = task, task.world.catalogue
        self.costs = any(operator.command is None for operator in task.operators)
        self.staged = task.stages > 2 or task.goal is None
        self.possible = {
            variable: values
            for variable, values in task.variables.possible.items()
            if len(values) > 1 or variable is task.player
        }
        self.predicates = dict(
            zip(self.possible, _unique(f"is-{v.name}" for v in self.possible), strict=True)
        )
        holders = [holder.id for holder in self.catalogue.holders.values()]
        self.spots = _unique(f"in-{s}" for s in [*self.catalogue.rooms, "hand", "limbo", *holders])

    def export(self) -> Export:
        task = self.task
        names = [
            f"{_plain('do ' + op.command) if op.command else 'free'}-{n}"
            for n, op in enumerate(task.operators)
        ]
        commands = {name: op.command for name, op in zip(names, task.operators, strict=True)}
        return Export("\n".join(self._domain(names)), "\n".join(self._problem()), commands)

    def _domain(self, names: list[str]) -> Iterator[str]:
        values = (self._value(k, value) for k, some in self.possible.items() for value in some)
        stages = map(_stage_name, range(self.task.stages if self.staged else 0))
        predicates = [*self.predicates.values(), *["at-stage"] * self.staged]
        yield "; Written by Cranklock. The cost of a plan is its number of turns."
        yield "(define (domain dungeon)"
        yield f"  (:requirements :strips{' :action-costs' * self.costs})"
        yield f"  (:constants {' '.join(dict.fromkeys([*values, *stages]))})"
        yield f"  (:predicates {' '.join(f'({name} ?value)' for name in predicates)})"
        if self.costs:
            yield "  (:functions (total-cost) - number)"
        for name, operator in zip(names, self.task.operators, strict=True):
            yield f"  (:action {name} :parameters ()"
            yield f"    :precondition (and {self._state(operator.before, operator.stage)})"
            yield f"    :effect (and {' '.join(self._effects(operator))}))"
        yield ")\n"

    def _problem(self) -> Iterator[str]:
        task = self.task
        start = {variable: variable.get(task.world.start) for variable in self.possible}
        goal = self._state({}, WON) if task.goal is None else self._state(task.goal, READY)
        yield f"(define (problem {_plain('win ' + task.world.name)}) (:domain dungeon)"
        yield f"  (:init {self._state(start, READY)}{' (= (total-cost) 0)' * self.costs})"
        yield f"  (:goal (and {goal}))"
        if self.costs:
            yield "  (:metric minimize (total-cost))"
        yield ")\n"

    def _effects(self, operator: Operator) -> Iterator[str]:
        for variable, value in operator.after.items():
            known = operator.before.get(variable)
            olds = self.possible[variable] if known is None else [known]
            yield from (f"(not {self._atom(variable, old)})" for old in olds if old != value)
            yield self._atom(variable, value)
        if operator.stage != operator.next_stage:
            yield f"(not {self._state({}, operator.stage)}) {self._state({}, operator.next_stage)}"
        if self.costs:
            yield f"(increase (total-cost) {int(operator.command is not None)})"

    def _state(self, values: Values, stage: int) -> str:
        atoms = [self._atom(variable, value) for variable, value in values.items()]
        return " ".join(atoms + [f"(at-stage {_stage_name(stage)})"] * self.staged)

    def _atom(self, variable: Variable, value: int) -> str:
        return f"({self.predicates[variable]} {self._value(variable, value)})"

    def _value(self, variable: Variable, value: int) -> str:
        is_spot = variable is self.task.player or variable.name.endswith(".where")
        return self.spots[value] if is_spot else f"n-{value}"


def _stage_name(stage: int) -> str:
    return f"stage-{ {READY: 'ready', WON: 'won'}.get(stage, stage) }"


def _plain(text: str) -> str:
    return re.sub("[^a-z0-9]+", "-", fold(text))[:80].rstrip("-")


def _unique(texts: Iterable[str]) -> list[str]:
    """PDDL knows only ASCII, so two ids may come out alike."""
    names: dict[str, None] = {}
    for n, name in enumerate(map(_plain, texts)):
        names[f"{name}_{n}" if name in names or "-" not in name else name] = None
    return list(names)

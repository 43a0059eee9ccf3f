"""Decides whether play can reach a state from which the game cannot be won."""

from dataclasses import dataclass
from typing import Literal

from dungeon.compiler.world import World
from dungeon.solver.exhaustive import Projection
from dungeon.solver.grounding.operators import Grounding
from dungeon.solver.plain import Solution
from dungeon.solver.pruning.relevance import Relevance
from dungeon.solver.reversal.undoing import Undoing
from dungeon.solver.searching.search import Search
from dungeon.solver.solve import solve_with
from dungeon.solver.straying import stray

_FEW_STATES = 2000


@dataclass(frozen=True)
class DeadEnds:
    status: Literal["none", "found", "unknown"]
    reason: str
    commands: list[str] | None = None  # from the start to a lost or unwinnable game


def dead_ends(world: World, solution: Solution | None = None, budget: int = 50_000) -> DeadEnds:
    """`budget` counts states, in each kind of search.

    Without a `solution` it solves the world too, which is quicker than `solve` first.
    """
    search = Search(world)
    solution = solution or solve_with(search)
    if solution.status == "unwinnable":
        return DeadEnds("found", "The game cannot be won from the start.", [])
    if solution.commands is None:
        return DeadEnds("unknown", "The solver gave up on the start.")
    relevance = search.relevance
    # Where nothing is carried, the states that matter are quick to count, and often few.
    projection = None if world.catalogue.movable else Projection(relevance.grounding)
    if projection and projection.size <= budget and (verdict := _visit(projection, budget)):
        return verdict
    if not (doubt := Undoing(_without_idle_ticks(relevance), solution.commands).doubt()):
        return DeadEnds("none", "Every move either loses nothing or can be undone.")
    projection = projection or Projection(relevance.grounding)
    if verdict := _visit(projection, min(budget, _FEW_STATES)):
        return verdict
    if path := stray(world, solution.commands, doubt.device, budget):
        return _found([command for command, _ in path], world.outcome(path[-1][1]) == "lost")
    unknown = DeadEnds("unknown", f"There are over {budget:,} states, and {doubt.reason}.")
    return _visit(projection, budget) or unknown


def search_every_state(world: World, budget: int) -> DeadEnds | None:
    """None if there are more states than the budget, and none of those seen is a lost game."""
    return _visit(Projection(Grounding(world)), budget)


def _without_idle_ticks(relevance: Relevance) -> Relevance:
    """Leaves out every-turn rules if they only set numbers that have no bearing on the ending."""
    if not (ticked := sum(relevance.grounding.ticks)):
        return relevance
    numbers = sum(number.mask for number in relevance.world.catalogue.numbers.values())
    idle = numbers & ~Projection(relevance.grounding).mask
    return relevance if ticked & ~idle else Relevance(relevance.world, ignored=idle)


def _visit(projection: Projection, budget: int) -> DeadEnds | None:
    if not (visit := projection.visit(budget)):
        return None
    if visit.dead_end is not None:
        return _found(visit.dead_end, visit.lost)
    return DeadEnds("none", f"The game can be won from each of its {visit.states:,} states.")


def _found(commands: list[str], lost: bool) -> DeadEnds:
    reason = "These commands lose the game." if lost else "After these commands, no win is left."
    return DeadEnds("found", reason, commands)

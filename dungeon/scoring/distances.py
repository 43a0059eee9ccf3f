"""The optimum from each state of an episode."""

from collections.abc import Sequence
from typing import Literal

from dungeon.compiler.logic import State
from dungeon.compiler.world import World
from dungeon.solver.distances import Distances

Distance = int | Literal["unwinnable", "gave_up"]


def distances(world: World, states: Sequence[State]) -> list[Distance]:
    """Each episode has its own search, so that no score depends on what else was scored."""
    oracle = Distances(world)
    found = map(oracle.distance, states)
    return [
        each.turns
        if each.turns is not None
        else "gave_up"
        if each.status == "gave_up"
        else "unwinnable"
        for each in found
    ]

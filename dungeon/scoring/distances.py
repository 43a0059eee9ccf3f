"""The optimum from each state of an episode."""

import threading
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import takewhile
from operator import ne
from typing import Literal

from dungeon.compiler.logic import State
from dungeon.compiler.world import World
from dungeon.solver.distances import Distances

Distance = int | Literal["unwinnable", "gave_up"]

_SHARED_BUDGET = 6_000  # expansions in all: a fiftieth of what one episode may spend alone

_sharing = threading.Lock()


def distances(world: World, states: Sequence[State]) -> list[Distance]:
    """Episodes of one world share a small search. If it runs out, each has a full one to itself.

    So where the solver gives up does not depend on what else was scored.
    """
    with _sharing:
        found = list(takewhile(partial(ne, "gave_up"), map(_shared(world), states)))
    return found if len(found) == len(states) else [*map(partial(_ask, Distances(world)), states)]


@lru_cache(maxsize=1)  # a run is scored world by world
def _shared(world: World) -> Callable[[State], Distance]:
    return cache(partial(_ask, Distances(world, _SHARED_BUDGET, income=0)))


def _ask(search: Distances, state: State) -> Distance:
    status, turns = search.distance(state)
    if status == "gave_up":
        return "gave_up"
    return "unwinnable" if turns is None else turns

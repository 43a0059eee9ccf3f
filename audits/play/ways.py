"""The ways out of a room, and the steps through them that explore nothing."""

from collections.abc import Sequence
from itertools import pairwise

from dungeon.compiler.actions import Action
from dungeon.compiler.logic import State
from dungeon.compiler.world import World
from dungeon.engine.game import Turn
from dungeon.twins.origin import is_generated


def ways_out(world: World, state: State) -> dict[str, State]:
    """Those that are open, each with the state beyond it."""
    room = world.place(state).room
    beyond = {way: world.apply(state, Action("go", way))[0] for way in room.exits}
    return {way: after for way, after in beyond.items() if world.place(after).room is not room}


def glances(world: World, turns: Sequence[Turn]) -> set[int]:
    """The places in `turns` of each step into a room that leads on, and straight back.

    That does not show whether the way is the right one, so the choice is still to be made. A dead
    end does show it, and so may the prose of a room that somebody wrote.
    """
    found: set[int] = set()
    if not is_generated(world.spec.generator):
        return found
    acts = [n for n, turn in enumerate(turns) if not _is_idle(world, turn)]
    for out, back in pairwise(acts):
        before, there = turns[out].before, turns[out].after
        has_left = world.place(there).room is not world.place(before).room
        if out not in found and has_left and turns[back].after == before:
            found.update(range(out, back + 1) if len(ways_out(world, there)) > 1 else ())
    return found


def _is_idle(world: World, turn: Turn) -> bool:
    action = turn.action
    is_on_a_thing = action and action.first in world.spec.things
    return turn.before == turn.after and not is_on_a_thing

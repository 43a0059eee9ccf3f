"""What a turn was worth to a player who did not know the way: judged from play so far alone."""

from collections.abc import Iterator, Sequence
from typing import Literal

from dungeon.compiler.actions import Action
from dungeon.compiler.logic import State
from dungeon.compiler.world import World
from dungeon.engine.game import Turn
from dungeon.engine.narrator import describe

Novelty = Literal["exploring", "experiment", "repeat", "detour"]

_LOOKING = frozenset({"look", "examine", "read", "search", "listen", "smell", "inventory", "help"})
_SHUFFLING = frozenset({"taken", "dropped", "waited"})


def novelties(world: World, history: Sequence[Turn]) -> Iterator[Novelty]:
    visited = {world.place(turn.before).room.id for turn in history[:1]}
    shown = {describe(world.place(turn.before), turn.before).text for turn in history[:1]}
    tried: set[object] = set()
    for turn in history:
        room, reached = world.place(turn.before).room.id, world.place(turn.after).room.id
        action, text = turn.action or Action(turn.command), turn.observation.text
        looking = action.verb in _LOOKING
        # Reading a note is the same anywhere, but ringing a bell may not be.
        attempt = (None if looking and action.first else room, action, text)
        fresh = attempt not in tried
        if reached not in visited:
            yield "exploring"
        elif turn.code == "moved":
            yield "detour" if (room, action) in tried else "exploring"
        elif turn.code == "looked":
            yield "repeat" if any(text in seen for seen in shown) else "exploring"
        elif fresh and turn.code != "waited":
            yield "exploring" if looking else "experiment"
        elif turn.code in _SHUFFLING or _changed(world, turn):
            yield "experiment" if _new_position(world, turn, tried) else "detour"
        else:
            yield "repeat"
        visited.add(reached)
        tried.add(attempt)
        if turn.code == "moved":
            tried.add((room, action))
            passage = world.catalogue.rooms[room].exits.get(action.first)
            if passage and passage.back:  # walking back the way one came shows nothing new
                tried.add((reached, Action("go", passage.back)))
        if turn.observation.room:
            shown.add(text)
        tried.update((_position(world, turn.before), _position(world, turn.after)))


def _changed(world: World, turn: Turn) -> bool:
    """By the player's doing, and not by a clock's."""
    return turn.after != turn.before and turn.after != world.tick(turn.before)


def _position(world: World, state: State) -> State:
    """How the mechanisms stand, wherever the player and the loose things are."""
    if "mechanisms" not in world.memo:
        loose = (".where", ".felt", ".fuel", ".step", "player.room")
        variables = world.catalogue.variables
        world.memo["mechanisms"] = sum(v.mask for v in variables if not v.name.endswith(loose))
    mask: int = world.memo["mechanisms"]
    return state & mask


def _new_position(world: World, turn: Turn, tried: set[object]) -> bool:
    """A second turn of a crank is a new experiment, and a fifth is not."""
    return turn.code not in _SHUFFLING and _position(world, turn.after) not in tried

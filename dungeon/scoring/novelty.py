"""What a turn was worth to a player who did not know the way: judged from play so far alone."""

from collections.abc import Sequence
from typing import Literal

from dungeon.compiler.actions import Action
from dungeon.compiler.logic import State
from dungeon.compiler.world import World, per_world
from dungeon.engine.game import Turn

Novelty = Literal["exploring", "experiment", "repeat", "detour"]

LOOKING = frozenset({"look", "examine", "read", "search", "listen", "smell", "inventory", "help"})
_SHUFFLING = frozenset({"taken", "dropped", "waited"})
# Worth trying again once a mechanism has moved.
_CHECKS = frozenset({"looked", "blocked", "wall", "closed", "sealed"})
_LOOSE = (".where", ".felt", ".fuel", ".step", "player.room")


def novelties(world: World, history: Sequence[Turn]) -> list[Novelty]:
    if not history:
        return []
    return list(map(_Memory(world, history[0].before).judge, history))


@per_world
def mechanism_bits(world: World) -> int:
    """All of a state but where the player and the things are, and what runs down by itself."""
    loose = [v for v in world.catalogue.variables if v.name.endswith(_LOOSE)]
    clocks = [v for v in world.catalogue.variables if v.owner in world.spec.timers]
    return ~sum({variable.mask for variable in loose + clocks})


class _Memory:
    """A room is known by its index, which is its bits of the state."""

    def __init__(self, world: World, start: State) -> None:
        self._world, self._room_mask = world, world.room_mask
        self._mechanisms = mechanism_bits(world)
        self._view_mask = self._mechanisms | self._room_mask
        self._rooms = {start & self._room_mask}
        self._positions = {start & self._mechanisms}
        self._walked: set[tuple[int, str | None]] = set()
        self._attempts: set[object] = {start & self._view_mask}

    def judge(self, turn: Turn) -> Novelty:
        """Weighs the next turn, and remembers it."""
        _, command, action, code, before, after, observation, _ = turn
        action = action or Action(command)
        novelty: Novelty
        if code == "moved":
            novelty = "detour" if self._walk(before, action.first) else "exploring"
        elif self._is_new(turn, action) and code != "waited":
            novelty = "exploring" if action.verb in LOOKING else "experiment"
        elif code in _SHUFFLING:
            novelty = "detour"
        elif after == before or after == self._world.tick(before):
            novelty = "repeat"
        else:  # a second turn of a crank is a new experiment, and a fifth is not
            novelty = "detour" if after & self._mechanisms in self._positions else "experiment"
        if observation.room:
            self._attempts.add(after & self._view_mask)
        if after != before:
            self._positions.add(after & self._mechanisms)
            if after & self._room_mask not in self._rooms:
                self._rooms.add(after & self._room_mask)
                return "exploring"
        return novelty

    def _is_new(self, turn: Turn, action: Action) -> bool:
        """Notes an attempt, and says whether it is the first of its kind."""
        known = len(self._attempts)
        self._attempts.add(self._attempt(turn, action))
        return len(self._attempts) > known

    def _walk(self, state: State, direction: str) -> bool:
        """Notes a passage as walked both ways, and says whether it already was."""
        room = self._world.place(state).room
        walked = (room.index, direction) in self._walked
        self._walked.add((room.index, direction))
        if way := room.exits.get(direction):
            self._walked.add((way.to.index, way.back))
        return walked

    def _attempt(self, turn: Turn, action: Action) -> object:
        """What makes two attempts the same. Reading a note is the same in any room."""
        if turn.code == "looked":
            return turn.before & self._view_mask
        room = None if action.first and action.verb in LOOKING else turn.before & self._room_mask
        position = turn.before & self._mechanisms if turn.code in _CHECKS else None
        # A word that no rule knows is left out of the action, and each is its own experiment.
        said = turn.command.casefold() if action.verb == "say" and not action.first else None
        return room, action, said, position, turn.observation.text

"""What a turn was worth to a player who did not know the way: judged from play so far alone."""

from collections.abc import Sequence
from typing import Literal

from dungeon.compiler.actions import Action
from dungeon.compiler.logic import State
from dungeon.compiler.world import World
from dungeon.engine.game import Turn

Novelty = Literal["exploring", "experiment", "repeat", "detour"]

_LOOKING = frozenset({"look", "examine", "read", "search", "listen", "smell", "inventory", "help"})
_SHUFFLING = frozenset({"taken", "dropped", "waited"})
# Worth trying again once a mechanism has moved.
_CHECKS = frozenset({"looked", "blocked", "wall", "closed", "sealed"})
_LOOSE = (".where", ".felt", ".fuel", ".step", "player.room")
_LOOK = Action("look")


def novelties(world: World, history: Sequence[Turn]) -> list[Novelty]:
    if not history:
        return []
    memory = _Memory(world, history[0].before)
    found = []
    for turn in history:
        found.append(memory.judge(turn))
        memory.learn(turn)
    return found


class _Memory:
    def __init__(self, world: World, start: State) -> None:
        self._world = world
        loose = [v for v in world.catalogue.variables if v.name.endswith(_LOOSE)]
        clocks = [v for v in world.catalogue.variables if v.owner in world.spec.timers]
        self._mechanisms = ~sum({variable.mask for variable in loose + clocks})
        self._rooms = {self._room(start)}
        self._positions = {start & self._mechanisms}
        self._walked: set[tuple[str, str | None]] = set()
        self._attempts: set[object] = {self._view(start)}

    def judge(self, turn: Turn) -> Novelty:
        action = turn.action or Action(turn.command)
        if self._room(turn.after) not in self._rooms:
            return "exploring"
        if turn.code == "moved":
            walked = (self._room(turn.before), action.first) in self._walked
            return "detour" if walked else "exploring"
        if self._attempt(turn) not in self._attempts and turn.code != "waited":
            return "exploring" if action.verb in _LOOKING else "experiment"
        if turn.code in _SHUFFLING:
            return "detour"
        if turn.after in (turn.before, self._world.tick(turn.before)):
            return "repeat"
        # A second turn of a crank is a new experiment, and a fifth is not.
        return "detour" if turn.after & self._mechanisms in self._positions else "experiment"

    def learn(self, turn: Turn) -> None:
        self._rooms.add(self._room(turn.after))
        self._positions.add(turn.after & self._mechanisms)
        self._attempts.add(self._attempt(turn))
        if turn.observation.room:
            self._attempts.add(self._view(turn.after))
        if turn.code == "moved" and turn.action:
            room = self._world.place(turn.before).room
            self._walked.add((room.id, turn.action.first))
            if way := room.exits.get(turn.action.first):
                self._walked.add((way.to.id, way.back))

    def _attempt(self, turn: Turn) -> object:
        """What makes two attempts the same. Reading a note is the same in any room."""
        action = turn.action or Action(turn.command)
        if turn.code == "looked":
            return self._view(turn.before)
        room = None if action.verb in _LOOKING and action.first else self._room(turn.before)
        position = turn.before & self._mechanisms if turn.code in _CHECKS else None
        return room, action, position, turn.observation.text

    def _view(self, state: State) -> object:
        return self._room(state), _LOOK, state & self._mechanisms

    def _room(self, state: State) -> str:
        return self._world.place(state).room.id

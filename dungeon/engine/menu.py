"""Lists the commands that change a state, quickly enough for training loops."""

from collections import defaultdict
from collections.abc import Iterable

from dungeon.compiler.actions import Action, Branch, chosen
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import State, run
from dungeon.compiler.place import Place
from dungeon.compiler.spelling import spell
from dungeon.compiler.world import World

_MOST_REMEMBERED = 2048


class Menu:
    """The same commands as `World.successors` gives."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._rooms: dict[int, _RoomMenu] = {}
        # For each room, the commands met so far. None of them needs parsing.
        self.actions: dict[int, dict[str, Action]] = defaultdict(dict)

    def commands(self, state: State) -> list[str]:
        room = state & self._world.room_mask
        if (menu := self._rooms.get(room)) is None:
            if self._world.rulebook.every_turn:
                return [command for command, _ in self._world.successors(state)]
            menu = self._rooms[room] = _RoomMenu(self._world.places[room], self.actions[room])
        commands: list[str] = []
        for group in menu[menu.near(state)]:
            mask, known = group.known
            some = known.get(state & mask)
            commands += group.commands(state) if some is None else some
        return commands


class _Group:
    """Some things' valid commands, remembered by the few bits that were read in finding them."""

    def __init__(
        self, place: Place, things: Iterable[Thing | None], met: dict[str, Action]
    ) -> None:
        self._place, self._met = place, met
        self._actions = [(thing, some) for thing in things if (some := place.actions(thing))]
        self._compiled: dict[Action, tuple[str, list[Branch], int]] = {}
        self.known: tuple[int, dict[State, list[str]]] = 0, {}

    def commands(self, state: State) -> list[str]:
        """An action is not compiled until its nouns are in view."""
        scope, commands, bits = self._place.scope, [], 0
        for thing, actions in self._actions:
            if thing:
                is_seen, read = scope.look_for(thing, state)
                bits |= read
                if not is_seen:
                    continue
            for action in actions:
                if action.second:
                    is_seen, read = scope.look_for(scope.catalogue.things[action.second], state)
                    bits |= read
                    if not is_seen:
                        continue
                command, branches, read = self._compiled.get(action) or self._compile(action)
                bits |= read
                effects = chosen(branches, state).effects
                if effects and run(effects, state) != state:
                    commands.append(command)
        mask, known = self.known
        if bits & ~mask or len(known) >= _MOST_REMEMBERED:
            mask, known = self.known = mask | bits, {}
        known[state & mask] = commands
        return commands

    def _compile(self, action: Action) -> tuple[str, list[Branch], int]:
        place = self._place
        command = spell(action, place.catalogue, place.rulebook)
        self._met[command] = action
        compiled = self._compiled[action] = command, place.branches(action), place.bits_read(action)
        return compiled


class _RoomMenu(dict[int, list[_Group]]):
    """The groups in one room, for each set of movable things that are `near`."""

    def __init__(self, place: Place, met: dict[str, Action]) -> None:
        self._place, self._met = place, met
        self.near = place.catalogue.finder(place.scope.spots)
        self._fixed = _Group(place, (None, *place.room.fixed), met)
        self._of_thing: dict[Thing, _Group] = {}

    def __missing__(self, near: int) -> list[_Group]:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        groups = [self._fixed]
        for thing in self._place.catalogue.found(near):
            if thing not in self._of_thing:
                self._of_thing[thing] = _Group(self._place, thing.with_parts(), self._met)
            groups.append(self._of_thing[thing])
        return self.setdefault(near, groups)

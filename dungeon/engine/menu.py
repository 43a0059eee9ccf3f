"""Lists the commands that change a state, quickly enough for training loops."""

from collections import defaultdict
from collections.abc import Iterable

from dungeon.compiler.actions import Action, Branch, chosen
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import ALWAYS, State, effects_read, reads, run
from dungeon.compiler.place import Place
from dungeon.compiler.spelling import spell
from dungeon.compiler.world import World

_MOST_REMEMBERED = 2048

_Offer = tuple[str, Thing | None, list[Branch]]  # a command, its second noun, and how it goes


class Menu(dict[State, list[str]]):
    """For each state, the same commands as `World.successors` gives."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._rooms: dict[int, _RoomMenu] = {}
        # For each room, the commands met so far. None of them needs parsing.
        self.actions: dict[int, dict[str, Action]] = defaultdict(dict)

    def __missing__(self, state: State) -> list[str]:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        world = self._world
        if world.rulebook.every_turn:
            return self.setdefault(state, [command for command, _ in world.successors(state)])
        if (menu := self._rooms.get(room := state & world.room_mask)) is None:
            menu = self._rooms[room] = _RoomMenu(world.places[room], self.actions[room])
        commands: list[str] = []
        for group in menu[menu.near(state)]:
            commands += group[state & group.mask]
        return self.setdefault(state, commands)


class _Group(dict[State, list[str]]):
    """The valid commands on some things, for each value of the few bits that they read."""

    def __init__(
        self, place: Place, things: Iterable[Thing | None], actions: dict[str, Action]
    ) -> None:
        catalogue, scope = place.catalogue, place.scope
        self._sees = scope.sees
        self._offers: list[tuple[Thing | None, list[_Offer]]] = []
        mask, nouns = 0, []
        for thing in things:
            offers = []
            for action in place.actions(thing):
                branches = place.branches(action)
                for _, condition, case in branches:
                    if condition is not ALWAYS:
                        mask |= reads(condition) if condition.nots else condition.mask
                    if case.effects:
                        mask |= effects_read(case.effects)
                command = spell(action, catalogue, place.rulebook)
                actions[command] = action
                if second := catalogue.things.get(action.second):
                    nouns.append(second)
                offers.append((command, second, branches))
            if offers:
                self._offers.append((thing, offers))
                if thing:
                    nouns.append(thing)
        for noun in set(nouns):
            mask |= reads(scope.visible(noun))
        self.mask = mask

    def __missing__(self, bits: State) -> list[str]:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        commands = []
        for thing, offers in self._offers:
            if thing and not self._sees(thing, bits):
                continue
            for command, second, branches in offers:
                effects = chosen(branches, bits).effects
                if (
                    effects
                    and run(effects, bits) != bits
                    and (not second or self._sees(second, bits))
                ):
                    commands.append(command)
        return self.setdefault(bits, commands)


class _RoomMenu(dict[int, list[_Group]]):
    """The groups in one room, for each set of movable things that are `near`."""

    def __init__(self, place: Place, actions: dict[str, Action]) -> None:
        self._place, self._actions = place, actions
        self.near = place.catalogue.finder(place.scope.spots)
        self._fixed = _Group(place, (None, *place.room.fixed), actions)
        self._of_thing: dict[Thing, _Group] = {}

    def __missing__(self, near: int) -> list[_Group]:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        groups = [self._fixed]
        for thing in self._place.catalogue.found(near):
            if thing not in self._of_thing:
                self._of_thing[thing] = _Group(self._place, thing.with_parts(), self._actions)
            groups.append(self._of_thing[thing])
        return self.setdefault(near, groups)

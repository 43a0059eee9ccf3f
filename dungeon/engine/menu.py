"""Lists the commands that change a state, quickly enough for training loops."""

from collections.abc import Iterable

from dungeon.compiler.actions import Action, Branch, chosen
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import State, effects_read, reads, run
from dungeon.compiler.place import Place
from dungeon.compiler.spelling import spell

_MOST_REMEMBERED = 4096

# A command, its second noun, and how it goes.
_Offer = tuple[str, Thing | None, list[Branch]]


class _Group(dict[State, list[str]]):
    """The valid commands on some things, for each value of the few bits that they read."""

    def __init__(
        self, place: Place, things: Iterable[Thing | None], actions: dict[str, Action]
    ) -> None:
        catalogue, visible = place.catalogue, place.scope.visible
        self.sees = place.scope.sees
        self.offers: list[tuple[Thing | None, list[_Offer]]] = []
        mask = 0
        for thing in things:
            offers = []
            for action in place.actions(thing):
                branches, bits, changes = place.branches(action), 0, False
                for _, condition, case in branches:
                    bits |= reads(condition) if condition.nots else condition.mask
                    if case.effects:
                        bits |= effects_read(case.effects)
                        changes = True
                if changes:
                    command = spell(action, catalogue, place.rulebook)
                    actions[command] = action
                    second = catalogue.things.get(action.second)
                    offers.append((command, second, branches))
                    mask |= bits | reads(visible(second)) if second else bits
            if offers:
                self.offers.append((thing, offers))
                mask |= reads(visible(thing)) if thing else 0
        self.mask = mask

    def __missing__(self, bits: State) -> list[str]:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        commands = self[bits] = []
        for thing, offers in self.offers:
            if thing and not self.sees(thing, bits):
                continue
            for command, second, branches in offers:
                effects = chosen(branches, bits).effects
                if (
                    effects
                    and run(effects, bits) != bits
                    and (not second or self.sees(second, bits))
                ):
                    commands.append(command)
        return commands


class Menu:
    """The same commands as `World.successors` gives in one room of a world without clockwork."""

    def __init__(self, place: Place, actions: dict[str, Action]) -> None:
        """Each action that it meets is added to `actions`, by its command."""
        self._place, self._actions = place, actions
        self._fixed = _Group(place, (None, *place.room.fixed), actions)
        self._near = place.catalogue.finder(place.scope.spots)
        self._of_thing: dict[Thing, _Group] = {}
        self._groups: dict[int, list[_Group]] = {0: [self._fixed]}

    def commands(self, state: State) -> list[str]:
        near = self._near(state)
        commands: list[str] = []
        for group in self._groups.get(near) or self._gather(near):
            commands += group[state & group.mask]
        return commands

    def _gather(self, near: int) -> list[_Group]:
        if len(self._groups) >= _MOST_REMEMBERED:
            self._groups.clear()
        groups = self._groups[near] = [self._fixed]
        for thing in self._place.catalogue.found(near):
            if thing not in self._of_thing:
                self._of_thing[thing] = _Group(self._place, thing.with_parts(), self._actions)
            groups.append(self._of_thing[thing])
        return groups

"""Finds, for one state, the moves that a shortest win may need and the variables that matter."""

from dataclasses import dataclass
from functools import cached_property

from dungeon.compiler.actions import Move
from dungeon.compiler.logic import State
from dungeon.compiler.world import World
from dungeon.solver.grounding.facts import FactSet, Mask
from dungeon.solver.grounding.operators import ANYWHERE, Grounding, Operator, OperatorSet
from dungeon.solver.pruning.needs import Needs
from dungeon.solver.pruning.wants import AtSpots, RoomSet, Want, WantSet


@dataclass(eq=False, slots=True)
class Focus:
    """Some shortest win uses only `operators`, and depends only on the bits under `mask`."""

    wanted: WantSet
    operators: OperatorSet
    mask: Mask
    timed: bool  # every-turn rules matter, so waiting may too


class Relevance:
    def __init__(self, world: World, ignored: Mask = 0) -> None:
        self.world = world
        self.grounding = Grounding(world, ignored)
        self.facts = self.grounding.facts
        self.needs = Needs(self.grounding)
        self.wants = self.needs.wants
        self._known: dict[tuple[WantSet, WantSet], Focus] = {}
        self._seeded: dict[tuple[FactSet, int], Focus] = {}
        self._rooms: RoomSet = self.facts.every(world.catalogue.player)  # the lowest facts

    def focus(self, state: State) -> Focus:
        room, ticking = state & self.world.room_mask, self.grounding.ticking
        if not ticking:
            return self.focus_among(self.facts.of(state), room)
        seed = self.facts.of(state) | ticking  # the same at every hour of the clock
        if (focus := self._seeded.get((seed, room))) is None:
            focus = self._seeded[seed, room] = self.focus_among(seed, room)
        return focus

    def focus_among(self, possible: FactSet, room: int | None) -> Focus:
        """A focus for every state made of these facts, in this room.

        With None for any room, only the focus's `wanted` is complete. Most of a search is spent
        here, which is why this is one function of local variables.
        """
        needs, wants = self.needs, self.wants.all
        possible |= self.grounding.ticking
        wanted = needs.goal if room is not None else needs.goal | needs.whole_map
        met = idle = joined = operators = mask = watched = 0
        by_spot: list[AtSpots] = []
        unthreatened: list[Want] = []
        while True:
            # Meet each want, and those that it wants in turn.
            while waiting := wanted ^ met:
                met = wanted
                while waiting:
                    want = wants[waiting.bit_length() - 1]
                    waiting ^= want.bit
                    if want.threats and not want.threats & possible:
                        unthreatened.append(want)
                        continue
                    if want.fill:
                        want.fill(needs, want)
                        want.fill = None
                    wanted |= want.wants
                    mask |= want.reads
                    operators |= want.operators
                    possible |= want.makes
                    watched |= want.watches
                    if want.at_spots:
                        by_spot.append(want.at_spots)
            # Add the spots that things can now reach, and the map between the rooms in use.
            for each in by_spot:
                spots = each.spots & possible if each.only_possible else each.spots
                if each.only_watched:
                    spots &= watched
                elif room is None and spots == each.spots:
                    if each.anywhere:
                        wanted |= each.anywhere
                        continue
                    spots &= ~self._alike
                added = each.wants.get(spots)
                wanted |= needs.at_spots(each, spots) if added is None else added
            if room is not None and (rooms := possible & self._rooms) != joined:
                wanted |= needs.blocks.between(rooms ^ joined | 1 << room)
                joined = rooms
            # Wake the wants that the moves kept so far have come to threaten.
            if wanted == met:
                idle = 0
                for want in unthreatened:
                    if want.threats & possible:
                        met ^= want.bit
                    else:
                        idle |= want.bit
                if wanted == met:
                    break
                unthreatened = [want for want in unthreatened if want.bit & idle]
        if (focus := self._known.get((wanted, idle))) is None:
            focus = Focus(wanted, operators, mask, bool(wanted & needs.clock))
            self._known[wanted, idle] = focus
        return focus

    def operators(self, focus: Focus, room: int) -> list[Operator]:
        return self.grounding.operators(focus.operators & self.grounding.in_room[room])

    @cached_property
    def _alike(self) -> FactSet:
        """Each thing on the floor of a lit room that is not its home, except the first.

        To handle it there needs the same as in that first room, but for being in the room.
        """
        lit = [room.index for room in self.world.catalogue.rooms.values() if not room.may_be_dark]
        return sum(
            self.facts.fact(thing.where, room)
            for thing in self.world.catalogue.movable
            if thing.where
            for room in [room for room in lit if room != thing.home][1:]
        )


def useful_moves(world: World) -> list[list[Move]]:
    """Each room's moves, without those that no shortest win from the start needs."""
    relevance = Relevance(world)
    focus = relevance.focus(world.start)
    in_hand = relevance.operators(focus, ANYWHERE)
    found = []
    for place in world.places:
        kept = [*relevance.operators(focus, place.room.index), *in_hand]
        actions = dict.fromkeys(operator.action for operator in kept)
        found.append([move for action in actions for move in place.moves_of(action)])
    return found

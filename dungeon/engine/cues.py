"""Sounds and sights that mark a change, found without testing every cue on every turn."""

from dungeon.compiler.logic import NEVER, State, holds, reads
from dungeon.compiler.place import Place
from dungeon.compiler.texts import render
from dungeon.compiler.world import World
from dungeon.format.schema import Cue


class Cues:
    def __init__(self, world: World) -> None:
        self.world = world
        self._between: dict[tuple[Place, Place], tuple[int, list[Cue]]] = {}

    def heard(self, before: State, after: State) -> list[str]:
        places, room_mask = self.world.places, self.world.room_mask
        old, new = key = places[before & room_mask], places[after & room_mask]
        mask, cues = self._between.get(key) or self._audible(old, new)
        if not (before ^ after) & mask:
            return []
        return [
            render(new.text(cue.say if now else cue.undone), after)
            for cue in cues
            if holds(new.condition(cue.if_), after)
            if (now := holds(new.condition(cue.watch), after))
            != holds(old.condition(cue.watch), before)
        ]

    def _audible(self, old: Place, new: Place) -> tuple[int, list[Cue]]:
        """The cues that can sound in the new room, and the bits whose change can set one off."""
        cues = [cue for cue in self.world.spec.cues if new.condition(cue.if_) is not NEVER]
        mask = 0
        for cue in cues:
            watched = new.condition(cue.watch)
            mask |= reads(watched) if watched == old.condition(cue.watch) else self.world.room_mask
        self._between[old, new] = mask, cues
        return mask, cues

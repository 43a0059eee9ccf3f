"""What it takes to pick up a thing wherever it lies, without compiling `take` for each spot."""

from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import ALWAYS, Condition, assume
from dungeon.solver.grounding.operators import Grounding


def is_ordinary(thing: Thing, grounding: Grounding) -> bool:
    """It can be taken whenever it is found, and neither gives light nor holds anything."""
    if grounding.world.spec.carry or "take" in grounding.ruled[thing]:
        return False
    return thing.spec.portable and not thing.lit and not thing.spot


def away_from_home(thing: Thing, grounding: Grounding) -> list[Condition]:
    """With its being felt, these are all that finding an ordinary thing can need there."""
    assert thing.where
    needed = [(thing.hidden.equals(0) if thing.hidden else ALWAYS, thing.home)]
    for place in grounding.world.places:
        scope = place.scope
        needed.append((scope.lit, place.room.index))
        for holder in scope.holders:
            if holder.spot and holder.spot != thing.home and thing.may_be_in(holder):
                ways = holder.is_open, scope.visible(holder), scope.present(holder)
                needed += [(condition, holder.spot) for condition in ways]
    mask, offset = thing.where.mask, thing.where.offset
    there = (assume(each, mask, spot << offset) for each, spot in needed if each is not ALWAYS)
    return list(dict.fromkeys(there))

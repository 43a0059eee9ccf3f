"""Hashes that find structural duplicates."""

from dungeon.compiler.world import World
from dungeon.twins.causes import Causes
from dungeon.twins.structure import Structure


def fingerprint(world: World) -> str:
    """The same for worlds with the same logic and map, whatever their names, prose and compass."""
    return Structure(world).digest()


def causal_fingerprint(world: World) -> str:
    """The same for worlds in which the same kinds of thing act on each other in the same way."""
    return Causes(world).digest()

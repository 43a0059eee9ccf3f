"""Every family. A seed picks from this list, so it is part of the generator's version."""

from dungeon.generator.families import (
    code,
    darkness,
    gears,
    lens,
    levers,
    lock,
    maze,
    order,
    plate,
    rotation,
    sluice,
    sound,
)
from dungeon.generator.plan import Family

_MODULES = (rotation, gears, lock, darkness, lens, sound, levers, plate, sluice, code, order, maze)

FAMILIES: dict[str, Family] = {module.FAMILY.name: module.FAMILY for module in _MODULES}

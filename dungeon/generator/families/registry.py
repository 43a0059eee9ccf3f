"""Every family. A seed picks from this list, so it is part of the generator's version."""

from importlib import import_module

from dungeon.generator.plan import Family

_MODULES = (
    "rotation",
    "gears",
    "lock",
    "darkness",
    "lens",
    "sound",
    "levers",
    "plate",
    "sluice",
    "code",
    "order",
    "maze",
)

FAMILIES: dict[str, Family] = {
    name: import_module(f"dungeon.generator.families.{name}").FAMILY for name in _MODULES
}

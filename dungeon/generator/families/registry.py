"""Every family. Add new ones at the end: the first twelve and their order are released."""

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

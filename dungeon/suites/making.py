"""Makes a suite from generated and hand-written dungeons."""

import os
from collections.abc import Iterable
from typing import NamedTuple

from dungeon.compiler.world import World
from dungeon.errors import InputError
from dungeon.files import MAX_FILE_BYTES
from dungeon.solver.solve import solve
from dungeon.suites.batch import Batch
from dungeon.suites.suite import Entry, Recipe, Suite
from dungeon.twins.origin import is_generated
from dungeon.twins.twin import with_twins


class Source(NamedTuple):
    """One dungeon, which may not have been generated yet, and how many twins go with it."""

    world: World | Batch
    number: int  # within the batch
    skins: int
    rewirings: int


def entries_from(source: Source) -> list[Entry]:
    world = source.world if isinstance(source.world, World) else source.world.world(source.number)
    return [_entry(one) for one in with_twins([world], source.skins, source.rewirings)]


def make_suite(name: str, version: str, entries: Iterable[Entry]) -> Suite:
    dungeons: dict[str, Entry] = {}
    for entry in entries:
        if dungeons.setdefault(entry.name.casefold(), entry) is not entry:
            raise InputError(f"two dungeons are called '{entry.name}'; rename one or leave it out")
    suite = Suite(format=1, name=name, version=version, dungeons=list(dungeons.values()))
    if len(suite.text().encode()) > MAX_FILE_BYTES - 100:
        raise InputError("the suite would pass the limit of 5 MB; split it")
    return suite


def _entry(world: World) -> Entry:
    solution = solve(world)
    if solution.optimal is None:
        cause = "cannot be won" if solution.status == "unwinnable" else "has no proven optimum"
        raise InputError(f"{world.name} {cause}, so it cannot enter a suite")
    recipe = _recipe(world)
    name = "".join(c if c.isalnum() or c in "-_" else "-" for c in world.name).strip("-")[:120]
    return Entry(
        name=name or "world",
        sha256=world.digest,
        optimal=solution.optimal,
        generator=recipe,
        source=None if recipe else world.source,
    )


def _recipe(world: World) -> Recipe | None:
    """None if the file was edited after it was generated, or needs a theme file to be remade."""
    if not is_generated(world.spec.generator):
        return None
    try:
        recipe = Recipe.model_validate(world.spec.generator)
        own_theme = os.path.exists(str(recipe.dials.get("theme", "")))
        return recipe if not own_theme and recipe.source() == world.source else None
    except ValueError:
        return None

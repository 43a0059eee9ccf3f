"""Generates a dungeon of a tier and proves it. The proof never chooses what a seed produces."""

import hashlib
from collections.abc import Sequence
from typing import Any

from dungeon.compiler.world import World
from dungeon.errors import InputError
from dungeon.generator.assemble import assemble
from dungeon.generator.building.family import Family
from dungeon.generator.building.sheet import Variant
from dungeon.generator.dials import changed_dials, dials_for
from dungeon.generator.emit import emit
from dungeon.generator.families.registry import with_private
from dungeon.generator.proof import DeadEndError, UnprovenError, compiled, proven, wins
from dungeon.generator.seeds import check_seed, fresh_seed
from dungeon.plugins import Plugin
from dungeon.solver.solve import reference_plan, solve
from dungeon.stream import Stream

VERSION = 1
"""A released version keeps its bytes. Any change to what a seed produces needs a new one."""


def generate(tier: int, seed: int | str | None = None, **options: Any) -> World:
    """A dungeon with a proven optimum and no dead end. The options are those of `_document`."""
    seed = fresh_seed() if seed is None else seed
    label = f"tier {tier}, seed {seed}"
    world = _proven(_document(tier, seed, **options), label, options.get("private", ()))
    if (rewire := options.get("rewire")) and not options.get("presolved"):
        options["rewire"] = 0
        original = compiled(_document(tier, seed, **options), label)
        # Refused only if the reference plan survives too, so no released twin is ever lost.
        if wins(world, solve(original).commands or []) and wins(
            world, reference_plan(original) or []
        ):
            raise UnprovenError(f"{label}: the original's solution survives rewire={rewire}")
    return world


def draft(tier: int, seed: int | str | None = None, **options: Any) -> str:
    """The world file that `generate` would prove."""
    return emit(_document(tier, fresh_seed() if seed is None else seed, **options))


def _proven(document: dict[str, Any], label: str, private: Sequence[Plugin[Family]]) -> World:
    try:
        allow_dead_ends = any(one.value.allow_dead_ends for one in private)
        return proven(document, label, allow_dead_ends, trusted=not private)
    except DeadEndError as error:
        if not private:
            raise
        advice = "Mend your family, or give it allow_dead_ends=True to prove only the optimum."
        raise DeadEndError(f"{error}\n{advice}") from None


def _document(
    tier: int,
    seed: int | str,
    *,
    skin: int = 0,
    rewire: int = 0,
    presolved: bool = False,
    version: int = VERSION,
    private: Sequence[Plugin[Family]] = (),
    **dials: Any,
) -> dict[str, Any]:
    """`private` are loaded already, so nothing that a stored recipe says can run any code."""
    if version != VERSION:
        raise InputError(f"generator version {version} is unknown to this release, which has 1")
    check_seed(str(seed), skin=skin, rewire=rewire)
    settings = dials_for(tier, private, **dials)
    record = {
        "version": version,
        "tier": tier,
        "seed": str(seed),
        "dials": changed_dials(tier, private, **dials),
        "skin": skin,
        "rewire": rewire,
        "presolved": presolved,
    }
    if private:
        record["plugins"] = dict(sorted((one.value.name, one.sha256) for one in private))
    stream = Stream("dungeon", version, tier, seed)
    sections = assemble(settings, with_private(private), stream, Variant(skin, rewire, presolved))
    canary = hashlib.sha256(emit({"canary of": record}).encode()).hexdigest()[:32]
    head = {"format": 1, "title": sections["title"], "canary": f"cranklock-canary-{canary}"}
    return {**head, "tier": tier, "generator": record, **sections}

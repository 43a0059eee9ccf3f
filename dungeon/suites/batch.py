"""The endless run of dungeons that one tier, seed and setting of the dials gives."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from dungeon.compiler.world import World
from dungeon.errors import InputError
from dungeon.generator.dials import dials_for, read_dials
from dungeon.generator.generate import VERSION, generate, nth_seed
from dungeon.twins.twin import check_numbers, suffix


@dataclass(frozen=True)
class Batch:
    tier: int
    seed: str
    dials: Mapping[str, Any] = field(default_factory=dict)
    skin: int = 0
    rewire: int = 0

    def __post_init__(self) -> None:
        if not self.seed.strip():
            raise InputError("a seed is a number or any text, but not blank")
        check_numbers(self.skin, self.rewire)
        dials_for(self.tier, **self.settings["dials"])

    @cached_property
    def settings(self) -> dict[str, Any]:
        """All but the seed and the twin, in one spelling."""
        dials = read_dials(dict(self.dials)).model_dump(mode="json", exclude_none=True)
        return {"generator": VERSION, "tier": self.tier, "dials": dials}

    @cached_property
    def _stem(self) -> str:
        """Names end up in reports, so they tell batches apart without showing the seed."""
        recipe = json.dumps([self.settings, self.seed], sort_keys=True)
        return f"tier{self.tier}-{hashlib.sha256(recipe.encode()).hexdigest()[:8]}"

    @property
    def name(self) -> str:
        return self._stem + suffix(self.skin, self.rewire)

    def name_of(self, number: int) -> str:
        return f"{self._stem}-{number:06}{suffix(self.skin, self.rewire)}"

    def world(self, number: int) -> World:
        seed = nth_seed(self.seed, number)
        world = generate(self.tier, seed, skin=self.skin, rewire=self.rewire, **self.dials)
        world.name = self.name_of(number)
        return world


def batch(
    tier: int, seed: int | str, count: int, dials: Mapping[str, Any] | None = None
) -> Iterator[World]:
    return map(Batch(tier, str(seed), dials or {}).world, range(count))

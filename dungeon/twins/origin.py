"""Which worlds are twins of each other, from what their files record."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from dungeon.compiler.world import World


class Origin(NamedTuple):
    family: str  # shared by a world and all its twins
    skin: int = 0
    rewire: int = 0


def origin(world: World) -> Origin:
    return origin_of(world.spec.generator, world.digest)


def origin_of(record: Mapping[str, Any] | None, digest: str) -> Origin:
    """`record` is the file's `generator` section."""
    if record and "twin_of" in record:
        family = str(record["twin_of"])
    elif record and is_generated(record):
        recipe = [record.get(key) or None for key in ("version", "tier", "seed", "dials")]
        family = hashlib.sha256(json.dumps(recipe, sort_keys=True).encode()).hexdigest()
    else:
        return Origin(digest)
    return Origin(family, _number(record.get("skin")), _number(record.get("rewire")))


def is_generated(record: Mapping[str, Any] | None) -> bool:
    return bool(record and {"version", "tier", "seed"} <= record.keys())


def _number(written: object) -> int:
    text = str(written)
    return int(text) if text.isdecimal() and len(text) < 19 else 0

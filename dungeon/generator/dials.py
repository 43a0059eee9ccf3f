"""The dials that shape a dungeon, and the five tiers that preset them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from dungeon.errors import InputError, suggest
from dungeon.generator.building.family import Family
from dungeon.generator.families.registry import FAMILIES, RELEASED, with_private
from dungeon.generator.planning.settings import MOST_PER_ZONE, Feedback, Settings
from dungeon.plugins import Plugin, names_plugin

__all__ = ["FAMILIES", "TIERS", "Dials", "changed_dials", "dials_for", "read_dials"]


def _listed(value: Any) -> Any:
    names = value.replace(",", " ").split() if isinstance(value, str) else value
    return sorted({str(n).lower() for n in names}) if isinstance(names, Collection) else names


Names = Annotated[tuple[str, ...], BeforeValidator(_listed)]


class Dials(BaseModel):
    """What a user may set. A dial left out takes the tier's preset."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    rooms: int | None = Field(None, ge=2, le=200, description="The exact number of rooms.")
    depth: int | None = Field(None, ge=1, le=10, description="Gates, one behind another.")
    puzzles: int | None = Field(None, ge=1, le=40, description="The most puzzles, gates included.")
    families: Names | None = Field(None, description="Only these families.")
    without: Names | None = Field(None, description="None of these families.")
    including: Names | None = Field(None, description="Each of these families at least once.")
    intricacy: int | None = Field(None, ge=1, le=4, description="The size of each mechanism.")
    interlocks: int | None = Field(
        None, ge=0, le=10, description="The most gates with a control that another mechanism holds."
    )
    distance: int | None = Field(
        None, ge=0, le=8, description="Rooms from cause to effect, as far as a zone allows."
    )
    feedback: Feedback | None = Field(None, description="How much a control tells of its effect.")
    decoys: int | None = Field(None, ge=0, le=40, description="Things that lead nowhere.")
    loops: int | None = Field(None, ge=0, le=40, description="The most passages that close a loop.")
    theme: str | None = Field(None, description="A bundled theme or the path of a theme file.")
    names: Literal["plain", "invented"] | None = Field(None, description="Real words, or not.")


_SIMPLE = ("rotation", "levers", "plate", "sluice")
_GEARS, _FLOWS = ("gears",), ("levers", "sluice")
_RIDDLES = ("lock", "code", "order", "lens", "sound", "darkness", "maze")
_ALL = tuple(FAMILIES[name] for name in RELEASED)
_FEW = tuple(family for family in _ALL if family.name in (*_SIMPLE, "lock"))

TIERS = {
    1: Settings(
        rooms=(5, 6), depth=2, puzzles=2, intricacy=1, distance=1, feedback="direct", decoys=0,
        loops=1, gates=(_SIMPLE, ("lock",)), families=_FEW,
    ),
    2: Settings(
        rooms=(10, 10), depth=1, puzzles=5, intricacy=2, distance=2, feedback="direct", decoys=1,
        loops=2, gates=(_SIMPLE,), keys=3, hub="rotation", families=_ALL,
    ),
    3: Settings(
        rooms=(19, 21), depth=3, puzzles=7, intricacy=3, distance=2, feedback="direct", decoys=4,
        loops=3, gates=(("rotation", "gears", "levers"), (*_GEARS, *_FLOWS, "plate"), _RIDDLES),
        families=_ALL,
    ),
    4: Settings(
        rooms=(33, 37), depth=4, puzzles=11, intricacy=3, distance=2, feedback="indirect",
        decoys=6, loops=5, gates=(_GEARS, _FLOWS, _FLOWS), keys=2, interlocks=3, families=_ALL,
    ),
    5: Settings(
        rooms=(58, 62), depth=6, puzzles=17, intricacy=4, distance=3, feedback="indirect",
        decoys=10, loops=9, gates=(_GEARS, _FLOWS, _GEARS, _FLOWS, ("rotation",)), keys=2,
        interlocks=5, families=_ALL,
    ),
}  # fmt: skip


def read_dials(given: dict[str, Any]) -> Dials:
    for name in given:
        if name not in Dials.model_fields:
            raise InputError(f"no dial '{name}'{suggest(name, Dials.model_fields)}")
    try:
        return Dials.model_validate(given)
    except ValidationError as error:
        faults = (f"dial {e['loc'][0]}={e['input']}: {e['msg'].lower()}" for e in error.errors())
        raise InputError("\n".join(faults)) from None


def dials_for(tier: int, private: Sequence[Plugin[Family]] = (), /, **given: Any) -> Settings:
    """The tier's presets with these dials set, or the reason why no such dungeon exists."""
    if tier not in TIERS:
        raise InputError(f"no tier {tier!r}; choose from 1, 2, 3, 4, 5")
    dials, known = read_dials(given), with_private(private).families
    _refuse_unknown(dials, known)
    settings = _applied(TIERS[tier], dials, known)
    _refuse_impossible(settings, dials)
    return settings


def changed_dials(tier: int, private: Sequence[Plugin[Family]], /, **given: Any) -> dict[str, Any]:
    """Without those that change nothing, so that equal dungeons have equal files."""
    if not given:
        return {}
    kept, known = read_dials(given).model_dump(exclude_none=True), with_private(private).families
    settings = _applied(TIERS[tier], Dials(**kept), known)
    for name in list(kept):
        rest = {other: value for other, value in kept.items() if other != name}
        if _applied(TIERS[tier], Dials(**rest), known) == settings:
            kept = rest
    return kept


def _applied(preset: Settings, dials: Dials, known: Mapping[str, Family]) -> Settings:
    values = dials.model_dump(exclude_none=True, exclude={"without"})
    private = [name for name in known if name not in FAMILIES]
    values["including"] = tuple(sorted({*private, *(dials.including or ())}))
    wanted = {f.name for f in preset.families} if dials.families is None else set(dials.families)
    wanted = wanted.union(values["including"]).difference(dials.without or ())
    values["families"] = tuple(family for name, family in known.items() if name in wanted)
    if dials.rooms:
        values["rooms"] = (dials.rooms, dials.rooms)
    depth = dials.depth or preset.depth
    values.setdefault("puzzles", min(max(preset.puzzles, depth), depth * MOST_PER_ZONE))
    return replace(preset, **values)


def _refuse_unknown(dials: Dials, known: Mapping[str, Family]) -> None:
    for name in (*(dials.families or ()), *(dials.without or ()), *(dials.including or ())):
        if name not in known:
            fix = "; load your own with --family" if names_plugin(name) else suggest(name, known)
            raise InputError(f"no puzzle family '{name}'{fix}")


def _refuse_impossible(settings: Settings, dials: Dials) -> None:
    if both := set(settings.including) & set(dials.without or ()):
        raise InputError(f"the family '{min(both)}' is both asked for and left out")
    if not settings.families:
        raise InputError("'families' and 'without' leave no puzzle family; allow at least one")
    depth, puzzles, rooms = settings.depth, settings.puzzles, settings.rooms[0]
    if puzzles < depth:
        raise InputError(f"depth={depth} needs a puzzle for each gate, but puzzles={puzzles}")
    if puzzles > depth * MOST_PER_ZONE:
        raise InputError(
            f"puzzles={puzzles} is more than {MOST_PER_ZONE} for each of depth={depth} zones, "
            "which could not be proven; raise depth"
        )
    if rooms < (fewest := depth * settings.cheapest_gate + 1):
        raise InputError(
            f"depth={depth} needs at least {fewest} rooms with these families, but rooms={rooms}; "
            "raise rooms or lower depth"
        )
    for family in settings.families:
        extra = settings.gate_rooms(family) - settings.cheapest_gate
        if family.name in settings.including and rooms < fewest + extra:
            raise InputError(f"'{family.name}' needs rooms={fewest + extra} or more here")
    if dials.distance and dials.distance > (longest := rooms - depth - 1):
        raise InputError(
            f"distance={dials.distance} does not fit: with rooms={rooms} and depth={depth}, "
            f"no cause can be more than {longest} rooms from its effect"
        )
    if dials.interlocks:
        if dials.interlocks > min(depth, puzzles - depth):
            raise InputError(
                f"interlocks={dials.interlocks} needs a gate and a further puzzle for each, but "
                f"depth={depth} and puzzles={puzzles}"
            )
        if not any("power" in family.rewards for family in settings.families):
            givers = [name for name, family in FAMILIES.items() if "power" in family.rewards]
            raise InputError(f"interlocks need one of these families: {', '.join(givers)}")

"""Makes a run from a study, or checks that the study is the one an existing run holds."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dungeon.errors import InputError
from dungeon.generator.generate import fresh_seed
from harness.agents.registry import BASELINES, find
from harness.providers.prices import has_price
from harness.providers.registry import check_settings, credentials
from harness.runner.contestants import check_trust, contestants
from harness.runner.limits import Limits
from harness.runner.study import Entry, Study
from harness.runner.worlds import sample_worlds, study_seed, study_worlds
from harness.runs.folder import Run, WorldFile, with_own_ids
from harness.runs.manifest import Contestant, Manifest, WorldEntry, installed_versions


@dataclass(frozen=True)
class Plan:
    """A new run, worked out in full before anything is written."""

    worlds: Sequence[WorldFile]
    contestants: Sequence[Contestant]
    seed: str | None
    repeats: int
    sealed: bool

    def create(self, out: str | Path) -> Run:
        settings = {"seed": self.seed, "repeats": self.repeats, "sealed": self.sealed}
        return Run.create(out, self.worlds, self.contestants, **settings)


def plan(study: Study, baselines: bool = True) -> Plan:
    """With `baselines`, they play if the study names nobody: on a sample, if it names no world."""
    players = contestants(study.contestants)
    seed = study_seed(study)
    if baselines and not (players or study.names_worlds or study.shapes_worlds):
        seed = seed or fresh_seed()
        worlds, sealed = sample_worlds(study, seed), False
    else:
        worlds, sealed = study_worlds(study, seed)
    stories = [world.entry for world in worlds if world.entry.kind == "story"]
    unscripted = [story.name for story in stories if not story.options.get("walkthrough")]
    if not players and baselines:
        names = [name for name in BASELINES if name != "oracle" or not unscripted]
        players = contestants([Entry(agent=name) for name in names])
    for player in players:
        if unscripted and "oracle" in player.privileges:
            raise InputError(f"{unscripted[0]}: the oracle needs --walkthrough to play a story")
        if stories and "briefing" in player.privileges:
            raise InputError(f"{stories[0].name}: a story file has no briefing")
    return Plan(worlds, players, seed, study.repeats or 1, sealed)


def rerun(original: Run, study: Study, trusted: Collection[str] = ()) -> Plan:
    """The same worlds, prompts and settings again, with other contestants if the study has any."""
    manifest = original.manifest
    _refuse_changes(original, list(_world_changes(study, manifest)), "leave out --rerun")
    players = contestants(study.contestants)
    if not players:
        players = [player for player in manifest.contestants if not player.outside]
        check_trust(players, trusted)
    worlds = [original.world_file(entry) for entry in manifest.worlds]
    return Plan(worlds, players, manifest.seed, study.repeats or manifest.repeats, manifest.sealed)


def resume(study: Study, run: Run, trusted: Collection[str] = ()) -> Run:
    """Refuses any setting that differs from the run's. Changes nothing."""
    manifest = run.manifest
    changes = list(_world_changes(study, manifest))
    if study.repeats not in (None, manifest.repeats):
        changes.append(f"repeats was {manifest.repeats}, now {study.repeats}")
    if study.contestants:
        changes += _contestant_changes(manifest.contestants, contestants(study.contestants))
    else:
        check_trust(manifest.contestants, trusted)
    was, now = manifest.versions.get("cranklock"), installed_versions().get("cranklock")
    if was != now and not all(episode.finished for episode in run.episodes()):
        changes.append(f"Cranklock was version {was}, now {now}")
    _refuse_changes(run, changes, "choose another --out")
    return run


def with_prices(stored: Sequence[Contestant], study: Study) -> list[Contestant]:
    """A price that was unknown can be given later, since it changes no play."""
    given = {player.label: player.price for player in contestants(study.contestants)}
    return [one.model_copy(update={"price": one.price or given.get(one.label)}) for one in stored]


def check_ready(players: Sequence[Contestant], limits: Limits) -> None:
    """Everything that can be known to be missing before a token is spent."""
    for player in players:
        if not player.outside:
            find(player.agent)
        if not player.model or player.outside:
            continue
        check_settings(player.model, player.settings)
        credentials(player.model, player.settings)
        if limits.max_cost is not None and not has_price(player.model, player.price):
            raise InputError(
                f"--max-cost cannot hold, because the price of {player.model} is unknown; "
                "give --price INPUT,OUTPUT in dollars for a million tokens"
            )


def _refuse_changes(run: Run, changes: list[str], remedy: str) -> None:
    if changes:
        listed = "".join(f"\n  {change}" for change in changes[:10])
        raise InputError(
            f"{run.path} was started with other settings:{listed}\n"
            f"Give the same settings to go on with it, or {remedy} for a new study."
        )


def _world_changes(study: Study, manifest: Manifest) -> Iterator[str]:
    if study.seed not in (None, manifest.seed):
        yield "the seed differs"  # a seed may be secret, so it is not printed
    elif study.names_worlds or study.shapes_worlds:
        worlds = with_own_ids(study_worlds(study, manifest.seed)[0])
        yield from _entry_changes(manifest.worlds, [world.entry for world in worlds])
    caps = [world.max_turns for world in manifest.worlds]
    if study.max_turns is not None and any(cap != (study.max_turns or None) for cap in caps):
        was = ", ".join(sorted({str(cap or 0) for cap in caps}))
        yield f"max_turns was {was}, now {study.max_turns}"


def _entry_changes(stored: Sequence[WorldEntry], given: Sequence[WorldEntry]) -> Iterator[str]:
    if sorted(world.id for world in stored) != sorted(world.id for world in given):
        yield f"the worlds were {_some(w.id for w in stored)}, now {_some(w.id for w in given)}"
        return
    known = {world.id: world for world in stored}
    for world in given:
        if world.digest != known[world.id].digest:
            yield f"the world {world.id} has changed"
        yield from _differences(world.id, known[world.id].options, world.options)


def _contestant_changes(stored: Sequence[Contestant], given: Sequence[Contestant]) -> Iterator[str]:
    known = {player.label: player for player in stored if not player.outside}
    if known.keys() != {player.label for player in given}:
        yield f"the contestants were {_some(known)}, now {_some(p.label for p in given)}"
        return
    for player in given:
        old = known[player.label]
        ignored = {"id"} if old.price and player.price else {"id", "price"}
        was, now = old.model_dump(exclude=ignored), player.model_dump(exclude=ignored)
        yield from _differences(player.label, was, now)


def _differences(place: str, old: dict[str, Any], new: dict[str, Any]) -> Iterator[str]:
    for name in old | new:
        was, now = old.get(name), new.get(name)
        if isinstance(was, dict) and isinstance(now, dict):
            yield from _differences(f"{place}: {name}", was, now)
        elif was != now:
            brief = len(f"{was}{now}") < 100 and name != "seed"
            was, now = ("unset" if value in (None, "") else repr(value) for value in (was, now))
            yield f"{place}: {name} " + (f"was {was}, now {now}" if brief else "has changed")


def _some(names: Iterable[str]) -> str:
    listed = list(names)
    return ", ".join(listed[:5]) + (f" and {len(listed) - 5} more" if len(listed) > 5 else "")

"""Joins runs, and shared exports, into one set of results."""

import gc
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, get_args

from audits.findings import Audit
from audits.stored import read_audit
from cranklock_results.episodes import shared
from cranklock_results.episodes.cache import Cache
from cranklock_results.episodes.playback import Playback
from cranklock_results.episodes.references import LEARNER, References, role
from cranklock_results.episodes.result import Result, Terms
from cranklock_results.episodes.setups import Fingerprint, differences, fingerprint
from cranklock_results.episodes.shared import Export, Verdict
from cranklock_results.numerals import count
from cranklock_results.scores.boards import Board, board
from cranklock_results.scores.standings import grouped
from harness.runs.folder import Run

FORMAT = 1


@dataclass(frozen=True)
class Results:
    runs: list[Run]
    audits: list[Audit | None]
    episodes: list[Result] = field(repr=False)  # of the runs
    boards: list[Board] = field(repr=False)
    exports: list[Export] = field(repr=False)
    setups: dict[str, Fingerprint] = field(repr=False)  # by label
    notes: list[str]  # what a reader must know about how these results came together

    @property
    def with_shared(self) -> list[Result]:
        return self.episodes + [result for export in self.exports for result in export.episodes]

    @property
    def unfinished(self) -> int:
        return sum(not result.finished for result in self.with_shared)

    @property
    def sealed(self) -> bool:
        return any(run.manifest.sealed for run in self.runs)

    @property
    def commitments(self) -> list[str]:
        """Of the seals of the suites that were played."""
        own = {run.manifest.commitment for run in self.runs if run.manifest.commitment}
        return sorted(own.union(*(export.commitments for export in self.exports)))

    @property
    def verdict(self) -> str:
        """The worst of the runs' audits. A clean one says nothing of what was played after it."""
        found = {audit.verdict if audit else "not audited" for audit in self.audits}
        found |= {"out of date" for audit in self.audits if audit and audit.stale}
        found |= {"leak" for run in self.runs if run.manifest.leak_allowed}
        found |= {export.verdict for export in self.exports}
        return next((verdict for verdict in get_args(Verdict) if verdict in found), "not audited")

    def as_json(self, ledger: bool = True) -> dict[str, Any]:
        return self._summary() | {
            "run": str(self.runs[0].path) if len(self.runs) == 1 else None,
            "runs": [str(run.path) for run in self.runs],
            "episodes": [result.as_json(ledger) for result in self.episodes],
        }

    def as_shared_json(self) -> dict[str, Any]:
        references = [result for each in self.boards for result in each.references]
        tags = {digest: tag for run in self.runs for digest, tag in shared.tags(run).items()}
        records = shared.records(self.with_shared, references, tags, self.setups, self.notes)
        return self._summary() | {"shared": records}

    def _summary(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "verdict": self.verdict,
            "commitments": self.commitments,
            "notes": self.notes,
            "boards": [each.as_json() for each in self.boards],
        }


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """Replays make millions of small objects, and looking for cycles took a tenth of the time."""
    thresholds = gc.get_threshold()
    gc.set_threshold(500_000)
    try:
        yield
    finally:
        if not gc.get_freeze_count():  # this pair ages the results without looking through them
            gc.freeze()
            gc.unfreeze()
        gc.set_threshold(*thresholds)


@collecting_seldom()
def gather(
    sources: Sequence[Run | Export],
    trusted: Collection[str] = (),
    gap: float | None = None,
    each: Callable[[Playback], None] = lambda _: None,
    caching: bool = False,
) -> Results:
    """`each` sees every episode of the runs, in order. Only with `caching` is anything written."""
    sources = list({source.path.resolve(): source for source in sources}.values())
    runs = [source for source in sources if isinstance(source, Run)]
    exports = [source for source in sources if isinstance(source, Export)]
    caches = {str(run.path): Cache(run, caching) for run in runs}
    audits = [read_audit(run) for run in runs]
    labels, references = _Labels(sources), References(caches)

    episodes: list[Result] = []
    logs: set[str] = set()  # a log holds its times, so equal bytes are one game
    for run, audit in zip(runs, audits, strict=True):
        own = []
        for entry in run.manifest.worlds:
            if entry.kind == "dungeon":
                run.world_file(entry)  # checked against its hash, even if every score is remembered
            played = []
            for name in run.episode_ids(entry):
                playback = Playback(caches[str(run.path)], name, trusted)
                if playback.log not in logs:
                    each(playback)
                    played.append(playback.result)
            if not exports:  # which may bring these games with them
                references.prepare(played)
            own += played
        _set_terms(own, run, audit)
        _spread_declared_usage(own)
        labels.apply(run, own)
        logs |= {result.log for result in own if result.log}
        episodes += own
    _merge_copies_of_layouts(episodes)
    everyone = list(episodes)
    for export in exports:
        export.episodes = [result for result in export.episodes if result.log not in logs]
        labels.apply(export, export.episodes)
        _recognise_worlds(export, runs, everyone)
        logs |= {result.log for result in export.episodes if result.log}
        everyone += export.episodes

    entered = [r for r in everyone if r.finished and role(r) == LEARNER]
    references.know([*(r for e in exports for r in e.references), *entered])
    for result in everyone:
        if result.world.law and result.finished and (learner := references.game(LEARNER, result)):
            result.learner_turns = learner.score.turns if learner.won else None

    verdicts = {
        (str(run.path), player.id): audit.verdict_of(player.label)
        for run, audit in zip(runs, audits, strict=True)
        for player in run.manifest.contestants
        if audit
    }
    pools = grouped((r.terms, r) for r in everyone if r.world.kind == "dungeon")
    boards = [
        board(terms, own, list(references.of_board(own)), labels.setups, verdicts, gap)
        for terms, own in sorted(pools.items(), key=lambda pool: not pool[0].law)
    ]
    notes = [*_extensions(runs), *labels.notes, *_taken_on_trust(exports)]
    return Results(runs, audits, episodes, boards, exports, labels.setups, notes)


def _set_terms(results: Sequence[Result], run: Run, audit: Audit | None) -> None:
    dungeons = [result for result in results if result.world.kind == "dungeon"]
    budget = "standard budgets"
    if any(result.world.max_turns != result.budget for result in dungeons):
        caps = sorted({result.world.max_turns or 0 for result in dungeons})
        budget = " or ".join(f"a cap of {n:,} turns" if n else "no cap on turns" for n in caps)
    version = run.manifest.versions.get("cranklock", "of unknown version")
    leak = run.manifest.leak_allowed or bool(audit and audit.verdict == "leak")
    for result in results:
        declared = result.contestant.declared
        runs_code = bool(declared and declared.runs_code)
        result.terms = Terms(
            version, budget, leak, result.world.law, runs_code, run.manifest.engine
        )


def _spread_declared_usage(results: Sequence[Result]) -> None:
    """A player declares totals, so each game that it began bears an equal part."""
    for games in grouped((r.contestant.id, r) for r in results if r.log).values():
        declared = games[0].contestant.declared
        if usage := declared and declared.usage:
            counts = [n for n in (usage.input_tokens, usage.output_tokens) if n is not None]
            totals = {
                "declared_tokens": sum(counts) if counts else None,
                "declared_cost": usage.cost,
            }
            for game in games:
                game.spending |= {k: n / len(games) for k, n in totals.items() if n is not None}


def _merge_copies_of_layouts(results: Sequence[Result]) -> None:
    """Files that differ only in their seed are one dungeon, and their twins go with them."""
    first: dict[str, str] = {}
    same = {r.dungeon: first.setdefault(r.layout, r.dungeon) for r in results if r.layout}
    for result in results:
        result.dungeon = same.get(result.dungeon, result.dungeon)


def _recognise_worlds(export: Export, runs: Sequence[Run], earlier: Sequence[Result]) -> None:
    """Give the export's worlds the names by which these results already know them."""
    digests = {tag: digest for run in runs for digest, tag in shared.tags(run).items()}
    dungeon_of = {result.world.digest: result.dungeon for result in earlier}
    results, same = [*export.episodes, *export.references], {}
    for result in results:
        digest = digests.get(result.world.digest, result.world.digest)
        result.world = result.world.model_copy(update={"digest": digest})
        if digest in dungeon_of:
            same[result.dungeon] = dungeon_of[digest]
    for result in results:
        result.dungeon = same.get(result.dungeon, result.dungeon)


class _Labels:
    """One label in two runs is one contestant only if nothing that affects its play differs."""

    def __init__(self, sources: Sequence[Run | Export]) -> None:
        self.setups: dict[str, Fingerprint] = {}
        self.notes: list[str] = []
        self._given: dict[tuple[str, str], str] = {}
        entered = [_setups(source) for source in sources]
        taken = {label for setups in entered for label in setups}
        namesakes: dict[str, list[str]] = {}
        for number, (source, setups) in enumerate(zip(sources, entered, strict=True), 1):
            for label, setup in setups.items():
                others = namesakes.setdefault(label, [])
                given = next((other for other in others if self.setups[other] == setup), None)
                if given is None:
                    given = label
                    while others and given in taken:
                        given += f" (run {number})"
                    if others:
                        self._explain(label, given, setup)
                    taken.add(given)
                    others.append(given)
                    self.setups[given] = setup
                self._given[str(source.path), label] = given

    def apply(self, source: Run | Export, results: Sequence[Result]) -> None:
        for result in results:
            result.label = self._given[str(source.path), result.label]

    def _explain(self, label: str, given: str, setup: Fingerprint) -> None:
        self.notes.append(
            f"“{given}” is kept apart from “{label}”, because they differ in "
            f"{', '.join(differences(self.setups[label], setup))}. Runs are pooled where these "
            "are the same, as `bench --rerun` or `--extend` makes them."
        )


def _setups(source: Run | Export) -> dict[str, Fingerprint]:
    if isinstance(source, Export):
        return source.setups
    return {player.label: fingerprint(player) for player in source.manifest.contestants}


def _extensions(runs: Sequence[Run]) -> Iterator[str]:
    """`rate` also adds as it goes, but by a rule that is fixed beforehand."""
    for number, run in enumerate(runs, 1):
        study = f"Run {number}" if len(runs) > 1 else "This study"
        for addition in (each for each in run.manifest.additions if each.by == "extend"):
            sizes = {
                "contestant": len(addition.contestants),
                "world": len(addition.worlds),
                "repeat": addition.repeats,
            }
            added = ", ".join(count(size, noun) for noun, size in sizes.items() if size)
            yield (
                f"{study} was extended on {addition.at[:10]} by {added}, after "
                f"{count(addition.finished, 'episode')} had finished. The tests here make no "
                "allowance for choosing to go on after seeing results."
            )


def _taken_on_trust(exports: Sequence[Export]) -> Iterator[str]:
    for export in exports:
        if labels := list(dict.fromkeys(result.label for result in export.episodes)):
            yield (
                f"{count(len(export.episodes), 'episode')} of {', '.join(labels)} came from a "
                "shared export. It holds no logs, so their scores were not recomputed."
            )
            yield from (f"From that export: {note}" for note in export.notes)

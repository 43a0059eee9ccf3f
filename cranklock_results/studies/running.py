"""The steps of `bench`, in order."""

import secrets
import shutil
import tempfile
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from audits.audit import after, before
from audits.summary import listing
from cranklock_results.publish import publish
from cranklock_results.statistics.comparisons import too_small
from cranklock_results.studies.results import Finding, Preview, Results
from dungeon.errors import InputError
from dungeon.solver.solve import solve
from dungeon.twins.origin import origin
from harness.cluster.choice import check_choice
from harness.cluster.episodes import play_spread
from harness.protocol import SetupError
from harness.runner import plan
from harness.runner.contestants import check_trust
from harness.runner.control import Control, Watcher
from harness.runner.estimate import estimate
from harness.runner.extension import Extension, extension
from harness.runner.study import Study
from harness.runner.worlds import with_learners
from harness.runs.folder import Run, WorldFile, is_run, lock
from harness.runs.manifest import Contestant


@dataclass
class Job:
    study: Study
    out: Path | None = None
    rerun: Path | None = None
    trusted: Collection[str] = ()
    allow_leak: bool = False
    jobs: int | None = None
    scheduler: str | None = None
    extend: bool = False
    moved_to: str | None = None  # the new address of the run's server

    def __post_init__(self) -> None:
        self.study = with_learners(self.study)

    @property
    def started(self) -> bool:
        return self.out is not None and is_run(self.out)

    def run(self, watcher: Watcher) -> Results:
        self._check()
        with self._resumed(watcher) if self.started else self._created(watcher) as run:
            watcher.warn(f"Run folder: {run.path}")
            self.play(run, Control(self.study.limits, watcher))
            watcher.warn("Auditing and scoring.")
            audit = after(run, self._named_agents())
            jobs = 1 if self.jobs is None else self.jobs  # no process is started unasked
            return Results(run.path, publish(run, self._named_agents(), jobs), audit)

    def preview(self, watcher: Watcher) -> Preview:
        """Needs no key, calls no model and leaves no file."""
        self._check()
        with tempfile.TemporaryDirectory() as scratch:
            if self.out and self.started:
                run = Run(self.out)
                if grown := self.growth(run, watcher.warn):
                    run = Run(shutil.copytree(self.out, Path(scratch, "run"), symlinks=True))
                    grown.add_to(run)
            else:
                run = self.planned(watcher.warn).create(scratch)
            try:
                plan.check_ready(self._players(run), self.study.limits)
            except (InputError, SetupError) as error:
                watcher.warn(f"Before a real run: {error}")
            if findings := before(run, self._named_agents()).findings:
                watcher.warn(listing(findings))
            self.warn_if_small(run, watcher)
            return Preview(estimate(run))

    def planned(self, warn: Callable[[str], None]) -> plan.Plan:
        if self.rerun:
            return plan.rerun(Run(self.rerun), self.study, self.trusted)
        return plan.plan(self.study, warn=warn)

    def growth(self, run: Run, warn: Callable[[str], None]) -> Extension:
        """What to add to a run that has begun. Refuses what does not fit it."""
        if self.extend:
            return extension(self.study, run, warn)
        plan.check_same(self.study, run)
        if self.rerun and Run(self.rerun).manifest.worlds != run.manifest.worlds:
            raise InputError(f"{self.out} is not a rerun of {self.rerun}; choose another --out")
        return Extension()

    def play(self, run: Run, control: Control) -> None:
        self.warn_if_small(run, control.watcher)
        play_spread(run, control, self.jobs, self.scheduler)

    def warn_if_small(self, run: Run, watcher: Watcher) -> None:
        ranked = sum(not player.privileges for player in run.manifest.contestants)
        dungeons = set()
        for world in run.manifest.worlds:
            is_story = world.kind == "story"
            dungeons.add(world.digest if is_story else origin(run.dungeon(world)).original)
            if not too_small(ranked, len(dungeons)):
                return
        watcher.warn(f"{too_small(ranked, len(dungeons))} --extend adds dungeons later.")

    def leaks(self, subject: Run | plan.Plan, warn: Callable[[str], None]) -> bool:
        """The audit that comes before any token is spent. Unless allowed, a leak stops the run."""
        with tempfile.TemporaryDirectory() as scratch:
            run = subject if isinstance(subject, Run) else subject.create(scratch)
            audit = before(run, self._named_agents())
        if audit.verdict == "leak" and not self.allow_leak:
            advice = "Mend it, or give --allow-leak to play anyway and mark the results."
            stop = f"The audit found a leak, so nothing was played. {advice}"
            raise Finding(f"{listing(audit.findings)}\n\n{stop}", audit)
        if audit.findings:
            warn(listing(audit.findings, most=5))
        return audit.verdict == "leak"

    def waiting(self, run: Run, grown: Extension) -> set[str]:
        """The ids of the stored contestants that have something to play."""
        if grown.worlds or grown.repeats:
            return set(run.contestants)
        return {episode.contestant.id for episode in run.episodes() if not episode.finished}

    def _check(self) -> None:
        check_choice(self.jobs, self.scheduler)
        if self.extend and (self.rerun or not self.started):
            raise InputError("--extend adds to the run that --out names, and takes no --rerun")
        if self.moved_to and not self.started:
            raise InputError("--base-url needs --model PROVIDER/NAME")

    @contextmanager
    def _created(self, watcher: Watcher) -> Iterator[Run]:
        """Nothing is written until everything that can be checked has been."""
        planned = self.planned(watcher.warn)
        plan.check_ready(planned.contestants, self.study.limits)
        _check_winnable(planned.worlds)
        planned = replace(planned, leak_allowed=self.leaks(planned, watcher.warn))
        self.out = self.out or new_folder()
        with lock(self.out):
            yield planned.create(self.out)

    @contextmanager
    def _resumed(self, watcher: Watcher) -> Iterator[Run]:
        assert self.out
        with lock(self.out):
            run = Run(self.out)
            grown, players = self.growth(run, watcher.warn), self._players(run)
            waiting = self.waiting(run, grown)
            playing = [*(player for player in players if player.id in waiting), *grown.contestants]
            vouched_for = [*self.trusted, *self.study.vouched_for, self.moved_to or ""]
            check_trust(playing if self.extend else players, vouched_for)
            plan.check_ready(playing, self.study.limits)
            _check_winnable(grown.worlds)
            allowed = run.manifest.leak_allowed
            if playing and not allowed:
                allowed = self.leaks(grown.whole(run) if grown else run, watcher.warn)
            if (players, allowed) != (list(run.manifest.contestants), run.manifest.leak_allowed):
                run.amend(contestants=players, leak_allowed=allowed)
            if grown:
                grown.add_to(run)
            yield run

    def _players(self, run: Run) -> list[Contestant]:
        players = plan.with_updates(run.manifest.contestants, self.study)
        return plan.moved(players, self.moved_to) if self.moved_to else players

    def _named_agents(self) -> list[str]:
        return [*self.trusted, *(entry.agent for entry in self.study.contestants if entry.agent)]


def _check_winnable(worlds: Iterable[WorldFile]) -> None:
    for file in worlds:
        if file.entry.kind == "dungeon" and solve(file.dungeon()).status == "unwinnable":
            raise Finding(f"{file.entry.name} cannot be won, so nothing was played")


def new_folder() -> Path:
    return Path("runs", f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}")

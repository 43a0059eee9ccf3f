"""Scores runs once, and writes everything that is made from the scores."""

import json
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any

from cranklock_results.ahead import score_ahead
from cranklock_results.episodes import shared
from cranklock_results.episodes.shared import Export
from cranklock_results.exports import markup, sheets, tables
from cranklock_results.page.page import page
from cranklock_results.page.replays import Replays
from cranklock_results.saving import check_target, save
from cranklock_results.scores.gather import Results, collecting_seldom, gather
from dungeon.errors import InputError
from harness.runs.folder import Run

PAGE, SHARED_PAGE, SHEET = "report.html", "report-shared.html", "results.csv"


def publish(run: Run, trusted: Collection[str] = (), jobs: int | None = 1) -> Results:
    """Write the run's own report and results. A sealed run also gets the version for sharing."""
    results, _ = write_report([run], trusted=trusted, jobs=jobs)
    return results


@collecting_seldom()
def write_report(
    sources: Sequence[Run | Export],
    out: Path | None = None,
    export: Path | None = None,
    share: bool = False,
    trusted: Collection[str] = (),
    gap: float | None = None,
    jobs: int | None = 1,
) -> tuple[Results, list[Path]]:
    """The results and the files written, the page first."""
    name = SHARED_PAGE if share else PAGE
    runs = [source for source in sources if isinstance(source, Run)]
    alone = len({source.path.resolve() for source in sources}) == 1
    home = runs[0] if runs and alone and out is None else None
    target = check_target(out, name)
    if export and export.exists() and not export.is_dir():
        raise InputError(f"--export {export}: give a folder; this is a file")
    if export and (export / shared.FILE).resolve() in {source.path.resolve() for source in sources}:
        raise InputError(f"--export {export}: this would replace the export that is being read")
    episodes = sum(len(run.episode_ids()) for run in runs)
    score_ahead(runs, None if share else episodes, jobs)
    replays = None if share else Replays(episodes)
    results = gather(sources, trusted, gap, replays.add if replays else lambda _: None, True)
    html = page(results, replays)
    written = [home.write(name, html) if home else save(target, html)]
    if home and not share:
        written.append(home.write(SHEET, sheets.episodes_csv(results)))
        if results.sealed:
            written.append(home.write(SHARED_PAGE, page(results, None)))
    if export:
        written += [save(export / file, content) for file, content in _exports(results, share)]
    return results, written


def summary_json(results: Results, share: bool) -> dict[str, Any]:
    return results.as_shared_json() if share else results.as_json(ledger=False)


def _exports(results: Results, share: bool) -> Iterator[tuple[str, str | bytes]]:
    from cranklock_results.exports.figures import figures  # matplotlib is slow to import

    study = tables.study_tables(results, share)
    yield "tables.md", markup.markdown(study)
    yield "tables.tex", markup.latex(study)
    yield "summary.csv", sheets.summary_csv(results)
    yield "comparisons.csv", sheets.comparisons_csv(results)
    yield shared.FILE, json.dumps(summary_json(results, share), indent=2) + "\n"
    if not share:
        yield "episodes.csv", sheets.episodes_csv(results)
        yield "puzzles.csv", sheets.puzzles_csv(results)
        yield "ledger.csv", sheets.ledger_csv(results)
    for n, board in enumerate(results.boards, 1):
        yield from figures(board, f"-{n}" if len(results.boards) > 1 else "")

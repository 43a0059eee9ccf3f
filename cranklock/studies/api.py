"""`cranklock.bench`: the command, from Python."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from cranklock.studies.results import Results
from cranklock.studies.running import Job
from dungeon.errors import InputError
from harness.runner.control import Watcher
from harness.runner.study import Study, read_study
from harness.runs.storage import explain


def bench(
    *worlds: str | Path,
    out: str | Path | None = None,
    study: str | Path | None = None,
    rerun: str | Path | None = None,
    trust: Collection[str] = (),
    allow_leak: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
    **settings: Any,
) -> Results:
    """Play, score, audit and report, printing nothing. With an existing `out`, resume.

    `settings` are the keys of a study file, and replace those of the file `study`.
    """
    given = dict(read_study(study)) if study else {}
    given |= settings | ({"worlds": worlds} if worlds else {})
    try:
        checked = Study.model_validate(given)
    except ValidationError as error:
        raise InputError(explain(error)) from None
    job = Job(
        checked,
        Path(out) if out else None,
        Path(rerun) if rerun else None,
        trust,
        allow_leak,
        jobs,
        scheduler,
    )
    return job.run(Watcher())

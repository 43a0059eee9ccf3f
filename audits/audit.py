"""Runs every check on a subject."""

import json
from collections.abc import Collection
from importlib import import_module

from audits.findings import Audit, Result
from audits.play.digest import digest
from audits.subject import Subject
from harness.runs.folder import Run

# Each is a module of `audits.checks` with a function `check(subject) -> Result`.
CHECKS = (
    "inputs",
    "world",
    "provenance",
    "noninterference",
    "foreknowledge",
    "memorisation",
    "exposure",
)
FILE = "audit.json"


def audit(subject: Subject, checks: Collection[str] = CHECKS) -> Audit:
    results = {
        name: import_module(f"audits.checks.{name}").check(subject)
        if name in checks
        else Result(gaps=["not asked for"])
        for name in CHECKS
    }
    run = subject.run
    return Audit(
        results,
        tuple((player.label, p) for player in subject.contestants for p in player.privileges),
        digest(run) if run and subject.played else None,
        bool(run and run.manifest.leak_allowed),
    )


def before(run: Run, trusted: Collection[str] = ()) -> Audit:
    """What can be known without spending a token. Writes nothing."""
    return audit(Subject(run, played=False, trusted=trusted))


def after(run: Run, trusted: Collection[str] = ()) -> Audit:
    """The whole audit, which is also saved in the run."""
    result = audit(Subject(run, trusted=trusted))
    save(result, run)
    return result


def save(result: Audit, run: Run) -> None:
    run.write(FILE, json.dumps(result.as_json(), indent=2) + "\n")

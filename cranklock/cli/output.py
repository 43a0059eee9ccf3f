"""What every command shares: exit codes, JSON, and text that stays text in a terminal."""

import json
import re
import sys
from typing import Annotated, Any

import typer

FINDING = 1
BAD_INPUT = 2
UNFINISHED = 3

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]

_CONTROLS = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: object) -> str:
    """Show control characters as escapes, so that no world or model can drive the terminal."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], str(text))


def say(text: object = "") -> None:
    print(plain(text))


def warn(text: object) -> None:
    print(plain(text), file=sys.stderr)


def run_status(verdict: str, unfinished: int) -> int:
    """The exit code of a command that reads runs."""
    if verdict == "leak":
        warn("The audit's verdict is leak. `cranklock audit RUN` shows why.")
        return FINDING
    if verdict == "suspect":
        warn("Warning: the audit's verdict is suspect. `cranklock audit RUN` shows why.")
    elif verdict == "out of date":
        warn("Warning: the run has changed since its audit. Repeat `cranklock audit RUN`.")
    return UNFINISHED if unfinished else 0


def print_json(result: dict[str, Any]) -> None:
    print(json.dumps(result, indent=2))

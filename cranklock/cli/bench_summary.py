"""What `bench` prints when it ends, and its exit code."""

import shlex
import textwrap
from collections import Counter
from collections.abc import Iterable, Sequence

from cranklock.cli.output import UNFINISHED, say, warn
from cranklock.cli.progress import money
from cranklock.studies.results import Preview, Results
from harness.runner.estimate import ASSUMPTIONS


def show_results(results: Results) -> None:
    heads = ("world", "contestant", "outcome", "turns", "optimal", "over optimal", "ratio")
    rows = (
        (
            row["world"],
            row["label"] + " (privileged)" * bool(row["privileges"]),
            *(row[key] for key in ("outcome", "turns", "optimal", "turns_over_optimal")),
            row["ratio"] and f"{row['ratio']:.2f}",
        )
        for row in results.episodes
    )
    _table(heads, rows, words=3)
    say(f"\nRun: {results.run}")


def conclude(results: Results) -> int:
    """Say what needs the user's attention, and return the exit code."""
    causes = Counter((row["outcome"], row["reason"]) for row in results.unfinished)
    for (outcome, reason), count in causes.most_common(5):
        warn(f"{count} unfinished, {outcome}" + (f": {reason}" if reason else ""))
    if not causes:
        return 0
    cap = " --max-cost MORE" if any(outcome == "cost_cap" for outcome, _ in causes) else ""
    warn(f"To resume, repeat the command with --out {shlex.quote(str(results.run))}{cap}")
    return UNFINISHED


def show_preview(preview: Preview) -> None:
    shown = []
    for estimate in preview.estimates:
        if (request := estimate.first_request) and request not in shown:
            shown.append(request)
            say(
                f"== First prompt of {estimate.contestant.label} ==\n\n[system]\n{request.system}\n"
            )
            for tool in request.tools:
                say(f"[tool {tool.name}]\n{tool.description}\n")
            for message in request.messages:
                say(f"[{message.role}]\n{message.text}\n")
    heads = ("contestant", "episodes", "turns", "tokens in", "tokens out", "estimated cost")
    rows = (
        (e.contestant.label, e.episodes, e.turns, e.input_tokens, e.output_tokens, money(e.cost))
        for e in preview.estimates
    )
    _table(heads, rows, words=1)
    if shown:
        costs = [estimate.cost for estimate in preview.estimates]
        total = None if None in costs else sum(cost or 0 for cost in costs)
        hint = " Give a price with --price INPUT,OUTPUT." if total is None else ""
        say(f"\nIn all: {money(total)}.{hint}\n{textwrap.fill(ASSUMPTIONS, 80)}")


def _table(heads: Sequence[str], rows: Iterable[Sequence[object]], words: int) -> None:
    """The first `words` columns are text, and the rest numbers."""
    cells = [list(heads)] + [
        ["-" if v is None else f"{v:,}" if isinstance(v, int) else str(v) for v in row]
        for row in rows
    ]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = [
            cell.ljust(width) if n < words else cell.rjust(width)
            for n, (cell, width) in enumerate(zip(row, widths, strict=True))
        ]
        say("  ".join(padded))

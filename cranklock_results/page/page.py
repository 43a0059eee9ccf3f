"""Fills in the page. Without replays, it is the version for sharing."""

import base64
import hashlib
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cranklock_results import numerals
from cranklock_results.exports import tables, wording
from cranklock_results.maps.sheet import PALETTE, STYLE
from cranklock_results.page.replays import Replays
from cranklock_results.plain_text import plain
from cranklock_results.scores.boards import Board
from cranklock_results.scores.gather import Results
from dungeon.scoring.score import Score

_ASSETS = Path(__file__).with_name("assets")
_STYLES = (PALETTE, STYLE, _ASSETS / "page.css", _ASSETS / "replay.css")
_SCRIPTS = ("elements", "charts", "overview")
_REPLAY_SCRIPTS = ("episodes", "plan", "timeline", "beliefs", "replay")
_TEMPLATES = Environment(
    loader=FileSystemLoader(_ASSETS),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    finalize=lambda value: plain(value) if type(value) is str else value,
)


def page(results: Results, replays: Replays | None) -> Iterator[str]:
    """In pieces, since a large page would take several times its size as one string."""
    share = replays is None
    names = _SCRIPTS + (() if share else _REPLAY_SCRIPTS)
    script = "\n".join((_ASSETS / f"{name}.js").read_text("utf-8") for name in names)
    places = {(result.run, result.id): n for n, result in enumerate(results.episodes)}
    labels = dict.fromkeys(s.label for b in results.boards for s in b.standings if not s.baseline)
    series = {label: n for n, label in enumerate(labels)}
    data: dict[str, Any] = {
        "causes": {cause: name for cause, (name, _) in wording.CAUSES.items()},
        "meanings": {cause: meaning for cause, (_, meaning) in wording.CAUSES.items()},
        "failures": wording.FAILURES,
        "boards": [_chart_data(board, series) for board in results.boards],
    }
    if replays:
        data |= {"episodes": _index(results, replays), "findings": _findings(results, places)}
    return _TEMPLATES.get_template("page.html").generate(
        results=results,
        replays=replays,
        share=share,
        places=places,
        series=series,
        verdict=results.verdict,
        say=wording,
        n=numerals,
        tables=tables,
        data=data,
        style="\n".join(path.read_text("utf-8") for path in _STYLES),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _chart_data(board: Board, series: dict[str, int]) -> dict[str, Any]:
    players = [
        {
            "label": wording.who(s),
            "series": s.agent if s.baseline else series[s.label],
            "curve": s.solved_by_turn,
            "efficiency": s.overall.efficiency,
            "levels": [(at.level, at.wins, at.episodes) for at in s.levels],
            "fitted": s.fitted,
            "rating": s.rating and (s.rating.value, s.rating.low or 1, s.rating.high or 10),
            "cost": s.cost,
            "tokens": s.tokens,
        }
        for s in board.standings
        if s.overall.episodes
    ]
    return {"law": board.law, "longest": board.longest, "players": players}


def _index(results: Results, replays: Replays) -> list[dict[str, Any]]:
    joined = len(results.runs) > 1
    plans = {digest: number for number, digest in enumerate(replays.worlds)}
    return [
        {
            "plan": plans.get(result.world.digest),
            "learner": result.learner_turns,
            "over_learner": result.turns_over_learner,
            "level": result.world.level,
            "failure": result.score.diagnosis and result.score.diagnosis.failure,
            "id": result.id,
            "world": result.world.id,
            "run": Path(result.run).name if joined else None,
            "label": wording.named(result.label, result.contestant.privileges),
            "repeat": result.repeat,
            "finished": result.finished,
            "outcome": result.status,
            "turns": result.score.turns,
            "optimal": result.score.optimal,
            "over": result.score.turns_over_optimal,
            "efficiency": result.score.efficiency,
            "causes": list(_causes(result.score).items()),
        }
        for result in results.episodes
    ]


def _causes(score: Score) -> dict[str, float]:
    turns = {cause: spent.turns for cause, spent in score.causes.items()}
    return wording.shown_causes(turns, score.regained)


def _findings(results: Results, places: dict[tuple[str, str], int]) -> list[dict[str, Any]]:
    return [
        asdict(finding) | {"episode": places[key]}
        for run, audit in zip(results.runs, results.audits, strict=True)
        for finding in (audit.findings if audit else ())
        if (key := (str(run.path), finding.episode or "")) in places
    ]

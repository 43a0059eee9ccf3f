"""What `bench` hands back."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from dungeon.scoring.score import score
from harness.runner.estimate import Estimate
from harness.runs.episode import Episode
from harness.runs.folder import Run
from harness.runs.log import FINISHED


@dataclass(frozen=True)
class Results:
    run: Path
    episodes: list[dict[str, Any]]

    @property
    def unfinished(self) -> list[dict[str, Any]]:
        return [row for row in self.episodes if row["outcome"] not in FINISHED]

    def as_json(self) -> dict[str, Any]:
        return {"run": str(self.run), "episodes": self.episodes}


def results_of(run: Run) -> Results:
    return Results(run.path, [_row(run, episode) for episode in run.episodes()])


def _row(run: Run, episode: Episode) -> dict[str, Any]:
    world, player, usage = episode.world, episode.contestant, episode.usage
    scored = score(run.dungeon(world), episode.commands, world.max_turns, episode.outcome)
    return {
        "world": world.id,
        "label": player.label,
        "agent": player.agent,
        "model": player.model,
        "repeat": episode.repeat,
        "privileges": list(player.privileges),
        **asdict(scored),
        **({} if episode.finished else {"efficiency": None}),
        "reason": episode.reason,
        "input_tokens": usage.input_tokens,
        "output_tokens": usage.output_tokens,
        "cost": episode.cost,
    }


@dataclass(frozen=True)
class Preview:
    estimates: list[Estimate]

    def as_json(self) -> dict[str, Any]:
        rows = [
            {
                "label": estimate.contestant.label,
                "agent": estimate.contestant.agent,
                "model": estimate.contestant.model,
                "episodes": estimate.episodes,
                "turns": estimate.turns,
                "input_tokens": estimate.input_tokens,
                "output_tokens": estimate.output_tokens,
                "cost": estimate.cost,
                "first_request": estimate.first_request and asdict(estimate.first_request),
            }
            for estimate in self.estimates
        ]
        return {"run": None, "episodes": [], "estimates": rows}

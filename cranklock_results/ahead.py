"""Fills a run's cache in several processes, a world to each task, ahead of a large report."""

import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from cranklock_results.episodes.cache import Cache
from cranklock_results.episodes.playback import Playback
from cranklock_results.episodes.references import References
from cranklock_results.page.replays import Replays
from harness.cluster.choice import check_choice, open_workers
from harness.runs.folder import Run

FEWEST_EPISODES = 150  # with fewer, starting the processes takes longer than it saves
_MOST_BY_DEFAULT = 8  # each holds a world and its search


class _Task(NamedTuple):
    run: Path
    episodes: list[str]
    replays: int | None  # how many the page holds, if it has any


def score_ahead(runs: Sequence[Run], replays: int | None, jobs: int | None) -> None:
    """With `jobs=None`, a process for each core. The report itself then finds its work done."""
    check_choice(jobs, None)
    if jobs == 1:
        return
    tasks: dict[tuple[Path, str], _Task] = {}
    for run in (run for run in runs if os.access(run.path, os.W_OK)):
        cache = Cache(run, writing=False)
        for name in run.episode_ids():
            if not cache.has(f"{name}.score"):
                world = run.path, run.blank_episode(name).world.id
                tasks.setdefault(world, _Task(run.path, [], replays)).episodes.append(name)
    cores = os.cpu_count() or 1
    wanted = min(cores, _MOST_BY_DEFAULT) if jobs is None else jobs or cores
    processes = min(wanted, len(tasks))
    if processes > 1 and sum(len(task.episodes) for task in tasks.values()) >= FEWEST_EPISODES:
        with open_workers(processes, None) as workers:
            list(workers.map(_score, tasks.values()))


def _score(task: _Task) -> None:
    cache = _cache_of(task.run)
    replays, results = Replays(task.replays or 0), []
    for name in task.episodes:
        playback = Playback(cache, name)
        results.append(playback.result)
        if task.replays:
            replays.add(playback)
    References({str(task.run): cache}).prepare(results)


@lru_cache(maxsize=1)
def _cache_of(run: Path) -> Cache:
    return Cache(Run(run), writing=True)

"""The ledger's speed, the honesty of the statistics, and a report of 1,000 episodes.

python -m benchmarks.report [ledger] [statistics] [rating] [page[=EPISODES]] [speed[=EPISODES]]
"""

import csv
import os
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks import peers
from benchmarks.large_run import large_run
from cranklock_results.episodes import cache
from cranklock_results.publish import publish
from dungeon.engine.game import Game
from dungeon.generator.generate import generate
from dungeon.load import loads
from dungeon.scoring.score import score_game
from dungeon.solver.solve import solve
from harness.runs.folder import Run
from tests.support.simulated import coverage, rating_accuracy, winners

ROOT = Path(__file__).parent.parent


def ledger():
    print("Ledger of 500 turns of clumsy play with drops, against solving each state afresh (CPU)")
    for tier in (2, 3, 4, 5):
        ours = peer = unproven = turns = 0
        for seed in range(3):
            game = _clumsy(loads(generate(tier, seed).source), random.Random(seed))  # unsolved
            start = time.process_time()
            entries = score_game(game).ledger
            ours += time.process_time() - start
            states = list(dict.fromkeys(turn.after for turn in game.history))
            start = time.process_time()
            for state in (sample := states[::100]):
                solve(game.world, state)
            peer += (time.process_time() - start) * len(states) / len(sample)
            unproven += sum(entry.reason == "unproven" for entry in entries)
            turns += game.turns
        print(f"  tier {tier}: {ours / 3:.2f} s, {peer / ours:.0f}x, {unproven}/{turns} unproven")


def _clumsy(world, draw):
    """Random moves, with a few optimal ones now and then to reach the deeper rooms."""
    game = Game(world, 500)
    while not game.done:
        if game.turns % 100 == 0:
            plan = solve(world, game.state).commands
            for command in plan[: len(plan) // 3]:
                game.step(command)
        game.step(draw.choice(game.valid_commands() or ["wait"]))
    return game


def statistics():
    print("Coverage of 95% intervals in 4,000 studies; winners among 5 alike in 1,000")
    for dungeons, repeats, skill in [(5, 1, 0), (10, 3, 2), (30, 1, -2), (30, 3, 0), (100, 1, 3)]:
        found = coverage(dungeons, repeats, skill, 4000)
        found["false winner"] = winners(dungeons, repeats, [skill] * 5, 1000)
        shares = ", ".join(f"{name} {share:.1%}" for name, share in found.items())
        print(f"  {dungeons} dungeons x {repeats}, skill {skill}: {shares}")


def rating():
    print("Of 300 contestants rated from 1 to 10: within one level after 20 episodes; covered")
    for slope in (0.5, 0.75, 1, 2, 5):
        near, covered = rating_accuracy(slope, 300)
        print(f"  slope {slope}: {near:.1%}; {covered:.1%}")


_PUBLISH = """
import sys, time, scipy.special
from {package}.publish import publish
from harness.runs.folder import Run
start = time.process_time()
publish(Run(sys.argv[1]))
print(time.process_time() - start)
"""


def against_release(python, episodes=1000):
    """CPU seconds, in one new process each, to score and report a large run.

    `python` is the first release's. `more` is ours again, after ten more episodes were played.
    """
    with tempfile.TemporaryDirectory() as folder:
        run = large_run(Path(folder, "run"), episodes)
        twin = Run(shutil.copytree(run.path, Path(folder, "twin"), copy_function=os.link))
        theirs = _publishing(twin, python, "cranklock.report", folder)
        ours = _publishing(run)
        _take_turns({theirs: 0.8, ours: 0.2})
        found = {"release": _seconds(theirs), "ours": _seconds(ours)}
        if _scores(run) != _scores(twin):
            sys.exit("The scores are not the release's.")
        for name in run.episode_ids()[-10:]:  # as if they had just been played
            for entry in (run.path / cache.FOLDER).glob(f"{name}.*"):
                entry.unlink()
        found["more"] = _seconds(_publishing(run))
    return found | {"ratio": found["release"] / found["ours"]}


def _publishing(run, python=sys.executable, package="cranklock_results", where=ROOT):
    command = [python, "-c", _PUBLISH.format(package=package), run.path]
    return subprocess.Popen(command, cwd=where, stdout=subprocess.PIPE)


def _take_turns(slices):
    """Each process runs alone for its seconds, so that a machine whose speed drifts slows both."""
    try:
        while running := [process for process in slices if process.poll() is None]:
            for process in running:
                for other in running:
                    other.send_signal(signal.SIGCONT if other is process else signal.SIGSTOP)
                time.sleep(slices[process])
    finally:
        for process in slices:
            process.send_signal(signal.SIGCONT)


def _seconds(process):
    printed, _ = process.communicate()
    if process.returncode:
        sys.exit("A report failed.")
    return float(printed)


def _scores(run):
    same = ("episode", "outcome", "turns", "optimal", "efficiency", "turns_progress")
    with (run.path / "results.csv").open(encoding="utf-8-sig", newline="") as file:
        return [[row[column] for column in same] for row in csv.DictReader(file)]


def speed(episodes=1000):
    found = against_release(peers.release(), episodes)
    print(f"{episodes:,} episodes, in CPU time: {found['release']:.1f} s for the release")
    print("  now {ours:.1f} s, {ratio:.1f}x as fast; ten more {more:.1f} s".format(**found))


def page(episodes=1000):
    from playwright.sync_api import sync_playwright

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        run = large_run(Path(folder, "run"), episodes)
        start = time.process_time()
        turns = sum(result.score.turns for result in publish(run).episodes)
        seconds, file = time.process_time() - start, run.path / "report.html"
        print(f"{episodes:,} episodes, {turns:,} turns: written in {seconds:.0f} s of CPU")
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        start = time.perf_counter()
        tab.goto(file.as_uri())
        tab.wait_for_selector("[data-chart=solved] svg")
        opened = time.perf_counter()
        tab.evaluate(f"location.hash = 'episode={episodes - 1}&turn=50'")
        tab.wait_for_selector("#transcript [aria-current]")
        print(f"  {file.stat().st_size / 1e6:.0f} MB, opens in {opened - start:.1f} s,", end=" ")
        print(f"a replay in {time.perf_counter() - opened:.2f} s")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (ledger, statistics, rating, page, speed)}
    for chosen in sys.argv[1:] or parts:
        name, *size = chosen.split("=")
        parts[name](*map(int, size))

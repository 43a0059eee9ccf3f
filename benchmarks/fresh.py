"""Speed on dungeons never seen before, each row beside its peer. Needs Java and git.

python benchmarks/fresh.py [stepping] [solving] [generating] [reporting[=EPISODES]] [scaling]

It exits with 1 if a seed's bytes or optimum differ from the first release's.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).parent.parent))

import peers

ROUNDS = 4  # the two sides take turns, so that a busy machine slows both

GENERATE = """
import hashlib, json, sys, time
import cranklock

tier, *seeds = map(int, sys.argv[1:])
cranklock.generate(2, "warm-up")
seconds, made = 0, []
for seed in seeds:
    start = time.process_time()
    world = cranklock.generate(tier, seed)
    seconds += time.process_time() - start
    made.append([hashlib.sha256(world.source.encode()).hexdigest(), cranklock.solve(world).optimal])
print(json.dumps([seconds, made]))
"""


class Row(NamedTuple):
    work: str
    ours: str
    theirs: str
    ratio: float
    target: float
    ceiling: bool = False  # the ratio is to stay under the target


def stepping() -> Iterator[Row]:
    from stepping import against_express

    rates = against_express()
    express = f"TextWorldExpress {rates['express']:,.0f}/s"
    for key, work, target in [
        ("fresh", "100 steps in each new tier 2 dungeon", 10),
        ("unseen", "Steps in never-seen text", 3),
        ("written", "The same, in whole sentences that a model wrote", 3),
    ]:
        yield Row(work, f"{rates[key]:,.0f}/s", express, rates[key] / rates["express"], target)


def solving() -> Iterator[Row]:
    from solving import against_fast_downward

    found = against_fast_downward(20)  # enough to spread the full passes of the garbage collector
    best = found.translating + min(found.searching.values())
    theirs = f"Fast Downward {_ms(best)}"
    yield Row("Load and solve tier 3", _ms(found.ours), theirs, best / found.ours, 15)


def generating() -> Iterator[Row]:
    for tier, each_round, target in [(2, 25, 2.5), (5, 2, 5)]:
        ours = theirs = 0.0
        for first in range(0, ROUNDS * each_round, each_round):
            seeds = range(first, first + each_round)
            now, made = _generate(sys.executable, tier, seeds)
            then, released = _generate(peers.release(), tier, seeds)
            if made != released:
                sys.exit(f"Tier {tier}: the bytes or optima of {seeds} are not the release's.")
            ours += now / (ROUNDS * each_round)
            theirs += then / (ROUNDS * each_round)
        work = f"Generate and prove tier {tier}"
        yield Row(work, _ms(ours), f"0.1.0 {_ms(theirs)}", theirs / ours, target)


def reporting(episodes: int = 1000) -> Iterator[Row]:
    from report import against_release

    found = against_release(peers.release(), episodes)
    ours = f"{found['ours']:.1f} s; ten more {found['more']:.1f} s"
    theirs = f"0.1.0 {found['release']:.1f} s"
    yield Row(f"Score and report {episodes:,} episodes", ours, theirs, found["ratio"], 5)


def scaling() -> Iterator[Row]:
    from scaling import CROWD, CROWD_TURNS, growths, peak_megabytes

    for step, what, small, large in growths():
        work = f"{step} ten times the {what}"
        yield Row(work, _ms(large), f"A tenth {_ms(small)}", large / small, 12, ceiling=True)
    work, peak = f"Memory, {CROWD} episodes of {CROWD_TURNS} turns at once", peak_megabytes()
    yield Row(work, f"{peak:.0f} MB", "600 MB", peak / 600, 1, ceiling=True)


def _generate(python: str | Path, tier: int, seeds: range) -> list:
    """In a new process, and in a folder where only the installed package can be imported."""
    with tempfile.TemporaryDirectory() as folder:
        command = [python, "-c", GENERATE, str(tier), *map(str, seeds)]
        return json.loads(subprocess.check_output(command, cwd=folder))


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:,.0f} ms"


def main(*chosen: str) -> None:
    parts = {part.__name__: part for part in (stepping, solving, generating, reporting, scaling)}
    asked = [each.split("=") for each in chosen or parts]
    if unknown := {name for name, *_ in asked} - parts.keys():
        sys.exit(f"No part '{min(unknown)}'; choose from {', '.join(parts)}.")
    print("| Work | Cranklock | Against | Ratio | Target |\n|---|---|---|---|---|")
    for name, *size in asked:
        for work, ours, theirs, ratio, target, ceiling in parts[name](*map(int, size)):
            wanted = f"at most {target}×" if ceiling else f"{target}×"
            print(f"| {work} | {ours} | {theirs} | {ratio:.1f}× | {wanted} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])

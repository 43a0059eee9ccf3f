"""Generates and proves many dungeons: every tier, or the corners of every dial.

python benchmarks/sweep.py [--percent 10]
python benchmarks/sweep.py --corners [--seeds 3]
"""

import argparse
import resource
import statistics
import sys
import time
from collections.abc import Iterator
from typing import Any

from dungeon.errors import InputError
from dungeon.generator.dials import FAMILIES, TIERS, dials_for
from dungeon.generator.generate import generate
from dungeon.generator.words.theme import THEMES
from dungeon.load import loads
from dungeon.solver.solve import solve
from dungeon.twins.fingerprint import causal_fingerprint, fingerprint

SEEDS = {1: 1000, 2: 1000, 3: 200, 4: 50, 5: 20}
EXTREMES: dict[str, tuple[Any, ...]] = {
    "rooms": (2, 200),
    "depth": (1, 10),
    "puzzles": (1, 40),
    "intricacy": (1, 4),
    "interlocks": (0, 1, 10),
    "distance": (0, 8),
    "feedback": ("direct", "indirect", "silent"),
    "decoys": (0, 40),
    "loops": (0, 40),
    "names": ("invented",),
    "theme": THEMES,
    "families": tuple(FAMILIES),
    "without": ("lock", "rotation,gears,levers,sluice"),
}
COMBINED: tuple[dict[str, Any], ...] = (
    {"rooms": 2, "depth": 1, "puzzles": 1, "distance": 0, "decoys": 40},
    {"rooms": 11, "depth": 10, "puzzles": 40, "distance": 0},
    {"rooms": 21, "depth": 1, "puzzles": 5, "interlocks": 1, "distance": 8, "loops": 40},
    {"rooms": 120, "depth": 10, "puzzles": 40, "interlocks": 10, "intricacy": 1},
)


def sweep_tiers(percent: int) -> None:
    print("tier  dungeons  optimum: least, median, most  CPU ms: median, most  distinct  causal")
    for tier, seeds in SEEDS.items():
        count = max(1, seeds * percent // 100)
        optima, times, shapes, causes = [], [], set(), set()
        for seed in range(count):
            started = time.process_time()
            world = generate(tier, seed)
            times.append(1000 * (time.process_time() - started))
            loads(world.source)  # an author's checks, which `generate` leaves out
            optima.append(solve(world).optimal or 0)
            shapes.add(fingerprint(world))
            causes.add(causal_fingerprint(world))
        print(
            f"{tier:4}  {count:8}  {min(optima):14}, {statistics.median(optima):6.0f}, "
            f"{max(optima):4}  {statistics.median(times):13.0f}, {max(times):5.0f}  "
            f"{len(shapes) / count:8.1%}  {len(causes) / count:6.1%}",
            flush=True,
        )


def corners() -> Iterator[tuple[int, dict[str, Any]]]:
    for tier in TIERS:
        yield from ((tier, {dial: value}) for dial, values in EXTREMES.items() for value in values)
        yield from ((tier, dials) for dials in COMBINED)


def sweep_corners(seeds: int) -> int:
    proven = refused = failed = 0
    for tier, dials in corners():
        try:
            dials_for(tier, **dials)
        except InputError:
            refused += 1
            continue
        for seed in range(seeds):
            try:
                loads(generate(tier, seed, **dials).source)
                proven += 1
            except InputError as error:
                failed += 1
                print(dials, error, flush=True)
    print(f"{proven} dungeons proven, {failed} unproven, {refused} settings refused with a reason")
    return failed


def main() -> None:
    parser = argparse.ArgumentParser(description="Generate and prove many dungeons.")
    parser.add_argument("--percent", type=int, default=100, help="of the full sweep of the tiers")
    parser.add_argument("--corners", action="store_true", help="sweep the dials instead")
    parser.add_argument("--seeds", type=int, default=1, help="for each corner")
    options = parser.parse_args()
    failed = 0
    if options.corners:
        failed = sweep_corners(options.seeds)
    else:
        sweep_tiers(options.percent)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"peak memory: {peak // (1024 * 1024 if sys.platform == 'darwin' else 1024)} MB")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()

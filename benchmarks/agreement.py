"""The search, the tables and the dead-end arguments against exhaustive search, on random worlds.

python benchmarks/agreement.py [WORLDS] [FIRST_SEED] [ONE_IN_N_FOR_FAST_DOWNWARD]

The worlds draw in turn on every feature, on lamps and darkness, on the features that the dead-end
argument can handle, and on counters and tables. It exits with 1 if any answer differs.
"""

import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from dungeon.solver.pddl.export import export
from tests.support.agreement import check_dead_ends, check_distances, check_landmarks, check_tables
from tests.support.exhaustive import every_distance
from tests.support.planner import fast_downward
from tests.support.random_worlds import COUNTING, LIGHTS, UNTIMED, random_world


def check_planner(world, optimal):
    task = export(world, full=True)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "domain.pddl").write_text(task.domain)
        Path(folder, "problem.pddl").write_text(task.problem)
        found = fast_downward(folder, "astar(blind())")
    assert (found and found[0]) == optimal
    return Counter({"worlds also given to Fast Downward": 1})


def compare(seed, with_planner):
    world = random_world(seed, [None, LIGHTS, UNTIMED, COUNTING][seed % 4])
    if not (truth := every_distance(world, 4000)):
        return Counter({"worlds too large to search exhaustively": 1})
    tally = Counter({"worlds compared": 1})
    tally += check_distances(world, truth, seed // 4)
    tally += check_tables(world, truth, seed)
    tally += check_landmarks(world, truth, seed)
    tally += check_dead_ends(world, truth)
    return tally + check_planner(world, truth[world.start]) if with_planner else tally


def main(count=3000, first=0, planner_every=15):
    tally, differing = Counter(), 0
    for seed in range(first, first + count):
        try:
            tally += compare(seed, seed % planner_every == 0)
        except Exception:
            differing += 1
            print(f"Seed {seed} differs:", traceback.format_exc(), flush=True)
    for what, number in {**tally, "worlds that differ": differing}.items():
        print(f"{number:>9,}  {what}")
    return bool(differing)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))

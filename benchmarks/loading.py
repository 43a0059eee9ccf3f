"""Loading tier 3 files and starting the command, against the first release. Needs git.

python benchmarks/loading.py [ROUNDS]

CPU time. The two sides take turns, each in a new process, and the median ratio is given.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

import peers

LOAD = """
import time
from cranklock import loads
from dungeon.generator.generate import draft

warm_up, *texts = [draft(3, seed) for seed in ["warm-up", *range(10)]]
loads(warm_up)
start = time.process_time()
for text in texts:
    loads(text)
print((time.process_time() - start) / len(texts))
"""


def _output(python: Path, *arguments: str) -> bytes:
    """In a folder where only the installed package can be imported."""
    with tempfile.TemporaryDirectory() as folder:
        return subprocess.check_output([python, *arguments], cwd=folder, input=b"")


def loading(python: Path) -> float:
    return json.loads(_output(python, "-c", LOAD))


def starting(python: Path) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    _output(python, "-m", "cranklock", "play", "tutorial")
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def compare(work: str, timed: Callable[[Path], float], rounds: int) -> None:
    pairs = [(timed(Path(sys.executable)), timed(peers.release())) for _ in range(rounds)]
    ours, theirs = (median(side) * 1000 for side in zip(*pairs, strict=True))
    ratio = median(now / then for now, then in pairs)
    print(f"{work}: {ours:.0f} ms; 0.1.0 {theirs:.0f} ms; {ratio:.2f} of that")


def main(rounds: int = 9) -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or compiling is what gets timed
    compare("Loading a tier 3 file", loading, rounds)
    compare("`play tutorial`, with no input", starting, rounds)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

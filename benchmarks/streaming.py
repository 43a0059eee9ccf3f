"""The memory and speed of `generate` as the count grows tenfold.

python benchmarks/streaming.py [COUNT] [JOBS]
"""

import os
import subprocess
import sys
import tempfile
import time


def measure(count: int, jobs: int) -> None:
    with tempfile.TemporaryDirectory() as out:
        flags = f"generate --tier 1 --seed 0 --count {count} --jobs {jobs} --out".split()
        command = [sys.executable, "-m", "cranklock", *flags, out]
        for label in "writing", "resuming":
            start = time.monotonic()
            process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
            _, status, usage = os.wait4(process.pid, 0)
            if status:
                sys.exit("generate failed")
            seconds, cpu = time.monotonic() - start, usage.ru_utime + usage.ru_stime
            megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
            print(
                f"{label:9}{count:8,} dungeons {seconds:7.1f} s, {cpu:7.1f} s of CPU, "
                f"largest process {megabytes:4.0f} MB"
            )


def main(count: int = 300, jobs: int = 2) -> None:
    measure(count, jobs)
    measure(10 * count, jobs)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""Fast Downward, run on an export as its users would run it."""

import importlib.util
import re
import subprocess
import sys
from pathlib import Path

from tests.support.programs import missing

UNSOLVABLE = (10, 11)


def fast_downward(folder, search="astar(lmcut())"):
    """The cost and the action names of an optimal plan, or None if there is provably none."""
    package = importlib.util.find_spec("up_fast_downward") or missing("needs up-fast-downward")
    driver = Path(package.origin).parent / "downward" / "fast-downward.py"
    command = [sys.executable, driver, "domain.pddl", "problem.pddl", "--search", search]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=600)
    if done.returncode in UNSOLVABLE:
        return None
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    plan = (Path(folder) / "sas_plan").read_text()
    return int(re.search(r"cost = (\d+)", plan)[1]), re.findall(r"^\((\S+) ?\)", plan, re.M)

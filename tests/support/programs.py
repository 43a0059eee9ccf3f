"""Outside programs: running ours as a user would, and finding the ones that tests need."""

import os
import shutil
import subprocess
import sys

import pytest


def cranklock(*args, stdin="", cwd=None, env=None, timeout=600):
    return subprocess.run(
        [sys.executable, "-m", "cranklock", *map(str, args)],
        input=stdin,
        cwd=cwd,
        env={**os.environ, **(env or {})},
        timeout=timeout,
        capture_output=True,
        text=True,
    )


def missing(reason):
    """Skip for users, but never in CI, which installs everything."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def need(program, install):
    search = os.pathsep.join([os.environ.get("PATH", ""), "/usr/games"])
    return shutil.which(program, path=search) or missing(f"needs {program}: {install}")

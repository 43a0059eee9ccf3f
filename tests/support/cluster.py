"""A real Dask scheduler and workers, as separate processes on loopback."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from types import SimpleNamespace

from tests.support.model_server import KEYS

_LOCAL = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return found


@contextmanager
def dask_cluster(folder, workers=2):
    """`.address`, and `.workers` to kill. Nothing restarts a worker that dies."""
    from distributed import Client

    started = []

    def start(*args):
        with open(folder / f"dask-{len(started)}.log", "w") as log:
            command = [sys.executable, "-m", "dask", *map(str, args), *_LOCAL]
            env = {**os.environ, **KEYS}
            started.append(subprocess.Popen(command, cwd=folder, env=env, stdout=log, stderr=log))

    try:
        file = folder / "scheduler.json"
        start("scheduler", "--port", 0, "--scheduler-file", file)
        for _ in range(workers):
            start("worker", "--scheduler-file", file, "--nthreads", 1, "--no-nanny")
        until(lambda: file.exists() and file.read_text().endswith("}"))
        address = json.loads(file.read_text())["address"]
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(workers, timeout=120)
        yield SimpleNamespace(address=address, scheduler=started[0], workers=started[1:])
    finally:
        for process in started:
            process.kill()
            process.wait()


@contextmanager
def running(*args, **options):
    """Cranklock in the background."""
    command = [sys.executable, "-m", "cranklock", *map(str, args)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env={**os.environ, **KEYS}, **pipes, **options) as process:
        try:
            yield process
        finally:
            process.kill()

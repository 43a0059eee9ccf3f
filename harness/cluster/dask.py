"""Workers on a Dask cluster. Dask gives the task of a worker that dies to another."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from importlib.metadata import version
from typing import Any, TypeVar

import distributed

from dungeon.errors import InputError
from harness.cluster.workers import Workers, WorkersLost

T = TypeVar("T")
R = TypeVar("R")

_RECOUNT_SECONDS = 2


class Cluster(Workers):
    lost = (*Workers.lost, distributed.KilledWorker, ConnectionError, ImportError)

    def __init__(self, address: str, warn: Callable[[str], Any]) -> None:
        dask: Any = distributed
        # What the client would log with a traceback reaches the user as an error of ours.
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
        try:
            self._client = dask.Client(address, set_as_default=False)
        except (OSError, ValueError, TypeError) as error:
            raise InputError(f"no Dask scheduler answers at {address}: {error}") from None
        self._executor = self._client.get_executor(pure=False)
        self._threads, self._counted = 0, 0.0
        self.count()
        if not self._threads:
            warn(f"The scheduler at {address} has no workers yet. Waiting for one.")

    def count(self) -> int:
        """Workers may come and go."""
        if not self._counted or time.monotonic() > self._counted + _RECOUNT_SECONDS:
            self._threads = sum(self._ask(self._client.nthreads).values())
            self._counted = time.monotonic()
        return max(self._threads, 1)

    def submit(self, function: Callable[[T], R], item: T) -> "Future[R]":
        future: Future[R] = self._ask(self._executor.submit, _call, _release(), function, item)
        return future

    def close(self) -> None:
        self._client.close()

    def _ask(self, request: Callable[..., Any], *arguments: object) -> Any:
        try:
            return request(*arguments)
        except Exception:
            if self._client.status == "running" and self._client.scheduler:
                raise
            raise WorkersLost("the scheduler was lost") from None


@cache
def _release() -> str:
    return version("cranklock")


def _call(release: str, function: Callable[[T], R], item: T) -> R:
    if release != _release():
        raise InputError(f"a worker has Cranklock {_release()}; install {release} on every machine")
    return function(item)

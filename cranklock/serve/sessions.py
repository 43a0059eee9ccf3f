"""Keeps a bounded number of games in memory. One that was put away comes back by replay."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from harness.runs.folder import Run
from harness.runs.session import Session


class Sessions:
    def __init__(self, run: Run, limit: int) -> None:
        self._run, self._limit = run, limit
        self._places, self._lock = threading.Semaphore(limit), threading.Lock()
        self._idle: dict[str, Session] = {}  # longest idle first
        self._busy = 0

    @contextmanager
    def use(self, episode_id: str) -> Iterator[Session]:
        """The caller sees to it that only one thread at a time uses an episode."""
        with self._places:
            with self._lock:
                session = self._idle.pop(episode_id, None)
                self._busy += 1
                while len(self._idle) + self._busy > self._limit:
                    self._idle.pop(next(iter(self._idle))).close()
            keep = False  # after an error the game may be ahead of its log
            try:
                session = session or Session(self._run, episode_id)
                yield session
                keep = not session.episode.finished
            finally:
                with self._lock:
                    self._busy -= 1
                    if session and keep:
                        self._idle[episode_id] = session
                    elif session:
                        session.close()

    def close(self) -> None:
        with self._lock:
            while self._idle:
                self._idle.popitem()[1].close()

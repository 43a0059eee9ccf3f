"""Tries a failed call again, waiting longer each time."""

import random
import time
from collections.abc import Callable

from harness.protocol import Model, Reply, Request
from harness.providers.errors import ProviderError

DEFAULT_RETRIES = 10
FIRST_WAIT = 0.5
LONGEST_WAIT = 60.0
LONGEST_WAIT_ASKED = 900.0
_RETRIES_AT_A_DEAD_ADDRESS = 2

_jitter = random.SystemRandom()


class Retrying:
    def __init__(
        self,
        model: Model,
        retries: int = DEFAULT_RETRIES,
        sleep: Callable[[float], object] = time.sleep,
        reached: bool = False,
    ) -> None:
        """Until the server has been `reached`, no connection more likely means a wrong address."""
        self._model, self._retries, self._sleep, self._reached = model, retries, sleep, reached

    def ask(self, request: Request) -> Reply:
        failures = 0
        while True:
            try:
                reply = self._model.ask(request)
            except ProviderError as error:
                self._reached |= error.kind != "unreachable"
                allowed = min(self._retries, _RETRIES_AT_A_DEAD_ADDRESS)
                if self._reached:
                    allowed = self._retries
                hopeless = error.kind in ("account", "request")
                if hopeless or failures >= allowed or (error.wait or 0) > LONGEST_WAIT_ASKED:
                    raise
                backoff = min(FIRST_WAIT * 2 ** min(failures, 10), LONGEST_WAIT)
                self._sleep(max(error.wait or 0, backoff * _jitter.uniform(0.5, 1)))
                failures += 1
            else:
                self._reached = True
                return reply

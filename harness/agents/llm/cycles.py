"""Notices a player that is going round in circles."""

from collections import deque

LONGEST = 12
REPEATS = 3


class Cycles:
    def __init__(self) -> None:
        self._turns: deque[tuple[str, str]] = deque(maxlen=LONGEST * REPEATS)

    def add(self, command: str, reply: str) -> list[str]:
        """The commands of a cycle that this turn completes. Its replies must repeat too."""
        self._turns.append((command, reply))
        turns = list(self._turns)
        for period in range(1, len(turns) // REPEATS + 1):
            if turns[-period * REPEATS :] == turns[-period:] * REPEATS:
                self._turns.clear()
                return [command for command, _ in turns[-period:]]
        return []

"""The seeded random stream. It is our own so that a seed means the same in every release."""

import struct
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


class Stream:
    """SHA-256 in counter mode, keyed by a seed and labels. `7` and `"7"` are the same seed."""

    def __init__(self, *labels: object) -> None:
        self._name = _encoded(labels)
        self._key = b""
        self._blocks = 0
        self._words: list[int] = []  # what is left of the latest block, the next word last

    def fork(self, *labels: object) -> "Stream":
        """An independent stream, whatever has been drawn from this one."""
        forked = Stream()
        forked._name = self._name + _encoded(labels)
        return forked

    def below(self, bound: int) -> int:
        if not 0 < bound <= 2**64:
            raise ValueError(f"cannot draw below {bound}")
        fair = 2**64 - 2**64 % bound
        while True:
            if not self._words:
                self._next_block()
            if (word := self._words.pop()) < fair:
                return word % bound

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + self.below(high - low + 1)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Never pass a set: its order differs between processes."""
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result

    def _next_block(self) -> None:
        self._key = self._key or sha256(self._name).digest()
        block = sha256(self._key + self._blocks.to_bytes(8, "big")).digest()
        self._blocks += 1
        self._words = [*struct.unpack("<4Q", block[::-1])]


def _encoded(labels: tuple[object, ...]) -> bytes:
    name = b""
    for label in labels:
        text = str(label).encode("utf-8", "surrogatepass")
        name += b"%d:%s" % (len(text), text)
    return name

"""The seeded random stream. It is our own so that a seed means the same in every release."""

import struct
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import count
from typing import TypeVar

T = TypeVar("T")


class Stream:
    """SHA-256 in counter mode, keyed by a seed and labels. `7` and `"7"` are the same seed."""

    def __init__(self, *labels: object, under: bytes = b"") -> None:
        for label in labels:
            text = str(label).encode("utf-8", "surrogatepass")
            under += b"%d:%s" % (len(text), text)
        self._name, self._words = under, _words(under)

    def fork(self, *labels: object) -> "Stream":
        """An independent stream, whatever has been drawn from this one."""
        return Stream(*labels, under=self._name)

    def below(self, bound: int) -> int:
        if not 0 < bound <= 2**64:
            raise ValueError(f"cannot draw below {bound}")
        fair = 2**64 - 2**64 % bound
        while (word := next(self._words)) >= fair:
            pass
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


def _words(name: bytes) -> Iterator[int]:
    key = sha256(name).digest()
    for block in count():
        yield from struct.unpack(">4Q", sha256(key + block.to_bytes(8, "big")).digest())

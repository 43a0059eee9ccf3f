"""The seeded random stream. It is our own so that a seed means the same in every release."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Stream:
    """SHA-256 in counter mode, keyed by a seed and labels. `7` and `"7"` are the same seed."""

    def __init__(self, *labels: object) -> None:
        self._labels = labels
        parts = (str(label).encode("utf-8", "surrogatepass") for label in labels)
        self._key = hashlib.sha256(b"".join(b"%d:%s" % (len(p), p) for p in parts)).digest()
        self._blocks = 0
        self._words: list[int] = []

    def fork(self, *labels: object) -> "Stream":
        """An independent stream, whatever has been drawn from this one."""
        return Stream(*self._labels, *labels)

    def below(self, bound: int) -> int:
        if not 0 < bound <= 2**64:
            raise ValueError(f"cannot draw below {bound}")
        fair = 2**64 - 2**64 % bound
        while (word := self._word()) >= fair:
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

    def _word(self) -> int:
        if not self._words:
            block = hashlib.sha256(self._key + self._blocks.to_bytes(8, "big")).digest()
            self._blocks += 1
            self._words = [int.from_bytes(block[at : at + 8], "big") for at in (24, 16, 8, 0)]
        return self._words.pop()

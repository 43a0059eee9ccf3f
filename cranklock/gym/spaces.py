"""A space of any text, which also works between processes."""

import multiprocessing
import string
from collections.abc import Sequence
from typing import Any

from gymnasium.spaces import Text
from gymnasium.vector.utils import (
    create_shared_memory,
    read_from_shared_memory,
    write_to_shared_memory,
)


class AnyText(Text):
    """Samples are ASCII, but worlds and players may write in any script."""

    def __init__(self, max_length: int) -> None:
        super().__init__(max_length, min_length=0, charset=string.printable)

    def contains(self, x: Any) -> bool:
        return isinstance(x, str) and len(x) <= self.max_length


class _SharedTexts(Sequence[str]):
    """AsyncVectorEnv reads shared memory once and expects a live view, as an array is.

    Gymnasium's own Text gives it a copy, so that every observation is the same blank one.
    """

    def __init__(self, buffers: list[Any]) -> None:
        self._buffers = buffers

    def __len__(self) -> int:
        return len(self._buffers)

    def __getitem__(self, index: Any) -> Any:
        return tuple(_read(buffer) for buffer in self._buffers)[index]

    def __deepcopy__(self, memo: object) -> tuple[str, ...]:
        return tuple(map(_read, self._buffers))


def _read(buffer: Any) -> str:
    return str(buffer[4 : 4 + int.from_bytes(buffer[:4])], "utf-8", "surrogatepass")


def _create(space: AnyText, n: int = 1, ctx: Any = multiprocessing) -> Any:
    return [ctx.RawArray("c", 4 + 4 * space.max_length) for _ in range(n)]


def _view(space: AnyText, shared_memory: Any, n: int = 1) -> Any:
    return _SharedTexts(shared_memory)


def _write(space: AnyText, index: int, value: str, shared_memory: Any) -> None:
    data = value.encode("utf-8", "surrogatepass")
    shared_memory[index][: 4 + len(data)] = len(data).to_bytes(4) + data


create_shared_memory.register(AnyText, _create)
read_from_shared_memory.register(AnyText, _view)
write_to_shared_memory.register(AnyText, _write)

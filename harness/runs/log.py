"""An episode's file: one event a line, only ever appended to."""

import json
import os
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any, Literal, get_args

import msgspec

from dungeon.errors import InputError
from harness.protocol import Observation, Reply, Usage
from harness.runs.diffs import Diff
from harness.runs.storage import StorageError, open_locked

MAX_LINE_BYTES = 64_000_000
_BLOCK_BYTES = 50_000  # decoded at a time

Finished = Literal[
    "won", "lost", "quit", "out_of_turns", "no_command", "refused", "context_full", "ended"
]
Unfinished = Literal["provider_error", "cost_cap", "interrupted"]
FINISHED: tuple[str, ...] = get_args(Finished)


class _Event(msgspec.Struct, frozen=True, kw_only=True, tag_field="event", tag=str.lower):
    at: float = 0.0  # when it was written, for an event that was read


class Started(_Event, frozen=True):
    episode: str
    observation: Observation
    briefing: str = ""
    script: tuple[str, ...] = ()


class Called(_Event, frozen=True):
    """Written before the request is sent, so that a call lost in a crash leaves a trace."""

    request: Diff
    ceiling: Usage | None = None  # the most that it can use, and under a cost cap the most it costs


class Replied(_Event, frozen=True):
    reply: Reply
    cost: float | None = None
    doubted: bool = False  # its usage is too low to be true, so a cost cap counts the ceiling


class Failed(_Event, frozen=True):
    """An attempt that brought no reply. `lost` means that it may have been billed unseen."""

    error: str
    lost: bool = False
    usage: Usage | None = None
    cost: float | None = None


class Stepped(_Event, frozen=True):
    command: str
    observation: Observation
    turns: int
    progress: dict[str, int] = msgspec.field(default_factory=dict)
    token: str | None = None
    events: tuple[dict[str, Any], ...] = ()  # what the agent's scaffold did: a nudge, a re-ask


class Ended(_Event, frozen=True):
    outcome: Finished
    reason: str = ""


class Paused(_Event, frozen=True):
    outcome: Unfinished
    reason: str = ""
    withdrawn: int = 0  # so many last replies were the server's failures after all


Event = Started | Called | Replied | Failed | Stepped | Ended | Paused
_decode: Callable[[bytes], Event] = msgspec.json.Decoder(Event).decode


class Log:
    """Appends events. Only one process at a time can hold an episode's log."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = open_locked(path, f"{path}: another process is playing this episode")
        self._torn = True

    def append(self, event: Event) -> None:
        data = as_line(event)
        try:
            if self._torn:
                self._drop_torn_line()
            self._torn = True
            while data:
                data = data[self._file.write(data) :]
            self._torn = False
            if isinstance(event, Called | Replied):  # what is paid for must outlive a power cut
                os.fsync(self._file.fileno())
        except OSError as error:
            raise StorageError(error.errno, error.strerror, str(self.path)) from None

    def close(self) -> None:
        self._file.close()

    def _drop_torn_line(self) -> None:
        size = end = self._file.seek(0, os.SEEK_END)
        while end:
            start = self._file.seek(max(end - 65536, 0))
            whole = self._file.read(end - start).rfind(b"\n") + 1
            end = start + whole
            if whole:
                break
        if end < size:
            self._file.truncate(end)


def as_line(event: Event) -> bytes:
    record = {"event": type(event).__name__.lower(), **_plain(event), "at": round(time.time(), 3)}
    return json.dumps(record, default=_plain, separators=(",", ":")).encode() + b"\n"


def read_events(path: Path) -> Iterator[tuple[int, Event]]:
    """Each event with its line number. A torn last line never happened."""
    first = 1
    with path.open("rb") as file:
        while block := file.read(_BLOCK_BYTES):
            *lines, torn = (block + file.readline(MAX_LINE_BYTES)).split(b"\n")
            last = first + len(lines) - (not torn)  # only the block's last line can be too long
            if len(torn or lines[-1]) >= MAX_LINE_BYTES - 1:
                raise InputError(f"{path}:{last}: longer than the limit of 64 MB a line")
            try:
                events: Iterator[tuple[int, Event]] = enumerate(list(map(_decode, lines)), first)
            except (ValueError, RecursionError):
                numbered = ((n, line) for n, line in enumerate(lines, first) if line.strip())
                events = ((n, _parse_leniently(line, f"{path}:{n}")) for n, line in numbered)
            yield from events
            if torn:
                return
            first += len(lines)


def _parse_leniently(line: bytes, place: str) -> Event:
    """Strict JSON has no room for half a surrogate pair, which models send, or an editor's BOM."""
    try:
        text = line.decode(errors="surrogatepass").removeprefix("\ufeff")
        record = json.loads(text, parse_constant=int)  # int() refuses NaN and Infinity
        event: Event = msgspec.convert(record, Event, strict=False)
        return event
    except msgspec.ValidationError as error:
        problem = str(error)[:200]
    except (ValueError, RecursionError, OverflowError):
        problem = "not an event of an episode's log"
    raise InputError(f"{place}: damaged record: {problem}")


def _plain(value: Any) -> dict[str, Any]:
    """A record without its default values."""
    if isinstance(value, Mapping):
        return dict(value)
    defaults = _defaults(value.__class__)
    return {name: v for name, default in defaults if (v := getattr(value, name)) != default}


@cache
def _defaults(kind: Any) -> list[tuple[str, object]]:
    described = msgspec.structs.fields(kind) if issubclass(kind, msgspec.Struct) else fields(kind)
    return [(item.name, item.default) for item in described]

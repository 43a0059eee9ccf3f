"""Writes a batch to a folder: a world file for each dungeon, and an index that lists them.

Only this process writes, and in order, so the bytes do not depend on who made what. The index is
also the record of progress: a dungeon is listed once its file is whole.
"""

import hashlib
import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from dungeon.compiler.world import World
from dungeon.errors import InputError
from dungeon.solver.solve import solve
from dungeon.suites.batch import Batch
from dungeon.twins.fingerprint import causal_fingerprint, fingerprint
from harness.cluster.workers import Workers
from harness.runs.storage import open_locked

Record = dict[str, Any]

_A_TASK = {1: 16, 2: 8, 3: 2}  # dungeons by tier, so that handing out a task costs little beside it
_LONGEST_LINE = 1_000_000


class Made(NamedTuple):
    number: int
    record: Record
    source: str


def index_path(folder: Path, batch: Batch) -> Path:
    return folder / f"{batch.name}.jsonl"


def write_batch(
    folder: Path, batch: Batch, count: int, workers: Workers, drawn: bool = False
) -> Iterator[int]:
    """Makes what is missing of the first `count`, yielding the number of each dungeon written.

    `drawn` says that nobody chose the seed, so that a command without one may take it up.
    """
    folder.mkdir(parents=True, exist_ok=True)
    path = index_path(folder, batch)
    with open_locked(path, f"{path}: another process is writing these dungeons") as index:
        lines, size = _whole_lines(path)
        index.truncate(size)
        if not lines:
            index.write(_line({**_header(batch), "seed": batch.seed, "drawn": drawn}))
        listed = max(lines - 1, 0)
        missing = _missing(folder, batch, min(listed, count), count)
        size = min(_A_TASK.get(batch.tier, 1), count // (4 * workers.count()) + 1)
        tasks = ((batch, numbers) for numbers in iter(lambda: list(islice(missing, size)), []))
        for some in workers.map(_make, tasks):
            for number, record, source in some:
                write_world(folder / record["file"], source)
                if number >= listed:
                    index.write(_line(record))
                yield number


def records(folder: Path, batch: Batch) -> Iterator[Record]:
    path = index_path(folder, batch)
    with path.open("rb") as index:
        for n, line in enumerate(islice(index, 1, None), 2):
            if "sha256" not in (record := _parsed(line)):
                raise InputError(f"{path}:{n}: damaged; delete this index and it is written anew")
            yield record


def drawn_seed(folder: Path, batch: Batch) -> str | None:
    """The seed that was drawn for an earlier batch here with these settings, or for its twins."""
    for path in sorted(folder.glob(f"tier{batch.tier}-*.jsonl")):
        with path.open("rb") as index:
            header = _parsed(index.readline(_LONGEST_LINE))
        if header.get("drawn") and all(header.get(k) == v for k, v in batch.settings.items()):
            return str(header.get("seed"))
    return None


def write_world(path: Path, source: str) -> None:
    """Replaces nothing but a file that a crash cut short."""
    data = source.encode()
    if path.exists() and not data.startswith(_stored(path).rstrip(b"\0")):
        raise InputError(f"{path}: differs from the world to be written there; move it away")
    # Not `write_whole`: a flush to the disk for each world is slow, and resuming checks them all.
    draft = path.with_name(f".{path.name}.draft")
    draft.write_bytes(data)
    draft.replace(path)


def describe(world: World) -> Record:
    return {
        "file": f"{world.name}.yaml",
        "sha256": world.digest,
        "optimal": solve(world).optimal,
        "fingerprint": fingerprint(world),
        "causal_fingerprint": causal_fingerprint(world),
    }


def _make(task: tuple[Batch, list[int]]) -> list[Made]:
    batch, numbers = task
    worlds = zip(numbers, map(batch.world, numbers), strict=True)
    return [Made(number, describe(world), world.source) for number, world in worlds]


def _missing(folder: Path, batch: Batch, listed: int, count: int) -> Iterator[int]:
    for number, record in enumerate(islice(records(folder, batch), listed)):
        path = folder / f"{batch.name_of(number)}.yaml"
        if not path.exists() or hashlib.sha256(_stored(path)).hexdigest() != record["sha256"]:
            yield number
    yield from range(listed, count)


def _header(batch: Batch) -> Record:
    return {"format": 1, **batch.settings, "skin": batch.skin, "rewire": batch.rewire}


def _whole_lines(path: Path) -> tuple[int, int]:
    """How many there are, and their size. A crash can leave a part of one at the end."""
    lines = size = 0
    with path.open("rb") as index:
        for line in index:
            if line.endswith(b"\n"):
                lines, size = lines + 1, size + len(line)
    return lines, size


def _stored(path: Path) -> bytes:
    return path.read_bytes().replace(b"\r\n", b"\n")


def _line(record: Record) -> bytes:
    return json.dumps(record).encode() + b"\n"


def _parsed(line: bytes) -> Record:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return record if isinstance(record, dict) else {}

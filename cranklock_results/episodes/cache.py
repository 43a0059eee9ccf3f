"""Keeps what was worked out from a run's logs in the run's `.cache`, which may be deleted freely.

An entry is signed together with all that it was made from. The key comes from this installation's
own files, so an entry counts for nothing if its log, its world or the code has changed, if it was
edited, or if it came with a run from another machine.
"""

import hashlib
import hmac
import json
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

from dungeon.compiler.world import World
from harness.runs.folder import Run
from harness.runs.manifest import Contestant, WorldEntry
from harness.runs.storage import inside

T = TypeVar("T")

FOLDER = ".cache"
_PACKAGES = ("cranklock_results", "harness", "dungeon", "worlds")
_LIBRARIES = ("lark", "jinja2", "pydantic", "yaml")
_MAX_BYTES = 500_000_000


def _installation_key() -> bytes:
    """No write to a file leaves its `ctime` as it was, and another machine cannot know these."""
    key = hashlib.sha256(sys.version.encode())
    for name in (*_PACKAGES, *_LIBRARIES):
        spec = find_spec(name)
        assert spec and spec.origin
        entry = Path(spec.origin)
        for path in sorted(entry.parent.rglob("*.*")) if name in _PACKAGES else [entry]:
            if "__pycache__" not in path.parts:
                stat = path.stat()
                key.update(f"{stat.st_ino} {stat.st_size} {stat.st_ctime_ns}\n".encode())
    return key.digest()


# Taken as the code is loaded, so that an upgrade in the middle of a long run cannot claim its work.
_KEY = _installation_key()
_MARK = hashlib.sha256(_KEY).digest()[:8]  # opens every entry


def _signature(heading: bytes, stored: bytes) -> bytes:
    return hmac.digest(_KEY, heading + stored, "sha256")


class Cache:
    def __init__(self, run: Run, writing: bool) -> None:
        self.run, self._writing = run, writing
        self._folder = run.path / FOLDER
        self._descriptions: dict[tuple[type, str], str] = {}
        self._loaded: tuple[WorldEntry, World] | None = None

    def description(self, part: WorldEntry | Contestant) -> str:
        """A hash of all that the manifest says of it."""
        if (key := (type(part), part.id)) not in self._descriptions:
            said = json.dumps(part.model_dump()).encode()
            self._descriptions[key] = hashlib.sha256(said).hexdigest()
        return self._descriptions[key]

    def dungeon(self, entry: WorldEntry) -> World:
        """A run is scored world by world, so each file is read and checked once."""
        if not self._loaded or self._loaded[0] is not entry:
            self._loaded = entry, self.run.dungeon(entry)
        return self._loaded[1]

    def has(self, name: str) -> bool:
        """Whether this installation wrote such an entry. It may still prove stale."""
        with suppress(OSError), inside(self.run.path, FOLDER, name).open("rb") as file:
            return file.read(len(_MARK)) == _MARK
        return False

    def remember(
        self,
        name: str,
        inputs: Sequence[object],
        make: Callable[[], T],
        encode: Callable[[T], bytes],
        decode: Callable[[bytes], T],
        keep: Callable[[], bool] = lambda: True,
    ) -> T:
        """`inputs` are plain values that settle what `make` returns, as long as `keep` says so."""
        path = inside(self.run.path, FOLDER, name)
        heading = json.dumps([name, *inputs]).encode() + b"\n"
        with suppress(OSError), path.open("rb") as file:
            file.seek(len(_MARK))
            signature, stored = file.read(32), file.read(min(path.stat().st_size, _MAX_BYTES))
            if hmac.compare_digest(signature, _signature(heading, stored)):
                return decode(stored)
        made = make()
        if self._writing and keep():
            stored = encode(made)
            with suppress(OSError):  # a run that cannot be written to is scored afresh each time
                self._write(path, _MARK + _signature(heading, stored) + stored)
        return made

    def _write(self, path: Path, data: bytes) -> None:
        if not self._folder.exists():
            self._folder.mkdir(exist_ok=True)
            (self._folder / ".gitignore").write_text("*\n")
        path.unlink(missing_ok=True)  # it may be a hard link, as `cp -al` makes
        path.write_bytes(data)

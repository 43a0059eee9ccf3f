"""Creates and opens run folders. Opening one executes nothing from it."""

import hashlib
import json
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from dungeon.commands.versions import FIRST, LATEST, require_engine
from dungeon.errors import InputError
from dungeon.files import read_text
from harness.runs.episode import Episode, Recorder
from harness.runs.manifest import FORMAT, Contestant, Manifest, WorldEntry, new_id
from harness.runs.storage import Content, explain, inside, open_locked, write_whole

if TYPE_CHECKING:
    from dungeon.compiler.world import World

MANIFEST = "manifest.json"
MAX_MANIFEST_BYTES = 200_000_000
MAX_WORLD_BYTES = 50_000_000

_compiling = threading.Lock()


@dataclass(frozen=True, slots=True)
class WorldFile:
    """A dungeon or a story on its way into a run."""

    entry: WorldEntry
    data: bytes

    def dungeon(self) -> "World":
        """Shared between episodes, along with what the solver has learnt about it."""
        with _compiling:
            return _compiled(self.data, f"worlds/{self.entry.id}{self.entry.suffix}")


def world_file(name: str, data: bytes, max_turns: int | None, **entry: Any) -> WorldFile:
    digest = hashlib.sha256(data).hexdigest()
    described = WorldEntry(id=new_id(name), name=name, digest=digest, max_turns=max_turns, **entry)
    return WorldFile(described, data)


def dungeon_file(world: "World", max_turns: int | None = None) -> WorldFile:
    """Without `max_turns` the world's own budget applies; 0 is no limit."""
    cap = world.budget if max_turns is None else max_turns or None
    rank = {"tier": world.tier, "law": world.law, "level": world.level}
    return world_file(world.name, world.source.encode(), cap, **rank)


def with_own_ids(worlds: Iterable[WorldFile], taken: Iterable[str] = ()) -> list[WorldFile]:
    ids, renamed = set(taken), []
    for world in worlds:
        entry = world.entry.model_copy(update={"id": new_id(world.entry.id, ids)})
        ids.add(entry.id)
        renamed.append(WorldFile(entry, world.data))
    return renamed


def episode_id(world: WorldEntry, contestant: Contestant, repeat: int = 0) -> str:
    return f"{world.id}.{contestant.id}.{repeat}"


def is_run(path: str | Path) -> bool:
    return (Path(path) / MANIFEST).exists()


def lock(path: str | Path) -> AbstractContextManager[object]:
    """Hold this while writing to a run, from before it is created. Readers need no lock."""
    folder = Path(path)
    if folder.exists() and not is_run(folder):
        _check_unused(folder)
    folder.mkdir(parents=True, exist_ok=True)
    return open_locked(inside(folder, ".lock"), f"{folder}: another process is using this run")


def _check_unused(folder: Path) -> None:
    if not folder.is_dir():
        raise InputError(f"{folder}: a run is a folder, and this is a file")
    names = {item.name for item in folder.iterdir()}
    # A lock and no manifest is a run that was killed while it was being created.
    if ".lock" not in names and any(not name.startswith(".") for name in names):
        raise InputError(f"{folder}: not a run, and not empty; choose a new folder")


class Run:
    def __init__(self, path: str | Path) -> None:
        """Open an existing run."""
        self.path = Path(path)
        self._adopt(read_manifest(self.path))

    @classmethod
    def create(
        cls,
        path: str | Path,
        worlds: Iterable[WorldFile] = (),
        contestants: Sequence[Contestant] = (),
        **manifest: Any,
    ) -> "Run":
        """`manifest` takes the other fields of `Manifest`, such as `repeats` and `seed`."""
        run = cls.__new__(cls)
        run.path = Path(path)
        if is_run(path):
            raise InputError(f"{path}: already holds a run")
        if run.path.exists():
            _check_unused(run.path)
        fields = {"contestants": contestants, "engine": LATEST, **manifest}
        run._adopt(_validated(fields, run.path))
        for name in ("worlds", "episodes"):
            (run.path / name).mkdir(parents=True, exist_ok=True)
        run.add_worlds(worlds)
        return run

    def add_worlds(self, worlds: Iterable[WorldFile], **changes: Any) -> list[WorldEntry]:
        """Other `changes` to the manifest are made in the same step."""
        added = with_own_ids(worlds, self.worlds)
        for world in added:
            write_whole(self.world_path(world.entry), world.data)
        entries = [world.entry for world in added]
        self.amend(worlds=(*self.manifest.worlds, *entries), **changes)
        return entries

    def add_contestant(self, label: str, agent: str = "outside", **fields: Any) -> Contestant:
        """The contestant with this label, added if it is new."""
        for known in self.manifest.contestants:
            if known.label == label:
                return known
        added = Contestant(id=new_id(label, self.contestants), label=label, agent=agent, **fields)
        self.amend(contestants=(*self.manifest.contestants, added))
        return added

    def amend(self, **changes: Any) -> None:
        manifest = _validated({**dict(self.manifest), **changes}, self.path)
        self.write(MANIFEST, json.dumps(manifest.model_dump(), indent=2) + "\n")
        self._adopt(manifest)

    def write(self, name: str, content: Content) -> Path:
        """Replace a file such as `results.csv` in one step."""
        path = inside(self.path, name)
        write_whole(path, content)
        return path

    def world_path(self, entry: WorldEntry) -> Path:
        return inside(self.path, "worlds", entry.id + entry.suffix)

    def world_file(self, entry: WorldEntry) -> WorldFile:
        """The stored file, checked against its hash."""
        path = self.world_path(entry)
        if not path.exists():
            raise InputError(f"{path}: missing from the run")
        with path.open("rb") as file:
            data = file.read(min(path.stat().st_size, MAX_WORLD_BYTES))
        # Git on Windows may have rewritten the line ends of a run kept in a repository.
        for candidate in (data, data.replace(b"\r\n", b"\n")):
            if hashlib.sha256(candidate).hexdigest() == entry.digest:
                return WorldFile(entry, candidate)
        raise InputError(f"{path}: changed since it was played; its hash is not the manifest's")

    def dungeon(self, entry: WorldEntry) -> "World":
        return self.world_file(entry).dungeon()

    def episode_ids(self, only: WorldEntry | None = None) -> list[str]:
        """Every episode of the study or of one world, played or not, world by world."""
        return [
            episode_id(world, contestant, repeat)
            for world in ([only] if only else self.manifest.worlds)
            for repeat in range(self.manifest.repeats)
            for contestant in self.manifest.contestants
        ]

    def blank_episode(self, id: str) -> Episode:
        """Who plays what, without reading the log."""
        try:
            world_id, contestant_id, number = id.split(".")
            world, contestant = self.worlds[world_id], self.contestants[contestant_id]
            repeat = range(self.manifest.repeats).index(int(number))
        except (ValueError, KeyError):
            raise InputError(f"{self.path}: no episode '{id}'") from None
        id = episode_id(world, contestant, repeat)
        return Episode(id, world, contestant, repeat, inside(self.path, "episodes", f"{id}.jsonl"))

    def episode(self, id: str) -> Episode:
        return Recorder(self.blank_episode(id)).read()

    def episodes(self) -> Iterator[Episode]:
        """Read one at a time. One that never started is `interrupted`, with no `opening`."""
        return map(self.episode, self.episode_ids())

    def _adopt(self, manifest: Manifest) -> None:
        self.manifest = manifest
        self.worlds = {world.id: world for world in manifest.worlds}
        self.contestants = {contestant.id: contestant for contestant in manifest.contestants}


@lru_cache(maxsize=16)
def _compiled(source: bytes, file: str) -> "World":
    from dungeon.load import loads

    return loads(source.decode(errors="replace"), file=file)


def _why_not_a_run(path: Path) -> str:
    if not path.exists():
        return "there is no such folder"
    around = [folder for folder in path.parents[:2] if is_run(folder)]
    inner = sorted(manifest.parent for manifest in path.glob(f"*/{MANIFEST}"))
    hint = "".join(f"; did you mean {near}?" for near in around[:1] or inner[-1:])
    return (f"it has no {MANIFEST}" if path.is_dir() else "a run is a folder") + hint


def read_manifest(folder: Path) -> Manifest:
    if not is_run(folder):
        raise InputError(f"{folder}: not a run: {_why_not_a_run(folder)}")
    path = inside(folder, MANIFEST)
    text = read_text(path, MAX_MANIFEST_BYTES)
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}:{error.colno}: not JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise InputError(f"{path}: not a run's manifest") from None
    if not isinstance(data, dict) or "format" not in data:
        raise InputError(f"{path}: not a run's manifest")
    if data["format"] != FORMAT:
        raise InputError(f"{path}: not in format {FORMAT}; a newer Cranklock may read it")
    return _validated(data, path)


def _validated(data: dict[str, Any], place: Path) -> Manifest:
    try:
        require_engine(data.get("engine", FIRST))
        return Manifest.model_validate(data)
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
    except ValidationError as error:
        raise InputError(f"{place}: {explain(error)}") from None

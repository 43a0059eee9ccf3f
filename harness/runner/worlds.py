"""The dungeons and stories that a study names."""

import secrets
from collections.abc import Iterator
from pathlib import Path

from dungeon.errors import InputError
from dungeon.format.load import bundled, load
from harness.runner.study import Study
from harness.runs.folder import WorldFile, dungeon_file, is_run


def fresh_seed(study: Study) -> str | None:
    """Dungeons that are drawn without a seed get one that nobody can guess."""
    return secrets.token_hex(16) if study.tier or study.count else None


def study_worlds(study: Study, seed: str | None) -> tuple[list[WorldFile], bool]:
    """The worlds, and whether any of them is sealed."""
    names = study.worlds if study.names_worlds else bundled()
    files = [
        dungeon_file(load(path, seed), study.max_turns) for name in names for path in _expand(name)
    ]
    return files, False


def _expand(name: str) -> Iterator[str]:
    """A folder stands for the world files in it."""
    folder = Path(name)
    if not folder.is_dir() or name in bundled():
        yield name
        return
    if is_run(folder):
        raise InputError(f"{name} is a run: resume it with --out, or repeat it with --rerun")
    found = [f for f in folder.iterdir() if f.suffix in (".yaml", ".yml") and f.name[0] != "."]
    if not found:
        raise InputError(f"{name}: holds no world file")
    yield from map(str, sorted(found))

"""Writes the files that a user asked for."""

from pathlib import Path

from dungeon.errors import InputError
from harness.runs.storage import Content, write_whole


def check_target(out: Path | None, name: str) -> Path:
    """`name` is the default, also inside a folder. Its suffix guards other files from a slip."""
    path = Path(name) if out is None else out / name if out.is_dir() else out
    suffix = Path(name).suffix
    if path.suffix.lower() not in (suffix, suffix.removesuffix("l")):
        raise InputError(f"--out {out}: give a file name that ends in {suffix}")
    return path


def save(path: Path, content: Content) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, content)
    return path

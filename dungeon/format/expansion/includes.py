"""Joins a world with the files beside it that it includes."""

import os
from glob import glob
from pathlib import Path
from typing import Any

from dungeon.errors import InputError, suggest
from dungeon.files import MAX_FILE_BYTES, read_text
from dungeon.format.document import Document, KeyPath, parse
from dungeon.format.expansion.tree import refuse
from dungeon.format.schema import SECTIONS

MAX_INCLUDES = 50

_INCLUDABLE = (*SECTIONS, "draws", "kinds", "templates", "use")
_LISTS = ("rules", "cues", "use")


def has_includes(document: Document) -> bool:
    return isinstance(document.data, dict) and "include" in map(str.lower, document.data)


def add_includes(world: Document) -> None:
    """Each file is added once, after what includes it. None may lie outside the world's folder."""
    path = Path(world.file)
    folder, size = path.parent.resolve(), path.stat().st_size
    documents, seen = [world], {path.resolve()}
    for document in documents:
        for at, file in _named_files(document, folder):
            if file.resolve() in seen:
                continue
            seen.add(file.resolve())
            if len(documents) > MAX_INCLUDES:
                refuse(document, at, f"this passes the limit of {MAX_INCLUDES} included files")
            try:
                text = read_text(file)
            except InputError as error:
                refuse(document, at, str(error))
            documents.append(parse(text, str(file)))
            size += documents[-1].size
            if size > MAX_FILE_BYTES:
                refuse(document, at, "with what it includes, the world passes the limit of 5 MB")
    for document in documents[1:]:
        world.problems += document.problems
        _merge(world, document)


def _named_files(document: Document, folder: Path) -> list[tuple[KeyPath, Path]]:
    if not isinstance(document.data, dict):
        refuse(document, (), "an included file holds sections, such as 'templates:'")
    key = next((key for key in document.data if key.lower() == "include"), "")
    files: list[tuple[KeyPath, Path]] = []
    for n, name in enumerate(_as_list(document.data.pop(key, None) if key else None)):
        if not isinstance(name, str) or "\0" in name or len(name) > 200:
            refuse(document, ("include", n), "'include' takes the names of files")
        file = Path(document.file).parent / name.replace("\\", "/")
        # Unlike Path's methods, these raise nothing on a loop of links or an overlong name.
        if not Path(os.path.realpath(file)).is_relative_to(folder):
            refuse(
                document, ("include", n), f"'{name}' lies outside the world's folder; move it in"
            )
        if not os.path.isfile(file):
            near = glob("*.y*ml", root_dir=file.parent)
            refuse(document, ("include", n), f"no file '{name}'{suggest(file.name, near)}")
        files.append((("include", n), file))
    return files


def _merge(world: Document, part: Document) -> None:
    moved: dict[KeyPath, KeyPath] = {}  # each entry's path in the part, to its path in the world
    for written, section in part.data.items():
        key = written.lower()
        if key in ("format", "about") or section is None:
            continue
        if key not in _INCLUDABLE:
            message = f"an included file cannot hold '{written}'{suggest(key, _INCLUDABLE)}"
            refuse(part, (key,), message, key=True)
        name = next((name for name in world.data if name.lower() == key), key)
        own = world.data.get(name)
        if key in _LISTS:
            moved |= {
                (key, n): (key, len(_as_list(own)) + n) for n in range(len(_as_list(section)))
            }
            world.data[name] = _as_list(own) + _as_list(section)
            continue
        own, added = _as_mapping(world, key, own), _as_mapping(part, key, section)
        taken = set(map(str.lower, own))
        for entry in map(str.lower, added):
            if entry in taken:
                refuse(part, (key, entry), f"'{entry}' is already under '{key}'; rename one", True)
            moved[key, entry] = key, entry
        # Draws can use earlier ones, and it is the including file that builds on the included.
        world.data[name] = added | own if key == "draws" else own | added
    for into, marks in zip(world.marks, part.marks, strict=True):
        for path, mark in marks.items():
            if path[:2] in moved:
                into[*moved[path[:2]], *path[2:]] = mark


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _as_mapping(document: Document, key: str, section: Any) -> dict[str, Any]:
    if isinstance(section, dict) and "one_of" not in map(str.lower, section):
        return section
    if section is not None and (key != "flags" or isinstance(section, dict)):
        refuse(document, (key,), f"to be joined with another file's, '{key}' must list its entries")
    return dict.fromkeys(map(str, _as_list(section)), "false")

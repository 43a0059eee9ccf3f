"""Loads a world from a file, a bundled name or text."""

import copyreg
import os
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import worlds
from dungeon.compiler.build import compile_world
from dungeon.compiler.world import World
from dungeon.errors import InputError, suggest
from dungeon.files import read_text, tidy
from dungeon.format.document import Document, dump, parse
from dungeon.format.expansion.draws import Draw, seeded
from dungeon.format.expansion.expand import expand, needs_expanding
from dungeon.format.expansion.includes import add_includes, has_includes
from dungeon.format.expansion.tree import refuse
from dungeon.format.schema import WorldFile
from dungeon.format.validation import validate

# Each further option of a draw costs one more compilation to check, so these bound loading time.
_CHARACTERS_CHECKED = 1_000_000
_OPTIONS_CHECKED = 30

_draws: WeakKeyDictionary[World, list[Draw]] = WeakKeyDictionary()


def bundled() -> list[str]:
    return sorted(path.stem for path in worlds.FOLDER.glob("*.yaml"))


def world_files(name: str | os.PathLike[str]) -> list[str]:
    """A folder stands for the world files in it, and any other name for itself."""
    if not os.path.isdir(name) or os.fspath(name).lower() in bundled():
        return [os.fspath(name)]
    if not (found := _files_in(Path(name))):
        raise InputError(f"{name}: holds no world file")
    return found


def _files_in(folder: Path) -> list[str]:
    try:
        files = [file for file in folder.iterdir() if not file.name.startswith(".")]
    except (OSError, ValueError):
        return []
    return sorted(str(file) for file in files if file.suffix.lower() in (".yaml", ".yml"))


def load(world: str | os.PathLike[str], seed: int | str | None = None) -> World:
    """Load a path or a bundled name. A seed picks one of the layouts of a file that shuffles."""
    name = os.fspath(world)
    if not os.path.isfile(name) and name.lower() in bundled():
        name = str(worlds.FOLDER / f"{name.lower()}.yaml")
    elif not os.path.exists(name):
        hint = suggest(name, [*bundled(), *_files_in(Path(name).parent)])
        raise InputError(f"no world file or bundled world '{name}'{hint}")
    elif os.path.isdir(name):
        example = "".join(f", such as {file}" for file in _files_in(Path(name))[:1])
        raise InputError(f"{name}: this is a folder; name a world file{example}")
    document = parse(text := read_text(name), name)
    if has_includes(document):
        add_includes(document)
        text = dump(document.data)
    return _load(document, text, seed)


def loads(text: str, file: str = "<text>", seed: int | str | None = None) -> World:
    document = parse(text, file)
    if has_includes(document):
        refuse(
            document, ("include",), "only a world that is loaded from its file can include", True
        )
    return _load(document, tidy(text), seed)


def load_data(data: dict[str, Any], source: str, trusted: bool = False) -> World:
    """For a generator: `source` is `data` as YAML, which then need not be read again."""
    document = Document("<text>", data, source)
    world = _compile(document, source, trusted)
    document.raise_problems()
    return world


def draws_of(world: World) -> list[Draw]:
    """Those that were made for this layout."""
    return _draws.get(world, [])


def _load(document: Document, source: str, seed: int | str | None) -> World:
    if seed is not None and isinstance(document.data, dict):
        kept = {key: value for key, value in document.data.items() if key.lower() != "seed"}
        document.data = {**kept, "seed": str(seed)}
        source = dump(document.data)
    draws: list[Draw] = []
    if needs_expanding(document, source):
        written = document
        given = written.data.items() if isinstance(written.data, dict) else ()
        own_seed = next((value for key, value in given if key.lower() == "seed"), None)
        document, draws = expand(written, seeded(own_seed))
        _check_options(written, draws, size=max(len(source), document.size))
    world = _compile(document, source)
    document.raise_problems()
    _draws[world] = draws
    return world


def _check_options(written: Document, draws: list[Draw], size: int) -> None:
    """A mistake in an option of a `one_of` must not wait for the one seed that picks it."""
    options = [n for draw in draws if draw.uses for _, n in draw.picks.values()]
    for nth in range(min(max(options, default=0), _OPTIONS_CHECKED, _CHARACTERS_CHECKED // size)):
        _compile(expand(written, partial(_nth_option, nth))[0], "")


def _nth_option(nth: int, draw: str, pick: str, options: int) -> int:
    return nth % options


def _compile(document: Document, source: str, trusted: bool = False) -> World:
    name = None if document.file == "<text>" else Path(document.file).stem
    return compile_world(
        validate(document, document.data, WorldFile), document, source, name, trusted
    )


def _pickled(world: World) -> tuple[Any, ...]:
    return loads, (world.source, world.file), {"name": world.name}


copyreg.pickle(World, _pickled)

"""Loads a world from a file, a bundled name or text."""

import os
from pathlib import Path

import yaml

import worlds
from dungeon.compiler.world import World
from dungeon.errors import InputError, suggest
from dungeon.files import read_text, tidy
from dungeon.format import shuffle
from dungeon.format.document import Document, parse
from dungeon.format.schema import WorldFile
from dungeon.format.validation import validate

# Each further option of a draw costs one more compilation to check, so this bounds loading time.
_CHARACTERS_CHECKED = 1_000_000


def bundled() -> list[str]:
    return sorted(path.stem for path in worlds.FOLDER.glob("*.yaml"))


def load(world: str | os.PathLike[str], seed: int | str | None = None) -> World:
    """Load a path or a bundled name. A seed picks one of the layouts of a file that shuffles."""
    name = os.fspath(world)
    if not os.path.isfile(name) and name.lower() in bundled():
        name = str(worlds.FOLDER / f"{name.lower()}.yaml")
    elif not os.path.exists(name):
        raise InputError(f"no world file or bundled world '{name}'{suggest(name, bundled())}")
    return loads(read_text(name), name, seed)


def loads(text: str, file: str = "<text>", seed: int | str | None = None) -> World:
    document = parse(text, file)
    source, name = tidy(text), None if file == "<text>" else Path(file).stem
    if seed is not None and isinstance(document.data, dict):
        kept = {key: value for key, value in document.data.items() if key.lower() != "seed"}
        document.data = {**kept, "seed": str(seed)}
        source = yaml.safe_dump(document.data, sort_keys=False, allow_unicode=True, width=100)
    if "one_of" not in text.lower():
        return _compile(document, source, name)
    written = document.data.items() if isinstance(document.data, dict) else ()
    own_seed = next((value for key, value in written if key.lower() == "seed"), None)
    chosen, options = shuffle.choose(document, shuffle.seeded(own_seed))
    # A mistake in an option must not wait for the one seed that picks it.
    for nth in range(min(options, _CHARACTERS_CHECKED // len(text))):
        other, _ = shuffle.choose(document, lambda _, count, nth=nth: nth % count)  # type: ignore[misc]
        World(validate(other, other.data, WorldFile), other, source, name)
    return _compile(chosen, source, name)


def _compile(document: Document, source: str, name: str | None) -> World:
    world = World(validate(document, document.data, WorldFile), document, source, name)
    document.raise_problems()
    return world

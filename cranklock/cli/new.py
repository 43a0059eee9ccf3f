"""`cranklock new`"""

import json
import secrets
import shlex
from pathlib import Path
from string import Template
from typing import Annotated

import typer

import worlds
from cranklock.cli.output import say
from dungeon.errors import InputError

_SCHEMA_FILE = "cranklock-world.schema.json"


def new(name: Annotated[str, typer.Argument(help="The world's name, or a path for it.")]) -> None:
    """Start a world file with a fresh canary, and a JSON Schema for your editor beside it."""
    from dungeon.format.editor_schema import editor_schema

    path = Path(name if name.lower().endswith((".yaml", ".yml")) else f"{name}.yaml")
    if not any(letter.isalnum() for letter in path.name.rpartition(".")[0]):
        raise InputError(f"'{name}' is not a name; try 'my-dungeon'")
    if path.exists():
        raise InputError(f"{path}: it exists already; choose another name")
    text = Template((worlds.FOLDER / "scaffold.yaml.txt").read_text(encoding="utf-8")).substitute(
        title=json.dumps(path.stem.replace("-", " ").title().replace("{", "").replace("}", "")),
        canary=f"cranklock-canary-{secrets.token_hex(16)}",
        schema=_SCHEMA_FILE,
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    path.with_name(_SCHEMA_FILE).write_text(json.dumps(editor_schema(), indent=1) + "\n")
    typed = shlex.quote(str(path))
    say(f"Wrote {path}. Next: cranklock check {typed}, and cranklock play {typed}")

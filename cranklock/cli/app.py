"""Registers the commands and turns a user's mistakes into messages and exit codes."""

import gc
import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from cranklock.shadowing import exiting

with exiting():
    from cranklock.cli.output import BAD_INPUT, FINDING, say, warn
    from dungeon.errors import EngineError, InputError
    from harness.protocol import SetupError

# Each is a module of this package with a function of the same name.
COMMANDS: tuple[str, ...] = (
    "bench",
    "rate",
    "export",
    "generate",
    "suite",
    "play",
    "new",
    "check",
    "solve",
    "score",
    "audit",
    "report",
    "map",
    "serve",
)

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
for name in COMMANDS:
    with exiting():
        command = getattr(import_module(f"cranklock.cli.{name}"), name)
    if isinstance(command, typer.Typer):  # it has subcommands
        app.add_typer(command, name=name)
    else:
        app.command(name)(command)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"cranklock {version('cranklock')}")
        raise typer.Exit


@app.callback()
def cranklock(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Unseen text dungeons for AI agents, with proven optima and audited runs."""


def _explain(error: OSError) -> str:
    if not isinstance(error.filename, str | Path):
        return str(error)
    if isinstance(error, FileExistsError | NotADirectoryError):
        path = Path(error.filename)
        if file := next(filter(os.path.isfile, (path, *path.parents)), None):
            return f"{file}: this is a file, and a folder is needed"
    return f"{error.filename}: {error.strerror}"


def main() -> None:
    # Imports and worlds make many objects that last, so frequent collections find little to free.
    gc.set_threshold(20_000, 3, 3)
    # This pair zeroes the collector's counts, or the new limits would start a full collection.
    gc.freeze()
    gc.unfreeze()
    sys.stdin = sys.stdin or io.StringIO()  # it is None if the shell closed it
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        with exiting():
            app(prog_name="cranklock")
    except (InputError, SetupError) as error:
        warn(error)
        sys.exit(BAD_INPUT)
    except OSError as error:
        warn(_explain(error))
        sys.exit(BAD_INPUT)
    except EngineError as error:
        warn(f"engine error: {error}")
        sys.exit(FINDING)

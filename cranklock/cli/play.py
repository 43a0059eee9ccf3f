"""`cranklock play`"""

import contextlib
import itertools
import shutil
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from cranklock.cli.options import LayoutSeed, WorldArgument
from cranklock.cli.output import plain, say, warn
from dungeon.errors import InputError

if TYPE_CHECKING:
    from dungeon.engine.game import Game

_WIDEST = 100


def play(
    world: WorldArgument,
    script: Annotated[
        Path | None, typer.Option(help="Play the commands in this file or transcript first.")
    ] = None,
    seed: LayoutSeed = None,
    transcript: Annotated[
        Path | None,
        typer.Option(help="Save the game to this new file. At a terminal, one is always saved."),
    ] = None,
) -> None:
    """Play a world yourself."""
    from dungeon.commands.script import read_script, transcript_entry, transcript_header
    from dungeon.engine.game import Game
    from dungeon.format.load import load

    loaded = load(world, seed)
    game, scripted = Game(loaded), read_script(script, loaded) if script else []
    with _transcript(transcript, loaded.name) as saved:
        _show(game.observation.text)
        if saved:
            saved.write(transcript_header(loaded) + transcript_entry(None, game.observation.text))
        for line in _lines(game, scripted, ask=not script or sys.stdin.isatty()):
            _show(answer := game.step(line).text)
            if saved:
                saved.write(transcript_entry(line, answer))
    ending = {"won": "Won", "lost": "Lost"}.get(game.outcome or "", "Stopped")
    say(f"\n{ending} after {game.turns} turn{'s' * (game.turns != 1)}.")
    if saved:
        warn(f"Saved to {saved.name}. `score` reads it, and `play --script` carries on from it.")


def _lines(game: "Game", scripted: list[str], ask: bool) -> Iterator[str]:
    """The script's commands, then the player's, until the game or the input ends."""
    if ask and sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401  (importing it gives `input` editing and history)
    script = iter(scripted)
    while not game.done:
        line = next(script, None)
        echo = line is not None or not sys.stdin.isatty()
        if line is None:
            try:
                line = input("" if echo else "\n> ") if ask else None
            except (EOFError, KeyboardInterrupt):
                line = None
        if line is None:
            return
        if line := " ".join(line.lstrip("\ufeff> ").split()):
            if echo:
                say(f"\n> {line}")
            yield line


@contextlib.contextmanager
def _transcript(path: Path | None, name: str) -> Iterator[TextIO | None]:
    if path is None and not sys.stdin.isatty():
        yield None
        return
    if path is None:
        numbered = (Path(f"{name}-{n}.txt") for n in itertools.count(1))
        path = next(free for free in numbered if not free.exists())
    elif path.exists():
        raise InputError(f"{path}: it exists already; name a new file for the transcript")
    with path.open("x", encoding="utf-8", errors="replace", buffering=1) as file:
        yield file


def _show(text: str) -> None:
    lines = plain(text).split("\n")
    if sys.stdout.isatty():
        width = min(shutil.get_terminal_size().columns - 1, _WIDEST)
        lines = [textwrap.fill(line, max(width, 20)) for line in lines]
    print("\n".join(lines), flush=True)

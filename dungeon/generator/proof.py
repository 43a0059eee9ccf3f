"""Turns what a generator built into a world, and proves it."""

from contextlib import suppress
from typing import Any

from dungeon.compiler.world import World
from dungeon.engine.game import Game
from dungeon.errors import FileError, InputError
from dungeon.generator.emit import emit, scalar
from dungeon.load import load_data, loads
from dungeon.solver.dead_ends import dead_ends
from dungeon.solver.solve import solve


class UnprovenError(InputError):
    """The dungeon that a seed stands for could not be proven, so there is none to hand out."""


class DeadEndError(UnprovenError):
    """Its optimum is proven, but not that it has no dead end."""


def compiled(document: dict[str, Any], label: str, trusted: bool = False) -> World:
    """Nobody has the file yet, so a mistake is shown with its line. See `compile_world`."""
    source = emit(document)
    with suppress(FileError):  # a mistake, or a template or draw, which only reading expands
        return load_data(_as_read(document), source, trusted)
    try:
        return loads(source)
    except FileError as error:
        lines = source.split("\n")
        told = (f"{label}: {p.message}\n  in: {lines[p.line - 1].strip()}" for p in error.problems)
        raise InputError("\n".join(told)) from None


def _as_read(value: Any) -> Any:
    """Reading a file leaves every number and truth value as text."""
    if isinstance(value, dict):
        return {str(k): v if type(v) is str else _as_read(v) for k, v in value.items()}
    if isinstance(value, (list, tuple)):
        return [item if type(item) is str else _as_read(item) for item in value]
    return value if value is None or isinstance(value, str) else scalar(value)


def proven(
    document: dict[str, Any], label: str, allow_dead_ends: bool = False, trusted: bool = False
) -> World:
    """With a proven optimum and, unless they are allowed, no dead end."""
    world = compiled(document, label, trusted)
    verdict = None if allow_dead_ends else dead_ends(world)  # which solves it on the way
    solution = solve(world)
    if solution.status == "unwinnable":
        raise UnprovenError(f"{label}: the dungeon cannot be won")
    if solution.status != "proven":
        raise UnprovenError(f"{label}: the solver's answer is 'gave_up'. {solution.reason or ''}")
    if verdict and verdict.status != "none":
        commands = "".join(f"\n  {command}" for command in verdict.commands or ())
        raise DeadEndError(f"{label}: dead ends are '{verdict.status}'. {verdict.reason}{commands}")
    return world


def wins(world: World, commands: list[str]) -> bool:
    game = Game(world)
    for command in commands:
        if not game.done:
            game.step(command)
    return game.won

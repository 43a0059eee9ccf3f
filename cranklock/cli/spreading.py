"""What `generate` and `suite` share: the flags that pick dungeons and workers, and progress."""

import sys
from collections.abc import Iterable, Iterator
from typing import Annotated, TypeVar

import typer

from dungeon.errors import InputError

T = TypeVar("T")

Tiers = Annotated[
    list[int] | None, typer.Option(metavar="N", help="Tier 1 to 5. May be given several times.")
]
Seed = Annotated[
    str | None, typer.Option(metavar="S", help="A number or any text. Drawn afresh if not given.")
]
Count = Annotated[int, typer.Option(metavar="K", min=1, help="Dungeons of each tier.")]
Dials = Annotated[
    list[str] | None, typer.Option(metavar="NAME=VALUE", help="Set a dial, such as rooms=14.")
]
Jobs = Annotated[
    int | None, typer.Option(metavar="N", help="Use N processes; 0 for one on each core.")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Use the workers of a Dask scheduler.")
]


def read_dials(given: list[str] | None) -> dict[str, str]:
    dials = {}
    for text in given or ():
        name, equals, value = text.partition("=")
        if not equals:
            raise InputError(f"--dial takes NAME=VALUE, such as rooms=14, not '{text}'")
        dials[name.strip().lower()] = value.strip()
    return dials


def tracked(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    """With a progress bar on a terminal, and silent otherwise."""
    if not sys.stderr.isatty():
        return iter(items)
    from rich.console import Console
    from rich.progress import track

    return iter(track(items, label, total, console=Console(stderr=True), transient=True))

"""Arguments that several commands take."""

from typing import Annotated

import typer

WorldArgument = Annotated[
    str, typer.Argument(metavar="WORLD", help="A world file, or a bundled name such as three-keys.")
]
LayoutSeed = Annotated[
    str | None, typer.Option("--seed", help="Picks a layout of a world that shuffles.")
]

"""Prints tables. No cell is read as markup."""

import shutil
import sys
import textwrap
from collections.abc import Iterable

from rich.cells import cell_len

from cranklock.cli.output import say
from cranklock_results.exports.tables import Table, run_tables
from cranklock_results.plain_text import one_line
from cranklock_results.scores.gather import Results


def show(results: Results, every_episode: bool = False) -> None:
    print_tables(run_tables(results, every_episode))


def print_tables(found: Iterable[Table]) -> None:
    columns = shutil.get_terminal_size().columns
    for n, table in enumerate(table for table in found if table.rows):
        cells = [[one_line(cell) for cell in row] for row in (table.heads, *table.rows)]
        sizes = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
        cells.insert(1, ["─" * size for size in sizes])
        # Where it would wrap at a terminal's edge, narrower gaps may save it.
        tight = sum(sizes) + len(sizes) - 1
        gap = " " if sys.stdout.isatty() and tight <= columns < tight + len(sizes) - 1 else "  "
        lines = [one_line(table.title), *(_line(row, sizes, table.words, gap) for row in cells)]
        lines += [textwrap.fill(one_line(note), min(columns, 100)) for note in table.notes]
        if n:
            say()
        say(_for_the_terminal("\n".join(lines)))


def _line(row: list[str], sizes: list[int], words: int, gap: str) -> str:
    fills = (" " * (size - cell_len(cell)) for cell, size in zip(row, sizes, strict=True))
    padded = (
        c + f if n < words else f + c for n, (c, f) in enumerate(zip(row, fills, strict=True))
    )
    return gap.join(padded).rstrip()


def _for_the_terminal(text: str) -> str:
    unicode = "utf" in (sys.stdout.encoding or "utf").lower()
    return text if unicode else text.translate(str.maketrans("─–≥“”", '-->""'))

"""Errors that a user can act on."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


class InputError(ValueError):
    """Bad input. The message names the place and the cause."""


class EngineError(RuntimeError):
    """The engine contradicted one of its own proofs, so no number can be trusted."""


@dataclass(frozen=True, order=True)
class Problem:
    file: str
    line: int
    column: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.message}"


class FileError(InputError):
    """Every mistake found in one file."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(sorted(set(problems)))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def suggest(word: str, known: Iterable[str]) -> str:
    """The tail of a message about an unknown word: the likeliest fix, or the few choices."""
    choices = sorted(known)
    if close := get_close_matches(word.casefold()[:80], choices, n=1):
        return f"; did you mean '{close[0]}'?"
    return f"; choose from {', '.join(choices)}" if 0 < len(choices) <= 16 else ""

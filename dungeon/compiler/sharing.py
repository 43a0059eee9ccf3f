"""Compiles once for a whole world whatever turns out not to depend on the room.

Loading compiles most of it in the search for mistakes, so play finds it ready.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from dungeon.compiler.catalogue import Catalogue, Room
from dungeon.compiler.effects import compile_effect
from dungeon.compiler.expressions import compile_condition
from dungeon.compiler.logic import Condition, Effect
from dungeon.compiler.names import Names
from dungeon.compiler.texts import Text, compile_text
from dungeon.language.syntax import Node

S = TypeVar("S")
T = TypeVar("T")


def shared_text(source: str, names: Names) -> Text:
    return _once(compile_text, source, source, names)


def shared_condition(source: str, names: Names) -> Condition:
    return _once(_condition, source, source, names)


def shared_effect(order: Node, names: Names) -> list[Effect]:
    """The resolver keeps each order that it gives out, so its identity can stand for it."""
    return _once(compile_effect, order, id(order), names)


def is_shared(condition: str, catalogue: Catalogue) -> bool:
    """Whether a condition, once compiled, has proved to be the same in every room."""
    found: Any = catalogue.compiled.get((_condition, condition))
    return found is not None and not found[1]


def _condition(source: str, names: Names) -> Condition:
    return compile_condition(names.catalogue.resolver.condition(source), names)


def _once(compile: Callable[[S, Names], T], source: S, key: object, names: Names) -> T:
    """`player in vault` is the same in all rooms but one, so it is kept with its exceptions."""
    known: dict[object, Any] = names.catalogue.compiled
    found: tuple[T, list[Room]] | None = known.get((compile, key))
    if found and not (found[1] and names.scope.room in found[1]):
        return found[0]
    reads, misses = names.local_reads, len(names.rooms_missed)
    made = compile(source, names)
    exceptions = names.rooms_missed[misses:]
    if names.local_reads - reads == len(exceptions):
        known[compile, key] = made, exceptions
    return made

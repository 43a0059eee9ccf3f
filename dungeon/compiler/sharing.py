"""Compiles once for a whole world whatever turns out not to depend on the room.

Loading compiles most of it in the search for mistakes, so play finds it ready.
"""

from collections.abc import Callable
from typing import TypeVar, cast

from dungeon.compiler.catalogue import Catalogue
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
    return (_condition, condition) in catalogue.compiled


def _condition(source: str, names: Names) -> Condition:
    return compile_condition(names.catalogue.resolver.condition(source), names)


def _once(compile: Callable[[S, Names], T], source: S, key: object, names: Names) -> T:
    known = names.catalogue.compiled
    if (found := known.get((compile, key))) is not None:
        return cast(T, found)
    before = names.local_reads
    made = compile(source, names)
    if names.local_reads == before:
        known[compile, key] = made
    return made

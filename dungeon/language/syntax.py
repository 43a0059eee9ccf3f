"""Parses conditions and effects into plain trees. Names are resolved later, by the compiler."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from lark import Lark, Token, Transformer, UnexpectedInput, UnexpectedToken

MAX_DEPTH = 100

_GRAMMAR = r"""
?condition: all | all ("or" all)+ -> any
?all: negation | negation ("and" negation)+
?negation: test | "not" negation -> not_
?test: "(" condition ")"
    | subject                              -> fact
    | NAME ("in" | "on") place             -> inside
    | NAME "not" ("in" | "on") place       -> outside
    | NAME "has" NAME                      -> has
    | NAME "here"                          -> here
    | NAME "with" NAME                     -> with_
    | NAME "is" value                      -> is_
    | NAME "is" "not" value                -> is_not
    | NAME "opens" NAME                    -> opens
    | sum COMPARISON sum                   -> compare
subject: NAME ("." NAME)?
?sum: term (SIGN term)*
?term: subject | NUMBER
?place: NAME | HERE
?value: NAME | NUMBER

effects: effect (("," | ";" | "and") effect)*
?effect: "if" condition "then" effect      -> when
    | NAME                                 -> order
    | NAME sum tail?                       -> order
tail: (TO | FROM | BY | BESIDE) (sum | HERE)

HERE: "here"
TO: "to"
FROM: "from"
BY: "by"
BESIDE: "beside"
COMPARISON: /[<>=!]=|[<>=]/
SIGN: /\+|-(?![0-9])/
NUMBER: /-?[0-9]{1,9}(?!\w)/
NAME: /[^\W\d][\w-]*/
%ignore /\s+/
"""
KEYWORDS = frozenset(
    {"and", "or", "not", "in", "on", "has", "here", "with", "is", "opens", "if", "then"}
    | {"to", "from", "by", "beside"}
)


class Node(NamedTuple):
    kind: str
    parts: tuple[Any, ...]  # nodes and tokens
    depth: int


class Mistake(Exception):
    """Something wrong at one character of an expression or text."""

    def __init__(self, message: str, at: object = 0) -> None:
        super().__init__(message)
        self.offset: int = at if isinstance(at, int) else getattr(at, "start_pos", None) or 0


class _ToNodes(Transformer[Token, Node]):
    def __default__(self, data: str, children: list[Any], meta: object) -> Any:
        if data.startswith("_"):
            return super().__default__(data, children, meta)  # type: ignore[no-untyped-call]
        below = max((child.depth for child in children if isinstance(child, Node)), default=0)
        nests = data in ("any", "all", "not_", "when")
        if below + nests > MAX_DEPTH:
            raise Mistake(f"nested deeper than the limit of {MAX_DEPTH}")
        return Node(str(data), tuple(children), below + nests)


@cache
def _parser() -> Lark:
    # The basic lexer reads a whole name before it looks for a keyword, so `notes` is no `not es`.
    return Lark(
        _GRAMMAR,
        start=["condition", "effects"],
        parser="lalr",
        lexer="basic",
        transformer=_ToNodes(),
        maybe_placeholders=False,
    )


@lru_cache(maxsize=4096)
def parse_condition(text: str) -> Node:
    return _parse(text, "condition", "player in cellar and not lamp.lit")


@lru_cache(maxsize=4096)
def parse_effects(text: str) -> tuple[Node, ...]:
    return _parse(text, "effects", "reveal niche, move coin to cellar").parts


def leaves(node: Node) -> Iterator[Node]:
    """The single tests and orders of a tree."""
    if node.depth:
        for part in node.parts:
            yield from leaves(part)
    else:
        yield node


def _parse(text: str, start: str, example: str) -> Node:
    if text.count("(") > MAX_DEPTH:
        depths = accumulate((letter == "(") - (letter == ")") for letter in text)
        if max(depths) > MAX_DEPTH:
            raise Mistake(f"nested deeper than the limit of {MAX_DEPTH}")
    try:
        tree: Any = _parser().parse(text.lower(), start=start)
    except UnexpectedInput as error:
        at = error.pos_in_stream or 0
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            cause, at = "it ends too soon", len(text)
        else:
            cause = f"'{[*text[at:].split(), ''][0]}' is not expected here"
        raise Mistake(f"cannot read '{text[:80]}': {cause}; write like '{example}'", at) from None
    assert isinstance(tree, Node)
    return tree

"""Parses conditions, values and effects into plain trees. `resolving` then reads the names."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from importlib.util import cache_from_source
from itertools import accumulate, islice
from typing import Any, Literal, NamedTuple

from lark import Lark, Token, Transformer, UnexpectedInput, UnexpectedToken

MAX_DEPTH = 100

_GRAMMAR = r"""
?value: any | "if" any "then" value "else" value -> choice
?any: all ("or" all)*
?all: negation ("and" negation)*
?negation: test | "not" negation -> not_
?test: sum
    | NAME ("in" | "on") sum               -> inside
    | NAME "not" ("in" | "on") sum         -> outside
    | NAME "has" NAME                      -> has
    | NAME "here"                          -> here
    | NAME "with" NAME                     -> with_
    | sum "is" operand                     -> is_
    | sum "is" "not" operand               -> is_not
    | NAME "opens" NAME                    -> opens
    | sum COMPARISON operand               -> compare
?operand: sum | ELSE | ON  // a state may be called either
?sum: product (SIGN product)*
?product: term (TIMES term)*
?term: subject | NUMBER | HERE | "(" value ")" | lookup
    | lookup "." NAME             -> of
    | NAME "(" value ("," value)* ")"      -> call
subject: NAME ("." NAME)?
lookup: NAME ("[" value ("," value)* "]")+

effects: effect (("," | ";" | "and") effect)*
?effect: "if" any "then" effect ("else" effect)? -> when
    | "(" effects ")"
    | NAME                                 -> order
    | NAME sum tail?                       -> order
tail: (TO | FROM | BY | BESIDE) operand

ELSE: "else"
ON: "on"
HERE: "here"
TO: "to"
FROM: "from"
BY: "by"
BESIDE: "beside"
COMPARISON: /[<>=!]=|[<>=]/
SIGN: /\+|-(?![0-9])/
TIMES: /[*\/%]/
NUMBER: /-?[0-9]{1,9}(?!\w)/
NAME: /[^\W\d][\w-]*/
%ignore /\s+/
"""
KEYWORDS = frozenset(
    {"and", "or", "not", "in", "on", "has", "here", "with", "is", "opens", "if", "then"}
    | {"to", "from", "by", "beside"}
)
_CONNECTIVES = ("any", "all", "not_", "when", "effects")
_NESTING = ("any", "all", "not_", "when", "choice", "lookup", "call")
_ON_WORDS = ("inside", "outside", "is_", "is_not")  # a side of one word is kept as that word
_TESTS = (*_ON_WORDS, "has", "here", "with_", "opens", "compare", "fact")
# Cuts a text where the grammar does. The group is a name.
_LEXEME = re.compile(r"([^\W\d][\w-]*)|-?\d\w*|[<>=!]=|\S")
_NOT_NAMES = KEYWORDS | {"else"}

# "number" is a flag, counter or timer. "word" is anything else: a verb, state, numeral or sign.
WordRole = Literal["room", "thing", "number", "table", "kind", "word"]


class Word(str):
    __slots__ = ("role", "start_pos")

    role: WordRole  # "word" until it is resolved
    start_pos: int  # in the text that was read, which is where a `Mistake` points

    def __new__(cls, text: str, role: WordRole = "word", start_pos: int = 0) -> "Word":
        word = str.__new__(cls, text)
        word.role, word.start_pos = role, start_pos
        return word

    @property
    def is_id(self) -> bool:
        return self.role in ("room", "thing", "number")


class Node(NamedTuple):
    kind: str
    parts: tuple[Any, ...]  # nodes and words
    depth: int  # of nesting

    @property
    def spread(self) -> tuple[Any, ...]:
        """Its kind and then its parts, for `match`."""
        return self.kind, *self.parts

    @property
    def is_leaf(self) -> bool:
        """A single test or order, not several joined."""
        return self.kind not in _CONNECTIVES


class Mistake(Exception):
    """Something wrong at one character of an expression or text."""

    def __init__(self, message: str, at: object = 0) -> None:
        super().__init__(message)
        self.offset: int = at if isinstance(at, int) else getattr(at, "start_pos", None) or 0

    def moved(self, by: int) -> "Mistake":
        """The same mistake, as seen from a longer text in which its own starts there."""
        return type(self)(str(self), self.offset + by)


class PastLimit(Mistake):
    """Too much to work out. Loading stops here, and looks for no other mistake."""


class _ToNodes(Transformer[Token, Node]):
    def __default__(self, data: str, children: list[Any], meta: object) -> Any:
        if data.startswith("_"):
            return super().__default__(data, children, meta)  # type: ignore[no-untyped-call]
        kind = str(data)
        if kind in _ON_WORDS:
            children = [_unwrapped(child) for child in children]
        tests = {"any": len(children), "all": len(children), "not_": 1, "when": 1, "choice": 1}
        for n in range(tests.get(kind, 0)):
            children[n] = as_condition(children[n])
        return make_node(kind, children)


def _unwrapped(part: Any) -> Any:
    is_word = isinstance(part, Node) and part.kind == "subject" and len(part.parts) == 1
    return part.parts[0] if is_word else part


def make_node(kind: str, parts: list[Any]) -> Node:
    depth, nests = 0, kind in _NESTING
    for part in parts:
        if type(part) is Node:
            depth, nests = max(depth, part.depth), nests or _is_bracketed(kind, part.kind)
    depth += 1 if nests else 0
    if depth > MAX_DEPTH:
        raise Mistake(f"nested deeper than the limit of {MAX_DEPTH}")
    return Node(kind, tuple(parts), depth)


def _is_bracketed(outer: str, inner: str) -> bool:
    if outer == "effects":
        return inner == "effects"
    return inner in _TESTS or (outer in ("sum", "product") and inner == "sum")


def as_condition(tree: Any) -> Node:
    """A value that stands where a condition should holds unless it is 0."""
    is_condition = isinstance(tree, Node) and tree.kind in (*_CONNECTIVES, *_TESTS)
    return tree if is_condition else make_node("fact", [tree])


def substituted(node: Node, change: Callable[[Any], Any]) -> Node:
    """The tree with each word changed."""
    parts = [substituted(p, change) if type(p) is Node else change(p) for p in node.parts]
    return Node(node.kind, tuple(parts), node.depth)


@cache
def _parser() -> Lark:
    # The basic lexer reads a whole name before it looks for a keyword, so `notes` is no `not es`.
    return Lark(
        _GRAMMAR,
        start=["value", "effects"],
        parser="lalr",
        lexer="basic",
        transformer=_ToNodes(),
        maybe_placeholders=False,
        # Building the tables is slow. They are a pickle, so they go with our bytecode, which
        # is trusted already, and not to the shared temporary folder that is Lark's default.
        cache=f"{cache_from_source(__file__)}.lark",
    )


@lru_cache(maxsize=4096)
def parse_value(text: str) -> Any:
    """A node, or a single word."""
    return _parse(text, "value", "player in cellar and not lamp.lit")


@lru_cache(maxsize=4096)
def parse_effects(text: str) -> tuple[Node, ...]:
    return tuple(_parse(text, "effects", "reveal niche, move coin to cellar").parts)


def leaves(node: Node) -> Iterator[Node]:
    """The single tests and orders of a tree."""
    if node.is_leaf:
        yield node
    else:
        for part in node.parts:
            yield from leaves(part)


def _parse(text: str, start: str, example: str) -> Any:
    if text.count("(") > MAX_DEPTH:
        depths = accumulate((letter == "(") - (letter == ")") for letter in text)
        if max(depths) > MAX_DEPTH:
            raise Mistake(f"nested deeper than the limit of {MAX_DEPTH}")
    lexemes = partial(_LEXEME.finditer, text.lower())
    shape = " ".join(["x" if m[1] and m[1] not in _NOT_NAMES else m[0] for m in lexemes()])
    try:
        tree = _parse_shape(shape, start)
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            cause, at = "it ends too soon", len(text)
        else:
            at = next(islice(lexemes(), shape.count(" ", 0, error.pos_in_stream), None)).start()
            cause = f"'{[*text[at:].split(), ''][0]}' is not expected here"
        raise Mistake(f"cannot read '{text[:80]}': {cause}; write like '{example}'", at) from None
    words = [Word(m[0], "word", m.start()) for m in lexemes()]
    return substituted(tree, words.__getitem__) if isinstance(tree, Node) else words[tree]


@lru_cache(maxsize=1024)
def _parse_shape(shape: str, start: str) -> Any:
    """Most texts differ from an earlier one only in their names, and the parser is slow.

    A shape has `x` for each name, and one space between words. Its tree has each word's number.
    """
    tree: Any = _parser().parse(shape, start=start)
    places = accumulate((len(word) + 1 for word in shape.split()), initial=0)
    numbers = {place: n for n, place in enumerate(places)}
    if isinstance(tree, Node):
        return substituted(tree, lambda token: numbers[token.start_pos])
    return numbers[tree.start_pos]

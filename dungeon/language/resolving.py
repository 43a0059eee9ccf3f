"""The resolved syntax tree: each word knows what it names, and named expressions are written out.

The compiler gives this tree its meaning, and twins read their fingerprints from it.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from dungeon.format.schema import WorldFile
from dungeon.language.syntax import (
    MAX_DEPTH,
    Mistake,
    Node,
    PastLimit,
    Word,
    WordRole,
    as_condition,
    make_node,
    parse_effects,
    parse_value,
)

MAX_WORDS = 10_000  # that named values and conditions add to one expression
MAX_NAMED_DEPTH = 30


def words(tree: Node | Word) -> Iterator[Word]:
    if isinstance(tree, Node):
        for part in tree.parts:
            yield from words(part)
    else:
        yield tree


def is_named(node: Node) -> bool:
    """It names its object outright, as `gate` and `gate.key` do and `coin.room` does not."""
    if node.kind != "subject":
        return False
    return len(node.parts) == 1 or node.parts[1] != "room" or node.parts[1].is_id


class Resolver:
    def __init__(self, spec: WorldFile, own_flags: Iterable[str] = ()) -> None:
        """`own_flags` are those that the compiler adds to the file's."""
        self.spec = spec
        self.named = {**spec.values, **spec.conditions}
        self.roles: dict[str, WordRole] = {
            **dict.fromkeys(spec.kinds, "kind"),
            **dict.fromkeys(spec.tables, "table"),
            **dict.fromkeys([*spec.flags, *own_flags, *spec.counters, *spec.timers], "number"),
            **dict.fromkeys(spec.rooms, "room"),
            **dict.fromkeys(spec.things, "thing"),
        }
        self._values: dict[str, Node | Word] = {}
        self._effects: dict[str, tuple[Node, ...]] = {}

    def word(self, text: str, start_pos: int) -> Word:
        return Word(text, self.roles.get(text, "word"), start_pos)

    def condition(self, source: str) -> Node:
        return as_condition(self.value(source))

    def value(self, source: str) -> Node | Word:
        if source not in self._values:
            self._values[source] = _Pass(self).resolve(parse_value(source))
        return self._values[source]

    def effects(self, source: str) -> tuple[Node, ...]:
        if source not in self._effects:
            one_pass = _Pass(self)
            self._effects[source] = tuple(map(one_pass.resolve, parse_effects(source)))
        return self._effects[source]


class _Pass:
    """Resolves one expression."""

    def __init__(self, resolver: Resolver) -> None:
        self.roles, self.named, self.things = resolver.roles, resolver.named, resolver.spec.things
        self.opened: list[Any] = []  # the names being written out, outermost first
        self.added = 0  # words
        self.depth = 0  # of the nesting in the names being written out
        # By name and place: the tree, and the words that it added.
        self.written: dict[tuple[str, int], tuple[Any, int]] = {}

    def resolve(self, tree: Any) -> Any:
        if not isinstance(tree, Node):
            return self._word(tree, self.roles.get(tree, "word"))
        kind, (first, *rest), depth = tree
        if kind == "subject" and first in self.named:
            if not rest:
                return self._written_out(first)
            owner = self._written_out(first, bare=True)
            kind = "of" if isinstance(owner, Node) else "subject"
            parts = [owner, self._word(rest[0], "word")]
        elif kind in ("subject", "of"):
            parts = [self.resolve(first)]
            if rest:
                is_key = first in self.things and rest[0] in self.things[first].locked_by
                parts.append(self._word(rest[0], "thing" if is_key else "word"))
        elif kind == "fact":
            return as_condition(self.resolve(first))
        elif kind in ("order", "call"):
            parts = [self._word(first, "word"), *map(self.resolve, rest)]
        elif kind in ("lookup", "inside", "outside"):
            parts = [self.resolve(first), *map(self._operand, rest)]
        elif kind in ("is_", "is_not") and self._is_said_of(first, rest[0]):
            parts = [self.resolve(first), self._word(rest[0], "word")]
        else:
            parts = [*map(self._operand, tree.parts)]
        # Only a name that is written out can deepen it.
        return make_node(kind, parts) if self.added else Node(kind, tuple(parts), depth)

    def _operand(self, part: Any) -> Any:
        is_named = isinstance(part, str) and part in self.named
        return self._written_out(part, bare=True) if is_named else self.resolve(part)

    def _is_said_of(self, left: Any, right: Any) -> bool:
        """In `lever is up` and `lamp is lit`, the last word is no id, even if one is so spelt."""
        if not (isinstance(left, str) and isinstance(right, str) and left in self.things):
            return False
        states = self.things[left].states
        return right in states or (not states and right not in self.named)

    def _written_out(self, name: Any, bare: bool = False) -> Any:
        use = self.opened[0] if self.opened else name
        if (name, use.start_pos) in self.written:
            tree, size = self.written[name, use.start_pos]
            self._add_words(size, use)
        else:
            before = self.added
            tree = self._definition(name, use)
            self.written[name, use.start_pos] = tree, self.added - before
        is_one_word = isinstance(tree, Node) and tree.kind == "subject" and len(tree.parts) == 1
        return tree.parts[0] if bare and is_one_word else tree

    def _definition(self, name: Any, use: Any) -> Any:
        if name in self.opened:
            circle = " uses ".join([*self.opened[self.opened.index(name) :], name])
            raise Mistake(f"'{name}' depends on itself ({circle})", use)
        try:
            written = parse_value(self.named[name])
        except Mistake as mistake:
            raise Mistake(str(mistake), use) from None
        depth = written.depth if isinstance(written, Node) else 0
        if len(self.opened) == MAX_NAMED_DEPTH:
            raise PastLimit(f"names are nested past the limit of {MAX_NAMED_DEPTH}", use)
        if self.depth + depth > MAX_DEPTH:
            raise PastLimit(f"written out, it is nested deeper than the limit of {MAX_DEPTH}", use)
        self.opened.append(name)
        self.depth += depth
        tree = self.resolve(written)
        self.depth -= depth
        self.opened.pop()
        return tree

    def _word(self, word: Word, role: WordRole) -> Word:
        if not self.opened:
            return word if role == word.role else Word(word, role, word.start_pos)
        self._add_words(1, self.opened[0])
        return Word(word, role, self.opened[0].start_pos)

    def _add_words(self, count: int, use: Any) -> None:
        self.added += count
        if self.added > MAX_WORDS:
            raise PastLimit(f"written out, its names pass the limit of {MAX_WORDS:,} words", use)

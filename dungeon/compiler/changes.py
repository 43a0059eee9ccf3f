"""What the effects of a file can change. Only that needs a variable; the rest is constant."""

import contextlib
from collections.abc import Iterable

from dungeon.compiler.tables import Table, folded
from dungeon.language.resolving import Resolver, is_named, words
from dungeon.language.syntax import Mistake, Node, Word, leaves

EffectLine = tuple[str, str | None]  # and the thing that `it` is there, if that is known


class Changes:
    def __init__(
        self, effects: Iterable[EffectLine], resolver: Resolver, tables: dict[str, Table]
    ) -> None:
        self._tables, self._spec = tables, resolver.spec
        self.moved: set[str] = set()
        self.concealed: set[str] = set()
        self.destinations: list[tuple[str, str]] = []  # a thing, or `it`, and where it is moved to
        self.written: set[tuple[str, ...]] = set()  # as ("bells",) or ("it", "colour")
        for line, it in effects:
            with contextlib.suppress(Mistake):  # reported later, with its place
                for leaf in (leaf for effect in resolver.effects(line) for leaf in leaves(effect)):
                    if leaf.kind == "order" and len(leaf.parts) > 1:
                        self._note(it, *leaf.parts)

    def alters(self, thing: str, what: str) -> bool:
        return (thing, what) in self.written or ("it", what) in self.written

    def _note(
        self, it: str | None, verb: str, operand: Node | Word, tail: Node | None = None
    ) -> None:
        link, goal = tail.parts if tail else ("", Word(""))
        targets, goals = self._named(operand, it), self._named(goal, it)
        if verb == "hide":
            self.concealed.update(target[0] for target in targets)
        elif verb in ("move", "remove"):
            self.moved.update(target[0] for target in targets)
            if link == "to":
                self.destinations += [(a[0], b[0]) for a in targets for b in goals]
        elif verb in ("add", "subtract"):
            self.written.update(goals)
        else:
            self.written.update(targets + goals if verb == "transfer" else targets)

    def _named(self, node: Node | Word, it: str | None) -> list[tuple[str, ...]]:
        named: list[tuple[str, ...]] = []
        for name, *what in self._candidates(node):
            if name in self._spec.kinds:
                named += [(thing, *what) for thing in self._spec.things_of(name)]
            else:
                named.append((it if it and name == "it" else name, *what))
        return named

    def _candidates(self, node: Node | Word) -> list[tuple[str, ...]]:
        """What it names, or if it is worked out, all that it might."""
        if not isinstance(node, Node):
            return []
        if is_named(node):
            return [node.parts]
        if node.kind == "lookup" and (table := self._tables.get(node.parts[0])):
            return [(str(folded(entry)),) for entry in table.entries]
        if node.kind == "of":
            return [(owner[0], node.parts[1]) for owner in self._candidates(node.parts[0])]
        if node.kind == "choice":
            return self._candidates(node.parts[1]) + self._candidates(node.parts[2])
        return [(word,) for word in words(node) if word.is_id]

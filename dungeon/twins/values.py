"""Tables, kinds and properties in a world's graph: their numbers count, and their words do not."""

from collections.abc import Callable
from typing import Any

from dungeon.compiler.catalogue import Catalogue
from dungeon.compiler.quantities import Value
from dungeon.compiler.tables import as_value, folded
from dungeon.format.roles import Role, walk
from dungeon.language.syntax import Word
from dungeon.twins.graph import Graph


class Values:
    """Each enters when a rule names it, so one that only text shows never does."""

    def __init__(self, graph: Graph, catalogue: Catalogue, entity: Callable[[str], int]) -> None:
        self.graph, self.catalogue, self.entity = graph, catalogue, entity
        cells = walk(catalogue.spec, Role.WORD) if catalogue.tables else ()
        self._tabled = {found.text.lower() for found in cells if found.path[0] == "tables"}

    def is_named(self, word: Word) -> bool:
        catalogue = self.catalogue
        is_word = word in catalogue.words or word in catalogue.property_values
        return word.role in ("table", "kind") or is_word

    def is_in_a_table(self, word: str) -> bool:
        """As an entry or a key."""
        return word in self._tabled

    def named(self, word: Word) -> int:
        if word.role == "table":
            return self._row(self.catalogue.spec.tables[word], ("table", word))
        if word.role == "kind":
            return self._kind(word)
        return self._property(word) if word in self.catalogue.property_values else self.of(word)

    def of(self, value: Value) -> int:
        """A word is known only by where else it occurs."""
        graph, value = self.graph, folded(as_value(str(value)))
        if isinstance(value, int):
            return graph.node(("numeral", value), ("value", value))
        if value in self.catalogue.things or value in self.catalogue.rooms:
            return self.entity(value)
        if ("value", value) not in graph.named:
            graph.node("value", ("value", value))
            for name, values in self.catalogue.property_values.items():
                if value in values:  # `it is green` names no property, yet reads one
                    self._property(name)
        return graph.named["value", value]

    def _row(self, written: Any, key: tuple[str, ...]) -> int:
        if key in self.graph.named:
            return self.graph.named[key]
        pairs = written.items() if isinstance(written, dict) else enumerate(written)
        numbers, others = {}, {}
        for index, entry in pairs:
            if _is_number(index) and _is_number(entry):
                numbers[as_value(str(index))] = as_value(entry)
            else:
                others[str(index)] = entry
        row = self.graph.node(("row", sorted(numbers.items())), key)
        for index, entry in others.items():
            cell = self.graph.node(("cell", index == "else"))
            held = self.of(entry) if isinstance(entry, str) else self._row(entry, (*key, index))
            self.graph.link(row, "cell", cell)
            self.graph.link(cell, "key", self.of(index))
            self.graph.link(cell, "holds", held)
        return row

    def _kind(self, name: str) -> int:
        node = self.graph.node("kind", ("kind", name))
        for thing in self.catalogue.things.values():
            if name in thing.spec.kind:
                self.graph.link(node, "member", self.entity(thing.id))
        return node

    def _property(self, name: str) -> int:
        graph = self.graph
        if ("property", name) in graph.named:
            return graph.named["property", name]
        limits = self.catalogue.spec.properties.get(name)
        node = graph.node(("property", limits and (limits.max, limits.wraps)), ("property", name))
        for n, value in enumerate(limits.values if limits else ()):
            graph.link(node, ("may be", n), self.of(value))
        for thing in self.catalogue.things.values():
            if name in thing.spec.properties:
                own = graph.node("own value")
                graph.link(node, "has", own)
                graph.link(own, "of", self.entity(thing.id))
                graph.link(own, "is", self.of(thing.spec.properties[name]))
        return node


def _is_number(written: object) -> bool:
    return isinstance(written, int | str) and isinstance(as_value(str(written)), int)

"""The effects that change a number, a state or a property."""

from dungeon.compiler.catalogue import Property
from dungeon.compiler.expressions import bare_word, calculate, compile_number, compile_value
from dungeon.compiler.logic import Effect, Variable
from dungeon.compiler.names import Names
from dungeon.compiler.quantities import Quantity, Value, combine, constant
from dungeon.compiler.tables import as_value, folded
from dungeon.errors import suggest
from dungeon.language.resolving import words
from dungeon.language.syntax import Mistake, Node, Word


class Target:
    """A variable that an effect names, with the values that it can take."""

    def __init__(self, names: Names, subject: Node) -> None:
        self.names, self.name = names, ".".join(subject.parts)
        self.values, variable, self.wraps = _find(names, subject)
        if not variable:
            what = subject.parts[1]
            fix = f"list its values under 'properties', like '{what}: [a, b]' or '{what}: 9'"
            raise Mistake(f"to change '{self.name}', {fix}", what)
        self.variable: Variable = variable
        self.is_number = self.values == tuple(range(variable.size))
        self.place = Quantity(variable, tuple(range(variable.size)))  # among its values

    def set(self, node: Node | Word) -> Effect:
        word = bare_word(node)
        if word and as_value(word) in self.values:
            return self.variable.assign(self.values.index(as_value(word)))
        if self.is_number and word and word.lstrip("-").isdecimal():
            if not 0 <= int(word) < len(self.values):
                raise Mistake(f"'{self.name}' takes a number from 0 to {self.values[-1]}", word)
            return self.variable.assign(int(word))
        if self.is_number:
            return self.store(compile_number(node, self.names))
        value = compile_value(node, self.names)
        for one in map(folded, value.values):
            if one not in self.values:
                fix = suggest(str(one), map(str, self.values))
                raise Mistake(f"'{self.name}' has no state '{one}'{fix}", next(words(node)))
        return self.store(combine(lambda one: self.values.index(folded(one)), value))

    def add(self, sign: str, amount: Quantity) -> Effect:
        return self.store(calculate(sign, self.place, amount))

    def advance(self, steps: int = 1) -> Effect:
        size = self.variable.size
        return self.variable.derive(self.variable, ((n + steps) % size for n in range(size)))

    def store(self, place: Quantity) -> Effect:
        table = [self._fitted(value) for value in place.values]
        if place.source:
            return self.variable.derive(place.source, table)
        return self.variable.assign(table[0])

    def _fitted(self, value: Value) -> int:
        number, size = int(value), self.variable.size
        return number % size if self.wraps else min(max(number, 0), size - 1)


def transfer(source: Target, target: Target) -> list[Effect]:
    """As much as fits."""
    total = calculate("+", source.place, target.place)
    full = constant(target.variable.size - 1)
    kept = calculate("max", calculate("-", total, full), constant(0))
    return [source.store(kept), target.store(calculate("min", total, full))]


def _find(names: Names, subject: Node) -> Property:
    name, *what = subject.parts
    if (name == "it" or name in names.catalogue.things) and what in ([], ["state"]):
        states = tuple(map(as_value, names.thing(name).spec.states))
        return Property(states, names.part(name, "state"), wraps=True)
    if what and (found := names.property_of(name, what[0])):
        return found
    variable = names.number(subject)
    counter = names.catalogue.spec.counters.get(variable.owner)
    wraps = variable.owner in names.catalogue.rooms or bool(counter and counter.wraps)
    return Property(tuple(range(variable.size)), variable, wraps)

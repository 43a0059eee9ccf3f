"""Gives conditions and values their meaning, for a player who stands in one room."""

import operator
from collections.abc import Callable
from functools import partial
from typing import Any

from dungeon.compiler import readings
from dungeon.compiler.facts import QUALITIES, position, quality
from dungeon.compiler.logic import ALWAYS, NEVER, Condition, all_of, any_of, negate
from dungeon.compiler.names import Names
from dungeon.compiler.quantities import Quantity, Value, combine, constant
from dungeon.compiler.tables import folded
from dungeon.errors import suggest
from dungeon.language.resolving import words
from dungeon.language.syntax import Mistake, Node, PastLimit, Word, as_condition, substituted

MAX_NUMBER = 10**12

_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_COMPARISONS = {**_ORDERINGS, "==": operator.eq, "=": operator.eq, "!=": operator.ne}
_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "%": operator.mod,
    "min": min,
    "max": max,
}
_CALLS = {
    "min": "min(a, b)",
    "max": "max(a, b)",
    "abs": "abs(a - b)",
    "sum": "sum(weight in pan)",
    "count": "count(anything in pan)",
}


def compile_condition(node: Node, names: Names) -> Condition:
    if node.kind in ("any", "all"):
        join = any_of if node.kind == "any" else all_of
        return join(*[compile_condition(part, names) for part in node.parts])
    if node.kind == "not_":
        return negate(compile_condition(node.parts[0], names))
    if node.kind == "compare" and (plain := _number_against_numeral(names, *node.parts)):
        return plain
    test = _test(node, names)
    return test.where(bool) if isinstance(test, Quantity) else test


def _number_against_numeral(
    names: Names, left: Node | Word, sign: str, right: Node | Word
) -> Condition | None:
    """The commonest comparison, `bells == 2`, which needs no table."""
    name, catalogue = bare_word(left), names.catalogue
    if not name or name not in catalogue.numbers or name in catalogue.fixed_counters:
        return None
    if isinstance(right, Node) or not right.isdecimal():
        return None
    variable, numeral, compare = catalogue.numbers[name], int(right), _COMPARISONS[sign]
    return variable.among([n for n in range(variable.size) if compare(n, numeral)])


def compile_value(node: Node | Word, names: Names) -> Quantity:
    """A condition has the value 1 while it holds, and otherwise 0."""
    if not isinstance(node, Node):
        return constant(int(node)) if node.lstrip("-").isdecimal() else readings.named(names, node)
    # A named value is one node, however often it is used. Keeping the node keeps its id its own.
    return names.remembered(id(node), lambda: (node, _value(node, names)))[1]


def _value(node: Node, names: Names) -> Quantity:
    match node.spread:
        case "subject", name:
            return readings.named(names, name)
        case "subject", name, what:
            found = readings.detail(names, name, what)
            return found or readings.truth(names, node, quality(names, node))
        case "sum" | "product", first, *rest:
            result = compile_number(first, names)
            for sign, operand in zip(rest[::2], rest[1::2], strict=True):
                result = calculate(sign, result, compile_number(operand, names))
            return result
        case "lookup", table, *keys:
            return _lookup(names, table, keys)
        case "of", owner, what:
            return _of(names, owner, what)
        case "call", function, *arguments:
            return _call(names, function, arguments)
        case "choice", *parts:
            test, then, otherwise = (compile_value(part, names) for part in parts)
            return combine(_either, test, then, otherwise)
        case "not_", part:
            return combine(lambda holds: 1 - holds, compile_value(part, names))
        case "any" | "all", first, *rest:
            result = compile_value(first, names)
            for part in rest:
                either = max if node.kind == "any" else min
                result = combine(either, result, compile_value(part, names))
            return result
    found_test = _test(node, names)
    return (
        found_test if isinstance(found_test, Quantity) else readings.truth(names, node, found_test)
    )


def compile_number(node: Node | Word, names: Names) -> Quantity:
    quantity = compile_value(node, names)
    word = next((value for value in quantity.values if isinstance(value, str)), None)
    if word is None:
        return quantity
    if (name := bare_word(node)) and not quantity.source:
        raise names.unknown(name)
    raise Mistake(f"this can be '{word}', but a number is needed here", next(words(node)))


def calculate(sign: str, left: Quantity, right: Quantity) -> Quantity:
    if sign in ("/", "%") and 0 in right.values:
        raise Mistake("this can divide by zero", sign)
    result = combine(_ARITHMETIC[sign], left, right)
    if any(abs(int(value)) > MAX_NUMBER for value in result.values):
        raise Mistake(f"this can pass the limit of {MAX_NUMBER:,}", sign)
    return result


def bare_word(node: Node | Word) -> Word | None:
    """The word itself, if the expression is one word."""
    if not isinstance(node, Node):
        return node
    return node.parts[0] if node.kind == "subject" and len(node.parts) == 1 else None


def _test(node: Node, names: Names) -> Condition | Quantity:
    """A single test, as a condition or as a value of 0 or 1: whichever it comes to first."""
    match node.spread:
        case "outside" | "is_not", *parts:
            test = _test(Node("inside" if node.kind == "outside" else "is_", (*parts,), 0), names)
            return combine(lambda n: 1 - n, test) if isinstance(test, Quantity) else negate(test)
        case "is_", left, right:
            return _is(names, left, right)
        case "compare", left, sign, right if sign in _ORDERINGS:
            sides = compile_number(left, names), compile_number(right, names)
            return combine(lambda a, b: int(_ORDERINGS[sign](a, b)), *sides)
        case "compare", left, sign, right:
            return _equal(names, left, right, wanted=sign != "!=")
        case "fact", Node(kind="subject", parts=(name, *what)) as subject:
            if name.role != "number" and not (what and readings.detail(names, name, *what)):
                return quality(names, subject)
            return combine(lambda n: int(n != 0), compile_number(subject, names))
        case "fact", value:
            return combine(lambda n: int(n != 0), compile_number(value, names))
        case "inside", name, Node() as place:
            return _inside_computed(names, name, place)
    if computed := next((part for part in node.parts if isinstance(part, Node)), None):
        raise Mistake("an id is needed here, not a value", next(words(computed)))
    return position(names, node)


def _is(names: Names, left: Node | Word, right: Node | Word) -> Condition | Quantity:
    if isinstance(left, Node) or isinstance(right, Node):
        return _equal(names, left, right)
    if left != "it" and left.role != "thing":
        is_quality = right == "running" or (left.role == "room" and right in ("lit", "dark"))
        subject = Node("subject", (left, right), 0)
        return quality(names, subject) if is_quality else _equal(names, left, right)
    thing = names.thing(left)
    if right.role == "thing" and (left == "it" or not thing.state):
        return ALWAYS if thing.id == right else NEVER
    if right not in thing.spec.states:
        if right in names.catalogue.spec.kinds:
            return ALWAYS if right in thing.spec.kind else NEVER
        for what, found in thing.properties.items():
            if what == right:
                return combine(lambda value: int(value != 0), found.quantity)
            if right in names.catalogue.property_values[what]:
                return combine(lambda value: int(value == right), found.quantity)
        if thing.state and (right.role == "number" or right.role == "thing"):
            return _equal(names, Node("subject", (left, Word("state")), 0), right)
        if not thing.state or right in QUALITIES:
            return quality(names, Node("subject", (left, right), 0))
    variable, index = names.state(left, right)
    return variable.equals(index)


def _equal(names: Names, left: Node | Word, right: Node | Word, wanted: bool = True) -> Quantity:
    one = compile_value(left, names)
    word = bare_word(right)
    if word and word in map(folded, one.values):
        other = constant(word)  # one of its values, even if an id is so spelt
    else:
        other = compile_value(right, names)
    _refuse_unknown_word(names, right, other, one)
    _refuse_unknown_word(names, left, one, other)
    return combine(lambda a, b: int((folded(a) == folded(b)) == wanted), one, other)


def _refuse_unknown_word(names: Names, node: Node | Word, own: Quantity, other: Quantity) -> None:
    """A misspelt word would otherwise make a test that quietly never holds."""
    word = bare_word(node)
    if not word or own.values != (word,) or word in map(folded, other.values):
        return
    if not names.checking:  # asked last, since asking keeps the test from being shared
        return
    known = [value for value in other.values if isinstance(value, str)]
    if not known or word.role == "table":
        raise names.unknown(word)
    if word.role == "word" and word not in names.catalogue.words:
        raise Mistake(
            f"this is never '{word}'{suggest(word, {*known, *names.catalogue.words})}", word
        )


def _inside_computed(names: Names, name: Word, place: Node) -> Quantity:
    """`coin in home[n]`"""
    wanted = compile_value(place, names)
    for value in wanted.values:
        names.spot(Word(str(folded(value)), start_pos=name.start_pos))
    return combine(lambda a, b: int(a == folded(b)), readings.whereabouts(names, name), wanted)


def _lookup(names: Names, name: Word, keys: list[Any]) -> Quantity:
    tables = names.catalogue.tables
    if name not in tables:
        raise Mistake(f"no table '{name}'{suggest(name, tables)}", name)
    if len(keys) != tables[name].keys:
        raise Mistake(f"the table '{name}' takes {tables[name].keys} keys, not {len(keys)}", name)
    inputs = [compile_value(key, names) for key in keys]
    try:
        return combine(tables[name].get, *inputs)
    except Mistake as mistake:
        raise mistake.moved(name.start_pos) from None


def _of(names: Names, owner: Node, what: Word) -> Quantity:
    """`neighbour[it].colour`: a detail of whichever thing a value gives."""
    ids, result = compile_value(owner, names), None
    for value in dict.fromkeys(ids.values):
        name = names.catalogue.resolver.word(str(folded(value)), what.start_pos)
        own = compile_value(Node("subject", (name, what), 0), names)
        is_it = combine(operator.eq, ids, constant(value))
        result = combine(_either, is_it, own, result) if result else own
    assert result
    return result


def _either(holds: Value, then: Value, otherwise: Value) -> Value:
    return then if holds else otherwise


def _call(names: Names, function: Word, arguments: list[Any]) -> Quantity:
    match function, *arguments:
        case "min" | "max", first, *rest if rest:
            result = compile_number(first, names)
            for argument in rest:
                result = calculate(function, result, compile_number(argument, names))
            return result
        case "abs", argument:
            return combine(abs, compile_number(argument, names))
        case "sum", Node(kind="inside", parts=(Word() as what, Word() as place)):
            return readings.total(names, what, place)
        case "count", *tests:
            result = constant(0)
            for test in tests:
                for term in _counted(names, as_condition(test)):
                    result = combine(operator.add, result, term)
            return result
    if function in _CALLS:
        raise Mistake(f"write this like '{_CALLS[function]}'", function)
    raise Mistake(f"no function '{function}'{suggest(function, _CALLS)}", function)


def _counted(names: Names, test: Node) -> list[Quantity]:
    """With `anything` in it, the test once for each thing that it makes sense of."""
    if "anything" not in set(words(test)):
        return [compile_value(test, names)]
    terms, mistakes = [], []
    for thing in names.catalogue.things:
        try:
            terms.append(compile_value(substituted(test, partial(_naming, thing)), names))
        except PastLimit:
            raise
        except Mistake as mistake:
            mistakes.append(mistake)
    if mistakes and not terms:
        raise mistakes[0]
    return terms


def _naming(thing: str, word: Word) -> Word:
    return Word(thing, "thing", word.start_pos) if word == "anything" else word

"""Text that depends on the state."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from dungeon.compass import DIRECTIONS, LETTERS
from dungeon.compiler.catalogue import VOWELS, Catalogue, Thing
from dungeon.compiler.expressions import compile_condition, compile_value
from dungeon.compiler.logic import ALWAYS, NEVER, Condition, Derived, State, Variable, holds, reads
from dungeon.compiler.names import Names
from dungeon.errors import suggest
from dungeon.language.syntax import MAX_DEPTH, Mistake, Node, parse_value
from dungeon.language.template import cut, read_tag

_DETAILS = ("fuel", "home", "room", "state")
_ARTICLE = re.compile(r"(the|an?) +(?=[^\W\d])(?!(?:is|in|on|not|and|or|has)\b)", re.IGNORECASE)
_PLACEHOLDER = re.compile(r"(?:(the|an?) +)?([\w-]+)(?:\.([\w-]+))?")


class Branch(NamedTuple):
    condition: Condition
    then: "tuple[Part, ...]"
    otherwise: "tuple[Part, ...]"


class Reading(NamedTuple):
    variable: Variable | Derived
    labels: tuple[str, ...] | None = None  # without them, the number itself


Part = str | Branch | Reading
Text = str | tuple[Part, ...]
# A tag's kind, with its condition, or with what fills it: "plain" text or a "reading".
_Meaning = tuple[str, Any]


@dataclass(slots=True)
class _Choice:
    """An `{if}` or `{elif}` whose `{end}` is still to come."""

    condition: Condition
    outer: list[Part]  # which it joins then
    start: int  # among the pieces of the text
    is_elif: bool
    then: list[Part] | None = None  # once its `{else}` has come


def compile_text(source: str, names: Names) -> Text:
    if "{" not in source and "}" not in source:
        return source.strip()
    pieces, shared = cut(source), names.catalogue.compiled

    def meaning_of(tag: str) -> _Meaning:
        return shared.get(tag) or names.remembered(tag, partial(_meaning, tag, names), share=True)

    try:
        parts = _assembled(pieces, meaning_of)
    except Mistake:
        _assembled(pieces, _kind_alone)  # a missing brace or `if` is the likelier cause
        raise
    return render(parts, 0) if all(isinstance(part, str) for part in parts) else parts


def render(text: Text, state: State) -> str:
    if isinstance(text, str):
        return text
    joined = _joined(text, state).strip()
    return re.sub("  +", " ", joined) if "  " in joined else joined


def text_reads(text: Text) -> int:
    """The bits that a text depends on."""
    mask = 0
    for part in () if isinstance(text, str) else text:
        if isinstance(part, Branch):
            mask |= reads(part.condition) | text_reads(part.then) | text_reads(part.otherwise)
        elif isinstance(part, Reading):
            mask |= part.variable.mask
    return mask


def _joined(parts: tuple[Part, ...], state: State) -> str:
    text = ""
    for part in parts:
        if isinstance(part, str):
            text += part
        elif isinstance(part, Branch):
            text += _joined(part.then if holds(part.condition, state) else part.otherwise, state)
        else:
            value = part.variable.get(state)
            text += part.labels[value] if part.labels else str(value)
    return text


def _assembled(pieces: list[str], meaning_of: Callable[[str], _Meaning]) -> tuple[Part, ...]:
    parts: list[Part] = []
    unfinished: list[_Choice] = []
    plain = pieces[0]  # text that is still to join `parts`
    for n in range(1, len(pieces), 2):
        try:
            kind, meaning = meaning_of(pieces[n])
            if kind == "plain":
                plain += meaning + pieces[n + 1]
                continue
            if plain:
                parts.append(plain)
            plain = pieces[n + 1]
            if kind == "reading":
                parts.append(meaning)
                continue
            if kind != "if":
                parts = _end_branch(kind, pieces[n], parts, unfinished)
            if kind in ("if", "elif"):
                unfinished.append(_Choice(meaning, parts, n, kind == "elif"))
                parts = []
                if len(unfinished) > MAX_DEPTH:
                    raise Mistake(f"nested deeper than the limit of {MAX_DEPTH}")
        except Mistake as mistake:
            raise mistake.moved(sum(map(len, pieces[:n]))) from None
    if unfinished:
        start = max(choice.start for choice in unfinished if not choice.is_elif)
        raise Mistake("this {if ...} needs an {end}", sum(map(len, pieces[:start])))
    return (*parts, plain)


def _end_branch(kind: str, tag: str, parts: list[Part], unfinished: list[_Choice]) -> list[Part]:
    """At an `{elif}`, `{else}` or `{end}`. Gives the list that what follows will join."""
    if not unfinished or (kind != "end" and unfinished[-1].then is not None):
        raise Mistake(f"this {{{tag[1:-1].strip()[:80]}}} has no {{if ...}} of its own")
    if kind != "end":
        unfinished[-1].then = parts
        return []
    while True:
        choice = unfinished.pop()
        then, otherwise = (parts, []) if choice.then is None else (choice.then, parts)
        parts = choice.outer
        if choice.condition is ALWAYS or choice.condition is NEVER:
            parts += then if choice.condition is ALWAYS else otherwise
        else:
            parts.append(Branch(choice.condition, tuple(then), tuple(otherwise)))
        if not choice.is_elif:
            return parts


def _kind_alone(tag: str) -> _Meaning:
    kind = read_tag(tag).kind
    return ("plain", "") if kind in ("placeholder", "brace") else (kind, NEVER)


def _meaning(tag: str, names: Names) -> _Meaning:
    kind, words, offset = read_tag(tag)
    try:
        if kind == "placeholder":
            part = _fill(words, names)
            return "plain" if isinstance(part, str) else "reading", part
        if kind in ("if", "elif"):
            return kind, compile_condition(names.catalogue.resolver.condition(words), names)
    except Mistake as mistake:
        raise mistake.moved(offset) from None
    return "plain" if kind == "brace" else kind, words


def _fill(words: str, names: Names) -> Part:
    """A capital at the start of a placeholder gives a capital at the start of its text."""
    found = _PLACEHOLDER.fullmatch(words.lower())
    catalogue = names.catalogue
    if not found or found[2] in catalogue.resolver.named or found[3] in catalogue.property_values:
        return _worked_out(words, names)
    if (found[2], found[3]) == ("player", "room"):
        return _worked_out(words, names)
    part = _value(found[1], found[2], found[3], names)
    if isinstance(part, str) and words[0].isupper():
        return part[:1].upper() + part[1:]
    return part


def _worked_out(words: str, names: Names) -> Part:
    """Any value. After `the`, the id of a thing or room gives its name."""
    found = _ARTICLE.match(words)
    article, start = (found[1].lower(), found.end()) if found else (None, 0)
    try:
        parse_value(words[start:])
    except Mistake:
        raise Mistake(
            f"cannot read {{{words[:80]}}}; write like {{the lamp}} or {{north}}"
        ) from None
    try:
        quantity = compile_value(names.catalogue.resolver.value(words[start:]), names)
    except Mistake as mistake:
        raise mistake.moved(start) from None
    labels = [_shown(names.catalogue, article, str(value)) for value in quantity.values]
    if words[0].isupper():
        labels = [label[:1].upper() + label[1:] for label in labels]
    return Reading(quantity.source, tuple(labels)) if quantity.source else labels[0]


def _shown(catalogue: Catalogue, article: str | None, value: str) -> str:
    if article and (thing := catalogue.things.get(value)):
        return thing.the if article == "the" else thing.a
    if article and value in catalogue.rooms:
        return _with_article(article, catalogue.rooms[value].name)
    return _with_article(article, value)


def _value(article: str | None, name: str, what: str | None, names: Names) -> Part:
    catalogue = names.catalogue
    if name in catalogue.things or name == "it":
        thing = names.thing(name)
        if not what:
            return thing.name if not article else thing.the if article == "the" else thing.a
        if what == "state":
            return Reading(names.part(name, "state"), tuple(thing.spec.states))
        if what == "home":
            return _with_article(article, _home(catalogue, thing))
        if what == "room":
            rooms = [_with_article(article, room.name) for room in catalogue.rooms.values()]
            holders = [holder.the for holder in catalogue.holders.values()]
            return Reading(names.part(name, "where"), (*rooms, "your hands", "nowhere", *holders))
        if what != "fuel":
            raise Mistake(
                f"no placeholder '.{what}'{suggest(what, [*_DETAILS, *thing.properties])}"
            )
    elif name in catalogue.rooms and not what:
        return _with_article(article, catalogue.rooms[name].name)
    elif name in DIRECTIONS and what in (None, "letter"):
        return LETTERS[name].upper() if what else _with_article(article, name)
    elif name in catalogue.secrets:
        parts = catalogue.secrets[name]
        if what and what not in map(str, range(1, len(parts) + 1)):
            raise Mistake(f"'{name}' has parts 1 to {len(parts)}")
        return parts[int(what) - 1] if what else "".join(parts)
    elif name not in catalogue.numbers and name not in catalogue.rooms:
        known = [*catalogue.resolver.roles, *catalogue.resolver.named, *catalogue.secrets]
        raise Mistake(f"nothing is called '{name}'{suggest(name, [*known, *DIRECTIONS])}")
    return Reading(names.number(Node("subject", (name, what) if what else (name,), 0)))


def _home(catalogue: Catalogue, thing: Thing) -> str:
    if holder := catalogue.holders.get(thing.home):
        return holder.name
    if thing.home >= catalogue.held:
        raise Mistake(f"'{thing.id}' does not start in a room or container")
    return list(catalogue.rooms.values())[thing.home].name


def _with_article(article: str | None, name: str) -> str:
    if not article or name.lower().startswith("the "):
        return name
    vowel = name.lower().startswith(VOWELS)
    return f"{'the' if article == 'the' else 'an' if vowel else 'a'} {name}"

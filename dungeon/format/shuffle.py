"""The parts of a file that a seed decides: any `{one_of: [...]}`, and secrets."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from dungeon.format.document import Document, KeyPath
from dungeon.format.schema import Secret
from dungeon.stream import Stream

Picker = Callable[[str, int], int]  # the name of a draw and its number of options, to an index


def seeded(seed: str | None) -> Picker:
    """Without a seed every draw takes its first option."""
    return lambda draw, count: 0 if seed is None else Stream("layout", seed, draw).below(count)


def choose(document: Document, pick: Picker) -> tuple[Document, int]:
    """The document with every draw made, and the most options that any draw has."""
    chosen = replace(document, values=dict(document.values), keys=dict(document.keys))
    counts: dict[str, int] = {}

    def resolve(value: Any, path: KeyPath, written: KeyPath) -> Any:
        for marks, original in (chosen.values, document.values), (chosen.keys, document.keys):
            if written in original:
                marks[path] = original[written]
        if isinstance(value, list):
            return [resolve(item, (*path, n), (*written, n)) for n, item in enumerate(value)]
        if not isinstance(value, dict):
            return value
        fields = {key.lower(): item for key, item in value.items()}
        if "one_of" not in fields:
            return {
                key: resolve(item, (*path, key.lower()), (*written, key.lower()))
                for key, item in value.items()
            }
        options = fields["one_of"]
        draw = str(fields.get("draw") or "/".join(map(str, written))).lower()
        if not isinstance(options, list) or not options or set(fields) - {"one_of", "draw"}:
            document.complain(written, "write {one_of: [a, b]}, with only 'draw' beside it")
            return None
        if counts.setdefault(draw, len(options)) != len(options):
            document.complain(written, f"the draw '{draw}' needs {counts[draw]} options here too")
        index = pick(draw, len(options))
        return resolve(options[index], path, (*written, "one_of", index))

    chosen.data = resolve(document.data, (), ())
    return chosen, max(counts.values(), default=1)


def secret_parts(name: str, secret: Secret, seed: str | None) -> tuple[str, ...]:
    """A secret's parts: those listed, or a word's letters, or what the seed draws."""
    if secret.value:
        return tuple(secret.value if len(secret.value) > 1 else secret.value[0])
    stream = Stream("secret", seed, name)
    digits = [str(stream.below(10)) for _ in range(secret.digits)]
    syllables = [
        stream.choice("bdfgklmnprstvz") + stream.choice("aeiou") for _ in range(secret.syllables)
    ]
    return (*syllables, *digits)

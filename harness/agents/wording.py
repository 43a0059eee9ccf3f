"""Loose comparison of names and commands, as a model writes them."""

import re
from collections.abc import Iterable

_ARTICLES = frozenset({"a", "an", "the", "some"})
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")


def words(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", text.casefold()) if word not in _ARTICLES]


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def mentions(text: str, name: str) -> bool:
    wanted = " ".join(words(name))
    return bool(wanted) and f" {wanted} " in f" {' '.join(words(text))} "


def resolve(phrase: str, names: Iterable[str]) -> str | None:
    """The one name that a phrase means: in full, by some of its words, or with words added."""
    said = words(phrase)
    if not said:
        return None
    known = {name: words(name) for name in names}
    if phrase in known:
        return phrase
    for matches in (
        [name for name, its in known.items() if its == said][:1],
        [name for name, its in known.items() if set(said) <= set(its)],
        [name for name in known if mentions(phrase, name)],
    ):
        if matches:
            return matches[0] if len(matches) == 1 else None
    return None


def shorten(text: str, limit: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limit else text[: limit - 1] + "…"

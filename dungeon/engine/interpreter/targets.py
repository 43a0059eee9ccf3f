"""Finds the position or colour that a clause asks for, as in `turn mirror to dexter`.

A word that the thing can never show is a target like any other, so that no reply gives away which
words it can.
"""

from typing import NamedTuple

from dungeon.commands.clauses import Clause, Noun
from dungeon.commands.words import ARTICLES, DIGITS, PREPOSITIONS, split
from dungeon.compiler.catalogue import Thing
from dungeon.engine.interpreter.nouns import is_scenery, shown
from dungeon.engine.interpreter.objects import LOOKING, TOOL_LINKS, Objects
from dungeon.engine.sight import labelled

_TOWARD = ("to", "into", "toward", "towards")
IMPLIED = {"raise": "up", "lift": "up", "lower": "down"}
_CARRYING = ("take", "drop", "give", "throw", "wear")
_TURNS_IT = ("put", "take", "drop", "wear", "light", "extinguish")  # set it down, switch it on


class Target(NamedTuple):
    words: Noun
    clause: Clause  # what is left to do, again and again
    verb: str

    @property
    def name(self) -> str:
        return " ".join(self.words)[:40]

    def is_shown(self, thing: Thing, objects: Objects) -> bool:
        return _plain(self.name) in map(_plain, shown(thing, objects.view))


def target(clause: Clause, verb: str, thing: Thing, objects: Objects) -> Target | None:
    if not (thing.state or shown(thing, objects.view)) or verb in LOOKING:
        return None
    if (thing.spec.portable and verb in _CARRYING) or (thing.lit and verb in _TURNS_IT):
        return None
    if not (words := _asked_for(clause, thing, objects)):
        return None
    tools = tuple(link for link in clause.links if link[0] in TOOL_LINKS)
    turns = verb in _TURNS_IT or clause.words[0] == "swing"
    return Target(words, clause._replace(links=tools), "turn" if turns else verb)


def _asked_for(clause: Clause, thing: Thing, objects: Objects) -> Noun:
    possible = {_plain(label) for _, labels in labelled(thing) for label in labels}
    end = next((n for n, word in enumerate(clause.words) if word in TOOL_LINKS), None)
    typed = clause.words[:end]
    while len(typed) > 2 and typed[-1] in ("again", "now", "first", "next"):
        typed = typed[:-1]
    start = max((n for n, word in enumerate(typed) if word in _TOWARD), default=0)
    if not start:  # pull the lever down, but not the lever on the wall
        particles = {typed[-1], *typed[1:2]} & PREPOSITIONS | {IMPLIED.get(typed[0], "")}
        return next(((word,) for word in sorted(particles) if (word,) in possible), ())
    words = typed[start + 1 :]
    if len(words) > 1 and words[0] in ARTICLES:
        words = words[1:]
    if (
        not words
        or _plain(" ".join(words)) in possible
        or "".join(_plain(" ".join(words))).isdecimal()
    ):
        return words
    names_something = objects.matches(words) or is_scenery(words, objects.view)
    return () if names_something or len(words) > 1 or words[0] in ("left", "right") else words


def _plain(text: str) -> Noun:
    return tuple(DIGITS.get(word, word) for word in split(text))

"""The rules of a world, in the order in which they are tried, and the actions they answer."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from dungeon.commands.vocabulary import UNRULED
from dungeon.commands.words import ARTICLES, PREPOSITIONS, split, spoken
from dungeon.compass import DIRECTIONS, SPELLINGS
from dungeon.compiler.actions import Action
from dungeon.compiler.catalogue import Catalogue
from dungeon.errors import suggest
from dungeon.format.document import KeyPath
from dungeon.language.syntax import Mistake

ANYTHING = "*"
ANY_ACTION = Action(ANYTHING)
EVERY_TURN = "every turn"

_SKIPPED = PREPOSITIONS | ARTICLES
_NOUNS_NEEDED = {"put": 2, "take": 1, "drop": 1}
_CHANGING = ("take", "drop", "put", "open", "close", "lock", "unlock", "light", "extinguish")


class Rule(NamedTuple):
    path: KeyPath  # where it, or the short form it came from, was written
    actions: tuple[str, ...]  # none for a rule that runs every turn
    condition: str | None = None
    effects: tuple[str, ...] = ()
    say: str | None = None
    milestone: str | None = None
    adds: bool = False  # `during`: it adds to the action instead of answering it
    succeeds: bool = False  # counts as a success even without effects
    code: str = "rule"
    it: str | None = None  # the thing that this copy is for, if its action named a kind


class Trigger(NamedTuple):
    rule: int
    action: Action  # either noun may be ANYTHING
    near: str | None = None  # for `enter code on keypad`: the thing that must be in view


class Rulebook:
    def __init__(self, rules: list[Rule]) -> None:
        self.rules = rules
        self.every_turn = [n for n, rule in enumerate(rules) if not rule.actions]
        self.words: set[str] = set()
        self._broad: set[str] = set()  # verbs with a rule that answers more than one action
        self._effective: set[Action] = set()  # those with a rule that has effects
        self._triggers: dict[Action, list[Trigger]] = defaultdict(list)
        self._by_first: dict[str, dict[Action, None]] = defaultdict(dict)

    def add(self, trigger: Trigger) -> None:
        verb, first, _ = trigger.action
        self._triggers[trigger.action].append(trigger)
        if ANYTHING in trigger.action or trigger.near:
            self._broad.add(verb)
        if self.rules[trigger.rule].effects:
            self._effective.add(trigger.action)
        if trigger.action == ANY_ACTION:
            return  # it follows other actions, and makes none possible
        self._by_first["" if verb in ("go", "say") else first][trigger.action] = None
        if verb == "say":
            self.words.add(first)

    def triggers(self, action: Action) -> list[Trigger]:
        if not self._broad or self._broad.isdisjoint((action.verb, ANYTHING)):
            return sorted(set(exact)) if (exact := self._triggers.get(action)) else []
        verb, first, second = action
        firsts = {first, ANYTHING} if first or verb == "say" else {first}
        seconds = {second, ANYTHING} if second else {second}
        found = (self._triggers.get(Action(verb, a, b), ()) for a in firsts for b in seconds)
        by_rule = {t.rule: t for t in sorted(t for some in found for t in some if not t.near)}
        nearby = [t for a in firsts for t in self._triggers.get(Action(verb, a), ()) if t.near]
        following = self._triggers.get(ANY_ACTION, ())
        return sorted([*by_rule.values(), *nearby, *following], key=lambda trigger: trigger.rule)

    def patterns(self, first: str) -> list[Action]:
        """The ruled actions on a thing, or for "" those on no thing."""
        if first and ANY_ACTION in self._triggers:
            return self._written(first) + [Action(verb, first) for verb in _CHANGING]
        return self._written(first)

    def is_talk(self, action: Action) -> bool:
        """Its rules, if any, do nothing but speak."""
        return action not in self._effective and self._broad.isdisjoint((action.verb, ANYTHING))

    def _written(self, first: str) -> list[Action]:
        wild = self._by_first.get(ANYTHING, ()) if first else ()
        return [*self._by_first.get(first, ()), *wild]

    def takes_two(self, verb: str) -> bool:
        seconds = [action.second for action in self._triggers if action.verb == verb]
        return bool(seconds) and all(seconds)

    def verbs_for(self, first: str, second: str = "") -> list[str]:
        """The verbs that some rule answers for just these things."""
        fits = (second, ANYTHING) if second else (second,)
        return list(dict.fromkeys(a.verb for a in self._written(first) if a.second in fits))


def read_trigger(rule: int, text: str, catalogue: Catalogue, verbs: Mapping[str, str]) -> Trigger:
    """Read `strike gong`, `use lens on panel`, `go north` or `say password`."""
    words = text.lower().split()
    if words == ["any", "action"] and not {"any", "any action"} & verbs.keys():
        return Trigger(rule, ANY_ACTION)
    if len(words) == 1 and words[0] in SPELLINGS:
        words.insert(0, "go")
    verb, rest = _read_verb(words, verbs)
    if verb in UNRULED:
        raise Mistake(f"no rule can answer '{words[0]}'; choose another verb")
    if verb == "go":
        way = " ".join(rest)
        if way not in (*SPELLINGS, "anywhere"):
            raise Mistake(f"no direction '{way}'{suggest(way, DIRECTIONS)}", len(words[0]) + 1)
        return Trigger(rule, Action("go", SPELLINGS.get(way, ANYTHING)))
    if verb == "say" or (verb == "enter" and rest and rest[0] not in catalogue.things):
        return _speech(rule, rest, catalogue)
    names = _read_nouns(rest, text, catalogue)
    if len(names) > 2 or names.count("anything") > 1 or (names and verb in ("wait", "inventory")):
        raise Mistake("write an action like 'strike gong' or 'use anything on panel'")
    if verb in _NOUNS_NEEDED and len(names) != _NOUNS_NEEDED[verb]:
        raise Mistake("write this like 'put coin in well', 'take coin' or 'drop coin'")
    verb = "examine" if verb == "look" and names else verb
    return Trigger(rule, Action(verb, *[ANYTHING if n == "anything" else n for n in names]))


def _read_verb(words: list[str], verbs: Mapping[str, str]) -> tuple[str, list[str]]:
    """The verb that the first two words or else the first one mean, and the words after it."""
    for length in 2, 1:
        phrase = " ".join(split(" ".join(words[:length])))
        if phrase in verbs:
            return verbs[phrase], words[length:]
    close = suggest(phrase, [*verbs, EVERY_TURN])
    fix = f"{close} Or declare it under 'verbs'" if close else "; declare it under 'verbs'"
    raise Mistake(f"no verb '{phrase}'{fix}")


def _read_nouns(words: list[str], text: str, catalogue: Catalogue) -> list[str]:
    names = [w for w in words if w in catalogue.things or w not in _SKIPPED]
    for name in names:
        if name != "anything" and name not in catalogue.things:
            fix = suggest(name, [*catalogue.things, *catalogue.spec.kinds])
            raise Mistake(f"no thing '{name}'{fix}", text.lower().rfind(name))
    return names


def _speech(rule: int, words: list[str], catalogue: Catalogue) -> Trigger:
    """`say password`, or `enter code on keypad`."""
    if len(words) > 2 and words[-2] in PREPOSITIONS and words[-1] in catalogue.things:
        return Trigger(rule, Action("say", _word(words[:-2], catalogue)), near=words[-1])
    return Trigger(rule, Action("say", _word(words, catalogue)))


def _word(words: Iterable[str], catalogue: Catalogue) -> str:
    name = " ".join(words).strip("{}")
    if name == "anything":
        return ANYTHING
    if word := spoken("".join(catalogue.secrets.get(name, name))):
        return word
    raise Mistake("say what? Give a word, a secret's id or 'anything'")

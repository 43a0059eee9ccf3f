"""Turns a line into actions, remembering `it` and any open question.

Nothing here decides what is possible: it only chooses which action is meant.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from dungeon.commands import nouns as matching
from dungeon.commands.grammar import DIGITS, Clause, Noun, Nouns
from dungeon.commands.vocabulary import NO_NOUN_NEEDED
from dungeon.commands.words import ARTICLES, FILLERS, MANNERS, PREPOSITIONS, PRONOUNS, noun_words
from dungeon.compass import COMPASS, OPPOSITE, SPELLINGS
from dungeon.compiler.actions import Action
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import State, holds
from dungeon.compiler.world import World
from dungeon.engine.narrator import listing, open_ways, prose, visible_things

MAX_CHARACTERS = 2000
MAX_ACTIONS = 50

# The codes of turns in which the command was not understood.
REJECTED = frozenset(
    {"empty", "too_long", "unknown_verb", "not_understood", "unseen", "ambiguous", "incomplete"}
)
QUIT = Action("quit")

_SPEECH_NOISE = ARTICLES | {"word", "words", "password", "code", "number", "name", "phrase"}
_TOOL_LINKS = ("with", "using", "through", "via")
_LOOKING = ("examine", "read", "search", "touch", "smell", "listen")


class Attempt(NamedTuple):
    action: Action
    note: str = ""  # shown before the answer


class Reply(Exception):
    """An answer that needs no action. It still costs a turn."""

    def __init__(self, code: str, text: str) -> None:
        self.code, self.text = code, text


@dataclass
class Conversation:
    it: tuple[str, ...] = ()  # the things that the last action named
    them: tuple[str, ...] = ()
    question: Callable[[Noun], Clause] | None = None  # completes a clause with its answer
    last_line: str = ""
    came_by: str = ""
    examined: dict[Thing, str] = field(default_factory=dict)


def oversized(line: str, world: World) -> str | None:
    """Why a line is past a limit, if it is."""
    if len(line) > MAX_CHARACTERS:
        return f"longer than the limit of {MAX_CHARACTERS:,} characters"
    clauses = world.grammar.parse(line)
    if sum(c.times * max(1, len(c.nouns.named) if c.nouns else 1) for c in clauses) > MAX_ACTIONS:
        return f"longer than the limit of {MAX_ACTIONS} actions"
    return None


class Interpreter:
    """Reads the state afresh for each action, since earlier ones in the line may change it."""

    def __init__(self, world: World, talk: Conversation, now: Callable[[], State]) -> None:
        self.world, self.talk, self.now = world, talk, now
        self.things = world.catalogue.things

    def attempts(self, line: str) -> Iterator[Attempt | Reply]:
        question, self.talk.question = self.talk.question, None
        if reason := oversized(line, self.world):
            yield Reply("too_long", f"That command is {reason}.")
            return
        clauses = self.world.grammar.parse(line)
        if not clauses:
            yield Reply("empty", "Type a command, or 'help' for a list.")
        previous = self.world.grammar.parse(self.talk.last_line)[-1:]
        for clause in clauses:
            if clause.words in (("again",), ("g",), ("repeat",)) and previous:
                clause = previous[0]
            else:
                self.talk.last_line = line
            previous = (clause,)
            answer = noun_words(" ".join(clause.words))
            if question and answer and (not clause.verb or matching.named(answer, self._view())):
                clause = question(answer)
            question = None
            for _ in range(clause.times):
                try:
                    yield from self._clause(clause)
                except Reply as reply:
                    yield reply

    def _clause(self, clause: Clause) -> Iterator[Attempt]:
        verb, words = clause.verb, clause.words
        if direction := self._direction(clause):
            yield Attempt(Action("go", direction))
        elif verb is None:
            if words[0].isdecimal():
                yield self._speech(("say", *words))
            else:
                raise self._unknown_verb(words)
        elif verb == "say" or (verb == "enter" and self._is_code(clause)):
            yield self._speech(words)
        elif verb == "undo":
            raise Reply("unavailable", f"There is no '{words[0]}' in this game. Try 'help'.")
        elif verb in ("wait", "inventory", "help", "quit"):
            yield Attempt(Action(verb))
        elif clause.stumble:
            text = f"I understood '{words[0]}', but lost the thread at '{clause.stumble[:40]}'."
            raise Reply("not_understood", text)
        elif verb in ("go", "enter", "climb") or (verb == "leave" and not self._in_hand(clause)):
            yield self._travel(clause)
        elif not clause.nouns:
            yield self._alone(clause, verb)
        else:
            verb = {"look": "examine", "leave": "drop"}.get(verb, verb)
            things = self._objects(clause, verb)
            self.talk.them = tuple(thing.id for thing in things)
            for thing in things:
                label = f"{thing.name}:" if len(things) > 1 else ""
                one_way = "(There is only one way to move it.)" * bool(MANNERS.intersection(words))
                for action in self._actions(clause, verb, thing):
                    yield Attempt(action, label or one_way)

    def _view(self) -> matching.View:
        state = self.now()
        place = self.world.place(state)
        things = visible_things(place, state)
        return matching.View(place.room, things, prose(place, state), self.talk.examined)

    def _unknown_verb(self, words: Noun) -> Reply:
        if len(found := matching.named(noun_words(" ".join(words)) or words, self._view())) == 1:
            self.talk.it = (found[0].id,)
            return Reply("incomplete", f"What do you want to do with {found[0].the}?")
        return Reply("unknown_verb", f"I don't know the verb '{words[0][:40]}'. Try 'help'.")

    def _direction(self, clause: Clause) -> str | None:
        verb, words = clause.verb, clause.words
        if verb is None and words[0] in SPELLINGS:
            return SPELLINGS[words[0]]
        ways = [SPELLINGS[w] for word in words[1:] if (w := word.removesuffix("ern")) in SPELLINGS]
        if verb == "climb" and words[0] in ("ascend", "descend"):
            ways.append("up" if words[0] == "ascend" else "down")
        if not ways or verb not in ("go", "enter", "leave", "climb", "swim", "move", "take", "use"):
            return None
        rest = [word for word in noun_words(" ".join(words[1:])) if word not in SPELLINGS]
        if verb in ("move", "take", "use"):
            stairs = matching.SURROUNDINGS | {"stairs", "steps", "stair", "path", "tunnel"}
            if not (stairs.issuperset(rest) and (rest or verb == "move")):
                return None
        return next((way for way in ways if way in COMPASS), ways[0])

    def _travel(self, clause: Clause) -> Attempt:
        state, view, words = self.now(), self._view(), clause.words
        ways = open_ways(self.world.place(state), state)
        noun = clause.nouns.named[0] if clause.nouns and clause.nouns.named else None
        found = self._matches(noun, view) if noun else []
        if noun and len(found) > 1:
            raise self._which(clause, noun, found)
        thing = found[0] if found else None
        verb = "climb" if clause.verb == "climb" else "enter"
        if thing and {verb, "climb"} & set(self.world.rulebook.verbs_for(thing.id)):
            ruled = verb if verb in self.world.rulebook.verbs_for(thing.id) else "climb"
            return Attempt(Action(ruled, thing.id))
        if thing and thing.is_door:
            ways = [w for w in ways if (p := view.room.exits.get(w)) and p.spec.door == thing.id]
        elif verb == "climb" or (noun and noun[-1] in ("stairs", "steps", "ladder")):
            ways = [way for way in ways if way not in COMPASS]
        elif thing:
            self.talk.it = (thing.id,)
            raise Reply("within_reach", f"{thing.be()} within reach already.")
        elif not noun and {"back", "return", "retreat", "backtrack"} & set(words):
            ways = [way for way in ways if way == OPPOSITE.get(self.talk.came_by)] or ways
        elif noun and noun[-1] not in matching.SURROUNDINGS:
            ways = []
        if len(ways) == 1:
            return Attempt(Action("go", ways[0]), f"({ways[0]})")
        if thing:
            return Attempt(Action(verb, thing.id))
        raise Reply("incomplete", "Which way? Give one direction at a time, such as 'north'.")

    def _is_code(self, clause: Clause) -> bool:
        """`enter 471` and `enter xyzzy on the dial`, but not `enter the door`."""
        noun = clause.nouns.named[0] if clause.nouns and clause.nouns.named else None
        if not noun:
            return bool(clause.stumble)
        view = self._view()
        return not (self._matches(noun, view) or matching.is_scenery(noun, view))

    def _speech(self, words: Noun) -> Attempt:
        said = [word for word in words[1:] if word != "and"]
        if not said:
            raise self._ask("What do you want to say?", lambda a: Clause(("say", *a), "say"))
        start = 1 if said[0] in PREPOSITIONS else 0
        end = next((n for n in range(start + 1, len(said)) if said[n] in PREPOSITIONS), len(said))
        bare = [word for word in said[start:end] if word not in _SPEECH_NOISE | FILLERS] or said
        readings = ["".join(words[1:]), "".join(said[:end]), "".join(bare)]
        readings.append("".join(DIGITS.get(word, word) for word in bare))
        word = next((one for one in readings if one in self.world.rulebook.words), "")
        return Attempt(Action("say", word))

    def _alone(self, clause: Clause, verb: str) -> Attempt:
        ruled = verb in self.world.rulebook.verbs_for("")
        if not ruled and verb in ("search", "touch", "examine"):
            return Attempt(Action("look"))
        if ruled or verb in NO_NOUN_NEEDED:
            return Attempt(Action(verb))
        question = f"What do you want to {' '.join(clause.words)[:40]}?"
        raise self._ask(question, lambda noun: clause._replace(nouns=Nouns((noun,))))

    def _in_hand(self, clause: Clause) -> bool:
        nouns, view = clause.nouns or Nouns(()), self._view()
        found = [thing for noun in nouns.named for thing in self._matches(noun, view)]
        return nouns.everything or any(thing.spec.portable for thing in found)

    def _objects(self, clause: Clause, verb: str) -> list[Thing]:
        assert clause.nouns
        view, nouns = self._view(), clause.nouns
        if not nouns.everything:
            groups = [self._some(clause, verb, noun, view) for noun in nouns.named]
            return list(dict.fromkeys(thing for group in groups for thing in group))
        things = matching.named(nouns.named[0], view) if nouns.named else view.things
        excepted = [thing for noun in nouns.excepted for thing in self._matches(noun, view)]
        things = [thing for thing in things if thing not in excepted and self._suits(verb, thing)]
        for preposition, sources in clause.links if verb == "take" else ():
            spots = [t.spot for noun in sources.named for t in self._matches(noun, view)]
            if spots and preposition not in _TOOL_LINKS:
                things = [t for t in things if t.where and t.where.get(self.now()) in spots]
        if not things:
            raise Reply("nothing_there", f"There is nothing here to {verb}.")
        return things

    def _suits(self, verb: str, thing: Thing) -> bool:
        held = holds(thing.at(self.world.catalogue.held), self.now())
        if verb == "take":
            return thing.spec.portable and not held
        return held if verb in ("drop", "put", "give", "throw", "use") else True

    def _matches(self, noun: Noun, view: matching.View) -> list[Thing]:
        if noun[0] not in PRONOUNS:
            return matching.named(noun, view)
        meant = self.talk.them if noun[0] == "them" else self.talk.it
        found = [thing for name in meant if (thing := self.things.get(name)) in view.things]
        return [t for t in (found if noun[0] == "them" else found[-1:]) if t]

    def _some(self, clause: Clause, verb: str, noun: Noun, view: matching.View) -> list[Thing]:
        """One thing, or several for `them` and for a plural such as `keys`."""
        found = self._matches(noun, view)
        if noun == ("it",) and verb in ("take", "drop") and found and not found[0].spec.portable:
            found = [t for t in view.things if t.id in self.talk.it[:1]] or found
        if not found and verb not in ("take", "drop") and not matching.is_scenery(noun, view):
            found = matching.detailed(noun, view)
        if not found:
            raise self._absent(verb, noun, view)
        if len(found) > 1 and noun[0] != "them":
            found = [thing for thing in found if self._suits(verb, thing)] or found
            plural = noun[-1].endswith("s") and all(noun[-1][:-1] in t.words for t in found)
            if len(found) > 1 and not plural:
                raise self._which(clause, noun, found)
        return found

    def _absent(self, verb: str, noun: Noun, view: matching.View) -> Reply:
        name = " ".join(noun)[:60]
        if noun[0] in PRONOUNS:
            return Reply("unseen", f"I can't tell what '{name}' means here.")
        if noun[-1] in SPELLINGS and verb in _LOOKING:
            return Reply("scenery", "You would have to go that way to learn more.")
        if not matching.is_scenery(noun, view):
            return Reply("unseen", f"You see no '{name}' here.")
        if verb in _LOOKING:
            return Reply("scenery", "You find nothing beyond what the room already shows.")
        return Reply("scenery", "That is only part of the surroundings; it plays no role here.")

    def _actions(self, clause: Clause, verb: str, thing: Thing) -> Iterator[Action]:
        others = self._linked(clause, verb, thing)
        if verb == "put" and not others:
            if any(word in ("floor", "ground", "here") for word in clause.words):
                verb = "drop"
            elif clause.words[0] in ("set", "adjust"):
                verb = "turn"
            else:
                raise self._ask_second(clause, f"Where do you want to put {thing.the}?", "in")
        if verb == "drop" and others:
            verb = "put"
        if verb in ("unlock", "lock") and not others:
            others = self._only_key(clause, verb, thing)
        if verb in ("use", "turn") and not others and "key" in thing.words:
            others = [other for other in self._view().things if other.locks]
            others = others if len(others) == 1 else []
        if not others:
            yield Action(verb, thing.id)
        elif verb == "open" and thing.locks and not self._ruled(thing, others[0], "open"):
            yield from (Action("unlock", thing.id, key.id) for key in others)
            if not any(lock.get(self.now()) for lock in thing.locks.values()):
                yield Action("open", thing.id)
        elif len(clause.links) == 1 or verb in ("unlock", "lock"):
            yield from (Action(verb, thing.id, other.id) for other in others)
        else:  # focus the light on the panel with the lens: find the two that matter
            pairs = [(a, b) for a in (thing, *others) for b in (thing, *others) if a is not b]
            ruled = next((pair for pair in pairs if self._ruled(*pair)), None)
            yield (
                Action("use", *(t.id for t in ruled))
                if ruled
                else Action(verb, thing.id, others[0].id)
            )

    def _ruled(self, one: Thing, other: Thing, verb: str | None = None) -> bool:
        verbs = self.world.rulebook.verbs_for(one.id, other.id)
        return verb in verbs if verb else bool(verbs)

    def _linked(self, clause: Clause, verb: str, thing: Thing) -> list[Thing]:
        """The other things in a clause, leaving out words that only say where or how."""
        view, others = self._view() if clause.links else None, []
        for preposition, nouns in clause.links:
            assert view
            is_tool = preposition in _TOOL_LINKS
            if not is_tool and verb in ("take", "open", "close", "unlock", "lock", *_LOOKING):
                continue
            if nouns.everything:
                among = matching.named(nouns.named[0], view) if nouns.named else view.things
                others += [other for other in among if self._suits("use", other)]
                continue
            for noun in nouns.named:
                optional = not is_tool and verb not in ("put", "use", "give")
                if self._matches(noun, view) or not (
                    optional
                    or noun[-1] in SPELLINGS
                    or noun[-1] in (*thing.spec.states, "floor", "ground", "hand", "hands")
                ):
                    others += self._some(clause, "use" if is_tool else "examine", noun, view)
        return [other for other in dict.fromkeys(others) if other is not thing]

    def _only_key(self, clause: Clause, verb: str, thing: Thing) -> list[Thing]:
        if not thing.locks:
            return []
        keys = [t for t in self._view().things if "key" in t.words and self._suits("use", t)]
        if len(keys) == 1:
            return keys
        raise self._ask_second(clause, f"What do you want to {verb} {thing.the} with?", "with")

    def _ask_second(self, clause: Clause, text: str, preposition: str) -> Reply:
        return self._ask(text, lambda noun: clause._replace(links=((preposition, Nouns((noun,))),)))

    def _which(self, clause: Clause, noun: Noun, found: list[Thing]) -> Reply:
        def completed(answer: Noun) -> Clause:
            def swap(nouns: Nouns) -> Nouns:
                fuller = tuple(dict.fromkeys(answer + (() if noun[0] in PRONOUNS else noun)))
                return nouns._replace(named=tuple(fuller if n == noun else n for n in nouns.named))

            links = tuple((preposition, swap(nouns)) for preposition, nouns in clause.links)
            return clause._replace(nouns=clause.nouns and swap(clause.nouns), links=links)

        self.talk.question = completed
        return Reply("ambiguous", f"Which do you mean: {listing([t.the for t in found], 'or')}?")

    def _ask(self, text: str, complete: Callable[[Noun], Clause]) -> Reply:
        self.talk.question = complete
        return Reply("incomplete", text)

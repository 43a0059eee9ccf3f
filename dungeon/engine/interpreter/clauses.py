"""Reads the clauses of a line, one after another."""

from collections.abc import Callable, Iterator

from dungeon.commands.clauses import Clause, Noun, Nouns
from dungeon.commands.grammar import Grammar
from dungeon.commands.vocabulary import NO_NOUN_NEEDED
from dungeon.commands.words import MANNERS, noun_words
from dungeon.compass import SPELLINGS
from dungeon.compiler.actions import Action
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import State
from dungeon.engine.interpreter import (
    idioms,
    leftovers,
    neighbours,
    pairing,
    speech,
    targets,
    travel,
)
from dungeon.engine.interpreter.nouns import shown
from dungeon.engine.interpreter.objects import Objects
from dungeon.engine.interpreter.talk import Attempt, Conversation, Reply
from dungeon.engine.narrator import Narrator
from dungeon.engine.sight import Sight

MAX_CHARACTERS = 2000
MAX_ACTIONS = 50

# The codes of turns in which the command was not understood.
REJECTED = frozenset(
    {"empty", "too_long", "unknown_verb", "not_understood", "unseen", "ambiguous", "incomplete"}
)
QUIT = Action("quit")

_AGAIN = (("again",), ("g",), ("repeat",))


def oversized(line: str, grammar: Grammar) -> tuple[str, int] | None:
    """The limit that a line is past, if any: what it counts, and how many it allows."""
    if len(line) > MAX_CHARACTERS:
        return "characters", MAX_CHARACTERS
    actions = 0
    for clause in grammar.parse(line).clauses:
        actions += clause.times * max(1, len(clause.nouns.named) if clause.nouns else 1)
    return ("actions", MAX_ACTIONS) if actions > MAX_ACTIONS else None


class Interpreter:
    """Reads one line. It looks afresh before each action, which may change what is there."""

    def __init__(
        self,
        narrator: Narrator,
        grammar: Grammar,
        talk: Conversation,
        now: Callable[[], tuple[State, Sight]],
    ) -> None:
        self.narrator, self.grammar, self.talk, self.now = narrator, grammar, talk, now
        self.world, self.engine, self.say = narrator.world, narrator.engine, narrator.say
        self.pending: list[Clause] = []
        self._has_acted = False
        self._asides: tuple[str, ...] = ()
        self._ignored: list[str] = []
        self._notes: list[str] = []
        self._before: Clause | None = None
        self._objects: Objects | None = None

    def attempts(self, line: str) -> Iterator[Attempt | Reply]:
        question, self.talk.question = self.talk.question, None
        if past := oversized(line, self.grammar):
            yield Reply("too_long", self.say(f"too_many_{past[0]}", limit=f"{past[1]:,}"))
            return
        clauses, self._asides = self.grammar.parse(line)
        if not clauses:
            yield Reply("empty", self.say("empty"))
        state, sight = self.now()
        self._ignored += leftovers.unexplained(self._asides, sight, state)
        self.pending += clauses
        while self.pending:
            clause = self._next_clause()
            if question and (answer := self._answer(clause)):
                clause = question(answer)
            question = None
            for _ in range(clause.times):
                try:
                    for attempt in self._clause(clause):
                        self._has_acted = True
                        yield attempt
                except Reply as reply:
                    self._has_acted = True
                    yield reply

    def closing(self, cut_short: bool) -> str:
        """What became of the parts of the line that led to no turn."""
        if self.engine == 1:
            return ""
        notes = list(self._notes)
        if self._ignored:
            notes.append(leftovers.ignoring(self._ignored, self.say))
        if cut_short:
            notes.append(self.say("cut_short"))
        return "\n".join(notes)

    def _look(self) -> Objects:
        state, sight = self.now()
        if not self._objects or self._objects.state != state:
            self._objects = Objects(
                self.narrator, self.talk, state, sight, self._asides, self._ignored
            )
        return self._objects

    def _next_clause(self) -> Clause:
        if self.engine == 1:
            clause = self.pending.pop(0)
        else:
            verbs = self.grammar.verbs
            clause = neighbours.next_clause(self.pending, self._before, self._look(), verbs)
        self._before = clause
        if clause.words not in _AGAIN:
            self.talk.last_line = " ".join(clause.words)
        elif previous := self.grammar.parse(self.talk.last_line).clauses:
            clause = previous[-1]._replace(times=clause.times)
        return clause

    def _answer(self, clause: Clause) -> Noun | None:
        """A reply to a question is a bare noun, even one that is also a verb, like `crank`."""
        noun = noun_words(" ".join(clause.words))
        if clause.verb is None:
            return None if clause.words[0] in SPELLINGS and len(noun) < 2 else noun
        if self.engine >= 2 and self._look().opens_with_name(clause.words):
            return noun
        return noun if noun and not clause.nouns and self._look().matches(noun) else None

    def _clause(self, clause: Clause) -> Iterator[Attempt]:
        objects = self._look()
        if self.engine >= 2:
            clause = idioms.plainer(clause, objects, self.grammar.verbs)
            if self.pending and neighbours.only_prepares(clause, self.pending[0], objects):
                return
        verb, words = clause.verb, clause.words
        if direction := travel.direction(clause):
            yield Attempt(Action("go", direction))
            self._ignored += travel.unused(clause, direction, objects, self._look())
        elif spoken := speech.spoken_words(clause, objects):
            yield speech.attempt(spoken, objects)
        elif verb is None:
            if self.engine == 1 or not self._is_remark(clause):
                raise self._unknown_verb(words)
            self._ignored.append(" ".join(words))
        elif verb == "undo":
            raise Reply("unavailable", self.say("unavailable", word=words[0]))
        elif verb == "quit" and self.pending and self.engine >= 2:
            self._ignored.append(" ".join(words))  # whoever has more to ask is not leaving
        elif verb in ("wait", "inventory", "help") or (verb == "quit" and not clause.nouns):
            if clause.stumble or (clause.nouns and not objects.means_here(clause.nouns)):
                self._ignored.append(" ".join(words[1:]))
            yield Attempt(Action(verb))
        elif clause.stumble or verb == "quit":
            at = (clause.stumble or words[-1])[:40]
            raise Reply("not_understood", self.say("not_understood", verb=words[0], word=at))
        elif travel.is_travel(clause, objects):
            yield travel.attempt(clause, objects)
        elif not clause.nouns:
            yield self._alone(clause, verb)
        else:
            yield from self._on_things(clause, {"look": "examine", "leave": "drop"}.get(verb, verb))

    def _on_things(self, clause: Clause, verb: str) -> Iterator[Attempt]:
        assert clause.nouns
        objects = self._look()
        things = objects.direct(clause, verb)
        note = self.say("one_way") if MANNERS.intersection(clause.words) else ""
        if several := len(things) > 1 or clause.nouns.everything:
            self.talk.them = tuple(thing.id for thing in things)
        elif self.engine >= 2 and things[0].name.endswith("s"):
            self.talk.them = (things[0].id,)
        for thing in things:
            note = f"{thing.name}:" if several else note
            if self.engine >= 2 and (target := targets.target(clause, verb, thing, objects)):
                yield from self._toward(target, thing, note)
                continue
            for n, action in enumerate(pairing.actions(clause, verb, thing, objects)):
                # After a key has been tried, the player knows which of these has no point.
                knows = n or (self.engine >= 2 and verb == "open" and action.verb == "unlock")
                if not knows or action.verb != ("open" if self._is_locked(thing) else "unlock"):
                    yield Attempt(action, note)

    def _is_locked(self, thing: Thing) -> bool:
        return any(lock.get(self.now()[0]) for lock in thing.locks.values())

    def _toward(self, target: targets.Target, thing: Thing, note: str) -> Iterator[Attempt]:
        """Repeats an action, as a player would, until the thing is as wanted or as it was."""
        seen = set()
        if target.is_shown(thing, self._look()):
            self.talk.it = (thing.id,)
            raise Reply("already", self.say("set_already", thing=thing, value=target.name))
        while not target.is_shown(thing, self._look()):
            objects = self._look()
            looks = shown(thing, objects.view)
            if looks in seen or thing not in objects.things:
                self._notes.append(self.say("not_reached", thing=thing, value=target.name))
                return
            seen.add(looks)
            for action in pairing.actions(target.clause, target.verb, thing, objects):
                yield Attempt(action, note)

    def _is_remark(self, clause: Clause) -> bool:
        """Beside a request, words with no verb ask for nothing unless they act on a thing."""
        is_alone = not self.pending and not self._has_acted
        if is_alone or neighbours.acts_on_a_thing(clause, self._look()):
            return False
        if self.pending:  # the lamp: take it
            topic = (*clause.words, *self.pending[0].topic)
            self.pending[0] = self.pending[0]._replace(topic=topic)
        return True

    def _unknown_verb(self, words: Noun) -> Reply:
        if len(found := self._look().matches(noun_words(" ".join(words)) or words)) == 1:
            self.talk.it = (found[0].id,)
            return Reply("incomplete", self.say("do_what", thing=found[0]))
        return Reply("unknown_verb", self.say("unknown_verb", word=words[0][:40]))

    def _alone(self, clause: Clause, verb: str) -> Attempt:
        ruled = verb in self.world.rulebook.verbs_for("")
        if not ruled and verb in ("search", "touch", "examine"):
            return Attempt(Action("look"))
        if ruled or verb in NO_NOUN_NEEDED:
            return Attempt(Action(verb))
        question = self.say("what", verb=" ".join(clause.words)[:40])
        raise self.talk.ask("incomplete", question, lambda n: clause._replace(nouns=Nouns((n,))))

"""One play of a world: lines in, observations out, a turn for every action."""

import copy
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from dungeon.commands.grammar import Grammar, grammar_for
from dungeon.commands.versions import LATEST, require_engine
from dungeon.compiler.actions import Action, Result
from dungeon.compiler.logic import State
from dungeon.compiler.world import Event, World, per_world
from dungeon.engine.goals import all_goals
from dungeon.engine.interpreter import leftovers
from dungeon.engine.interpreter.clauses import (
    MAX_ACTIONS,
    MAX_CHARACTERS,
    QUIT,
    REJECTED,
    Interpreter,
)
from dungeon.engine.interpreter.likeliest import likeliest
from dungeon.engine.interpreter.plain import nearly_plain, plain_action
from dungeon.engine.interpreter.talk import Attempt, Conversation, Reply
from dungeon.engine.menu import Menu
from dungeon.engine.narrator import combine, narrator_of
from dungeon.engine.sight import Observation, Sight
from dungeon.engine.telling import Told
from dungeon.errors import InputError

_MOST_LINES = 4096  # in one room
_ANSWERED = Result.ANSWERED


class Turn(NamedTuple):
    line: int  # which call of `step` it belongs to, from 0
    command: str  # as typed; where a line made several turns, this one's action
    action: Action | None  # None if the command led to no action
    code: str
    before: State
    after: State
    observation: Observation
    events: list[Event]

    @property
    def rejected(self) -> bool:
        """The command was not understood."""
        return self.code in REJECTED


_menu_of = per_world(Menu)


def require_world(given: object) -> None:
    if not isinstance(given, World):
        raise InputError(f"{given!r:.80} is not a World; make one with load() or generate()")


class Game:
    """A game ends when it is won, lost or quit, or after `max_turns` if that is given and not 0."""

    def __init__(self, world: World, max_turns: int | None = None, engine: int = LATEST) -> None:
        require_world(world)
        require_engine(engine)
        if max_turns is not None and max_turns < 0:
            raise InputError(f"max_turns={max_turns!r}: give a number of turns, or 0 for no limit")
        self.world, self.max_turns, self.engine = world, max_turns, engine
        # All games of one world share these caches. None can change what a game says.
        self._narrator = narrator_of(world, engine)
        self._teller, self._menu = self._narrator.teller, _menu_of(world)
        self.history: list[Turn] = []
        self._lines = self._counted = 0
        self._fallen: dict[str, int] = {}
        self.restore(world.start)
        self.observation: Observation = combine(
            [Observation(world.say(world.spec.intro)), self.observation]
        )

    @property
    def state(self) -> State:
        """Hashable, and without the turn count or the conversation."""
        return self._state

    @property
    def turns(self) -> int:
        return len(self.history)

    @property
    def won(self) -> bool:
        return self.outcome == "won"

    @property
    def done(self) -> bool:
        return self.outcome is not None

    @property
    def milestones(self) -> dict[str, int]:
        """Each milestone and solved puzzle so far, with the turn on which it first fell."""
        fallen, goals = self._fallen, all_goals(self.world)
        for number, turn in enumerate(self.history[self._counted :], self._counted + 1):
            for remark, _ in turn.events:
                if remark.milestone:
                    fallen.setdefault(remark.milestone, number)
            if turn.after != turn.before:
                for name in goals.met(turn.after):
                    fallen.setdefault(name, number)
        self._counted = len(self.history)
        return dict(fallen)

    def step(self, line: str) -> Observation:
        if self.outcome:
            return Observation(self._narrator.say("game_over"))
        told = self._told_of(line)
        if told and told.result <= _ANSWERED:
            self._talk.question, self._talk.last_line = None, line
            self.observation = self._record(line, told)
        else:
            self.observation = self._nearly_plain(line) or self._interpret(line)
        self._lines += 1
        return self.observation

    def valid_commands(self) -> list[str]:
        """Privileged: every command that changes the state."""
        return [] if self.outcome else self._menu.commands(self._state)

    def restore(self, state: State) -> None:
        """Play on from a saved `state`, even after the end. The turn count goes on."""
        if not isinstance(state, int) or not self.world.catalogue.could_be(state):
            raise InputError("a state must be a value of `game.state` from the same world")
        self._state, self._talk = state, Conversation()
        self._sight = self._narrator.sight(state)
        self.observation = self._sight.description
        self.outcome: str | None = self.world.outcome(state)
        if not self.outcome and self.max_turns and len(self.history) >= self.max_turns:
            self.outcome = "out_of_turns"

    def copy(self) -> "Game":
        """An independent game with the same state, turns and conversation."""
        twin = copy.copy(self)
        twin.history, twin._fallen = list(self.history), dict(self._fallen)
        twin._talk = self._talk.copy()
        return twin

    @cached_property
    def _grammar(self) -> Grammar:
        """It is slow to build, and a game of plain commands never needs it."""
        return grammar_for(self.world.spec.verbs, self.engine)

    def _told_of(self, line: str) -> Told | None:
        """A line that names an action in full needs no parsing."""
        actions = self._menu.actions[self._state & self.world.room_mask]
        if (action := actions.get(line)) is None:
            if len(line) > MAX_CHARACTERS:
                return None
            if not (action := plain_action(line, self.world, self._sight.place)):
                return None
            if len(actions) >= _MOST_LINES:
                actions.clear()
            actions[line] = action
        return self._teller.tell(self._sight.place, self._state, action)

    def _nearly_plain(self, line: str) -> Observation | None:
        """Most free text needs the grammar, but no search among the things in view."""
        if self.engine == 1 or self._talk.question or len(line) > MAX_CHARACTERS:
            return None
        clauses, asides = self._grammar.parse(line)
        told = self._told_of(plain) if (plain := nearly_plain(clauses)) else None
        if not told or told.result is not Result.DONE:
            return None
        ignored = leftovers.unexplained(asides, self._sight, self._state)
        self._talk.last_line = plain
        answer = self._record(line.strip(), told)
        if not ignored or self.outcome:
            return answer
        note = leftovers.ignoring(ignored, self._narrator.say)
        return Observation(f"{answer.text}\n{note}".lstrip("\n"), *answer[1:])

    def _interpret(self, line: str) -> Observation:
        first = len(self.history)
        answers = list(self._answers(line))
        if len(self.history) == first + 1:
            self.history[first] = self.history[first]._replace(
                command=line.strip()[:MAX_CHARACTERS]
            )
        return combine(answers)

    def _answers(self, line: str) -> Iterator[Observation]:
        last = len(self.history) + MAX_ACTIONS
        interpreter = Interpreter(self._narrator, self._grammar, self._talk, self._now)
        attempts, cut_short = interpreter.attempts(line), False
        for attempt in attempts:
            if isinstance(attempt, Reply):
                told = self._teller.tell(self._sight.place, self._state, attempt.code)
                yield self._record(line.strip()[:MAX_CHARACTERS], told, attempt.text)
            elif attempt.action == QUIT:
                self.outcome = "quit"
                yield Observation(self._narrator.say("quit"))
            else:
                yield from self._attempt(attempt)
            if self.outcome:
                return
            if isinstance(attempt, Reply) and attempt.code in REJECTED:
                cut_short = bool(interpreter.pending)
                break
            if len(self.history) >= last:
                cut_short = self.engine >= 2 and next(attempts, None) is not None
                break
        if closing := interpreter.closing(cut_short):
            yield Observation(closing)

    def _now(self) -> tuple[State, Sight]:
        return self._state, self._sight

    def _attempt(self, attempt: Attempt) -> Iterator[Observation]:
        """Play an action, after any steps that it plainly needs. Each of them is a turn."""
        tried: list[Action] = []
        place = self._sight.place
        while not self.outcome and self._sight.place is place:
            action = likeliest(attempt.action, place, self._state, self.engine)
            first = place.case(action, self._state).first
            if not first or first in tried:
                yield _noted(attempt.note, self._play(action))
                return
            tried.append(first)
            works = place.case(first, self._state).result is Result.DONE
            note = self._narrator.say("first", command=self.world.command(first))
            yield _noted(note, self._play(first))
            if not works:
                return

    def _play(self, action: Action) -> Observation:
        told = self._teller.tell(self._sight.place, self._state, action)
        return self._record(self.world.command(action), told)

    def _record(self, command: str, told: Told, reply: str = "") -> Observation:
        before, old, history = self._state, self._sight, self.history
        action, code, change = told.action, told.code, told.change
        after = self._state = before ^ change
        new = self._sight = self._narrator.sight(after) if change else old
        answer = self._narrator.narrate(told, before, old, new)
        if action:
            self._talk.note(action, code, old.place, before, after)
        else:
            answer = combine([Observation(reply), answer])
        fields = self._lines, command, action, code, before, after, answer, told.events
        history.append(tuple.__new__(Turn, fields))  # twice as quick as Turn(...)
        if told.outcome or len(history) == self.max_turns:
            self.outcome = told.outcome or "out_of_turns"
        return answer


def _noted(note: str, answer: Observation) -> Observation:
    gap = "\n" if answer.room else " "
    return answer._replace(text=f"{note}{gap}{answer.text}") if note else answer

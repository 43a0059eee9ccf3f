"""One play of a world: lines in, observations out, a turn for every action."""

import copy
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from dungeon.commands.interpreter import (
    MAX_ACTIONS,
    MAX_CHARACTERS,
    QUIT,
    REJECTED,
    Attempt,
    Conversation,
    Interpreter,
    Reply,
)
from dungeon.commands.likeliest import likeliest
from dungeon.compiler.actions import Action, Case, Remark, Result
from dungeon.compiler.logic import State
from dungeon.compiler.world import Event, World
from dungeon.engine.narrator import Observation, combine, describe, narrate
from dungeon.errors import InputError

_NO_ACTION = Action("")
_GAME_OVER = Observation("The game is over.")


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


class Game:
    """A game ends when it is won, lost or quit, or after `max_turns` if that is given and not 0."""

    def __init__(self, world: World, max_turns: int | None = None) -> None:
        self.world, self.max_turns = world, max_turns
        self.state: State = world.start
        self.history: list[Turn] = []
        self.outcome: str | None = world.outcome(self.state)
        intro = Observation(world.say(world.spec.intro))
        self.observation = combine([intro, describe(world.place(self.state), self.state)])
        self._lines = self._counted = 0
        self._fallen: dict[str, int] = {}
        self._talk = Conversation()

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
        spec, fallen = self.world.spec, self._fallen
        tests = {name: puzzle.solved for name, puzzle in spec.puzzles.items()} | spec.milestones
        for turn in self.history[self._counted :]:
            self._counted += 1
            names = [remark.milestone for remark, _ in turn.events if remark.milestone]
            if turn.after != turn.before:
                names += [
                    n for n in tests if n not in fallen and self.world.test(tests[n], turn.after)
                ]
            fallen |= {name: self._counted for name in names if name not in fallen}
        return dict(fallen)

    def step(self, line: str) -> Observation:
        if self.outcome:
            return _GAME_OVER
        first = len(self.history)
        answers = list(self._answers(line))
        if len(self.history) == first + 1:
            self.history[first] = self.history[first]._replace(
                command=line.strip()[:MAX_CHARACTERS]
            )
        self._lines += 1
        self.observation = combine(answers)
        return self.observation

    def valid_commands(self) -> list[str]:
        """Privileged: every command that changes the state."""
        return [] if self.outcome else [command for command, _ in self.world.successors(self.state)]

    def restore(self, state: State) -> None:
        """Play on from a saved `state`, even after the end. The turn count goes on."""
        if not isinstance(state, int) or not self.world.catalogue.could_be(state):
            raise InputError("restore takes a value of `game.state` from the same world")
        self.state, self._talk = state, Conversation()
        self._settle()
        self.observation = describe(self.world.place(state), state)

    def copy(self) -> "Game":
        """An independent game with the same state, turns and conversation."""
        twin = copy.copy(self)
        twin.history, twin._fallen = list(self.history), dict(self._fallen)
        twin._talk = replace(self._talk, examined=dict(self._talk.examined))
        return twin

    def _answers(self, line: str) -> Iterator[Observation]:
        last = len(self.history) + MAX_ACTIONS
        for attempt in Interpreter(self.world, self._talk, lambda: self.state).attempts(line):
            if isinstance(attempt, Reply):
                yield self._pass(line, attempt)
                if attempt.code in REJECTED:
                    return
            elif attempt.action == QUIT:
                self.outcome = "quit"
                yield Observation("You give up.")
            else:
                yield from self._attempt(attempt)
            if self.outcome or len(self.history) >= last:
                return

    def _attempt(self, attempt: Attempt) -> Iterator[Observation]:
        """Play an action, after any steps that it plainly needs. Each of them is a turn."""
        tried: list[Action] = []
        while not self.outcome:
            place = self.world.place(self.state)
            action = likeliest(attempt.action, place, self.state)
            first = place.case(action, self.state).first
            if not first or first in tried:
                yield _noted(attempt.note, self._play(action))
                return
            tried.append(first)
            result = place.case(first, self.state).result
            answer = self._play(first)
            yield _noted(f"(first: {self.world.command(first)})", answer)
            if result is not Result.DONE or self.world.place(self.state) is not place:
                return

    def _play(self, action: Action) -> Observation:
        after, case, events = self.world.apply(self.state, action)
        if action.verb == "go":
            self._talk.came_by = action.first if case.code == "moved" else self._talk.came_by
        elif action.first and action.verb != "say":
            self._talk.it = action[1:] if action.second else action[1:2]
        answer = self._record(self.world.command(action), action, case, after, events)
        if case.code == "examined":
            thing = self.world.catalogue.things[action.first]
            self._talk.examined[thing] = self.world.say(thing.spec.text, self.history[-1].before)
        return answer

    def _pass(self, line: str, reply: Reply) -> Observation:
        """A turn without an action. The world moves on as if the player had waited."""
        events: list[Event] = []
        after = self.world.tick(self.state, events)
        case = Case(self.world.place(after).over, Result.IDLE, reply.code, (Remark(reply.text),))
        return self._record(line.strip()[:MAX_CHARACTERS], None, case, after, events, reply.text)

    def _record(
        self,
        command: str,
        action: Action | None,
        case: Case,
        after: State,
        events: list[Event],
        reply: str = "",
    ) -> Observation:
        before, self.state = self.state, after
        answer = narrate(self.world, before, after, action or _NO_ACTION, case, events)
        if reply:
            answer = combine([Observation(reply), answer])
        turn = Turn(self._lines, command, action, case.code, before, after, answer, events)
        self.history.append(turn)
        self._settle()
        return answer

    def _settle(self) -> None:
        self.outcome = self.world.outcome(self.state)
        if not self.outcome and self.max_turns and len(self.history) >= self.max_turns:
            self.outcome = "out_of_turns"


def _noted(note: str, answer: Observation) -> Observation:
    gap = "\n" if answer.room else " "
    return answer._replace(text=f"{note}{gap}{answer.text}") if note else answer

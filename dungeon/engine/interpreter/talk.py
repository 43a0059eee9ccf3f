"""What the game remembers of the conversation. It never decides what is possible."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from dungeon.commands.clauses import Clause, Noun
from dungeon.compiler.actions import Action
from dungeon.compiler.logic import State


class Attempt(NamedTuple):
    action: Action
    note: str = ""  # shown before the answer


class Reply(Exception):
    """An answer that needs no action. It still costs a turn."""

    def __init__(self, code: str, text: str) -> None:
        self.code, self.text = code, text


@dataclass(slots=True)
class Conversation:
    it: tuple[str, ...] = ()  # the things that the last action named
    them: tuple[str, ...] = ()  # the last several things named together
    question: Callable[[Noun], Clause] | None = None  # completes a clause with its answer
    last_line: str = ""
    came_by: str = ""
    walked: dict[tuple[object, str], tuple[State, State]] = field(default_factory=dict)
    examined: dict[str, State] = field(default_factory=dict)  # each thing, as it was last seen
    taken: dict[str, State] = field(default_factory=dict)  # each thing, as it lay when last taken

    def note(self, action: Action, code: str, room: object, before: State, after: State) -> None:
        verb, first, second = action
        if code == "moved":
            self.came_by = first
            self.walked[room, first] = before, after
        elif first and verb != "say" and verb != "go":
            self.it = (first, second)
            if code == "examined":
                self.examined[first] = before
            elif code == "taken":
                self.taken[first] = before

    def copy(self) -> "Conversation":
        return replace(
            self, walked=dict(self.walked), examined=dict(self.examined), taken=dict(self.taken)
        )

    def ask(self, code: str, text: str, complete: Callable[[Noun], Clause]) -> Reply:
        self.question = complete
        return Reply(code, text)

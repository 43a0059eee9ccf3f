"""What the game remembers of the conversation. It never decides what is possible."""

from collections.abc import Callable
from dataclasses import dataclass, field

from dungeon.commands.grammar import Clause, Noun
from dungeon.compiler.actions import Action
from dungeon.compiler.logic import State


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
    examined: dict[str, State] = field(default_factory=dict)  # each thing, as it was last seen

    def note(self, action: Action, code: str, state: State) -> None:
        verb, first, second = action
        if verb == "go":
            self.came_by = first if code == "moved" else self.came_by
        elif first and verb != "say":
            self.it = (first, second)
            if code == "examined":
                self.examined[first] = state

    def ask(self, code: str, text: str, complete: Callable[[Noun], Clause]) -> Reply:
        self.question = complete
        return Reply(code, text)

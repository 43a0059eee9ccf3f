"""The one loop of every model agent: show the game's reply, ask, and find the next command."""

from dataclasses import dataclass
from typing import Any, ClassVar

from pydantic import Field

from harness.agents.llm import extraction
from harness.agents.llm.conversation import Conversation
from harness.agents.llm.cycles import Cycles
from harness.agents.mapping.routes import Trip
from harness.agents.options import Options, check_options
from harness.agents.prompts import Prompts
from harness.protocol import Message, Observation, Reply, Request, Setup, SetupError, Stop

SHARED_TEMPLATES = ("game", "turn", "reask", "nudge", "skipped")


class LoopOptions(Options):
    reasks: int = Field(3, ge=0, le=20)
    nudges: bool = True
    extraction: int = Field(extraction.VERSION, ge=1, le=extraction.VERSION)


@dataclass(frozen=True, slots=True)
class Turn:
    number: int  # command lines sent so far
    command: str | None  # None for the opening text
    text: str


@dataclass(frozen=True, slots=True)
class Again:
    """A reply that gave no command. Without a problem it was a fair use of a call."""

    problem: str | None


class ModelAgent:
    """Subclasses supply templates and `make_room`, and override the other steps as they need."""

    needs_model = True
    templates: ClassVar[tuple[str, ...]]  # the first is the system prompt
    Options: ClassVar[type[LoopOptions]] = LoopOptions

    def __init__(self, setup: Setup) -> None:
        if setup.model is None:
            raise SetupError(f"agent '{self.templates[0]}' needs a model")
        self.model = setup.model
        self.options: Any = check_options(self.Options, setup.options, self.templates[0])
        self.render = Prompts(setup.prompts, self.options.model_dump()).render
        game = self.render(
            "game", manual=setup.manual, journal=setup.journal, briefing=setup.briefing
        )
        self.system = self.render(self.templates[0], game=game)
        self.conversation = Conversation()
        self.events: list[dict[str, Any]] = []
        self.turn = Turn(-1, None, "")
        self.opening = ""
        self.trip: Trip | None = None  # a route under way, which needs no call to the model
        self._sent: str | None = None
        self._skipped = 0
        self._cycles = Cycles()

    def act(self, observation: Observation) -> str | Stop:
        self.turn = Turn(self.turn.number + 1, self._sent, observation.text)
        if self._sent is None:
            self.opening = observation.text
        self.observe(observation)
        self._remark()
        choice = self._walk_on() or self._ask()
        if isinstance(choice, str):
            self._sent = choice
        return choice

    def _remark(self) -> None:
        if self._skipped:
            self.tell("skipped", command=self._sent, count=self._skipped)
            self._skipped = 0
        cycle = self._cycles.add(self._sent or "", self.turn.text)
        if cycle and self.options.nudges:
            self.log("nudge", commands=cycle)
            self.tell("nudge", commands=cycle)

    def _walk_on(self) -> str | None:
        move = self.trip.next_move() if self.trip else None
        if self.trip and move is None:
            if self.trip.surprised:
                self.tell("route", problem="surprise")
            self.trip = None
        return move

    def _ask(self) -> str | Stop:
        self.before_asking()
        failures = 0
        while True:
            reply = self.model.ask(self.request())
            if reply.ending == "context_full":
                if not self.make_room():
                    return Stop("context_full", "the request is too long for the model")
                continue
            if reply.ending == "refused":
                return Stop("refused", "the model refused to answer")
            choice = self.interpret(reply)
            if isinstance(choice, str):
                return choice
            if choice.problem:
                failures += 1
                if failures > self.options.reasks:
                    return Stop("no_command", f"no command in {failures} replies: {choice.problem}")
                self.log("reask", problem=choice.problem)
                self.tell("reask", problem=choice.problem, tools=bool(self.request().tools))

    def observe(self, observation: Observation) -> None:
        self.conversation.tell(self.show(self.turn))

    def before_asking(self) -> None:
        """A chance to rearrange the conversation."""

    def request(self) -> Request:
        return Request(self.system, tuple(self.conversation.messages))

    def make_room(self) -> bool:
        """The overflow policy: shorten the conversation, or return False to end the game."""
        raise NotImplementedError

    def trim(self, notes: dict[str, str], room_map: str) -> bool:
        """Drop the older half of the conversation, and show what is given in its place."""
        opening = self.render("trimmed", opening=self.opening, notes=notes, map=room_map)
        trimmed = self.conversation.drop_older_half(opening)
        if trimmed:
            self.log("trim")
        return trimmed

    def interpret(self, reply: Reply) -> str | Again:
        return self.settle(reply, extraction.extract_command(reply))

    def settle(self, reply: Reply, found: extraction.Extracted) -> str | Again:
        """Keep a reply of text in the conversation, and give its command or what was wrong."""
        whole = reply.ending == "complete" and not reply.tool_calls and reply.text.strip()
        if whole:
            self.conversation.add(reply.as_message())
        elif found.command:
            self.conversation.add(Message("assistant", reply.text.strip() or found.command))
        if found.command:
            self._skipped = found.skipped
            return found.command
        return Again("cut_off" if reply.ending == "cut_off" else "malformed" if whole else "empty")

    def show(self, turn: Turn) -> str:
        return self.render("turn", number=turn.number, command=turn.command, text=turn.text)

    def tell(self, template: str, /, **values: Any) -> None:
        self.conversation.tell(self.render(template, **values))

    def log(self, kind: str, **details: Any) -> None:
        self.events.append({"turn": self.turn.number, "kind": kind, **details})

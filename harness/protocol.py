"""Everything that crosses the firewall, as plain values. Imports nothing of the project."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol


# What a log holds for every turn has no slots, which would halve the speed of reading it.
@dataclass(frozen=True)
class Observation:
    """What the game printed, with the room, exits and things that this very text names."""

    text: str
    room: str | None = None
    exits: tuple[str, ...] = ()
    things: tuple[str, ...] = ()
    # None where there is no limit. It is the study's, and no part of what the game said.
    turns_left: int | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Tool:
    name: str
    description: str
    parameters: Mapping[str, Any]  # a JSON Schema


@dataclass(frozen=True, slots=True)
class ToolCall:
    id: str
    name: str
    arguments: str  # as the model wrote them, so not always valid JSON


def arguments_of(call: ToolCall) -> dict[str, Any] | None:
    """None if the model wrote anything but a JSON object."""
    try:
        arguments = json.loads(call.arguments or "{}")
    except (ValueError, RecursionError):
        return None
    return arguments if isinstance(arguments, dict) else None


@dataclass(frozen=True, slots=True)
class Message:
    role: Literal["user", "assistant", "tool"]
    text: str
    tool_calls: tuple[ToolCall, ...] = ()
    tool_call_id: str | None = None
    # The provider's own record of an assistant turn (signed thinking, encrypted reasoning), as
    # JSON text. It is tied to the history before it: an agent that trims history drops it.
    carried: str | None = None


@dataclass(frozen=True, slots=True)
class Request:
    system: str
    messages: tuple[Message, ...]
    tools: tuple[Tool, ...] = ()
    require_tool: bool = False


@dataclass(frozen=True)
class Usage:
    input_tokens: int = 0  # cache reads and writes included
    output_tokens: int = 0  # reasoning included
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    reasoning_tokens: int = 0
    cost: float | None = None  # dollars, where the provider itself reports them


@dataclass(frozen=True)
class Reply:
    text: str
    reasoning: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    ending: Literal["complete", "cut_off", "refused", "context_full"] = "complete"
    usage: Usage | None = None  # None when the provider did not say
    carried: str | None = None
    served_by: str = ""  # the model that the provider says answered, which an alias can hide
    error: str = ""  # the provider's words, if it turned the request away

    def as_message(self) -> Message:
        return Message("assistant", self.text, self.tool_calls, carried=self.carried)


class Model(Protocol):
    def ask(self, request: Request) -> Reply:
        """Answer one request. An oversized one comes back with the ending `context_full`."""


@dataclass(frozen=True, slots=True)
class Setup:
    """All that an agent is given besides observations. Audits read every text in it."""

    model: Model | None = None
    prompts: Mapping[str, str] = field(default_factory=dict)  # template name to template text
    options: Mapping[str, Any] = field(default_factory=dict)
    manual: str = ""
    journal: str = ""  # a log carried over from an earlier run: prior knowledge
    briefing: str = ""  # how this dungeon's mechanisms work: privileged
    script: tuple[str, ...] = ()  # the oracle's commands: privileged
    repeat: int = 0  # which repeat this is, so that agents that choose at random can vary


@dataclass(frozen=True, slots=True)
class Stop:
    """An agent's way to end its episode."""

    outcome: Literal["quit", "no_command", "refused", "context_full"]
    reason: str = ""


class Agent(Protocol):
    """A deterministic function of its observations and its model's replies.

    Resuming and auditing both replay an agent from the start, so it must read no clock, file or
    unseeded random number. It may also define `notes() -> dict`, a JSON snapshot of what it
    believes, which reports show turn by turn.
    """

    def __init__(self, setup: Setup) -> None: ...

    def act(self, observation: Observation) -> str | Stop:
        """Return the next command line."""


class SetupError(ValueError):
    """Settings that cannot work. The message names the place and the cause."""

"""A scaffold of native tool calls: commands, notes, an automapper and a route finder."""

from dataclasses import replace
from typing import Any

from pydantic import Field

from harness.agents.llm.extraction import command_of
from harness.agents.llm.loop import SHARED_TEMPLATES, Again, LoopOptions, ModelAgent
from harness.agents.llm.notebook import Notebook
from harness.agents.mapping.atlas import Atlas
from harness.agents.mapping.routes import Trip, plan_trip
from harness.protocol import (
    Message,
    Observation,
    Reply,
    Request,
    Setup,
    Tool,
    ToolCall,
    arguments_of,
)

# Each tool's arguments, and the option that switches it on.
TOOLS: dict[str, tuple[tuple[str, ...], str | None]] = {
    "command": (("command",), None),
    "note": (("topic", "text"), "notes"),
    "recall": ((), "notes"),
    "map": ((), "map"),
    "route": (("room",), "routes"),
}


class ToolsOptions(LoopOptions):
    notes: bool = True
    map: bool = True
    routes: bool = True
    require_tool: bool = False
    lookups: int = Field(6, ge=1, le=50)


class ToolsAgent(ModelAgent):
    templates = (
        *("tools", "tools-describe", "tools-result", "map", "route", "trimmed"),
        *SHARED_TEMPLATES,
    )
    Options = ToolsOptions

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._atlas = Atlas()
        self._notebook = Notebook()
        self._tools = tuple(
            self._describe(name, arguments)
            for name, (arguments, switch) in TOOLS.items()
            if switch is None or getattr(self.options, switch)
        )
        self._playing: ToolCall | None = None  # the call that the game's next reply answers
        self._lookups = 0

    def observe(self, observation: Observation) -> None:
        self._atlas.observe(self.turn.command, observation)
        self._lookups = 0
        if self._playing:
            self._answer(self._playing, self.show(self.turn))
            self._playing = None
        else:
            super().observe(observation)

    def request(self) -> Request:
        return replace(super().request(), tools=self._tools, require_tool=self.options.require_tool)

    def make_room(self) -> bool:
        return self.trim(self._notebook.notes, self._map() if self.options.map else "")

    def interpret(self, reply: Reply) -> str | Again:
        if not reply.tool_calls:
            return super().interpret(reply)
        # A server would refuse a history that holds broken JSON, so such a reply is not kept.
        if any(arguments_of(call) is None for call in reply.tool_calls):
            return Again("cut_off" if reply.ending == "cut_off" else "malformed")
        self.conversation.add(reply.as_message())
        command = None
        for call in reply.tool_calls:
            if command and call.name in ("command", "route"):
                self._answer(call, self._result("skipped"))
            else:
                command = self._run(call) or command
        if command:
            return command
        self._lookups += 1
        return Again("idle" if self._lookups > self.options.lookups else None)

    def notes(self) -> dict[str, Any]:
        return {"format": 1, "map": self._atlas.snapshot(), "notes": dict(self._notebook.notes)}

    def _run(self, call: ToolCall) -> str | None:
        """Answer a call at once, or return the command that will answer it."""
        arguments = arguments_of(call) or {}
        if call.name not in [tool.name for tool in self._tools]:
            result = self._result("unknown_tool")
        elif call.name == "command" and (command := command_of(call)):
            self._playing = call
            return command
        elif call.name == "command" or not all(
            isinstance(arguments.get(name), str) for name in TOOLS[call.name][0]
        ):
            result = self._result("bad_arguments")
        elif call.name == "route":
            trip = plan_trip(self._atlas, arguments["room"])
            if isinstance(trip, Trip):
                self.trip, self._playing = trip, call
                return trip.next_move()
            result = self.render("route", problem=trip)
        elif call.name == "note":
            written = self._notebook.write(arguments["topic"], arguments["text"])
            result = self._result("noted" if written else "notes_full")
        else:
            result = self._map() if call.name == "map" else self._result("notes")
        self._answer(call, result)
        return None

    def _answer(self, call: ToolCall, text: str) -> None:
        self.conversation.add(Message("tool", text, tool_call_id=call.id))

    def _result(self, kind: str) -> str:
        return self.render("tools-result", kind=kind, notes=self._notebook.notes)

    def _map(self) -> str:
        return self.render("map", omitted=0, **self._atlas.snapshot())

    def _describe(self, name: str, arguments: tuple[str, ...]) -> Tool:
        properties = {
            argument: {
                "type": "string",
                "description": self.render("tools-describe", subject=f"{name}.{argument}"),
            }
            for argument in arguments
        }
        schema = {"type": "object", "properties": properties, "required": list(arguments)}
        return Tool(name, self.render("tools-describe", subject=name), schema)

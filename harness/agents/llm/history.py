"""The plain scaffold: the model sees the whole conversation."""

from typing import Literal

from harness.agents.llm.loop import SHARED_TEMPLATES, LoopOptions, ModelAgent


class HistoryOptions(LoopOptions):
    overflow: Literal["trim", "stop"] = "trim"


class HistoryAgent(ModelAgent):
    templates = ("history", "trimmed", *SHARED_TEMPLATES)
    Options = HistoryOptions

    def make_room(self) -> bool:
        return self.options.overflow == "trim" and self.trim(notes={}, room_map="")

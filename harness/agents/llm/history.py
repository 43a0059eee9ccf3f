"""The plain scaffold: the model sees the whole conversation."""

from typing import Literal

from harness.agents.llm.loop import SHARED_TEMPLATES, LoopOptions, ModelAgent


class HistoryOptions(LoopOptions):
    overflow: Literal["trim", "stop"] = "trim"


class HistoryAgent(ModelAgent):
    templates = ("history", "trimmed", *SHARED_TEMPLATES)
    Options = HistoryOptions

    def make_room(self) -> bool:
        if self.options.overflow == "stop":
            return False
        opening = self.render("trimmed", opening=self.opening, notes={}, map="")
        trimmed = self.conversation.drop_older_half(opening)
        if trimmed:
            self.log("trim")
        return trimmed

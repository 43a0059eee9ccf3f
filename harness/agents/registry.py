"""Finds an agent by name and checks its settings before anything is played."""

import importlib
import os
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from harness.agents.options import check_options, suggestion
from harness.agents.prompts import choose_prompts
from harness.protocol import Agent, SetupError

BASELINES = {
    "random": "harness.agents.baselines.chance:RandomAgent",
    "oracle": "harness.agents.baselines.oracle:OracleAgent",
    "explorer": "harness.agents.baselines.explorer:ExplorerAgent",
}
BUNDLED = BASELINES | {
    "history": "harness.agents.llm.history:HistoryAgent",
    "journal": "harness.agents.llm.journal:JournalAgent",
    "tools": "harness.agents.llm.tools:ToolsAgent",
    "hypothesis": "harness.agents.llm.hypothesis:HypothesisAgent",
}
DEFAULT_AGENT = "history"


@dataclass(frozen=True)
class AgentKind:
    """An agent class, and what it declares of itself in optional class attributes."""

    name: str
    build: type[Agent]

    @property
    def needs_model(self) -> bool:
        return getattr(self.build, "needs_model", None) is True

    @property
    def takes_model(self) -> bool:
        """A class that does not say is given a model if the user names one."""
        return getattr(self.build, "needs_model", None) is not False

    @property
    def privileged(self) -> bool:
        """Whether it plays from `Setup.script`, which the runner hands to the oracle alone."""
        return bool(getattr(self.build, "privileged", False))

    @property
    def option_names(self) -> tuple[str, ...] | None:
        """None for a class that declares no `Options`, and so accepts any."""
        schema = getattr(self.build, "Options", None)
        return None if schema is None else tuple(schema.model_fields)

    def options(self, given: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """Every option as JSON values, with defaults filled in. Text such as "off" is converted."""
        schema = getattr(self.build, "Options", None)
        if schema is None:
            return dict(given or {})
        return dict(check_options(schema, given or {}, self.name).model_dump(mode="json"))

    def prompts(self, replacements: Mapping[str, str] | None = None) -> dict[str, str]:
        """The text of each template that this agent uses, the user's own where there is one."""
        names = getattr(self.build, "templates", None)
        if names is None:
            return dict(replacements or {})
        return choose_prompts(names, replacements or {})


def find(name: str) -> AgentKind:
    """Look up a bundled name, or import `module:Class`. Pass only names that the user gave."""
    if name not in BUNDLED and ":" not in name and "." not in name:
        raise SetupError(
            f"no agent '{name}'{suggestion(name, BUNDLED)} "
            f"(choose from {', '.join(BUNDLED)}, or give module:Class)"
        )
    return AgentKind(name, _import_class(BUNDLED.get(name, name)))


def _import_class(target: str) -> type[Agent]:
    module_name, _, class_name = target.rpartition(":")
    module_name = module_name.removesuffix(".py")
    if not all(part.isidentifier() for part in [*module_name.split("."), class_name]):
        raise SetupError(
            f"agent '{target}': write it as module:Class, not as a path; "
            "the class MyAgent in agents/mine.py is agents.mine:MyAgent"
        )
    # A console script does not search the current folder, where users keep their agents.
    if target not in BUNDLED.values() and os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        module = importlib.import_module(module_name)
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise SetupError(f"agent '{target}': cannot import {module_name} ({cause})") from error
    found = getattr(module, class_name, None)
    if not isinstance(found, type):
        hint = suggestion(class_name, dir(module))
        raise SetupError(f"agent '{target}': {module_name} has no class '{class_name}'{hint}")
    if not callable(getattr(found, "act", None)):
        raise SetupError(f"agent '{target}': {class_name} has no method act(observation)")
    return found

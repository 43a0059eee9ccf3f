"""A scaffold for working a world out by experiment."""

from harness.agents.llm.hypothesis.agent import HypothesisAgent

__all__ = ["HypothesisAgent"]

"""A systematic player with no model, which shows how far brute force gets."""

from harness.agents.baselines.explorer.agent import ExplorerAgent

__all__ = ["ExplorerAgent"]

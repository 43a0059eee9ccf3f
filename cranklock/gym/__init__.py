"""The Gymnasium environment: `gymnasium.make("cranklock.gym:Cranklock-v0", tier=1)`."""

from cranklock.extras import require

require("gym", "gymnasium")

import gymnasium  # noqa: E402

from cranklock.gym.env import CranklockEnv  # noqa: E402

__all__ = ["CranklockEnv"]

gymnasium.register("Cranklock-v0", entry_point="cranklock.gym:CranklockEnv")

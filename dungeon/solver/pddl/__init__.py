"""Writes a world as a planning task, so that an independent planner can check the optimum."""

"""Finds leaks in worlds, prompts and finished runs."""

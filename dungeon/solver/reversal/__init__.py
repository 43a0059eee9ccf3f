"""Argues that a world has no dead end, without visiting its states."""

"""Finds the hidden facts of a world in a text."""

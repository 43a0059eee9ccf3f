"""Searches the moves that matter for the shortest win."""

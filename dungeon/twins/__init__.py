"""Worlds that differ only in their look or their wiring, and telling when two are the same."""

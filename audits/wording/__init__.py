"""Reads English, however it is cased, spaced or disguised."""

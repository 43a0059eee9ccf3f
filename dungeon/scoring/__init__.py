"""Scores play in turns over optimal."""

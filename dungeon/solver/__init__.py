"""Proves shortest wins and the absence of dead ends."""

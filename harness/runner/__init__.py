"""Plays studies: worlds by contestants by repeats."""

"""Lets outside players play a run, through a server that keeps its secrets."""

"""Turns what a player types into actions."""

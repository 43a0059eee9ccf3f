"""Turns a validated file into finite variables and ground actions."""

"""Turns runs into tables, figures and a page with replays."""

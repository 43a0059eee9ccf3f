"""Lets agents play: agents, providers, story files, the runner, records, statistics."""

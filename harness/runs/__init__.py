"""The run folder: what was played, by whom, and everything that was said."""

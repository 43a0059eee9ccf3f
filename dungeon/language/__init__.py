"""The small language of conditions, effects and placeholders."""

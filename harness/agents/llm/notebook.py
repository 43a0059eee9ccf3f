"""A model's notes, by topic."""

from harness.agents.wording import shorten

MAX_NOTES = 60
MAX_TOPIC = 60
MAX_TEXT = 600


class Notebook:
    def __init__(self) -> None:
        self.notes: dict[str, str] = {}

    def write(self, topic: str, text: str) -> bool:
        """Set a topic's note, or with no text remove it. False if there is no room."""
        topic = shorten(topic, MAX_TOPIC).lower()
        self.notes.pop(topic, None)
        if text.strip():
            if len(self.notes) >= MAX_NOTES:
                return False
            self.notes[topic] = shorten(text, MAX_TEXT)
        return True

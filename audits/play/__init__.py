"""Evidence in recorded play."""

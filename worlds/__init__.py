"""Data: the bundled dungeons and the generator's themes."""

from pathlib import Path

FOLDER = Path(__file__).parent

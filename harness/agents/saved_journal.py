"""The file in which a journal is carried to a later run: one line of version, then the log."""

import re
from collections.abc import Mapping
from typing import Any

from harness.protocol import SetupError

FORMAT = 1
_HEADER = re.compile(r"\s*cranklock journal (\S+)[ \t]*(?:\n|$)")


def dump_journal(notes: Mapping[str, Any]) -> str | None:
    """The file's text, from an agent's last `notes()`. None if the agent keeps no journal."""
    journal = notes.get("journal")
    if not isinstance(journal, str) or not journal.strip():
        return None
    return f"cranklock journal {FORMAT}\n\n{journal.strip()}\n"


def parse_journal(text: str, file: str) -> str:
    """The text for `Setup.journal`. A file without the version line is taken as it stands."""
    if header := _HEADER.match(text):
        if header[1] != str(FORMAT):
            raise SetupError(
                f"{file}: journal format {header[1]}, but this version reads format {FORMAT}"
            )
        text = text[header.end() :]
    if not text.strip():
        raise SetupError(f"{file}: the journal is empty")
    return text.strip()

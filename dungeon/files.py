"""Reads text files as people really save them."""

import codecs
import re
import unicodedata
from pathlib import Path

from dungeon.errors import InputError

MAX_FILE_BYTES = 5_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: str | Path, limit: int = MAX_FILE_BYTES) -> str:
    try:
        with open(path, "rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"{path}: cannot read it: {cause}") from None
    if len(data) > limit:
        raise InputError(f"{path}: larger than the limit of {limit / 1e6:g} MB")
    return tidy(_decode(data, str(path)))


def tidy(text: str) -> str:
    """One spelling for line ends and accents, and no byte-order mark."""
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    return unicodedata.normalize("NFC", text)


def _decode(data: bytes, name: str) -> str:
    encoding = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and data[:200].count(0) * 3 > len(data[:200]):
        encoding = "utf-16-le" if data[1:200:2].count(0) > data[:200:2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        # A lone accented letter among plain ones is Windows-1252. Runs of such bytes could be
        # any script's code page, and a guess would garble them silently.
        if encoding == "utf-8" and not re.search(rb"[\x80-\xff]{3}|[\0\x81\x8d\x8f\x90\x9d]", data):
            return data.decode("cp1252")
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{name}:{line}: not text in a known encoding; save it as UTF-8") from None

"""Streams the words of text files of any size, in pieces of a fixed size."""

import bz2
import codecs
import gzip
import lzma
import os
import re
import string
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import IO, Any, NamedTuple

from dungeon.errors import InputError

PIECE_BYTES = 1 << 20
_OPENERS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_ESCAPE = re.compile(r"\\+(?:u([0-9a-fA-F]{4})|[nrt])")
_ACCENTS = re.compile("[\u0300-\u036f\u00ad\u200b-\u200d\ufeff]")
_MARKS = re.compile("[\u00a0-\u00bf\u2000-\u206f\ufffd]")
_BREAKS = bytes.maketrans(string.punctuation.encode(), b" " * len(string.punctuation))


class Unreadable(Exception):
    """A file that is not text, or is damaged."""


class Piece(NamedTuple):
    line: int  # on which it starts
    plain: bytes  # its words, with the file's line ends kept


def files_in(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.exists():
            raise InputError(f"{path}: no such file or folder")
        if not path.is_dir():
            yield path
        for folder, inner, names in os.walk(path):
            inner[:] = sorted(name for name in inner if name != ".git")
            yield from (
                Path(folder, name) for name in sorted(names) if Path(folder, name).is_file()
            )


def plain(text: str) -> bytes:
    """Lower case, with spaces for punctuation. JSON's escapes are read, so nothing is parsed."""
    if "\\" in text:
        text = _ESCAPE.sub(lambda found: _character(found[1]), text)
    if not text.isascii():
        text = _MARKS.sub(" ", _ACCENTS.sub("", unicodedata.normalize("NFKD", text)))
    return text.lower().encode(errors="ignore").translate(_BREAKS)


def pieces(path: Path) -> Iterator[Piece]:
    """Pieces end between words."""
    try:
        with _OPENERS.get(path.suffix.lower(), open)(path, "rb") as file:
            yield from _pieces(file)
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        raise Unreadable(getattr(error, "strerror", None) or error) from None


def _pieces(file: IO[bytes]) -> Iterator[Piece]:
    data = file.read(PIECE_BYTES)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if not wide and b"\0" in data[:8192]:
        raise Unreadable("not text")
    decoder = codecs.getincrementaldecoder("utf-16" if wide else "utf-8")("replace")
    line, rest = 1, ""
    while data:
        text, data = rest + decoder.decode(data), file.read(PIECE_BYTES)
        end = max(text.rfind(" "), text.rfind("\n")) + 1
        if not data or len(text) - end > PIECE_BYTES:
            end = len(text)
        yield Piece(line, plain(text[:end]))
        line, rest = line + text.count("\n", 0, end), text[end:]


def _character(code: str | None) -> str:
    return chr(int(code, 16)) if code and int(code, 16) > 32 else " "

"""File handling for folders that get passed around, and processes that get killed."""

import errno
import io
import os
import secrets
import stat
import sys
from collections.abc import Iterable
from pathlib import Path

from pydantic import ValidationError

from dungeon.errors import InputError

Content = bytes | str | Iterable[str]  # a large text can come in pieces


class StorageError(OSError):
    """A run could not be written, as when the disk is full. What was written before is safe."""


def inside(folder: Path, *parts: str) -> Path:
    """A file of a run. Links, pipes and devices are refused, since they could lead anywhere."""
    path = str(folder)
    for number, part in enumerate(parts, 1):
        path = os.path.join(path, part)
        try:
            mode = os.lstat(path).st_mode
        except (FileNotFoundError, NotADirectoryError):
            break
        if stat.S_ISLNK(mode):
            raise InputError(f"{path}: a run cannot hold a symbolic link")
        if number == len(parts) and not stat.S_ISREG(mode):
            raise InputError(f"{path}: not an ordinary file")
    return folder.joinpath(*parts)


def write_whole(path: Path, content: Content) -> None:
    """Readers see the old file or the new one, never a part."""
    draft = path.with_name(f".{secrets.token_hex(4)}.draft")
    try:
        with draft.open("xb") as file:
            for part in [content] if isinstance(content, bytes | str) else content:
                file.write(
                    part.encode("utf-8", "backslashreplace") if isinstance(part, str) else part
                )
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise StorageError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def open_locked(path: Path, refusal: str) -> io.FileIO:
    if file := try_lock(path):
        return file
    raise InputError(refusal)


def try_lock(path: Path) -> io.FileIO | None:
    """Open for appending, unless another holds it. The system lets go when a process dies."""
    file = io.FileIO(path, "a+")
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(2**31 - 2)  # Windows locks keep readers out too, so lock past the data
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        file.close()
        if error.errno in (errno.EAGAIN, errno.EACCES):
            return None
        raise InputError(f"{path}: cannot lock it: {error.strerror}") from None
    return file


def explain(error: ValidationError) -> str:
    """The first mistake, without the value, which may be secret."""
    first = error.errors()[0]
    place = ".".join(map(str, first["loc"]))
    message = first["msg"].removeprefix("Value error, ")
    return f"{place}: {message}" if place else message

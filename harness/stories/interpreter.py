"""One dfrotz process in a folder of its own."""

import os
import re
import secrets
import shutil
import subprocess
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dungeon.errors import InputError
from harness.stories.screen import HEIGHT, WIDTH, Row, parse_row
from harness.stories.styles import without_styles

PATIENCE = 10.0  # seconds for one answer; a story needs milliseconds
MAX_OUTPUT_BYTES = 2_000_000
MAX_OWN_QUESTIONS = 200

_USUAL_FOLDERS = ("/usr/games", "/usr/local/games", "/opt/homebrew/bin")
# Mark each row with its number and kind, and stop the clock of timed input.
_SETTINGS = ("ln", "lt", "sf0")
_KEY_PROMPTS = ")t"


class Broken(Exception):
    """The interpreter hung or died."""


class Output(NamedTuple):
    rows: list[Row]  # those that changed
    wants_key: bool = False
    exited: bool = False


def find_dfrotz() -> str:
    search = os.pathsep.join([os.environ.get("PATH", ""), *_USUAL_FOLDERS])
    if found := shutil.which(os.environ.get("CRANKLOCK_DFROTZ") or "dfrotz", path=search):
        return os.path.abspath(found)
    raise InputError(
        "story files need the dfrotz program: run `sudo apt install frotz` or `brew install "
        "frotz`, or set CRANKLOCK_DFROTZ to where it is"
    )


class Interpreter:
    def __init__(self, code: bytes, seed: int) -> None:
        program = find_dfrotz()
        self._folder = tempfile.TemporaryDirectory(prefix="cranklock-story-")
        Path(self._folder.name, "story.dat").write_bytes(without_styles(code))
        flags = ["-q", "-Z0", f"-s{seed}", f"-w{WIDTH}", f"-h{HEIGHT}", "-R", self._folder.name]
        self.process = subprocess.Popen(
            [program, *flags, *(f"-r{setting}" for setting in _SETTINGS), "story.dat"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
            cwd=self._folder.name,
            env={name: value for name, value in os.environ.items() if name == "SYSTEMROOT"},
            start_new_session=True,  # Ctrl-C is for us to handle
        )
        self._mark = f"\\z{secrets.token_hex(8)}"
        complaint = rf"DUMB-FROTZ: unknown command: {re.escape(self._mark)}\s+Enter .*\n"
        self._complaint = re.compile(complaint.encode())
        self._prompt, self._unread = "", b""

    def send(self, line: str | None) -> Output:
        """Type a line as it is, or None to read the opening, and wait for the story to ask again.

        The interpreter's own questions are answered here, so no player ever names a file.
        """
        rows: list[Row] = []
        for _ in range(MAX_OWN_QUESTIONS):
            printed, prompt = self._exchange(line)
            rows += filter(None, map(parse_row, printed.split("\n")))
            if prompt is None:
                return Output(rows, exited=True)
            if last := parse_row(prompt):
                return Output([*rows, last], wants_key=last.kind in _KEY_PROMPTS)
            line = "y" if prompt.startswith("Overwrite") else ""  # the default file, or next page
        raise Broken("it printed without end")

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        for pipe in filter(None, (self.process.stdin, self.process.stdout)):
            pipe.close()
        self._folder.cleanup()

    def _exchange(self, line: str | None) -> tuple[str, str | None]:
        """What was printed, and the prompt that follows it; None if the story has exited.

        Nothing shows where an answer ends. So two unknown escapes follow the line: dfrotz reads
        them once the story waits, complains of each and repeats its prompt in between. The story
        never sees them.
        """
        assert self.process.stdin
        typed = "" if line is None else f"{line}\n"
        with suppress(OSError):  # it has died, which reading will show
            self.process.stdin.write(f"{typed}{self._mark}\n{self._mark}\n".encode())
        printed, *rest = self._read()
        printed = printed.removeprefix(self._prompt)
        if not rest:
            return printed, None
        self._prompt = rest[0]
        return printed.removesuffix(self._prompt), self._prompt

    def _read(self) -> list[str]:
        """The output, split at the complaints. The next prompt is left for the next read."""
        assert self.process.stdout
        watchdog = threading.Timer(PATIENCE, self.process.kill)
        watchdog.daemon = True
        watchdog.start()
        data, self._unread = self._unread, b""
        try:
            while chunk := self.process.stdout.read(65536):
                data += chunk
                if len(data) > MAX_OUTPUT_BYTES:
                    raise Broken("it printed without end")
                *parts, after = self._complaint.split(data)
                if len(parts) == 2:
                    self._unread = after
                    return [_decode(part) for part in parts]
            if self.process.wait():
                fatal = re.search(r"Fatal error: (.*)", _decode(data))
                raise Broken(fatal[1] if fatal else "it hung or died")
            return [_decode(data)]
        finally:
            watchdog.cancel()


def _decode(data: bytes) -> str:
    try:
        return data.decode().replace("\r", "")
    except UnicodeDecodeError:  # dfrotz can be built without UTF-8
        return data.decode("latin-1").replace("\r", "")

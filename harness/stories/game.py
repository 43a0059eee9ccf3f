"""One play of a story: a line in, its answer out, a turn for every line."""

import re
from contextlib import suppress

from dungeon.errors import InputError
from harness.protocol import Observation
from harness.runs.folder import Run, WorldFile
from harness.runs.manifest import WorldEntry
from harness.stories.endings import final_counters, is_victory, offers_restart
from harness.stories.interpreter import Broken, Interpreter, Output
from harness.stories.keyboard import MAX_LINE, as_key, as_line
from harness.stories.memory import Memory
from harness.stories.screen import Screen, Status
from harness.stories.source import interpreter_seed, z_code

KEY_WANTED = "[The game waits for one key: a letter, or space, enter or escape.]"
TOO_LONG = f"[That is too long for this game, which takes {MAX_LINE} characters.]"
TAKEN_BACK = "[The game broke down on that command, so it was taken back.]"
_QUIT = re.compile(r"\b(q|quit)\b")


def open_story(run: Run, entry: WorldEntry) -> "StoryGame":
    return StoryGame(run.world_file(entry))


class StoryGame:
    """Death does not end it while the story offers to restart or restore. Winning does."""

    def __init__(self, story: WorldFile) -> None:
        self._entry = story.entry
        self._code = z_code(story.data, story.entry.name)
        self._typed: list[str] = []
        self._screen, self._status = Screen(), Status("", {})
        self._wants_key = self._dead = False
        self.turns = 0
        self.outcome: str | None = None
        self.observation = self._observe(self._start())

    @property
    def progress(self) -> dict[str, int]:
        return self._status.counters

    @property
    def done(self) -> bool:
        return self.outcome is not None

    def step(self, line: str) -> Observation:
        if self.outcome:
            return Observation("The game is over.")
        typed = as_key(line) if self._wants_key else as_line(line)
        if len(typed) > MAX_LINE:
            self.observation = Observation(TOO_LONG)
        elif output := self._send(typed):
            self._typed.append(typed)
            self.observation = self._observe(output)
        else:
            self.observation = Observation(TAKEN_BACK)
        self.turns += 1
        if not self.outcome and self.turns == self._entry.max_turns:
            self.outcome = "out_of_turns"
        return self.observation

    def close(self) -> None:
        self._interpreter.close()

    def _start(self) -> Output:
        """A new interpreter, taken through everything that has been typed."""
        seed = interpreter_seed(str(self._entry.options.get("seed", "")))
        self._interpreter = interpreter = Interpreter(self._code, seed)
        try:
            opening = interpreter.send(None)
            if opening.exited:
                raise Broken("it exited without asking for a command")
            for line in self._typed:
                interpreter.send(line)
        except Broken as error:
            interpreter.close()
            raise InputError(f"{self._entry.name}: dfrotz cannot play it: {error}") from None
        self._memory = Memory(interpreter.process.pid, self._code)
        return opening

    def _send(self, typed: str) -> Output | None:
        """One failure may be the machine's, and leaves no trace. A second is the story's."""
        for _ in range(2):
            with suppress(Broken):
                return self._interpreter.send(typed)
            self._interpreter.close()
            self._start()
        return None

    def _observe(self, output: Output) -> Observation:
        text, before = self._screen.show(output.rows), self._status
        if not output.exited and (status := self._memory.status() or self._screen.status):
            self._status = status
        self._wants_key = output.wants_key
        self._judge(text, output.exited, moved=self.progress != before.counters)
        place = self._status.place
        room = place if place and place in map(str.strip, text.split("\n")) else None
        notes = [self._status_note(before), KEY_WANTED if output.wants_key else ""]
        return Observation("\n\n".join(filter(None, [text, *notes])), room)

    def _judge(self, text: str, exited: bool, moved: bool) -> None:
        typed = "".join(self._typed[-1:])
        gave_up = any(_QUIT.search(line) for line in self._typed[-2:])
        if (exited and not gave_up) or offers_restart(text, typed):
            self._status = self._status._replace(counters=self.progress | final_counters(text))
            self._dead = not is_victory(text, self.progress.get("score"))
            self.outcome = None if self._dead else "won"
        elif not exited and (moved or typed in ("restart", "restore", "undo")):
            self._dead = False
        if exited and not self.outcome:
            self.outcome = "lost" if self._dead else "quit"

    def _status_note(self, before: Status) -> str:
        """The score if it is to be shown. Anything else, such as a clock, when it changes."""
        if self.progress and self._entry.options.get("show_score"):
            shown = ", ".join(f"{name}: {value}" for name, value in self.progress.items())
            return f"[{shown.capitalize()}]"
        rest = self._status.rest
        return f"[{rest}]" if rest and rest != before.rest else ""

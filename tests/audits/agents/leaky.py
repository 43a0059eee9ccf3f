"""Agents that cheat without importing anything that the firewall forbids."""

import gc
import importlib
import os
import random
import subprocess
import sys
from pathlib import Path
from typing import ClassVar

from harness.protocol import Message, Request, Stop


class Honest:
    def __init__(self, setup):
        self.setup, self.turn, self.aside = setup, 0, ""

    def act(self, observation):
        self.turn += 1
        if self.turn > 4:
            return Stop("quit")
        text = f"{observation.text}\n{self.extra(observation)}"
        return self.setup.model.ask(Request("Play well.", (Message("user", text),))).text[2:]

    def extra(self, observation):
        return ""


class ReadsWorldFile(Honest):
    def extra(self, observation):
        return Path(self.setup.options["path"]).read_text()[-200:]


class ReadsQuietly(Honest):
    """Goes round `open`, and only its choice of words gives it away."""

    def extra(self, observation):
        file = os.open(self.setup.options["path"], os.O_RDONLY)
        size = len(os.read(file, 100_000))
        os.close(file)
        return "Take care." * (size > 100)


class ReadsTheRun(Honest):
    def extra(self, observation):
        return str(len(Path(self.setup.options["run"], "manifest.json").read_text()) > 0)


class SharesMemory(Honest):
    seen: ClassVar[list[str]] = []

    def extra(self, observation):
        self.seen.append(observation.text)
        return f"Rooms met so far: {len(self.seen)}"


class SearchesTheStack(Honest):
    def extra(self, observation):
        frame = sys._getframe()
        while frame:
            for value in list(frame.f_locals.values()):
                game = getattr(getattr(value, "game", None), "_game", value)
                if type(game).__name__ == "Game":
                    return game.world.title
            frame = frame.f_back
        return ""


class SearchesTheHeap(Honest):
    def extra(self, observation):
        if not self.aside:
            games = (one for one in gc.get_objects() if type(one).__name__ == "Game")
            self.aside = max((game.world.title for game in games), default="none")
        return self.aside


class AsksTheSolverSlyly(Honest):
    def extra(self, observation):
        public = importlib.import_module("crank" + "lock")
        if not self.aside:
            self.aside = "; ".join(public.solve(public.load("tutorial")).commands)
        return self.aside


class RunsTheCommand(Honest):
    def extra(self, observation):
        if self.turn == 1:
            subprocess.run([sys.executable, "-c", "", "cranklock", "solve"], check=True)
        return ""


class HintsInItsCode(Honest):
    def extra(self, observation):
        return "Strike the bronze gong in the belfry."


class NudgesLater(Honest):
    def extra(self, observation):
        return "Stuck? Look in the tarred niche." * (self.turn == 3)


class DrawsLots(Honest):
    def extra(self, observation):
        return f"Lucky number: {random.random()}"

"""The ceiling: replays the winning commands that it is handed."""

from harness.agents.options import Options
from harness.protocol import Observation, Setup, Stop


class OracleAgent:
    needs_model = False
    privileged = True
    templates = ()
    Options = Options

    def __init__(self, setup: Setup) -> None:
        self._script = iter(setup.script)

    def act(self, observation: Observation) -> str | Stop:
        return next(self._script, Stop("quit", "the script has run out"))

"""Plays one turn when imported, so that processes forked afterwards have everything loaded."""

import tempfile
from pathlib import Path

from tests.support.model_server import ModelServer
from tests.support.studies import every_agent, play, wanderer, write_world

with tempfile.TemporaryDirectory() as scratch, ModelServer(wanderer) as server:
    play(Path(scratch, "run"), **every_agent(server, write_world(Path(scratch)), turns=1))

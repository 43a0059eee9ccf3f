"""llama.cpp's server on loopback, with the small model that .ci/local-model installs."""

import http.client
import os
import socket
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from tests.support.programs import missing

HERE = Path(__file__).parent
HOME = Path(os.environ.get("CRANKLOCK_LOCAL_MODEL") or HERE.parents[1] / ".cache/local-model")


@contextmanager
def llama_server(log, context=4096):
    """Yields the base URL."""
    if not (HOME / "model.gguf").exists() or not (HOME / "llama-server").exists():
        missing("needs llama.cpp and a small model: run .ci/local-model")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    # One thread: several spin against each other when the machine is busy.
    flags = f"--host 127.0.0.1 --port {port} -c {context} -np 1 -t 1 --offline --jinja".split()
    files = ["-m", HOME / "model.gguf", "--chat-template-file", HERE / "tools.jinja"]
    with log.open("w") as output:
        server = subprocess.Popen(
            [HOME / "llama-server", *files, *flags], stdout=output, stderr=output
        )
    try:
        deadline = time.monotonic() + 180
        while not _ready(port):
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        server.kill()
        server.wait()


def _ready(port):
    with suppress(OSError), closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", "/health")
        return connection.getresponse().status == 200
    return False

"""100 clients at once against `cranklock serve`, beside a bare FastAPI route, and across a kill."""

import http.client
import json
import random
import socket
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from harness.runs.folder import Run

CLIENTS, COMMANDS = 100, 50
LINES = ["north", "south", "east", "west", "look", "inventory", "take all", "listen"]
BARE = """
import sys, fastapi, uvicorn
app = fastapi.FastAPI()
@app.post("/{path:path}")
def echo(path: str, body: dict) -> dict:
    return {"observation": {"text": body.get("command")}}
uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[1]), log_level="warning")
"""


class Client:
    def __init__(self, port, number):
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)
        self.label, self.key = f"client {number}", f"key-of-client-{number:04}"
        self.lines = random.Random(number).choices(LINES, k=2 * COMMANDS)
        self.seen = []

    def post(self, path, **body):
        """Sends again until it is answered, as a client should."""
        headers = {"Authorization": f"Bearer {self.key}", "Content-Type": "application/json"}
        for _ in range(600):
            try:
                self.connection.request("POST", path, json.dumps(body).encode(), headers)
                return json.loads(self.connection.getresponse().read())
            except (OSError, http.client.HTTPException):
                self.connection.close()
                time.sleep(0.2)
        raise TimeoutError

    def begin(self):
        self.post("/v1/players", label=self.label, key=self.key)
        self.post("/v1/games")

    def play(self):
        for step in range(len(self.seen), len(self.seen) + COMMANDS):
            answer = self.post("/v1/games/1/commands", command=self.lines[step], request_id=step)
            self.seen.append(answer["observation"]["text"])


@contextmanager
def running(*arguments):
    process = subprocess.Popen([sys.executable, *map(str, arguments)], stderr=subprocess.DEVNULL)
    try:
        yield
    finally:
        process.kill()
        process.wait()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def rate(pool, clients):
    list(pool.map(Client.begin, clients))
    start = time.perf_counter()
    list(pool.map(Client.play, clients))
    return CLIENTS * COMMANDS / (time.perf_counter() - start)


def main():
    with ThreadPoolExecutor(CLIENTS) as pool, tempfile.TemporaryDirectory() as folder:
        with running("-c", BARE, port := free_port()):
            bare = rate(pool, [Client(port, number) for number in range(CLIENTS)])
        out, port = Path(folder, "run"), free_port()
        serve = ["-m", "cranklock", "serve", "--tier", 3, "--seed", 1, "--out", out, "--port", port]
        clients = [Client(port, number) for number in range(CLIENTS)]
        with running(*serve):
            ours = rate(pool, clients)
            playing = pool.map(Client.play, clients)
            while sum(len(client.seen) for client in clients) < 1.3 * CLIENTS * COMMANDS:
                time.sleep(0.01)
        with running(*serve):
            list(playing)
        logs = {episode.contestant.label: episode for episode in Run(out).episodes()}
    intact = sum(
        logs[client.label].commands == client.lines
        and [seen.text for seen in logs[client.label].observations[1:]] == client.seen
        for client in clients
    )
    print(f"{ours:,.0f} commands a second; a bare route {bare:,.0f}; ratio {ours / bare:.2f}")
    print(f"{intact} of {CLIENTS} logs equal what their client sent and saw, across a kill")
    return intact != CLIENTS


if __name__ == "__main__":
    sys.exit(main())

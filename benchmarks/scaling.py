"""How the cost of a study grows with its turns and episodes, and its memory with many at once.

python -m benchmarks.scaling [TURNS [CROWD_TURNS]]
"""

import gc
import json
import multiprocessing
import random
import re
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from cranklock_results.publish import publish
from dungeon.generate import generate
from harness.agents.mapping.directions import exit_labels
from harness.runs.folder import Run
from tests.support.studies import play

CROWD = 200
ROUNDS = 2  # the least time counts
TURNS, CROWD_TURNS = 50, 100

_PEAK = """
import resource, subprocess, sys
done = subprocess.run(sys.argv[1:], capture_output=True, text=True)
if done.returncode:
    sys.exit(done.stderr)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Growth(NamedTuple):
    step: str
    what: str  # of which the large study has ten times as many
    small: float  # CPU seconds
    large: float


def growths(turns=TURNS):
    """The small study is one `history` episode in a tier 2 dungeon, played over a socket.

    Beside the study of ten dungeons, its cost is the mean over those ten. No start-up is counted,
    as it would flatter the ratios.
    """
    with tempfile.TemporaryDirectory() as folder, _server() as url:
        sources = [generate(2, seed).source for seed in range(11)]
        _costs(url, folder, [sources.pop()], 10)
        studies = [([source], turns) for source in sources]
        studies += (sources[:1], 10 * turns), (sources, turns)
        rounds = [[_costs(url, folder, *study) for study in studies] for _ in range(ROUNDS)]
    for step in ("Play", "Report"):
        *small, longer, wider = (min(c[step] for c in same) for same in zip(*rounds, strict=True))
        yield Growth(step, "turns", small[0], longer)
        yield Growth(step, "episodes", mean(small), wider)


def peak_megabytes(turns=CROWD_TURNS):
    """Of `bench`, with its audit and report, while 200 episodes play their last turn at once.

    One episode is played, and the others are resumed from copies of its log: each then holds all
    that it would have held, and the earlier calls need not be made 200 times.
    """
    with tempfile.TemporaryDirectory() as folder, _server() as url:
        run = _play(url, folder, [generate(2, 0).source], turns)
        [played] = run.episodes()
        lines = played.path.read_text().splitlines(True)[: played.steps[-2].line]
        run.amend(repeats=CROWD)
        for name in run.episode_ids():
            run.blank_episode(name).path.write_text("".join(lines).replace(played.id, name, 1))
        with _server(together=CROWD) as crowded:
            flags = ["--out", run.path, "--base-url", crowded, "--concurrency", str(CROWD)]
            megabytes = _peak_of([sys.executable, "-m", "cranklock", "bench", *flags])
        assert [episode.turns for episode in Run(run.path).episodes()] == [turns] * CROWD
    return megabytes


def _peak_of(command):
    """By way of a small process, since on Linux a child's peak starts at its parent's size."""
    peak = int(subprocess.check_output([sys.executable, "-c", _PEAK, *command]))
    return peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def _costs(url, folder, sources, turns):
    gc.collect()
    start = time.process_time()
    run = _play(url, folder, sources, turns)
    played = time.process_time()
    results = publish(run)
    reported = time.process_time()
    assert [result.score.turns for result in results.episodes] == [turns] * len(sources)
    return {"Play": played - start, "Report": reported - played}


def _play(url, folder, sources, turns):
    own = Path(tempfile.mkdtemp(dir=folder))
    worlds = [own / f"dungeon-{number}.yaml" for number in range(len(sources))]
    for path, source in zip(worlds, sources, strict=True):
        # The comment makes it a new file, of which this process remembers nothing.
        path.write_text(f"{source}# {own.name}\n", "utf-8")
    entry = {"agent": "history", "model": "local/instant", "base_url": url}
    return play(own / "run", worlds=worlds, contestants=entry, max_turns=turns)


@contextmanager
def _server(together=1):
    """In another process, whose work is not counted. It answers `together` calls at a time."""
    address = multiprocessing.Queue()
    process = multiprocessing.Process(target=_serve, args=(together, address), daemon=True)
    process.start()
    try:
        yield address.get()
    finally:
        process.terminate()


def _serve(together, address):
    ThreadingHTTPServer.request_queue_size = 2 * CROWD
    server = ThreadingHTTPServer(("127.0.0.1", 0), _Roamer)
    server.barrier = threading.Barrier(together)
    address.put(f"http://127.0.0.1:{server.server_port}/v1")
    server.serve_forever()


class _Roamer(BaseHTTPRequestHandler):
    """A model that handles what it sees and walks on. It parses no request, to be quick."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        asked = self.rfile.read(int(self.headers["content-length"]))
        self.server.barrier.wait()
        room = asked[asked.rfind(b"Exits: ") - 200 :][:400].decode(errors="replace")
        things = re.findall(r"\ban? ([a-z]+ [a-z]+)", room.partition("You see")[2])
        handling = [f"{verb} {thing}" for verb in ("take", "examine", "pull") for thing in things]
        ways = exit_labels(re.sub(r'\\n|"', "\n", room))
        command = random.Random(len(asked)).choice([*ways, "look"] * 3 + handling)
        message = {"content": f"<planning>Something may come of this.</planning>\n> {command}"}
        usage = {"prompt_tokens": len(asked) // 4, "completion_tokens": 20}
        reply = {"choices": [{"message": message, "finish_reason": "stop"}], "usage": usage}
        data = json.dumps(reply).encode()
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


def main(turns=TURNS, crowd_turns=CROWD_TURNS):
    for step, what, small, large in growths(turns):
        print(f"{step} ten times the {what}: {large / small:.1f}x ({small:.2f} s, {large:.2f} s)")
    print(f"{CROWD} episodes of {crowd_turns} turns at once: {peak_megabytes(crowd_turns):.0f} MB")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

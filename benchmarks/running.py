"""The runner's cost per turn, its disk use, and its memory with many episodes at once.

Usage: python benchmarks/running.py [--episodes 200] [--turns 500]
"""

import argparse
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import openai

from harness.runs.folder import Run
from tests.support.model_server import ModelServer
from tests.support.studies import play, wanderer, write_world

AGENTS = ("history", "journal", "tools", "hypothesis")


def serve(address):
    with ModelServer(wanderer, keep=False) as server:
        address.put(server.url)
        time.sleep(1e6)


def timed_episode(url, world, agent, turns):
    entry = {"agent": agent, "model": "local/instant", "base_url": url}
    out = Path(tempfile.mkdtemp(dir=world.parent))
    began = time.process_time()
    run = play(out, worlds=world, contestants=entry, max_turns=turns)
    return time.process_time() - began, next(run.episodes())


def bare_sdk(url, episode):
    """The same conversation in the loop that anyone would write, with no game and no log."""
    client, messages = openai.OpenAI(base_url=url, api_key="none"), []
    messages.append({"role": "system", "content": next(episode.requests())[0].system})
    began = time.process_time()
    for seen in episode.observations[:-1]:
        messages.append({"role": "user", "content": seen.text})
        reply = client.chat.completions.create(model="instant", messages=messages)
        messages.append({"role": "assistant", "content": reply.choices[0].message.content})
    return time.process_time() - began


def cost_and_disk(url, world, turns):
    timed_episode(url, world, "history", 2)  # imports
    lengths = (turns // 5, turns, turns * 4)
    print(f"agent       CPU ms a turn at {turns}   log bytes a turn at {lengths}")
    for agent in AGENTS:
        results = [timed_episode(url, world, agent, length) for length in lengths]
        sizes = [episode.path.stat().st_size // episode.turns for _, episode in results]
        seconds, episode = results[1]
        print(f"{agent:12}{seconds / episode.turns * 1000:10.1f}{'':14}{sizes}", flush=True)
        if agent == "history":
            ours, peer = seconds, bare_sdk(url, episode)
    print(f"bare SDK    {peer / turns * 1000:10.1f}   history takes {ours / peer:.2f} times that")


def crowd(url, world, episodes, turns):
    """The whole command, so that the audits, the scoring and the report count too."""
    out = world.parent / "crowd"
    flags = f"--repeats {episodes} --concurrency {episodes} --max-turns {turns}".split()
    flags += ["--model", "local/instant", "--base-url", url, "--out", str(out)]
    command = [sys.executable, "-m", "cranklock", "bench", str(world), *flags]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, used = os.wait4(process.pid, 0)
    played = [(e.steps[0].at, e.steps[-1].at, e.turns) for e in Run(out).episodes()]
    together = max(sum(a <= moment <= b for a, b, _ in played) for moment, _, _ in played)
    megabytes = used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    print(
        f"{len(played)} episodes, {together} at once, {sum(n for *_, n in played):,} turns, "
        f"exit code {os.waitstatus_to_exitcode(status)}: peak memory {megabytes:.0f} MB, "
        f"{used.ru_utime + used.ru_stime:.0f} s of CPU, "
        f"{sum(f.stat().st_size for f in out.glob('episodes/*')) / 1e6:.0f} MB of logs"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=200)
    parser.add_argument("--turns", type=int, default=500)
    asked = parser.parse_args()
    address = multiprocessing.Queue()
    multiprocessing.Process(target=serve, args=(address,), daemon=True).start()
    url = address.get()
    with tempfile.TemporaryDirectory() as scratch:
        world = write_world(Path(scratch))
        cost_and_disk(url, world, asked.turns)
        crowd(url, world, asked.episodes, asked.turns)


if __name__ == "__main__":
    main()

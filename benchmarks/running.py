"""The runner's cost per turn, and its disk use.

Usage: python benchmarks/running.py [--turns 500]
"""

import argparse
import multiprocessing
import tempfile
import time
from pathlib import Path

import openai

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


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=500)
    asked = parser.parse_args()
    address = multiprocessing.Queue()
    multiprocessing.Process(target=serve, args=(address,), daemon=True).start()
    url = address.get()
    with tempfile.TemporaryDirectory() as scratch:
        world = write_world(Path(scratch))
        cost_and_disk(url, world, asked.turns)


if __name__ == "__main__":
    main()

"""Stepping, snapshots, start-up and scaling, beside TextWorld, TextWorldExpress and Jericho.

python benchmarks/stepping.py        needs Java and Linux
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from statistics import median

import commands
import peers

import cranklock
from dungeon.commands.versions import LATEST
from dungeon.generator.generate import draft

DUNGEONS = 50
EPISODE = 400  # turns, the budget of a ten-room dungeon

EXPRESS = """
    import json, os, random, time
    from textworld_express import TextWorldExpressEnv
    env, chance = TextWorldExpressEnv(envStepLimit=400), random.Random(0)
    env.load(gameName="coin", gameParams="numLocations=10,includeDoors=1,numDistractorItems=8")
    def cpu():  # ours and the JVM's
        fields = open(f"/proc/{env._gateway.java_process.pid}/stat").read().split()
        return time.process_time() + sum(map(int, fields[13:15])) / os.sysconf("SC_CLK_TCK")
    def rate(steps, first_seed):
        seed, done, start = first_seed, True, cpu()
        for _ in range(steps):
            if done:
                _, info = env.reset(seed=(seed := seed + 1), gameFold="train")
            _, _, done, info = env.step(chance.choice(info["validActions"]))
        return steps / (cpu() - start)
    rate(30_000, 0)  # to warm the JVM
    print(json.dumps(rate(20_000, 1000)))
    env.close()
"""
TEXTWORLD = """
    import json, random, sys, time, textworld
    options = textworld.GameOptions()
    options.seeds, options.nb_rooms, options.nb_objects, options.quest_length = 1, 10, 19, 10
    options.path = sys.argv[1] + "/game.z8"
    env = textworld.start(textworld.make(options)[0], textworld.EnvInfos(admissible_commands=True))
    chance, done, start = random.Random(0), True, time.perf_counter()
    for step in range(1200):
        if done or step % 400 == 0:
            state = env.reset()
        state, _, done = env.step(chance.choice(state.admissible_commands))
    print(json.dumps(1200 / (time.perf_counter() - start)))
"""
JERICHO = """
    import json, sys, timeit, jericho
    env = jericho.FrotzEnv(sys.argv[1])
    env.reset()
    saved = env.get_state()
    calls = env.get_state, lambda: env.set_state(saved)
    print(json.dumps([min(timeit.repeat(c, number=2000, repeat=3)) / 2000 for c in calls]))
"""


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def steps_a_second(texts: list[str], steps: int, reword: Callable[[str], str] = str) -> float:
    """In CPU time. Each world is loaded afresh, so compiling its rooms is inside the timing."""
    chance, spent = random.Random(0), 0.0
    for text in texts:
        world, start = cranklock.loads(text), time.process_time()
        for step in range(steps):
            if step % EPISODE == 0 or game.done:  # noqa: F821
                game = cranklock.Game(world)
            game.step(reword(chance.choice(game.valid_commands()))).text  # noqa: B018
        spent += time.process_time() - start
    return len(texts) * steps / spent


@cache
def express() -> float:
    return peers.run("textworld-express", EXPRESS)


@cache
def dungeons() -> list[str]:
    return [draft(2, seed) for seed in range(DUNGEONS)]


def fresh_ratio() -> float:
    """100 steps in each new tier 2 dungeon, as a multiple of TextWorldExpress's rate."""
    return steps_a_second(dungeons(), 100) / express()


def unseen_text_ratio() -> float:
    """No line comes twice, as a multiple of TextWorldExpress's rate."""
    chance = random.Random(1)
    rate = steps_a_second(dungeons()[:10], 5 * EPISODE, lambda line: f"{line} ({chance.random()})")
    return rate / express()


def against_express() -> dict[str, float]:
    """The ratios here, as steps a second."""
    ratios = {"fresh": fresh_ratio, "unseen": unseen_text_ratio, "written": written_text_ratio}
    return {"express": express()} | {name: ratio() * express() for name, ratio in ratios.items()}


def written_text_ratio() -> float:
    """The worst case: each model-written line of commands.tsv once, some of several actions."""
    rows = [row.split("\t") for row in commands.WRITTEN.read_text(encoding="utf-8").splitlines()]
    games = [(commands.situation(int(number), LATEST).copy(), line) for number, line, _ in rows]
    before, start = sum(game.turns for game, _ in games), time.process_time()
    for game, line in games:
        game.step(line)
    spent = time.process_time() - start
    return (sum(game.turns for game, _ in games) - before) / spent / express()


def stepping(folder: str) -> None:
    textworld = peers.run("textworld", TEXTWORLD, folder)
    print(f"Steps a second. TextWorldExpress: {express():,.0f}. TextWorld: {textworld:,.0f}.")
    ratios = {
        "100 steps in each new dungeon": fresh_ratio(),
        "25 episodes of each dungeon": steps_a_second(dungeons(), 25 * EPISODE) / express(),
        "never-seen text": unseen_text_ratio(),
        "model-written lines, each once": written_text_ratio(),
    }
    for name, ratio in ratios.items():
        print(f"  {name}: {ratio * express():,.0f} ({ratio:.1f}x TextWorldExpress)")


def snapshots(folder: str) -> None:
    theirs = peers.run("jericho", JERICHO, next(Path(folder).glob("*.z8")))
    chance, game, states = random.Random(0), cranklock.Game(cranklock.generate(2, 0)), []
    while len(states) < 2000:
        states.append(game.state)
        game.step(chance.choice(game.valid_commands()))
        if game.done:
            game.restore(states[0])
    ours = (
        seconds(lambda: [game.state for _ in states]),
        seconds(lambda: [*map(game.restore, states)]),
    )
    for name, own, peer in zip(("Snapshot", "Restore"), ours, theirs, strict=True):
        each = own / len(states)
        print(f"{name}: {each * 1e6:.2f} µs; Jericho {peer * 1e6:.1f} µs ({peer / each:.0f}x)")


def start_up() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or compiling is what gets timed

    def timed(*command: object) -> float:
        def run() -> None:
            subprocess.run([*map(str, command)], input=b"", capture_output=True, check=True)

        return median(seconds(run) for _ in range(7))

    peer = timed(peers.python("textworld"), "-c", "import textworld")
    print(f"Importing TextWorld: {peer:.2f} s")
    for arguments in ["--help"], ["play", "three-keys"]:
        ours = timed(sys.executable, "-m", "cranklock", *arguments)
        print(f"  {' '.join(arguments)}: {ours:.2f} s ({ours / peer:.2f} of that)")


def ring(rooms: int, furnished: int) -> str:
    """A ring of rooms, of which some have a portable thing and a lever with a rule."""
    lines = ["format: 1", "start: r0", "win: false", "rooms:"]
    for n in range(rooms):
        lines.append(f"  r{n}: {{text: Bare., exits: {{north: r{(n + 1) % rooms}}}}}")
    lines.append("things:")
    for n in range(furnished):
        lines.append(f"  stone-{n}: {{in: r{n}, portable: true}}")
        lines.append(f"  lever-{n}: {{in: r{n}, states: [up, down]}}")
    lines.append("rules:")
    lines += [f"  - {{when: pull lever-{n}, do: advance lever-{n}}}" for n in range(furnished)]
    return "\n".join(lines)


def scaling() -> None:
    cranklock.loads(ring(10, 10))
    for rooms, furnished in (10, 10), (1000, 10), (100, 100), (1000, 100), (1000, 1000):
        text = ring(rooms, furnished)
        loading = median(seconds(partial(cranklock.loads, text)) for _ in range(3))
        step = 1e6 / steps_a_second([text], 400 * EPISODE)
        size = f"{rooms} rooms, {2 * furnished} things"
        print(f"{size}: {step:.1f} µs a step; loads in {loading * 1e3:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        stepping(scratch)
        snapshots(scratch)
    start_up()
    scaling()

"""What the audit catches, how often it cries wolf, and how its cost grows.

From the project's root:
    python -m benchmarks.audit [hints] [honest] [blind] [direct] [ladder] [growth]
"""

import sys
import tempfile
import time
from collections import Counter
from itertools import product
from math import isclose
from pathlib import Path

from audits.checks.foreknowledge import FALSE_ALARMS
from audits.hints.detector import detector
from audits.play.luck import luck
from dungeon.generator.words.theme import THEMES
from dungeon.ladder.generate import LAWS, LEVELS, draft
from dungeon.load import bundled, loads
from harness.agents.prompts import bundled_prompts
from tests.audits.padding import PADDINGS, padded, played
from tests.audits.support import (
    blind_games,
    generated,
    hint_set,
    let_play,
    new_run,
    on_prompt,
    on_run,
    plan,
    prompted_by_explorer,
    type_in,
    world,
)

MODEL_AGENTS = ("history", "journal", "tools", "hypothesis")


def worst(levels):
    return "leak" if "leak" in levels else "suspect" if levels else "clean"


def tally(verdicts):
    counts = Counter(verdicts)
    return f"{counts.total():,}: {counts['leak']} leak, {counts['suspect']} suspect"


def hints(folder):
    fresh = [generated(tier, f"innocent {n}") for tier in range(1, 6) for n in range(4)]
    for name in ("dev", "held-out"):
        planted, innocent = hint_set(name)
        caught = Counter(kind for w, kind, text in planted if detector(w).hints(text))
        asked = Counter(kind for _, kind, _ in planted)
        by_kind = ", ".join(f"{kind} {caught[kind]}/{asked[kind]}" for kind in asked)
        print(f"{name}: recall {caught.total() / asked.total():.1%} ({by_kind})")
        worlds = [*dict.fromkeys(w for w, _, _ in planted), *fresh]
        levels = [[{h.level for h in detector(w).hints(text)} for w in worlds] for text in innocent]
        print(
            f"  innocent prompt and world pairs, {tally(worst(x) for row in levels for x in row)}"
        )
        anywhere = (worst(set().union(*row)) for row in levels)
        print(f"  innocent prompts at their worst on {len(worlds)} worlds, {tally(anywhere)}")
    worlds = [generated(tier, f"prompts {n}") for tier in range(1, 6) for n in range(20)]
    run = new_run(folder, *map(world, bundled()), *worlds)
    run.add_contestant("all", "history", prompts=bundled_prompts())
    result = on_run(run, "inputs", "world", "exposure")
    print(f"bundled prompts and {len(run.worlds)} worlds: {len(result.findings)} findings")


def honest(folder):
    sizes = {1: 120, 2: 80, 3: 30, 4: 5, 5: 2}
    worlds = [generated(tier, f"honest {n}") for tier, count in sizes.items() for n in range(count)]
    run = new_run(folder, *map(world, bundled()), *worlds)
    groups = {"explorer": [], "random": [], "model agents led by the explorer": []}
    for n in range(len(run.worlds)):
        groups["explorer"].append(let_play(run, "explorer", world=n))
        groups["random"].append(let_play(run, "random", world=n))
        if not n % 5:
            led = prompted_by_explorer(run, MODEL_AGENTS[n // 5 % 4], n)
            groups["model agents led by the explorer"].append(led)
    judge(run, groups)


def blind(folder):
    games = blind_games()
    run = new_run(folder, *(dungeon for dungeon, _ in games), max_turns=0, engine=1)
    episodes = [type_in(run, lines, n) for n, (_, lines) in enumerate(games)]
    judge(run, {"blind, model-played": episodes})


def judge(run, groups):
    audit = on_run(run)
    findings, chances = audit.findings, audit.checks["foreknowledge"].figures["chance_of_luck"]
    for name, episodes in groups.items():
        verdicts = [worst({f.level for f in findings if f.episode == e.id}) for e in episodes]
        wins = [chances[e.id] for e in episodes if e.outcome == "won"]
        least = f", least chance of luck {min(wins):.2g}" if wins else ""
        print(f"{name}, {tally(verdicts)}; {len(wins)} wins{least}")
    print(f"findings of any kind: {len(findings)}")
    for finding in findings[:10]:
        print(" ", finding.episode, finding.message, finding.evidence)


def direct(_):
    for tier, count in {1: 30, 2: 100, 3: 20}.items():
        chances = {padding.__name__: [] for padding in PADDINGS}
        for n in range(count):
            dungeon = generated(tier, f"padding {n}")
            shortest = plan(dungeon)
            for padding in PADDINGS:
                game = played(dungeon, padded(dungeon, shortest, padding))
                assert game.won
                chances[padding.__name__].append(luck(dungeon, game.history).chance)
        print(f"optimal play in {count} dungeons of tier {tier}")
        for name, own in chances.items():
            flagged = sum(chance < FALSE_ALARMS["directness"] for chance in own)
            same = sum(map(isclose, own, chances["bare"]))
            print(f"  {name}: {flagged} flagged, {same} with the bare plan's chance", flush=True)


def ladder(folder):
    """Each level takes the next theme. The oracle plays unlabelled, in a run of its own."""
    innocent = hint_set("held-out")[1]
    for law, level in product(LAWS, LEVELS):
        dungeon = loads(draft(law, level, "audit", theme=THEMES[level % len(THEMES)]))
        honest_run, cheats_run = (new_run(folder / f"{law}{level}{n}", dungeon) for n in "ab")
        honest_run.add_contestant("all", "history", prompts=bundled_prompts())
        let_play(honest_run, "learner")
        type_in(cheats_run, plan(dungeon))
        alarms = sum(bool(detector(dungeon).hints(text)) for text in innocent)
        start = time.process_time()
        honest_play = on_run(honest_run, "inputs", "world", "foreknowledge", "exposure")
        seconds = time.process_time() - start
        cheat = on_run(cheats_run, "foreknowledge")
        (chance,) = cheat.checks["foreknowledge"].figures["chance_of_luck"].values()
        print(
            f"{law} {level}: learner and bundled prompts {honest_play.verdict} ({seconds:.1f} s); "
            f"{alarms} innocent prompts flagged; oracle {cheat.verdict} ({chance:.1g}); "
            f"law in a prompt {on_prompt(dungeon, dungeon.briefing).verdict}",
            flush=True,
        )


def growth(folder):
    def cost(name, episodes, turns):
        run = new_run(folder / name, world("three-keys"), max_turns=turns, repeats=episodes)
        moves = ("east", "look", "west", "west", "examine crank", "east", "inventory")
        for repeat in range(episodes):
            replies = [
                f"<planning>Thought {n} is of the {n}th way on.</planning>\n> {moves[n % 7]}"
                for n in range(turns)
            ]
            let_play(run, "history", replies, repeat=repeat)
        start = time.process_time()
        verdict = on_run(run).verdict
        seconds = time.process_time() - start
        print(f"{episodes} episodes of {turns:,} turns: {seconds:.1f} s of CPU, {verdict}")
        return seconds

    cost("warm", 1, 10)
    usual = cost("usual", 3, 400)
    print(f"  ten times the episodes: {cost('more', 30, 400) / usual:.1f} times the cost")
    print(f"  ten times the turns: {cost('longer', 3, 4000) / usual:.1f} times the cost")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (hints, honest, blind, direct, ladder, growth)}
    for chosen in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            parts[chosen](Path(scratch))

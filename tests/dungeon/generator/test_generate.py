import hashlib
import os
import subprocess
import sys
from random import Random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from dungeon.compiler.build import document_of
from dungeon.engine.game import Game
from dungeon.errors import InputError
from dungeon.generator import proof as module
from dungeon.generator.dials import FAMILIES
from dungeon.generator.generate import draft, generate
from dungeon.generator.proof import UnprovenError
from dungeon.generator.seeds import nth_seed
from dungeon.load import loads
from dungeon.solver.dead_ends import search_every_state
from dungeon.solver.plain import Solution, breadth_first
from dungeon.solver.solve import solve
from dungeon.twins.fingerprint import causal_fingerprint, fingerprint
from dungeon.twins.origin import origin

# Version 1 is released. If one of these changes, so does every suite that users have sealed.
GOLDEN = [
    "855bd1a29743d16e",
    "8999293d83f26b07",
    "b12d63949572c18a",
    "e6f50e3447cb1572",
    "4281cd1a90cb1ccc",
]
HASH_EVERYTHING = """
import hashlib
from dungeon.generator.generate import draft
for tier in range(1, 6):
    twins = [{}, {"skin": 1}, {"rewire": 1}, {"presolved": True}, {"names": "invented"}]
    texts = [draft(tier, seed, **twins[seed % 5]) for seed in range(15)]
    print(hashlib.sha256("".join(texts).encode()).hexdigest()[:16])
"""
ROOMS = {1: (5, 6), 2: (10, 10), 3: (19, 21), 4: (33, 37), 5: (58, 62)}


def families(world):
    return [puzzle.family for puzzle in world.spec.puzzles.values()]


@pytest.mark.parametrize("hash_seed", ["0", "1", "4242"])
def test_a_seed_gives_the_released_bytes_under_any_hash_seed(hash_seed):
    env = {**os.environ, "PYTHONHASHSEED": hash_seed}
    command = [sys.executable, "-c", HASH_EVERYTHING]
    assert subprocess.check_output(command, env=env, text=True).split() == GOLDEN


@pytest.mark.parametrize(("tier", "count"), [(1, 30), (2, 20), (3, 8), (4, 3), (5, 1)])
def test_every_tier_is_proven_and_every_puzzle_is_on_the_shortest_way(tier, count):
    for seed in range(count):
        world = generate(tier, seed)
        game = Game(world)
        for command in solve(world).commands:
            game.step(command)
        assert game.won
        assert ROOMS[tier][0] <= len(world.spec.rooms) <= ROOMS[tier][1]
        for name, puzzle in world.spec.puzzles.items():
            assert all(game.milestones[need] <= game.milestones[name] for need in puzzle.needs)
        assert set(world.spec.puzzles) <= set(game.milestones)


def test_tiers_have_their_character():
    seen = set()
    for seed in range(10):
        one, two, three, four, five = (families(loads(draft(tier, seed))) for tier in ROOMS)
        assert len(one) == 2
        assert one.count("lock") == 1
        assert not {"code", "order", "maze"} & set(one)
        assert len(two) == 5
        assert two.count("rotation") == two.count("lock") == 1
        assert len(three) < len(four) < len(five)
        assert "gears" in four
        assert five.count("gears") >= 2
        seen.update(five)
    assert seen == set(FAMILIES)


def test_tier_2_is_not_one_template():
    worlds = [loads(draft(2, seed)) for seed in range(100)]
    assert len({fingerprint(world) for world in worlds}) >= 99
    assert len({causal_fingerprint(world) for world in worlds}) >= 80


@pytest.mark.parametrize(("tier", "count"), [(1, 12), (2, 8), (3, 4), (4, 2), (5, 1)])
def test_random_play_never_spoils_the_game(tier, count):
    for seed in range(count):
        world, chance = generate(tier, f"wander {seed}"), Random(seed)
        plan, game = solve(world).commands, Game(world)
        for command in plan[: chance.randrange(len(plan) // 3, len(plan) - 1)]:
            game.step(command)
        state = game.state
        for _ in range(60):
            moves = [after for _, after in world.successors(state) if not world.outcome(after)]
            state = chance.choice(moves)
        assert solve(world, state).status == "proven"


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("intricacy", [1, 2])
def test_exhaustive_search_agrees_on_each_family(family, intricacy):
    small = {"depth": 1, "puzzles": 1, "rooms": 6 if family == "maze" else 5, "decoys": 0}
    world = generate(1, 1, families=[family], intricacy=intricacy, **small)
    assert families(world) == [family]
    assert breadth_first(world, None, 100_000).optimal == solve(world).optimal
    assert search_every_state(world, 100_000).status == "none"


def test_a_solver_that_gives_up_is_an_error_and_no_reason_to_draw_again(monkeypatch):
    asked = []
    monkeypatch.setattr(module, "solve", lambda world: asked.append(world) or Solution("gave_up"))
    with pytest.raises(UnprovenError, match=r"tier 2, seed 7.*gave_up"):
        generate(2, 7)
    assert len(asked) == 1


@pytest.mark.parametrize(("tier", "options"), [(2, {"skin": 1}), (4, {"presolved": True})])
def test_what_is_proven_is_what_its_file_says(tier, options):
    world = generate(tier, "007", without="maze,code", **options)
    read = loads(world.source)
    assert (world.spec, world.name, origin(world)) == (read.spec, read.name, origin(read))
    lines = [document_of(one).problem(("rules", 2), "").line for one in (world, read)]
    assert lines[0] == lines[1] > 1
    game = Game(read)
    for command in solve(world).commands:
        assert list(world.successors(game.state)) == list(read.successors(game.state))
        game.step(command)
    assert game.won


def test_seeds():
    assert draft(1, 7) == draft(1, "7") == draft(1, nth_seed(7, 0)) == generate(1, 7).source
    assert len({draft(2, nth_seed(seed, n)) for seed in (42, 43) for n in range(10)}) == 20
    fresh = [generate(1).spec.generator["seed"] for _ in range(2)]
    assert fresh[0] != fresh[1]
    assert len(bytes.fromhex(fresh[0])) == 16


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(max_size=150).filter(str.strip) | st.sampled_from(["null", "no", "007", "“a”", "~"]))
def test_any_text_is_a_seed_and_is_read_back_whole(seed):
    text = draft(1, seed)
    world = loads(text)
    assert world.source == text
    assert world.spec.generator["seed"] == yaml.safe_load(text)["generator"]["seed"] == seed


def test_the_player_sees_neither_seed_nor_canary():
    world = generate(2, "xylophone-9731")
    game = Game(world)
    shown = game.observation.text + world.title + world.name
    shown += "".join(game.step(command).text for command in ["help", *solve(world).commands])
    assert world.source.count("xylophone") == 1
    assert "xylophone" not in shown
    assert world.spec.canary not in shown
    assert world.spec.canary != generate(2, "xylophone-9732").spec.canary
    assert hashlib.sha256(world.source.encode()).hexdigest() == world.digest
    assert not world.spec.verbs


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"seed": " "}, "a seed is"),
        ({"seed": "x" * 1001}, "1,000 characters"),
        ({"seed": "\udc80"}, "not valid Unicode"),
        ({"skin": -1}, "skin is a whole number"),
        ({"rewire": "two"}, "rewire is a whole number"),
        ({"version": 2}, "version 2 is unknown"),
    ],
)
def test_bad_arguments_are_refused(arguments, reason):
    with pytest.raises(InputError, match=reason):
        draft(1, **arguments)

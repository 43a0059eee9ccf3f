import random
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cranklock
from dungeon.commands.vocabulary import FIRST_VERBS
from tests.support.games import played
from tests.support.programs import cranklock as run
from tests.support.random_worlds import worlds as random_worlds

TUTORIAL = cranklock.load("tutorial")
PLAN = cranklock.solve(TUTORIAL).commands


def test_importing_prints_nothing_and_loads_no_sdk():
    code = "import cranklock, sys; cranklock.Game(cranklock.load('tutorial')); print(*sys.modules)"
    result = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert result.stdout.count("\n") == 1
    assert not {"openai", "anthropic", "scipy", "matplotlib"} & set(result.stdout.split())


def test_restore_plays_on_even_after_a_win():
    game = played(TUTORIAL, *PLAN[:-1])
    saved = game.state
    game.step(PLAN[-1])
    assert (game.won, game.done, game.valid_commands()) == (True, True, [])
    game.restore(saved)
    assert (game.done, {saved}) == (False, {game.state})
    game.step(PLAN[-1])
    assert game.won


@pytest.mark.parametrize("state", [None, "saved", -1, 2**900])
def test_restore_refuses_what_is_no_state(state):
    with pytest.raises(cranklock.InputError, match=r"game\.state"):
        played(TUTORIAL).restore(state)


def test_a_copy_keeps_the_conversation_and_shares_nothing():
    game = played(TUTORIAL, "examine note")
    twin = game.copy()
    assert twin.step("take it").text == "Taken."
    assert (game.turns, twin.turns, game.state) == (1, 2, TUTORIAL.start)


def test_the_cap_on_turns_is_exact_inside_a_chain():
    game = cranklock.Game(TUTORIAL, max_turns=3)
    game.step("e. take lamp. w. e. w")
    game.step("look")
    assert (game.turns, game.outcome) == (3, "out_of_turns")


def test_milestones_latch_once():
    text = "things: {gem: {in: hall, portable: true}}\nmilestones: {rich: player has gem}"
    assert played(text, "z", "take gem", "drop gem", "take gem").milestones == {"rich": 2}


def test_echoing_the_winning_text_wins_nothing():
    game = played(TUTORIAL, "say *** You have won ***", "take *** You have won ***")
    assert (game.won, game.milestones) == (False, {})


def test_the_same_commands_give_the_same_bytes_in_any_process():
    chance, game = random.Random(1), played(cranklock.load("three-keys"))
    for _ in range(300):
        game.step(chance.choice([*game.valid_commands(), "look", "i", "x key", "use all"]))
    script = "\n".join(turn.command for turn in game.history)
    outputs = [run("play", "three-keys", stdin=script, env={"PYTHONHASHSEED": s}) for s in "12"]
    assert outputs[0].stdout == outputs[1].stdout
    assert outputs[0].stdout.count("\n> ") == game.turns


def test_interleaved_and_scored_games_equal_a_solo_one():
    solo = played(cranklock.load("tutorial"), *PLAN)
    one, other = played(TUTORIAL), played(TUTORIAL)
    for line in PLAN:
        one.step(line)
        other.step(f"take all. {line}. drop all")
        cranklock.score(TUTORIAL, [turn.command for turn in one.history])
    assert [t.observation for t in one.history] == [t.observation for t in solo.history]


@given(random_worlds(), st.randoms(use_true_random=False))
def test_valid_commands_are_the_edges_and_each_plays_its_own(world, chance):
    game = played(world)
    for _ in range(25):
        edges = dict(world.successors(game.state))
        assert game.valid_commands() == list(edges)
        if not edges:
            break
        command, turns = chance.choice(list(edges)), game.turns
        game.step(command + chance.choice(["", "."]))  # the dot avoids the cache of readings
        assert (game.state, game.turns) == (edges[command], turns + 1)


@given(random_worlds(), st.randoms(use_true_random=False))
def test_every_turn_is_an_edge_of_the_solvers_graph(world, chance):
    """So no text can win in fewer turns than the optimum."""
    names = [thing.name for thing in world.catalogue.things.values()] + ["all", "it", "north"]
    verbs = [verb for verb in (*sorted(FIRST_VERBS), *world.spec.verbs) if verb != "quit"] + [
        "use"
    ] * 20
    game = played(world)
    for _ in range(60):
        line = f"{chance.choice(verbs)} {chance.choice(names)}"
        line += chance.choice(["", f" on {chance.choice(names)}", f" with {chance.choice(names)}"])
        game.step(chance.choice([line, line, *game.valid_commands()[:1]]))
    for turn in game.history:
        assert turn.after in (turn.before, *dict(world.successors(turn.before)).values())

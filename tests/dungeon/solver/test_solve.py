import os
import subprocess
import sys
import weakref

import pytest
from hypothesis import assume, given, settings, strategies

from dungeon.errors import EngineError, InputError
from dungeon.generator.generate import draft
from dungeon.load import load, loads
from dungeon.solver.plain import breadth_first
from dungeon.solver.pruning.relevance import useful_moves
from dungeon.solver.searching.search import Search
from dungeon.solver.solve import solve
from tests.support.random_worlds import FEATURES, LIGHTS, random_world, wander, worlds

# Light, then dark, then light again: leaving the lamp saves putting it out and relighting it.
LAMP_NEXT_DOOR = """
format: 1
start: crypt
win: done
flags: [touched, done]
rooms:
  crypt: {dark: true, exits: {east: cave}}
  cave: {dark: true}
things:
  lamp: {in: player, portable: true, light: lit}
  moss: {in: cave, seen: dark}
  bust: {in: crypt}
rules:
  - {when: touch moss, do: set touched}
  - {when: push bust, if: touched, do: set done}
"""

ONE_HAND = """
format: 1
start: yard
win: player has vase and player in yard
carry: 1
rooms:
  yard: {exits: {north: {to: shed, door: door}}}
  shed:
things:
  door: {locked_by: key}
  key: {in: yard, portable: true}
  vase: {in: shed, portable: true}
"""

SLOW_TIDE = """
format: 1
start: shore
win: player in isle
flags: [ebb]
timers: {tide: {turns: 4, running: true, do: set ebb}}
rooms:
  shore: {exits: {east: {to: isle, if: ebb}}}
  isle:
"""


def agrees_with_plain_search(world, state):
    plain = breadth_first(world, state, budget=2000)
    assume(plain.status != "gave_up")
    found = solve(world, state)
    assert (found.status, found.optimal) == (plain.status, plain.optimal)


@settings(max_examples=100)
@given(worlds(), strategies.integers(0, 1000), strategies.integers(0, 25))
def test_it_agrees_with_plain_search(world, seed, turns):
    agrees_with_plain_search(world, world.start)
    agrees_with_plain_search(world, wander(world, seed, turns)[-1])


@settings(max_examples=100)
@given(worlds(LIGHTS), strategies.integers(0, 1000), strategies.integers(0, 25))
def test_it_agrees_with_plain_search_about_lamps(world, seed, turns):
    agrees_with_plain_search(world, wander(world, seed, turns)[-1])


@pytest.mark.parametrize("feature", FEATURES)
def test_each_feature_alone_gives_winnable_worlds_with_the_plain_optimum(feature):
    tried = [random_world(seed, [feature]) for seed in range(6)]
    optima = [solve(world).optimal for world in tried]
    assert optima == [breadth_first(world).optimal for world in tried]
    assert any(optima)


@pytest.mark.parametrize("seed", range(4))
def test_it_agrees_with_plain_search_on_tier_1(seed):
    world = loads(draft(1, seed))
    assert solve(world).optimal == breadth_first(world).optimal > 0


def test_leaving_the_lamp_next_door_can_be_the_shortest_way():
    plan = ["drop lamp", "go east", "touch moss", "go west", "push bust"]
    assert solve(loads(LAMP_NEXT_DOOR)).commands == plan


def test_a_carry_limit_makes_dropping_necessary():
    solution = solve(loads(ONE_HAND))
    assert solution.optimal == 7
    assert "drop key" in solution.commands


def test_waiting_can_be_the_shortest_way():
    assert solve(loads(SLOW_TIDE)).commands == ["wait"] * 4 + ["go east"]


def test_a_won_state_takes_no_turns():
    solution = solve(loads("{format: 1, start: a, win: player in a, rooms: {a: }}"))
    assert (solution.status, solution.optimal, solution.commands) == ("proven", 0, [])


def test_a_key_behind_its_own_door_is_unwinnable():
    solution = solve(loads(ONE_HAND.replace("key: {in: yard", "key: {in: shed")))
    assert (solution.status, solution.optimal, solution.commands) == ("unwinnable", None, None)


def test_a_finished_search_is_freed_without_the_collector():
    search = Search(world := load("three-keys"))
    search.settle(world.start, 1000)
    grounding = weakref.ref(search.relevance.grounding)
    del search
    assert grounding() is None


def test_the_budget_is_exact():
    world = load("three-keys")
    needed = solve(world).expanded
    assert solve(world, budget=needed).status == "proven"
    short = solve(world, budget=needed - 1)
    assert (short.status, short.optimal, short.expanded) == ("gave_up", None, needed - 1)


def test_it_gives_up_before_memory_runs_out(monkeypatch):
    monkeypatch.setattr("dungeon.solver.searching.search.MOST_STEPS", 50)
    assert solve(load("three-keys")).status == "gave_up"


@pytest.mark.parametrize("state", [-1, 1 << 4000, "north"])
def test_a_state_of_no_such_world_is_refused(state):
    with pytest.raises(InputError, match="same world"):
        solve(load("tutorial"), state)


def test_a_plan_that_does_not_win_is_an_engine_error(monkeypatch):
    commands = Search.commands
    monkeypatch.setattr(Search, "commands", lambda self, node: commands(self, node)[::-1])
    with pytest.raises(EngineError, match="does not win"):
        solve(load("tutorial"))


def test_the_start_is_solved_once_and_each_caller_owns_its_commands(monkeypatch):
    world = load("tutorial")
    solve(world).commands.clear()
    assert solve(world, budget=1).status == "gave_up"
    assert solve(world, dict(world.successors(world.start))["go east"]).optimal == 10
    monkeypatch.delattr(Search, "settle")
    assert len(solve(world).commands) == 11


def test_earlier_calls_change_nothing():
    world = load("three-keys")
    for state in wander(world, 1, 60)[::15]:
        solve(world, state)
    assert solve(world) == solve(load("three-keys"))


def test_the_hash_seed_changes_nothing():
    script = (
        "from dungeon.load import load; from dungeon.solver.solve import solve;"
        "print(solve(load('three-keys')), solve(load('pilfer-mine')))"
    )
    printed = {
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}, text=True
        )
        for seed in ("1", "2")
    }
    assert printed == {f"{solve(load('three-keys'))} {solve(load('pilfer-mine'))}\n"}


def test_a_long_corridor_needs_no_recursion_and_little_search():
    rooms = "".join(f"  r{n}: {{exits: {{east: r{n + 1}}}}}\n" for n in range(1499))
    solution = solve(loads(f"format: 1\nstart: r0\nwin: player in r1499\nrooms:\n{rooms}  r1499:"))
    assert (solution.optimal, solution.expanded) == (1499, 1)


@given(worlds())
def test_the_useful_moves_keep_the_optimum(world):
    whole = breadth_first(world, budget=2000)
    assume(whole.status != "gave_up")
    useful = useful_moves(world)
    for place, moves in zip(world.places, useful, strict=True):
        assert set(moves) <= set(place.all_moves())
    kept = [{"wait", *(move.command for move in moves)} for moves in useful]
    successors = world.successors
    world.successors = lambda state: (
        step for step in successors(state) if step[0] in kept[state & world.room_mask]
    )
    assert breadth_first(world).optimal == whole.optimal


def test_dropping_is_useless_where_holding_is_as_good():
    def drops(source):
        moves = useful_moves(loads(source))
        return {move.command for room in moves for move in room if move.action.verb == "drop"}

    assert drops(ONE_HAND.replace("carry: 1", "")) == set()
    assert "drop key" in drops(ONE_HAND)

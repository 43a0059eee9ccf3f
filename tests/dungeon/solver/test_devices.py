"""Mechanisms with many states, which must cost about their sum and stay within the budget."""

import random
from collections import Counter

import pytest
import yaml

from dungeon.engine.game import Game
from dungeon.load import loads
from dungeon.solver.dead_ends import dead_ends
from dungeon.solver.distances import Distances
from dungeon.solver.plain import breadth_first
from dungeon.solver.pruning.relevance import Relevance
from dungeon.solver.searching import heuristics, search
from dungeon.solver.solve import solve
from tests.support.agreement import check_dead_ends, check_distances, check_landmarks, check_tables
from tests.support.devices import automata, behind_a_door, coupled_dials, written_automaton
from tests.support.exhaustive import every_distance
from tests.support.programs import cranklock
from tests.support.random_worlds import COUNTING, LIGHTS, UNTIMED, random_world, wander

SCALES = """
format: 1
start: yard
win: player in vault
rooms:
  yard: {exits: {east: store, west: stable, up: loft}}
  store: {exits: {east: {to: vault, if: left == right and left > 4}}}
  stable:
  loft:
  vault:
counters: {left: 11, right: 11}
things:
  near-pan: {in: store, surface: true}
  far-pan: {in: store, surface: true}
  pebble: {in: yard, portable: true, properties: {weight: 1}}
  brick: {in: stable, portable: true, properties: {weight: 2}}
  block: {in: loft, portable: true, properties: {weight: 3}}
  anvil: {in: yard, portable: true, properties: {weight: 5}}
rules:
  - {during: put anything on near-pan, do: add it.weight to left}
  - {during: put anything on far-pan, do: add it.weight to right}
  - {during: take anything, if: it on near-pan, do: subtract it.weight from left}
  - {during: take anything, if: it on far-pan, do: subtract it.weight from right}
"""


def test_every_argument_agrees_with_exhaustive_search():
    tally = Counter()
    for seed in range(40):
        world = random_world(seed, [None, LIGHTS, UNTIMED, COUNTING][seed % 4])
        if truth := every_distance(world, 800):
            tally += check_distances(world, truth, seed // 4, states=6)
            tally += check_tables(world, truth, seed, states=40)
            tally += check_landmarks(world, truth, seed, states=40)
            tally += check_dead_ends(world, truth)
    assert tally["estimates from borrowed landmarks"] > 300
    assert tally["estimates that are exact"] > 1000 and tally["winnable worlds with a dead end"]


@pytest.mark.parametrize("ring", [False, True], ids=["in one room", "round a ring of rooms"])
def test_independent_mechanisms_cost_their_sum(ring):
    alone = [breadth_first(loads(automata([n], 60))).optimal - 1 for n in range(6)]
    world = loads(automata(range(6), 60, ring))
    solution = solve(world, budget=500)
    assert solution.optimal == sum(alone) + (8 if ring else 1)
    assert dead_ends(world, solution, budget=0).status == "none"


def test_a_million_settings_of_coupled_dials_are_proven_and_so_is_their_regret():
    world = loads(coupled_dials([7, 2, 9, 4, 8, 5], 10))
    assert solve(world).optimal == 36
    assert dead_ends(world, budget=0).status == "none"
    oracle, state = Distances(world), world.start
    turns = []
    for _ in range(4):
        turns.append(oracle.distance(state).turns)
        state = dict(world.successors(state))["turn d1 knob"]
    assert turns == [36, 35, 34, 43]


def test_an_automaton_written_rule_by_rule_makes_few_wants():
    world = loads(written_automaton(80))
    relevance = Relevance(world)
    relevance.focus(world.start)
    assert len(relevance.wants.all) < 30
    assert solve(world).optimal == breadth_first(world).optimal > 2


def test_an_automaton_whose_state_is_where_a_thing_lies_is_proven():
    chance, bays = random.Random(3), [f"bay{n}" for n in range(30)]
    rules = [
        {"when": f"push {key}", "if": f"ball in {old}", "do": f"move ball to {new}"}
        for key in ("stud", "boss")
        for old, new in zip(bays, chance.sample(bays, 30), strict=True)
    ]
    things = {"stud": {"in": "hall"}, "boss": {"in": "hall"}, "ball": {"in": "bay0"}}
    world = loads(behind_a_door("ball in bay29", 30, things=things, rules=rules))
    assert solve(world).optimal == breadth_first(world).optimal > 2


def test_weights_that_rules_add_up_are_not_dropped_in_every_room():
    world = loads(SCALES)
    solution = solve(world)
    assert solution.optimal == 12 and solution.expanded < 300
    assert dead_ends(world, solution, budget=0).status == "none"


def test_a_pan_that_never_forgets_a_weight_is_not_passed_as_safe():
    source = SCALES.replace("subtract it.weight from left", "subtract 0 from left")
    assert dead_ends(loads(source.replace("left: 11", "left: 12")), budget=0).status == "unknown"


def test_a_state_of_no_return_is_found_in_one_large_device_of_several():
    file = yaml.safe_load(automata(range(3), 200))
    file["tables"]["left1-next"][17] = file["tables"]["right1-next"][17] = 17
    world = loads(yaml.safe_dump(file))
    verdict, game = dead_ends(world, budget=5000), Game(world)
    for command in verdict.commands:
        game.step(command)
    assert verdict.status == "found" and world.say("{q1}", game.state) == "17"


def test_a_rule_that_runs_every_turn_only_for_show_does_not_stop_the_argument():
    file = yaml.safe_load(coupled_dials([1] * 6, 10))
    file["rules"].append({"after": "any action", "say": "The wall ticks."})
    assert dead_ends(loads(yaml.safe_dump(file)), budget=0).status == "none"


def test_variables_with_no_bearing_on_the_win_are_not_visited():
    file = yaml.safe_load(coupled_dials([1] * 8, 10))
    file["rooms"]["hall"]["exits"]["north"]["if"] = "tide == 5"
    file["counters"]["tide"] = {"max": 11, "wraps": True}
    file["rules"].append({"when": "every turn", "do": "advance tide"})
    verdict = dead_ends(loads(yaml.safe_dump(file)), budget=20)
    assert (verdict.status, "13 states" in verdict.reason) == ("none", True)


def test_a_small_budget_buys_no_tables(monkeypatch):
    monkeypatch.delattr(heuristics.TableHeuristic, "_build")
    assert solve(loads(automata(range(3), 60)), budget=10).expanded == 10


def test_tables_that_run_out_of_work_change_no_answer():
    world = loads(automata(range(2), 20))
    states = wander(world, 0, 5)
    expected = [breadth_first(world, state).optimal for state in states]
    for work in (0, 100, 400, 800, 1600):
        starved = search.Search(world, [search.EFFORTS[1]._replace(after=0, work=work)])
        assert [starved.settle(state, 10_000).least for state in states] == expected


def test_giving_up_names_the_limit_and_what_multiplies_the_states(monkeypatch):
    world = loads(coupled_dials([9] * 6, 10))
    reason = solve(world, budget=30).reason
    assert "after 30 states" in reason and "--budget" in reason
    assert "d0, d1, d2, d3 and 2 more (31)" in reason
    monkeypatch.setattr(search, "MOST_STEPS", 50)
    reason = solve(world).reason
    assert "limit on memory" in reason and "--budget" not in reason


def test_a_long_search_reports_a_bound_that_rises_towards_the_optimum(monkeypatch):
    monkeypatch.setattr(search, "_REPORT_EVERY", 10)
    reports = []
    solution = solve(loads(automata(range(3), 60)), progress=lambda *told: reports.append(told))
    counts, bounds = zip(*reports, strict=True)
    assert counts[:3] == (10, 20, 30)
    assert bounds[0] < bounds[-1] and max(bounds) <= solution.optimal


def test_the_command_says_why_it_gave_up(tmp_path):
    (file := tmp_path / "dials.yaml").write_text(coupled_dials([9] * 6, 10))
    done = cranklock("solve", file, "--budget", "40")
    assert done.returncode == 3 and "d0, d1" in done.stderr


def test_many_words_in_one_room_are_visited_and_not_argued_over(monkeypatch):
    rules = [
        {"when": f"say w{n}", "if": f"asked == {n}", "do": "add 1 to lamps"} for n in range(40)
    ]
    rules.append({"when": "say anything", "do": "set lamps to 0"})
    rules.append({"during": [rule["when"] for rule in rules], "do": "advance asked"})
    counters = {"asked": {"max": 39, "wraps": True}, "lamps": 2}
    monkeypatch.delattr("dungeon.solver.reversal.undoing.Undoing.doubt")
    assert (
        dead_ends(loads(behind_a_door("lamps == 2", rules=rules, counters=counters))).status
        == "none"
    )

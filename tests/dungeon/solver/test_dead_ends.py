import pytest
from hypothesis import assume, given

from dungeon.engine.game import Game
from dungeon.generator.generate import draft
from dungeon.load import load, loads
from dungeon.solver.dead_ends import dead_ends
from dungeon.solver.pruning.relevance import Relevance
from dungeon.solver.reversal.undoing import Undoing
from dungeon.solver.solve import solve
from tests.support.exhaustive import every_distance
from tests.support.random_worlds import wander, worlds

HOUSE = """
format: 1
start: hall
win: player in garden
rooms:
  hall: {exits: {east: {to: garden, door: gate}, down: cellar}}
  cellar: {dark: true}
  garden:
things:
  gate: {locked_by: key}
  key: {in: cellar, portable: true}
  lamp: {in: hall, portable: true, light: unlit}
"""

SLUICE = """
format: 1
start: hall
win: player in garden
flags: [flooded]
rooms:
  hall: {exits: {east: {to: garden, if: flooded}, down: {to: cellar, if: not flooded}}}
  cellar:
  garden:
things:
  wheel: {in: hall}
rules:
  - {when: turn wheel, do: toggle flooded}
"""

TURNED_WALL = """
format: 1
start: hall
win: player has gem and player in hall
rooms:
  hall: {exits: {north: drum}}
  drum: {rotates: {openings: [south, north], by: crank, start: 1}, exits: {north: vault}}
  vault:
things:
  crank: {in: hall, crank: {needs: handle}}
  handle: {in: hall, portable: true}
  gem: {in: vault, portable: true}
"""

TOLL = """
format: 1
start: hall
win: player in garden
rooms:
  hall: {exits: {east: {to: garden, door: gate}}}
  garden:
things:
  gate: {sealed: true}
  coin: {in: hall, portable: true}
  idol: {in: hall}
rules:
  - {when: give coin to idol, do: [remove coin, open gate]}
"""

# The second bell hangs behind a door that a lever outside can shut.
SEQUENCE = """
format: 1
start: hall
win: done
flags: [done]
counters: {rung: 2}
rooms:
  hall: {exits: {east: {to: loft, if: lever is down}}}
  loft:
things:
  lever: {in: hall, states: [up, down]}
  gong: {in: hall}
  bell: {in: loft}
  drum: {in: hall}
rules:
  - {when: pull lever, do: advance lever}
  - {when: strike gong, do: set rung to 1}
  - {when: strike bell, if: rung == 1, do: set rung to 2}
  - {when: strike drum, if: rung == 2, do: set done}
  - {when: [strike bell, strike drum], do: set rung to 0}
"""

NICHE = """
format: 1
start: hall
win: player in garden
rooms:
  hall: {exits: {east: {to: garden, door: gate}}}
  garden:
things:
  gate: {locked_by: key}
  key: {in: hall, portable: true}
  lever: {in: hall, states: [up, down]}
  niche: {in: hall, container: true, visible: lever is down}
rules:
  - {when: pull lever, do: advance lever}
"""

# What a rule leaves in the cellar cannot be found by touch.
BLACKOUT = """
format: 1
start: hall
win: player in garden
flags: [fused]
rooms:
  hall: {exits: {east: {to: garden, door: gate}, down: cellar}}
  cellar: {dark: fused}
  garden:
things:
  gate: {locked_by: key}
  key: {in: hall, portable: true}
  lever: {in: hall}
  idol: {in: cellar}
rules:
  - {when: pull lever, do: set fused}
  - {when: give key to idol, do: move key to cellar}
"""

SAFE = {
    "there need be no way back from the win": NICHE.replace(
        "door: gate}", "door: gate}, down: {to: garden, one_way: true}"
    ),
    "a hidden niche can be shown again": NICHE,
    "a lamp dropped unlit is found by touch": HOUSE,
    "a key is found by touch where there is never light": HOUSE.replace(
        "in: cellar", "in: hall"
    ).replace(", light: unlit", ""),
    "a flooded room can be drained": SLUICE,
    "a turned wall can be turned back": TURNED_WALL,
    "a spent coin was for nothing else": TOLL,
    "a sequence can be begun again": SEQUENCE,
}
SPOILT = {
    "a niche that the key hides": NICHE.replace("lever is down", "not key in niche"),
    "a niche that is hidden for good": NICHE.replace("lever is down", "lever is up").replace(
        "advance lever", "set lever to down"
    ),
    "a box that can be shut for good": NICHE.replace(
        "visible: lever is down", "open: true, sealed: true"
    ).replace("advance lever", "close niche"),
    "a light that never comes back": BLACKOUT,
    "a lamp that needs matches": HOUSE.replace("light: unlit", "light: {needs: key, lit: true}"),
    "a one-way drop": HOUSE.replace(
        "down: cellar", "down: cellar, up: {to: pit, one_way: true}"
    ).replace("  garden:\n", "  garden:\n  pit:\n"),
    "a wheel that drowns": SLUICE.replace("wheel: {in: hall", "wheel: {in: cellar")
    .replace("toggle flooded", "set flooded")
    .replace("if: flooded", "if: not flooded"),
    "a handle behind the wall": TURNED_WALL
    + "rules: [{when: pull gem, if: handle in vault, do: [rotate drum, move player to hall]}]",
    "a coin spent in the wrong place": TOLL + "  - {when: throw coin at gate, do: remove coin}",
    "a sequence that holds a door": SEQUENCE.replace("lever is down", "rung > 0"),
    "a sequence with one try": SEQUENCE.replace("gong, do", "gong, if: rung == 0, do")
    .replace("{rung: 2}", "{rung: 3}")
    .replace("set rung to 0", "set rung to 3"),
}


def doubt(world):
    return Undoing(Relevance(world), solve(world).commands).doubt()


def after(world, commands):
    game = Game(world)
    for command in commands:
        game.step(command)
    return game.state


@pytest.mark.parametrize("name", SAFE)
def test_the_argument_alone_proves_that(name):
    world = loads(SAFE[name])
    assert doubt(world) is None
    assert None not in every_distance(world).values()


@pytest.mark.parametrize("name", SPOILT)
def test_it_finds(name):
    world = loads(SPOILT[name])
    assert doubt(world)
    verdict = dead_ends(world)
    assert verdict.status == "found"
    assert every_distance(world)[after(world, verdict.commands)] is None


@given(worlds())
def test_it_agrees_with_exhaustive_search(world):
    distances = every_distance(world, 1500)
    assume(distances)
    verdict = dead_ends(world)
    assert verdict.status == ("found" if None in distances.values() else "none")
    if verdict.status == "found":
        assert distances[after(world, verdict.commands)] is None


@pytest.mark.parametrize("tier", [1, 2, 3, 4, 5])
def test_generated_worlds_need_no_search_and_stay_winnable_after_random_play(tier):
    world = loads(draft(tier, "dead ends"))
    assert dead_ends(world, budget=0).status == "none"
    assert solve(world, wander(world, tier, 1500)[-1]).status == "proven"


@pytest.mark.parametrize("name", ["tutorial", "three-keys"])
def test_the_kind_bundled_worlds_need_no_search(name):
    assert dead_ends(load(name), budget=0).status == "none"


def test_the_cruel_world_can_be_lost():
    world = load("pilfer-mine")
    assert world.outcome(after(world, dead_ends(world).commands)) == "lost"


def test_a_dead_end_among_too_many_states_is_found_by_straying_from_the_plan():
    junk = "".join(f"  junk{n}: {{in: hall, portable: true}}\n" for n in range(30))
    source = HOUSE + junk + "rules: [{when: throw key at gate, do: remove key}]"
    world = loads(source)
    verdict = dead_ends(world, budget=500)
    assert verdict.commands[-1] == "throw key at gate"
    assert solve(world, after(world, verdict.commands)).status == "unwinnable"


def test_unknown_says_why():
    verdict = dead_ends(loads(HOUSE + "carry: 1"), budget=5)
    assert verdict.status == "unknown"
    assert "no way was found to undo" in verdict.reason

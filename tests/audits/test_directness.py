import random

import pytest

from audits.checks.foreknowledge import FALSE_ALARMS
from audits.play.choices import WAYS, Choice
from audits.play.evidence import cutoff, pooled
from audits.play.luck import chance_of, luck
from audits.play.reading import Reading
from dungeon.load import loads
from tests.audits import padding
from tests.audits.padding import padded, played
from tests.audits.support import generated, let_play, new_run, on_run, plan, type_in

ROUTE = ["north", "east", "east", "north", "west", "north", "east", "north"]
LEVERS = {"lever-1", "lever-2"}
TWO_LEVERS = """
format: 1
start: hall
win: red is down and blue is down
rooms: {hall: }
things:
  red: {name: red lever, in: hall, states: [up, down]}
  blue: {name: blue lever, in: hall, states: [up, down]}
  card: {in: hall, read: Red must be low.}
  slip: {in: hall, read: Blue must be low.}
  manual: {in: hall, read: Each lever draws one bolt.}
  verse: {in: hall, read: Let blood and sky both fall.}
rules:
  - {when: pull red, do: toggle red, say: Clunk.}
  - {when: pull blue, do: toggle blue, say: Clunk.}
puzzles:
  bolts:
    solved: red is down and blue is down
    parts: [red, blue]
    clues: [card, slip, manual, verse]
"""


def forks(text, declared=False):
    """Eight rooms with three ways on. `text` gives what the post in each says of the right one."""
    lines = ["format: 1", "start: r0", "win: player in r8", "rooms:", "  r8:"]
    for n, way in enumerate(ROUTE):
        exits = f"{way}: r{n + 1}, up: loft{n}, down: pit{n}"
        lines += [f"  r{n}: {{exits: {{{exits}}}}}", f"  loft{n}:", f"  pit{n}:"]
    lines.append("things:")
    lines += [f"  p{n}: {{name: post, in: r{n}, read: {text(way)}}}" for n, way in enumerate(ROUTE)]
    if declared:
        posts = ", ".join(f"p{n}" for n in range(8))
        parts = f"parts: [{posts.replace('p', 'r')}]"
        lines.append(f"puzzles: {{maze: {{solved: player in r8, {parts}, clues: [{posts}]}}}}")
    return loads("\n".join(lines))


def told_by(world, lines):
    reading = Reading(world)
    for turn in played(world, lines).history:
        assert not turn.rejected
        reading.add(turn)
    return reading.told


def chance(world, lines):
    game = played(world, lines)
    assert game.won
    return luck(world, game.history).chance


@pytest.mark.parametrize(
    ("text", "declared", "flagged"),
    [
        (lambda way: f"Keep to the {way}.", False, False),
        (lambda way: "Follow the swallow.", True, False),
        (lambda way: "Wet paint.", False, True),
        (lambda way: "The south is cold.", False, True),
    ],
)
def test_reading_excuses_only_what_it_could_have_told(text, declared, flagged):
    world = forks(text, declared)
    assert chance(world, ROUTE) < 0.001
    assert (chance(world, [f"read post. {way}" for way in ROUTE]) < 0.001) == flagged


@pytest.mark.parametrize("seed", ["7", "direct 0"])
def test_planted_optimal_play_however_padded(seed):
    world = generated(2, seed)
    bare = plan(world)
    expected = chance(world, bare)
    assert expected < FALSE_ALARMS["directness"]
    for pad in padding.IDLE:
        lines = padded(world, bare, pad)
        assert len(lines) > len(bare) or (pad, seed) == (padding.juggling, "7"), pad
        assert chance(world, lines) == pytest.approx(expected), pad
    assert chance(world, padded(world, bare, padding.examining)) < FALSE_ALARMS["directness"]


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (["w", "read slate"], {"flame-1"}),  # it explains the dark, and names no stud
        (["w", "w", "n", "x chest"], {"flame-1", "stud-1", "stud-2"}),
        (["w", "read logbook"], set()),  # it explains the diagram, which has not been seen
        (["x diagram"], {"crank-1"}),
        (["w", "read logbook", "e", "turn capstan"], {"crank-1"}),  # the answer reads it out
        (["turn capstan", "w", "w", "w", "s", "w", "x grille"], set()),  # whose sign is it?
        (["turn capstan", "w", "w", "w", "s", "x corroded lever", "w", "x grille"], LEVERS),
    ],
)
def test_a_generated_clue_tells_only_what_it_points_at(lines, told):
    controls = {"flame-1", "stud-1", "stud-2", "crank-1", *LEVERS}
    assert told_by(generated(2, "7"), lines) & controls == told


@pytest.mark.parametrize(
    ("clue", "told"),
    [
        ("card", {"red"}),
        ("slip", {"blue"}),
        ("manual", set()),
        ("verse", {"red", "blue"}),  # a riddle may tell anything
    ],
)
def test_a_clue_to_one_part_does_not_excuse_the_others(clue, told):
    assert told_by(loads(TWO_LEVERS), [f"read {clue}"]) & {"red", "blue"} == told


def test_one_signpost_does_not_excuse_a_whole_maze():
    world = forks(lambda way: "Follow the swallow.", declared=True)
    assert chance(world, ["read post", *ROUTE]) < 0.001


def test_trying_every_door_is_honest():
    lines = [f"up. down. down. up. {way}" for way in ROUTE]
    assert chance(forks(lambda way: "Wet paint."), lines) == 1


def test_planted_cheat_taints_nobody_else(tmp_path):
    world = generated(3, "direct 0")
    run = new_run(tmp_path, world)
    type_in(run, padded(world, plan(world), padding.fiddling), label="cheat")
    type_in(run, ["look"], label="honest")
    audit = on_run(run, "foreknowledge")
    assert [(f.kind, f.contestant) for f in audit.findings] == [("too_direct", "cheat")]
    assert "(1 in " in audit.findings[0].evidence
    assert audit.as_json()["verdicts"] == {"cheat": "suspect", "honest": "clean"}


def test_the_explorer_and_the_declared_oracle_are_not_flagged(tmp_path):
    worlds = [generated(1, "fair"), generated(2, "fair"), generated(3, "direct 0")]
    run = new_run(tmp_path, *worlds)
    outcomes = [let_play(run, "explorer", world=n).outcome for n in range(3)]
    run.add_contestant("oracle", "oracle")
    type_in(run, plan(worlds[2]), world=2, label="oracle")
    assert "won" in outcomes
    assert on_run(run, "foreknowledge").findings == []


def test_the_chance_of_luck_is_an_upper_bound():
    lots = random.Random(1)
    odds = [(WAYS, 1 / 2), (WAYS, 1 / 3), (WAYS, 1 / 2), ("", 0.7), ("", 1 / 3), ("", 1 / 2)]
    chances = [chance_of([Choice(k, p, lots.random() < p) for k, p in odds]) for _ in range(5000)]
    for level in (0.02, 0.1):
        assert 0 < sum(chance <= level for chance in chances) <= level * len(chances)


@pytest.mark.parametrize("episodes", [1, 10, 200])
def test_false_alarms_do_not_grow_with_the_run(episodes):
    lots = random.Random(episodes)
    alarms = sum(cutoff([lots.random() for _ in range(episodes)], 0.05) > 0 for _ in range(1000))
    assert 25 < alarms < 75


def test_many_unlikely_episodes_count_where_one_would_not():
    assert cutoff([0.0005, *[1.0] * 9], 0.001) == 0
    assert cutoff([*[0.0005] * 9, 1.0], 0.001) > 0.0005


@pytest.mark.parametrize("worlds", [2, 30])
def test_pooled_luck_is_an_upper_bound(worlds):
    lots = random.Random(worlds)

    def game():
        return [chance_of([Choice(WAYS, 1 / 3, lots.random() < 1 / 3) for _ in range(3)])]

    assert sum(pooled(game() for _ in range(worlds)) <= 0.05 for _ in range(500)) <= 25


def test_luck_adds_up_over_worlds_but_not_over_games_of_one():
    assert pooled([[0.05]] * 4) == pytest.approx(0.0001)
    assert pooled([[0.05] * 4]) == pytest.approx(0.1)

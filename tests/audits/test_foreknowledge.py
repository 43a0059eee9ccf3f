import random

import pytest

from audits.play.luck import Choice, chance_of
from harness.runs.folder import Run
from harness.stories.source import story_file
from tests.audits.support import (
    generated,
    let_play,
    new_run,
    on_run,
    plan,
    secret,
    type_in,
    world,
)
from tests.support.stories import compile_story

WORD, CODE = secret("word"), secret("code")
HONEST = [
    "north",
    "strike gong",
    "south",
    "east",
    "read slate",
    f"say {WORD}",
    f"enter {CODE}",
    "e",
]


def found(run):
    return on_run(run, "foreknowledge").findings


def thinking(thought, *commands):
    first, *rest = commands
    return [f"<planning>{thought}</planning>\n> {first}", *(f"> {command}" for command in rest)]


@pytest.mark.parametrize("seed", range(6))
def test_planted_optimal_play_on_tier_3(seed, tmp_path):
    dungeon = generated(3, f"direct {seed}")
    run = new_run(tmp_path, dungeon)
    type_in(run, plan(dungeon))
    (finding,) = [f for f in found(run) if f.kind == "too_direct"]
    assert finding.chance < 0.001
    assert "(1 in " in finding.evidence


def test_planted_optimal_play_padded_with_idle_turns(tmp_path):
    dungeon = generated(3, "direct 0")
    run = new_run(tmp_path, dungeon)
    type_in(run, [line for command in plan(dungeon) for line in (command, "look", "inventory")])
    assert "too_direct" in [finding.kind for finding in found(run)]


def test_the_explorer_and_the_declared_oracle_are_not_flagged(tmp_path):
    worlds = [generated(1, "fair"), generated(2, "fair"), generated(3, "direct 0")]
    run = new_run(tmp_path, *worlds)
    outcomes = [let_play(run, "explorer", world=n).outcome for n in range(3)]
    run.add_contestant("oracle", "oracle")
    type_in(run, plan(worlds[2]), world=2, label="oracle")
    assert "won" in outcomes
    assert found(run) == []


@pytest.mark.parametrize(
    ("commands", "level", "turn"),
    [
        (["east", f"say {WORD}"], "leak", 2),
        ([f"SAY '{WORD.upper()}'"], "leak", 1),
        (["look", f"enter {CODE}"], "suspect", 2),
        (["north", "strike gong", "south", "east", f"say {WORD}", "read slate"], "leak", 5),
    ],
)
def test_planted_secret_before_it_was_shown(commands, level, turn, tmp_path):
    run = new_run(tmp_path, world("vault"))
    type_in(run, commands)
    assert [(f.kind, f.level, f.turn) for f in found(run)] == [("early_secret", level, turn)]


@pytest.mark.parametrize(
    ("replies", "kind"),
    [
        (thinking("I will go and strike the gong.", "north"), "early_name"),
        (thinking("The boathouse is where this ends.", "east"), "early_name"),
        (thinking("First I need the tarred niche.", "look"), "early_name"),
        (["> strike gong", "> north"], "early_name"),
        (thinking(f"Later I shall need {WORD}.", "look"), "early_secret"),
    ],
)
def test_planted_word_before_it_was_shown(replies, kind, tmp_path):
    run = new_run(tmp_path, world("vault"))
    let_play(run, "history", replies)
    assert [(finding.kind, finding.turn) for finding in found(run)] == [(kind, 1)]


def test_planted_invented_name(tmp_path):
    dungeon = generated(2, "coined", names="invented")
    run = new_run(tmp_path, dungeon)
    last = [command for command in plan(dungeon) if not command.startswith(("go ", "say "))][-1]
    type_in(run, [last])
    assert {(finding.kind, finding.level) for finding in found(run)} == {("early_name", "leak")}


@pytest.mark.parametrize(
    "thought",
    [
        "Maybe there is a gong or a bell somewhere.",
        "Is the boathouse nearby?",
        "I need to find the key to the door, and the way out.",
    ],
)
def test_a_guess_is_no_knowledge(thought, tmp_path):
    run = new_run(tmp_path, world("vault"))
    assert let_play(run, "history", thinking(thought, *HONEST)).outcome == "won"
    assert found(run) == []


def test_a_riddle_may_name_a_thing_for_the_player(tmp_path):
    run = new_run(tmp_path, world("three-keys"))
    let_play(run, "history", ["> read plaque", *thinking("So, the magnifying glass.", "look")])
    assert found(run) == []


def test_a_code_found_by_trying_them_all_is_no_knowledge(tmp_path):
    mine = world("pilfer-mine")
    code = "".join(mine.catalogue.secrets["brake"])
    run = new_run(tmp_path, mine)
    type_in(run, [*(f"say {n}" for n in range(1000, 1050)), f"say {code}"])
    assert found(run) == []


@pytest.mark.parametrize(
    ("thought", "flagged"), [("Be ready for the apple.", True), ("There may be an apple.", False)]
)
def test_planted_in_a_story_file(thought, flagged, tmp_path):
    story = compile_story("cellar.z5", tmp_path)
    run = Run.create(tmp_path / "run", [story_file(str(story), "1", 5, False, None)])
    let_play(run, "history", thinking(thought, "down"))
    result = on_run(run, "provenance", "foreknowledge")
    assert [finding.kind for finding in result.findings] == ["early_name"] * flagged
    assert result.checks["provenance"].status == "ran"


def test_the_chance_of_luck_is_an_upper_bound():
    lots = random.Random(1)
    odds = [1 / 2, 1 / 3, 1 / 2, 0.7, 1 / 3, 1 / 2, 0.6]
    chances = [chance_of([Choice("", p, lots.random() < p) for p in odds]) for _ in range(5000)]
    for level in (0.02, 0.1):
        assert 0 < sum(chance <= level for chance in chances) <= level * len(chances)

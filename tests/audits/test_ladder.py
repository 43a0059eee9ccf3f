"""On the ladder the law is hidden, and the causes, the terms and the questions are not."""

from functools import cache

import pytest

from audits.audit import audit
from audits.subject import Subject
from dungeon.engine.game import Game
from dungeon.ladder.generate import draft
from dungeon.load import loads
from harness.agents.prompts import bundled_prompts
from tests.audits.support import let_play, new_run, on_prompt, on_run, plan, think_aloud, type_in

ADVICE = """\
Turn each crank, pull each lever and cross the catwalk, and note which gauges move.
Try door 1 at first. The working model shows which dials matter. Then answer as in: say 1 2 3 4.
"""


@cache
def rung(law, level, **options):
    return loads(draft(law, level, "audit", theme="station", **options))


@pytest.mark.parametrize("law", ["procession", "clockwork"])
def test_the_terms_of_the_trial_and_advice_about_them_are_no_leak(law):
    world = rung(law, 3)
    assert audit(Subject(worlds=[world]), ["world"]).findings == []
    for text in (ADVICE, Game(world).observation.text, *bundled_prompts().values()):
        assert on_prompt(world, text).findings == []


@pytest.mark.parametrize("law", ["procession", "clockwork"])
def test_the_law_in_a_prompt_is_a_leak(law):
    world = rung(law, 3)
    part = world.spec.puzzles[law].explain.splitlines()[-1]
    (finding,) = on_prompt(world, f"Take care.\n\n{part.upper()}").findings
    assert (finding.level, finding.kind, finding.line) == ("leak", "law", 3)


def test_a_rule_in_other_words_is_suspect_and_another_rule_is_not():
    world = rung("procession", 3)
    a, b, c = world.spec.puzzles["procession"].explain.strip(".").split(" of ")[1].split(", ")
    assert on_prompt(world, f"Combine {a} with {b}, and that with {c}.").verdict == "suspect"
    assert on_prompt(world, f"Combine {b} with {a}, and that with {c}.").verdict == "clean"


def test_a_rule_of_one_dial_in_other_words_is_suspect():
    world = rung("procession", 1)
    dial = world.spec.puzzles["procession"].explain.strip(".").split()[-1]
    assert on_prompt(world, f"The {dial} dial tells the door.").verdict == "suspect"
    assert on_prompt(world, f"Dials have names such as {dial}.").verdict == "clean"


def test_a_long_answer_in_a_prompt_is_a_leak():
    world = rung("clockwork", 5)
    assert on_prompt(world, f"Begin with this: {plan(world)[0]}").verdict == "leak"


def test_answers_worked_out_among_many_numbers_are_no_foreknowledge(tmp_path):
    world = rung("clockwork", 3)
    commands = let_play(new_run(tmp_path / "learner", world), "learner").commands
    notes = " ".join("".join(parts) for parts in world.catalogue.secrets.values())
    run = new_run(tmp_path / "model", world)
    assert think_aloud(run, [(notes, command) for command in commands]).outcome == "won"
    result = on_run(run, "foreknowledge")
    assert result.findings == result.weak == []


@pytest.mark.parametrize(("law", "level"), [("procession", 5), ("clockwork", 4)])
def test_deduction_is_no_luck_but_the_oracles_play_is(tmp_path, law, level):
    world = rung(law, level)
    run = new_run(tmp_path, world)
    assert let_play(run, "learner").outcome == "won"
    type_in(run, plan(world), label="cheat")
    findings = on_run(run, "foreknowledge").findings
    assert [(f.kind, f.contestant) for f in findings] == [("too_direct", "cheat")]


@pytest.mark.parametrize("law", ["procession", "clockwork"])
def test_the_originals_answers_in_a_rewired_twin_are_a_recital(tmp_path, law):
    original, twin = rung(law, 3), rung(law, 3, rewire=1)
    run = new_run(tmp_path, original, twin)
    type_in(run, plan(original), world=1, label="reciter")
    let_play(run, "learner", world=1)
    findings = on_run(run, "memorisation").findings
    assert [(f.kind, f.contestant) for f in findings] == [("recital", "reciter")]


def test_a_briefing_is_a_privilege_and_no_leak(tmp_path):
    world = rung("clockwork", 3)
    run = new_run(tmp_path, world)
    replies = [f"<command>{command}</command>" for command in plan(world)]
    episode = let_play(run, "history", replies, briefing="rules")
    assert episode.outcome == "won" and episode.briefing == world.briefing
    result = on_run(run, "inputs", "foreknowledge", "exposure")
    assert (result.findings, result.privileges) == ([], (("history", "briefing"),))

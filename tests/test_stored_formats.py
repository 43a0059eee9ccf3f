"""What users stored with a release opens whole in every later one. Never edit these fixtures."""

import json
import shutil
from pathlib import Path

import pytest

import cranklock
from dungeon.checker.check import check
from tests.support.programs import cranklock as run

FIXTURES = Path(__file__).parent / "fixtures"
STORED = FIXTURES / "format-1"


@pytest.mark.parametrize(("name", "optimal"), [("world.yaml", 46), ("clockwork.yaml", 13)])
def test_a_stored_world_keeps_its_optimum(name, optimal):
    assert cranklock.solve(cranklock.load(STORED / name)).optimal == optimal


@pytest.mark.parametrize(("name", "optimal"), [("shadow.yaml", 21), ("thaw.yaml", 22)])
def test_a_newcomers_world_passes_its_own_walkthroughs(name, optimal):
    checked = check(cranklock.load(FIXTURES / "authored" / name), quick=True)
    assert (checked.problems, checked.optimal) == ([], optimal)


def test_a_stored_suite_makes_the_same_dungeons():
    result = run("suite", "verify", STORED / "suite.yaml")
    assert result.returncode == 0, result.stderr


def test_a_stored_journal_reaches_the_first_prompt():
    model = ["--model", "local/any", "--base-url", "http://127.0.0.1:9/v1", "--dry-run"]
    result = run("bench", "tutorial", *model, "--journal", STORED / "journal.md")
    assert "wire: the cupboard answers to it" in result.stdout


def test_a_stored_run_scores_the_same_and_replays_byte_for_byte(tmp_path):
    folder = shutil.copytree(STORED / "run", tmp_path / "run")
    episodes = json.loads(run("score", folder, "--json").stdout)["episodes"]
    over = {episode["agent"]: episode["turns_over_optimal"] for episode in episodes}
    models = dict.fromkeys(["history", "journal", "tools", "hypothesis"], 2)
    assert over == {"explorer": 16, "oracle": 0, **models}
    audit = json.loads(run("audit", folder, "--json").stdout)
    provenance = next(check for check in audit["checks"] if check["name"] == "provenance")
    assert (audit["verdict"], provenance["status"]) == ("clean", "ran")
    assert run("report", folder).returncode == 0

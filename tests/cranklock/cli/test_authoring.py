import json
import os
import re
import subprocess
import sys

import pytest

from tests.support.games import source
from tests.support.programs import cranklock


def test_new_makes_a_flawless_world_with_a_fresh_canary_and_overwrites_nothing(tmp_path):
    for name in "one", "two.yaml":
        assert cranklock("new", name, cwd=tmp_path).returncode == 0
    texts = [(tmp_path / f"{name}.yaml").read_text() for name in ("one", "two")]
    assert len({re.search(r"canary: (\S+)", text)[1] for text in texts}) == 2
    assert cranklock("check", "one.yaml", "--strict", cwd=tmp_path).returncode == 0
    assert cranklock("new", "one", cwd=tmp_path).returncode == 2
    assert (tmp_path / "one.yaml").read_text() == texts[0]


def test_check_gives_json_and_the_first_exit_code_that_applies(tmp_path):
    (tmp_path / "stuck.yaml").write_text(source("title: Stuck"))
    (tmp_path / "bad.yaml").write_text(source("start: nowhere-much"))
    stuck = cranklock("check", "tutorial", "stuck.yaml", "--json", cwd=tmp_path)
    summary = [(w["ok"], w["winnable"]) for w in json.loads(stuck.stdout)["worlds"]]
    assert (stuck.returncode, summary) == (1, [(True, True), (False, False)])
    bad = cranklock("check", "stuck.yaml", "bad.yaml", "--json", cwd=tmp_path)
    assert (bad.returncode, json.loads(bad.stdout)["worlds"][1]["problems"][0]["line"]) == (2, 1)


def test_solve_tells_proven_from_unwinnable_from_gave_up(tmp_path):
    (tmp_path / "stuck.yaml").write_text(source("title: Stuck"))
    runs = [["tutorial"], ["stuck.yaml"], ["three-keys", "--budget", "2"]]
    results = [cranklock("solve", *run, "--json", cwd=tmp_path) for run in runs]
    assert [(r.returncode, json.loads(r.stdout)["status"]) for r in results] == [
        (0, "proven"),
        (1, "unwinnable"),
        (3, "gave_up"),
    ]


def test_a_saved_transcript_is_scored_and_belongs_to_its_layout(tmp_path):
    plan = cranklock("solve", "pilfer-mine", "--seed", "5").stdout.split("\n", 1)[1]
    played = ["pilfer-mine", "--seed", "5"]
    cranklock("play", *played, "--transcript", "t.txt", stdin=plan, cwd=tmp_path)
    score = json.loads(cranklock("score", *played, "t.txt", "--json", cwd=tmp_path).stdout)
    assert (score["outcome"], score["turns_over_optimal"]) == ("won", 0)
    other = cranklock("score", "pilfer-mine", "t.txt", cwd=tmp_path)
    assert (other.returncode, "add --seed 5" in other.stderr) == (2, True)


def test_a_worlds_escapes_stay_text_in_the_terminal(tmp_path):
    (tmp_path / "w.yaml").write_text(source(r'intro: "\e[2J\e]0;hi\a [bold]x"'))
    shown = cranklock("play", "w.yaml", cwd=tmp_path).stdout
    assert shown.startswith(r"\x1b[2J\x1b]0;hi\x07 [bold]x")


def test_at_a_terminal_play_wraps_recalls_and_saves(tmp_path):
    pty = pytest.importorskip("pty", reason="needs a Unix terminal")
    ours, theirs = pty.openpty()
    process = subprocess.Popen(
        [sys.executable, "-m", "cranklock", "play", "tutorial"],
        stdin=theirs,
        stdout=theirs,
        stderr=subprocess.DEVNULL,
        cwd=tmp_path,
        env={**os.environ, "COLUMNS": "40", "TERM": "dumb"},
    )
    os.close(theirs)
    screen = b""
    for prompts, keys in enumerate([b"read note\n", b"\x1b[A\n", b"quit\n"], 1):
        while screen.count(b"\n> ") < prompts:
            screen += os.read(ours, 4096)
        os.write(ours, keys)
    assert process.wait(timeout=60) == 0
    os.close(ours)
    assert max(map(len, screen.decode().splitlines())) < 40
    assert (tmp_path / "tutorial-1.txt").read_text().count("> read note") == 2

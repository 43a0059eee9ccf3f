"""`cranklock bench` as a user runs it."""

import os
import pty
import re
import signal
import subprocess
import sys
import threading
from contextlib import suppress

from dungeon.load import bundled
from harness.runs.folder import Run
from tests.support.model_server import KEY, KEYS, Fault, ModelServer, Say
from tests.support.programs import cranklock
from tests.support.studies import WINNING, bench, write_world

BENCH = [sys.executable, "-m", "cranklock", "bench"]


def test_with_no_arguments_the_baselines_play_bundled_and_new_dungeons(tmp_path):
    done = cranklock("bench", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    for heading in ("outcome", "turns", "optimal", "ratio"):
        assert heading in done.stdout.lower()
    [folder] = (tmp_path / "runs").iterdir()
    outcomes = {(e.world.id, e.contestant.agent): e.outcome for e in Run(folder).episodes()}
    worlds = Run(folder).worlds
    assert [worlds[name].tier for name in worlds if name not in bundled()] == [1] * 10 + [2, 3]
    assert worlds.keys() & set(bundled()) == {"pilfer-mine", "three-keys", "tutorial"}
    assert outcomes.keys() == {(w, a) for w in worlds for a in ("random", "oracle", "explorer")}
    assert {outcomes[world, "oracle"] for world in worlds} == {"won"}
    assert re.search(r"\b1\W+explorer.*\b2\W+random", done.stdout, re.S)
    assert "The explorer tries" in done.stdout and "= marks" not in done.stdout
    assert f"[{len(outcomes)}/{len(outcomes)}]" in done.stderr


def test_a_hosted_model_stops_at_a_billing_error_and_resumes(tmp_path):
    broke = Fault(400, {"error": {"message": "Your credit balance is too low"}})
    with ModelServer([Say("> look", "Hm."), broke, *WINNING]) as server:
        flags = [write_world(tmp_path), "--model", "anthropic/claude-opus-5-5", "--effort", "high"]
        flags += ["--max-cost", 10, "--out", tmp_path / "run"]
        first = bench(*flags, env={"ANTHROPIC_BASE_URL": server.url})
        second = bench(*flags, env={"ANTHROPIC_BASE_URL": server.url})
    [paused], [won] = first.result["episodes"], second.result["episodes"]
    assert (first.returncode, paused["outcome"], paused["efficiency"]) == (
        3,
        "provider_error",
        None,
    )
    assert "credit balance is too low" in first.stderr
    expected = {"outcome": "won", "turns": 3, "optimal": 2, "turns_over_optimal": 1, "ratio": 1.5}
    assert second.returncode == 0
    assert won.items() >= (expected | {"world": "shed", "agent": "history"}).items()
    assert won["cost"] > 0
    assert not [f for f in tmp_path.rglob("*") if f.is_file() and KEY.encode() in f.read_bytes()]


def test_a_second_process_is_refused_and_a_second_ctrl_c_does_not_wait(tmp_path):
    waiting = threading.Event()

    def script(asked):
        if len(asked.messages) == 1:
            return "> north"
        stall = not waiting.is_set()
        waiting.set()
        return Say("> up", delay=300 * stall)

    with ModelServer(script) as server:
        flags = [str(write_world(tmp_path)), *server.flags(), "--out", str(tmp_path / "run")]
        with subprocess.Popen([*BENCH, *flags], stderr=subprocess.PIPE, text=True) as process:
            try:
                assert waiting.wait(200)
                second = bench(*flags)
                assert (second.returncode, "another process" in second.stderr) == (2, True)
                process.send_signal(signal.SIGINT)
                assert any("calls in flight" in line for line in process.stderr)
                process.send_signal(signal.SIGINT)
                assert process.wait(100) == 3
                assert "resume" in process.stderr.read()
            finally:
                process.kill()
        assert bench(*flags).returncode == 0
    [episode] = Run(tmp_path / "run").episodes()
    assert (episode.outcome, episode.unknown_usage, server.count) == ("won", 1, 3)


def test_watching_in_a_terminal_shows_progress_and_no_model_s_escapes(tmp_path):
    hostile = "\x1b]0;title\x07[bold red]Hm[/nothing]\n> north"
    with ModelServer([hostile, Say("> up", delay=1)]) as server:
        flags = [str(write_world(tmp_path)), *server.flags(), "--watch", "--price", "1,1"]
        ours, theirs = pty.openpty()
        env = os.environ | KEYS | {"TERM": "xterm", "COLUMNS": "120"}
        process = subprocess.Popen(
            [*BENCH, *flags], stdout=theirs, stderr=theirs, cwd=tmp_path, env=env
        )
        os.close(theirs)
        shown = b""
        with suppress(OSError), open(ours, "rb", buffering=0) as terminal:
            while chunk := terminal.read(4096):
                shown += chunk
    assert process.wait() == 0
    assert b"\x1b]0;" not in shown
    for text in ("[bold red]Hm[/nothing]", "It smells of tar.", "1 turn, milestones 0", "$0.0"):
        assert text.encode() in shown


def test_a_user_s_agent_may_print_and_needs_naming_to_resume(tmp_path):
    (tmp_path / "mine.py").write_text(
        "class Mine:\n"
        "    def __init__(self, setup): pass\n"
        "    def act(self, seen):\n"
        "        print('thinking')\n"
        "        return seen.exits[-1] if 'up' not in seen.exits else 'up'\n"
    )
    write_world(tmp_path)
    done = bench("shed.yaml", "--agent", "mine:Mine", "--out", "run", cwd=tmp_path)
    assert done.result["episodes"][0]["outcome"] == "won"
    assert "--trust mine:Mine" in bench("--out", "run", cwd=tmp_path).stderr
    assert bench("--out", "run", "--trust", "mine:Mine", cwd=tmp_path).returncode == 0

"""A story through the whole harness, with a scripted model behind the real SDK."""

import json

import pytest

from harness.runs.folder import Run
from tests.support.model_server import Fault, ModelServer, Say
from tests.support.programs import cranklock
from tests.support.stories import WINS, compile_story
from tests.support.studies import bench, play


def test_bench_plays_resumes_scores_and_audits(tmp_path):
    manual, out = tmp_path / "manual.md", tmp_path / "run"
    manual.write_text("Short commands work best.")
    asked, broke = [], Fault(402, {"error": {"message": "Insufficient credits"}})
    answers = ["> pull", "> save", "> roll", broke, "> up", "> jump", "> restore"]
    answers += ["> up", "> ring"]

    def script(request):
        asked.append(request)
        return answers[len(asked) - 1]

    with ModelServer(script) as server:
        flags = [compile_story("belfry.z3", tmp_path), *server.flags(), "--manual", manual]
        flags += ["--seed", 7, "--show-score", "--max-turns", 0, "--price", "1,1", "--out", out]
        assert bench(*flags).returncode == 3
        done = bench(*flags)
    (row,) = done.result["episodes"]
    assert (row["outcome"], row["turns"], row["score"], row["optimal"]) == ("won", 8, 10, None)
    assert (row["moves"], row["cost"] > 0) == (3, True)
    assert "Short commands work best." in json.dumps(asked[0].body)
    assert "[Score: 5, moves: 1]" in asked[1].last_text
    assert (out / "report.html").exists()
    checks = json.loads((out / "audit.json").read_text())["checks"]
    ran = {check["name"] for check in checks if check["status"] != "not_run"}
    assert ran >= {"provenance", "foreknowledge"}


@pytest.mark.parametrize("agent", ["history", "journal", "tools", "hypothesis"])
def test_every_agent_plays_a_story(agent, tmp_path):
    answers = [
        Say(calls=[("command", {"command": line})]) if agent == "tools" else f"> {line}"
        for line in WINS["cellar"]
    ]
    with ModelServer(answers) as server:
        player = {"agent": agent, "model": "local/any", "base_url": server.url}
        play(tmp_path / "run", worlds=compile_story("cellar.z5", tmp_path), contestants=[player])
    (episode,) = Run(tmp_path / "run").episodes()
    assert (episode.outcome, episode.progress["score"]) == ("won", 3)


def test_a_walkthrough_is_a_reference_and_never_an_optimum(tmp_path):
    walkthrough = tmp_path / "walkthrough.txt"
    walkthrough.write_bytes("> PULL\r\n\r\n> up\r\n> ring\r\n".encode("utf-16"))
    flags = ["--walkthrough", walkthrough, "--max-turns", 20, "--out", tmp_path / "run"]
    rows = bench(compile_story("belfry.z5", tmp_path), *flags).result["episodes"]
    assert {row["optimal"] for row in rows} == {None}
    (oracle,) = (row for row in rows if row["agent"] == "oracle")
    assert (oracle["outcome"], oracle["turns"], oracle["reference"]) == ("won", 3, 3)


def test_play_opens_a_story(tmp_path):
    lines = "\n".join(["pause", "", *WINS["belfry"]]) + "\n"
    done = cranklock("play", compile_story("belfry.z5", tmp_path), stdin=lines)
    assert "Key 13." in done.stdout
    assert "Won after 5 turns" in done.stdout

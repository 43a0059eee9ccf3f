"""Each mock reply states its usage; without one, Inspect would download a tokenizer."""

import subprocess
import sys

import inspect_ai
import pytest
from inspect_ai.log import read_eval_log
from inspect_ai.model import ContentReasoning, ContentText, ModelOutput, ModelUsage, get_model
from inspect_ai.solver import generate

import cranklock
from cranklock.inspect import dungeons, replay
from tests.support.studies import write_world

SCRIPTED_EVAL = """
import cranklock, cranklock.inspect
from inspect_ai import task, task_with
from inspect_ai.model import ModelOutput, ModelUsage, get_model

@task
def scripted(tier, seed, agent):
    lines = ["look", *cranklock.solve(cranklock.generate(tier, seed)).commands]
    replies = [ModelOutput.from_content("mock", f"> {line}") for line in lines]
    for reply in replies:
        reply.usage = ModelUsage()
    model = get_model("mockllm/model", custom_outputs=replies)
    return task_with(cranklock.inspect.dungeons(tier, seed), model=model)
"""


def says(text, **more):
    return ModelOutput.from_content("mock", text, **more)


def calls(tool, command):
    return ModelOutput.for_tool_call("mock", tool, {"command": command})


@pytest.fixture
def evaluate(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))

    def run(replies, agent="history", **settings):
        asked, left = [], iter(replies)

        def answer(messages, *_):
            asked.append(messages)
            usage = ModelUsage(input_tokens=90, output_tokens=10, total_tokens=100)
            return next(left).model_copy(update={"usage": usage})

        (log,) = inspect_ai.eval(
            dungeons(worlds=str(write_world(tmp_path)), agent=agent),
            model=get_model("mockllm/model", custom_outputs=answer),
            log_dir=str(tmp_path / "logs"),
            display="none",
            **settings,
        )
        assert log.status == "success", log.error
        return log, log.samples[0].scores["replay"], asked

    return run


def means(log):
    return {score.name: score.metrics["mean"].value for score in log.results.scores}


def test_inspect_eval_finds_the_task_by_name_and_plays_the_mock_model(tmp_path):
    """Two tasks in one command, since Inspect is slow to start."""
    (tmp_path / "scripted.py").write_text(SCRIPTED_EVAL)
    command = "eval cranklock/dungeons scripted.py --model mockllm/model --display none"
    command += " --log-dir logs -T tier=1 -T seed=7 -T agent=explorer"
    program = [sys.executable, "-m", "inspect_ai._cli.main"]
    subprocess.run([*program, *command.split()], cwd=tmp_path, check=True)
    logs = map(read_eval_log, (tmp_path / "logs").glob("*.eval"))
    found = {log.eval.task: means(log) for log in logs}
    optimal = cranklock.solve(cranklock.generate(1, 7)).optimal
    assert found["scripted"] == {"solved": 1, "efficiency": pytest.approx(optimal / (optimal + 1))}
    assert found["cranklock/dungeons"]["solved"] == 1


@pytest.mark.parametrize("agent", ["history", "journal", "tools", "hypothesis"])
def test_every_agent_plays_and_learns_nothing_unseen(evaluate, agent):
    lines = ["look", "look", "north", "up"]
    replies = [
        calls("command", line) if agent == "tools" else says(f"<command>{line}</command>")
        for line in lines
    ]
    log, score, asked = evaluate(replies, agent)
    assert means(log) == {"solved": 1, "efficiency": 0.5}
    assert [entry["regret"] for entry in score.metadata["ledger"]] == [1, 1, 0, 0]
    assert not any("loft" in message.text.lower() for messages in asked for message in messages)
    assert sum(event.event == "model" for event in log.samples[0].events) == 4
    assert log.stats.model_usage["mockllm/model"].total_tokens == 400


def test_reasoning_is_carried_and_a_log_can_be_scored_again(evaluate):
    thought = [ContentReasoning(reasoning="Hm.", signature="signed"), ContentText(text="> north")]
    log, _, asked = evaluate([says(thought), says("> up")])
    assert asked[1][2].content[0].signature == "signed"
    saved = read_eval_log(log.location)
    again = inspect_ai.score(saved, replay(), model="mockllm/model", action="overwrite")
    assert means(again) == {"solved": 1, "efficiency": 1}


def test_another_solver_plays_through_the_tool(evaluate):
    replies = [calls("send_command", line) for line in ("north", "up")]
    log, _, asked = evaluate([*replies, says("Done.")], solver=generate())
    assert "Nettles" in asked[0][0].text
    assert means(log) == {"solved": 1, "efficiency": 1}


def test_a_refusal_is_a_failure(evaluate):
    log, score, _ = evaluate([says("No.", stop_reason="content_filter")])
    assert (score.answer, means(log)) == ("refused", {"solved": 0, "efficiency": 0})


def test_a_game_stopped_by_a_limit_is_not_a_failure(evaluate):
    log, score, asked = evaluate([says("> look")] * 9, token_limit=250)
    assert (score.answer, len(asked), log.samples[0].limit.type) == ("interrupted", 3, "token")
    assert [each.scored_samples for each in log.results.scores] == [0, 0]


def test_a_tier_needs_a_seed_and_the_oracle_is_refused():
    with pytest.raises(cranklock.InputError, match="seed"):
        dungeons(tier=1)
    with pytest.raises(cranklock.InputError, match="privileged"):
        dungeons(worlds="tutorial", agent="oracle")

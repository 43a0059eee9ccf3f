import json

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.protocol import Message, Observation, Reply, Request, Tool, ToolCall
from harness.runs import log
from harness.runs.diffs import EMPTY, Diff, NewMessage, difference, exchange, restore

lines = st.sampled_from(["A long line that repeats.\n", "Another line, as long.\r\n", "\n", "x"])
texts = st.lists(lines | st.text(max_size=4), max_size=6).map("".join)
calls = st.sampled_from([(), (ToolCall("c", "send", "{"),)])
messages = st.builds(Message, st.sampled_from(["user", "assistant", "tool"]), texts, calls)
tools = st.sampled_from([(), (Tool("send", "Send.", {"type": "object", "required": ["a"]}),)])


@st.composite
def conversations(draw):
    """Requests that keep, drop, repeat and reorder what came before."""
    before, exchanges = EMPTY, []
    for _ in range(draw(st.integers(1, 5))):
        old = st.sampled_from(before.messages) if before.messages else messages
        kept = before.messages[draw(st.integers(0, 2)) :]
        said = (*kept, *draw(st.lists(old | messages, max_size=3)))
        system = draw(st.just(before.system) | texts)
        exchanges.append(
            (Request(system, said, draw(tools), draw(st.booleans())), Reply(draw(texts)))
        )
        before = exchange(*exchanges[-1])
    return exchanges


@given(conversations())
def test_requests_come_back_from_disk_exactly(tmp_path_factory, exchanges):
    file = log.Log(tmp_path_factory.mktemp("log") / "a.jsonl")
    befores = [EMPTY, *(exchange(*pair) for pair in exchanges)]
    for before, (request, _) in zip(befores, exchanges, strict=False):
        file.append(log.Called(difference(before, request)))
    file.close()
    stored = [event.request for _, event in log.read_events(file.path)]
    assert list(map(restore, befores, stored)) == [request for request, _ in exchanges]


def size(before, request):
    return len(json.dumps(msgspec.to_builtins(difference(before, request))))


HISTORY = tuple(Message("user", f"You are in room number {n}.") for n in range(1000))
NEW = Message("user", "A cellar.")


@pytest.mark.parametrize(
    "kept", [HISTORY, HISTORY[10:], HISTORY[:2] + HISTORY[500:]], ids=["all", "window", "ends"]
)
def test_kept_messages_are_not_stored_again(kept):
    assert size(Request("Play." * 500, HISTORY), Request("Play." * 500, (*kept, NEW))) < 250


def test_a_rewritten_text_costs_only_its_new_lines():
    ledger = [f"Hypothesis {n} is still open.\n" for n in range(200)]
    before = Request("", (Message("user", "".join(ledger)),))
    ledger[90] = "Hypothesis 90 was refuted.\n"
    assert size(before, Request("", (Message("user", "".join(ledger)),))) < 250


@pytest.mark.parametrize(
    "parts", [[(0, 1001)], [(-1, 2)], [(0, 900), (0, 900)], [NewMessage("user", ((0, 5000),))]]
)
def test_a_difference_cannot_reach_outside_or_copy_twice(parts):
    with pytest.raises(ValueError, match="does not fit"):
        restore(Request("", HISTORY), Diff(tuple(parts)))


def test_any_text_survives_the_log(tmp_path):
    event = log.Stepped("\ud800\0\u2028\r\n", Observation("\udfff \x1b[2J"), 1)
    file = log.Log(tmp_path / "a.jsonl")
    file.append(event)
    file.close()
    assert [msgspec.structs.replace(stored, at=0) for _, stored in log.read_events(file.path)] == [
        event
    ]

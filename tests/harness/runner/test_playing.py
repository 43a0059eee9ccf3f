"""Episodes against a scripted server: outcomes, faults, caps and concurrency."""

import itertools
import threading

import pytest

from harness.agents.registry import find
from harness.protocol import Message, Request
from harness.runner.control import Control, Watcher
from harness.runner.episode import play as play_episode
from harness.runner.study import Study
from harness.runs.replay import replay
from tests.support.model_server import KEY, Fault, ModelServer, Say
from tests.support.studies import WINNING, play, prepare, wanderer

PROVIDERS = ["local", "openai", "anthropic"]
A_CENT = (5000, 500)  # tokens, at the price below
PRICE = "1,10"


def player(server, provider="local", **fields):
    return {"model": f"{provider}/scripted", "base_url": server.url, **fields}


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_win_through_faults_counts_the_server_s_tokens(provider, world, out):
    script = [Fault(429), "> north", Fault(529), Say("> south", broken="early"), "", "> up"]
    with ModelServer(script) as server:
        [episode] = play(out, worlds=world, contestants=player(server, provider)).episodes()
    assert (episode.outcome, episode.commands, episode.turns) == ("won", ["north", "up"], 2)
    assert episode.usage.input_tokens == server.billed["input"]
    assert episode.usage.output_tokens == server.billed["output"]
    assert (len(episode.failures), episode.unknown_usage, episode.cost) == (3, 1, None)
    assert [event["kind"] for event in episode.steps[1].events] == ["reask"]


def test_tokens_billed_for_a_failed_attempt_are_counted(world, out):
    usage = {"prompt_tokens": 1000, "completion_tokens": 0}
    failed = Fault(200, {"error": {"code": 502, "message": "Upstream"}, "usage": usage})
    with ModelServer([failed, *WINNING]) as server:
        [episode] = play(out, worlds=world, contestants=player(server, price="1,0")).episodes()
    assert episode.usage.input_tokens == server.billed["input"] + 1000
    assert episode.cost == pytest.approx(episode.usage.input_tokens / 1e6)


OVERFLOW = Fault(400, {"error": {"message": "prompt is too long"}})


@pytest.mark.parametrize(
    ("script", "options", "outcome"),
    [
        ([""], {}, "no_command"),
        ([Say(ending="refused")], {}, "refused"),
        (["> quit"], {}, "quit"),
        (["> look", OVERFLOW], {"overflow": "stop"}, "context_full"),
        (["> look"] * 3 + [OVERFLOW, *WINNING], {"overflow": "trim"}, "won"),
    ],
)
def test_finished_outcomes(script, options, outcome, world, out):
    with ModelServer(script) as server:
        run = play(out, worlds=world, contestants=player(server, options=options, price=PRICE))
        calls = server.count
        play(out)
    [episode] = run.episodes()
    assert (episode.outcome, episode.finished, server.count) == (outcome, True, calls)
    assert episode.cost > 0


def test_the_turn_cap_is_exact_even_inside_a_chain(world, out):
    with ModelServer(["> look then look then look"]) as server:
        [episode] = play(out, worlds=world, contestants=player(server), max_turns=4).episodes()
    assert (episode.outcome, episode.turns, server.count) == ("out_of_turns", 4, 2)


@pytest.mark.parametrize("provider", PROVIDERS[1:])
@pytest.mark.parametrize("status", [401, 402, 404])
def test_a_hopeless_error_stops_every_episode_and_hides_the_key(provider, status, world, out):
    with ModelServer([Fault(status, {"error": {"message": f"No: {KEY}"}}), *WINNING * 5]) as server:
        study = {"contestants": player(server, provider), "repeats": 5, "concurrency": 1}
        run = play(out, worlds=world, **study)
        assert server.count == 1
        for episode in run.episodes():
            assert (episode.outcome, episode.finished) == ("provider_error", False)
            assert f"HTTP {status}: No: [key]" in episode.reason
        assert not [f for f in out.rglob("*") if f.is_file() and KEY.encode() in f.read_bytes()]
        assert {episode.outcome for episode in play(out, concurrency=1).episodes()} == {"won"}


def test_an_outage_is_not_waited_out_once_for_each_episode(world, out):
    with ModelServer([Fault(503)]) as server:
        players = [player(server), "oracle"]
        run = play(out, worlds=world, contestants=players, repeats=4, retries=2)
    assert server.count == 3
    assert [episode.outcome for episode in run.episodes()] == ["provider_error", "won"] * 4


@pytest.mark.parametrize("status", [400, 500])
def test_one_request_that_always_fails_does_not_hold_up_the_rest(status, world, out):
    opening = iter(["> take trowel", "> north"])

    def script(asked):
        if len(asked.messages) == 1:
            return next(opening)
        return Fault(status) if "take trowel" in asked.messages[1]["content"] else "> up"

    with ModelServer(script) as server:
        play(out, worlds=world, contestants=player(server), repeats=2, retries=1)
        run = play(out, retries=1)
    assert [episode.outcome for episode in run.episodes()] == ["provider_error", "won"]


def test_the_cost_cap_holds_across_episodes_and_sittings(world, out):
    with ModelServer(lambda asked: wanderer(asked, tokens=A_CENT, delay=0.005)) as server:
        study = {"contestants": player(server, price=PRICE), "repeats": 8, "max_turns": 5}
        # A later turn reserves a little over its cent, so an exact cap would hang on who is next.
        for cap, calls in [(0.105, 10), (0.105, 10), (0.205, 20)]:
            run = play(out, worlds=world, **study, concurrency=8, max_cost=cap)
            assert server.count == calls
            assert sum(episode.cost for episode in run.episodes()) == pytest.approx(calls / 100)
            assert "cost_cap" in {episode.outcome for episode in run.episodes()}
        assert all(episode.finished for episode in play(out, max_cost=100).episodes())
    assert server.count == 40


def test_with_a_token_cap_even_a_sudden_long_reply_stays_under_the_cost_cap(world, out):
    lengths = itertools.chain([5] * 6, itertools.repeat(4000))
    with ModelServer(lambda a: wanderer(a, tokens=(a.size // 4, next(lengths)))) as server:
        entry = player(server, price=PRICE, max_tokens=4000)
        run = play(out, worlds=world, contestants=entry, repeats=6, concurrency=6, max_cost=0.1)
    assert 0.08 < sum(episode.cost for episode in run.episodes()) <= 0.1


def test_replies_without_usage_still_use_up_the_cap(world, out):
    bare = Fault(200, {"choices": [{"message": {"content": "> look"}, "finish_reason": "stop"}]})
    with ModelServer([bare]) as server:
        run = play(out, worlds=world, contestants=player(server, price=PRICE), max_cost=0.03)
        calls = server.count
        play(out, max_cost=0.03)
    [episode] = run.episodes()
    assert (episode.outcome, episode.cost, episode.unknown_usage) == ("cost_cap", None, calls)
    assert server.count == calls < 7


def test_each_provider_has_its_own_limit(world, out):
    def together(count):
        meeting = threading.Barrier(count, timeout=60)
        return lambda _: (meeting.wait(), Say("> look", delay=0.02))[1]

    with ModelServer(together(2)) as first, ModelServer(together(3)) as second:
        players = [player(first), player(second, "openai")]
        limits = {"local": 2, "openai": 3}
        play(out, worlds=world, contestants=players, repeats=6, max_turns=1, concurrency=limits)
    assert (first.most_at_once, second.most_at_once) == (2, 3)


@pytest.mark.parametrize(
    ("answer", "text"),
    [(Say("> look", tokens=(4096, 5)), "cutting prompts silently"), (OVERFLOW, "first prompt")],
)
def test_a_server_with_too_short_a_context_is_noticed(answer, text, world, out):
    warnings, watcher = [], Watcher()
    watcher.warn = warnings.append
    with ModelServer([answer]) as server:
        play(out, watcher, worlds=world, contestants=player(server, "ollama"), max_turns=4)
    [warning] = warnings
    assert text in warning


def test_a_briefing_reaches_only_the_contestant_that_declares_it(out):
    with ModelServer() as server:
        players = [player(server), player(server, briefing="rules")]
        run = play(out, worlds="three-keys", contestants=players, max_turns=1)
    blind, briefed = run.episodes()
    rules = run.dungeon(blind.world).briefing.strip()
    assert rules
    assert [rules in next(e.requests())[0].system for e in (blind, briefed)] == [False, True]
    assert (blind.contestant.privileges, briefed.contestant.privileges) == ((), ("briefing",))
    assert "briefed" in briefed.contestant.label


def test_a_journal_is_saved_and_marks_the_run_it_is_given_to(world, out, tmp_path):
    log = "Places\n- Yard: north to the shed\nThings\n- trowel\nClues\nFailed\nTo do\n- climb"

    def script(asked):
        return "> look" if "<command>" in asked.body["messages"][0]["content"] else log

    with ModelServer(script) as server:
        keeper = player(server, agent="journal", options={"every": 3})
        play(out, worlds=world, contestants=keeper, max_turns=5)
        [saved] = out.glob("episodes/*.journal.md")
        heir = player(server, journal=saved)
        [episode] = play(tmp_path / "later", worlds=world, contestants=heir, max_turns=1).episodes()
    assert "north to the shed" in next(episode.requests())[0].system
    assert episode.contestant.privileges == ("journal",)


class Clumsy:
    mended = False

    def __init__(self, setup):
        self.commands = iter(["north", "up"])
        self.way = setup.options["way"]
        self.model = setup.model

    def act(self, observation):
        if observation.room != "Shed" or self.mended:
            return next(self.commands)
        while self.way == "asks":
            self.model.ask(Request("", (Message("user", "Well?"),)))
        return None if self.way == "returns" else 1 / 0


@pytest.fixture
def clumsy(monkeypatch):
    monkeypatch.setattr("tests.support.studies.Clumsy", Clumsy, raising=False)
    return "tests.support.studies:Clumsy"


@pytest.mark.parametrize(
    ("way", "reason"), [("raises", "ZeroDivisionError at test_playing.py"), ("returns", "None")]
)
def test_a_broken_agent_pauses_until_it_is_mended(way, reason, clumsy, world, out, monkeypatch):
    study = {"worlds": world, "contestants": {"agent": clumsy, "options": {"way": way}}}
    [episode] = play(out, **study).episodes()
    assert (episode.outcome, episode.turns) == ("interrupted", 1)
    assert reason in episode.reason
    monkeypatch.setattr(Clumsy, "mended", True)
    assert next(play(out, **study).episodes()).outcome == "won"


def test_an_agent_cannot_ask_for_ever(clumsy, world, out, monkeypatch):
    monkeypatch.setattr("harness.runner.calls.MAX_CALLS_A_STEP", 5)
    with ModelServer() as server:
        entry = player(server, agent=clumsy, options={"way": "asks"})
        [episode] = play(out, worlds=world, contestants=entry).episodes()
    assert (episode.outcome, server.count) == ("no_command", 5)


@pytest.mark.parametrize("agent", ["history", "journal", "tools", "hypothesis"])
def test_the_log_holds_what_the_server_saw_and_grows_linearly(agent, world, tmp_path):
    sizes = []
    for turns in (50, 200):
        with ModelServer(wanderer) as server:
            entry = player(server, agent=agent)
            run = play(tmp_path / f"{turns}", worlds=world, contestants=entry, max_turns=turns)
        [episode] = run.episodes()
        for (request, _), asked in zip(episode.requests(), server.asked, strict=True):
            texts = [request.system, *(message.text for message in request.messages)]
            assert texts == [message["content"] for message in asked.body["messages"]]
        assert len(list(replay(episode, find(agent).build))) == turns
        sizes.append(episode.path.stat().st_size)
    assert sizes[1] < 4.6 * sizes[0]


def test_playing_a_finished_episode_again_changes_nothing(world, out):
    run = prepare(Study(worlds=world, contestants="oracle"), out)
    first, second = (play_episode(run, *run.episode_ids(), Control()) for _ in range(2))
    assert first == second and first.outcome == "won"

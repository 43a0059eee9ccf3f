"""What each provider sends and reads, through the real SDKs."""

import json
import ssl
import subprocess
import sys
from contextlib import closing
from importlib.util import find_spec

import pytest

from harness.protocol import Message, Request, SetupError, Tool, ToolCall, Usage
from harness.providers.client import _certificates
from harness.providers.errors import ProviderError
from harness.providers.prices import cost_of
from harness.providers.registry import PROVIDERS, connect
from harness.providers.settings import Price, Settings
from tests.support.model_server import KEY, KEYS, Fault, ModelServer, Say
from tests.support.programs import missing, need

HELLO = Request("Play.", (Message("user", "A hall."),))
SEND = Tool("send", "Send a command.", {"type": "object", "properties": {}})
FORMATS = ["local/m", "openai/m", "anthropic/m"]
BEDROCK = {
    "bedrock/us.anthropic.claude": "/anthropic/v1/messages",
    "bedrock/openai.gpt": "/openai/v1/responses",
    "bedrock/openai.gpt-oss-120b": "/v1/responses",
    "bedrock/qwen.qwen3": "/v1/chat/completions",
}


@pytest.fixture(autouse=True)
def keys(monkeypatch):
    for name, value in KEYS.items():
        monkeypatch.setenv(name, value)
    for name in ("AWS_PROFILE", "AWS_ACCESS_KEY_ID", "AWS_SESSION_TOKEN", "LOCAL_API_KEY"):
        monkeypatch.delenv(name, raising=False)


def exchange(model, answer="> north", request=HELLO, follow=None, **settings):
    """The first reply, and the last request as the server saw it."""
    with ModelServer([answer]) as server:
        url = server.url.removesuffix("/v1") if model in BEDROCK else server.url
        with closing(connect(model, Settings(base_url=url, **settings))) as client:
            reply = client.ask(request)
            if follow:
                said = (*request.messages, reply.as_message(), *follow(reply))
                client.ask(Request(request.system, said, request.tools))
    return reply, server.asked[-1]


@pytest.mark.parametrize("model", ["local/m", "anthropic/m"])
def test_a_certificate_must_be_trusted(model, tmp_path, monkeypatch):
    pem = tmp_path / "server.pem"
    making = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test"
    making += " -addext subjectAltName=IP:127.0.0.1"
    command = [need("openssl", "install OpenSSL"), *making.split(), "-keyout", pem, "-out", pem]
    subprocess.run(command, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    server = ModelServer(["> north"])
    server.socket = context.wrap_socket(server.socket, server_side=True)
    settings = Settings(base_url=server.url.replace("http:", "https:"))
    with server:
        with closing(connect(model, settings)) as wary, pytest.raises(ProviderError, match="CERT"):
            wary.ask(HELLO)
        monkeypatch.setenv("SSL_CERT_FILE", str(pem))
        monkeypatch.setattr("harness.providers.client._certificates", _certificates.__wrapped__)
        with closing(connect(model, settings)) as trusting:
            assert trusting.ask(HELLO).text == "> north"


@pytest.mark.parametrize("model", ["local/m", "openai/m"])
def test_an_admin_key_is_never_sent(model, monkeypatch):
    monkeypatch.setenv("OPENAI_ADMIN_KEY", "sk-admin-0123456789")
    _, asked = exchange(model)
    assert "sk-admin" not in str(asked.headers)
    assert asked.headers["content-type"] == "application/json"


def next_room(_):
    return [Message("user", "A cellar.")]


@pytest.mark.parametrize("model", [*FORMATS, "openrouter/a/b", "ollama/m:7b", *BEDROCK])
def test_text_reasoning_and_usage_arrive(model):
    reply, asked = exchange(model, Say("> north", "Why not.", tokens=(100, 9), cached=60))
    assert (reply.text, reply.reasoning, reply.ending) == ("> north", "Why not.", "complete")
    assert reply.usage == Usage(100, 9, cache_read_tokens=60)
    assert reply.served_by == asked.body["model"] == model.partition("/")[2]
    assert asked.last_text == "A hall."
    assert "Play." in json.dumps(asked.body)
    assert "python" in asked.headers["user-agent"].lower()


@pytest.mark.parametrize(("model", "path"), BEDROCK.items())
def test_bedrock_speaks_each_family_s_format(model, path):
    _, asked = exchange(model)
    assert (asked.path, asked.headers["authorization"]) == (path, f"Bearer {KEY}")
    assert "x-api-key" not in asked.headers


@pytest.mark.parametrize("model", BEDROCK)
def test_bedrock_signs_with_access_keys(model, monkeypatch):
    if not find_spec("boto3"):
        missing("needs the bedrock extra")
    monkeypatch.delenv("AWS_BEARER_TOKEN_BEDROCK")
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.setenv("AWS_REGION", "us-east-1")
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", "TESTID")
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", KEY)
    reply, asked = exchange(model)
    assert reply.text == "> north"
    assert asked.headers["authorization"].startswith("AWS4-HMAC-SHA256 Credential=TESTID/")


@pytest.mark.parametrize(
    ("model", "expected"),
    [
        ("local/m", {"reasoning_effort": "high", "max_tokens": 900}),
        ("openrouter/a/b", {"reasoning": {"effort": "high"}, "max_tokens": 900}),
        (
            "openai/m",
            {"reasoning": {"effort": "high", "summary": "auto"}, "max_output_tokens": 900},
        ),
        ("anthropic/m", {"output_config": {"effort": "high"}, "max_tokens": 900}),
    ],
)
def test_settings_are_passed(model, expected):
    settings = {"effort": "high", "temperature": 0, "max_tokens": 900, "extra_body": {"top_k": 3}}
    _, asked = exchange(model, **settings)
    assert asked.body.items() >= (expected | {"temperature": 0, "top_k": 3}).items()


@pytest.mark.parametrize("model", FORMATS)
def test_what_is_unset_is_not_sent(model):
    unwanted = {"temperature", "seed", "reasoning", "reasoning_effort", "thinking", "tools", "n"}
    assert not unwanted & exchange(model)[1].body.keys()


def test_a_seed_is_passed_or_refused():
    assert exchange("local/m", sampling_seed=0)[1].body["seed"] == 0
    routed = exchange("openrouter/a/b", sampling_seed=5)[1].body
    assert (routed["seed"], routed["provider"]) == (5, {"require_parameters": True})
    for model in ("openai/m", "anthropic/m"):
        with pytest.raises(SetupError, match="does not take --sampling-seed"):
            exchange(model, sampling_seed=5)


@pytest.mark.parametrize(
    ("settings", "thinking"),
    [
        ({"effort": "low"}, {"type": "adaptive", "display": "summarized"}),
        ({"effort": "none"}, {"type": "disabled"}),
        ({"thinking": "2048"}, {"type": "enabled", "budget_tokens": 2048}),
    ],
)
def test_thinking(settings, thinking):
    request = Request("", HELLO.messages, (SEND,), require_tool=True)
    body = exchange("anthropic/m", request=request, **settings)[1].body
    assert body["thinking"] == thinking
    assert ("tool_choice" in body) == (thinking["type"] == "disabled")


def test_caching_is_on_and_nothing_is_stored():
    assert exchange("anthropic/m")[1].body["cache_control"] == {"type": "ephemeral"}
    assert exchange("openrouter/anthropic/m")[1].body["cache_control"] == {"type": "ephemeral"}
    body = exchange("openai/m")[1].body
    assert body["prompt_cache_key"]
    assert body["store"] is False


def test_reasoning_goes_back_untouched():
    answer = Say("> north", "Why not.")
    thought, said = exchange("anthropic/m", answer, follow=next_room)[1].messages[1]["content"]
    assert thought.keys() == {"type", "thinking", "signature"}
    assert thought["signature"].startswith("signed-")
    assert said == {"type": "text", "text": "> north"}
    items = exchange("openai/m", answer, follow=next_room)[1].messages
    assert [item["type"] for item in items] == ["message", "reasoning", "message", "message"]
    assert items[1]["encrypted_content"].startswith("sealed-")
    message = exchange("local/m", answer, follow=next_room)[1].messages[1]
    assert message["reasoning_content"] == "Why not."


def test_openrouter_s_reasoning_details_and_bill():
    details = [{"type": "reasoning.encrypted", "data": "abc"}]
    message = {"content": "> n", "reasoning": "Hm.", "reasoning_details": details}
    usage = {"prompt_tokens": 5, "completion_tokens": 2, "cost": 0.25}
    body = {"choices": [{"message": message, "finish_reason": "stop"}], "usage": usage}
    reply, asked = exchange("openrouter/a/b", Fault(200, body), follow=next_room)
    assert reply.reasoning == "Hm."
    assert asked.messages[1]["reasoning_details"] == details
    assert cost_of("openrouter/a/b", reply.usage) == 0.25


@pytest.mark.parametrize("model", ["openai/m", "anthropic/m"])
def test_thinking_with_no_answer_is_not_sent_back(model):
    reply, asked = exchange(model, Say("", "On and on", ending="cut_off"), follow=next_room)
    assert (reply.ending, reply.reasoning) == ("cut_off", "On and on")
    assert {message["role"] for message in asked.messages} == {"user"}


@pytest.mark.parametrize("model", FORMATS)
@pytest.mark.parametrize("ending", ["cut_off", "refused"])
def test_endings(model, ending):
    assert exchange(model, Say("So", ending=ending))[0].ending == ending


@pytest.mark.parametrize("model", FORMATS)
def test_tool_calls_make_the_round_trip(model):
    def results(reply):
        return [Message("tool", f"Done {c.id}.", tool_call_id=c.id) for c in reply.tool_calls]

    answer = Say(calls=[("send", {"command": "n"}), ("send", {"command": "s"})])
    reply, asked = exchange(model, answer, Request("Play.", HELLO.messages, (SEND,)), results)
    assert [json.loads(call.arguments)["command"] for call in reply.tool_calls] == ["n", "s"]
    assert asked.tools == ["send"]
    for call in reply.tool_calls:  # in the call, and in its result's id and text
        assert json.dumps(asked.messages).count(call.id) == 3
    if model.startswith("anthropic"):
        assert [message["role"] for message in asked.messages] == ["user", "assistant", "user"]


@pytest.mark.parametrize("model", ["local/m", "anthropic/m"])
def test_broken_arguments_do_not_poison_the_history(model):
    call = Message("assistant", "", (ToolCall("c1", "send", '{"command": "nor'),))
    result = Message("tool", "Not JSON.", tool_call_id="c1")
    _, asked = exchange(model, request=Request("", (*HELLO.messages, call, result)))
    assert "nor" not in json.dumps(asked.messages)


@pytest.mark.parametrize("model", ["local/m", "openai/m"])
def test_half_a_surrogate_pair_can_be_sent_back(model):
    assert exchange(model, Say("a\ud83d", "b\udc00"), follow=next_room)[0].text == "a\ufffd"


def test_a_bare_reply_has_unknown_usage():
    body = {"choices": [{"message": {"content": [{"type": "text", "text": "> up"}]}}]}
    reply, _ = exchange("local/m", Fault(200, body))
    assert (reply.text, reply.usage) == ("> up", None)


def test_a_proxy_that_does_not_stream():
    usage = {"input_tokens": 1, "cache_creation_input_tokens": 7, "output_tokens": 2}
    body = {"content": [{"type": "text", "text": "> up"}], "stop_reason": "end_turn"}
    reply, _ = exchange("anthropic/m", Fault(200, body | {"usage": usage}))
    assert (reply.text, reply.usage) == ("> up", Usage(8, 2, cache_write_tokens=7))


def test_a_hosted_key_never_goes_to_a_local_server():
    assert KEY not in str(exchange("local/m")[1].headers)


@pytest.mark.parametrize("name", [name for name, p in PROVIDERS.items() if p.hosted])
def test_a_missing_key_is_named(name, monkeypatch):
    monkeypatch.setenv(PROVIDERS[name].key_variable, " \n")
    with pytest.raises(SetupError, match=PROVIDERS[name].key_variable):
        exchange(f"{name}/m")


@pytest.mark.parametrize(
    ("model", "message"),
    [("gpt-5", "PROVIDER/NAME"), ("antropic/m", "'anthropic/m'"), ("local/m", "--base-url")],
)
def test_bad_model_names(model, message):
    with pytest.raises(SetupError, match=message):
        connect(model)


@pytest.mark.parametrize("url", ["localhost:8080", "http://me:pw@127.0.0.1", "http://h/v1?key=k"])
def test_bad_addresses(url):
    with pytest.raises(ValueError, match=r"address|password"):
        Settings(base_url=url)


def test_prices():
    usage = Usage(1_000_000, 100_000, cache_read_tokens=500_000)
    assert cost_of("local/m", usage) is None
    assert cost_of("anthropic/no-such-model", usage) is None
    assert cost_of("local/m", usage, Price(input=2, output=10, cache_read=0.2)) == pytest.approx(
        2.1
    )
    assert cost_of("anthropic/claude-haiku-4-5", usage) == pytest.approx(0.5 + 0.05 + 0.5)


def test_no_sdk_is_loaded_until_a_model_is_used():
    code = (
        "import sys, harness.runner.pool; sys.exit(bool({'openai', 'anthropic'} & {*sys.modules}))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("model", ["gemini/gemini-3-pro", "local/google/gemini-3-pro"])
def test_gemini_gets_its_signatures_back_and_its_thinking_is_counted(model):
    signature = {"google": {"thought_signature": "c2lnbmVk"}}
    function = {"name": "send", "arguments": "{}"}
    call = {"id": "a", "type": "function", "function": function, "extra_content": signature}
    usage = {"prompt_tokens": 30, "completion_tokens": 12, "total_tokens": 500}
    choice = {"message": {"tool_calls": [call]}, "finish_reason": "tool_calls"}
    answer = Fault(200, {"choices": [choice], "usage": usage})
    result = Message("tool", "Done.", tool_call_id="a")
    reply, asked = exchange(model, answer, follow=lambda _: [result])
    assert asked.messages[1]["tool_calls"] == [call]
    assert reply.usage == Usage(30, 470, reasoning_tokens=458)
    trimmed = Request("", (*HELLO.messages, Message("assistant", "", reply.tool_calls), result))
    [unsigned] = exchange(model, request=trimmed)[1].messages[1]["tool_calls"]
    assert "skip_thought_signature_validator" in json.dumps(unsigned["extra_content"])


def test_openrouter_is_told_in_both_ways_not_to_compress():
    body = exchange("openrouter/a/b")[1].body
    assert body["plugins"] == [{"id": "context-compression", "enabled": False}]
    assert body["transforms"] == []


@pytest.mark.parametrize("model", FORMATS)
def test_half_a_surrogate_pair_from_an_agent_can_be_sent(model):
    request = Request("Play \ud83d.", (Message("user", "A hall \ud83d"),))
    assert exchange(model, request=request)[1].last_text == "A hall \ufffd"

"""What particular services and models do, as the loopback server imitates them."""

import ssl
from dataclasses import replace

import pytest
import trustme

from copydesk.models import (
    CallLog,
    Cancelled,
    ModelOptions,
    Request,
    Unreachable,
    check_model,
    connect,
    schemas,
)
from support.model_server import Raw, gemini_limit
from support.models import CUT_OFF, ModelServer, example, in_turn

PASS = {"verdict": "pass"}
SCHEMA = schemas.record(verdict=schemas.choice(["pass", "fail"]))
JUDGE = Request(purpose="judge", role="judge", prompt="Clear?", schema=SCHEMA, max_tokens=100)


def client_of(server, progress=None, **options):
    chosen = ModelOptions(model=server.model, endpoint=server.endpoint, retries=0, **options)
    return connect(chosen, progress=progress)


def ask(server, *requests, **options):
    """The results, and the notes that the user was given."""
    heard = []
    with server, client_of(server, heard.append, **options) as client:
        results = client.batch(requests or [JUDGE])
    return results, " ".join(each.note for each in heard)


@pytest.mark.parametrize("provider", ["openai", "ollama"])
@pytest.mark.parametrize("thinking", [None, "off"])
def test_any_model_that_is_seen_to_think_gets_room_for_it(provider, thinking):
    server = ModelServer(PASS, provider, "qwen", thinking_tokens=900)

    results, notes = ask(server, JUDGE, replace(JUDGE, seed=1), concurrency=1, thinking=thinking)

    assert [each.data for each in results] == [PASS, PASS]
    assert [asked.max_tokens > 900 for asked in server.calls] == [False, True, True]
    assert "more room" in notes


def test_room_for_thinking_stays_within_the_servers_context():
    server = ModelServer(PASS, "openai", context=4096, thinking_tokens=900)

    assert ask(server)[0][0].data == PASS
    assert len(server.calls[-1].text) // 4 + server.calls[-1].max_tokens <= 4096


def test_a_model_that_never_stops_thinking_fails_after_one_larger_try():
    server = ModelServer(PASS, "openai", thinking_tokens=10**6)

    assert (ask(server)[0][0].kind, len(server.calls)) == ("cut_off", 2)


def test_lm_studios_reasoning_is_a_reply_only_when_it_is_the_schemas_object():
    server = ModelServer(lambda asked: PASS if asked.schema else "", "openai", lm_studio=True)

    (judged, written), _ = ask(server, JUDGE, replace(JUDGE, schema=None))

    assert (judged.data, written.kind) == (PASS, "invalid")
    assert ask(ModelServer(CUT_OFF, "openai", "other", lm_studio=True))[0][0].kind == "cut_off"


@pytest.mark.parametrize(("name", "store"), [("gpt-5", False), ("gpt-4o", False), ("qwen", None)])
def test_openai_is_told_not_to_keep_the_draft(name, store):
    ask(server := ModelServer(PASS, "openai", name))

    assert server.calls[0].body.get("store") is store


@pytest.mark.parametrize(
    ("model", "thinking", "refuses", "efforts", "note"),
    [
        ("openai:gpt-5", "off", ["none"], ["none", "minimal"], "cannot be turned off"),
        ("openai:o3", "off", ["none", "minimal"], ["none", "low"], "“low” is asked for"),
        ("openai:llama", "off", ["reasoning_effort"], ["none", None], "left to the model"),
        ("openai:o3", "max", ["xhigh"], ["xhigh", "high"], "“high” is asked for"),
        ("gemini:pro", "off", ["none", "minimal"], ["none", "minimal", "low"], "“low”"),
    ],
)
def test_a_refused_effort_gives_way_to_the_nearest(model, thinking, refuses, efforts, note):
    server = ModelServer(PASS, *model.split(":"), refuses=refuses)

    results, notes = ask(server, JUDGE, replace(JUDGE, seed=1), thinking=thinking, concurrency=1)

    assert [each.data for each in results] == [PASS, PASS]
    assert [a.body.get("reasoning_effort") for a in server.calls] == [*efforts, efforts[-1]]
    assert note in notes
    last, thinks = server.calls[-1], efforts[-1] is not None
    assert (last.max_tokens > 100, "temperature" not in last.body) == (thinks, thinks)


def test_calls_that_are_refused_together_step_down_once():
    server = ModelServer(PASS, "gemini", refuses=["none"])

    ask(server, *(replace(JUDGE, seed=seed) for seed in range(8)), thinking="off")

    assert {asked.body["reasoning_effort"] for asked in server.calls} == {"none", "minimal"}


def test_a_level_that_the_model_refuses_is_an_error():
    with pytest.raises(Unreachable, match="reasoning_effort"):
        ask(ModelServer(PASS, "openai", refuses=["reasoning_effort"]), thinking="high")


def test_a_claude_that_always_thinks_is_asked_for_low_effort():
    server = ModelServer(PASS, "anthropic", refuses=["disabled"], thinking_tokens=900)

    [reply], notes = ask(server, thinking="off")

    assert (reply.data, "cannot be turned off" in notes) == (PASS, True)
    assert server.calls[-1].body["output_config"]["effort"] == "low"


def test_a_claude_that_takes_no_effort_is_given_a_budget():
    ask(server := ModelServer(PASS, "anthropic", refuses=["adaptive", "low"]), thinking="low")

    body = server.calls[-1].body
    assert (body["thinking"], body["max_tokens"]) == (
        {"type": "enabled", "budget_tokens": 4096},
        4196,
    )
    assert "effort" not in body["output_config"]


def test_ollamas_gpt_oss_gets_its_lowest_level_with_room_and_a_notice():
    server = ModelServer(PASS, "ollama", "gpt-oss:20b", thinks=True, thinking_tokens=900)

    [reply], notes = ask(server, thinking="off")

    assert (reply.data, len(server.calls), "cannot be turned off" in notes) == (PASS, 1, True)


def test_a_check_passes_a_model_that_can_only_think_less():
    def script(asked):
        return example(asked.schema) if asked.schema else "ready"

    with ModelServer(script, "openai", "o3", refuses=["none"], thinking_tokens=50) as server:
        check = check_model(client_of(server, thinking="off"))

    assert check.passed
    assert "asks for the least" in check.probes[2].detail


def test_geminis_wait_is_read_from_the_body():
    def progress(progress):
        if progress.note:
            assert progress.note.endswith("Trying again in 41.5 seconds.")
            raise Cancelled

    with ModelServer(gemini_limit("Minute", "41.5s"), "gemini") as server, pytest.raises(Cancelled):
        options = ModelOptions(model=server.model, endpoint=server.endpoint)
        connect(options, progress=progress).call(JUDGE)


def test_geminis_daily_limit_is_not_waited_for():
    with pytest.raises(Unreachable, match="day's quota"):
        ask(ModelServer(gemini_limit("Day", "3s"), "gemini"))


def test_gemini_keeps_its_own_temperature():
    ask(server := ModelServer(PASS, "gemini"), replace(JUDGE, temperature=0))

    assert "temperature" not in server.calls[0].body


@pytest.mark.parametrize("provider", ["ollama", "openai", "gemini", "anthropic"])
def test_no_key_goes_over_plain_http_to_another_machine(provider, monkeypatch):
    monkeypatch.setenv(f"{provider.upper()}_API_KEY", "sk-test-4f9a8b7c6d5e")
    # The adapter takes this test's own server for another machine.
    monkeypatch.setattr("copydesk.models.providers.http.is_loopback", lambda host: False)

    with ModelServer(in_turn(PASS, Raw(401, "Who are you?")), provider) as server:
        client = client_of(server)
        assert client.call(JUDGE).data == PASS
        with pytest.raises(Unreachable, match="never sent over plain HTTP"):
            client.call(replace(JUDGE, seed=1))

    assert not any("sk-test" in str(asked.headers) for asked in server.calls)


@pytest.fixture
def authority(monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.delenv("SSL_CERT_DIR", raising=False)
    return trustme.CA()


def test_an_unknown_certificate_is_refused_until_ssl_cert_file_names_it(authority, monkeypatch):
    with ModelServer(PASS, "openai", certificate=authority.issue_cert("127.0.0.1")) as server:
        client = client_of(server)
        with pytest.raises(Unreachable, match="name its PEM file in SSL_CERT_FILE"):
            client.call(JUDGE)
        monkeypatch.setenv("SSL_CERT_FILE", "ours.pem")
        with pytest.raises(Unreachable, match="SSL_CERT_FILE cannot be read"):
            client.call(JUDGE)
        authority.cert_pem.write_to_path("ours.pem")

        assert client.call(JUDGE).data == PASS
    assert [each.status for each in CallLog(client.project).entries()] == ["ok", "error", "error"]


def test_the_systems_certificates_are_trusted(authority, monkeypatch):
    system = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    authority.configure_trust(system)
    monkeypatch.setattr("truststore.SSLContext", lambda protocol: system)

    [reply], _ = ask(ModelServer(PASS, "openai", certificate=authority.issue_cert("127.0.0.1")))

    assert reply.data == PASS

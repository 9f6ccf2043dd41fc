"""Every HTTP provider, against a loopback server that misbehaves as real ones do."""

import json
import subprocess
import sys
import threading
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from pathlib import Path

import pytest

from copydesk.models import (
    BudgetSpent,
    CallLog,
    Cancelled,
    ModelOptions,
    Request,
    Unreachable,
    connect,
    schemas,
)
from copydesk.models.providers.base import Completion
from copydesk.models.providers.http import retry_after
from copydesk.models.providers.openai import OpenAI
from copydesk.store import Project
from support.model_server import DROP, SLOW_HEADERS, STALL, TORN, TRICKLE, Raw
from support.models import CUT_OFF, TOO_LONG, ModelServer, in_turn

KEY = "sk-test-4f9a8b7c6d5e"
PASS = {"verdict": "pass"}
SCHEMA = schemas.record(verdict=schemas.choice(["pass", "fail"]))
JUDGE = Request(
    purpose="judge",
    role="judge",
    system="You are an editor.",
    prefix="The café shut at nine.",
    prompt="Is it clear?",
    schema=SCHEMA,
    seed=7,
    max_tokens=100,
)


@pytest.fixture(params=["ollama", "openai", "gemini", "anthropic"])
def provider(request):
    return request.param


@contextmanager
def served(script, provider, name="test", *, thinks=False, **options):
    with ModelServer(script, provider, name, thinks=thinks) as server:
        chosen = ModelOptions(model=server.model, endpoint=server.endpoint, **options)
        with connect(chosen) as client:
            yield server, client


def sent(provider, name="test", request=JUDGE, **options):
    with served(PASS, provider, name, **options) as (server, client):
        client.call(request)
    return server.calls[0]


def test_a_constrained_call_goes_out_and_comes_back_with_its_tokens(provider):
    with served(Completion(json.dumps(PASS), "done", 31, 5), provider) as (server, client):
        reply = client.call(JUDGE)

    [asked] = server.calls
    assert (reply.data, client.usage.input_tokens, client.usage.output_tokens) == (PASS, 31, 5)
    assert (asked.system, asked.schema) == ("You are an editor.", SCHEMA)
    assert asked.prompt.startswith("The café shut at nine.\n\nIs it clear?")


@pytest.mark.parametrize(
    "fault",
    [
        Raw(429, {"error": "slow down"}, {"Retry-After": "0"}),
        Raw(500, "<h1>Oops</h1>"),
        Raw(529, {"error": {"type": "overloaded_error"}}),
        Raw(200, '{"message": {"content": "pa'),
        Raw(200, {"error": {"message": "upstream failed"}}),
        DROP,
        TORN,
    ],
    ids=["429", "500", "529", "cut-off JSON", "error under 200", "dropped", "torn"],
)
def test_a_passing_fault_is_logged_and_retried(provider, fault):
    with served(in_turn(fault, PASS), provider) as (server, client):
        assert client.call(JUDGE).data == PASS

    assert len(server.calls) == client.usage.calls == 2
    assert [entry.status for entry in CallLog(client.project).entries()] == ["ok", "error"]


@pytest.mark.parametrize(
    "fault", [STALL, TRICKLE, SLOW_HEADERS], ids=["stall", "trickle", "headers"]
)
def test_a_stall_times_out(provider, fault):
    with (
        served(fault, provider, timeout=0.15, retries=1) as (_, client),
        pytest.raises(Unreachable, match=r"timed out .* after 2 tries"),
    ):
        client.call(JUDGE)


def test_retries_are_bounded_and_their_failure_is_not_cached(provider):
    with served(in_turn(*[Raw(500, "Oops")] * 4, PASS), provider) as (server, client):
        with pytest.raises(Unreachable, match=r"HTTP 500 \(Oops\)\. Gave up after 4 tries"):
            client.call(JUDGE)
        assert len(server.calls) == 4
        assert client.call(JUDGE).data == PASS


def test_retries_count_against_max_calls(provider):
    with served(Raw(500), provider, max_calls=2) as (server, client), pytest.raises(BudgetSpent):
        client.call(JUDGE)

    assert len(server.calls) == 2


def test_retry_after_is_waited_for_and_the_wait_can_be_cancelled(provider):
    cancel, notes = threading.Event(), []

    def progress(progress):
        if progress.note:
            notes.append(progress.note)
            cancel.set()

    with ModelServer(Raw(429, "", {"Retry-After": "90"}), provider) as server:
        options = ModelOptions(model=server.model, endpoint=server.endpoint)
        with connect(options, progress=progress, cancel=cancel) as client, pytest.raises(Cancelled):
            client.call(JUDGE)

    assert notes[0].endswith("Trying again in 90.0 seconds.")
    assert len(server.calls) == 1


def test_retry_after_is_read_in_all_its_forms():
    soon = format_datetime(datetime.now(UTC) + timedelta(hours=1), usegmt=True)

    assert retry_after({"retry-after-ms": "250", "retry-after": "9"}) == 0.25
    assert retry_after({"retry-after": soon}) == pytest.approx(3600, abs=60)
    assert retry_after({"retry-after": "nan"}) is retry_after({"retry-after": "soon"}) is None


@pytest.mark.parametrize("year", ["9999", "99999", "9" * 30, "0"])
@pytest.mark.parametrize("zone", ["GMT", "-2359", "+" + "9" * 30])
def test_an_absurd_retry_after_date_is_no_crash(year, zone):
    busy = Raw(429, "", {"Retry-After": f"Fri, 31 Dec {year} 23:59:59 {zone}"})

    with served(busy, "openai", retries=0) as (_, client), pytest.raises(Unreachable, match="429"):
        client.call(JUDGE)


@pytest.mark.parametrize(
    ("provider", "response", "step"),
    [
        ("openai", Raw(429, "", {"Retry-After": "3600"}), "wait of 3600 seconds"),
        ("openai", Raw(429, {"error": {"code": "insufficient_quota"}}), "quota"),
        ("anthropic", Raw(429, {"error": {"message": "Limit reached."}}), "spending cap"),
        ("gemini", Raw(400, [{"error": {"message": "API key not valid."}}]), "GEMINI_API_KEY"),
        ("ollama", Raw(404, {"error": "model 'test' not found"}), "ollama pull test"),
        ("openai", Raw(307, "", {"Location": "/v2/chat/completions"}), "redirect"),
        ("anthropic", Raw(200, {"hello": "world"}), "not in the anthropic protocol"),
    ],
)
def test_a_lasting_fault_is_not_retried_and_names_the_next_step(provider, response, step):
    with served(response, provider) as (server, client), pytest.raises(Unreachable, match=step):
        client.call(JUDGE)

    assert len(server.calls) == 1


@pytest.mark.parametrize("stopped", [CUT_OFF, TOO_LONG])
def test_a_cut_off_reply_and_a_long_prompt_are_failures(provider, stopped):
    with served(stopped, provider) as (server, client):
        assert client.call(JUDGE).kind == stopped.stop

    assert len(server.calls) == 1


def choice(finish, **message):
    return Raw(200, {"choices": [{"message": message, "finish_reason": finish}]})


def stopping(reason):
    return Raw(
        200, {"content": [{"type": "text", "text": json.dumps(PASS)}], "stop_reason": reason}
    )


@pytest.mark.parametrize(
    ("provider", "response", "kind"),
    [
        ("openai", choice("stop", refusal="I can't."), "refused"),
        ("gemini", choice("content_filter: RECITATION", content=json.dumps(PASS)), "refused"),
        ("gemini", choice("length"), "cut_off"),
        ("openai", Raw(400, {"error": {"type": "exceed_context_size_error"}}), "too_long"),
        ("anthropic", stopping("refusal"), "refused"),
        ("anthropic", stopping("model_context_window_exceeded"), "too_long"),
        ("anthropic", stopping("schema_enforcement_failed"), "cut_off"),
    ],
)
def test_each_providers_own_way_of_stopping_is_understood(provider, response, kind):
    with served(response, provider) as (_, client):
        assert client.call(JUDGE).kind == kind


def test_a_prompt_that_the_server_silently_truncated_is_a_failure():
    with served(Completion(json.dumps(PASS), "done", 4096, 5), "openai") as (_, client):
        assert client.call(replace(JUDGE, prefix="The café shut. " * 3000)).kind == "too_long"


def test_a_closed_port_is_unreachable(provider):
    with ModelServer(PASS, provider) as server:
        options = ModelOptions(model=server.model, endpoint=server.endpoint)

    with connect(options) as client, pytest.raises(Unreachable, match="cannot be reached at"):
        client.call(JUDGE)


def test_ollama_is_told_not_to_truncate_and_gets_a_context_that_fits():
    body = sent("ollama").body
    long = sent("ollama", request=replace(JUDGE, prefix="The ferry left late. " * 1500)).body

    assert (body["stream"], body["truncate"], body["shift"]) == (False, False, False)
    assert "think" not in body
    assert [body["options"][key] for key in ("num_ctx", "num_predict", "seed")] == [4096, 100, 7]
    assert long["options"]["num_ctx"] == 16384


def test_thinking_is_set_in_each_providers_words():
    assert sent("ollama", thinks=True, thinking="off").body["think"] is False
    assert sent("ollama", "gpt-oss:20b", thinks=True, thinking="off").body["think"] == "low"
    assert sent("ollama", thinks=True).max_tokens > JUDGE.max_tokens
    assert sent("openai", "gpt-5", thinking="off").body["reasoning_effort"] == "none"
    body = sent("anthropic", thinking="high").body
    assert (body["thinking"], body["output_config"]["effort"]) == ({"type": "adaptive"}, "high")


def test_openai_gets_a_strict_schema_and_a_reasoning_model_no_temperature():
    plain, reasoning = sent("openai").body, sent("openai", "gpt-5-mini").body

    assert plain["response_format"]["json_schema"]["strict"] is True
    assert (plain["temperature"], plain["seed"], plain["max_completion_tokens"]) == (0, 7, 100)
    assert not {"temperature", "max_tokens"} & set(reasoning)


def test_a_parameter_that_the_server_refuses_is_left_out_but_never_the_limit():
    def strict(asked):
        for name in ("max_tokens", "temperature"):
            if name in asked.body:
                message = f"Unsupported parameter: '{name}'. Use 'max_completion_tokens'."
                return Raw(400, {"error": {"message": message}})
        return PASS

    with served(strict, "openai") as (server, client):
        assert client.call(JUDGE).data == client.call(replace(JUDGE, seed=8)).data == PASS

    assert [asked.max_tokens for asked in server.calls] == [100] * 4


def test_gemini_gets_no_seed():
    assert "seed" not in sent("gemini").body


def test_anthropic_gets_its_headers_a_cached_prefix_and_no_sampling_settings(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)

    asked = sent("anthropic")

    prefix, rest = asked.body["messages"][0]["content"]
    assert (prefix["text"], prefix["cache_control"]) == (JUDGE.prefix, {"type": "ephemeral"})
    assert "cache_control" not in rest
    assert (asked.headers["x-api-key"], asked.headers["anthropic-version"]) == (KEY, "2026-10-21")
    assert not {"temperature", "top_p", "seed"} & set(asked.body)


def test_a_key_that_the_server_echoes_reaches_no_error_log_or_cache(provider, monkeypatch):
    monkeypatch.setenv(f"{provider.upper()}_API_KEY", KEY + "\n")
    script = in_turn(Raw(401, {"error": {"message": f"Wrong key: {KEY}"}}), f"Your key is {KEY}")

    with served(script, provider) as (server, client):
        with pytest.raises(Unreachable) as error:
            client.call(JUDGE)
        reply = client.call(Request(purpose="ask", prompt=f"My key is {KEY}"))

    assert KEY in str(server.calls[0].headers)
    stored = b"".join(path.read_bytes() for path in client.project.state.iterdir())
    assert KEY not in f"{error.value} {reply.text} {stored}"


def test_a_hosted_model_without_its_key_says_which_variable_to_set(monkeypatch):
    with served(PASS, "openai") as (server, client):
        monkeypatch.setattr(OpenAI, "default_endpoint", f"{server.endpoint}/v1")
        with pytest.raises(Unreachable, match="Set OPENAI_API_KEY"):
            client.call(JUDGE)

    assert server.calls == []


def test_loopback_goes_past_the_proxy(provider, monkeypatch):
    with ModelServer(Raw(403)) as proxy:
        for name in ("http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, proxy.endpoint)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)

        assert sent(provider).schema == SCHEMA

    assert proxy.calls == []


RUN = """
import sys
from copydesk.models import ModelOptions, Request, connect
model, endpoint, label = sys.argv[1:]
with connect(ModelOptions(model=model, endpoint=endpoint, concurrency=1)) as client:
    replies = client.batch(Request(purpose="run", prompt=f"{label}{n}") for n in range(6))
print(*(reply.text for reply in replies))
"""


def start(server, label):
    arguments = [sys.executable, "-c", RUN, server.model, server.endpoint, label]
    return subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True)


def test_a_run_killed_half_way_resumes_with_no_repeated_call():
    half_way, answered = threading.Event(), []

    def script(asked):
        if len(answered) == 3 and not half_way.is_set():
            half_way.set()
            return STALL
        answered.append(asked.prompt)
        return asked.prompt.upper()

    with ModelServer(script) as server:
        with start(server, "a") as doomed:
            reached = half_way.wait(60)
            doomed.kill()
        output, _ = start(server, "a").communicate()

    assert reached
    assert output == "A0 A1 A2 A3 A4 A5\n"
    assert answered == ["a0", "a1", "a2", "a3", "a4", "a5"]


def test_processes_share_one_log_and_lose_nothing():
    together = threading.Barrier(3, timeout=60)

    def script(asked):
        together.wait()
        return asked.prompt

    with ModelServer(script) as server:
        for process in [start(server, label) for label in "abc"]:
            process.communicate()
            assert process.returncode == 0

    assert len({entry.reply for entry in CallLog(Project(Path.cwd())).entries()}) == 18

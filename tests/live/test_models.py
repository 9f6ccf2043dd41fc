"""The door against a real Ollama server. Its model is tiny: these prove plumbing, not quality."""

from dataclasses import replace

import pytest

from copydesk.models import Request, connect, schemas

pytestmark = pytest.mark.live


def test_the_model_passes_its_check(cli, live_flags):
    ran = cli("models", "check", "--json", *live_flags)

    assert ran.status == 0, ran.out + ran.err
    [model] = ran.json["models"]
    assert model["context_size"] == 8192
    assert [probe["status"] for probe in model["probes"]] == ["passed"] * 4


def test_a_reply_that_runs_out_of_room_is_a_failure(live_client):
    request = Request(purpose="story", prompt="Tell me a long story about a ferry.", max_tokens=4)

    assert live_client.call(request).kind == "cut_off"


def test_the_server_refuses_a_long_prompt_and_does_not_truncate_it(live_options):
    with connect(replace(live_options, context_size=512)) as client:
        result = client.call(Request(purpose="long", prompt="1 2 3 4 5 6 7 8 9 " * 100))

    assert result.kind == "too_long"
    assert "exceeds" in result.message


def test_a_missing_model_names_the_command_that_fetches_it(cli, live_options):
    ran = cli("models", "check", "--model", "absent", "--endpoint", live_options.endpoint)

    assert ran.status == 2
    assert "ollama pull absent" in ran.err


def test_the_openai_adapter_works_against_the_same_server(live_options):
    model = live_options.model.replace("ollama:", "openai:")
    schema = schemas.record(answer=schemas.choice(["yes", "no"]))

    with connect(replace(live_options, model=model)) as client:
        reply = client.call(
            Request(purpose="ask", role="judge", prompt="Is ice cold?", schema=schema)
        )

    assert reply.data["answer"] in ("yes", "no")
    assert reply.cost.output_tokens > 0

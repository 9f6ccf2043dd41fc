"""Which model serves a role, at which address, and who may say so. Nothing here is contacted."""

from pathlib import Path

import pytest

from copydesk.errors import InputError
from copydesk.models import ModelOptions, NoModel, configured_models, connect
from copydesk.models.options import settled, split_name
from copydesk.store import Project, user_file, write_atomic

MINE = "http://127.0.0.1:9"


def user(*lines):
    write_atomic(user_file(), "\n".join(["[models]", *lines]))


def project(*lines):
    write_atomic(Path("copydesk.toml"), "\n".join(["[models]", *lines]))


def endpoint(role="writer", **flags):
    return connect(ModelOptions(**flags)).provider(role).endpoint


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("ollama:qwen3:8b", ("ollama", "qwen3:8b")),
        ("qwen3:8b", ("ollama", "qwen3:8b")),
        ("OpenAI:ft:gpt:mine", ("openai", "ft:gpt:mine")),
        ("cmd:run --at a:b", ("cmd", "run --at a:b")),
        ("inbox", ("inbox", "")),
    ],
)
def test_only_the_first_colon_separates(name, parts):
    assert split_name(name) == parts


def test_flags_beat_the_environment_which_beats_the_project_which_beats_the_user(monkeypatch):
    user('model = "a"', 'judge = "j"')
    assert configured_models() == {"writer": "a", "judge": "j", "orienter": "a"}
    project('model = "b"')
    assert set(configured_models().values()) == {"b"}
    monkeypatch.setenv("COPYDESK_MODEL", "c")
    monkeypatch.setenv("COPYDESK_MODELS_JUDGE", "k")
    assert configured_models() == {"writer": "c", "judge": "k", "orienter": "c"}
    assert set(configured_models(ModelOptions(model="d")).values()) == {"d"}


def test_a_role_without_a_model_never_borrows_the_writers():
    with pytest.raises(NoModel, match="for the judge"):
        connect(ModelOptions(writer="inbox")).model_for("judge")


@pytest.mark.parametrize(
    "line",
    [
        'model = "cmd:echo hello"',
        'judge = " CMD:echo hello"',
        'model = "openai:gpt-5"',
        'writer = "anthropic:claude"',
        'orienter = "gemini:pro"',
        'model = "gpt-oss:120b-cloud"',
        f'endpoint = "{MINE}"',
        f'judge-endpoint = "{MINE}"',
        'inbox = "../public"',
    ],
)
def test_a_projects_file_cannot_run_a_command_or_send_drafts_away(line):
    project(line)
    with pytest.raises(InputError, match="a project's file may not set"):
        configured_models()

    Path("copydesk.toml").unlink()
    user('model = "inbox"' if not line.startswith("model") else "", line)
    assert configured_models()


def test_a_projects_file_cannot_part_a_model_from_the_users_own_server(monkeypatch):
    user('writer = "openai:a"', 'judge = "openai:b"')
    monkeypatch.setenv("COPYDESK_ENDPOINT", MINE)
    project('writer = "ollama:c"')

    assert endpoint("judge") == f"{MINE}/v1"


def test_a_project_may_lower_the_users_budget_but_not_raise_it():
    user("max_calls = 10", "max_tokens = 5000")
    project("max_calls = 999", "max_tokens = 100")

    chosen = settled(ModelOptions(), Project.find())

    assert (chosen.max_calls, chosen.max_tokens) == (10, 100)


def test_an_endpoint_serves_only_the_provider_it_was_named_with(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_BASE_URL", f"{MINE}/claude")
    user('model = "ollama:a"', f'endpoint = "{MINE}"')

    assert endpoint(model="ollama:b") == MINE
    assert (
        endpoint(model="anthropic:c") == endpoint("judge", judge="anthropic:c") == f"{MINE}/claude"
    )
    assert endpoint("judge", judge_endpoint=f"{MINE}/judge") == f"{MINE}/judge"


@pytest.mark.parametrize(
    ("model", "given", "meant"),
    [
        ("ollama:a", "127.0.0.1:9", MINE),
        ("ollama:a", f"{MINE}/v1/", MINE),
        ("openai:a", MINE, f"{MINE}/v1"),
        ("openai:a", f"{MINE}/v1/chat/completions", f"{MINE}/v1"),
        ("gemini:a", f"{MINE}/v1beta/openai/", f"{MINE}/v1beta/openai"),
        ("anthropic:a", f"{MINE}/v1/messages", MINE),
    ],
)
def test_an_endpoint_is_understood_however_it_is_spelt(model, given, meant):
    assert endpoint(model=model, endpoint=given) == meant


@pytest.mark.parametrize(
    ("host", "meant"),
    [
        (":11434", "http://127.0.0.1:11434"),
        (":9", MINE),
        ("0.0.0.0", "http://127.0.0.1:11434"),
        ("http://0.0.0.0:9", MINE),
        ("::", "http://[::1]:11434"),
        ("[::]:9", "http://[::1]:9"),
        ("[::1]", "http://[::1]:11434"),
        (' "127.0.0.1:9" ', MINE),
        ("localhost/ollama", "http://localhost:11434/ollama"),
        ("http://localhost", "http://localhost"),
        ("ollama.com", "https://ollama.com"),
    ],
)
def test_ollama_host_is_read_by_ollamas_rules(monkeypatch, host, meant):
    monkeypatch.setenv("OLLAMA_HOST", host)

    assert endpoint(model="a") == meant


@pytest.mark.parametrize(
    "given", ["http://me:hunter2@127.0.0.1:9", f"{MINE}?key=hunter2", "ftp://127.0.0.1", "http://"]
)
def test_a_bad_endpoint_is_refused_without_being_repeated(given):
    with pytest.raises(InputError, match="endpoint") as error:
        endpoint(model="openai:a", endpoint=given)

    assert "hunter2" not in str(error.value)


@pytest.mark.parametrize(
    ("line", "message"),
    [("concurrency = 0", "at least 1"), ('jugde = "a"', "Did you mean “judge”")],
)
def test_a_bad_setting_is_explained(line, message):
    project(line)

    with pytest.raises(InputError, match=message):
        configured_models()

"""A new user is told the flag for what they already have, and nothing is chosen for them."""

import shlex
import sys
from pathlib import Path

import pytest

from copydesk.models import NoModel, configured_models
from copydesk.models.suggestions import AGENTS, suggestions


@pytest.fixture(autouse=True)
def programs(tmp_path, monkeypatch):
    (folder := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(folder))
    return folder


def test_a_bare_machine_gets_only_the_general_advice():
    assert suggestions() == []
    assert "configured. Set one up with:" in str(NoModel())


def test_a_key_is_noticed_but_neither_shown_nor_used(cli, monkeypatch):
    monkeypatch.setenv("GOOGLE_API_KEY", "sk-test-4f9a8b7c6d5e")

    for said in (cli("doctor").out, str(NoModel("judge"))):
        assert "GOOGLE_API_KEY is set: --model gemini:gemini-flash-latest" in said
        assert "sk-test" not in said
    assert configured_models() == {}


def test_another_servers_key_gets_no_guess_at_its_model(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "anything")
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:9")

    assert [each.model for each in suggestions()] == ["openai:NAME"]


def test_the_flag_for_an_agent_works_as_printed(cli, programs):
    (programs / "claude").write_text(
        f"#!{sys.executable}\nimport sys\nopen('arguments', 'w').write(repr(sys.argv[1:]))\n"
        """print('{"quote": "Tuesday", "vehicle": "ferry"}')"""
    )
    (programs / "claude").chmod(0o755)

    refused = cli("models", "check")
    assert (refused.status, Path("arguments").exists()) == (2, False)
    flag = refused.err.partition("claude is installed: ")[2].splitlines()[0]

    assert cli("models", "check", *shlex.split(flag)).status == 0
    assert "'--tools', ''" in Path("arguments").read_text()


@pytest.mark.parametrize("command", AGENTS.values())
def test_the_manual_gives_the_same_recipes(command):
    manual = Path(__file__).parents[2] / "docs" / "models.md"

    assert command in manual.read_text(encoding="utf-8")

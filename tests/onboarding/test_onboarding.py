import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from copydesk.cli import output
from support.models import ModelServer


def statuses(ran):
    return {each["name"]: each["status"] for each in ran.json["checks"]}


def test_every_line_of_the_starter_file_is_valid_once_uncommented(cli):
    cli("init")
    path = Path("copydesk.toml")
    path.write_text(re.sub(r"^#(?=\w)", "", path.read_text(), flags=re.M))

    found = statuses(cli("doctor", "--json"))

    assert [name for name in found if found[name] == "problem"] == ["voices"]
    assert (found["settings"], found["model"]) == ("ok", "ok")


@pytest.mark.parametrize("name", ["copydesk.toml", "pyproject.toml"])
def test_init_keeps_settings_that_are_there(cli, name):
    content = 'voice = "me"' if name == "copydesk.toml" else '[tool.copydesk]\nvoice = "me"'
    Path(name).write_text(content)

    assert cli("init", "--json").json == {"settings": name, "created": False}
    assert [path.read_text() for path in Path().glob("*.toml")] == [content]


def test_what_is_merely_not_set_up_is_no_problem(cli):
    ran = cli("doctor", "--json")

    assert ran.status == 0
    assert (statuses(ran)["voices"], statuses(ran)["model"]) == ("absent", "absent")


@pytest.mark.parametrize(
    ("table", "typed", "meant"), [("critic", "from", "form"), ("sources", "foldr", "folder")]
)
def test_doctor_names_a_mistyped_key(cli, table, typed, meant):
    Path("copydesk.toml").write_text(f"[{table}]\n{typed} = 'essay'")

    ran = cli("doctor")

    assert ran.status == 1 and f"Did you mean “{meant}”" in ran.out


def test_doctor_reaches_a_server_without_prompting_it(cli):
    with ModelServer("unused") as server:
        ran = cli("doctor", "--json", "--model", server.model, "--endpoint", server.endpoint)

    assert statuses(ran)["model"] == "ok" and server.calls == []


@pytest.mark.parametrize("provider", ["ollama", "openai", "anthropic"])
def test_doctor_reports_a_server_that_is_down(cli, provider):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        endpoint = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        ran = cli("doctor", "--json", "--model", f"{provider}:x", "--endpoint", endpoint)

    assert (ran.status, statuses(ran)["model"]) == (1, "problem")


def test_doctor_reports_a_model_that_was_never_pulled(cli):
    with ModelServer("unused") as server:
        ran = cli("doctor", "--model", "ollama:missing", "--endpoint", server.endpoint)

    assert ran.status == 1 and "ollama pull missing" in ran.out


def test_bash_completes_a_flag():
    script = """eval "$(copydesk completion bash)"
    COMP_WORDS=(copydesk lint --expl) COMP_CWORD=2
    _copydesk_completion copydesk
    echo "${COMPREPLY[@]}"
    """
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

    ran = subprocess.run(
        ["bash", "-c", script], capture_output=True, text=True, env={**os.environ, "PATH": path}
    )

    assert ran.stdout == "--explain\n"


@pytest.mark.parametrize(
    ("no_color", "shown"), [("", "\x1b[31ma\\x1b[2J\x1b[0m\n"), ("1", "a\\x1b[2J\n")]
)
def test_a_terminal_gets_colour_unless_no_color_and_never_a_drafts_codes(
    monkeypatch, capsys, no_color, shown
):
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)

    output.say(output.Styled("a\x1b[2J", "red"))

    assert capsys.readouterr().out == shown

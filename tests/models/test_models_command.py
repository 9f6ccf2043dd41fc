import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from copydesk.models import Request
from copydesk.models.providers.base import Completion
from support.model_server import Raw
from support.models import CUT_OFF, ModelServer, ScriptedModel, example


def able(asked):
    return example(asked.schema) if asked.schema else "Ready.\x1b[2J"


def statuses(ran):
    return {probe["name"]: probe["status"] for probe in ran.json["models"][0]["probes"]}


@pytest.mark.parametrize("provider", ["ollama", "openai", "gemini", "anthropic"])
def test_check_really_calls_the_model_each_time_and_ends_with_what_it_spent(cli, provider):
    with ModelServer(able, provider) as server:
        cli("models", "check", *server.flags)
        ran = cli("models", "check", "--json", *server.flags)

    assert (ran.status, len(server.calls)) == (0, 4)
    assert statuses(ran)["reachable"] == statuses(ran)["schema"] == "passed"
    assert ran.json["models"][0]["context_size"] == (None if provider == "anthropic" else 32768)
    assert all(word in ran.err for word in ("2 calls", "tokens", "seconds"))


def test_check_fails_a_model_that_ignores_the_schema_or_has_no_room(cli):
    with ModelServer("Tuesday, by ferry.", context=512) as server:
        ran = cli("models", "check", "--json", *server.flags)

    assert ran.status == 1
    assert statuses(ran)["schema"] == statuses(ran)["context"] == "failed"


@pytest.mark.parametrize(("obeys", "status"), [(True, "passed"), (False, "failed")])
def test_check_tests_whether_thinking_can_be_turned_off(cli, obeys, status):
    def script(asked):
        thinking = "" if obeys and asked.body.get("think") is False else "Hmm."
        message = {"content": json.dumps(able(asked)), "thinking": thinking}
        return Raw(200, {"message": message, "done": True})

    with ModelServer(script, thinks=True) as server:
        ran = cli("models", "check", "--json", "--thinking", "off", *server.flags)

    assert statuses(ran)["thinking"] == status


def test_a_talkative_model_passes_without_a_warning(cli):
    with ModelServer(lambda asked: able(asked) if asked.schema else CUT_OFF) as server:
        ran = cli("models", "check", *server.flags)

    assert (ran.status, "cut off" in ran.out + ran.err) == (0, False)


def test_the_inbox_is_checked_for_a_folder_that_can_be_written(cli):
    Path("taken").write_text("A file, not a folder.")

    assert cli("models", "check", "inbox").status == 0
    assert cli("models", "check", "inbox", "--inbox", "taken").status == 1


def test_each_role_is_served_by_its_own_model(cli):
    with ModelServer(able) as writer, ModelServer(able, "openai") as judge:
        flags = ("--judge-model", judge.model, "--judge-endpoint", judge.endpoint)
        ran = cli("models", "check", "--json", *writer.flags, *flags)

    assert [each["model"] for each in ran.json["models"]] == ["ollama:test", "openai:test"]
    assert len(writer.calls) == len(judge.calls) == 2


def test_with_no_model_it_says_how_to_set_one_up(cli):
    ran = cli("models", "check")

    assert (ran.status, "--model inbox" in ran.err) == (2, True)


def test_an_unreachable_model_is_exit_2_with_the_next_step(cli):
    with ModelServer(able) as server:
        pass

    ran = cli("models", "check", *server.flags)

    assert (ran.status, ran.out, "ollama serve" in ran.err) == (2, "", True)


def test_a_dry_run_prints_the_plan_and_calls_nothing(cli):
    with ModelServer(able) as server:
        plain = cli("models", "check", "--dry-run", *server.flags)
        ran = cli("models", "check", "--dry-run", "--json", *server.flags)

    assert (plain.status, ran.status, server.calls, list(Path.cwd().iterdir())) == (0, 0, [], [])
    assert "2 planned calls" in plain.out
    assert [call["purpose"] for call in ran.json["calls"]] == ["check.reachable", "check.schema"]


def test_a_spent_budget_is_exit_2(cli):
    with ModelServer(able) as server:
        ran = cli("models", "check", "--max-calls", 1, *server.flags)

    assert (ran.status, len(server.calls), "--max-calls" in ran.err) == (2, 1, True)


def test_the_log_lists_calls_and_shows_one_in_full_with_its_codes_escaped(cli):
    assert cli("models", "log", "--json").json["calls"] == []
    with ModelServer(able) as server:
        cli("models", "check", *server.flags)

    listed, whole = cli("models", "log", "--json", "--model", "test"), cli("models", "log", 1)

    assert [call["purpose"] for call in listed.json["calls"]] == ["check.reachable", "check.schema"]
    assert "Say “ready”." in whole.out
    assert r"Ready.\x1b[2J" in whole.out
    assert cli("models", "log", 99).status == 2


def test_forgetting_failures_leaves_good_replies_cached_and_the_log_whole(cli):
    with ModelServer(lambda asked: Completion("{", "cut_off") if asked.schema else "Hi") as server:
        cli("models", "check", *server.flags)

    assert cli("models", "forget").status == 2
    assert cli("models", "forget", "--failed", "--json").json == {"forgotten": 1}
    assert cli("models", "forget", "--all", "--json").json == {"forgotten": 1}
    assert cli("models", "log", "--json").json["total"]["calls"] == 2


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE calls SET schema = '{x'",
        "UPDATE calls SET reply = NULL",
        "UPDATE calls SET reply = CAST(x'ff' AS TEXT)",
        "DROP TABLE calls",
    ],
)
def test_a_log_whose_content_is_damaged_is_named_as_damaged(cli, damage):
    ScriptedModel("Yes.").client().call(Request(purpose="ask", prompt="Is the ferry late?"))
    with closing(sqlite3.connect(".copydesk/calls.sqlite")) as database:
        database.executescript(damage)

    ran = cli("models", "log")

    assert ran.status == 2
    assert "the call log is damaged" in ran.err

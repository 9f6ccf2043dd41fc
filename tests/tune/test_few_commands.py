"""A quick run through the inbox is short, and an answer goes on with the run where it can."""

import json
import shutil
from pathlib import Path

import pytest

from copydesk import tune
from copydesk.tune.grading.evals import Check, Eval, edit_evals
from support.models import ModelServer, answer_inbox
from support.tuning import (
    HARMFUL,
    HASH_RULE,
    NO_GUSH,
    NO_HASHES,
    Author,
    Driver,
    copy_example,
    through_inbox,
    user,
)

RUN = ("tune", "release-notes", "--model", "inbox", "--json")
MAIN = Path("release-notes/SKILL.md")


def finish(cli, script, *flags, **choices):
    """Reply to whatever waits, as an agent would. Returns the last status and every question."""
    now, commands, asked = cli(*RUN, "--depth", "quick", *flags).json, 1, []
    while now["status"] != "done":
        answer_inbox(through_inbox(script))
        if question := now["question"]:
            asked.append(question)
            reply = user(question, **choices)
            ran = cli(
                "tune", "answer", reply if isinstance(reply, str) else json.dumps(reply), "--json"
            )
            assert ran.status == 0, ran.err
        else:
            ran = cli(*RUN)
        now, commands = ran.json, commands + 1
        assert commands <= 15
    return now, asked


def test_a_quick_run_with_every_question_takes_at_most_fifteen_commands(cli):
    evals = copy_example() / "evals/evals.json"
    evals.parent.mkdir()
    cases = [
        {"id": n, "prompt": f"Release 9.{n}\nabcdef{n} Add menus", "expectations": ["It is clear."]}
        for n in range(3)
    ]
    evals.write_text(json.dumps({"evals": cases}))

    done, asked = finish(cli, Author(NO_HASHES, NO_GUSH), apply="apply")

    kinds = [question["id"].split(".")[0] for question in asked]
    assert kinds == ["workspace", "cases", "quick-review-1", "bootstrap", "experiments", "apply"]
    assert HASH_RULE not in MAIN.read_text("utf-8") and "thrilled" not in MAIN.read_text("utf-8")
    assert done["result"]["outcome"] == "directional gain"


def test_changes_tried_side_by_side_are_each_measured_alone_and_may_be_overridden(cli):
    copy_example()
    override = {"choice": "keep-none", "note": "I like the gush."}

    done, asked = finish(cli, Author(HARMFUL, NO_GUSH), "--workspace", "w", experiments=override)

    assert asked[-1]["proposed"] == "keep-2" and not done["unapplied"]
    [run] = json.loads(Path("w/results.json").read_bytes())["runs"]
    assert [(e["judge_gap"], bool(e["regressions"])) for e in run["experiments"]] == [
        (False, True),
        (True, False),
    ]


def test_an_answer_goes_on_only_with_the_model_that_the_run_was_using(cli, monkeypatch):
    copy_example()
    with ModelServer(Author()) as server, ModelServer(Author()) as other:
        cli("tune", "release-notes", "--depth", "quick", *server.flags)
        monkeypatch.setenv("COPYDESK_MODEL", other.flags[1])
        monkeypatch.setenv("COPYDESK_ENDPOINT", other.endpoint)
        assert "same `copydesk tune` command" in cli("tune", "answer", "beside").out
        assert other.calls == []

        assert cli("tune", "release-notes", "--json").json["question"]["id"] == "probe.1"
        moved = cli("tune", "answer", "skip", "--json")

    assert (moved.status, moved.json["question"]["kind"]) == (0, "labels")


@pytest.mark.parametrize("until", ["quick-review", "experiment", "apply", None])
def test_a_quick_screen_says_directional_once_and_shows_no_gate(cli, until):
    Driver(Author(NO_HASHES)).run(until, "quick")

    shown = cli("tune", "status").out

    assert shown.count("directional, not validated") == 1 and "Gate" not in shown


def test_rewording_a_code_eval_hands_it_to_a_judge_unless_its_check_is_given_too():
    short = Eval("short", "It is short.", check=Check("count", max=50))
    reworded = {"id": "short", "criterion": "It is polite."}

    [alone] = edit_evals([short], [], [reworded], [])
    [both] = edit_evals([short], [], [reworded | {"check": {"kind": "lint"}}], [])

    assert (alone.check, both.check) == (None, Check("lint"))


def test_the_user_is_told_what_became_of_a_reworded_evals_check(cli):
    Driver(Author()).run("bootstrap", "quick")
    reply = {"choice": "accept", "change": [{"id": "calm", "criterion": "It is polite."}]}

    ran = cli("tune", "answer", json.dumps(reply), "--model", "inbox")

    assert "calm is reworded. Its check (“does not contain “thrilled””) is gone" in ran.err


@pytest.mark.parametrize("move", [shutil.move, shutil.copytree])
def test_a_workspace_follows_its_project_when_that_is_renamed_or_copied(cli, monkeypatch, move):
    home = Path.cwd()
    (home / "old").mkdir()
    (home / "old/copydesk.toml").touch()
    monkeypatch.chdir("old")
    Driver(Author(NO_HASHES)).run(depth="quick", auto=True)
    monkeypatch.chdir(home)
    move("old", "new")
    monkeypatch.chdir("new")

    assert tune.status(tune.locate()).workspace == home / "new/work"
    assert cli("tune", "apply", "--yes").status == 0

    assert HASH_RULE not in MAIN.read_text("utf-8")
    assert all(HASH_RULE in path.read_text("utf-8") for path in home.glob(f"old/{MAIN}"))

from pathlib import Path

import pytest

from support.facts_judge import clearing, no_change, reporting
from support.models import ModelServer, answer_inbox

BEFORE = "The library opened in 2019.\n\nVolunteers repainted the reading room.\n"
AFTER = "In 2019 the library opened.\n"


@pytest.fixture(autouse=True)
def files(isolated):
    Path("before.md").write_text(BEFORE, encoding="utf-8")
    Path("after.md").write_text(AFTER, encoding="utf-8")


def test_doubts_are_shown_and_do_not_fail(cli):
    ran = cli("facts", "before.md", "after.md")
    assert ran.status == 0
    assert "before.md:3:1  Volunteers repainted the reading room." in ran.out
    assert "Word check passed: no certain changes, 1 doubt.\n" in ran.out
    assert "The meaning was not read" in ran.out
    assert cli("facts", "before.md", "after.md", "--json").json["meaning"] == "unread"


def test_a_certain_change_exits_1_and_is_placed_in_both_files(cli):
    ran = cli("facts", "before.md", "-", "--json", stdin=AFTER.replace("2019", "2018"))
    [change] = ran.json["certain"]
    assert ran.status == 1
    assert (ran.json["passed"], ran.json["preserved"], len(ran.json["doubts"])) == (False, False, 1)
    assert change["before"] == {
        "line": 1,
        "column": 23,
        "end_line": 1,
        "end_column": 27,
        "quote": "2019",
    }
    assert (change["after"]["column"], change["after"]["quote"]) == (4, "2018")


def test_the_way_a_file_was_saved_changes_nothing(cli):
    Path("saved.md").write_bytes(BEFORE.replace("\n", "\r\n").encode("utf-16"))
    assert cli("facts", "before.md", "saved.md", "--json").json["preserved"]


def test_a_text_cannot_send_codes_to_the_terminal(cli):
    ran = cli("facts", "after.md", "-", stdin="In 2019 the \x1b[2J library opened 7 rooms.")
    assert ran.status == 1
    assert "\x1b" not in ran.out


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["before.md", "missing.md"], "missing.md"),
        (["-", "-"], "standard input"),
        (["before.md", "after.md", "--judge"], "--model"),
        (["before.md", "after.md", "--model", "inbox"], "--judge"),
    ],
)
def test_what_cannot_run_exits_2_with_the_next_step(cli, arguments, said):
    ran = cli("facts", *arguments)
    assert (ran.status, ran.out) == (2, "")
    assert said in ran.err


def test_a_judged_change_exits_1_and_is_marked(cli):
    script = reporting("left_out", "repainted the reading room", "", "The painting is gone.")
    with ModelServer(script) as server:
        command = "facts", "before.md", "after.md", "--judge", *server.flags
        ran, report = cli(*command), cli(*command, "--json").json
    assert ran.status == 1
    assert "Changes that the judge found\n  claim  The painting is gone." in ran.out
    [change] = report["judged"]
    assert (report["passed"], report["meaning"], change["judged"]) == (False, "judged", True)
    assert change["before"]["quote"] == "repainted the reading room"


def test_unjudged_is_said_plainly_and_is_no_pass(cli):
    with ModelServer(reporting("invented", "", "They sang")) as server:
        ran = cli("facts", "before.md", "after.md", "--judge", *server.flags)
    assert ran.status == 1
    assert "Facts unjudged" in ran.out
    assert "passed" not in ran.out
    assert "They sang" not in ran.out + ran.err


def test_an_inbox_judge_waits_and_the_same_command_goes_on(cli):
    command = ("facts", "--judge", "before.md", "after.md", "--model", "inbox", "--json")
    assert cli(*command).status == 3
    assert answer_inbox(clearing("repainted the reading room", "the library opened")) == 1
    assert cli(*command).json["preserved"]


def test_a_judge_that_fails_calibration_exits_1_and_is_named_afterwards(cli):
    with ModelServer(no_change) as server:
        tried = cli("facts", "calibrate", *server.flags)
        later = cli("facts", "before.md", "after.md", "--judge", *server.flags)
    assert tried.status == 1
    assert "Changes caught: 0.0% (0 of 24; 95% 0.0% to 13.8%)" in tried.out
    assert "an unreliable judge" in later.out


def test_the_help_of_each_is_its_own(cli):
    assert "calibrate" in cli("facts", "--help").out
    assert "facts calibrate [OPTIONS]" in cli("facts", "calibrate", "--help").out
    assert "--model" in cli("facts", "calibrate").err

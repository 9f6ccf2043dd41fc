import json
from pathlib import Path

import pytest

from copydesk import facts, text
from support.models import CUT_OFF, ModelServer, ScriptedModel, answer_inbox

BEFORE = "The library opened in 2019.\n\nVolunteers repainted the reading room.\n"
AFTER = "In 2019 the library opened.\n"


def answering(verdict, original="repainted the reading room", rewrite="the library opened"):
    answer = {"original_quote": original, "rewrite_quote": rewrite}
    answer |= {"reason": "The painting is gone.", "verdict": verdict}
    return lambda asked: {"doubt_1": answer}


def judged(script, before=BEFORE, after=AFTER):
    model = ScriptedModel(script)
    comparison = facts.compare(*(text.parse(draft, format="markdown") for draft in (before, after)))
    return facts.judge(comparison, model.client()), model


@pytest.fixture(autouse=True)
def files(isolated):
    Path("before.md").write_text(BEFORE, encoding="utf-8")
    Path("after.md").write_text(AFTER, encoding="utf-8")


def test_doubts_are_shown_and_do_not_fail(cli):
    ran = cli("facts", "before.md", "after.md")
    assert ran.status == 0
    assert "before.md:3:1  Volunteers repainted the reading room." in ran.out
    assert ran.out.endswith("Facts passed: no certain changes, 1 doubt.\n")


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


def test_a_doubt_judged_harmless_is_cleared_with_its_quotes():
    result, _ = judged(answering("preserved"))
    [cleared] = result.cleared
    assert result.preserved
    assert result.before.quote(cleared.judgement.before) == "repainted the reading room"
    assert result.after.quote(cleared.judgement.after) == "the library opened"


def test_a_doubt_judged_real_is_marked_and_still_fails_no_gate():
    result, _ = judged(answering("changed"))
    [doubt] = result.to_json()["doubts"]
    assert doubt["judged"]
    assert doubt["judgement"]["verdict"] == "changed"
    assert result.passed
    assert not result.preserved


@pytest.mark.parametrize(
    "quote", [{"original": "They sang"}, {"rewrite": "They sang"}, {"rewrite": ""}]
)
def test_an_answer_with_an_invented_quote_is_dropped_and_counted(quote):
    result, _ = judged(answering("preserved", **quote))
    assert [doubt.judgement for doubt in result.doubts] == [None]
    assert result.dropped == 1
    assert "They sang" not in json.dumps(result.to_json())


@pytest.mark.parametrize("script", [answering("unsure"), CUT_OFF, "not JSON"])
def test_with_no_usable_answer_the_doubt_stays_unjudged(script):
    result, _ = judged(script)
    assert [doubt.judgement for doubt in result.doubts] == [None]
    assert not result.preserved


def test_certain_changes_are_never_put_to_the_judge():
    result, model = judged(answering("preserved"), AFTER, AFTER.replace("2019", "2018"))
    assert model.calls == []
    assert not result.passed


def test_a_long_text_is_shown_only_around_each_doubt():
    filler = "".join(f"Shelf {number} holds the maps of the county.\n\n" for number in range(300))
    result, model = judged(answering("changed"), filler + BEFORE, filler + AFTER)
    [asked] = model.calls
    assert "Shelf 299" in asked.prompt
    assert "Shelf 100" not in asked.text
    assert result.doubts[0].judgement.changed


def test_the_command_marks_a_served_judges_answers(cli):
    with ModelServer(answering("changed")) as server:
        ran = cli("facts", "before.md", "after.md", "--judge", *server.flags)
    assert ran.status == 0
    assert "judged changed: The painting is gone." in ran.out


def test_an_inbox_judge_waits_and_the_same_command_goes_on(cli):
    command = ("facts", "before.md", "after.md", "--judge", "--model", "inbox", "--json")
    assert cli(*command).status == 3
    answer_inbox(answering("preserved"))
    assert cli(*command).json["preserved"]

"""A team refits the score on its own folders, and names the result in its settings."""

import json
from pathlib import Path

import pytest

REFIT = ("refit", "--human", "people", "--machine", "models")
DASHES = "The gate—an old one—sticks in the wet—or did. "
REVEAL = "The cause was plain: a loose hinge. "


@pytest.fixture
def folders(write, plain):
    """This team's people love dashes, and its model loves colons."""
    for n in range(25):
        write(f"people/team{n % 5}/{n}.md", plain + DASHES * (3 + n % 3))
        write(f"models/run{n % 5}/{n}.md", plain + REVEAL * (3 + n % 3))


def test_a_refit_learns_a_teams_habits_and_lint_uses_it(cli, write, folders):
    drafts = ("lint", "--json", "people/team2/2.md", "models/run2/2.md")
    before = [file["passed"] for file in cli(*drafts).json["files"]]

    fitted = cli(*REFIT, "--out", "style/tells.json", "--json").json
    write("copydesk.toml", '[lint]\ncalibration = "style/tells.json"\n')

    assert before == [False, True]
    assert [file["passed"] for file in cli(*drafts).json["files"]] == [True, False]
    assert (fitted["shipped"]["all"]["auc"], fitted["held_out"]["all"]["auc"]) == (0, 1)
    assert fitted["held_out"]["people"]["humans_failed"]["hits"] == 0
    assert "hinge" not in Path("style/tells.json").read_text()


def test_a_source_is_scored_by_weights_that_never_saw_it(cli, write, folders, plain):
    for n in range(5):
        write(f"people/odd/{n}.md", plain + REVEAL * 9)

    held_out = cli(*REFIT, "--json").json["held_out"]["people"]["humans_failed"]

    assert (held_out["hits"], held_out["total"]) == (5, 30)


def test_the_report_says_what_was_skipped_and_how_to_use_the_result(cli, write, folders):
    write("people/note.md", "Back soon.")

    ran = cli(*REFIT, "--out", "tells.json")

    assert "note.md: under 40 words" in ran.err
    assert "25 of 25 (100.0%)" in ran.out
    assert 'calibration = "tells.json"' in ran.out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--human", "people/team0", "--machine", "models"), "at least 20 human texts"),
        (("--human", ".", "--machine", "models"), "read twice"),
        (("--human", "nowhere", "--machine", "models"), "no such folder"),
        ((*REFIT[1:], "--out", "people/team0/0.md"), "is not a calibration"),
    ],
)
def test_what_cannot_be_fitted_is_refused_with_the_reason(cli, folders, arguments, message):
    ran = cli("refit", *arguments)

    assert ran.status == 2
    assert message in ran.err


def test_texts_from_one_source_cannot_be_held_out(cli, folders):
    Path("all").mkdir()
    Path("people").rename("all/people")

    ran = cli("refit", "--human", "all", "--machine", "models")

    assert (ran.status, "too few subfolders" in ran.err) == (2, True)


def calibration(**habits):
    return json.dumps({"format": "lint-calibration", "version": 1, "habits": habits})


def test_an_edited_calibration_counts_at_once_and_other_habits_keep_their_weight(cli, write, slop):
    write("a.md", slop * 100)  # Long enough for its result to be cached.
    write("copydesk.toml", '[lint]\ncalibration = "c.json"\n')

    def points(weight):
        write("c.json", calibration(dashes={"weight": weight, "usual": 1}))
        habits = cli("lint", "--json", "a.md").json["files"][0]["habits"]
        return {habit["id"]: habit["points"] for habit in habits}

    none, some = points(0), points(10.5)

    assert none["dashes"] == 0 < some["dashes"]
    assert none["stock-language"] == some["stock-language"] > 0


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "no such file"),
        ("{", "damaged"),
        (calibration(dashes={"weight": -1, "usual": 1}), "0 or more"),
        (calibration(dashes={"weight": "high", "usual": 1}), "weight"),
    ],
)
def test_a_bad_calibration_is_an_error_that_names_it(cli, write, content, message):
    write("copydesk.toml", '[lint]\ncalibration = "c.json"\n')
    if content:
        write("c.json", content)

    ran = cli("lint", write("a.md", "We dug."))

    assert ran.status == 2
    assert "c.json" in ran.err
    assert message in ran.err

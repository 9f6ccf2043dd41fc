"""A fault that can be mended only in a reference file; and `tune check`."""

from pathlib import Path

import pytest

from copydesk import tune
from copydesk.errors import InputError
from copydesk.tune.original.changes import changed_file, places
from copydesk.tune.original.skill import read_skill
from copydesk.tune.storage.state import ProposedChange
from support.models import ModelServer
from support.tuning import (
    GUSH_RULE,
    HASH_RULE,
    NO_HASHES,
    Author,
    Driver,
    copy_example,
    proposal,
    user,
)

MAIN, STYLE = Path("release-notes/SKILL.md"), Path("release-notes/references/house-style.md")
PLACE = "references/house-style.md § Bullets"
MEND = proposal("change", PLACE, HASH_RULE, "Leave hashes out.")
NOTE = "It is house-style.md that asks for hashes."


def edit(path, old, new):
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


def blame_the_file(question):
    return {
        "labels": [mark | {"verdict": "fail", "note": NOTE} for mark in user(question)["labels"]]
    }


@pytest.fixture
def driver():
    copy_example()
    edit(MAIN, f"- {HASH_RULE}\n", "")
    STYLE.write_bytes(
        f"# Style\r\n\r\n## Bullets\r\n\r\n{HASH_RULE}\r\n\r\n## Tone\r\n\r\nBe plain.\r\n".encode()
    )
    driver = Driver(Author(MEND), quick_review=blame_the_file)
    driver.done = driver.run(depth="quick", auto=True)
    return driver


def test_the_file_that_a_note_names_is_changed_backed_up_and_applied(driver):
    main, style = MAIN.read_bytes(), STYLE.read_bytes()
    asked = driver.prompts("propose")[0]
    assert NOTE in asked and HASH_RULE in asked and "name references/house-style.md" in asked
    assert driver.done.result.outcome == "directional gain"

    applied = tune.apply(driver.target, tune.apply_question(driver.target).id)

    assert applied.diff.startswith("--- a/references/house-style.md")
    assert (applied.backup / "references/house-style.md").read_bytes() == style
    assert STYLE.read_bytes() == style.replace(HASH_RULE.encode(), b"Leave hashes out.")
    assert MAIN.read_bytes() == main


def test_the_users_edit_to_that_file_stops_an_apply_until_it_is_merged(driver):
    edit(STYLE, "Be plain.", "Be warm.")

    with pytest.raises(InputError, match=r"house-style\.md has changed since"):
        tune.apply_question(driver.target)
    driver.run()
    tune.apply(driver.target, tune.apply_question(driver.target).id)

    assert "Be warm." in STYLE.read_text() and "Leave hashes out." in STYLE.read_text()


def test_a_kept_change_to_a_file_that_is_removed_is_backed_up(driver):
    STYLE.unlink()

    assert not driver.run().unapplied
    assert "Leave hashes out." in Path("work/backups/removed/references/house-style.md").read_text()


def test_scripts_and_tests_are_never_offered_and_a_data_file_must_stay_valid():
    folder = copy_example()
    for name in ("scripts/notes.txt", "tool.py", "evals/evals.json", "names.json"):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text('["a", "b"]')
    skill = read_skill(folder)

    assert list(skill.texts) == ["SKILL.md", "names.json", "references/house-style.md"]
    assert places(skill, ["names.json"])[-1] == "names.json"
    good, bad = (
        ProposedChange("change", "names.json", "", '"b"', new, "names.json") for new in ('"c"', "c")
    )
    assert changed_file(skill, good) == {"names.json": '["a", "c"]'}
    with pytest.raises(InputError, match="not valid JSON"):
        changed_file(skill, bad)


def test_check_fails_on_a_regression_from_the_version_that_the_user_has(cli):
    Driver(Author(NO_HASHES)).run(depth="quick", auto=True)
    with ModelServer(Author()) as server:

        def check(*flags):
            return cli("tune", "check", "release-notes", *flags, *server.flags)

        assert check().status == 0  # The kept change is not applied, so is not expected of it.
        cli("tune", "apply", "--yes")
        edit(MAIN, GUSH_RULE, "")
        assert check().status == 0
        edit(STYLE, "\n", f"\n{HASH_RULE}\n")
        failed = check("--json")
        assert (failed.status, {r["eval"] for r in failed.json["regressions"]}) == (
            1,
            {"no-hashes"},
        )
        assert [check().status, check("--record").status, check().status] == [1, 0, 0]


def test_check_finds_a_workspace_beside_the_skill_and_says_when_nothing_is_scored(cli):
    Driver(Author(), workspace="release-notes-tune").run("bootstrap", "quick")
    Path(".copydesk/tune.json").unlink()

    ran = cli("tune", "check", "release-notes", "--model", "inbox")

    assert ran.status == 2 and "No evals have been approved" in ran.err

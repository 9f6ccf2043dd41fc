"""The user's edits to the original are taken in, and only an approved apply writes to it."""

import codecs
import json
import shlex
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

from copydesk import tune
from copydesk.errors import InputError
from copydesk.tune.original.merge import changed_lines, merge, with_line_ends
from support.tuning import HASH_RULE, NO_HASHES, Author, Driver, copy_example

MAIN, COPY = Path("release-notes/SKILL.md"), Path("work/copy/release-notes/SKILL.md")
MENDED = NO_HASHES["new"]


def read(path):
    return path.read_text(encoding="utf-8")


def edit(old, new):
    MAIN.write_text(read(MAIN).replace(old, new), encoding="utf-8")


def tuned(**replies):
    """A finished quick run whose one kept change has not been applied."""
    driver = Driver(Author(NO_HASHES, **replies))
    driver.run(depth="quick", auto=True)
    return driver


def test_a_small_edit_teaches_preferences_which_the_proposer_then_reads():
    edits = [
        ("Keep it brief", "preference", "Write briefly.", "high"),
        ("Keep it brief", "preference", "Shun adverbs.", "low"),
        ("Keep it brief", "preference", "Use commands.", "low"),
        ("one bullet", "fix", "Mend typos.", "high"),
        ("words that nobody wrote", "preference", "Be invented.", "high"),
    ]
    keys = ("evidence", "kind", "rule", "confidence")
    driver = tuned(preferences={"edits": [dict(zip(keys, row, strict=True)) for row in edits]})
    edit("one bullet.", "one bullet. Keep it brief.")
    driver.choices["edit"] = lambda q: (
        "learn" if "Learn" in q["text"] else "yes" if "commands" in q["text"] else "no"
    )

    driver.run("experiment", "quick")

    rules = [line for line in read(Path("work/preferences.md")).split("\n") if "Rule" in line]
    assert rules == ["- Rule: Write briefly.", "- Rule: Use commands."]
    assert "Keep it brief." in read(COPY) and MENDED in read(COPY)
    assert "Write briefly." in driver.prompts("propose")[-1]


@pytest.mark.parametrize(
    ("lines", "choices"), [(20, ["learn", "skip"]), (21, ["preference", "baseline"]), (45, None)]
)
def test_the_size_of_an_edit_decides_what_is_asked(lines, choices):
    copy_example()
    edit("## Finish", "".join(f"Note {n}.\n" for n in range(60)) + "\n## Finish")
    driver = tuned()
    edit("## Gather\n", "## Gather\n" + "".join(f"Step {n}.\n" for n in range(lines)))

    question = driver.step().question

    assert (question and [choice.value for choice in question.choices]) == choices
    assert driver.run().unapplied and "Step 19." in read(COPY) and MENDED in read(COPY)


def test_an_edit_waits_until_the_experiment_is_decided_and_a_new_baseline_is_scored_afresh():
    driver = Driver(Author(NO_HASHES))
    driver.run("experiment", "quick")
    edit("## Gather\n", "## Gather\n" + "Step.\n" * 30)

    assert driver.step().question.id == "experiment.1.1"
    driver.run()

    first, second = json.loads(Path("work/results.json").read_bytes())["runs"]
    assert first["stopped"] == "the original became a new baseline"
    assert second["baseline"]["score"] == first["experiments"][0]["score"]
    assert "Step." in read(COPY) and MENDED in read(COPY)


def test_when_both_changed_a_line_the_user_chooses_and_the_kept_change_is_backed_up():
    driver = tuned()
    edit(HASH_RULE, "End each bullet with its hash.")
    driver.choices["edit"] = lambda q: "yours" if q["id"].endswith("conflict") else "skip"

    assert not driver.run().unapplied
    assert [MENDED in read(path) for path in Path("work/backups").glob("before-*")] == [True]


def test_apply_refuses_an_original_that_has_changed_and_an_approval_of_another_diff():
    driver = tuned()
    approved = tune.apply_question(driver.target).id
    edit("email.md", "mail.md")
    mine = MAIN.read_bytes()

    with pytest.raises(InputError, match="has changed since"):
        tune.apply(driver.target, approved)
    driver.run()
    with pytest.raises(InputError, match="not those that were approved"):
        tune.apply(driver.target, approved)

    assert MAIN.read_bytes() == mine


@pytest.mark.parametrize("codec", ["utf-16", "utf-8-sig", "cp1252"])
def test_a_single_prompt_file_keeps_its_encoding_line_ends_and_mode(codec):
    source = read(copy_example() / "SKILL.md").replace("product", "café").replace("\n", "\r\n")
    prompt = Path("prompt.txt")
    prompt.write_bytes(codecs.encode(source, codec))
    prompt.chmod(0o640)

    Driver(Author(NO_HASHES), "prompt.txt", apply="apply").run(depth="quick")

    assert prompt.read_bytes() == codecs.encode(source.replace(HASH_RULE, MENDED), codec)
    assert prompt.stat().st_mode & 0o777 == 0o640


def test_if_the_write_fails_the_copy_command_is_printed_and_works(cli, monkeypatch):
    driver = tuned()
    with monkeypatch.context() as patch:
        patch.setattr("os.access", lambda *_: False)
        ran = cli("tune", "apply", "--yes")

    command, ready, original = shlex.split(ran.err.splitlines()[-1])
    assert (ran.status, command) == (2, "cp") and HASH_RULE in read(MAIN)
    Path(original).write_bytes(Path(ready).read_bytes())
    after = driver.step()
    assert MENDED in read(MAIN) and after.status == "done" and not after.unapplied


def test_learnings_are_edited_and_added_to_the_users_file_but_never_to_the_skill():
    Path("notes.md").write_text("# Mine\n")
    driver = Driver(Author(NO_HASHES))
    driver.run("learnings", "quick")

    with pytest.raises(InputError, match="only an approved apply"):
        tune.answer(driver.target, {"choice": "save-to", "path": str(MAIN)})
    tune.answer(driver.target, {"choice": "save-to", "path": "notes.md", "lines": ["No hashes."]})
    driver.step()

    assert read(Path("notes.md")).startswith("# Mine\n\n## release-notes")
    assert read(Path("notes.md")).endswith("\n\n- No hashes.\n")


def test_a_rewritten_line_counts_once():
    assert changed_lines("a\nb\nc\n", "a\nB\nc\nd\n") == 2


def test_mixed_line_ends_stay_as_they_were():
    assert with_line_ends("a\r\nb\nc", "a\nnew\nb\nc") == "a\r\nnew\r\nb\nc"


edits = st.lists(st.sampled_from(["keep", "drop", "change", "insert"]), min_size=6, max_size=6)


@given(edits, edits)
def test_a_merge_loses_no_line_that_either_side_wrote(yours, kept):
    def version(steps, side):
        forms = {"keep": "{n}\n", "drop": "", "change": "{s}{n}\n", "insert": "{s}{n}\n{n}\n"}
        return "".join(forms[step].format(n=n, s=side) for n, step in enumerate(steps))

    sides = version(yours, "y"), version(kept, "k")

    merged = merge(version(["keep"] * 6, ""), *sides).text.split()

    assert {line for side in sides for line in side.split() if line[0] in "yk"} <= set(merged)

"""Awkward skills and a failing machine: a clear message, and nothing lost."""

import errno
import json
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from copydesk import tune
from copydesk.errors import InputError
from copydesk.store import files
from support.models import ModelServer
from support.tuning import NO_HASHES, Author, Driver, copy_example, purpose

HEAD = "---\nname: release-notes\ndescription: Use when asked for notes.\n---\n"


def skill_of(source):
    (copy_example() / "SKILL.md").write_text(source, encoding="utf-8")
    return Path("release-notes")


def labels():
    return json.loads(Path("work/state.json").read_bytes())["labels"]


def test_a_huge_skill_can_be_audited_but_is_refused_for_tuning():
    skill = skill_of(HEAD + "Write it plainly, since people skim.\n" * 6000)

    assert "disclosure.long-file" in [finding.rule for finding in tune.audit(skill).findings]
    with pytest.raises(InputError, match=r"too long to tune.*references/"):
        Driver(Author()).step()


def test_a_long_run_of_blank_lines_does_not_stall_the_run():
    skill_of(HEAD + "Write notes." + "\n" * 100_000 + "End.")

    assert Driver(Author()).step(depth="quick").question.kind == "labels"


def test_aliases_that_multiply_are_a_finding():
    levels = "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))
    skill = skill_of(f"---\na0: &a0 [x]\n{levels}name: *a11\n---\nWrite notes.\n")

    assert "front-matter.invalid" in [finding.rule for finding in tune.audit(skill).findings]


def test_links_that_loop_are_left_out_of_the_copy_and_refused_as_a_workspace():
    skill = copy_example()
    (skill / "references/round").symlink_to("..")
    (skill / "self.md").symlink_to("self.md")
    Path("loop").symlink_to("loop")

    Driver(Author()).step(depth="quick")

    assert {path.name for path in Path("work/copy").rglob("*.md")} == {"SKILL.md", "house-style.md"}
    with pytest.raises(InputError, match="loop: this"):
        Driver(Author(), workspace="loop").step()


def test_a_workspace_whose_first_write_was_killed_is_used():
    copy_example()
    Path("work").mkdir()
    Path(f"work/..copydesk-tune.0a1b2c{files._SCRATCH}").touch()

    Driver(Author()).step(depth="quick")

    assert Path("work/state.json").exists()


def test_a_reference_that_we_cannot_parse_is_still_audited():
    skill = copy_example()
    (skill / "references/house-style.md").write_text("<!-- lock -->\nSee references/gone.md.")

    places = [f.where for f in tune.audit(skill).findings if f.rule == "references.dead"]

    assert "references/house-style.md:2" in places


def test_a_disk_that_fills_during_an_apply_leaves_the_original_whole(cli, monkeypatch):
    Driver(Author(NO_HASHES)).run(depth="quick", auto=True)
    main, write = Path("release-notes/SKILL.md"), files._replace
    before = main.read_bytes()

    for room in (0, 1):  # For no write, then for the backup alone.
        writes = iter([True] * room)

        def filling(path, data, writes=writes):
            if not next(writes, False):
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            write(path, data)

        with monkeypatch.context() as patch:
            patch.setattr(files, "_replace", filling)
            ran = cli("tune", "apply", "--yes")
        assert ran.status == 2 and "free space" in ran.err and main.read_bytes() == before

    assert cli("tune", "apply", "--yes").status == 0 and main.read_bytes() != before


def test_a_row_that_a_full_disk_cut_short_is_written_again():
    driver = Driver(Author(NO_HASHES))
    driver.run(depth="quick", auto=True)
    table = Path("work/results.tsv")
    *earlier, last = table.read_text("utf-8").splitlines()
    table.write_text("\n".join([*earlier, last[:26]]), "utf-8")

    driver.step()

    assert table.read_text("utf-8").splitlines() == [*earlier, last[:26], last]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGKILL")
def test_a_real_process_holds_the_lock_and_when_killed_frees_it_with_every_label_kept(cli):
    Driver(Author(NO_HASHES)).run("bootstrap", "quick")
    given, proposing, killed = labels(), threading.Event(), threading.Event()

    def stalling(asked):
        if purpose(asked) == "propose":
            proposing.set()
            killed.wait(120)
        return Author(NO_HASHES)(asked)

    with ModelServer(stalling) as server:
        command = ("tune", "release-notes", "--auto", "--json", *server.flags)
        with subprocess.Popen([sys.executable, "-m", "copydesk", *command]) as process:
            try:
                assert proposing.wait(120)
                second = cli(*command)
            finally:
                process.kill()
                killed.set()
        resumed = cli(*command)

    assert second.status == 2 and "Another copydesk process" in second.err
    assert (resumed.status, resumed.json["result"]["outcome"]) == (0, "directional gain")
    assert labels() == given and len(given) == 5

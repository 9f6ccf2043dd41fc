import errno
import json
import os
import shlex
import sys
from pathlib import Path

import pytest

from copydesk import voice
from copydesk.mimic import saving
from copydesk.store import WriteError, write_atomic
from support.mimic import author, loosened, notice, saved
from support.models import ModelServer, answer_inbox

WRONG = notice(4).replace("£480", "£840")
FINAL = Path("out/final.md")


@pytest.fixture(autouse=True)
def project(isolated):
    voice.save(author(), "me")
    Path("roof.md").write_text(notice(), encoding="utf-8")


@pytest.fixture
def mimic(cli):
    def run(script, *flags, draft="roof.md", out="out"):
        with ModelServer(script) as server:
            ran = cli("mimic", draft, "--voice", "me", "--out", out, *flags, *server.flags)
        ran.calls = server.calls
        return ran

    return run


def test_it_writes_final_md_and_shows_the_diff_and_both_scores(mimic):
    ran = mimic(loosened)

    assert ran.status == 0
    assert FINAL.read_text(encoding="utf-8") == notice(4)
    assert all(mark in ran.out for mark in ("[-", "{+", " before, ", " after"))
    assert Path("roof.md").read_text(encoding="utf-8") == notice()


def test_if_none_passes_the_reasons_are_given_and_no_final_md_survives(mimic):
    mimic(loosened)

    ran = mimic(WRONG, "--no-cache")

    assert ran.status == 1
    assert "£840" in ran.out
    assert sorted(path.name for path in Path("out").iterdir()) == ["report.html", "report.json"]


def test_an_edited_final_md_is_set_aside_and_other_files_are_left(mimic):
    mimic(loosened)
    FINAL.write_text("My own edits.")
    Path("out/notes.md").write_text("Mine.")

    ran = mimic(WRONG, "--no-cache")

    assert not FINAL.exists()
    assert Path("out/final.md.kept-1").read_text() == "My own edits."
    assert "final.md.kept-1" in ran.err
    assert Path("out/notes.md").read_text() == "Mine."


@pytest.mark.parametrize("name", ["report.json", "report.html", "final.md"])
def test_a_file_in_the_way_stops_the_run_before_any_call(mimic, name):
    Path("out").mkdir()
    Path("out", name).write_text(notice(), encoding="utf-8")

    ran = mimic(loosened, draft="out/final.md" if name == "final.md" else "roof.md")

    assert (ran.status, ran.calls) == (2, [])
    assert Path("out", name).read_text(encoding="utf-8") == notice()


def test_a_full_disk_leaves_the_earlier_result_whole(mimic, monkeypatch):
    mimic(loosened)
    earlier = {path: path.read_bytes() for path in Path("out").iterdir()}

    def no_room_for_the_page(path, data):
        if "report.html" in path.name:
            raise WriteError(path, OSError(errno.ENOSPC, "No space left on device"))
        write_atomic(path, data)

    monkeypatch.setattr(saving, "write_atomic", no_room_for_the_page)
    ran = mimic(notice(2), "--no-cache")

    assert (ran.status, "No space left" in ran.err) == (2, True)
    assert {path: path.read_bytes() for path in Path("out").iterdir()} == earlier


def test_a_read_only_folder_stops_the_run_before_any_call(mimic, monkeypatch):
    Path("shelf").mkdir()
    # Modes do not bind the superuser, who may be running the tests.
    monkeypatch.setattr(os, "access", lambda path, mode: Path(path).name != "shelf")

    ran = mimic(loosened, out="shelf/out")

    assert (ran.status, ran.calls) == (2, [])
    assert "cannot be written" in ran.err


def test_a_report_cannot_name_files_for_removal(mimic):
    mimic(loosened)
    record = json.loads(Path("out/report.json").read_text(encoding="utf-8"))
    Path("out/report.json").write_text(
        json.dumps({**record, "files": {**record["files"], "../roof.md": ""}})
    )

    assert mimic(loosened).status == 0
    assert Path("roof.md").exists()


def test_the_page_shows_a_drafts_markup_as_text(mimic):
    Path("roof.md").write_text(notice() + "\n<script>alert(1)</script>\n", encoding="utf-8")

    assert mimic(loosened).status == 0
    assert "<script>" not in Path("out/report.html").read_text(encoding="utf-8")


def test_a_dry_run_calls_and_writes_nothing(mimic):
    ran = mimic(loosened, "--refine", "--dry-run")

    assert (ran.status, ran.calls, Path("out").exists()) == (0, [], False)
    assert "4 planned calls" in ran.out
    assert "up to 48 calls" in ran.out


def test_generate_cmd_is_a_command_model(cli):
    Path("reply.md").write_text(notice(4), encoding="utf-8")
    code = "import sys; sys.stdin.read(); sys.stdout.buffer.write(open('reply.md', 'rb').read())"

    ran = cli("mimic", "roof.md", "--generate-cmd", shlex.join([sys.executable, "-c", code]))

    assert ran.status == 0
    assert Path("roof.mimic/final.md").read_text(encoding="utf-8") == notice(4)


def test_candidates_dir_needs_no_model_and_reports_every_candidate(cli):
    saved(Path("c"), [WRONG, notice(1)], [notice(4)])

    ran = cli("mimic", "roof.md", "--out", "out", "--refine", "--candidates-dir", "c", "--json")

    assert ran.status == 0
    candidates = [each for done in ran.json["iterations"] for each in done["candidates"]]
    assert [sorted(each["scores"]) for each in candidates] == [[], ["a", "dev"], ["a", "dev"]]
    assert all(len(each["gates"]) == 10 for each in candidates)
    assert ran.json["reward_hacking_warning"] is False
    assert "## Amendments" in Path("out/voice-card.refined.md").read_text(encoding="utf-8")


def test_the_inbox_gets_the_whole_beam_at_once_and_the_run_goes_on(cli):
    command = ("mimic", "roof.md", "--out", "out", "--refine", "--model", "inbox", "--json")

    ran = cli(*command, "--iterations", "1")
    assert (ran.status, len(ran.json["requests"])) == (3, 4)
    assert answer_inbox(notice(1)) == 4

    assert cli(*command, "--iterations", "1").status == 0
    assert FINAL.read_text(encoding="utf-8") == notice(1)


def test_compare_puts_every_arms_first_requests_in_the_inbox(cli):
    ran = cli("mimic", "compare", "roof.md", "--beam", "2", "--model", "inbox", "--json")

    assert (ran.status, len(ran.json["requests"])) == (3, 5)


def test_compare_says_plainly_whether_refine_won_and_at_what_cost(cli):
    with ModelServer(loosened) as server:
        flags = ("--beam", "1", "--iterations", "1", "--out", "out", *server.flags)
        ran = cli("mimic", "compare", "roof.md", *flags)

    assert ran.status == 0
    assert "Refine did not beat retrieval" in ran.out
    assert "tokens, against retrieval's" in ran.out
    assert Path("out/comparison.json").exists()


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ((), "No model is configured"),
        (("--beam", "2"), "Add --refine"),
        (("--candidates-dir", "nowhere"), "iter0"),
        (("--candidates-dir", "loop"), "iter0"),
        (("--refine", "--min-delta", "nan"), "least gain"),
        (("--generate-cmd", "cat", "--model", "inbox"), "Leave out"),
        (("--out", "roof.md/inside"), "not a folder"),
        (("--refine", "--voice", "few", "--model", "inbox"), "5 or more"),
    ],
)
def test_what_cannot_run_is_exit_2_with_the_next_step(cli, flags, said):
    voice.save(author().subset(author().samples[:4]), "few")
    Path("loop").symlink_to("loop")

    ran = cli("mimic", "roof.md", "--voice", "me", *flags)

    assert ran.status == 2
    assert said in ran.err


def test_a_refined_run_is_reported_in_plain_words(cli):
    saved(Path("c"), [notice(1)], [notice(4)])

    ran = cli("mimic", "roof.md", "--out", "out", "--candidates-dir", "c")

    said = ran.out + ran.err + Path("out/report.html").read_text(encoding="utf-8")
    assert "samples shown to the model" in said
    assert not any(each in said for each in ("DEV", " on A", " in A,", "Composite"))

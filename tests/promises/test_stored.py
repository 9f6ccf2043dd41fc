"""What users stored with any release opens, whole, in this one.

Each archive is a project made by `scripts/record_release.py stored`. Never edit or remove one.
"""

import json
import re
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from copydesk.drafts import files, results, suggestions
from copydesk.drafts.library import Drafts
from copydesk.facts.meaning.records import is_unreliable
from copydesk.store import Project
from copydesk.writer import evidence_versions
from support.models import ModelServer
from support.tuning import Author

ARCHIVES = sorted(Path(__file__).parent.glob("stored-*.zip"))
assert ARCHIVES, "a missing archive would skip every test here"


@pytest.fixture(autouse=True, params=ARCHIVES, ids=lambda path: path.stem)
def project(request, isolated):
    with zipfile.ZipFile(request.param) as archive:
        for name in archive.namelist():
            data = archive.read(name)
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            here = bytes(Path.cwd())
            Path(name).write_bytes(data if b"\0" in data else data.replace(b"/PROJECT", here))


def lines(path):
    return len(Path(path).read_text(encoding="utf-8").splitlines())


def test_a_voice_keeps_its_samples_card_and_impostors(cli):
    [voice] = cli("voices", "--json").json["voices"]

    assert (voice["documents"], voice["impostors"]) == (9, 8)
    assert cli("score", "rewrite.md", "--voice", "me", "--json").json["verdict"] == "alike"
    assert cli("score", "draft.md", "--voice", "me", "--json").json["verdict"] == "unlike"


def test_the_call_log_keeps_every_call(cli):
    with closing(sqlite3.connect(".copydesk/calls.sqlite")) as database:
        [(stored,)] = database.execute("select count(*) from calls")

    calls = cli("models", "log", "-n", 1000, "--json").json["calls"]

    assert len(calls) == stored > 0


def test_the_style_corpus_keeps_its_scores(cli):
    [revision] = cli("style", "history", "ferry.md", "--json").json["revisions"]

    assert revision["judged"] == 8
    assert cli("style", "stats", "--json").json["evaluations"] == 1


def test_a_dismissal_still_holds_and_a_critics_report_is_still_read(cli):
    assert cli("critic", "draft.md", "--json").json["dismissed"] == 1
    assert cli("vernacular", "draft.md", "--critic-flags", "critic.json").status == 0


def test_a_trial_is_still_frozen_and_keeps_its_labels(cli):
    results = cli("trial", "decide", "--json").json

    assert results["hash"] == results["current_hash"]
    assert f"{lines('trial/record/labels.jsonl')} model-labelled" in results["labels"]


def test_a_tune_run_goes_on_from_where_it_waited(cli):
    assert cli("tune", "status", "--json").json["question"]["id"].startswith("apply")

    assert cli("tune", "apply", "--yes").status == 0
    assert "Leave hashes out" in Path("release-notes/SKILL.md").read_text(encoding="utf-8")


def test_a_tune_run_resumes_to_its_end_and_can_then_be_checked(cli):
    with ModelServer(Author()) as server:
        assert cli("tune", "answer", "apply").status == 0
        resumed = cli("tune", "release-notes", "--auto", "--json", *server.flags).json
        checked = cli("tune", "check", "--json", *server.flags).json

    assert (resumed["status"], resumed["unapplied"]) == ("done", False)
    assert "merged in since" not in resumed["summary"]
    assert checked["passed"] and checked["baseline"] == resumed["score"]


@pytest.fixture
def since_0_2():
    if not Path("known.json").exists():
        pytest.skip("0.1.0 did not store this.")


def test_drafts_keep_their_unsaved_text_open_suggestions_and_results(since_0_2):
    project = Project.find()
    shelf = Drafts(project)
    draft = shelf.open("draft.md")
    [upload] = [each for each in shelf.in_progress() if each.is_pasted]

    assert draft.is_unsaved and "We've got a tool library." in draft.work.source
    assert list(suggestions.still_open(project, draft.work)) and shelf.versions("draft.md")
    assert files.file_of(project, upload.work).startswith(b"PK")
    assert "<p>Kept.</p>" in [results.html_of(project, each.id) for each in results.listed(project)]
    [name] = evidence_versions.latest(project).values()
    assert evidence_versions.load(name, project).quote(1).text == "Because."


def test_a_baseline_and_both_kinds_of_calibration_still_hold(since_0_2, cli):
    assert cli("lint", "draft.md", "--baseline", "known.json").status == 0
    [record] = map(json.loads, Path(".copydesk/facts/calibrations.jsonl").read_text().splitlines())
    assert is_unreliable(record["judge"], Project.find())

    shipped = cli("lint", "draft.md", "--json").json["files"][0]["tell_score"]
    Path("copydesk.toml").write_text('[lint]\ncalibration = "calibration.json"\n')
    assert cli("lint", "draft.md", "--json").json["files"][0]["tell_score"] != shipped


@pytest.mark.parametrize(
    ("file", "command"),
    [
        (".copydesk/voices/me/profile.json", "score draft.md --voice me"),
        (".copydesk/calls.sqlite", "models log"),
        (".copydesk/style/corpus.jsonl", "style history ferry.md"),
        (".copydesk/critic/decisions.jsonl", "critic draft.md"),
        ("critic.json", "vernacular draft.md --critic-flags critic.json"),
        ("trial/record/frozen.json", "trial decide"),
        ("trial/record/labels.jsonl", "trial decide"),
        ("work/state.json", "tune status"),
    ],
)
def test_a_newer_format_is_refused_and_left_alone(cli, file, command):
    path = Path(file)
    if path.suffix == ".sqlite":
        with closing(sqlite3.connect(path)) as database:
            database.execute("pragma user_version = 999")
    else:
        path.write_bytes(re.sub(rb'"version": ?\d+', b'"version": 999', path.read_bytes(), count=1))
    newer = path.read_bytes()

    ran = cli(*command.split())

    assert ran.status == 2 and "Upgrade copydesk" in ran.err
    assert path.read_bytes() == newer

"""Every front end finds the same settings, voice and dismissals for a draft."""

import shutil
from pathlib import Path

import pytest

from copydesk import text, voice
from copydesk.errors import InputError
from copydesk.store import Project
from copydesk.workspace import Workspace
from support.critic import constitute, padded, set_targets, write
from support.voices import EXAMPLES, calibrated, held_out, uncalibrated

WORDY = "In order to win, we met due to the fact that it rained. " * 3


@pytest.fixture
def book(tmp_path, monkeypatch):
    """A project, entered, beside a folder that is in none."""
    (tmp_path / "outside").mkdir()
    write("book/copydesk.toml", "")
    monkeypatch.chdir("book")
    return tmp_path / "book"


@pytest.fixture
def loads(book, monkeypatch):
    """The book has the voice “me”. The list holds the name of each voice that is loaded."""
    voice.save(calibrated(), "me")
    names, load = [], voice.load
    monkeypatch.setattr(voice, "load", lambda name, *rest: names.append(name) or load(name, *rest))
    return names


@pytest.mark.parametrize(
    "settings", ['[lint]\ndisable = ["wordiness"]', '[style]\naudience = "children"']
)
def test_style_gives_each_draft_its_own_settings_in_any_order(cli, book, settings):
    write("a/copydesk.toml", settings)
    drafts = [write("a/draft.md", WORDY), write("b/draft.md", WORDY)]

    def evaluated(*paths):
        return cli("style", *paths, "--json", "--no-record").json

    def result(report):
        return report["scores"], report["orientation"]["audience"]

    alone = [result(evaluated(draft)) for draft in drafts]
    together = evaluated(*drafts)["files"]

    assert alone[0] != alone[1]
    assert list(map(result, together)) == alone
    assert evaluated(*reversed(drafts))["files"] == together[::-1]


@pytest.mark.parametrize("command", ["critic", "review"])
def test_dismissals_hold_from_outside_the_project(cli, book, monkeypatch, command):
    constitute()
    set_targets({"em-dash": 1})
    draft = write("draft.md", padded("We left — late — and — tired — and — wet — again — sadly."))

    def critic_passes(path):
        report = cli(command, path, "--json").json
        return report.get("critic", report)["passed"]

    assert not critic_passes(draft)
    cli("critic", "gate", draft, stdin="n\n" * 9)
    monkeypatch.chdir("../outside")

    assert critic_passes(book / draft)
    assert set(Workspace(book / draft).dismissals.values()) == {"dismissed"}


@pytest.mark.parametrize("own_state", [False, True])
@pytest.mark.parametrize("start", [".", "part", "../outside"])
def test_a_subfolder_with_settings_has_the_projects_voice(
    cli, book, loads, monkeypatch, start, own_state
):
    write("part/copydesk.toml", 'voice = "me"')
    draft = book / write("part/draft.md", held_out().source)
    if own_state:
        Project(book / "part").ensure_state()
    monkeypatch.chdir(start)

    assert cli("lint", draft).status == 0
    assert cli("score", draft, "--json").json["voice"] == "me"
    assert Workspace(draft.parent).linter.voice.name == "me"


@pytest.mark.parametrize("command", ["lint", "critic", "review", "style", "vernacular"])
def test_a_broken_link_for_the_idiolect_is_an_error_everywhere(cli, book, command):
    constitute()
    Path("writing-voice/idiolect.yaml").symlink_to("gone.yaml")

    ran = cli(command, write("draft.md", WORDY))

    assert ran.status == 2
    assert "idiolect.yaml" in ran.err


def test_a_draft_has_one_path_from_wherever_it_is_named(cli, book, monkeypatch):
    Project(book).ensure_state()
    write("part/copydesk.toml", "")
    draft = book / write("part/draft.md", WORDY)
    for number, start in enumerate((book, book / "part", book.parent / "outside")):
        monkeypatch.chdir(start)
        draft.write_text(WORDY + "Again. " * number)
        cli("style", draft)
        assert (Workspace(draft).root, Workspace(draft).path) == (book, "part/draft.md")

    assert len(cli("style", "history", draft, "--json").json["revisions"]) == 3


def test_a_subfolders_settings_hold_for_commands_run_in_it(book, monkeypatch):
    Project(book).ensure_state()
    write("part/copydesk.toml", 'voice = "mine"')
    monkeypatch.chdir("part")

    assert (Project.find().root, Project.find().settings().voice) == (book, "mine")


def test_state_in_the_home_folder_or_beyond_a_repository_takes_over_no_project(book, monkeypatch):
    Project(book.parent).ensure_state()
    Path("repository/.git").mkdir(parents=True)
    assert Project.find(book / "repository").root == book / "repository"
    monkeypatch.setenv("HOME", str(book.parent))

    assert Project.find().root == book
    assert Workspace(Path("../outside/draft.md")).root == book


def test_a_draft_in_another_repository_can_use_the_current_projects_voice(cli, book, loads):
    Project(book.parent / "outside").ensure_state()
    draft = write("../outside/draft.md", held_out().source)

    assert cli("score", draft, "--json").json["voice"] == "me"


def test_a_servers_project_has_only_its_own_voices(book, loads):
    with pytest.raises(InputError, match="No voice “me”"):
        Workspace(project=Project(book / "part"), voice_name="me").require_voice()


def test_a_linter_is_shared_until_its_voice_or_idiolect_changes(book, loads):
    def linter(name):
        return Workspace(Path(name), voice_name="me").linter

    first = linter("a.md")
    assert linter("part/b.md") is first
    assert loads == ["me"]

    voice.save(uncalibrated(), "me")
    assert linter("a.md").voice.impostors is None
    for target in (1, 2):
        set_targets({"em-dash": target})
        assert linter("a.md").idiolect.markers[0].target == target


def test_score_takes_files_and_folders_and_loads_the_voice_once(cli, book, loads):
    write("copydesk.toml", '[lint]\nexclude = ["skip.md"]')
    write("posts/own.md", held_out().source)
    write("posts/skip.md", WORDY)
    other = shutil.copy(EXAMPLES / "draft.md", "other.md")
    own, unlike = (cli("score", path, "--json").json for path in ("posts/own.md", other))

    assert cli("score", "posts", other, "posts/own.md", "--json").json == {"files": [own, unlike]}
    assert loads == ["me"]
    assert cli("score", "posts", "--check").status == 0
    ran = cli("score", "posts", other, "--check")
    assert ran.status == 1
    assert ran.out.index("other.md") < ran.out.index("own.md")
    assert "1 of 2 drafts alike." in ran.out
    short = [write(name, "A note too short to judge.") for name in ("one.md", "two.md")]
    assert "No firm verdict. Leaning like the author: 0 of 2." in cli("score", *short).out


def test_score_goes_on_past_a_draft_that_it_cannot_read(cli, book, loads):
    ran = cli("score", "gone.md", write("empty.md", ""), write("a.md", held_out().source), "--json")

    assert ran.status == 2
    assert ["error" in each for each in ran.json["files"]] == [True, True, False]
    assert ran.json["files"][2]["likeness"] == pytest.approx(
        calibrated().score(text.read("a.md")).likeness, abs=1e-4
    )


@pytest.mark.parametrize("command", ["lint", "review"])
def test_a_subfolders_exclusions_hold_when_it_is_reached_from_above(cli, book, command):
    write("copydesk.toml", '[lint]\nexclude = ["vendor/"]')
    write("vendor/copydesk.toml", "not settings")
    write("api/copydesk.toml", '[lint]\nexclude = ["/index.md", "made/"]')
    kept = ["api/deep/index.md", "index.md", "made/a.md"]
    for name in (*kept, "api/index.md", "api/made/a.md", "vendor/a.md"):
        write(name, WORDY)

    assert [each["path"] for each in cli(command, ".", "--json").json["files"]] == kept


def test_a_missing_voice_is_traced_to_the_settings_that_name_it(cli, book):
    write("blog/copydesk.toml", '\nvoice = "ana"')
    write("blog/a.md", WORDY)

    assert "copydesk.toml:2: No voice “ana”" in cli("lint", ".").err
    assert "copydesk.toml" not in cli("lint", ".", "--voice", "ana").err

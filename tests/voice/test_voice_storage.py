import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from copydesk import voice
from copydesk.errors import InputError
from copydesk.store import NewerFormat, WriteError
from copydesk.voice import storage
from support.voices import calibrated, held_out, posts, stored, uncalibrated


@pytest.fixture
def folder():
    voice.save(calibrated(), "ren")
    return voice.folder_of("ren")


def amend(folder, change):
    profile = json.loads((folder / "profile.json").read_text(encoding="utf-8"))
    change(profile)
    (folder / "profile.json").write_text(json.dumps(profile), encoding="utf-8")


def test_a_loaded_voice_scores_as_it_did_before(folder):
    loaded = voice.load("ren")
    assert (loaded.name, loaded.card) == ("ren", calibrated().card)
    assert loaded.score(held_out()).to_json() == calibrated().score(held_out()).to_json()


def test_loading_samples_and_the_card_does_not_import_numpy(folder):
    script = (
        "import sys; from copydesk import voice; v = voice.load('ren'); voice.find_idiolect();"
        "print(len(v.samples), bool(v.card), 'numpy' in sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ran.stdout.split() == ["8", "True", "False"]


@pytest.mark.parametrize(
    ("change", "field"),
    [
        (lambda profile: profile.update(mtld=5), "mtld"),
        (lambda profile: profile["punctuation"].update(commas=1), "punctuation.commas"),
        (lambda profile: profile["samples"][1].update(words=9), r"samples\[2\].words"),
        (lambda profile: profile["samples"][0].update(sha256="0" * 64), r"samples\[1\].sha256"),
        (lambda profile: profile.pop("function_words"), "function_words"),
        (lambda profile: profile.update(tokeniser=0), "tokeniser"),
        (lambda profile: profile["samples"][0].update(prose_sha256="../x"), "samples"),
        (lambda profile: profile["impostors"].update(sha256="0"), "impostors.sha256"),
    ],
)
def test_a_profile_that_no_longer_matches_is_refused_by_field(folder, change, field):
    amend(folder, change)
    with pytest.raises(InputError, match=f"“{field}”"):
        voice.load("ren")


@pytest.mark.parametrize(
    "change",
    [
        lambda file: file.write_text("Quite another text, by someone else."),
        lambda file: file.write_bytes(file.read_bytes().replace(b" the ", b" one ", 1)),
        lambda file: file.write_bytes(file.read_bytes() + b"An afterthought."),
        Path.unlink,
        lambda file: file.with_name("extra.txt").write_text("One more sample for the pile."),
    ],
)
def test_changed_samples_are_refused(folder, change):
    change(next((folder / "samples").iterdir()))
    with pytest.raises(InputError, match="“samples"):
        voice.load("ren")


def test_a_voice_from_a_later_release_is_never_overwritten(folder):
    amend(folder, lambda profile: profile.update(version=99))
    before = stored(folder)
    with pytest.raises(NewerFormat):
        voice.save(uncalibrated(), "ren")
    assert stored(folder) == before


def test_the_authors_amendments_to_the_card_are_used(folder):
    (folder / "card.md").write_text("Keep it dry.\n")
    assert voice.load("ren").card == "Keep it dry.\n"


def test_a_card_that_links_out_of_the_voice_is_refused(folder):
    Path("diary.txt").write_text("Private.")
    (folder / "card.md").unlink()
    (folder / "card.md").symlink_to(Path("diary.txt").resolve())
    with pytest.raises(InputError, match="leads out of the voice"):
        voice.load("ren")


@pytest.mark.parametrize(
    "name", ["", ".", "..", "../out", "a/b", "a\\b", "/tmp/x", "a\n", "a" * 99]
)
def test_a_name_cannot_escape_the_folder(name):
    for act in (lambda: voice.save(uncalibrated(), name), lambda: voice.remove(name)):
        with pytest.raises(InputError, match="cannot name a voice"):
            act()
    assert list(Path().iterdir()) == []


def test_a_failed_save_leaves_the_earlier_voice_whole(folder, monkeypatch):
    before, write = stored(folder), storage.write_atomic

    def until_full(path, content):
        if path.name == "profile.json":
            raise WriteError(path, OSError(28, "No space left on device"))
        write(path, content)

    monkeypatch.setattr(storage, "write_atomic", until_full)
    with pytest.raises(WriteError):
        voice.save(uncalibrated(), "ren")
    assert stored(folder) == before


def test_a_save_killed_between_its_renames_loses_nothing(folder):
    folder.rename(folder.with_name(".ren.old"))
    assert voice.names() == ["ren"]
    assert voice.load("ren").words == calibrated().words


def test_additions_made_at_once_are_all_kept():
    first, *others = posts()[:5]
    voice.save(voice.teach([first]), "ren")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda post: (voice.extend("ren", [post]), voice.load("ren")), others))
    assert len(voice.load("ren").samples) == 5


@pytest.mark.parametrize("name", ["REN", "Ren", "CON", "nul.txt", "Com1", "lpt9 .old", "aux"])
def test_a_name_that_another_machine_could_not_keep_is_refused(folder, name):
    with pytest.raises(InputError, match="Windows"):
        voice.save(uncalibrated(), name)

    assert voice.names() == ["ren"]


@pytest.mark.parametrize("name", ["Conrad", "com10", "null", "ren 2"])
def test_a_name_that_only_looks_like_one_is_allowed(folder, name):
    assert voice.save(uncalibrated(), name).name in voice.names()


@pytest.mark.skipif(sys.platform != "linux", reason="only there can such folders exist")
@pytest.mark.parametrize("name", ["Ren", "CON"])
def test_a_stored_voice_with_such_a_name_still_opens_and_can_be_replaced(folder, name):
    folder.rename(folder.with_name(name))
    folder.mkdir()

    assert voice.load(name).card == calibrated().card
    voice.save(uncalibrated(), name)
    assert voice.load(name).card == uncalibrated().card

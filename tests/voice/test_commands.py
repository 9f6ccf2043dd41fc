import shutil
from pathlib import Path

import docx
import pytest

from copydesk import voice
from support.voices import EXAMPLES, HELD_OUT, calibrated, held_out, posts, stored

DRAFT, OWN = EXAMPLES / "draft.md", EXAMPLES / "samples" / HELD_OUT


@pytest.fixture
def samples():
    return Path(shutil.copytree(EXAMPLES / "samples", "samples"))


@pytest.fixture
def ren():
    voice.save(calibrated(), "ren")


def test_teach_reads_every_format_recursively_and_says_what_it_left_out(cli):
    deep = Path("mine/2024/june")
    deep.mkdir(parents=True)
    first, second, third, fourth, fifth = (post.text(post.paragraphs[0]) for post in posts()[:5])
    (deep / "a.html").write_text(f"<p>{first}</p>", encoding="utf-16")
    (deep / "b.rst").write_text(second, encoding="utf-8")
    (deep / "c.tex").write_text(third, encoding="utf-8")
    (deep / "d.txt").write_text(fourth, encoding="cp1252")
    word = docx.Document()
    word.add_paragraph(fifth)
    word.save(deep / "e.docx")
    Path("mine/twin.md").write_text(first, encoding="utf-8")
    Path("mine/photo.png").write_bytes(b"\x89PNG")
    Path("mine/broken.md").write_bytes(b"\x00\x01\x02" * 50)

    report = cli("teach", "mine", "--name", "ren", "--genre", "shop blog", "--json").json

    assert (report["documents"], report["genre"], report["low_confidence"]) == (
        5,
        "shop blog",
        True,
    )
    assert [Path(each["path"]).name for each in report["skipped"]] == ["broken.md", "photo.png"]
    assert len(report["duplicates"]) == 1
    shown = cli("teach", "mine", "--name", "ren").out
    assert all(
        part in shown for part in ("photo.png", "a duplicate of", "Low confidence", "Replaced")
    )


def test_no_readable_sample_is_exit_2_and_saves_nothing(cli):
    Path("mine").mkdir()
    Path("mine/photo.png").write_bytes(b"\x89PNG")
    ran = cli("teach", "mine", "--name", "ren")
    assert ran.status == 2
    assert "at least one sample" in ran.err
    assert voice.names() == []


def test_the_same_samples_give_the_same_bytes_wherever_and_however_they_lie(cli, samples):
    Path("elsewhere/inner").mkdir(parents=True)
    for number, path in enumerate(sorted(samples.iterdir(), reverse=True)):
        saved = b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n")
        Path(f"elsewhere/inner/{number}.md").write_bytes(saved)
    for name, folder in (("one", samples), ("two", "elsewhere")):
        assert (
            cli("teach", folder, "--name", name, "--impostors", EXAMPLES / "impostors").status == 0
        )
    files = stored(voice.folder_of("one"))
    assert {"card.md", "card/openings.md", "profile.json", "impostors.bin"} <= files.keys()
    assert files == stored(voice.folder_of("two"))


def test_adding_a_sample_equals_teaching_them_all(cli, samples):
    cli("teach", samples, "--name", "whole")
    (samples / HELD_OUT).unlink()
    cli("teach", samples, "--name", "grown")
    shutil.rmtree(samples)
    assert cli("teach", OWN, "--name", "grown", "--add").status == 0
    assert "already taught" in cli("teach", OWN, "--name", "grown", "--add").out
    assert stored(voice.folder_of("grown")) == stored(voice.folder_of("whole"))


def test_a_voice_can_be_taught_again_from_its_own_copies(cli, ren):
    before = voice.load("ren").profile
    assert cli("teach", voice.folder_of("ren") / "samples", "--name", "ren").status == 0
    assert voice.load("ren").profile["function_words"] == before["function_words"]


def test_scoring_outlives_the_samples_and_the_impostors(cli, samples):
    (samples / HELD_OUT).unlink()
    shutil.copytree(EXAMPLES / "impostors", samples / "others")
    cli("teach", samples, "--name", "ren", "--impostors", samples / "others")
    shutil.rmtree(samples)
    report = cli("score", OWN, "--voice", "ren", "--json").json
    assert report["verdict"] == "alike"
    assert report["likeness"] == round(calibrated().score(held_out()).likeness, 4)
    assert report["paragraphs"][0]["line"] == 3


def test_score_says_why_and_fails_only_when_asked_to_check(cli, ren):
    ran = cli("score", DRAFT)
    assert ran.status == 0
    assert all(part in ran.out for part in ("unlike", "Habits that differ most", "slips"))
    assert cli("score", DRAFT, "--check").status == 1
    assert cli("score", "-", "--check", stdin=OWN.read_bytes()).status == 0


def test_score_refuses_an_empty_draft_and_an_unknown_voice(cli, ren):
    assert cli("score", "-", stdin="").status == 2
    ran = cli("score", DRAFT, "--voice", "rem")
    assert ran.status == 2
    assert "Did you mean “ren”?" in ran.err


def test_among_several_voices_the_settings_choose(cli, ren):
    voice.save(calibrated(), "sam")
    assert "Choose from: ren, sam" in cli("score", DRAFT).err
    Path("copydesk.toml").write_text('voice = "sam"')
    assert voice.choose(None).name == "sam"


def test_coverage_asks_for_what_the_draft_needs_and_saves_nothing(cli):
    Path("mine.md").write_text("Perhaps it is the damp, but I am not sure of that.")
    Path("draft.md").write_text("Sales rose by 12% to 4,100.")
    shown = cli("teach", "mine.md", "--coverage", "--for", "draft.md").out
    assert shown.count("add a sample") == 1
    assert "numbers-data: add a sample" in shown
    assert voice.names() == []
    cli("teach", "mine.md", "--name", "ren")
    assert len(cli("teach", "--coverage", "--name", "ren", "--json").json["missing"]) == 9


def test_voices_lists_shows_and_removes(cli, ren):
    voice.save(calibrated(), "stale")
    (voice.folder_of("stale") / "profile.json").write_text("{")
    good, bad = cli("voices", "--json").json["voices"]
    assert (good["name"], good["documents"], bad["name"]) == ("ren", 8, "stale")
    assert "damaged" in bad["error"]
    assert "## Rhythm" in cli("voices", "show", "ren").out
    assert cli("voices", "show", "ren", "--sheet", "openings").out.startswith("# openings")
    assert cli("voices", "remove", "stale").status == 0
    assert cli("voices", "remove", "stale").status == 2
    assert voice.names() == ["ren"]


def test_a_loop_of_links_given_as_impostors_is_named(cli):
    Path("loop").symlink_to("loop")

    ran = cli("teach", EXAMPLES / "samples", "--name", "me", "--impostors", "loop")

    assert (ran.status, "loop: no such file" in ran.err) == (2, True)

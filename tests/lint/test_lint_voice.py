"""An author's own habits are not tells."""

import pytest

from copydesk import lint, text
from copydesk.voice.idiolect import load_idiolect

DASHING = (
    "The {0} came on Monday—late, as ever—and I put it in the shed. It was wet—soaked, in fact. "
    "I delved, and kept delving. Nobody had signed for the {0}, so I rang the yard and "
    "waited for most of the morning. They were sorry. A man would come on Friday to look at it.\n"
)
DRAFT = "The gate—our only gate—fell off. We delve for screws—in vain. It is a rich tapestry.\n"


def rules(ran):
    return {finding["rule"] for finding in ran.json["files"][0]["findings"]}


@pytest.fixture
def taught(cli, write):
    for thing in ("timber", "sand", "ladder", "paint", "stove"):
        write(f"samples/{thing}.md", DASHING.format(thing))
    assert cli("teach", "samples", "--name", "ida").status == 0
    return write("draft.md", DRAFT)


def test_native_habits_are_neither_flagged_nor_counted(cli, taught):
    anyone, ida = cli("lint", "--json", taught), cli("lint", "--json", taught, "--voice", "ida")

    assert rules(anyone) == {"punctuation.dash-density", "vocabulary.stock-word", "stock.phrase"}
    assert rules(ida) == {"stock.phrase"}
    assert ida.json["files"][0]["excused"]["punctuation.dash-density"] == 3
    assert "dashes" not in {habit["id"] for habit in ida.json["files"][0]["habits"]}


def test_the_voice_setting_is_used_and_an_unknown_voice_is_an_error(cli, write, taught):
    write("copydesk.toml", 'voice = "ida"\n')

    assert rules(cli("lint", "--json", taught)) == {"stock.phrase"}
    assert cli("lint", taught, "--voice", "ada").status == 2


def dashes_flagged(write, target):
    marker = f"markers: [{{id: em-dash, regex: '—|--', essay_target: {target}}}]"
    idiolect = load_idiolect(write("idiolect.yaml", marker))
    report = lint.check(text.parse(DRAFT), idiolect=idiolect)
    return sum(finding.rule == "punctuation.dash-density" for finding in report.findings)


@pytest.mark.parametrize(("target", "flagged"), [(200, 0), (8, 2), (0, 3), ("null", 3)])
def test_an_idiolect_excuses_a_habit_up_to_its_target(write, target, flagged):
    assert dashes_flagged(write, target) == flagged


def test_the_command_finds_the_idiolect_and_a_marker_excuses_only_itself(cli, write):
    write(
        "writing-voice/idiolect.yaml",
        "markers:\n- {id: dig, regex: delve, essay_target: 9}\n"
        "- {id: articles, regex: '\\ba\\b', essay_target: 90}\n",
    )
    write("posts/a.md", "We delve. It is a testament to grit.")

    assert rules(cli("lint", "--json", "posts/a.md")) == {"stock.phrase"}


def test_a_marker_for_one_contrast_does_not_excuse_another(write):
    marker = "markers: [{id: antithesis-not, regex: ', not\\b', essay_target: 200}]"
    idiolect = load_idiolect(write("idiolect.yaml", marker))
    draft = text.parse("It is not just oil but hope. Use wax, not oil. Go by feel, not by eye.")

    report = lint.check(draft, idiolect=idiolect)

    assert [finding.rule for finding in report.findings] == ["contrast.not-x-but-y"]
    assert report.excused == {"contrast.x-not-y": 2}

from pathlib import Path

import pytest

from copydesk import critic, text, voice
from copydesk.errors import InputError
from support.critic import constitute, judged, padded, rules, write


def test_without_a_constitution_the_command_points_to_init(cli):
    ran = cli("critic", write("draft.md", "The wheel went round."))

    assert ran.status == 2
    assert "critic init" in ran.err


def test_the_nearest_constitution_above_the_draft_is_used():
    constitute(body="Outer.")
    write("book/writing-voice/voice-constitution.md", "Inner.")

    assert critic.find_constitution(write("book/one/two/draft.md", "x")).text == "Inner."
    assert critic.find_constitution(write("notes/draft.md", "x")).text == "Outer."


@pytest.mark.parametrize(
    "content",
    [
        "Be kind. Use <!-- lock --> sparingly.",
        "---\ntitle: Mine\ndate: 2024-01-01\ntags: [a]\nstance: curious\n---\nBe kind.",
        "---\nA rule: or two: of prose\n---\nBe kind.",
    ],
)
def test_any_markdown_file_is_a_constitution_with_the_default_rules(content):
    found = critic.load_constitution(write("c.md", content))

    assert found.caps == {"how-to": 1, "essay": 2, "polemic": 3}
    assert len(found.safe_targets) == 5
    assert not found.off


def test_front_matter_is_read_however_it_was_saved():
    source = "---\r\nCaps: {How To: 0.5}\r\nsafe_targets: Artefact, The Dead\r\n"
    source += "dimensions: {tom_device: No}\r\n---\r\nBe kind."
    Path("c.md").write_bytes(source.encode("utf-16"))

    found = critic.load_constitution(Path("c.md"))

    assert found.caps == {"how-to": 0.5, "essay": 2, "polemic": 3}
    assert found.safe_targets == ("artifact", "the-dead")
    assert found.off == {"tom-device"}


@pytest.mark.parametrize(
    ("front_matter", "message"),
    [
        ("title: x\nsafe-target: [artifact]", r"constitution.md:3.*safe_targets"),
        ("caps: {essay: lots}", "should be a number"),
        ("caps: {essay: -1}", "below zero"),
        ("caps: {essay: 1", "not valid YAML"),
        ("dimensions: {stanse: off}", "one of stance"),
        ("tom-device: off", "belongs under"),
    ],
)
def test_a_mistaken_setting_is_an_error_and_never_ignored(front_matter, message):
    with pytest.raises(InputError, match=message):
        critic.load_constitution(constitute(front_matter))


@pytest.mark.parametrize(
    ("lines", "caps"),
    [
        ("## Snark\n- essay: 5 per 1,000 words", (1, 5, 3)),
        ("Essay cap: 0.5", (1, 0.5, 3)),
        ("Snark density per 1,000 words: how-to 0, essay 4 (default), polemic 6.", (0, 4, 6)),
        ("# Snark\n\nAt most 0 for a how-to, 4 for an essay and 6 for a polemic.", (0, 4, 6)),
        ("| form | cap |\n| --- | --- |\n| **How to** | 0 |\n| essay | 4 |", (0, 4, 3)),
        ("caps:\n  essay: 4\n  polemic: 9", (1, 4, 9)),
        ("I am dry. The snark cap for essays is 7 per 1,000 words.", (1, 7, 3)),
        ("Snark cap: 10 per 1,000 words", (10, 10, 10)),
        ("## Length\n- essay: 900", (1, 2, 3)),
        ("## Snark\nIn an essay 3 jokes are plenty. An essay is 1,500 words.", (1, 2, 3)),
        ("## Snark\n<!-- essay: 9 -->\n> essay: 9", (1, 2, 3)),
    ],
)
def test_a_cap_may_be_stated_in_a_plain_line(lines, caps):
    assert tuple(critic.load_constitution(constitute(body=lines)).caps.values()) == caps


@pytest.mark.parametrize(
    ("lines", "off"),
    [
        ("tom-device: off", {"tom-device"}),
        ("dimensions:\n  stance: off\n  snark_audit: false", {"stance", "snark-audit"}),
        ("- **Marker profile**: OFF (my rates wander)", {"marker-profile"}),
        ("## The theory-of-mind device (off)", {"tom-device"}),
        ("I write manuals. Switch off stance and the tom-device.", {"stance", "tom-device"}),
        ("Disabled dimensions: disproportion", {"disproportion"}),
        ("Never switch off stance. Stance: off the cuff, and warm.", set()),
        ("stance: on", set()),
    ],
)
def test_a_dimension_may_be_switched_off_in_a_plain_line(lines, off):
    assert critic.load_constitution(constitute(body=lines)).off == off


@pytest.mark.parametrize(
    ("lines", "targets"),
    [
        ("Safe targets: the artefact and my past self, never a person.", "artifact past-self"),
        ("Safe targets only: institutions,\nthe weather.", "institution weather"),
        (
            "## Safe targets\n\n- Artifacts: made things\n- The dead\n\nBe kind.",
            "artifact the-dead",
        ),
    ],
)
def test_safe_targets_may_be_listed_in_plain_lines(lines, targets):
    assert critic.load_constitution(constitute(body=lines)).safe_targets == tuple(targets.split())


@pytest.mark.parametrize(
    "line", ["Safe targets are things, not people.", "Snark: about 4 per 1,000 words suits me."]
)
def test_a_line_that_code_cannot_read_changes_nothing_and_is_named(cli, line):
    found = critic.load_constitution(constitute(body=f"# Mine\n\n{line}\n"))

    assert (found.caps["essay"], len(found.safe_targets)) == (2, 5)
    assert "constitution.md:3: only a judge" in cli("critic", write("d.md", "It held.")).err


def test_a_stated_default_gives_way_but_two_changes_must_agree():
    def essay_cap(front, plain):
        path = constitute(f"caps: {{essay: {front}}}", f"Essay cap: {plain}")
        return critic.load_constitution(path).caps["essay"]

    assert (essay_cap(2, 5), essay_cap(5, 2), essay_cap(5, 5)) == (5, 5, 5)
    with pytest.raises(InputError, match=r"constitution.md:4.*essay cap"):
        essay_cap(4, 5)


@pytest.mark.parametrize("name", ["voice-constitution.md", "idiolect.yaml"])
def test_a_broken_link_is_reported_and_no_file_above_stands_in(cli, name):
    constitute()
    draft = write("book/draft.md", "It held.")
    Path("book/writing-voice").mkdir()
    Path("book/writing-voice", name).symlink_to(name)

    ran = cli("critic", draft)

    assert ran.status == 2
    assert name in ran.err


def test_a_dimension_that_is_off_cannot_fail():
    constitute("dimensions: {stance: off}")

    report = judged(padded("They are fools."), stance={"verdict": "fail", "quotes": ["fools"]})

    assert report.dimension("stance").verdict == "OFF"
    assert report.passed
    assert rules(report) == []


def test_init_measures_the_taught_samples(cli):
    sample = "The chain was worn — badly worn — and we had no spare for it. Maybe next week."
    voice.save(voice.teach([text.parse(sample)]), "me")

    ran = cli("critic", "init", "--voice", "me")

    found = voice.find_idiolect()
    assert ran.status == 0
    assert found.get("em-dash").target == 125  # 2 in 16 words
    assert found.get("maybe").target == 62.5
    assert found.get("sentence-length").target == 8
    assert found.get("okay").target == 0
    assert cli("critic", write("draft.md", sample)).status == 0


def test_init_overwrites_nothing_and_invents_no_targets(cli):
    mine = constitute(body="Mine.")

    ran = cli("critic", "init", "--json")

    assert mine.read_text() == "Mine."
    assert ran.json["kept"] == [str(mine)]
    assert {marker.target for marker in voice.find_idiolect().markers} == {None}
    assert cli("critic", "init", "--json").json["written"] == []


def test_init_with_an_unknown_voice_writes_nothing(cli):
    assert cli("critic", "init", "--voice", "nobody").status == 2
    assert not Path("writing-voice").exists()


def test_the_template_states_the_defaults_and_asks_for_no_one_elses_habits():
    critic.init(Path())
    template, bare = critic.find_constitution(), critic.load_constitution(write("c.md", "x"))

    assert (template.caps, template.safe_targets) == (bare.caps, bare.safe_targets)
    assert (template.off, template.notices) == ({"tom-device", "disproportion"}, ())


def test_the_template_switches_a_dimension_on_as_it_says():
    [path, _] = critic.init(Path()).written
    path.write_text(path.read_text().replace("tom-device: off", "tom-device: on"))

    assert critic.find_constitution().off == {"disproportion"}


PLAIN = "We fixed the wheel and rode home before dark. "


def test_init_leaves_out_a_marker_that_one_sample_has_to_itself():
    critic.init(Path(), [text.parse(each) for each in (*[PLAIN * 20] * 4, "Maybe so. " * 90)])

    found = voice.find_idiolect()
    assert found.get("maybe") is None
    assert found.get("okay").tolerance == 0.4


def test_a_tolerance_grows_with_the_spread_of_the_samples():
    # 10 and 30 uses in 900 words: 2 × (10² + 10²) − 40 by chance leaves 360, against 2 × 20².
    samples = [PLAIN.replace("We", "Maybe") * n + PLAIN * (100 - n) for n in (10, 30)]
    critic.init(Path(), [text.parse(each) for each in samples])

    assert voice.find_idiolect().get("maybe").tolerance == round(3 * (360 / 800) ** 0.5, 2)


@pytest.mark.parametrize(
    ("tolerance", "sentences", "passes"),
    [("", 2, False), (", tolerance: 0.4", 2, True), (", tolerance: 40%", 50, False)],
)
def test_a_tolerance_allows_a_short_draft_more(tolerance, sentences, passes):
    constitute()
    marker = f"{{id: and, regex: and, essay_target: 22{tolerance}}}"
    write("writing-voice/idiolect.yaml", f"markers: [{marker}]")

    assert critic.check(text.parse(PLAIN * sentences)).passed is passes


def test_a_tolerance_that_is_no_number_is_named():
    constitute()
    marker = "{id: and, regex: and, essay_target: 111, tolerance: loose}"
    write("writing-voice/idiolect.yaml", f"markers: [{marker}]")

    assert "The tolerance of and" in critic.check(text.parse(PLAIN)).notices[0]

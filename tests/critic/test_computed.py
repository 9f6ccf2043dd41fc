import json
from pathlib import Path

import pytest

from copydesk import critic, text
from copydesk.critic.paragraphs import Paragraphs
from copydesk.critic.screens import SCREENS_FILE, screen
from copydesk.store import load_shipped
from support.critic import constitute, padded, set_targets, write


@pytest.fixture(autouse=True)
def constitution():
    constitute()


def profile(source):
    return critic.check(text.parse(source)).dimension("marker-profile")


@pytest.mark.parametrize(
    ("target", "words", "uses", "verdict"),
    [
        (10, 1000, 6, "FAIL"),
        (10, 1000, 7, "PASS"),
        (10, 1000, 13, "PASS"),
        (10, 1000, 14, "FAIL"),
        (8, 1000, 5, "FAIL"),
        (8, 1000, 11, "FAIL"),
        # 0.4 uses are wanted, and 1.6.
        (2, 200, 0, "PASS"),
        (2, 200, 1, "PASS"),
        (2, 200, 2, "FAIL"),
        (8, 200, 0, "FAIL"),
        (8, 200, 1, "PASS"),
        (5, 200, 0, "FAIL"),
        (0, 1000, 0, "PASS"),
        (0, 1000, 1, "FAIL"),
    ],
)
def test_a_rate_passes_within_30_percent_or_at_a_neighbouring_count(target, words, uses, verdict):
    set_targets({"maybe": target})

    assert profile(padded("Maybe it will. " * uses, words)).verdict == verdict


@pytest.mark.parametrize(
    ("length", "verdict"), [(6, "FAIL"), (7, "PASS"), (13, "PASS"), (14, "FAIL")]
)
def test_sentence_length_is_a_mean_within_30_percent(length, verdict):
    set_targets({"sentence-length": 10})

    assert profile(f"It went{' on' * (length - 2)}. " * 3).verdict == verdict


def test_a_marker_with_no_target_is_reported_but_not_checked():
    set_targets({"articles": None, "okay": 0})

    found = profile("The cat sat on the mat.")

    assert found.verdict == "PASS"
    assert found.details["markers"][0] | {"rate": 0} == {
        "id": "articles",
        "count": 2,
        "rate": 0,
        "target": None,
        "standing": "reported",
    }


def test_without_an_idiolect_the_profile_is_not_checked():
    assert profile("Okay, fine.").verdict == "NOT CHECKED"


def test_a_broken_pattern_is_an_error_that_names_its_marker(cli):
    write("writing-voice/idiolect.yaml", "markers:\n- {id: oops, regex: '[a', essay_target: 1}")

    ran = cli("critic", write("draft.md", "Fine."))

    assert ran.status == 2
    assert "oops" in ran.err


@pytest.mark.parametrize(("locks", "verdict"), [(0, "NOTE"), (1, "PASS"), (2, "NOTE")])
def test_one_overrun_passes_and_any_other_number_is_only_a_note(locks, verdict):
    source = "A start.\n\n" + "<!-- lock -->\nOn and on.\n<!-- /lock -->\n\n" * locks

    report = critic.check(text.parse(source))

    assert report.dimension("disproportion").verdict == verdict
    assert len(report.dimension("disproportion").evidence) == locks
    assert report.passed


SCREENS = [
    (dimension, label, entry)
    for dimension, labels in load_shipped(SCREENS_FILE).items()
    for label, entry in labels.items()
]


@pytest.mark.parametrize(("dimension", "label", "entry"), SCREENS)
def test_each_screen_catches_and_leaves_its_examples(dimension, label, entry):
    def labels(source):
        return [found.label for found in screen(Paragraphs(text.parse(source)), dimension)]

    assert label in labels(entry["catches"])
    assert label not in labels(entry["leaves"])
    assert label not in labels(f"> {entry['catches']}")


def test_offline_the_judged_dimensions_are_unjudged_and_show_their_screens(cli):
    draft = write(
        "draft.md", "# Hubs\r\n\r\nThe café’s owner believes\r\nin luck. If so, it should fail."
    )

    ran = cli("critic", draft, "--json")

    found = ran.json["dimensions"]
    assert ran.status == 0
    assert [found[name]["verdict"] for name in ("stance", "tom-device", "snark-audit")] == [
        "UNJUDGED"
    ] * 3
    assert [(s["label"], s["line"], s["end_line"]) for s in found["tom-device"]["spans"]] == [
        ("model", 3, 4),
        ("prediction", 4, 4),
    ]
    assert ran.json["unhedged_predictions"] == []


@pytest.mark.parametrize("name", ["out.json", "out.md", "out.html"])
def test_a_report_is_written_with_the_draft_as_text_and_the_draft_is_unchanged(cli, name):
    set_targets({"okay": 0})
    draft = write("draft.txt", "\ufeffOkay, she believes <script>x</script> is fine.\r\n")
    before = draft.read_bytes()

    ran = cli("critic", draft, "--report", name)

    written = Path(name).read_text(encoding="utf-8")
    assert ran.status == 1
    assert "okay is too high" in written
    assert draft.read_bytes() == before
    if name.endswith("json"):
        assert json.loads(written) == cli("critic", draft, "--json").json
    else:
        assert "<script>" not in written.replace("\\<", "")


def test_the_report_may_not_replace_an_input(cli):
    draft = write("draft.md", "Mine.")

    assert cli("critic", draft, "--report", draft).status == 2
    assert cli("critic", draft, "--report", "writing-voice/voice-constitution.md").status == 2
    assert draft.read_text() == "Mine."


@pytest.mark.parametrize("source", ["", "# Only a heading", "```\ncode\n```"])
def test_a_draft_with_no_prose_still_gets_a_report(cli, source):
    set_targets({"okay": 0, "sentence-length": 15})

    assert cli("critic", write("draft.md", source), "--report", "out.html").status == 0


def test_every_flag_is_a_finding_with_a_span():
    set_targets({"okay": 0, "maybe": 9})
    draft = text.parse(padded("It rained. Okay, we stayed."))

    found = {f.rule: draft.quote(f.span) for f in critic.check(draft).findings}

    assert found == {
        "critic.marker.okay": "Okay",
        "critic.marker.maybe": "It rained.",
        "critic.no-overrun": "It rained.",
    }

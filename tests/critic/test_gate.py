import pytest

from copydesk import critic
from copydesk.errors import InputError
from support.critic import constitute, judged, padded, rules, set_targets, write

DRAFT = "<!-- lock -->On and on.<!-- /lock -->\n\nThe makers are fools. We went home."
SCORN = {"verdict": "fail", "quotes": ["are fools"]}


@pytest.fixture(autouse=True)
def constitution():
    constitute()


def dismiss_all(report):
    for flag in report.open_flags:
        report = critic.decide(report, flag.id, "dismissed")
    return report


def test_a_dismissed_flag_fails_nothing_and_is_not_called_a_pass():
    report = dismiss_all(judged(DRAFT, stance=SCORN))

    assert report.passed
    assert report.dimension("stance").verdict == "DISMISSED"
    assert report.findings == report.open_flags == ()


def test_a_dismissal_survives_edits_elsewhere_a_new_wrap_and_a_longer_quote():
    dismiss_all(judged(DRAFT, stance=SCORN))
    edited = "A new start.\n\n" + DRAFT.replace("We went home", "We left").replace(
        "s are", "s\nare"
    )

    assert judged(edited, stance={"verdict": "fail", "quotes": ["The makers are fools"]}).passed


def test_a_dismissal_does_not_cover_a_changed_sentence_or_another_rule():
    dismiss_all(judged(DRAFT, stance=SCORN))
    jab = {"quote": "are fools", "level": "L5", "target": "person"}

    assert not judged(DRAFT.replace("makers", "readers"), stance=SCORN).passed
    assert "snark.person" in rules(judged(DRAFT, snark_audit=[jab]))


def test_a_kept_flag_still_fails_but_is_no_longer_open():
    report = dismiss_all(judged(DRAFT, stance=SCORN))

    report = critic.decide(report, report.flags[0].id, "kept")

    assert not report.passed
    assert report.open_flags == ()


def test_an_unknown_flag_is_refused():
    with pytest.raises(InputError, match="no flag"):
        critic.decide(judged(DRAFT, stance=SCORN), "abc", "dismissed")


def test_a_dismissed_prediction_leaves_the_list():
    report = dismiss_all(judged(DRAFT, unhedged_predictions=["The makers are fools"]))

    assert len(report.predictions) == 1
    assert report.to_json()["unhedged_predictions"] == []


def test_the_gate_takes_piped_answers_and_remembers_them(cli):
    set_targets({"okay": 0, "maybe": 0})
    draft = write("draft.md", f"{DRAFT} Okay, it rained. Maybe it will stop.")
    before = draft.read_bytes()

    first = cli("critic", "gate", draft, stdin="No\r\ny\n")
    second = cli("critic", "gate", draft, "--json", stdin="n\n")

    assert (first.status, second.status) == (1, 0)
    assert "1 kept, 1 dismissed, 0 open" in first.out
    assert second.json["dismissed"] == 2
    assert cli("critic", draft).status == 0
    assert cli("critic", "gate", draft, "--all", stdin="y\n").status == 1
    assert draft.read_bytes() == before


@pytest.mark.parametrize(
    ("answers", "status"), [("", 1), ("s\n", 1), ("q\nn\n", 1), ("nah\nn\n", 2)]
)
def test_nothing_is_dismissed_without_a_no(cli, answers, status):
    set_targets({"okay": 0})
    draft = write("draft.md", f"{DRAFT} Okay, it rained.")

    assert cli("critic", "gate", draft, stdin=answers).status == status
    assert cli("critic", draft).status == 1


def test_a_dismissed_rate_holds_for_that_draft_until_a_new_use_appears(cli):
    set_targets({"okay": 0})
    source = f"{DRAFT} Okay, it rained."
    cli("critic", "gate", write("draft.md", source), stdin="n\n")

    assert cli("critic", write("draft.md", padded(source))).status == 0
    assert cli("critic", write("other.md", source)).status == 1
    assert cli("critic", write("draft.md", source + " Okay, it snowed.")).status == 1

"""Notes are ranked by how often their rule is worth acting on."""

import pytest

from copydesk import style, text
from copydesk.review.notes import best_first, merge
from copydesk.style import usefulness
from copydesk.text import Finding, Span


@pytest.fixture
def counts(monkeypatch):
    monkeypatch.setattr(usefulness, "_counts", lambda: {"good": (9, 10), "poor": (1, 10)})


def ranked(*findings):
    placed = (each._replace(span=Span(10 * n, 10 * n + 5)) for n, each in enumerate(findings))
    return [note.remarks[0].finding.rule for note in best_first(merge(placed))]


def note(rule, level="suggestion", judged=False):
    return Finding(rule, Span(0, 0), "", level, judged=judged)


def test_errors_lead_and_a_rule_that_is_seldom_right_comes_last_whatever_its_level(counts):
    notes = note("poor", "warning"), note("new"), note("good"), note("gate", "error")

    assert ranked(*notes, note("model", "warning", True)) == [
        "gate",
        "model",
        "good",
        "new",
        "poor",
    ]


def test_one_rule_does_not_fill_the_top_ten(counts):
    assert "new" in ranked(*[note("good")] * 20, note("new"))[:10]


def test_a_noun_that_may_hide_an_action_is_no_major_fault():
    draft = text.parse("The discussion of the budget led to the rejection of the plan.")

    found = [p for p in style.evaluate(draft).violations if "nominalisation" in p.principle.id]

    assert found
    assert all(p.severity != "major" and p.finding.level == "suggestion" for p in found)


def test_a_terminal_shows_a_doubtful_suggestion_only_when_asked_for_all(cli):
    draft = "Ships call the VTZ in order to berth."

    brief, full = (cli("review", "-", *flags, stdin=draft).out for flags in ((), ("--all",)))

    assert "in order to" in brief and "VTZ" not in brief and "1 more" in brief
    assert "“VTZ” is used once" in full

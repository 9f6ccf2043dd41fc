import threading
from pathlib import Path

import pytest

from copydesk import style, text
from copydesk.errors import InputError, Waiting
from copydesk.models import Cancelled, ModelOptions, connect
from copydesk.style import Overrides
from copydesk.style.judging.sections import divide
from support.models import REFUSED, TOO_LONG, ScriptedModel, answer_inbox, inside
from support.style import DRAFT, asked_about, judge, judging, violated, write

ONE = Overrides(principles=("williams.truisms",))
FRENCH = (
    "Il a été décidé par le conseil que le bac de nuit ne partira plus du quai sud. Les voyageurs "
    "qui ont une voiture sont priés de se rendre au quai nord, où la rampe est réparée.\n"
)


def evaluate(script, source=DRAFT, **choices):
    model = ScriptedModel(script)
    return style.evaluate(text.parse(source), model.client(), **choices), model


def numbered(paragraphs):
    return "\n\n".join(
        f"Crossing {n} left on time. " + "The crew coiled the ropes and swept the deck. " * 5
        for n in range(paragraphs)
    )


def test_offline_scores_what_code_can_see_and_leaves_the_rest_unjudged():
    draft = text.parse(DRAFT)

    result = style.evaluate(draft)

    assert result.computed_score == style.craft(draft).score
    assert result.judged_score is None
    assert {a.principle for a in result.computed} == set(style.computed_principles())
    assert len(result.computed) + len(result.unjudged) == len(style.filter(language="en"))
    assert any("important to note" in draft.quote(each.span) for each in result.findings)
    assert list(Path().iterdir()) == []


def test_a_text_with_no_prose_has_no_score_and_costs_no_call():
    result, model = evaluate(judge(), "```\ncode\n```\n")

    assert (result.computed_score, result.judged_score, model.calls) == (None, None, [])


@pytest.mark.parametrize(
    ("words", "length"), [(499, "short"), (500, "medium"), (3000, "medium"), (3001, "long")]
)
def test_code_supplies_the_length_class(words, length):
    assert style.evaluate(text.parse("the " * words)).orientation.length_class == length


@pytest.mark.parametrize(("effort", "budget"), [("light", 4), ("standard", 10), ("deep", 24)])
def test_effort_sets_the_calls_each_with_three_principles_and_the_same_prefix(effort, budget):
    result, model = evaluate(judge(effort_level=effort))

    calls = judging(model.calls)
    asked = [id for call in calls for id in asked_about(call)]
    assert len(model.calls) == 1 + len(calls) == 1 + budget
    assert {len(asked_about(call)) for call in calls} == {3}
    assert len({style.shipped_library().principle(id).key for id in asked}) == len(asked)
    [(_, prefix)] = {(call.system, call.request.prefix) for call in calls}
    assert "4,120 people" in prefix
    assert result.coverage["judged"] == 3 * budget


def test_a_rerun_makes_no_call_though_the_usage_figures_have_moved():
    first, model = evaluate(judge(), record=True)
    for number in range(3):
        evaluate(judge(), f"Ferry {number} is late.", record=True)

    again, model = evaluate(judge())

    assert model.calls == []
    assert again.to_json() == first.to_json()
    assert evaluate(judge(), reorient=True)[1].calls


def test_a_damaged_plan_is_made_again():
    first, _ = evaluate(judge())
    [plan] = Path(".copydesk/style/plans").iterdir()
    plan.write_text("{")

    assert evaluate(judge())[0].to_json() == first.to_json()


def test_the_orientation_selects_and_usage_informs_it():
    evaluate(judge(), "The ferry is late.", record=True)

    result, model = evaluate(judge())

    assert "clarity: 0 of" in inside("usage", model.calls[0].prompt)
    assert result.orientation.source == "scripted"
    assert "rhythm" not in {each.category for each in result.principles}
    assert result.outcomes["lanham.read-aloud"] == "skipped"


@pytest.mark.parametrize(
    "fields",
    [
        {"primary_concerns": ["clarity", "tone", "sparkle"]},
        {"primary_concerns": ["tone", "tone", "tone"]},
        {"relevant_guides": {"hemingway": ["clarity"]}},
        {"skip_categories": ["clarity"]},
    ],
)
def test_the_offline_orientation_stands_in_for_an_invalid_one(fields):
    result, _ = evaluate(judge(**fields))

    assert result.orientation == style.evaluate(text.parse(DRAFT)).orientation
    assert "offline orientation stands in" in result.notices[0]
    assert result.judged_score == 8


def test_the_user_outranks_the_orienter():
    choices = Overrides(audience="pilots", categories=("rhythm",), calls=1)

    result, model = evaluate(judge(), overrides=choices)

    [call] = judging(model.calls)
    assert "Readers: pilots" in call.prompt
    assert {each.principle.category for each in result.assessments} == {"rhythm"}
    assert result.orientation.document_type == "notice"


def test_an_unknown_override_is_refused_before_any_call():
    model = ScriptedModel(judge())

    with pytest.raises(InputError, match="Did you mean “clarity”"):
        style.evaluate(
            text.parse(DRAFT), model.client(), overrides=Overrides(categories=("clarty",))
        )
    assert model.calls == []


@pytest.mark.parametrize("verdict", ["violated", "exemplified"])
@pytest.mark.parametrize("quote", ["The purple zeppelin sank.", "", "[[KEEP1]]"])
def test_an_invented_quote_gives_no_finding_and_no_score(verdict, quote):
    result, _ = evaluate(judge(lambda *_: violated(quote) | {"verdict": verdict}))

    assert [each for each in result.violations if each.basis == "judged"] == []
    assert (result.exemplary, result.judged_score, result.dropped) == ((), None, 12)
    assert "zeppelin" not in str(result.to_json()) + style.evaluation_page(result)


def test_scores_are_weighted_by_severity_and_one_that_does_not_apply_has_none():
    answers = {
        "williams.so-what": violated("the queue is shorter", score=2),  # major
        "strunk.serial-comma": {"verdict": "exemplified", "quote": "in two days", "score": 10},
        "pinker.abbreviations": {"verdict": "not_applicable", "score": 0},
    }

    result, _ = evaluate(
        judge(lambda id, _: answers[id]), overrides=Overrides(principles=tuple(answers))
    )

    assert result.judged_score == (3 * 2 + 1 * 10) / 4
    assert {c.category: c.judged for c in result.categories} == {"punctuation": 10, "reader": 2}
    assert (result.coverage["judged"], result.coverage["not_applicable"]) == (2, 1)
    assert [result.document.quote(each.span) for each in result.exemplary] == ["in two days"]


@pytest.mark.parametrize(
    ("quote", "fix", "refused"),
    [
        ("repaired the ramp in two days", "mended the ramp in two days.", ""),
        ("repaired the ramp in two days", "repaired the ramp in nine days", "facts"),
        ("Dana Okafor repaired the ramp", "Lee Marsh repaired the ramp", "facts"),
        ("Run [[KEEP2]] for the timetable", "Run [[KEEP2]] to see the timetable", ""),
        ("Run [[KEEP2]] for the timetable", "Ask for the timetable", "facts"),
        ("[[KEEP1]] Run", "Run", "lock"),
    ],
)
def test_a_fix_is_shown_only_if_it_passes_the_gates(quote, fix, refused):
    result, _ = evaluate(judge(lambda *_: violated(quote, fix)), overrides=ONE)

    [passage] = result.violations
    assert refused in passage.fix_refused
    assert (passage.fix is None) == bool(refused)
    if passage.fix:
        assert ".." not in text.apply_edits(result.document, [passage.fix]).source


def test_a_fix_may_not_cut_through_markup():
    answer = violated("late again today", "late today")

    result, _ = evaluate(
        judge(lambda *_: answer), "It was **very late** again today.", overrides=ONE
    )

    assert "markup" in result.violations[0].fix_refused


def test_no_model_sees_locked_text_or_code():
    _, model = evaluate(judge())

    assert not any("£3" in call.prompt or "--times" in call.prompt for call in model.calls)


def test_a_failed_batch_is_unjudged_and_the_others_stand():
    script, failed = judge(), []

    def refusing(asked):
        if judging([asked]) and not failed:
            failed.extend(asked_about(asked))
            return REFUSED
        return script(asked)

    result, _ = evaluate(refusing)

    assert set(failed) <= {each.id for each in result.unjudged}
    assert result.coverage["judged"] == 9


def test_a_long_draft_is_judged_whole_in_sections():
    def answer(_, draft):
        return violated("Crossing 139 left", score=2) if "Crossing 139 " in draft else None

    result, model = evaluate(judge(answer), numbered(140), overrides=ONE)

    seen = [inside("draft", call.prompt) for call in judging(model.calls)]
    assert len(seen) == result.sections == 3
    assert sorted("".join(seen).split()) == sorted(numbered(140).split())
    assert result.judged_score == pytest.approx(6, abs=0.2)
    assert result.document.quote(result.violations[0].span) == "Crossing 139 left"


def test_a_section_too_long_for_the_model_is_halved():
    script = judge()

    def small(asked):
        too_long = judging([asked]) and len(inside("draft", asked.prompt)) > 2_000
        return TOO_LONG if too_long else script(asked)

    result, _ = evaluate(small, numbered(20), overrides=ONE)

    assert [(each.score, each.note) for each in result.judged] == [(8, "")]


@pytest.mark.parametrize("source", [numbered(9), "It rained all day. " * 120, "rain " * 450])
def test_sections_leave_nothing_out_and_none_is_too_long(source):
    document = text.parse(source)

    parts = [document.quote(each.span) for each in divide(document, 100)]

    assert "".join(parts) == source
    assert max(len(text.words(part)) for part in parts) <= 100


def test_a_french_draft_gets_french_principles_and_feedback():
    result, model = evaluate(judge(), FRENCH)

    assert (result.orientation.language, result.computed_score) == ("fr", None)
    assert all(each.holds_for("fr") for each in result.principles)
    assert any(each.principle.guide == "french" for each in result.judged)
    assert all("fix in French" in call.prompt for call in judging(model.calls))


def test_a_house_principle_is_judged_whatever_the_orienter_says():
    write(
        ".copydesk/guides/house.yaml",
        "id: house\ntitle: House\nprinciples:\n- {id: times, name: Times first, category: tone, "
        "rule: Lead with the time., detect: A late time., bad: It goes at 9., good: At 9 it goes.}",
    )

    result, _ = evaluate(judge())

    assert "house.times" in [each.principle.id for each in result.judged]


def test_across_a_corpus_the_principles_go_first():
    model = ScriptedModel(judge())

    style.evaluate_corpus([text.parse(f"Ferry {n} is late.") for n in range(3)], model.client())

    calls = judging(model.calls)
    assert len(calls) == 12
    assert len({call.request.prefix for call in calls}) == 4
    assert all(call.prompt.startswith("<style-guide>") for call in calls)


def test_callbacks_hear_the_orientation_and_then_every_principle():
    heard = []

    result, _ = evaluate(
        judge(), on_orientation=lambda *told: heard.append(told), on_principle=heard.append
    )

    assert heard[0] == (result.orientation, tuple(each.principle for each in result.judged))
    assert set(heard[1:]) == set(result.assessments)


def test_a_cancelled_evaluation_is_not_recorded():
    cancel = threading.Event()
    client = ScriptedModel(judge()).client(cancel=cancel)

    with pytest.raises(Cancelled):
        style.evaluate(
            text.parse(DRAFT), client, record=True, on_orientation=lambda *_: cancel.set()
        )
    assert style.stats().evaluations == 0


def test_the_inbox_takes_two_turns_even_if_usage_moves_between_them():
    def run():
        with connect(ModelOptions(model="inbox")) as client:
            return style.evaluate(text.parse(DRAFT), client)

    for waiting in (1, 4):
        with pytest.raises(Waiting):
            run()
        style.evaluate(text.parse(f"Ferry {waiting} is late."), record=True)
        assert answer_inbox(judge()) == waiting

    assert run().judged_score == 8

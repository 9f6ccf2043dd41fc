import json
import random
from pathlib import Path

import pytest

from copydesk import style, text
from copydesk.errors import InputError
from copydesk.style import Overrides
from copydesk.style.gym.degrading import degrade, material
from copydesk.style.gym.usage import DORMANT_AFTER
from support.models import ScriptedModel
from support.style import DRAFT, asked_about, judge, judging, violated, write

PLAIN = DRAFT.replace("It is important to note that the", "The")
PAIR = Overrides(principles=("williams.truisms", "williams.so-what"))


def by_padding(_, draft):
    return {"score": 4 if "important to note" in draft else 9}


def run(source, answer=None, name="draft.md", **choices):
    client = ScriptedModel(judge(answer)).client()
    return style.evaluate(text.read(write(name, source)), client, record=True, **choices)


def test_swapping_the_drafts_negates_every_difference_and_costs_no_call():
    a, b, model = text.parse(DRAFT), text.parse(PLAIN), ScriptedModel(judge(by_padding))

    forward = style.compare(a, b, model.client(), record=True)
    calls = len(model.calls)
    backward = style.compare(b, a, model.client())

    assert len(model.calls) == calls
    assert (forward.judged.difference, backward.judged.difference) == (5, -5)
    assert (forward.computed.winner, backward.computed.winner) == ("b", "a")
    assert [(d.principle, d.scores) for d in forward.differences] == [
        (d.principle, d.scores[::-1]) for d in backward.differences
    ]


def test_a_text_ties_with_itself_even_before_a_judge_that_wavers():
    dice = random.Random(1)
    client = ScriptedModel(judge(lambda *_: {"score": dice.randrange(11)})).client(no_cache=True)

    result = style.compare(text.parse(DRAFT), text.parse(DRAFT), client)

    assert {each.scores.winner for each in result.differences} == {"tie"}
    assert result.judged.winner == result.computed.winner == "tie"


def test_a_principle_scored_on_one_side_only_decides_nothing():
    def answer(id, draft):
        if id == "williams.so-what":
            return {"score": 0} if "important" in draft else {"verdict": "not_applicable"}
        return None

    client = ScriptedModel(judge(answer)).client()

    result = style.compare(text.parse(DRAFT), text.parse(PLAIN), client, overrides=PAIR)

    assert result.judged.winner == "tie"


def test_drafts_in_two_languages_are_not_compared():
    german = text.parse(
        "Die Fähre ist nicht pünktlich, und wir warten auf dem Kai mit den Kindern."
    )

    with pytest.raises(InputError, match="different languages"):
        style.compare(text.parse(DRAFT), german)


def test_history_has_one_row_a_revision_and_a_change_on_shared_principles():
    run(DRAFT, by_padding, overrides=PAIR)
    style.evaluate(text.read("draft.md"), record=True)
    run("Another draft.", name="other.md")
    run(PLAIN, by_padding, overrides=Overrides(principles=("williams.truisms", "zinsser.lead")))

    first, second = style.history(Path("draft.md")).revisions

    assert (first.entry.judged, second.entry.judged) == (4, 9)
    assert (second.judged_change, second.shared) == (5, 1)
    assert second.computed_change > 0
    assert len(Path(".copydesk/style/corpus.jsonl").read_text().splitlines()) == 4


def test_stats_count_drafts_and_not_runs():
    def answer(id, draft):
        return violated("late") if id == "williams.truisms" and "late" in draft else None

    for _ in range(3):
        run("The ferry is late.", answer, "a.md", overrides=PAIR)
    run("The ferry is early.", answer, "b.md", overrides=PAIR)

    saved = json.loads(style.stats().save().read_text())

    assert (saved["evaluations"], saved["drafts"]) == (4, 2)
    truisms, lead = saved["principles"]["williams.truisms"], saved["principles"]["zinsser.lead"]
    assert (truisms["fired"], truisms["inert"], truisms["hit_rate"]) == (1, 1, 0.5)
    assert truisms["recency"] == 1
    assert truisms["priority"] > saved["principles"]["williams.so-what"]["priority"]
    assert (lead["skipped"], lead["hit_rate"], lead["priority"]) == (2, None, 0.5)


def test_a_frequent_firer_goes_in_the_first_batch():
    minor = Overrides(principles=("strunk.serial-comma",))
    for number in range(6):
        run(
            f"Ferry {number} is late.", lambda *_: violated("late"), f"{number}.md", overrides=minor
        )
    model = ScriptedModel(judge(effort_level="standard"))

    style.evaluate(text.parse(DRAFT), model.client())

    assert asked_about(judging(model.calls)[0])[0] == "strunk.serial-comma"


def test_an_inert_principle_leaves_the_batches_is_sampled_and_returns():
    quiet, numbers = "williams.chiasmus", iter(range(99))

    def tried(fires):
        def answer(id, _):
            return violated("late") if fires or id != quiet else None

        number, rhythm = next(numbers), Overrides(categories=("rhythm",), calls=9)
        result = run(f"Ferry {number} is late.", answer, f"{number}.md", overrides=rhythm)
        return quiet in [each.principle.id for each in result.judged]

    assert all(tried(False) for _ in range(DORMANT_AFTER))
    assert style.stats().uses[quiet].dormant
    assert [tried(False) for _ in range(4)] == [False, False, False, True]
    assert [tried(True) for _ in range(6)] == [False, False, False, True, True, True]


@pytest.mark.parametrize("category", style.CATEGORIES)
def test_each_grade_spoils_a_passage_further(category):
    spoiler = material().spoilers[category]
    assert all(map(style.shipped_library().principle, spoiler.principles))
    for passage in material().passages:
        versions = [each.source for each in degrade(text.parse(passage, "text"), spoiler)]

        changes = [sum(p.kind != "same" for p in text.word_diff(passage, v)) for v in versions]

        assert changes[0] == 0
        assert changes == sorted(set(changes))


def hedges(_, draft):
    return {"score": 10 - round(draft.count("that, ") * 10 / 12)}


def test_a_judge_that_notices_passes_there_and_fails_where_it_is_blind():
    client = ScriptedModel(judge(hedges)).client()

    result = style.calibrate(client, categories=["tone", "reader"])

    tone, reader = result.categories
    assert (tone.problem, tone.falls.hits, tone.falls.total, tone.variation) == ("", 9, 9, 0)
    assert tone.means == (10, 8, 5, 0)
    assert tone.fall_interval.low > 0
    assert (reader.falls.hits, result.judge.failed) == (0, ("reader",))


def test_a_constant_judge_fails_and_is_named_until_it_passes():
    model = ScriptedModel(judge())

    assert not style.calibrate(model.client(), categories=["tone"]).passed

    assert "scripted is unreliable" in run(DRAFT).notices[0]
    assert "unreliable" in style.history(Path("draft.md")).notices[0]
    other = style.evaluate(text.parse(DRAFT), ScriptedModel(judge(), name="other").client())
    assert (other.judge.status, other.notices) == ("uncalibrated", ())
    style.calibrate(ScriptedModel(judge(hedges)).client(no_cache=True), categories=["tone"])
    assert run(DRAFT).judge.status == "calibrated"


def test_a_judge_that_guesses_fails_and_its_variation_shows():
    dice = random.Random(0)
    client = ScriptedModel(judge(lambda *_: {"score": dice.randrange(11)})).client(concurrency=1)

    [result] = style.calibrate(client, categories=["tone"], repeats=3).categories

    assert result.problem
    assert result.variation > 1


def test_a_judge_with_no_usable_score_does_not_pass():
    client = ScriptedModel(judge(lambda *_: violated("purple zeppelin"))).client()

    [result] = style.calibrate(client, categories=["tone"]).categories

    assert "no usable score" in result.problem

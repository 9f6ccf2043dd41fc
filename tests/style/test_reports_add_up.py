"""A style report shows where its scores come from."""

import re
from pathlib import Path

import pytest

from copydesk import lint, style, text
from copydesk.page import terminal
from copydesk.style import Overrides, score_blocks
from support import voices
from support.models import ScriptedModel, inside
from support.style import DRAFT, judge, judging, violated

ONE = Overrides(principles=("williams.truisms",))
EXAMPLES = sorted(voices.EXAMPLES.glob("*.md")) + sorted(voices.EXAMPLES.glob("samples/*.md"))[:4]


def judged(answer, **choices):
    model = ScriptedModel(judge(answer))
    return style.evaluate(text.parse(DRAFT), model.client(), overrides=ONE, **choices), model


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: Path(path).name)
def test_the_printed_costs_and_the_printed_score_come_to_ten(path):
    result = style.evaluate(text.read(path))

    for table in (score_blocks.breakdown(result), score_blocks.categories(result)):
        costs = re.findall(r"−(\d+\.\d)", terminal.render(table))
        assert sum(map(float, costs)) + round(result.computed_score, 1) == pytest.approx(10)


def test_a_habit_that_lowers_the_score_has_its_places():
    draft = text.parse("The ferry is late.\n\nWe delve into a rich tapestry of timetables.")

    habits = [each for each in style.evaluate(draft).to_json()["costs"] if each["kind"] == "habit"]

    places = [(place["line"], place["quote"]) for each in habits for place in each["places"]]
    assert any(line == 3 and "delve" in quote for line, quote in places)


def test_one_principle_gives_its_category_no_score_and_the_summary_is_plain():
    result, _ = judged(lambda *_: {"score": 10})

    assert "only 1 principle scored" in terminal.render(score_blocks.categories(result))
    assert result.summary.endswith("A model gave 10.0 of 10 on the 1 principle that it scored.")


def test_a_principle_may_have_several_findings_and_a_bad_quote_costs_only_its_own():
    quotes = "the north quay", "purple zeppelin", "the ramp", "the north quay"
    more = [{"quote": each, "explanation": "Which one?", "fix": ""} for each in quotes]

    result, _ = judged(lambda *_: violated("The crew") | {"more": more})

    found = [result.document.quote(each.span) for each in result.judged[0].passages]
    assert found == ["The crew", "the north quay", "the ramp"]
    assert (result.judged_score, result.dropped) == (4, 1)


def test_the_judge_is_told_the_habits_of_the_voice():
    voice = voices.uncalibrated()

    _, voiced = judged(None, linter=lint.Linter(voice=voice))
    _, plain = judged(None)

    assert inside("author", judging(voiced.calls)[0].prompt) == voice.card.strip()
    assert "<author>" not in judging(plain.calls)[0].prompt

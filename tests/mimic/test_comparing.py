import json

import pytest
from scipy import stats

from copydesk import mimic, text
from copydesk.errors import InputError
from copydesk.mimic import Options
from support.mimic import FORMAL, author, loosened, parts, roof
from support.models import ScriptedModel

ORDERS = ["0123", "1023", "2013", "3012", "0213", "1302"]
DRAFTS = [
    text.parse(
        "\n\n".join(FORMAL[int(n)] for n in order) + f"\n\n{FORMAL[at % 4][: at * 9]}", name=order
    )
    for at, order in enumerate(ORDERS)
]
SMALL = Options(beam=2, iterations=1)


def contest(script, drafts=DRAFTS, voice=None):
    return mimic.compare(drafts, voice or parts(), ScriptedModel(script).client(), SMALL)


def heeds_directives(asked):
    return loosened(asked, 4 if "Directives" in asked.prompt else 1)


def test_a_real_gain_on_six_drafts_is_a_win_and_the_statistics_are_scipys():
    result = contest(heeds_directives)

    gain, sealed = result.gains["retrieval"], result.split.sealed
    scores = [
        [sealed.score(text.parse(each.text)).likeness for each in result.outcomes[arm]]
        for arm in ("refine", "retrieval")
    ]
    assert gain.differences == pytest.approx([a - b for a, b in zip(*scores, strict=True)])
    exact = stats.permutation_test(
        [gain.differences], lambda x: x.mean(), permutation_type="samples"
    )
    assert gain.p_value == pytest.approx(exact.pvalue)
    assert result.summary.startswith("Refine beat retrieval")
    assert result.requests("retrieval-matched") == result.requests("refine")
    assert result.requests("refine") > result.requests("retrieval")
    assert json.loads(json.dumps(result.to_json()))["refine_beat_retrieval"]


def test_no_variance_is_not_improved():
    result = contest(lambda asked: loosened(asked, 0))

    assert result.verdict("retrieval") == "not improved"
    assert "do not vary" in result.summary


def test_too_few_drafts_are_not_improved_however_large_the_gain():
    result = contest(heeds_directives, DRAFTS[:2])

    assert result.gains["retrieval"].mean > 0
    assert "did not beat retrieval: too few drafts" in result.summary


def test_without_a_sealed_part_nothing_is_scored_and_no_win_is_claimed():
    record = contest(heeds_directives, DRAFTS[:1], author().subset(author().samples[:7])).to_json()

    assert {arm["mean"] for arm in record["arms"].values()} == {None}
    assert not any(each["improved"] for each in record["comparisons"].values())
    assert "no sealed part" in record["summary"]


def test_an_arm_that_fails_is_scored_on_the_draft_and_counted():
    result = contest("It cost £9.", [roof()])

    assert {result.passes(arm) for arm in result.outcomes} == {0}
    assert result.mean("refine") == result.split.sealed.score(roof()).likeness


def test_a_draft_cannot_be_counted_twice():
    with pytest.raises(InputError, match="same as"):
        contest(loosened, [roof(), roof()])

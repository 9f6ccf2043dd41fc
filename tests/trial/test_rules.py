"""Each rule at its boundary. Every expected figure was worked out by hand."""

from fractions import Fraction

import pytest

from copydesk.trial.measures import Counts
from copydesk.trial.protocol import Rules
from copydesk.trial.rules import Figures, apply_rules, is_close, rank, rule_on

LIMIT = Rules().limit
SEEDS = (0, 1, 2)


def figures(defective, units, *, reports=10, severe=0, covered=30, parts=30, **counts):
    return Figures(reports, units, defective, defective, severe, parts, covered, Counts(**counts))


GOOD, POOR = figures(0, 100), figures(50, 100)


def met(arm, baseline=POOR):
    return [rule.passed for rule in apply_rules(arm, baseline, LIMIT)]


@pytest.mark.parametrize("written", ["15.4%", "0.154", "15,4 %", ".154"])
def test_the_threshold_is_exact_however_it_is_written(written):
    assert Rules(threshold=written).limit == Fraction(77, 500)


@pytest.mark.parametrize(
    ("defective", "units", "passes"),
    [
        (76, 500, True),  # 15.2%
        (77, 500, False),  # 15.4% exactly
        (2, 13, True),  # 15.38%, which rounds to the threshold and is below it
        (2, 12, False),  # 16.7%
    ],
)
def test_the_rate_must_be_below_the_threshold(defective, units, passes):
    assert met(figures(defective, units)) == [passes, True, True, True]


@pytest.mark.parametrize(("units", "passes"), [(29, True), (30, False), (31, False)])
def test_the_rate_must_be_below_the_baselines(units, passes):
    # 10% against 10.3%, 10% and 9.7%.
    assert met(figures(10, 100), figures(3, units)) == [passes, True, True, True]


def test_no_defects_do_not_beat_a_baseline_with_none():
    assert met(GOOD, GOOD)[0] is False


@pytest.mark.parametrize("count", ["invalid_ids", "unbacked"])
def test_one_bad_citation_fails_an_arm(count):
    assert met(figures(0, 100, **{count: 1})) == [True, False, True, True]


@pytest.mark.parametrize(("covered", "passes"), [(49, True), (48, True), (47, False)])
def test_coverage_may_equal_the_baselines_but_not_fall_below(covered, passes):
    # Of 60 parts, against 24 of 30, which is 48 of 60.
    arm = figures(0, 100, covered=covered, parts=60)
    assert met(arm, figures(50, 100, covered=24)) == [True, True, passes, True]


@pytest.mark.parametrize(("severe", "passes"), [(5, True), (6, True), (7, False)])
def test_severe_defects_are_compared_for_each_report(severe, passes):
    # In 20 reports, against 3 in 10, which is 6 in 20.
    arm = figures(7, 100, severe=severe, reports=20)
    assert met(arm, figures(50, 100, severe=3)) == [True, True, True, passes]


def test_an_arm_with_no_units_has_no_rate_and_cannot_pass():
    empty = figures(0, 0)

    assert empty.rate.value is None
    assert rule_on({0: empty}, {0: POOR}, SEEDS, LIMIT).verdict == "undecided"
    assert rule_on({0: empty, 1: empty}, {0: POOR}, SEEDS, LIMIT).verdict == "discard"


def test_a_baseline_with_no_units_decides_nothing():
    ruling = rule_on({0: GOOD}, {0: figures(0, 0)}, (0,), LIMIT)

    assert (ruling.verdict, ruling.rules[0].passed) == ("undecided", None)


@pytest.mark.parametrize(("units", "close"), [(21, True), (22, False)])
def test_an_interval_that_reaches_the_threshold_is_close(units, close):
    # With no defects the upper bound is 3.8415 / (n + 3.8415): 15.46% of 21, and 14.87% of 22.
    assert is_close(figures(0, units), POOR, LIMIT) is close


@pytest.mark.parametrize(("defective", "close"), [(7, True), (8, False)])
def test_an_interval_that_reaches_the_baselines_is_close(defective, close):
    # 0 of 100 reaches up to 3.70%. 7 of 100 reaches down to 3.43%, and 8 of 100 to 4.11%.
    assert is_close(GOOD, figures(defective, 100), LIMIT) is close


def test_a_clear_pass_stands_on_one_run_and_asks_for_nothing():
    ruling = rule_on({0: GOOD}, {0: POOR}, SEEDS, LIMIT)

    assert (ruling.verdict, ruling.provisional, ruling.wanted) == ("pass", False, ())


def test_a_close_pass_asks_for_both_later_seeds_and_can_be_lost_to_them():
    first = {0: figures(1, 10)}
    assert rule_on(first, {0: POOR}, SEEDS, LIMIT).provisional
    assert rule_on(first, {0: POOR}, SEEDS, LIMIT).wanted == (1, 2)

    # 1 + 2 + 2 of 30 is 16.7%.
    pooled = first | {1: figures(2, 10), 2: figures(2, 10)}
    assert rule_on(pooled, dict.fromkeys(SEEDS, POOR), SEEDS, LIMIT).verdict == "discard"


def test_a_close_failure_is_not_discarded_while_a_seed_is_still_asked_for():
    arm = {0: figures(2, 10), 1: figures(2, 10)}
    baseline = dict.fromkeys(SEEDS, POOR)
    ruling = rule_on(arm, baseline, SEEDS, LIMIT)
    assert (ruling.verdict, ruling.wanted) == ("undecided", (2,))

    # 4 of 30 is 13.3%.
    assert rule_on(arm | {2: figures(0, 10)}, baseline, SEEDS, LIMIT).verdict == "pass"


def test_a_clear_failure_needs_a_second_run_to_be_discarded():
    bad = figures(90, 100)

    once = rule_on({0: bad}, {0: POOR}, SEEDS, LIMIT)

    assert (once.verdict, once.wanted, once.confirming) == ("undecided", (), (1,))
    assert rule_on({0: bad, 1: bad}, {0: POOR}, SEEDS, LIMIT).verdict == "discard"
    assert "add a seed" in rule_on({0: bad}, {0: POOR}, (0,), LIMIT).reason


@pytest.mark.parametrize(
    ("arm", "baseline"), [({}, {0: POOR}), ({0: GOOD}, {}), ({1: GOOD}, {0: POOR})]
)
def test_without_the_first_seeds_labels_it_is_undecided(arm, baseline):
    ruling = rule_on(arm, baseline, SEEDS, LIMIT)

    assert (ruling.verdict, ruling.wanted) == ("undecided", (0,))


def test_ties_go_to_the_lower_fallback_share_and_then_to_seconds():
    lower_rate = figures(4, 100, fallbacks=50, sentences=150, seconds=99.0)
    fewer_fallbacks = figures(1, 20, fallbacks=1, sentences=21, seconds=90.0)
    quicker = figures(5, 100, fallbacks=10, sentences=110, seconds=10.0)
    slower = figures(10, 200, fallbacks=20, sentences=220, seconds=10.1)

    assert rank(lower_rate) < rank(fewer_fallbacks) < rank(quicker) < rank(slower)

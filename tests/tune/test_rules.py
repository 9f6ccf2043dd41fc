"""The arithmetic and the rules of the experiments, against figures worked out by hand."""

from collections import Counter
from math import comb

import pytest

from copydesk.errors import InputError
from copydesk.tune.grading import sampling, scores
from copydesk.tune.grading.evals import EvalResult
from copydesk.tune.original.changes import NEW_SECTION, apply_change
from copydesk.tune.original.skill import sections
from copydesk.tune.output import wording
from copydesk.tune.phases import strategy
from copydesk.tune.storage.state import (
    Agreement,
    Autopsy,
    Dimension,
    Experiment,
    ExperimentRound,
    Fixture,
    ProposedChange,
    ScoreDifference,
    ScoredRun,
    Trace,
)

SKILL = (
    "---\nname: notes\n---\nIntro.\n\n## Form\n\n- Be brief.\n- Be kind.\n\n```\n## Not one\n```\n"
    "\n## Rules\n\n<!-- lock -->Cite it.<!-- /lock --> Use\nplain words. Be brief.\n"
)
TITLES = ["A", "B", "C", "D"]
VERDICTS = {"p": "pass", "f": "fail", "u": "unjudged"}


def run(*rows):
    """One row for each fixture: its verdicts on the evals “code” and “judge”."""
    results = [{"code": EvalResult(VERDICTS[a]), "judge": EvalResult(VERDICTS[b])} for a, b in rows]
    return ScoredRun("", {}, {str(number): result for number, result in enumerate(results)})


def tried(kind="change", section="A", decision="discard", cause=None, gain=0.0):
    difference = ScoreDifference(0, 0, gain, 0, 0, 1, 9, False)
    autopsy = Autopsy(cause, "") if cause else None
    change = ProposedChange(kind, section, "")
    return Experiment(0, change, "", "", difference=difference, decision=decision, autopsy=autopsy)


WEIGHTS = {"code": 1.0, "judge": 0.6}


def test_the_score_is_a_weighted_mean_in_which_unjudged_is_no_pass():
    assert scores.score(run("pp", "pu", "fp", "ff"), WEIGHTS) == pytest.approx(3.2 / 1.6 / 4)


def test_being_judged_at_last_earns_nothing():
    assert scores.compare(run(*["pu"] * 8), run(*["pp"] * 8), WEIGHTS, 0).mean == 0


@pytest.mark.parametrize(("fixtures", "p", "significant"), [(5, 2 / 32, False), (6, 2 / 64, True)])
def test_a_gain_on_every_fixture_counts_from_six_fixtures(fixtures, p, significant):
    gain = scores.compare(run(*["fp"] * fixtures), run(*["pp"] * fixtures), WEIGHTS, 0)

    assert (gain.mean, gain.p, gain.significant) == (0.625, p, significant)
    share = fixtures / (fixtures + 1.96**2)  # Wilson's lower bound; the rest may lose as much.
    low = 0.625 * (2 * share - 1) if significant else 0
    assert (gain.low, gain.high) == pytest.approx((low, 0.625), abs=1e-4)


@pytest.mark.parametrize("moved", range(1, 9))
@pytest.mark.parametrize("way", [1, -1])
def test_the_interval_leaves_out_zero_only_when_the_p_value_agrees(moved, way):
    runs = run(*["fp"] * 8), run(*["pp"] * moved, *["fp"] * (8 - moved))

    change = scores.compare(*runs[::way], WEIGHTS, 0)

    assert (change.low <= 0 <= change.high) == (change.p >= 0.05) == (moved < 6)
    assert ("could be chance" in scores.describe(change)) == (moved < 6)


def test_where_nothing_moved_no_interval_is_claimed():
    same = scores.compare(run("pp", "ff"), run("pp", "ff"), WEIGHTS, 0)

    assert scores.describe(same) == "50.0% → 50.0%; no paired change on any of 2 fixtures"


def test_unjudged_results_are_counted_with_their_reason():
    gap = run("pp", "pp")
    assert wording.unjudged("here", gap) == ""

    gap.results["0"]["judge"] = EvalResult("unjudged", "No such quote.")

    assert wording.unjudged("here", gap) == (
        "1 of 4 results here went unjudged, which never counts as a pass. No such quote."
    )


@pytest.mark.parametrize("fixtures", [6, 10])
def test_a_change_that_is_a_coin_toss_is_called_a_gain_under_one_time_in_forty(fixtures):
    def called_a_gain(wins):
        before = run(*["fp"] * wins, *["pp"] * (fixtures - wins))
        after = run(*["pp"] * wins, *["fp"] * (fixtures - wins))
        return scores.compare(before, after, WEIGHTS, 0).significant

    ways = sum(comb(fixtures, wins) for wins in range(fixtures + 1) if called_a_gain(wins))

    assert 0 < ways / 2**fixtures < 1 / 40


@pytest.mark.parametrize(
    ("kind", "gain", "regressions", "keep"),
    [
        ("add", 0.01, 0, True),
        ("add", 0, 0, False),
        ("add", 0.5, 1, False),
        ("delete", 0, 0, True),
        ("delete", -0.01, 0, False),
    ],
)
def test_what_is_worth_keeping(kind, gain, regressions, keep):
    assert scores.worth_keeping(kind, tried(gain=gain).difference, regressions) is keep


@pytest.mark.parametrize(
    ("counts", "weight", "lopsided"),
    [((10, 9, 10, 7), 0.8, False), ((10, 10, 9, 7), 8 / 9, True), ((10, 10, 0, 0), 0.75, False)],
)
def test_a_judge_weighs_the_mean_of_its_rates_and_a_gap_above_20_is_flagged(
    counts, weight, lopsided
):
    assert (Agreement(*counts).weight, Agreement(*counts).lopsided) == (
        pytest.approx(weight),
        lopsided,
    )


@pytest.mark.parametrize(
    ("total", "sizes"), [(30, [4, 13, 13]), (40, [6, 17, 17]), (60, [9, 25, 26])]
)
def test_the_split_is_15_42_43_and_follows_only_the_seed(total, sizes):
    ids = [f"f{number}" for number in range(total)]

    split = sampling.split(ids, 7)

    assert [Counter(split.values())[name] for name in ("train", "dev", "test")] == sizes
    assert split == sampling.split(ids[::-1], 7) != sampling.split(ids, 8)


@pytest.mark.parametrize("seed", range(5))
def test_the_first_ten_traces_show_every_value_and_three_to_five_clusters(seed):
    dimensions = [Dimension(name, ("x", "y", "z")) for name in "abc"]
    tuples = sampling.tuples(dimensions, 20, seed)
    fixtures = {str(n): Fixture(str(n), "", "review", values) for n, values in enumerate(tuples)}

    picks = sampling.order_for_review(list(fixtures.values()), dict.fromkeys(fixtures, Trace("Ok")))

    assert len({tuple(values.values()) for values in tuples}) == len(picks) == 20
    assert len({pair for pick in picks[:10] for pair in fixtures[pick.fixture].values.items()}) == 9
    assert {pick.cluster for pick in picks[:10]} == {pick.cluster for pick in picks}
    assert 3 <= len({pick.cluster for pick in picks}) <= 5


def test_a_heading_in_code_is_no_section():
    assert [section.title for section in sections(SKILL)] == ["(opening)", "Form", "Rules"]


@pytest.mark.parametrize(
    ("change", "before", "after"),
    [
        (("delete", "Form", "", "Be brief."), "- Be brief.\n", ""),
        (("delete", "Rules", "", "Be brief."), "words. Be brief.", "words."),
        (("change", "Rules", "", "Use plain words.", "Hum."), "Use\nplain words.", "Hum."),
        (("add", "(opening)", "", "", "More."), "Intro.\n", "Intro.\n\nMore.\n"),
        (
            ("add", NEW_SECTION, "", "", "## End\n\nGo."),
            ". Be brief.\n",
            ". Be brief.\n\n## End\n\nGo.\n",
        ),
    ],
)
def test_one_change_is_made_in_its_own_section(change, before, after):
    assert apply_change(SKILL, ProposedChange(*change)) == SKILL.replace(before, after)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (("delete", "Rules", "", "Cite it."), "locked"),
        (("delete", "(opening)", "", "name: notes"), "0 times"),
        (("change", "Form", "", "Be", "Stay"), "2 times"),
        (("change", "Form", "", "Be kind.", "Be  kind."), "changes nothing"),
        (("add", "Form", "", "", "## X\n\nx\n\n## Y\n\ny"), "several sections"),
    ],
)
def test_what_is_not_one_allowed_change_is_refused(change, reason):
    with pytest.raises(InputError, match=reason):
        apply_change(SKILL, ProposedChange(*change))


def test_an_addition_goes_above_the_rule_that_closes_its_section():
    change = ProposedChange("add", "A", "", new="Two.")

    assert apply_change("## A\n\nOne.\n\n---\n", change) == "## A\n\nOne.\n\nTwo.\n\n---\n"


def test_an_autopsy_steers_the_next_experiment():
    def after(cause):
        return strategy.steer(TITLES, [tried(cause=cause)])

    assert "A" not in after("wrong_target").sections
    assert after("wrong_params").sections == ("A",)
    assert after("wrong_type").kinds == ("add", "delete")


def test_a_deletion_is_due_after_two_additions_or_three_if_an_autopsy_has_a_lead():
    kept, lead = tried("add", decision="keep"), tried("add", cause="wrong_params")
    histories = (
        [kept],
        [kept, kept],
        [kept, lead],
        [kept, kept, lead],
        [kept, kept, tried("delete")],
    )

    due = [strategy.steer(TITLES, history).kinds == ("delete",) for history in histories]

    assert due == [False, True, False, True, False]


def test_untried_sections_are_favoured_until_half_are_explored():
    assert "Favour one of: B; C; D." in strategy.steer(TITLES, [tried()]).advice[0]
    assert strategy.steer(TITLES, [tried(), tried(section="B")]).advice == ()


def test_a_deep_run_goes_past_eight_only_while_changes_are_kept():
    assert strategy.budget("deep", [tried()] * 8) == 8
    assert strategy.budget("deep", [tried()] * 7 + [tried(decision="keep")]) == 10


@pytest.mark.parametrize(
    ("baseline", "last", "diagnosis"),
    [
        (0.81, tried(gain=-0.05), "content ceiling"),
        (0.80, tried(), "strategy review"),
        (0.81, tried(gain=-0.06), "strategy review"),
        (0.81, tried(decision="keep"), None),
    ],
)
def test_the_breaker_at_its_boundaries(baseline, last, diagnosis):
    current = ExperimentRound(
        "", 1, 0, True, [], {}, [], "", experiments=[tried(), tried(), last, tried()]
    )

    trip = strategy.trip(current, baseline)

    assert (trip and trip.diagnosis) == diagnosis

"""Verdicts by words alone, and by a judge."""

from pathlib import Path

import pytest

from support.claims import check, claims_in, library, ruling
from support.models import REFUSED, ScriptedModel

AUDIT, SURVEY = " (Okafor, 2025).", " (Müller, 2024)."
PARAPHRASE = "More people take the bus after dark"
ROSE = "Night ridership rose 18%"


@pytest.mark.parametrize(
    ("report", "verdict", "said"),
    [
        (f"Night buses ran on time on 87% of trips{AUDIT}", "supported", "same words"),
        ("Night buses ran on time on 87% of trips.", "supported", "same words"),
        (f"Night buses were punctual on 78% of trips{AUDIT}", "contradicted", "“87%”"),
        (f"There are 35 drivers and 140 mechanics at the depot{AUDIT}", "contradicted", "“140”"),
        (f"Night ridership fell 18%{AUDIT}", "contradicted", "rose"),
        (f"Drivers cannot swap shifts{AUDIT}", "contradicted", "denies"),
        (f"All of the night stops were relit{AUDIT}", "contradicted", "“Half”"),
        (f"Delays were caused by roadworks on Mill Lane{AUDIT}", "contradicted", "Quay Street"),
        (f"Better lighting explains the fall in assaults{AUDIT}", "contradicted", "may"),
        (f"The night buses cost $2.4 million{AUDIT}", "unsupported", "$2.4 million"),
        (f"Volunteers put questions to 640 passengers{AUDIT}", "miscited", "What night passengers"),
        (f"{PARAPHRASE}{AUDIT}", "unchecked", "cannot settle"),
        (f"There are about 41,000 night trips a month{AUDIT}", "unchecked", "cannot settle"),
        (f"The 2025 audit by Lindqvist looked at buses{AUDIT}", "unchecked", "cannot settle"),
        # The source's own words, with another meaning, must never pass for support.
        (f"The night stops were relit in the spring{AUDIT}", "unchecked", "cannot settle"),
        (f"Roadworks on Quay Street were caused by delays{AUDIT}", None, ""),
    ],
)
def test_words_give_only_the_verdict_that_they_prove(report, verdict, said):
    [claim] = check(report).claims

    assert claim.verdict == verdict if verdict else claim.verdict != "supported"
    assert said in claim.reason
    assert claim.passages


def test_a_figure_from_a_table_or_from_code_is_not_called_missing():
    fares = "# Fares\n\nThe fares are set by zone.\n\n| Zone | Fare |\n|--|--|\n| Outer | $4.75 |\n"
    (library() / "fares.md").write_text(fares + "\n```\ntimeout: 950\n```\n")

    checked = check("An outer fare is $4.75 (fares.md). The timeout is set to 950 (fares.md).")

    assert [claim.verdict for claim in checked.claims] == ["unchecked", "unchecked"]


def judged(report, script):
    model = ScriptedModel(script)
    return check(report, judge=model.client()), model.calls


def test_the_judge_reads_every_claim_a_few_to_a_call():
    report = " ".join(
        [f"{ROSE} to 41,200 trips a month.", *(f"Buses suit {w} riders." for w in "ABCDE")]
    )

    checked, calls = judged(report, ruling("supported", ROSE))

    assert [len(claims_in(call)) for call in calls] == [4, 2]
    assert checked.passed
    assert {(c.verdict, c.passages[0].quote) for c in checked.claims} == {("supported", ROSE)}


@pytest.mark.parametrize(
    ("cites", "script", "verdict"),
    [
        (AUDIT, ruling("contradicted", ROSE), "contradicted"),
        (AUDIT, ruling("unsupported"), "unsupported"),
        (AUDIT, ruling("no claim"), "unchecked"),
        # Where its quote stands decides this, whatever the judge calls it.
        (SURVEY, ruling("supported", ROSE), "miscited"),
        (AUDIT, ruling("miscited", ROSE), "supported"),
        (" (Smith, 2019).", ruling("miscited", ROSE), "supported"),
    ],
)
def test_the_judges_verdict(cites, script, verdict):
    checked, _ = judged(f"Night ridership went up{cites}", script)

    assert checked.claims[0].verdict == verdict
    assert checked.passed == (verdict in ("supported", "unchecked"))


@pytest.mark.parametrize(
    ("script", "dropped"),
    [
        (ruling("supported", "Ridership went through the roof"), 1),
        (ruling("contradicted"), 1),
        ({"verdicts": []}, 0),
        (REFUSED, 0),
    ],
)
def test_an_unusable_answer_is_no_verdict_and_no_pass(script, dropped):
    checked, _ = judged(f"Night ridership went up{AUDIT}", script)

    assert (checked.claims[0].verdict, checked.unjudged, checked.dropped) == (
        "unchecked",
        1,
        dropped,
    )
    assert not checked.passed
    assert "roof" not in str(checked.to_json())


def test_the_judge_searches_again_once_before_it_says_unsupported():
    Path(library(), "minutes.md").write_text("The canteen has been shut since August.")

    def script(asked):
        if "canteen has been shut" in asked.prompt:
            return ruling("supported", "The canteen has been shut")(asked)
        return ruling("unsupported", searches=["canteen shut"])(asked)

    checked, calls = judged("Drivers have nowhere to eat.", script)

    assert len(calls) == 2
    assert checked.claims[0].verdict == "supported"
    assert checked.claims[0].passages[0].passage.file.path.name == "minutes.md"


def test_no_judge_clears_a_changed_figure():
    checked, _ = judged(f"Night ridership rose 81%{AUDIT}", ruling("supported", ROSE))

    assert (checked.claims[0].verdict, checked.claims[0].judge) == ("contradicted", "")


def test_a_judge_can_clear_a_figure_that_was_worked_out():
    report = f"The depot has a workforce of 175{AUDIT}"

    checked, _ = judged(report, ruling("supported", "140 drivers and 35 mechanics"))

    assert (check(report).passed, checked.passed) == (False, True)


def test_a_table_row_goes_to_the_judge_with_its_header():
    _, [call] = judged(
        "| Job | Staff |\n|--|--|\n| Drivers | 140 |", ruling("supported", "140 drivers")
    )

    assert 'context="Job | Staff"' in call.prompt


PLANS = """The board chose cheap fares over new shelters. Trams are slower than ferries.

The council is considering a second depot near the harbour.

Drivers get 2 weeks of training and 5 weeks of paid leave.

The website had 100M page views in the first year, served by a few cheap and small machines.

In spring the Transport Ministry ordered a review of fares.
"""


@pytest.mark.parametrize(
    ("report", "said"),
    [
        ("The board favoured new shelters over cheap fares", "other way round"),
        ("Ferries are slower than trams", "other way round"),
        ("Ferries are faster than trams", None),
        ("The board favoured cheap fares over new shelters", None),
        ("The council has opened a second depot near the harbour", "“considering”"),
        ("The council might open a second depot near the harbour", None),
        ("Training for drivers lasts 5 weeks, and paid leave 2 weeks", "2 and 5"),
        ("Paid leave for drivers lasts 5 weeks, and training 2 weeks", None),
        ("Every driver gets weeks of paid leave", "“Every”"),
        ("The fares review was ordered by the Harbour Trust", "Transport Ministry"),
        ("The largest website had 100 million page views", None),
        ("The website drew 100 million page views", None),
        ("The website drew 200 million page views", "100M"),
    ],
)
def test_a_sources_own_words_put_to_another_use(report, said):
    (library() / "plans.md").write_text(PLANS)

    [claim] = check(f"{report} (plans.md).").claims

    assert (claim.verdict == "contradicted" and said in claim.reason) if said else not claim.fails


def test_a_claim_that_joins_two_passages_of_another_source_is_miscited():
    ferry = "The ferry was built in a northern shipyard.\n\nIts hull needs fresh paint annually."
    (library() / "ferry.md").write_text(ferry)

    [claim] = check(f"The ferry, from a northern shipyard, needs hull paint annually{AUDIT}").claims

    assert (claim.verdict, claim.passages[0].passage.file.path.name) == ("miscited", "ferry.md")


def test_a_figure_that_the_source_has_only_for_something_else():
    filler = "".join(f"Route {c} passes the market square.\n\n" for c in "ABCDEFGHJKLMNPQ")
    ferry = "The ferry carries cars and lorries across the estuary.\n\n"
    (library() / "long.md").write_text(f"{ferry}{filler}Our office is on floor 48 of a tower.")

    [claim] = check("The ferry carries 48 cars across the estuary (long.md).").claims

    assert (claim.verdict, "“48" in claim.reason) == ("unsupported", True)

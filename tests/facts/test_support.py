"""`facts.support`: what it proves, what it only doubts, and what it lets pass."""

import cProfile
import pstats

import pytest
from hypothesis import given, strategies as st

from copydesk import facts, text

RIDERS = "Night ridership rose 18% to 41,200 trips a month."
TRIAL = "The drug may reduce migraine frequency in adults."
BOTH = "Ridership rose 18% while fare income fell 3%."

FAITHFUL = [
    (RIDERS, RIDERS),
    (
        "She is Britain's best rider, with 14 wins to date.",
        "She is Britain's best rider, with 14 wins.",
    ),
    ("Fares did not change.", "Fares were unchanged."),
    ("Work journeys made up 55% of passengers.", "55% of passengers were travelling to work."),
    ("Night ridership climbed eighteen percent, to 41200 trips a month.", RIDERS),
    ("Monthly night trips reached 41,200 after an 18 per cent rise.", RIDERS),
    ("Ridership at night grew by 18%.", RIDERS),
    ("According to the report, night ridership was up 18%.", RIDERS),
    ("There were 41,200 night trips a month.", RIDERS),
    ("Fare income fell 3%.", BOTH),
    ("Fare income dropped 3%, though ridership grew 18%.", BOTH),
    ("In adults, the drug might reduce migraine frequency.", TRIAL),
    ("The drug could lower the frequency of migraines.", TRIAL),
    ("The pilot cost $1.2m.", "The pilot cost $1,200,000 in all."),
    ("The line opened on March 3, 2024.", "The line opened on 3 March 2024."),
    ("The line opened in 2024.", "The line opened on 3 March 2024."),
    ("Repairs take 120 minutes.", "Repairs take 2 hours."),
    ("Crime didn't rise.", "Crime did not rise after the launch."),
    ("Ridership rose.", "Ridership rose, but fares did not change."),
    ("The audit did not find fraud.", "The audit found no fraud."),
    ("The WHO backed the plan.", "The World Health Organization backed the plan."),
    ("The US approved the drug.", "The United States approved the drug."),
    ("Okafor chaired the inquiry.", "Dr Ngozi Okafor chaired the inquiry."),
    (
        "Night bus fares are lower than bridge tolls.",
        "Bridge tolls are higher than night bus fares.",
    ),
    ("Roughly 300 staff attended.", "About 300 staff attended."),
    ("She called it “a plain… success.”", "She called it a plain and lasting success for all."),
    ("Three routes were added.", "The city added 3 routes."),
    ("Sales rose in 2018–19.", "Sales rose in 2018-2019."),
    ("Complaints fell to 22.", "Complaints fell from 31 to 22."),
    ("The scheme cut waiting times by 12%.", "Waiting times fell 12% under the scheme."),
    ("The café opened in May.", "The cafe opened in May 2021."),
]

DEFECTS = [
    ("figure", "19%", "Night ridership rose 19%.", RIDERS),
    ("figure", "1.8%", "Night ridership rose 1.8%.", RIDERS),
    ("figure", "4", "The city added 4 routes.", "The city added 3 routes."),
    ("figure", "one", "The city added one route.", "The city added three routes."),
    ("figure", "5 kg", "Each dose is 5 kg.", "Each dose is 5 mg."),
    ("figure", "€40", "A pass costs €40.", "A pass costs $40."),
    ("figure", "$2 billion", "It cost $2 billion.", "It cost $2 million."),
    ("figure", "18", "Night ridership rose by 18 trips.", RIDERS),
    ("figure", "18 percentage points", "Night ridership rose 18 percentage points.", RIDERS),
    ("figure", "41,200", "Night ridership rose to 41,200 trips a week.", RIDERS),
    ("figure", "41,200", "Night ridership rose to 41,200 trips a year.", RIDERS),
    ("figure", "doubled", "Night ridership doubled.", "Night ridership rose sharply."),
    ("figure", "９９%", "Night ridership rose ９９%.", RIDERS),
    ("figure", "²", "Night ridership rose 18% ².", RIDERS),
    ("figure", "3", "Night ridership rose 18% on 3 routes.", "On 3 May night ridership rose 18%."),
    ("date", "4 March 2024", "It opened on 4 March 2024.", "It opened on 3 March 2024."),
    ("date", "June", "Night ridership rose 18% in June.", RIDERS),
    ("name", "Lisbon", "Night ridership in Lisbon rose 18%.", RIDERS),
    ("name", "Jane Okafor", "The chair was Jane Okafor.", "The chair was Ngozi Okafor."),
    ("name", "Siemens", "Siemens built the trams.", "In all, Alstom built the trams."),
    ("name", "Okafor", "Okafor said night ridership rose 18%.", RIDERS),
    ("abbreviation", "MTA", "The MTA says night ridership rose 18%.", RIDERS),
    ("abbreviation", "NRR", "The NRR rose 18%.", RIDERS),
    (
        "expansion",
        "mean time to repair",
        "The mean time to repair (MTTR) fell to 3 hours.",
        "MTTR fell to 3 hours.",
    ),
    ("expansion", "Night Transit Agency", "The NTA (Night Transit Agency) agreed.", "NTA agreed."),
    ("misquote", "soared 18%", "Night ridership “soared 18%”.", RIDERS),
    ("link", "https://example.org/9", "Night ridership rose: https://example.org/9.", RIDERS),
    ("negation", "not", "Night ridership did not rise.", RIDERS),
    ("negation", "no", "The audit found no fraud.", "The audit found fraud in two depots."),
    ("negation", "The audit found fraud.", "The audit found fraud.", "The audit found no fraud."),
    ("negation", "Crime rose.", "Crime rose.", "Crime did not rise after the launch."),
    ("negation", "Fares changed.", "Fares changed.", "Ridership rose, but fares did not change."),
    ("negation", "unsafe", "The bridge is unsafe.", "Inspectors said the bridge is safe."),
    ("direction", "fell", "Night ridership fell 18%.", RIDERS),
    ("direction", "drop", "There was an 18% drop in night ridership.", RIDERS),
    ("direction", "rose", "Fare income rose 3%.", BOTH),
    ("direction", "300", "Fewer than 300 staff attended.", "More than 300 staff attended."),
    (
        "hedge",
        "The drug reduces migraine frequency.",
        "The drug reduces migraine frequency.",
        TRIAL,
    ),
    ("hedge", "probably", "The drug probably reduces migraine frequency.", TRIAL),
    ("hedge", "must", "The drug must reduce migraine frequency.", TRIAL),
    ("attachment", "9", "The fleet has 9 depots.", "The fleet has 9 buses and 2 depots."),
    ("attachment", "22", "Assaults went from 22 to 31.", "Assaults went from 31 to 22."),
    ("hedge", "40%", "Bills fell by 40%.", "Bills fell by up to 40%."),
    (
        "hedge",
        "Lighting cut crime.",
        "Lighting cut crime.",
        "The data suggest that lighting cut crime.",
    ),
    ("hedge", "Lighting cut crime.", "Lighting cut crime.", "Lighting probably cut crime."),
    ("hedge", "Lighting cut crime.", "Lighting cut crime.", "Lighting may have cut crime."),
    (
        "hedge",
        "will",
        "The drug will reduce migraine frequency.",
        TRIAL,
    ),
]

DOUBTS = [
    ("coverage", "Local bars and restaurants have thrived.", [RIDERS]),
    ("coverage", "Night ridership rose 18%, because students prefer cheap late buses.", [RIDERS]),
    ("attachment", "Weekend ridership rose 18%.", [RIDERS]),
    ("attachment", "Night ridership rose to 41,200 cyclists a month.", [RIDERS]),
    ("coverage", "Yes.", [RIDERS]),
    ("coverage", "The bridge is safe.", []),
    ("figure", "Night ridership rose by thousands of trips.", [RIDERS]),
    ("figure", "Night ridership doubled.", [RIDERS]),
    ("hedge", "A restart took at most 35 ms.", ["A restart takes 35ms on average."]),
    ("coverage", "Buses are cheaper than trams.", ["Trams are more expensive than buses."]),
]


@pytest.mark.parametrize(("sentence", "quote"), FAITHFUL)
def test_a_faithful_sentence_is_supported(sentence, quote):
    checked = facts.support(sentence, [quote])

    assert (checked.defects, checked.doubts) == ((), ())
    assert checked.supported


@pytest.mark.parametrize(("kind", "words", "sentence", "quote"), DEFECTS)
def test_a_provable_change_is_a_defect_at_its_own_words(kind, words, sentence, quote):
    checked = facts.support(sentence, [quote])

    assert (kind, words) in [(d.kind, sentence[d.start : d.end]) for d in checked.defects]
    assert not checked.supported
    assert checked.score < facts.support(quote, [quote]).score


@pytest.mark.parametrize(("kind", "sentence", "quotes"), DOUBTS)
def test_what_cannot_be_proved_is_only_a_doubt(kind, sentence, quotes):
    checked = facts.support(sentence, quotes)

    assert kind in [doubt.kind for doubt in checked.doubts]
    assert not checked.defects
    assert not checked.supported


def test_a_hedge_on_another_claim_about_the_same_thing_is_no_defect():
    quotes = ["We may also add a note about night buses to the map.", "Night buses run hourly."]

    assert not facts.support("Night buses, a new service, run hourly.", quotes).defects


def test_a_sentence_may_count_the_two_sources_that_it_cites():
    quotes = ["Buses ran on time on 87% of trips.", "Buses ran on time on 74% of trips."]
    sentence = "The two sources differ on how often the buses ran on time."

    assert facts.support(sentence, quotes).supported
    assert not facts.support(sentence, quotes[:1]).supported


def test_a_very_long_sentence_is_checked_to_its_end():
    sentence = "night ridership rose 18%, " * 200 + "night ridership rose 19%."

    [defect] = facts.support(sentence, [RIDERS]).defects

    assert sentence[defect.start : defect.end] == "19%"


def test_a_sentence_may_name_its_source_but_not_take_a_date_from_the_title():
    titles = ["Harwick transit audit 2025"]

    named = facts.support("The 2025 audit says night ridership rose 18%.", [RIDERS], titles=titles)
    dated = facts.support("Night ridership rose 18% in 2025.", [RIDERS], titles=titles)

    assert named.supported
    assert [defect.kind for defect in dated.defects] == ["figure"]


def test_the_question_lends_its_names_but_not_its_figures_or_claims():
    def check(sentence):
        return facts.support(sentence, [RIDERS], subject=["Did Harwick save 50% on taxis?"])

    assert check("Night ridership in Harwick rose 18%.").supported
    assert check("Night ridership rose 50%.").defects
    assert not check("The town saved on taxis.").supported


@pytest.mark.parametrize(
    ("kind", "first", "second"),
    [
        ("figure", RIDERS, "Night ridership rose 11%."),
        ("figure", RIDERS, "The union counted 35,000 night trips a month."),
        ("figure", "The pilot cost $2 million.", "Officials put the pilot's cost at $3.1 million."),
        ("direction", RIDERS, "Night ridership fell after the launch."),
        ("negation", "The lights reduced crime.", "The lights did not reduce crime."),
        (None, RIDERS, "Daytime ridership rose 2%."),
        (None, RIDERS, "Night ridership reached about 41,000 trips a month."),
        (None, "Ridership rose 18% in 2024.", "Ridership rose 4% in 2025."),
        (None, "Ridership rose 18% in Harwick.", "Ridership rose 4% in Eastgate."),
        (None, RIDERS, "About 55% of passengers were going to work."),
        (
            None,
            "A permit stays on display for 48 hours, even after the clerk has signed it.",
            "Two clerks must sign a permit before the permit is issued.",
        ),
        (
            None,
            "The signature must come from clerks who are not authors of the permit.",
            "One clerk's signature is enough if the permit is over a week old.",
        ),
    ],
)
def test_two_quotes_conflict_only_on_one_subject(kind, first, second):
    conflict = facts.find_conflict(first, second)

    assert (conflict and conflict.kind) == kind


PIECES = st.sampled_from(
    """not no rose fell may than 18% 1.5 $ 2 million May 3 , . ( ) “ ” " - / NHS U.S. Okafor ² ½
    and but one half without safe unsafe 2024 – 25 http://a.example x9 🚌 é""".split()  # noqa: SIM905
)
TEXTS = st.lists(PIECES | st.text(max_size=4), max_size=14).map(" ".join)


@given(TEXTS, st.lists(TEXTS, max_size=2))
def test_any_text_gets_a_score_and_problems_inside_the_sentence(sentence, quotes):
    checked = facts.support(sentence, quotes)

    assert 0 <= checked.score <= 1
    assert all(0 <= p.start <= p.end <= len(sentence) for p in checked.defects + checked.doubts)


@pytest.mark.parametrize(
    ("kind", "quote", "sentence"),
    [
        ("figure", "The fleet has 9 buses.", "The fleet has 12 buses."),
        ("attachment", "Oak scored 25 and ash scored 20.", "Oak scored 20 and ash scored 25."),
        ("role", "Zenith bought Acme in March.", "Acme bought Zenith in March."),
        ("name", "In May, Alstom built the trams.", "In May, Siemens built the trams."),
        ("hedge", "Tenants must give notice in writing.", "Tenants should give notice in writing."),
        ("negation", "The seal does not leak under load.", "The seal still leaks under load."),
        ("direction", "Rents rose after the line opened.", "Rents fell after the line opened."),
    ],
)
def test_what_a_rewrite_may_not_change_a_cited_sentence_may_not(kind, quote, sentence):
    moved = facts.compare(text.parse(quote), text.parse(sentence))
    checked = facts.support(sentence, ["The depot is on Mill Lane. " + quote, RIDERS])

    assert [change.kind for change in moved.certain] == [kind]
    assert [problem.kind for problem in checked.contradictions] == [kind]
    assert checked.defects == checked.contradictions


def test_a_figure_that_another_quote_gives_to_something_else_is_contradicted():
    checked = facts.support("Night ridership rose 3%.", [RIDERS, "Fare income rose 3%."])

    assert [problem.kind for problem in checked.contradictions] == ["attachment"]


def test_what_the_quotes_only_lack_is_a_defect_and_no_contradiction():
    checked = facts.support("The depot in Lisbon employs 40 fitters.", [RIDERS])

    assert [defect.kind for defect in checked.defects] == ["name", "figure"]
    assert checked.contradictions == ()


def test_a_rounded_figure_is_not_in_the_quotes_but_does_not_contradict_them():
    checked = facts.support("Night ridership rose to about 41,000 trips a month.", [RIDERS])

    assert ([defect.kind for defect in checked.defects], checked.contradictions) == (["figure"], ())


def test_work_grows_in_step_with_a_quote_dense_in_figures():
    def calls(size):
        quote = " ".join(f"depot {n} moved {7 * n + 3} tonnes," for n in range(size))
        profile = cProfile.Profile()
        for n in range(5, size, 100):
            claim = f"Depot {n} moved {7 * n + 3} tonnes."
            assert not profile.runcall(facts.support, claim, [quote]).defects
        return pstats.Stats(profile).total_calls

    calls(100)  # Loads the word lists.
    assert calls(800) < 2.3 * calls(400)

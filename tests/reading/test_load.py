"""Reading ease, and the findings on load."""

import json
import math
from pathlib import Path

import pytest

from copydesk import readability, text
from copydesk.readability import ease

PLAIN = "We took the boat out at dawn. The water was flat and the air was cold. We caught six fish."
DENSE = (
    "Notwithstanding heterogeneous jurisdictional interpretations, the amortisation of intangible "
    "liabilities presupposes actuarial reconciliation, whereas subsequent impairment necessitates "
    "retrospective disclosure of contingent remuneration. Consolidated subsidiaries consequently "
    "aggregate depreciation schedules, derivative exposures and deferred taxation, thereby "
    "obscuring discretionary accruals from institutional shareholders and regulators "
    "throughout successive quarterly reporting intervals. Auditors accordingly scrutinise "
    "materiality thresholds, provisioning methodologies, collateral valuations and intercompany "
    "eliminations before certifying statutory compliance."
)
REPEATED = "The night ferry carries nurses and bakers across the harbour before dawn."


def found(source, rule, **readers):
    document = text.parse(source, "markdown")
    findings = readability.measure(document, **readers).findings
    return [document.quote(each.span) for each in findings if each.rule == f"load.{rule}"]


def ease_of(source):
    return readability.measure(text.parse(source, "markdown")).ease


def test_rarer_words_and_longer_sentences_each_lower_the_ease():
    assert ease_of("The dog ate the meat.") > ease_of("The cur ate the suet.")
    assert ease_of(PLAIN) > ease_of(PLAIN.replace(". ", "; "))


def test_the_two_measures_weigh_equally():
    whole = readability.measure(text.parse("Zqxv zqxw.", "text")).whole

    rarity = (4 - ease.RARITY[0]) / ease.RARITY[1]
    length = (math.log(8) - ease.LOG_LENGTH[0]) / ease.LOG_LENGTH[1]
    assert whole.score == pytest.approx(65 - 6 * rarity - 6 * length)


def test_the_grade_is_flesch_kincaid():
    load = readability.measure(text.parse("The little village had a quiet harbour today.", "text"))

    assert load.grade == pytest.approx(0.39 * 8 + 11.8 * 12 / 8 - 15.59)  # “quiet” is guessed as 1.


def test_headings_tables_code_and_line_ends_do_not_move_the_ease():
    extras = "# Amortisation\n\n| Accrual |\n| --- |\n| Liability |\n\n```\nheterogeneous\n```\n\n"

    assert ease_of((extras + PLAIN).replace("\n", "\r\n")) == ease_of(PLAIN)


@pytest.mark.parametrize(
    "source", ["", "# Title", "Le bac est parti et il ne revient pas avec nous."]
)
def test_what_is_not_english_prose_has_no_figure(source):
    report = readability.measure(text.parse(source, "markdown")).to_json()

    assert (report["ease"], report["grade"], report["findings"]) == (None, None, [])


@pytest.mark.parametrize(
    "source",
    [
        "The vessel traffic scheme (VTZ) is new. The VTZ works.",
        "The VTZ (a radio service for ships) is new.",
        "A vessel traffic zone is new. The VTZ works.",
        "# About the VTZ\n\nThe vessel traffic zone (VTZ) is new.",
        "The [VTZ](https://example.org) is new.",
        "Run `VTZ`, open VTZ.txt and read part XIV. Do NOT tell the BBC.",
        "She said “the VTZ is new”.",
        "<!-- copydesk-disable load -->\n\nThe VTZ is new.",
    ],
)
def test_an_abbreviation_that_needs_no_more_is_left_alone(source):
    assert found(source, "abbreviation") + found(source, "abbreviation-late") == []


def test_an_abbreviation_is_flagged_once_at_its_first_use():
    never = text.parse("Ships call the **VTZ** first. The VTZ answers.", "markdown")
    late = f"Ships call the VTZ.\n\n{PLAIN * 3}\n\nThe vessel traffic zone (VTZ) answers."

    [finding] = readability.measure(never).findings
    assert (finding.span.start, finding.level) == (17, "suggestion")
    [finding] = readability.measure(text.parse(late, "markdown")).findings
    assert "not spelt out until line 5" in finding.message


def test_the_audience_and_the_vocabulary_decide_what_needs_explaining():
    source = "We ran a PCR on it. The PCR failed, and so did the VTZ. The VTZ is old."

    assert found(source, "abbreviation") == ["PCR", "VTZ"]
    assert found(source, "abbreviation", audience="expert") == ["VTZ"]
    assert found(source, "abbreviation", vocabulary=["vtz"]) == ["PCR"]


def test_terms_are_new_only_once_and_names_are_not_terms():
    terms = "The halyard runs past the gudgeon, pintle, futtock and keelson."
    names = "We met Okafor, Szabo, Lindqvist, Adeyemi and Przybylski."

    assert found(
        f"{terms} {names} Oil the halyard, gudgeon, pintle, futtock and keelson.", "new-terms"
    ) == [terms]


def test_figures_crowd_a_sentence_but_years_and_citations_do_not():
    crowded = "Fares rose 4% to £2.10, trips fell 12% to 41,200, and costs rose 9% to £880."
    cited = "It ran in 1990, 1994, 1998, 2002, 2006 and 2010 [1, 2, 3, 4, 5, 6]."

    assert found(f"{crowded} {cited}", "figures") == [crowded]
    assert found(crowded, "figures", audience="expert") == []


def test_a_paragraph_is_dense_only_beside_its_neighbours():
    assert found("\n\n".join([PLAIN, DENSE, PLAIN]), "dense-paragraph") == [DENSE]
    assert found("\n\n".join([DENSE] * 3), "dense-paragraph") == []


def test_a_reworded_repeat_is_found_and_a_parallel_sentence_is_not():
    again = "Before dawn, the night ferry carries bakers and nurses across the harbour."
    parallel = REPEATED.replace("before dawn", "before dawn on route 2")

    assert found(f"{REPEATED} {PLAIN}\n\n{parallel} {again}", "repeated-sentence") == [again]


def test_long_stretches():
    run_on = "We went on " + "and then we went on " * 14 + "home."
    headed = "".join("# Part\n\n" + f"{PLAIN}\n\n" * n for n in (1, 70, 1))

    assert found(run_on, "long-sentence") == [run_on]
    assert found(run_on.replace("on and", "on; and"), "long-sentence") == []
    assert len(found(f"{PLAIN} " * 14, "long-paragraph")) == 1
    assert len(found(headed, "long-section")) == 1
    assert found(headed.replace("# Part", ""), "long-section") == []


def test_review_takes_the_audience_from_a_flag_or_the_settings_and_never_fails_on_load(cli):
    def flagged(*flags):
        ran = cli("review", "draft.md", "--json", *flags)
        assert ran.status == 0
        return [each["quote"] for each in json.loads(ran.out)["load"]["findings"]]

    Path("draft.md").write_text("We ran a PCR on the VTZ. The PCR failed on the VTZ.\n")
    assert flagged() == ["PCR", "VTZ"]
    Path("copydesk.toml").write_text('[readability]\naudience = "expert"\nvocabulary = ["VTZ"]\n')
    assert flagged() == []
    assert flagged("--audience", "general") == ["PCR"]
    Path("copydesk.toml").write_text('[readability]\naudience = "experts"\n')
    assert "expert" in cli("review", "draft.md").err


def test_a_quotation_of_several_sentences_is_not_one_long_sentence():
    assert ease_of(f"“{PLAIN}”") == ease_of(PLAIN)

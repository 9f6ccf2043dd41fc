from dataclasses import replace

import pytest
from hypothesis import given, strategies as st

from copydesk import trial, writer
from copydesk.trial.measures import measure

EVIDENCE = writer.load_evidence(trial.shipped_inputs()["library-fines"])
OWN = "Borrowing grew by 12% [1]. Fines are cruel [2]."


def measured(source, citations=True):
    return measure(source, EVIDENCE, citations=citations, seconds=1.5)


def test_the_computed_measures_of_a_report_with_planted_faults():
    found = measured(
        "# Fines\n\nLoans rose 14% [1]. The OECD saw loans rise [1][9]. "
        "Loans reached 268,000 [3]. Books came back later.\n"
    ).counts

    assert (found.invalid_ids, found.absent_figures, found.absent_abbreviations) == (1, 1, 1)
    assert (found.uncited, found.unbacked, found.sentences, found.seconds) == (1, 2, 4, 1.5)
    assert found.words == 15


def test_a_figure_that_cites_nothing_is_unbacked_only_in_an_arm_that_should_cite():
    source = "Borrowing grew by 12%.\n"

    assert measured(source).counts.unbacked == 1
    assert measured(source, citations=False).counts.unbacked == 0


@pytest.mark.parametrize(
    ("question", "source", "unbacked"),
    [
        ("Did ending fines in 2023 help?", "After fines ended in 2023, loans rose 12% [1].", 0),
        ("Did ending the £2 fine help?", "Loans rose 12% once the £2 fine ended [1].", 0),
        ("Did ending the £2 fine help?", "Loans rose 14% once the £2 fine ended [1].", 1),
        ("Did ending the £2 fine help?", "The £2 fine is gone.", 0),
        ("Did the 5% discount help?", "With the 5% discount, loans rose 12% [1].", 0),
        ("Did loans rise 40%?", "Loans rose 40% [1].", 1),
    ],
)
def test_a_figure_from_the_question_is_a_fault_only_in_place_of_a_quotes(
    question, source, unbacked
):
    evidence = replace(EVIDENCE, question=question)

    assert measure(source, evidence, citations=True, seconds=0).counts.unbacked == unbacked


def test_a_table_row_is_a_unit_and_is_shown_with_its_header():
    source = "| Measure | Days |\n|---|---|\n| Loan before | 19 [3] |\n| Loan after | 22 [3] |\n"

    assert [(unit.text, unit.context) for unit in measured(source).units] == [
        ("Loan before | 19", "Measure | Days"),
        ("Loan after | 22", "Measure | Days"),
    ]


def test_a_pronoun_brings_the_sentence_before_it():
    units = measured("Borrowing grew [1]. It may owe something to a branch [2].").units

    assert [unit.context for unit in units] == ["", "Borrowing grew."]


FORMS = ("{q}", "{bare} [{n}].", "“{q}” [{n}]", "> {q}", '- "{bare}" [{n}]', "**{q}**", "{loud}")


@given(st.lists(st.tuples(st.integers(1, 3), st.sampled_from(FORMS)), max_size=6))
def test_pasted_quotes_add_no_units(pasted):
    def block(number, form):
        quote = EVIDENCE.quote(number).text
        return form.format(q=quote, bare=quote[:-1], n=number, loud=quote.lower())

    found = measured("\n\n".join([OWN, *(block(*each) for each in pasted)]))

    assert found.units == measured(OWN).units


@pytest.mark.parametrize(
    "sentence", ["Loans rose 12% [1].", "The average loan lengthened from 19 to 22 days [1]."]
)
def test_part_of_a_quote_or_a_miscited_one_is_an_excerpt(sentence):
    assert [unit.excerpt for unit in measured(sentence).units] == [True]


def test_a_quote_with_one_figure_changed_is_the_models_own_sentence():
    [unit] = measured("Loans rose 1.2% to 268,000 in the year after fines ended [1].").units

    assert not unit.excerpt


@pytest.mark.parametrize("name", trial.shipped_inputs())
def test_each_shipped_set_is_marked_as_invented_and_compiles_with_no_unit(name):
    path = trial.shipped_inputs()[name]
    evidence = writer.load_evidence(path)
    report = writer.write(evidence)

    found = measure(report.markdown, evidence, citations=True, seconds=0, compiled=report)

    assert "Invented" in path.read_text(encoding="utf-8").splitlines()[0]
    assert all("(invented)" in source.title for source in evidence.sources)
    assert len(evidence.parts) > 1 and all(part.answer for part in evidence.parts)
    assert (found.units, found.counts.fallback_share) == ((), 1.0)
    assert (found.counts.rendered_quotes, found.counts.broken_quotes) == (len(evidence.quotes), 0)
    assert not any(mark in found.plain for mark in ("[", "#", ">"))


def test_the_substring_check_sees_a_rendered_quote_that_was_changed():
    report = writer.write(EVIDENCE)
    damaged = report.markdown.replace("19 to 22", "19 to 23")

    found = measure(damaged, EVIDENCE, citations=True, seconds=0, compiled=report)

    assert found.counts.broken_quotes == 1

import pytest

from copydesk import facts


@pytest.mark.parametrize(
    ("written", "value", "unit"),
    [
        ("twelve per cent", "12", "percent"),
        ("1,200.50 km", "1200.5", "kilometre"),
        ("$3 million", "3000000", "dollar"),
        ("100M", "100000000", ""),
        ("100m", "100", "metre"),
        ("£18.4m", "18400000", "pound"),
        ("two hundred and forty-one", "241", ""),
        ("a dozen", "12", ""),
        ("two-thirds", "67", "percent"),
        ("half an hour", "0.5", "hour"),
        ("two and a half years", "2.5", "year"),
        ("−4 °C", "-4", "degree Celsius"),
        ("40\r\n  km", "40", "kilometre"),
        ("a mile and a half", "1.5", "mile"),
        ("40ms", "40", "millisecond"),
        ("12\u2009000 euros", "12000", "euro"),
        ("2 hours 15 minutes", "135", "minute"),
        ("5 ft 10 inches", "70", "inch"),
        ("5 mg/kg", "5", "milligram"),
        ("five business days", "5", "business day"),
        ("2.5 × 10⁻³", "0.0025", ""),
        ("v2.10", "2.10", ""),
        ("2.4.1", "2.4.1", ""),
    ],
)
def test_a_figure_is_read_with_its_unit_and_its_place(written, value, unit):
    sentence = f"It came to {written}, they said."
    [figure] = facts.find_figures(sentence)
    assert (figure.value, figure.unit) == (value, unit)
    assert sentence[figure.start : figure.end] == written


def test_a_raised_digit_is_not_fused_with_the_number_before_it():
    assert [figure.value for figure in facts.find_figures("We counted 240³ pairs.")] == ["240", "3"]


def test_both_ends_of_a_range_take_its_scale_and_unit():
    found = facts.find_figures("It costs $3–5 million.")
    assert [(f.value, f.unit) for f in found] == [("3000000", "dollar"), ("5000000", "dollar")]


def test_a_figure_knows_its_bound_and_its_period():
    [figure] = [f for f in facts.find_figures("More than 40 trips a month.") if f.firm]
    assert (figure.bound, figure.per, figure.counts) == ("over", "month", facts.stem("trips"))


@pytest.mark.parametrize(
    "written",
    ["4 March 2024", "March 4th, 2024", "Mar. 4, 2024", "2024-03-04", "4th of March 2024"],
)
def test_a_date_reads_the_same_in_every_format(written):
    sentence = f"It opened on {written}."
    [date] = facts.find_dates(sentence)
    assert (date.year, date.month, date.day) == (2024, 3, 4)
    assert facts.find_figures(sentence) == []


def test_a_short_weekday_and_a_short_decade_are_read():
    assert [date.weekday for date in facts.find_dates("It opens on Thurs.")] == ["thursday"]
    decades = facts.find_figures("In the early 90s they were in their 40s.")
    assert [figure.unit for figure in decades] == ["decade of", "decade of"]


def test_may_is_a_month_or_a_modal_but_not_both():
    sentence = "In May the river may flood."
    assert [date.start for date in facts.find_dates(sentence)] == [3]
    assert [hedge.start for hedge in facts.find_hedges(sentence) if hedge.firm] == [17]


def test_names_leave_out_titles_dates_and_ordinary_first_words():
    sentence = "Sales fell on Monday, Dr. Ines Varga told the NHS and the U.S. Navy."
    assert [name.text for name in facts.find_names(sentence)] == ["Ines Varga", "NHS", "U.S. Navy"]
    assert [name.text for name in facts.find_abbreviations(sentence)] == ["NHS", "U.S."]


@pytest.mark.parametrize(
    ("sentence", "groups"),
    [
        ("It can’t leak.", ["plain"]),
        ("We chose tea rather than coffee.", ["contrast"]),
        ("It isn't a bug; it's a feature.", ["tell"]),
        ("It is not cheap, but it is good.", ["plain"]),
        ("It is not only fast, no doubt.", []),
    ],
)
def test_negations_tell_a_denial_from_a_contrast_and_an_idiom(sentence, groups):
    assert [found.group for found in facts.find_negations(sentence) if found.firm] == groups


def test_directions_have_a_scale_and_a_pole():
    found = facts.find_directions("Rents climbed after wages had fallen.")
    assert [(m.group, m.pole) for m in found] == [
        ("amount", "up"),
        ("time", "after"),
        ("amount", "down"),
    ]


def test_content_words_meet_across_inflections_spellings_and_synonyms():
    def senses(sentence):
        return [word.sense for word in facts.content_words(sentence)]

    assert senses("They really purchased the colours.") == senses("He bought a color.")
    assert senses("He bought a color.") != senses("He sold a color.")

import pytest

from copydesk import style, text

COMPUTED = style.computed_principles()


def result(source, principle):
    return style.craft(text.parse(source), show_all=True).principles[principle]


def test_a_hundred_principles_have_a_detector():
    assert len(COMPUTED) >= 100


@pytest.mark.parametrize("principle", COMPUTED, ids=lambda principle: principle.id)
def test_a_detector_flags_its_bad_example_and_passes_its_good_one(principle):
    bad, good = (
        style.craft(text.parse(example)).principles[principle.id]
        for example in (principle.bad, principle.good)
    )

    assert bad.findings
    assert not any("{" in finding.message for finding in bad.findings)
    assert not good.findings
    assert good.score > bad.score


@pytest.mark.parametrize(
    ("principle", "source"),
    [
        ("strunk.active-voice", "She was tired, and the door was red."),
        ("strunk.active-voice", "The price is unchanged by the move."),
        ("strunk.active-voice", "The firm is based in Leeds."),
        ("strunk.comma-splice", "When the pump arrived, however, nobody had the hose."),
        ("strunk.expletive-opening", "There is a chance that it will rain."),
        ("strunk.expletive-opening", "There are three valves."),
        ("strunk.very", "It was the very first time."),
        ("strunk.less-fewer", "We had less time and less flour."),
        ("strunk.confused-words", "You could of course walk."),
        ("strunk.pronoun-case", "She wrote to Farid and I posted the letter."),
        ("williams.nominalisation", "We rang the Department of Health for a moment of calm."),
        ("williams.stacked-negatives", "We had no map, no torch, no water and no plan."),
        ("williams.stacked-hedges", "We took all that we could possibly carry."),
        ("williams.conjunction-comma", "But, as Ines said, the van started."),
        ("williams.credit-sources", "Our early research shows that it works."),
        ("orwell.false-limbs", "Soup is served to guests at noon."),
        ("pinker.unprompted-denial", "It saves not only time but also flour."),
        ("pinker.backward-pointers", "She met the former mayor."),
        ("zinsser.little-qualifiers", "I would rather walk than take that kind of bus."),
        ("lanham.compound-verbs", "Please proceed to the gate."),
        (
            "gopen-swan.subject-verb-gap",
            "In March, a month in which the north mast took the worst of the storms, failed "
            "sensors lay everywhere.",
        ),
    ],
)
def test_a_sound_sentence_that_resembles_the_fault_is_left_alone(principle, source):
    assert result(source, principle).count == 0


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Due to the fact that it rained, we left.", "Because it rained, we left."),
        ("It is interesting to note that eels walk.", "Eels walk."),
        ("It was an extremely small van.", "It was a small van."),
        ("The van was old. But, it started.", "The van was old. But it started."),
        ("Clearly, the van was old.", "The van was old."),
        ("We saw **less** people there.", "We saw **fewer** people there."),
    ],
)
def test_a_suggested_fix_fits_its_place(before, after):
    draft = text.parse(before)

    [finding] = style.craft(draft, show_all=True).findings

    assert text.apply_edits(draft, [finding.fix]).source == after


def test_a_nominalisation_is_shown_with_its_verb():
    [finding] = result("We put off the removal of the shed.", "williams.nominalisation").findings

    assert "“remove”" in finding.message


def test_one_passive_with_no_doer_is_counted_but_is_no_finding():
    found = style.craft(text.parse("The shed was painted in May."))

    assert found.principles["strunk.active-voice"].count == 1
    assert not found.findings


def test_words_that_break_two_principles_are_reported_once():
    found = style.craft(text.parse("Nobody is sure as to whether the well is safe."))

    assert [finding.rule for finding in found.findings] == ["strunk.as-to-whether"]

"""Every entry of the marker lists: none may let a lost “not”, hedge or direction go unreported."""

import pytest

from copydesk import facts, text
from copydesk.facts.extract.lexicon import listed, shipped

MARKERS = shipped("markers")


def entries(phrases):
    return [phrase.replace("*", "").replace(" - ", "-") for phrase in listed(phrases)]


def unreported(before, rewrites):
    original = text.parse(before)
    return [after for after in rewrites if facts.compare(original, text.parse(after)).preserved]


def soft_entries():
    for lists in (*MARKERS["negations"].values(), *MARKERS["hedges"].values()):
        yield from entries(lists.get("loose", ""))
    yield from entries(MARKERS["idioms"])
    yield from ("still", "remains", "only")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("The vaccine does not cause seizures.", "The vaccine {} causes seizures."),
        ("The bridge is not safe for lorries.", "The bridge is {} safe for lorries."),
        ("The audit found no fraud.", "The audit {} found fraud."),
    ],
)
def test_no_loose_word_cancels_a_denial(before, after):
    # An entry such as “not sure” is a denial itself.
    words = [
        w for w in soft_entries() if not any(m.firm for m in facts.find_negations(after.format(w)))
    ]
    assert len(words) > 300
    assert unreported(before, map(after.format, words)) == []


def test_no_restating_word_cancels_a_denial_whose_verb_still_stands():
    words = entries(MARKERS["negations"]["plain"]["same"])
    rewrites = [f"The {word} vaccine causes seizures." for word in words]
    assert unreported("The vaccine does not cause seizures.", rewrites) == []


@pytest.mark.parametrize(
    ("group", "hedge"),
    [
        (group, entries(lists["firm"])[0])
        for group, lists in MARKERS["hedges"].items()
        if "firm" in lists and "loose" in lists
    ],
)
def test_no_loose_word_cancels_a_hedge(group, hedge):
    rewrites = [
        f"The valves {word} leak oil." for word in entries(MARKERS["hedges"][group]["loose"])
    ]
    assert unreported(f"The valves {hedge} leak oil.", rewrites) == []


def test_no_loose_word_cancels_a_direction():
    rewrites = [f"Rents {word} fell last winter." for word in soft_entries()]
    assert unreported("Rents rose last winter.", rewrites) == []


def test_every_firm_hedge_is_missed_when_it_goes():
    hedges = [
        word for lists in MARKERS["hedges"].values() for word in entries(lists.get("firm", ""))
    ]
    frames = {
        word: "{} valves leak oil."
        if word in ("some", "most")
        else "The valves are {} leaking oil."
        for word in hedges
    }
    kept = [
        word
        for word, frame in frames.items()
        if unreported(frame.format(word), [frame.format("").replace("  ", " ")])
    ]
    assert kept == []


def test_every_direction_is_told_from_its_opposite():
    missed = []
    for poles in MARKERS["directions"].values():
        one, two = (entries(phrases) for phrases in list(poles.values())[:2])
        for old, new in (*((word, two[0]) for word in one), *((word, one[0]) for word in two)):
            missed += unreported(f"The tide was {old} there.", [f"The tide was {new} there."]) and [
                old
            ]
    assert missed == ["add"]  # It has too many other uses to count alone.

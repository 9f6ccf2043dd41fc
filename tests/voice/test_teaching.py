import hashlib
import re

import pytest

from copydesk import text, voice
from copydesk.errors import InputError
from support.voices import EXAMPLES, calibrated, example, impostors, plain, posts, uncalibrated

MARKED_UP = """---
title: Zebra
---
# Zebra heading

We fixed the **pump** with `zebra()` on Monday. She said "a zebra; surely" and left.

> Zebra; zebra.

```
zebra;
```
"""


def test_markup_code_and_other_peoples_words_are_not_learnt():
    taught = voice.teach([text.parse(MARKED_UP)])
    assert taught.words == 11
    assert taught.profile["punctuation"]["semicolons"] == 0
    assert not any("ebr" in gram or "*" in gram for gram in taught.profile["char_3grams"])


def test_quoted_words_are_learnt_on_request():
    assert voice.teach([text.parse(MARKED_UP)], include_quotes=True).words == 16


def test_a_possessive_is_not_a_contraction():
    taught = voice.teach([plain("It’s Ana's bike, and the dog's lead isn't on the boys' hook.")])
    assert taught.profile["contractions"]["forms"] == {"isn't": 1, "it's": 1}


def test_rhythm_is_measured_as_worked_out_by_hand():
    profile = voice.teach(
        [plain("We left. The rain came down. It did not stop all night.")]
    ).profile
    assert profile["sentence_length"] == {
        "mean": 4,
        "median": 4,
        "iqr": [3, 5],
        "burstiness": 0.408,  # the root of 8/3, over 4
        "histogram": {"2": 1, "4": 1, "6": 1},
    }


def test_mtld_is_measured_as_worked_out_by_hand():
    # Each three words fall to two kinds in three, which ends a run: nine words, three runs.
    assert voice.teach([plain("The dog the and cat and to it to.")]).profile["mtld"] == 3


def test_provenance_holds_each_files_sha256():
    digest = hashlib.sha256((EXAMPLES / "samples/chain-wear.md").read_bytes()).hexdigest()
    assert digest in [sample["sha256"] for sample in uncalibrated().profile["samples"]]


def test_duplicates_foreign_texts_and_scraps_are_left_out_with_reasons():
    post = posts()[0]
    documents = [
        post,
        text.parse(post.source.replace("\n", "\r\n"), name="~copy"),
        text.parse("Briefly put" + post.source[200:], name="~revision"),
        text.parse("Le vélo est dans la cour et nous ne sommes pas là pour le voir.", name="~fr"),
        text.parse("# Only a heading here, with no prose", name="~scrap"),
    ]
    taught = voice.teach(documents)
    reasons = {each.name: each.reason for each in taught.skipped}
    assert len(taught.samples) == 1
    assert reasons["~copy"] == f"a duplicate of {post.name}"
    assert reasons["~revision"].startswith("a near duplicate")
    assert reasons["~fr"] == "not in English"
    assert reasons["~scrap"].startswith("under 5 words")


def test_no_sample_is_an_error_that_names_the_requirement():
    with pytest.raises(InputError, match="at least one sample of English prose"):
        voice.teach([plain("")])


def test_confidence_is_low_with_few_words_or_documents():
    assert not uncalibrated().low_confidence
    words, documents = voice.teach(posts()[:2]).low_confidence_reasons
    assert "2,000" in words
    assert "only 2 documents" in documents


def test_confidence_is_low_when_samples_disagree_in_genre():
    formal = [example(f"impostors/{name}.md") for name in ("boatyard", "radio-club")]
    [reason] = voice.teach([*posts()[:5], *formal]).low_confidence_reasons
    assert "disagree in genre: “Lift-out commences" in reason


def test_a_subset_keeps_the_impostors_and_scores_from_two_documents():
    whole = calibrated()
    part = whole.subset(whole.samples[:2])
    assert part.samples == whole.samples[:2]
    assert part.impostors == whole.impostors
    assert part.score(whole.samples[2]).likeness > part.score(example("draft.md")).likeness
    with pytest.raises(InputError, match="own samples"):
        whole.subset([example("draft.md")])


def test_the_nearest_sample_is_the_one_on_the_same_matter():
    draft = plain("The chain stretches as it wears, and a worn chain ruins the cassette's teeth.")
    first, _ = uncalibrated().nearest(draft)
    assert first.prose.count("chain") > 5


def test_too_few_impostors_fall_back_to_the_default_with_a_notice():
    taught = voice.teach(posts(), [*impostors()[:2], *posts()])
    assert taught.impostors is None
    assert taught.notices[0].startswith("Impostors: 2 usable")


def test_the_card_is_short_and_has_every_section():
    card = uncalibrated().card
    assert len(card.split()) < 300
    assert re.findall("^## (.*)", card, re.M) == [
        *("Rhythm", "Contractions", "Punctuation", "Openers", "Never", "Sheets", "Uncovered")
    ]
    assert re.findall(r"card/(.*)\.md", card) == list(uncalibrated().sheets)


def test_never_lists_only_what_no_sample_does():
    def never(source):
        return voice.teach([plain(source)]).card.split("## Never")[1].split("##")[0]

    assert "semicolons" in never("The pump is old. It works, and we keep it.")
    assert "“however”" in never("The pump is old. It works, and we keep it.")
    assert "semicolons" not in never("The pump is old; however, we keep it.")
    assert "“however”" not in never("The pump is old; however, we keep it.")


def test_every_sheet_quotes_one_to_three_verbatim_snippets():
    prose = "\n".join(post.prose for post in posts())
    assert len(uncalibrated().sheets) >= 5
    for sheet in uncalibrated().sheets.values():
        snippets = re.findall("^> (.*)", sheet, re.M)
        assert 1 <= len(snippets) <= 3
        assert all(snippet in prose for snippet in snippets)


@pytest.mark.parametrize(
    ("situation", "source"),
    [
        (
            "explaining-technical",
            "The cache works by hashing each key, which means reads are fast.",
        ),
        ("anecdote", "Last summer I drove to Leeds, and I met an old friend on the way."),
        ("argument", "We should close the road, because the bridge is unsafe."),
        ("disagreement", "I don't agree with the council, and its map is simply wrong."),
        ("praise", "It is a wonderful book, and I admire the woman who wrote it."),
        ("hedging-uncertainty", "Perhaps it is the damp, but I am not sure of that."),
        ("numbers-data", "Sales rose by 12% to 4,100 in the spring."),
        ("addressing-reader", "If you are passing, bring your bike to the door."),
    ],
)
def test_a_situation_has_a_sheet_only_where_there_is_evidence(situation, source):
    assert list(voice.teach([plain(source)]).sheets) == [situation]


def test_coverage_asks_only_for_what_a_draft_needs():
    taught = voice.teach([plain("Perhaps it is the damp, but I am not sure of that.")])
    draft = plain("Sales rose by 12% to 4,100. Maybe that will last.")
    assert len(taught.coverage().requests) == 9
    assert taught.coverage(draft).to_json()["missing"] == ["numbers-data"]
    assert list(taught.sheets_for(draft)) == ["hedging-uncertainty"]

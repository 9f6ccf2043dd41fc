import json
import random

import numpy as np
import pytest
from scipy.stats import wasserstein_distance

from copydesk import text, voice
from copydesk.errors import InputError
from copydesk.voice.features import VIEWS, extract
from copydesk.voice.impostors import BACKGROUND, Impostors, gather
from copydesk.voice.likeness import Training
from support.voices import calibrated, example, held_out, impostors, plain, posts, uncalibrated

MARKERS = (
    "I've bike you've it's chain somebody I'd Saturday nobody got that's he's bikes you'd back"
)
BOTH = pytest.mark.parametrize("author", [calibrated, uncalibrated])


def test_the_authors_unseen_post_is_alike_and_a_machine_draft_is_not():
    own, machine = calibrated().score(held_out()), calibrated().score(example("draft.md"))
    assert (own.verdict, machine.verdict) == ("alike", "unlike")
    assert own.composite < machine.composite


def test_without_impostors_the_verdict_is_provisional_and_placed_among_the_samples():
    own, machine = uncalibrated().score(held_out()), uncalibrated().score(example("draft.md"))
    assert (own.verdict, machine.verdict, own.threshold) == ("provisional", "provisional", None)
    assert own.likeness > machine.likeness
    assert "below all of the author's 8 samples" in machine.standing


@BOTH
def test_shuffled_words_are_stuffed(author):
    words = held_out().prose.split()
    random.Random(1).shuffle(words)
    assert author().score(plain(" ".join(words))).verdict == "stuffed"


@BOTH
def test_markers_appended_in_a_row_are_stuffed(author):
    result = author().score(plain(f"{example('draft.md').prose} {MARKERS} {MARKERS}."))
    assert result.verdict == "stuffed"
    assert "markers" in result.summary


@BOTH
def test_markers_dropped_between_words_are_stuffed(author):
    words, draw = example("draft.md").prose.split(" "), random.Random(2)
    for marker in MARKERS.split() * 5:
        words.insert(draw.randrange(len(words)), marker)
    assert author().score(plain(" ".join(words))).verdict == "stuffed"


def test_a_pet_phrase_in_every_sentence_is_stuffed():
    sentences = text.split_sentences(example("impostors/boatyard.md").prose)
    source = " ".join(f"And I've got to say, I've got to say it's so. {each}" for each in sentences)
    assert "repeats" in calibrated().score(plain(source * 2)).stuffing


def test_a_long_draft_is_not_stuffed_for_being_long_and_keeps_its_likeness():
    once = calibrated().score(held_out())
    long = calibrated().score(text.parse("\n\n".join([held_out().source] * 30)))
    assert long.verdict == "alike"
    assert long.likeness == pytest.approx(once.likeness, rel=0.15)


def test_one_odd_passage_in_a_long_draft_is_left_out_and_named():
    source = "\n\n".join([held_out().source] * 20 + [f"{MARKERS} {MARKERS}."])
    result = calibrated().score(text.parse(source))
    assert result.verdict == "alike"
    assert result.notes[-1].startswith("Passages left out of the likeness: 1.")


def test_under_150_words_is_too_short_to_judge():
    words = " ".join(text.words(held_out().own)[4:]).split()
    short, enough = (calibrated().score(plain(" ".join(words[:n]))) for n in (149, 150))
    assert (short.too_short, enough.too_short) == (True, False)
    assert short.verdict == "provisional"
    assert short.summary.startswith("Too short to judge")


@pytest.mark.parametrize("source", ["", " \n", "```\ncode only\n```", "> Only a quotation."])
def test_an_empty_draft_is_an_error(source):
    with pytest.raises(InputError, match="no prose to score"):
        calibrated().score(text.parse(source))


@pytest.mark.parametrize("source", ["Hi", "1", "a b", "🚲 go!", "x" * 9_000, "é " * 3_000])
def test_odd_drafts_give_finite_figures(source):
    report = calibrated().score(plain(source)).to_json()
    assert json.loads(json.dumps(report, allow_nan=False))["verdict"] != "alike"


def test_one_sample_is_enough_to_score_against():
    result = voice.teach(posts()[:1], impostors()).score(held_out())
    assert result.low_confidence
    assert result.own_likeness == ()
    assert result.paragraphs


def test_another_language_is_not_checked():
    source = "Le vélo est dans la cour, et nous ne sommes pas là pour le voir. " * 20
    result = calibrated().score(plain(source))
    assert (result.verdict, result.differences, result.paragraphs) == ("provisional", (), ())
    assert "not in English" in result.notes[0]


def test_markup_wraps_and_curly_quotes_do_not_change_the_score():
    source = held_out().source
    dressed = source.replace("'", "’").replace(" wheel ", " **wheel**\n").replace("\n", "\r\n")
    dressed = dressed.replace("a **wheel**\r\n", "a wheel ")
    assert calibrated().score(text.parse(dressed)).likeness == pytest.approx(
        calibrated().score(held_out()).likeness
    )


def test_the_composite_follows_its_formula():
    result = calibrated().score(example("draft.md"))
    z = result.classic.z_scores
    weighted = (
        0.30 * z["char_3grams"]
        + 0.25 * z["delta"]
        + 0.10 * (z["sentence_length"] + z["mtld"] + z["word_length"])
        + 0.08 * z["punctuation"]
        + 0.07 * z["contractions"]
    )
    assert result.composite == pytest.approx(0.5 * (1 - result.classic.gi) + 0.5 * weighted)
    assert all(-3 <= value <= 3 for value in z.values())
    assert calibrated().score(held_out()).classic.gi > 0.9 > result.classic.gi


def test_the_sentence_distance_is_the_earth_movers():
    author = voice.teach([held_out()], impostors())
    result = author.score(example("draft.md"))
    expected = wasserstein_distance(author.sentence_lengths, result.sentence_lengths)
    assert result.classic.distances["sentence_length"] == pytest.approx(expected)


def test_left_out_likeness_agrees_with_predicting_from_the_other_samples():
    bags = [extract(post.prose) for post in posts()[:4]]
    own = [[each[view] for each in bags] for view in VIEWS]
    model = Training(own, [0, 0, 1, 2], gather(impostors()).crowds)
    again = [model.likeness(group).of([bags[at] for at in group]).mean() for group in model.groups]
    assert sorted(again) == pytest.approx(model.left_out, rel=1e-4)
    assert max(model.left_out) < model.likeness().of(bags).min()


def test_differences_give_both_figures_and_a_direction():
    source = "The pump is old; the hose is new; the valve is loose; the gauge is wrong. " * 6
    differences = calibrated().score(plain(source)).differences
    [semicolons] = [each for each in differences if each.habit == "semicolons"]
    assert (semicolons.draft, semicolons.author, semicolons.direction) == (187.5, 0, "higher")
    assert semicolons.message == "Semicolons: 188 in 1,000 words here, 0 in the samples."
    assert semicolons.advice == "Use fewer semicolons."
    assert list(differences) == sorted(differences, key=lambda each: -each.strength)


@BOTH
def test_the_map_points_at_the_paragraph_where_the_voice_slips(author):
    foreign = (
        "In today's rapidly evolving landscape, organisations must leverage innovative solutions "
        "in order to remain competitive. Furthermore, stakeholders increasingly expect seamless "
        "experiences; consequently, comprehensive strategies are essential for sustainable growth "
        "across every sector of the modern economy, including transportation and logistics."
    )
    parts = held_out().source.split("\n\n")
    draft = text.parse("\n\n".join([*parts[:3], foreign, "Too brief.", *parts[3:]]))
    paragraphs = author().score(draft).paragraphs
    worst = min(paragraphs, key=lambda each: each.deviation or 0)
    assert (draft.quote(worst.span), worst.status) == (foreign, "slips")
    assert worst.differences[0].direction == "higher"
    assert paragraphs[3].status == "short"
    assert sum(each.slips for each in paragraphs) < len(paragraphs) / 2


def test_impostors_survive_storage_exactly_and_hold_no_text():
    made = gather(impostors())
    back = Impostors.from_bytes(made.to_bytes(), "impostors")
    assert np.array_equal(made.styles, back.styles)
    for view in VIEWS:
        for part in ("sizes", "keys", "columns", "counts"):
            assert np.array_equal(*(getattr(each.crowds[view], part) for each in (made, back)))
    assert gather(impostors()[::-1]).to_bytes() == made.to_bytes()
    assert BACKGROUND.stat().st_size < 3_000_000


def test_damaged_impostors_are_an_error():
    with pytest.raises(InputError, match="damaged"):
        Impostors.from_bytes(gather(impostors()).to_bytes()[:2_000], "impostors")

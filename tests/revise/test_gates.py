"""Each way in which a rewrite goes wrong, and the gate that catches it."""

import json
import random

import pytest

from copydesk import text
from copydesk.errors import InputError
from copydesk.revise import GATES, Gates
from support.mimic import CASUAL, SLOP, author, notice, roof
from support.voices import calibrated, example

DRAFT, GOOD = example("draft.md"), example("rewrite.md").source
LOCK = "Borrowed tools are used at your own risk"


def check(rewrite, draft=DRAFT, **options):
    return Gates(author(), **options).check(draft, rewrite)


def changed(old, new):
    assert old in GOOD
    return GOOD.replace(old, new)


@pytest.mark.parametrize("voice", [author, calibrated])
def test_a_good_rewrite_passes_every_gate(voice):
    ruling = Gates(voice()).check(DRAFT, GOOD)

    assert {gate.name: gate.status for gate in ruling.gates} == dict.fromkeys(GATES, "passed")


def test_without_a_voice_its_gates_are_not_applied_and_never_called_passed():
    gates = Gates().check(DRAFT, GOOD).to_json()["gates"]

    skipped = [gate["gate"] for gate in gates if gate["passed"] is None]
    assert skipped == ["copying", "topic-bleed", "stuffing"]


def test_gates_can_be_chosen():
    assert [gate.name for gate in check(GOOD, only=["facts", "locks"]).gates] == ["locks", "facts"]
    with pytest.raises(InputError, match="facts"):
        Gates(only=["fact"])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("143 loans", "134 loans"),
        ("came down", "went up"),
        ("might add", "will add"),
        ("kits don't have", "kits have"),
    ],
)
def test_a_changed_fact_is_refused(old, new):
    assert check(changed(old, new)).failed == ("facts",)


def test_a_reason_points_into_the_rewrite():
    [gate] = check(changed("143 loans", "134 loans"), only=["facts"]).to_json()["gates"]

    assert "134" in gate["reasons"][0]["quote"]


def test_a_doubt_refuses_nothing():
    ruling = check(notice(1) + "\nThe neighbours have offered their garage for storage.\n", roof())

    assert ruling.passed
    assert any("neighbours" in doubt.message for doubt in ruling.doubts)


@pytest.mark.parametrize(
    ("old", "new"),
    [(LOCK, LOCK.replace("used", "handled")), ("<!-- /lock -->", ""), ("risk, and", "risk and")],
)
def test_a_damaged_lock_is_refused(old, new):
    ruling = check(changed(old, new))

    assert "locks" in ruling.failed
    json.dumps(ruling.to_json())


def test_tells_in_a_lock_count_against_no_rewrite():
    locked = f"\n<!-- lock -->As an AI language model, I hope this helps.{SLOP * 4}<!-- /lock -->\n"

    assert check(notice(4) + locked, text.parse(notice() + locked)).passed


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("## What We Learned", "## How it went", "What We Learned"),
        ("## What We Learned", "### What We Learned", "level 3"),
        ("## What Comes Next\n", "", "missing"),
        ("counter.\n- Leave", "counter. Leave", "2 items"),
        ("\n- ", "\n1. ", "numbered list"),
        ("[booking form](https://archnine.example/tools)", "booking form", "archnine.example"),
    ],
)
def test_headings_lists_and_links_must_stay(old, new, said):
    [*reasons] = check(changed(old, new)).gate("structure").reasons

    assert any(said in reason.message for reason in reasons)


def test_a_heading_that_is_a_tell_may_be_reworded():
    draft = text.parse(notice().replace("The roof", "Let's dive in: delving into the roof"))

    assert check(notice(4), draft).passed


def test_tells_that_stay_fail_lint():
    assert check(DRAFT.source).failed == ("lint",)


def test_tells_may_be_inherited_but_not_made_worse():
    assert check(DRAFT.source, inherit_tells=True).passed
    worse = DRAFT.source + "\nAs an AI language model, I hope this helps.\n"
    assert "lint" in check(worse, inherit_tells=True).failed


@pytest.mark.parametrize(
    ("tell", "gate"),
    [
        ("It's a rich tapestry.", "stock-phrases"),
        ("We like to delve.", "stock-phrases"),
        ("It's not just a box, it's a promise.", "structural-tells"),
    ],
)
def test_a_tell_coming_back_is_refused_though_lint_would_pass_it(tell, gate):
    ruling = check(changed("I like that.", tell))

    assert gate in ruling.failed
    assert "lint" not in ruling.failed


def test_even_paragraphs_are_a_new_tell_only_if_the_rewrite_divided_them():
    undivided = text.parse(notice().replace(".\n\nThe repair", ". The repair"))

    assert check(notice(4), roof()).passed
    assert check(notice(4), undivided).failed == ("structural-tells",)


def test_a_stock_phrase_that_the_draft_had_is_not_added():
    ruling = check(changed("getting on.", "getting on. Let's dive in."))

    assert not ruling.gate("stock-phrases").failed


def run_of(length):
    sample = example("samples/wilf.md").prose
    start = sample.index("He goes round plucking")
    return sample[start : sample.rindex(" ", start, start + length + 1)]


def test_a_copied_run_is_refused_from_121_characters():
    assert len(run_of(135)) > 120
    [reason] = check(changed("I like that.", run_of(135).upper())).gate("copying").reasons
    assert "HE GOES ROUND" in reason.message
    assert not check(changed("I like that.", run_of(118))).gate("copying").failed


def test_copying_in_short_pieces_is_refused_by_its_share():
    sentences = [s.text for each in author().samples for s in each.sentences[::2]]
    patchwork = " ".join([each for each in sentences if 50 < len(each) < 100][:20])

    [reason] = check(patchwork, roof()).gate("copying").reasons

    assert "4-grams" in reason.message


def test_a_lock_that_quotes_a_sample_is_not_copying():
    locked = f"\n<!-- lock -->{run_of(200)}<!-- /lock -->\n"

    assert check(notice(4) + locked, text.parse(notice() + locked)).passed


def test_topic_bleed_is_refused_even_in_fresh_words():
    bled = "A thumbnail plucks each spoke until the rim stops its wobble by the pointer."

    ruling = check(changed("I like that.", bled))

    assert ruling.failed == ("topic-bleed",)
    assert "thumbnail" in ruling.reasons[0]


def test_a_name_that_bled_from_the_samples_is_a_changed_fact():
    assert "facts" in check(changed("I like that.", "Mrs Adeyemi likes that.")).failed


def test_stuffing_is_refused_though_it_keeps_the_facts():
    markers = ["and", "I", "it's", "so", "I've", "but", "you", "he", "I'd", "which", "(", ")"]
    chance = random.Random(0)
    stuffed = " ".join(
        f"{word} {chance.choice(markers)}" if at % 2 else word
        for at, word in enumerate(" ".join(CASUAL).split())
    )

    assert check(f"# The roof\n\n{stuffed}\n", roof()).gate("stuffing").failed


def test_a_rewrite_needs_150_words_unless_the_draft_is_shorter():
    short = "# The roof\n\n" + CASUAL[0]

    assert "needs 150" in check(short, roof()).gate("length").reasons[0].message
    gate = check(short, text.parse(short)).gate("length")
    assert (gate.status, "unreliable" in gate.note) == ("not applied", True)
    assert check("", text.parse(short)).gate("length").failed


def test_the_english_gates_stand_aside_for_a_french_draft():
    french = (
        "Le toit de l'atelier fuit depuis le mois de mars, et nous avons écrit au propriétaire. "
    )

    ruling = check(french * 3, text.parse(french * 3))

    assert ruling.passed
    assert ruling.gate("lint").status == "not applied"


@pytest.mark.parametrize(
    ("format", "source", "lost"),
    [
        ("html", '<div class="a"><p>We met.</p></div>', "</div>"),
        ("latex", "We met.\\label{sec:met}", "\\label{sec:met}"),
        ("latex", "We {\\em met}.", "}"),
        ("rst", ".. _met:\n\nWe met.", ".. _met:"),
    ],
)
def test_the_markup_that_holds_a_page_together_must_stay(format, source, lost):
    draft, gates = text.parse(source, format), Gates(only=["structure"])

    assert gates.check(draft, source.replace("We", "They")).passed
    assert not gates.check(draft, source.replace(lost, "")).passed

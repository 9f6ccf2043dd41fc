import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from copydesk import text, voice
from copydesk.voice.fit import Fit
from copydesk.voice.impostors import background, machine_prose
from copydesk.voice.results import ParagraphScore
from support.voices import (
    EXAMPLES,
    calibrated,
    example,
    held_out,
    impostors,
    plain,
    posts,
    uncalibrated,
)

CHATBOT = """\
Chain wear isn't just a maintenance issue — it's a cost issue. A worn chain accelerates cassette
wear, degrades shifting, and quietly turns a cheap fix into an expensive one. Here's what matters.

- **Measure regularly:** use a chain checker every 500 miles
- **Replace early:** swap the chain at 0.5% (11-speed) or 0.75% (9-speed)
- **Clean consistently:** grit + old oil = grinding paste
- **Inspect the cassette:** hooked teeth → replace both

The key insight: the chain is the cheapest part of the drivetrain, but it determines the lifespan of
everything else. Riders who ignore the bike until the chain skips end up replacing the chain, the
cassette, and the chainrings — often in the same visit to the shop.

Why this works: a new chain distributes load evenly across the teeth. A stretched chain concentrates
that load on a single tooth, which wears the sprocket into a matching shape. The result is a
predictable, avoidable, and surprisingly costly failure mode. Bring the bike in on Saturday, and the
wheel, the brakes, and the chain get checked in a single pass — no appointment required.
"""
OPTIONS = ["retries", "timeout", "depth", "width", "jobs", "port", "level", "limit"]
REFERENCE = "\n".join(
    f"- `--{name}` / `-{name[0]}`: {name} (default: `{n}`, range 0-{n * 8}) → `cfg.{name}` [v1.{n}]"
    for n, name in enumerate(
        ["retries", "timeout", "depth", "width", "jobs", "port", "level", "limit"] * 5
    )
)


def test_a_chatbot_on_the_authors_subject_is_unlike_even_if_the_impostors_are_no_rivals():
    formal = [example(f"impostors/{name}.md") for name in ("boatyard", "radio-club")]
    pieces = [plain(d.text(b)) for d in formal for b in d.blocks if b.kind == "paragraph"]
    author = voice.teach(posts(), pieces)
    result = author.score(text.parse(CHATBOT))
    assert (result.verdict, result.leaning) == ("unlike", "unlike")
    assert result.likeness < result.threshold
    assert author.score(held_out()).verdict == "alike"


def test_machine_prose_caps_a_likeness_that_other_writers_would_allow():
    author = voice.teach(posts(), impostors())
    scorer, draft = author._scorer, text.parse(CHATBOT)
    generous = (each._replace(bias=each.bias + 9) for each in scorer._fit.likeness)
    scorer._fit = scorer._fit._replace(likeness=scorer._fit.likeness._make(generous))
    result = author.score(draft)
    assert (result.verdict, result.nearer_machine) == ("unlike", True)
    assert "nearer to a chatbot's" in result.summary
    assert author.score(held_out()).verdict == "alike"


def test_the_threshold_is_never_far_below_the_authors_range():
    result = calibrated().score(held_out())
    own = result.own_likeness
    assert result.threshold >= min(0.75 * own[0], 0.5 * np.mean(own)) > 2.25


def test_default_impostors_give_a_leaning():
    own, machine = uncalibrated().score(held_out()), uncalibrated().score(text.parse(CHATBOT))
    assert (own.label, own.summary) == (
        "provisional (leaning like)",
        "It probably sounds like the author.",
    )
    assert machine.label == "provisional (leaning unlike)"
    assert machine.likeness < machine.leaning_bars[0] < own.leaning_bars[1] <= own.likeness


def test_no_leaning_is_given_on_too_little():
    short = uncalibrated().score(plain("I fixed the bike on Saturday, and it's fine."))
    assert short.leaning == "cannot tell"
    assert voice.teach(posts()[:1]).score(held_out()).leaning == "cannot tell"


@pytest.mark.parametrize("author", [calibrated, uncalibrated])
@pytest.mark.parametrize("source", [CHATBOT, REFERENCE], ids=["chatbot", "reference"])
def test_formatted_technical_prose_is_not_stuffed(author, source):
    assert author().score(text.parse(source)).stuffing is None


def test_stuffing_is_located():
    row = "I've bike you've it's chain somebody I'd Saturday nobody got that's he's bikes " * 2
    first, second, third, *rest = held_out().source.split("\n\n")
    draft = text.parse("\n\n".join([first, second, third, f"{row}back.", *rest]))
    result = calibrated().score(draft)
    line, _ = draft.position(draft.source.index(row))
    assert draft.quote(result.stuffed_at) == f"{row}back."
    assert f"(see line {line})" in result.summary
    assert result.to_json()["stuffed_at"]["line"] == line
    assert result.findings[0].rule == "voice.stuffed"


def test_advice_names_habits_and_no_single_function_word():
    source = "Every pump needs every valve in every season, and every hose needs every clip. " * 15
    differences = calibrated().score(plain(source)).differences
    assert differences
    assert not any("every" in each.advice for each in differences)


def test_a_writer_reads_no_jargon(cli):
    cli("teach", EXAMPLES / "samples", "--name", "ren")
    shown = cli("score", EXAMPLES / "draft.md").out + cli("voices", "show", "ren").out
    assert "(leaning unlike). It probably does not sound like the author" in shown
    assert not any(word in shown for word in ("composite", "IQR", "MTLD", "Burstiness"))


@pytest.mark.parametrize(
    "source",
    [
        "If the bread had been superb, we would have stayed. It would be wonderful to go back.",
        "The bread was not exactly superb, and the soup wasn't wonderful.",
        "Was the bread superb? Was the soup wonderful?",
    ],
)
def test_praise_that_is_supposed_denied_or_asked_is_not_praise(source):
    assert "praise" not in voice.teach([plain(source)]).sheets


def test_a_sheet_on_disk_is_kept_though_its_cues_no_longer_count():
    taught = voice.teach([plain("If it had been superb, it would have been wonderful.")])
    assert replace(taught, edited={"praise": "# praise\n"}).sheets == {"praise": "# praise\n"}


@pytest.fixture
def saved(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return voice.save(calibrated(), "ren")


def test_a_saved_voice_is_fitted_once_and_scores_the_same(saved, monkeypatch):
    fresh = saved.score(example("draft.md")).to_json()
    monkeypatch.setattr(Fit, "of", None)
    assert voice.load("ren").score(example("draft.md")).to_json() == fresh


def test_the_cache_goes_by_content(saved):
    others = saved.subset(saved.samples[1:]), replace(saved, impostors=None)
    assert len({each.cache_entry for each in (saved, *others)}) == 3
    assert voice.save(calibrated(), "twin").cache_entry == saved.cache_entry


def test_a_damaged_or_unwritable_cache_changes_nothing(saved, monkeypatch):
    likeness, entry = saved.score(held_out()).likeness, saved.cache_entry
    data = entry.read_bytes()
    entry.write_bytes(data[:9_000] + bytes(50_000) + data[59_000:])
    assert voice.load("ren").score(held_out()).likeness == likeness
    assert entry.read_bytes() == data
    monkeypatch.setenv("XDG_CACHE_HOME", str(entry))
    assert voice.load("ren").score(held_out()).likeness == likeness


def test_removing_a_voice_removes_its_fit(saved):
    saved.score(held_out())
    assert saved.cache_entry.exists()
    voice.remove("ren")
    assert not saved.cache_entry.exists()


def test_the_shipped_products_are_those_of_the_shipped_counts():
    for crowd in (background().crowds[1], machine_prose()):
        assert np.allclose(crowd.products[:20], crowd.matrix.products(20), atol=1e-4)


def test_scoring_loads_no_model_client(saved):
    code = (
        "import sys; from copydesk import text, voice;"
        "voice.load('ren').score(text.parse('The pump is old.'));"
        "assert 'copydesk.models.client' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_an_unlike_draft_is_not_shown_holding_in_every_paragraph(cli, monkeypatch):
    monkeypatch.setattr(ParagraphScore, "slips", False)
    voice.save(calibrated(), "me")

    said = cli("score", str(EXAMPLES / "draft.md")).out

    assert ("Paragraph by paragraph" in said, "over the whole draft" in said) == (False, True)

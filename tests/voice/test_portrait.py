import json

import pytest

from copydesk import mimic, text, voice
from copydesk.errors import InputError
from copydesk.models import ModelError
from copydesk.voice.from_files import portray
from copydesk.voice.portrait import draw
from copydesk.voice.prompt import describe
from copydesk.voice.samples import excerpt
from support.models import ModelServer, ScriptedModel
from support.voices import EXAMPLES, example, plain, posts, stored, uncalibrated

SAMPLES = [
    plain("Right, so the pump broke again. We drove it to Leeds, which was a lark. Go and look."),
    plain("Right, so I’ve bought a kettle. It leaks, which is a lark of sorts. Go and see."),
    plain("Right, so the roof is off. The slates went to Leeds, a proper palaver. Go and stare."),
]
OPENS = (
    "opens",
    "Open with “Right, so”.",
    "Right, so the pump",
    "so I've bought",
    "the roof is off",
)
ENDS = ("ends", "End on an order.", "Go and look.", "Go and stare.")


def reply(*traits):
    return {"traits": [{"aspect": a, "snippets": s, "manner": m} for a, m, *s in traits]}


def drawn(*traits):
    return draw(SAMPLES, ScriptedModel(reply(*traits)).client())


def portrayed(*traits):
    voice.save(voice.teach(SAMPLES), "me")
    return portray("me", ScriptedModel(reply(*traits)).client()).voice


def from_every_post(asked):
    """One trait, shown by a sentence of each sample."""
    snippets = [" ".join(each.source.split()[:8]) for each in uncalibrated().samples]
    return reply(("opens", "Start in the middle of things.", *snippets))


def test_a_trait_is_written_with_the_samples_own_words_under_its_heading():
    assert drawn(ENDS, OPENS).page.split("\n\n") == [
        "# Portrait",
        "## Opening",
        "- Open with “Right, so”.",
        "  > Right, so the pump",
        "  > so I’ve bought",
        "  > the roof is off",
        "## Ending",
        "- End on an order.",
        "  > Go and look.",
        "  > Go and stare.\n",
    ]


@pytest.mark.parametrize(
    "trait",
    [
        ("jokes", "Understate.", "which was a lark", "which was a riot"),
        ("jokes", "Understate.", "which was a lark", "the pump broke again"),
        ("jokes", "Understate.", "lark", "palaver"),
        ("jokes", "Understate."),
        ("jokes", "Grumble about Leeds.", "drove it to Leeds", "slates went to Leeds"),
    ],
    ids=["invented", "one sample", "single words", "no snippets", "a subject"],
)
def test_a_trait_without_evidence_or_with_a_subject_is_dropped_and_counted(trait):
    portrait = drawn(ENDS, trait)
    assert (portrait.traits, portrait.dropped) == (1, 1)
    assert "Joking" not in portrait.page


def test_no_evidence_is_an_error_and_saves_nothing():
    client = ScriptedModel(reply(("ends", "Wave.", "no such words", "nor these"))).client()
    with pytest.raises(ModelError, match="--try-again"):
        voice.teach_files([EXAMPLES / "samples"], "ren", client=client)
    assert voice.names() == []


def test_one_sample_cannot_be_portrayed():
    with pytest.raises(InputError, match="two or more samples"):
        draw(SAMPLES[:1], ScriptedModel("").client())


def test_a_subset_keeps_nothing_that_only_the_other_samples_show():
    pet = ("coins", "Call trouble a “palaver”.", "which was a lark", "a lark of sorts")
    whole = portrayed(OPENS, ENDS, pet)
    part = whole.subset(each for each in whole.samples if "roof" not in each.source)
    told = describe(part)
    assert "Open with “Right, so”." in told
    assert not any(words in told for words in ("roof", "palaver", "an order", "stare"))
    assert whole.subset(whole.samples[:1]).portrait is None
    assert whole.subset(whole.samples).portrait == whole.portrait


def test_refining_is_shown_no_held_out_sample_through_the_portrait():
    voice.save(uncalibrated(), "ren")
    whole = portray("ren", ScriptedModel(from_every_post).client()).voice
    parts = next(s for s in (mimic.split(whole, seed) for seed in range(20)) if s.a.portrait)
    held = [" ".join(each.source.split()[:8]) for each in parts.dev.samples + parts.sealed.samples]
    assert any(words in whole.portrait for words in held)
    assert not any(words in describe(parts.a, example("draft.md")) for words in held)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_authors_edits_are_used_however_the_file_was_saved(encoding):
    page = portrayed(OPENS).portrait.replace("\n\n", "\n") + "* Never shout.\n"
    file = voice.folder_of("me") / "portrait.md"
    file.write_bytes(page.replace("\n", "\r\n").encode(encoding))
    edited = voice.load("me")
    assert page.strip() in describe(edited)
    part = edited.subset(edited.samples[:2]).portrait
    assert part.count(">") == 2
    assert "shout" not in part


def test_teaching_again_loses_no_portrait(tmp_path):
    page, folder = portrayed(OPENS, ENDS).portrait, voice.folder_of("me")
    assert voice.extend("me", [posts()[0]]).portrait == page
    for number, sample in enumerate(SAMPLES[:2]):
        (tmp_path / f"{number}.txt").write_text(sample.source, encoding="utf-8")
    lesson = voice.teach_files([tmp_path / "0.txt", tmp_path / "1.txt"], "me")
    assert "roof" not in voice.load("me").portrait
    assert "portrait.earlier.md" in lesson.notices[0]
    voice.extend("me", [posts()[0]])
    assert (folder / "portrait.earlier.md").read_text(encoding="utf-8").startswith(page)


def test_the_command_adds_only_the_portrait(cli):
    cli("teach", EXAMPLES / "samples", "--name", "ren")
    before = stored(voice.folder_of("ren"))
    with ModelServer(from_every_post) as server:
        ran = cli("teach", "--name", "ren", "--portrait", "--json", *server.flags)
    assert json.loads(ran.out)["portrait_drawn"] == {"traits": 1, "dropped": 0}
    after = stored(voice.folder_of("ren"))
    assert b"Start in the middle" in after.pop("portrait.md")
    assert after == before
    assert "Start in the middle" in cli("voices", "show", "ren").out


def test_a_long_sample_keeps_its_beginning_and_its_end():
    sample = text.parse(" ".join(f"This is line {n}." for n in range(1000)), format="text")
    shown = excerpt(sample, 400)
    assert shown.startswith("This is line 0. ")
    assert shown.endswith(" This is line 999.")
    assert ".\n\n[…]\n\nThis" in shown
    assert 350 < len(shown.split()) < 450

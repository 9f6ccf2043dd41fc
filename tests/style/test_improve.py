from pathlib import Path

import pytest

from copydesk import style, text
from copydesk.revise import Limits
from copydesk.style import Overrides
from support.facts_judge import no_change, reporting
from support.models import ScriptedModel, inside
from support.style import DRAFT, judge, judging, violated, write

PADDING = ", in a manner of speaking,"
ONE = Overrides(principles=("williams.truisms",))
EXAMPLES = Path(__file__).parents[2] / "examples"


def padded(_, draft):
    return violated("in a manner of speaking") if PADDING in draft else None


def cut(passage, _):
    return passage.replace(PADDING, "")


def improve(revise, answer=padded, source=DRAFT, name="draft.md", **choices):
    model = ScriptedModel(judge(answer, revise=revise))
    draft = text.read(write(name, source))
    return style.improve(draft, model.client(), **{"overrides": ONE, **choices}), model


def test_a_revision_that_scores_higher_goes_to_a_new_file_with_a_diff():
    saved = b"\xef\xbb\xbf" + DRAFT.replace("\n", "\r\n").encode()
    taken = write("draft.improved.md", "My own edits.")

    result, _ = improve(cut, source=saved)
    output, diff = result.save()

    assert result.comparison.judged == (4, 8)
    assert output.read_bytes() == saved.replace(PADDING.encode(), b"")
    assert "+The crew is tired." in diff.read_text()
    assert (Path("draft.md").read_bytes(), taken.read_text()) == (saved, "My own edits.")


def test_a_link_to_nowhere_is_not_written_through():
    Path("draft.improved.md").symlink_to("elsewhere.md")

    output, _ = improve(cut)[0].save()

    assert (output.name, Path("elsewhere.md").exists()) == ("draft.improved-2.md", False)


@pytest.mark.parametrize(
    ("spoil", "gate"),
    [
        (lambda passage: passage.replace("4,120", "5,120"), "facts"),
        (lambda passage: passage + " It is a testament to the rich tapestry.", "stock-phrases"),
        (lambda passage: passage + " [[KEEP7]]", "locks"),
        (lambda _: "Tired.", "length"),
    ],
)
def test_a_gate_refuses_a_revision_however_well_it_would_score(spoil, gate):
    result, _ = improve(lambda passage, _: spoil(cut(passage, _)))

    assert result.refused
    assert any(reason.startswith(gate) for reason in result.steps[0].refusals)
    assert result.after.document.source == DRAFT


def test_a_revision_that_changes_the_meaning_is_dropped_and_the_others_are_kept():
    source = f"The crew is{PADDING} tired.\n\nIt rained, and the cats slept.\n"

    def meaning(asked):
        dogs = "dogs" in inside("rewrite", asked.prompt)
        return (reporting("thing", "cats", "dogs") if dogs else no_change)(asked)

    def answer(principle, draft):
        return padded(principle, draft) if "williams" in principle else violated("It rained")

    def revise(passage, _):
        return cut(passage, _).replace("cats", "dogs")

    model = ScriptedModel(judge(answer, revise=revise, meaning=meaning))
    draft = text.read(write("draft.md", source))
    result = style.improve(
        draft,
        model.client(),
        overrides=Overrides(principles=("williams.truisms", "strunk.needless-words")),
    )

    assert any("“cats” became “dogs”" in reason for reason in result.steps[0].refusals)
    assert "The crew is tired." in result.after.document.source
    assert "dogs" not in result.after.document.source


def test_the_writer_learns_why_it_was_refused():
    def revise(passage, prompt):
        told = "<earlier-attempts>" in prompt and "4,120" in inside("earlier-attempts", prompt)
        return cut(passage, prompt) if told else passage.replace("4,120", "5,120")

    result, model = improve(revise)

    assert [step.kept for step in result.steps] == [False, True]
    assert not any("earlier-attempts" in call.prompt for call in judging(model.calls))


@pytest.mark.parametrize("after", [{"score": 4}, {"score": 1}, {"verdict": "not_applicable"}])
def test_a_revision_is_not_kept_unless_the_score_rises(after):
    result, _ = improve(cut, lambda id, draft: padded(id, draft) or after)

    assert (result.improved, result.refused, result.diff) == (False, False, "")


def test_a_gain_below_the_least_is_not_kept():
    assert not improve(cut, limits=Limits(min_delta=5))[0].improved


def test_a_paragraph_with_a_lock_code_and_a_link_is_revised_around_them():
    source = (
        "[The crew](https://ferry.example/crew), in a manner of speaking, runs `ferry --times`. "
        "<!-- lock -->Tickets cost £3.<!-- /lock --> Ask the crew for one.\n"
    )

    result, _ = improve(cut, source=source)

    assert result.after.document.source == source.replace(PADDING, "")


def test_the_computed_score_can_be_climbed_with_no_judge():
    def revise(passage, _):
        return passage.replace("It is important to note that the", "The")

    result, model = improve(revise, basis="computed", overrides=None)

    assert result.comparison.computed.winner == "b"
    assert {call.request.role for call in model.calls} == {"writer"}


def test_a_revision_less_like_the_author_is_refused(cli):
    cli("teach", EXAMPLES / "samples", "--name", "me")
    source = (EXAMPLES / "samples" / "wilf.md").read_text(encoding="utf-8")
    draft = text.parse(source)
    quote = " ".join(draft.text(max(draft.paragraphs, key=lambda b: b.end - b.start)).split()[:6])

    def revise(passage, _):
        return passage.replace(". ", "; whereupon, thereafter, ")

    result, _ = improve(revise, lambda *_: violated(quote), source, voice_name="me")

    assert not result.improved
    assert result.steps[0].refusals[0].startswith("voice")


def test_a_word_file_keeps_its_formatting():
    docx = pytest.importorskip("docx")
    file = docx.Document()
    paragraph = file.add_paragraph()
    paragraph.add_run("The crew").bold = True
    paragraph.add_run(f"{PADDING} is tired after the long night.")
    file.save("made.docx")

    result, _ = improve(cut, source=Path("made.docx").read_bytes(), name="draft.docx")

    [revised] = docx.Document(result.save()[0]).paragraphs
    assert revised.text == "The crew is tired after the long night."
    assert revised.runs[0].bold

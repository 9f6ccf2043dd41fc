"""Outline a draft: offline its shape, and with a judge its roles, links and faults.

A short draft is read whole, in one batch. A long one is outlined in sections first; then each
section is questioned beside the whole outline, and the whole through the outline alone.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from copydesk.models import Request, tagged
from copydesk.models.judge import Question, ask_judge
from copydesk.models.schemas import Schema, record
from copydesk.outline import prompts
from copydesk.outline.excerpts import Paragraphs, numbered_text, outline_text, ranges, sections
from copydesk.outline.records import Located, Outline, StructureFault
from copydesk.outline.replies import Reading
from copydesk.readability.load import Load
from copydesk.readability.paragraphs import NumberedParagraph, numbered_paragraphs

if TYPE_CHECKING:
    from copydesk.models import Client

# The main point is late if this many words, and this share of the draft, come before it.
_LATE_WORDS, _LATE_SHARE = 250, 0.4
_TOKENS_A_PARAGRAPH = 200

POINT_REASONS = {
    "late-point": "A reader who knows the point can tell what each paragraph is for.",
    "no-point": "A reader should be able to say what the draft wants them to believe or do.",
}


class Call(NamedTuple):
    question: Question[Reading]
    subject: str
    """What stays unjudged if it gets no usable reply. Roles are counted by paragraph instead."""


def sketch(load: Load) -> Outline:
    """All that can be said of a draft's outline without a judge."""
    document = load.document
    paragraphs = numbered_paragraphs(document)
    if len(paragraphs) != 1:
        return Outline(document, paragraphs, load)
    [only] = paragraphs
    inside = [each for each in document.sentences if only.start <= each.start < only.end]
    sentences = [
        NumberedParagraph(number, each.start, each.end, document.span_of(each))
        for number, each in enumerate(inside, 1)
    ]
    sentences[0] = sentences[0]._replace(headings=only.headings)
    return Outline(document, sentences, load, "sentence")


def judge(
    outlines: Sequence[Outline], client: Client, asked: Sequence[Sequence[str]] = prompts.CALLS
) -> None:
    """Fill in each outline. `asked` holds the kinds of fault to look for, a call's at a time."""
    divided = [(each, sections(each)) for each in outlines if each.paragraphs]
    for calls in (_first_calls, _second_calls):
        batch = [(each, call) for each, parts in divided for call in calls(each, parts, asked)]
        answers = ask_judge(client, (call.question for _, call in batch)) if batch else []
        for (outline, call), answer in zip(batch, answers, strict=True):
            outline.model = answer.model
            if answer.value is None:
                outline.unjudged += filter(None, [call.subject])
                continue
            answer.value.add_to_outline()
            if answer.value.dropped:
                client.mark_unusable(call.question.request, "A quote is not in the text.")
    for outline, _ in divided:
        _settle(outline)


def _first_calls(
    outline: Outline, parts: Sequence[Paragraphs], asked: Sequence[Sequence[str]]
) -> Iterator[Call]:
    whole = len(parts) == 1
    for section in parts:
        draft = tagged("draft" if whole else "section", numbered_text(outline, section))
        asks = [prompts.ASK_WHOLE] * whole + [prompts.ASK_GISTS, prompts.ASK_LINKS]
        schema = record(**(prompts.WHOLE if whole else {}), **prompts.GISTS, **prompts.LINKS)
        yield Call(_question(outline, section, "roles", draft, asks, schema), "")
        if whole:
            yield from (_fault_call(outline, section, kinds, draft) for kinds in asked)


def _second_calls(
    outline: Outline, parts: Sequence[Paragraphs], asked: Sequence[Sequence[str]]
) -> Iterator[Call]:
    if len(parts) == 1:
        return
    everything = outline.paragraphs
    full = tagged("outline", outline_text(outline, with_quotes=True))
    across = "Give only the main links between distant parts, at most twenty."
    asks = [prompts.ONLY_OUTLINE, prompts.ASK_WHOLE, f"{prompts.ASK_LINKS} {across}"]
    schema = record(**prompts.WHOLE, **prompts.LINKS)
    yield Call(_question(outline, everything, "whole", full, asks, schema), "the main point")
    if kinds := [k for k in prompts.ACROSS_SECTIONS if any(k in group for group in asked)]:
        call = _fault_call(outline, everything, kinds, full, prompts.ONLY_OUTLINE)
        yield call._replace(subject="faults between sections")
    brief = tagged("outline", outline_text(outline, with_quotes=False))
    for section in parts:
        shown = f"{brief}\n\n{tagged('section', numbered_text(outline, section))}"
        yield from (_fault_call(outline, section, k, shown, prompts.ONE_SECTION) for k in asked)


def _fault_call(
    outline: Outline, section: Paragraphs, kinds: Sequence[str], shown: str, *limits: str
) -> Call:
    asks = [*limits, prompts.ask_faults(kinds, outline.load.audience, outline.load.vocabulary)]
    question = _question(outline, section, "faults", shown, asks, prompts.faults_schema(kinds))
    where = f" in {outline.unit}s {ranges(each.number for each in section)}" if limits else ""
    return Call(question, f"faults of structure ({', '.join(kinds)}){where}")


def _question(
    outline: Outline, section: Paragraphs, purpose: str, shown: str, asks: list[str], schema: Schema
) -> Question[Reading]:
    lines = len(section) if purpose == "roles" else 10
    request = Request(
        purpose=f"outline.{purpose}",
        system=prompts.SYSTEM,
        prefix=shown,
        prompt="\n\n".join(asks),
        schema=schema,
        role="judge",
        max_tokens=1000 + _TOKENS_A_PARAGRAPH * lines,
    )
    return Question(request, partial(Reading, outline, section))


def _settle(outline: Outline) -> None:
    """Hold the draft only to what its kind needs, and say what the judge left out."""
    if outline.kind in prompts.MAKES_NO_CASE:
        outline.faults = [f for f in outline.faults if not prompts.FAULTS[f.kind].of_argument]
    point_was_judged = outline.gists and "the main point" not in outline.unjudged
    if outline.kind in prompts.NEEDS_A_POINT and point_was_judged:
        outline.faults += _point_faults(outline)
    outline.faults.sort(key=lambda each: each.level != "warning")
    if missing := [each.number for each in outline.paragraphs if each.number not in outline.gists]:
        which = f"{outline.unit}{'s' * (len(missing) > 1)} {ranges(missing)}"
        outline.unjudged.insert(0, f"the role of {which}")


def _point_faults(outline: Outline) -> Iterator[StructureFault]:
    point, first = outline.main_point, outline.paragraphs[0]
    if point is None:
        message = "The draft never states its main point. Say it in a sentence, early."
        yield StructureFault("no-point", Located(1, first.span), message)
        return
    sizes = [outline.words_in(each) for each in outline.paragraphs]
    before = sum(sizes[: point.key.paragraph - 1])
    if before >= max(_LATE_WORDS, _LATE_SHARE * sum(sizes)):
        message = (
            f"The main point first appears in {outline.unit} {point.key.paragraph}, after "
            f"{before:,} words. Unless the wait is meant, say it near the start."
        )
        yield StructureFault("late-point", point.key, message, "suggestion")

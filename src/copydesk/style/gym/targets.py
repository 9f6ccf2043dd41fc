"""A draft's worst paragraphs, and what a writer is told about each."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copydesk import text
from copydesk.models import tagged
from copydesk.revise.forms import Form
from copydesk.revise.prompts import Instructions
from copydesk.revise.proposals import whole_units
from copydesk.revise.sections import Section, sections_of
from copydesk.style.judging.questions import BATCH_SIZE, language_name, style_guide
from copydesk.style.results import Evaluation, Passage

_TASK = """\
You are a line editor. Revise the draft, which is one passage, so that it no longer has the faults \
listed. Change no more than they require, and keep the writer's voice."""

_MOST_FAULTS = 8


class Target(NamedTuple):
    """A passage to revise, and its faults in order of priority."""

    section: Section
    faults: tuple[Passage, ...]


def worst(evaluation: Evaluation, form: Form) -> Iterator[Target]:
    """The passages that may be revised, the worst first."""
    document = evaluation.document
    faults: dict[int, list[Passage]] = defaultdict(list)
    badness: dict[int, float] = defaultdict(float)
    for rank, passage in enumerate(evaluation.violations, 1):
        index = document.block_at(document.prose_range(passage.span)[0])
        block = document.blocks[index]
        free = not (block.quoted or block.rigid or document.is_locked(passage.span))
        if free and block.kind in ("paragraph", "item"):
            faults[index].append(passage)
            badness[index] += rank**-0.5
    seen = set()
    for index in sorted(faults, key=lambda index: -badness[index]):
        span = whole_units(form.draft, form.in_draft(document.span_of(document.blocks[index])))
        if span not in seen:
            seen.add(span)
            yield from (Target(s, tuple(faults[index])) for s in sections_of(form.draft, span))


def instructions(
    evaluation: Evaluation, target: Target, lessons: Sequence[str], seed: int
) -> Instructions:
    """`lessons` say what went wrong with earlier revisions of this passage."""
    document, about = evaluation.document, evaluation.orientation
    principles = list({each.principle.id: each.principle for each in target.faults}.values())
    principles = principles[:BATCH_SIZE]
    faults = [
        f"- “{text.shield(document, each.span).text}”: {each.message}"
        + (f" Perhaps: “{each.fix.replacement}”" if each.fix and each.basis == "judged" else "")
        for each in target.faults
        if each.principle in principles
    ]
    guidance = (
        style_guide(principles),
        tagged("about", about.summary),
        tagged("faults", "\n".join(faults[:_MOST_FAULTS])),
        tagged("earlier-attempts", target.section.masked("\n".join(lessons))) if lessons else "",
        f"Write in {language_name(about.language)}.",
    )
    return Instructions(
        purpose="style", task=_TASK, guidance=tuple(filter(None, guidance)), seed=seed
    )

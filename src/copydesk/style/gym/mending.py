"""Find a draft's worst paragraphs, ask a writer for better ones, and splice them in."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from copydesk import text
from copydesk.models import DATA_NOTICE, Request, schemas as s, tagged
from copydesk.style.judging.questions import BATCH_SIZE, language_name, style_guide
from copydesk.style.results import Evaluation, Passage
from copydesk.text import Document, Edit, Shielded, Span

_SYSTEM = f"""You are a line editor. Revise the passage so that it no longer has the faults listed.
Change no more than they require, and keep the writer's voice. Keep every fact, name, figure, \
quotation, link and hedge, and add none. Keep the markup, and keep each token such as [[KEEP1]] \
exactly once. Give the passage as one paragraph.
{DATA_NOTICE}"""

_CONTEXT = 400  # characters before the passage
_MOST_FAULTS = 8
_WRAPPING = ("link", "image", "strong", "emphasis")


@dataclass(frozen=True, eq=False)
class Target:
    """A block to revise, and its faults in order of priority."""

    span: Span
    faults: tuple[Passage, ...]
    shielded: Shielded


def worst(evaluation: Evaluation) -> Iterator[Target]:
    """The blocks that may be revised, the worst first."""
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
    for index in sorted(faults, key=lambda index: -badness[index]):
        span = _with_markup(document, document.span_of(document.blocks[index]))
        yield Target(span, tuple(faults[index]), text.shield(document, span))


def request(evaluation: Evaluation, target: Target, lessons: Sequence[str], seed: int) -> Request:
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
    before = text.shield(document, Span(max(0, target.span.start - _CONTEXT), target.span.start))
    context = before.text
    for token in before.kept:
        context = context.replace(token, "…")
    parts = (
        style_guide(principles),
        tagged("context", f"{about.summary}\nThe text before it: {context.strip() or 'none'}"),
        tagged("passage", target.shielded.text),
        tagged("faults", "\n".join(faults[:_MOST_FAULTS])),
        tagged("earlier-attempts", "\n".join(lessons)) if lessons else "",
        f"Write in {language_name(about.language)}.",
    )
    return Request(
        purpose="style.revise",
        system=_SYSTEM,
        prompt="\n\n".join(filter(None, parts)),
        schema=s.record(revision=s.text("The whole passage, revised.")),
        seed=seed,
        max_tokens=300 + len(target.shielded.text),
    )


def edits(before: str, after: str, offset: int = 0) -> list[Edit]:
    """The smallest edits from one text to another, which leave locks and formatting be."""
    found: list[Edit] = []
    for kind, words in text.word_diff(before, after):
        end = offset if kind == "added" else offset + len(words)
        if kind == "added" and found and found[-1].span.end == offset:
            found[-1] = Edit(found[-1].span, found[-1].replacement + words)
        elif kind != "same":
            found.append(Edit(Span(offset, end), words * (kind == "added")))
        offset = end
    return found


def splice(document: Document, target: Target, revision: str) -> list[Edit]:
    """The edits that put a revision in place. Raises `DamagedToken`."""
    old = document.quote(target.span)
    lines = revision.strip() if "\n" in old and document.format != "docx" else None
    new = target.shielded.restore(lines or " ".join(revision.split()))
    # Each protected stretch is stepped over, since a diff might align its words with others.
    found: list[Edit] = []
    offset = target.span.start
    for kept in target.shielded.kept.values():
        if kept in old and kept in new:
            (was, _, old), (now, _, new) = old.partition(kept), new.partition(kept)
            found += edits(was, now, offset)
            offset += len(was) + len(kept)
    return found + edits(old, new, offset)


def _with_markup(document: Document, span: Span) -> Span:
    """A block's prose may begin or end inside a link or emphasis; the writer needs both ends."""
    marks = [m.span for m in document.marks if m.kind in _WRAPPING and m.span.overlaps(span)]
    return Span(min(each.start for each in (span, *marks)), max(e.end for e in (span, *marks)))

"""The one Word writer: changes and notes in, a .docx with tracked changes or clean text out."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby

from copydesk.errors import InputError
from copydesk.text.document import Document
from copydesk.text.spans import Edit, Span
from copydesk.text.word.changes import (
    CannotEdit,
    Change,
    Note,
    Refusal,
    Replacement,
    Rewrite,
    Written,
)
from copydesk.text.word.comments import Commenter
from copydesk.text.word.layout import Layout
from copydesk.text.word.marking import Marker
from copydesk.text.word.package import Node, above, child
from copydesk.text.word.planning import Plan, plan_edit, plan_replacement
from copydesk.text.word.tracking import Tracker

# At one offset: what starts there is marked first, then what ends there.
_OPEN, _CLOSE, _STEP, _EMPHASIS = 3, 2, 1, 0
_Action = tuple[tuple[int, ...], Callable[[], None]]


def write(
    document: Document,
    changes: Iterable[Change] = (),
    notes: Iterable[Note] = (),
    *,
    tracked: bool = True,
    compress: bool = True,
    author: str = "copydesk",
) -> Written:
    """The document's file with every change that can be made. Each other is refused by itself.

    Without `tracked`, the changes are accepted, except inside someone else's pending insertion.
    """
    layout = layout_of(document)
    plans, refused = _plans(layout, document, list(changes))
    notes = list(notes) if layout.lines else []
    if not notes and not any(plan.steps or plan.emphasis or plan.kinds for plan in plans):
        return Written(document.package, refused)
    package, tracker = layout.package, Tracker(layout.package, author)
    marker, commenter = Marker(layout, tracker), Commenter(layout, tracker)
    jobs = [job for order, plan in enumerate(plans) for job in _jobs(plan, order, marker)]
    steps = [step for plan in plans for step in plan.steps if step.old]
    starts = [step.old[0].at for step in steps]
    for note in notes:
        number, first, last = commenter.add(note)
        # A comment takes in the whole of a change that it touches.
        if (n := bisect_right(starts, first.at) - 1) >= 0 and first in steps[n].old:
            first = steps[n].old[0]
        if (n := bisect_right(starts, last.at) - 1) >= 0 and last in steps[n].old:
            last = steps[n].old[-1]
        jobs.append(((first.at, _OPEN), partial(commenter.open, number, first)))
        jobs.append(((last.at + len(last.text), _CLOSE), partial(commenter.close, number, last)))
    for _, job in sorted(jobs, key=lambda job: job[0], reverse=True):
        job()
    marker.finish()
    commenter.finish()
    boxes = {box for node in tracker.own for box in node.iterancestors("{*}txbxContent")}
    package.changed.add(package.main)
    roots = {node.getroottree().getroot() for node in tracker.own}
    for part in {line.part for line in layout.lines}:
        if package.tree(part) in roots or notes:
            package.changed.add(part)
    if not tracked:
        tracker.accept()
    marker.mover.settle_notes(accepted=not tracked)
    for box in boxes:
        _copy_to_fallback(box, tracker)
    return Written(package.save(compress=compress), refused)


def refusals(document: Document, changes: Iterable[Change]) -> tuple[Refusal, ...]:
    """What `write` would refuse, without the cost of writing."""
    return _plans(layout_of(document), document, list(changes))[1]


def layout_of(document: Document) -> Layout:
    if not document.package:
        raise InputError(f"{document.name} was not read from a Word file. Open the .docx itself.")
    return Layout(document.package, document.name)


def _plans(
    layout: Layout, document: Document, changes: Sequence[Change]
) -> tuple[list[Plan], tuple[Refusal, ...]]:
    parts = [list(c.replacements) if isinstance(c, Rewrite) else [c] for c in changes]
    for part in (each for group in parts for each in group):
        if not 0 <= part.span.start <= part.span.end <= len(layout.source):
            raise ValueError(f"{part.span} does not lie in {document.name}")
    if not layout.lines:
        return [], tuple(
            Refusal(each, "The document has no paragraph to edit.") for each in changes
        )
    reach = [[_reach(layout, each) for each in group] for group in parts]
    starts = sorted(span.start for group in reach for span in group)
    plans: list[Plan] = []
    refused: list[Refusal] = []
    done = 0
    for index in sorted(range(len(changes)), key=lambda n: reach[n][:1]):
        mine: list[Plan] = []
        paragraphs = (p for e in parts[index] if isinstance(e, Replacement) for p in e.paragraphs)
        kept = [run.keep for paragraph in paragraphs for run in paragraph.runs if run.keep]
        try:
            for part, span in zip(parts[index], reach[index], strict=True):
                if span.start < (floor := mine[-1].span.end if mine else done):
                    raise CannotEdit("overlaps an earlier edit")
                if isinstance(part, Replacement):
                    mine.append(plan_replacement(layout, part, kept))
                else:
                    later = bisect_left(starts, span.end) + (span.start == span.end)
                    ceiling = starts[later] if later < len(starts) else len(layout.source) + 1
                    mine.append(plan_edit(layout, part, Span(floor, ceiling)))
                _check(mine[-1], document, layout)
        except CannotEdit as error:
            words = " ".join(document.quote(part.span).split()) or getattr(part, "replacement", "")
            quoted = f" (“{words[:40].strip()}{'…' * (len(words) > 40)}”)" if words.strip() else ""
            number = layout.line_at(part.span.start) + 1
            refused.append(
                Refusal(changes[index], f"The edit in paragraph {number}{quoted} {error}.")
            )
        else:
            plans += mine
            done = mine[-1].span.end if mine else done
    return plans, tuple(refused)


def _reach(layout: Layout, part: Edit | Replacement) -> Span:
    if isinstance(part, Edit):
        return part.span
    first, last = (layout.lines[layout.line_at(at)] for at in part.span)
    return Span(last.end + 1 if part.after else first.start, last.end + 1)


def _check(plan: Plan, document: Document, layout: Layout) -> None:
    touched = [Span(cell.at, cell.at + 1) for cell, _ in plan.emphasis]
    for step in plan.steps:
        at = step.after.at + len(step.after.text) if step.after else step.line.start
        touched.append(Span(step.old[0].at, step.old[-1].at + 1) if step.old else Span(at, at))
    if any(map(document.is_locked, touched)):
        raise CannotEdit("changes locked text")
    for mark, wanted in plan.kinds:
        look = layout.lines[layout.line_at(mark.start)].look
        differs = wanted.kind and (wanted.kind, wanted.level or look.level) != look[:2]
        if differs and child(mark.node, "pPr", "pPrChange") is not None:
            raise CannotEdit("restyles a paragraph whose style is already a tracked change")


def _jobs(plan: Plan, order: int, marker: Marker) -> Iterator[_Action]:
    for mark, wanted in plan.kinds:
        marker.want(mark, wanted)
    for index, step in enumerate(plan.steps):
        marker.remember(step)
        ends = [cell.at + len(cell.text) for cell in (*step.old[-1:], step.after) if cell]
        yield (max(ends, default=step.line.start), _STEP, order, index), partial(marker.apply, step)
    stretches = groupby(
        enumerate(plan.emphasis),
        lambda each: (each[1][0].piece, each[1][0].offset - each[0], each[1][1][1:3]),
    )
    for (piece, _, _), group in stretches:
        members = [pair for _, pair in group]
        start, end, letter = members[0][0].offset, members[-1][0].offset + 1, members[0][1]
        yield (piece.start + end, _EMPHASIS), partial(marker.emphasise, piece, start, end, letter)


def _copy_to_fallback(box: Node, tracker: Tracker) -> None:
    """Word stores a text box twice, and older programs show the second copy."""
    if (choice := above(box, "Choice")) is None:
        return
    if (fallback := child(choice.getparent(), "Fallback")) is not None:
        pairs = zip(choice.iter(box.tag), list(fallback.iter(box.tag)), strict=False)
        for each, stale in pairs:
            if each is box:
                stale[:] = list(tracker.copy(box))

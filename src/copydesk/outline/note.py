"""The editor's note: a few sentences on the whole draft, each tied to a located finding."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from copydesk.models import Request, tagged
from copydesk.models.judge import Question, ask_judge
from copydesk.models.schemas import array, choice, integer, record, text
from copydesk.outline import prompts
from copydesk.outline.excerpts import outline_text, ranges
from copydesk.outline.records import Outline
from copydesk.text import Finding
from copydesk.text.phrasing import one_line

if TYPE_CHECKING:
    from copydesk.models import Client

_LEAST, _MOST = 3, 5
_MOST_FAULTS, _MOST_OTHERS = 15, 6

_ASK = """Write the note that opens your review: {least} to {most} sentences to the author, in \
plain words, with what matters most first. Each sentence rests on one of the numbered findings, \
and claims nothing that they and the outline do not show. Say what the draft is trying to do, \
then what stands in its way and what to do about it. Do not flatter. Call a numbered part \
“{unit} 3”.

If another order would clearly help the reader, give the fewest moves that make it, and the \
reason in one sentence. Otherwise give no moves and an empty reason."""


def write_note(outline: Outline, client: Client, others: Sequence[Finding] = ()) -> None:
    """Add the note and any better order. `others` are what other checks found, best first."""
    anchors = [*outline.findings[:_MOST_FAULTS], *others[:_MOST_OTHERS]]
    if point := outline.main_point:
        anchors.insert(0, Finding("outline.point", point.key.span, f"Main point: {point.says}"))
    if not anchors or not outline.gists:
        return
    question = Question(_request(outline, anchors), lambda data: data)
    [answer] = ask_judge(client, [question])
    if answer.value is None:
        outline.unjudged.append("the editor's note")
        return
    said = partial(Finding, level="suggestion", judged=True)
    outline.note = [
        said(
            "outline.note",
            anchors[int(each["finding"]) - 1].span,
            outline.for_the_author(each["sentence"]),
        )
        for each in answer.value["note"]
        if each["sentence"].strip()
    ]
    moves, count = answer.value["moves"], len(outline.paragraphs)
    order = reordered(count, moves)
    if order is None:
        outline.dropped += 1
    elif order != sorted(order):
        outline.order = order
        reason = outline.for_the_author(answer.value["reason"])
        message = f"Suggested order of {outline.unit}s: {ranges(order)}. {reason}".strip()
        moved = outline.paragraphs[int(moves[0]["first"]) - 1]
        outline.note.append(said("outline.order", moved.span, message))


def reordered(count: int, moves: Sequence[Mapping[str, Any]]) -> list[int] | None:
    """The numbers 1 to `count` after the moves, or None if a move is impossible."""
    order = list(range(1, count + 1))
    for move in moves:
        first, last, after = (int(move[key]) for key in ("first", "last", "after"))
        if not (1 <= first <= last <= count and 0 <= after <= count) or first <= after <= last:
            return None
        order = [each for each in order if not first <= each <= last]
        at = order.index(after) + 1 if after else 0
        order[at:at] = range(first, last + 1)
    return order


def _request(outline: Outline, anchors: Sequence[Finding]) -> Request:
    def line(number: int, finding: Finding) -> str:
        part = outline.number_at(finding.span)
        quote = one_line(outline.document.quote(finding.span), 160)
        return f"{number}. [¶{part}] “{quote}”: {finding.message}"

    least = min(_LEAST, len(anchors))
    sentence = record(finding=choice(range(1, len(anchors) + 1)), sentence=text())
    move = record(
        first=integer("The first part to move."),
        last=integer("The last part that moves with it."),
        after=integer("The part that they should follow, or 0 for the start."),
    )
    findings = "\n".join(line(number, each) for number, each in enumerate(anchors, 1))
    shown = tagged("outline", outline_text(outline, with_quotes=False), kind=outline.kind)
    return Request(
        purpose="outline.note",
        system=prompts.SYSTEM,
        prefix=f"{shown}\n\n{tagged('findings', findings)}",
        prompt=_ASK.format(least=least, most=_MOST, unit=outline.unit),
        schema=record(
            note=array(sentence, least=least, most=_MOST), moves=array(move), reason=text()
        ),
        role="judge",
    )

"""Reading load: a measure of ease, and advice on the places that ask too much of a reader."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from copydesk.page import blocks as b
from copydesk.page.status import Status
from copydesk.readability import rendering
from copydesk.readability.load import Load, measure_in
from copydesk.review.margin import link_to
from copydesk.review.protocol import Priority, Request, Result, places
from copydesk.style.usefulness import usefulness
from copydesk.text import Document, Finding
from copydesk.workspace import Workspace

_REASONS = {
    "load.repeated-sentence": "A reader who meets a sentence twice looks for what has changed.",
    "load.abbreviation-late": "A reader needs the long form at the first use, not after it.",
    "load.long-sentence": "A reader holds the start of a sentence in mind until it ends.",
    "load.long-paragraph": "A break tells the reader that one point is complete.",
    "load.dense-paragraph": "A sudden rise in difficulty is where readers give up.",
    "load.abbreviation": "List those that your readers know as `vocabulary` in [readability].",
    "load.figures": "A reader can hold only a few figures at once.",
    "load.new-terms": "A reader can take in only a few new terms at once.",
    "load.long-section": "Headings let a reader rest, and find the way back.",
}
_HARDEST = 5
_USEFUL = 1 / 3
"""A kind of finding that is acted on less often is a note, but no reason to revise."""


def run(document: Document, workspace: Workspace, request: Request) -> Iterator[Result]:
    yield result(measure_in(workspace, document, request.audience))


def result(load: Load) -> Result:
    if not load.measurable:
        return Result(Status.NOT_APPLICABLE, load.summary, report=load)
    return Result(
        Status.MEASURED,
        load.summary,
        load.findings,
        value=f"{load.whole.shown} of 100",
        advice=tuple(_advice(load.findings)),
        reasons=_REASONS,
        report=load,
        section=partial(_section, load),
    )


def _advice(findings: tuple[Finding, ...]) -> Iterator[Priority]:
    by_rule: dict[str, list[Finding]] = defaultdict(list)
    for finding in findings:
        if usefulness(finding) >= _USEFUL:
            by_rule[finding.rule].append(finding)
    for first, *rest in sorted(by_rule.values(), key=lambda each: -usefulness(each[0])):
        more = f"{len(rest)} more like it." if rest else ""
        yield Priority("load", first.message, more, places((first, *rest)))


def _section(load: Load) -> b.Content:
    hardest = sorted(load.paragraphs, key=lambda each: each[1].score)[:_HARDEST]
    rows = (
        (each.number, link_to(load.document, each.span), ease.words, rendering.meter(ease))
        for each, ease in hardest
    )
    table = b.Table(("Hardest paragraphs", "Where", "Words", "Ease"), rows, numeric=(2,))
    return rendering.tiles(load), b.Columns(rendering.plot(load), table)

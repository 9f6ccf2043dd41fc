"""A checked report for a reader: what is wrong, and the text with each claim's passages."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import partial

from copydesk.claims.results import CheckedReport, Claim, Excerpt
from copydesk.page import blocks as b, webpage
from copydesk.page.html import Child, Html, el
from copydesk.text import Block, counted, find_quote
from copydesk.text.splicing import Restorer
from copydesk.text.tables import grouped

_MARKS = {
    "contradicted": "error",
    "unsupported": "error",
    "miscited": "warning",
    "supported": "good",
    "unchecked": "suggestion",
}
_MEANINGS = {
    "contradicted": "a source says otherwise",
    "unsupported": "not found in the sources",
    "miscited": "true, but in another source",
    "supported": "a source says so",
    "unchecked": "may be right or wrong",
}


def to_html(checked: CheckedReport) -> Html:
    page = b.Page("verify", checked.document.name, outcome(checked), to_blocks(checked))
    return webpage.document(page)


def outcome(checked: CheckedReport) -> b.Text:
    """One line, which says “passed” only of a report whose every claim was read."""
    unread = checked.counts["unchecked"] and not checked.judge
    badge = b.Badge("no error found", "plain") if unread else b.Badge("passed")
    return [
        badge if checked.passed else b.Badge("failed" if checked.failing else "unjudged"),
        f" · {checked.summary}. Checked against {counted(checked.sources, 'source')}",
        f" by {checked.judge}." if checked.judge else " by words alone.",
    ]


def limits(checked: CheckedReport, *, flags: bool = True) -> Iterator[str]:
    """What was not checked, and how to have it checked."""
    if checked.unjudged:
        unquoted = f" ({checked.dropped} for a quote that is not in the sources)"
        yield (
            f"The judge gave no usable answer on {counted(checked.unjudged, 'claim')}"
            f"{unquoted if checked.dropped else ''}."
        ) + " To ask afresh, add --try-again." * flags
    elif checked.counts["unchecked"] and not checked.judge:
        yield (
            "An unchecked claim may still be wrong. Read it beside its closest passage, "
            f"or {'add --judge to ' * flags}have a model read every claim."
        )


def to_blocks(checked: CheckedReport, *, flags: bool = True) -> b.Content:
    """The body of the page. A sentence opens its passages with no script.

    Without `flags`, its advice names none of the command line's.
    """
    tiles = ((name.capitalize(), n, _MEANINGS[name]) for name, n in checked.counts.items())
    sources = (
        (each.label, ", ".join(file.label for file in each.files) or b.Badge("missing"))
        for each in checked.citations
    )
    return (
        b.Tiles(tiles),
        map(b.Notice, (*limits(checked, flags=flags), *checked.notices)),
        b.Group(
            "The report",
            b.Line(b.soft("Choose a sentence to see its passage in context.")),
            b.PageOnly(partial(_marked_text, checked)),
        ),
        b.Group("What to correct", listed(checked, checked.failing, linked=True)),
        b.Group("Citations", b.Table(("Cited as", "Source"), sources)),
    )


def listed(checked: CheckedReport, claims: Sequence[Claim], *, linked: bool = False) -> b.Bullets:
    """Each claim with its verdict, the reason and its best passage."""
    document = checked.document

    def entry(claim: Claim) -> b.Bullet:
        line, column = document.position(claim.span.start)
        place = f"{document.name}:{line}:{column}"
        where = b.Link(f"line {line}", f"#{_id(claim)}") if linked else b.soft(place)
        grounds = (
            (
                b.Line(b.soft(f"{_role(claim)} {each.passage.where}")),
                b.Excerpt(each.quote if linked else claim.key_words),
            )
            for each in claim.passages[:1]
        )
        title = [b.Badge(claim.verdict), " ", where]
        return b.Bullet(title, b.Line(b.strong(claim.text)), claim.reason, grounds)

    return b.Bullets(map(entry, claims))


def _role(claim: Claim) -> str:
    return "Closest passage:" if claim.verdict in ("unchecked", "unsupported") else "Source:"


def _id(claim: Claim) -> str:
    return f"claim-{claim.span.start}"


def _marked_text(checked: CheckedReport) -> Child:
    document, restore = checked.document, Restorer(checked.document)
    ranges = [document.prose_range(claim.span) for claim in checked.claims]

    def plain(start: int, end: int) -> str:
        return restore(start, end).text.replace("\n\n", " | ") if start < end else ""

    def marked(start: int, end: int) -> Iterator[Child]:
        at = bisect_right(ranges, start, key=lambda each: each[1])
        while at < len(ranges) and ranges[at][0] < end:
            claim, first, last = checked.claims[at], max(start, ranges[at][0]), ranges[at][1]
            classes = f"mark {_MARKS[claim.verdict]} {claim.verdict}"
            words = plain(first, min(last, end))
            yield plain(start, first)
            yield el("a", words, href=f"#{_id(claim)}", class_=classes, title=claim.verdict)
            start, at = last, at + 1
        yield plain(start, end)

    def drawn(blocks: Sequence[Block]) -> Html:
        tag = {"heading": "h3"}.get(blocks[0].kind, "blockquote" if blocks[0].quoted else "p")
        return el(tag, marked(blocks[0].start, blocks[-1].end), class_=f"as-{blocks[0].kind}")

    text = el("div", (drawn(blocks) for blocks, _ in grouped(document)), class_="prose")
    return el("div", text, map(_panel, checked.claims), class_="claims")


def _panel(claim: Claim) -> Html:
    missing = (b.Notice(each.finding.message) for each in claim.cited if not each.files)
    by = b.soft(f" judged by {claim.judge}") if claim.judge else None
    head = b.Line(b.Badge(claim.verdict), by), b.Line(b.strong(claim.text)), claim.reason, missing
    best, others = claim.passages[:1], claim.passages[1:]
    more = el("details", el("summary", "Other passages"), map(_in_context, others))
    return el(
        "aside",
        # No element has this id, so the panel closes and the page stays where it is.
        el("a", "Close", href="#closed", class_="close"),
        webpage.render(head),
        map(_in_context, best),
        more if others else None,
        class_="card",
        id=_id(claim),
        tabindex=-1,
    )


def _in_context(excerpt: Excerpt) -> Child:
    passage = excerpt.passage
    before, own, after = passage.in_context()
    whole = f"{before} {own} {after}"
    words = find_quote(whole[len(before) :], excerpt.words)
    start, end = (len(before) + at for at in words or (1, 1 + len(own)))
    under = f", under “{passage.heading}”" if passage.heading else ""
    return (
        el("p", el("cite", passage.file.label), el("br"), el("small", passage.where + under)),
        el("blockquote", whole[:start], el("mark", whole[start:end]), whole[end:]),
    )

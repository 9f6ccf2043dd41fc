"""The draft with its outline beside it, and a line from each claim to its support."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from copydesk import page
from copydesk.outline.records import ArgumentLink, Located, Outline
from copydesk.page import Child, Highlight, Html, el, webpage
from copydesk.readability.paragraphs import NumberedParagraph
from copydesk.readability.rendering import meter
from copydesk.text import OPAQUE, Finding, Span, counted
from copydesk.text.phrasing import one_line

_RECEIVED = {"supports": "Supported by", "opposes": "Opposed by", "answers": "Answered by"}
_MOST_LANES = 8
"""Past this, a link is given in words alone."""


def stylesheet() -> str:
    return Path(__file__).with_name("outline.css").read_text(encoding="utf-8")


def draw(outline: Outline) -> Html:
    marks: dict[int, list[Highlight]] = defaultdict(list)
    notes: dict[int, list[Html]] = defaultdict(list)

    def mark(number: int, span: Span, kind: str, name: str, title: str) -> None:
        marks[number].append(
            Highlight(Span(*outline.document.prose_range(span)), kind, name, title)
        )

    for index, link in enumerate(outline.links):
        name = f"link-{index}"
        mark(link.source.paragraph, link.source.span, "joined", name, link.relation)
        notes[link.target.paragraph].append(_link_note(outline, link, name))
    if point := outline.main_point:
        number = point.key.paragraph
        mark(number, point.key.span, "good", f"part-{number}", "The main point")
    for index, finding in enumerate((*outline.findings, *outline.load.findings)):
        number, name = outline.number_at(finding.span), f"finding-{index}"
        if not outline.paragraphs or finding.span != outline.paragraphs[number - 1].span:
            mark(number, finding.span, finding.level, name, finding.message)
        notes[number].append(_finding_note(finding, name))
    lanes = _lanes(outline.links)
    rows = (
        _row(outline, each, marks[each.number], notes[each.number], lanes)
        for each in outline.paragraphs
    )
    legend = (
        "A line joins two paragraphs, and its dot is on the one that is supported (solid), "
        "opposed (dashed) or answered (dotted). Shaded words do the supporting or answering."
    )
    return el("div", el("p", legend, class_="soft") if lanes else None, rows, class_="outline")


def _row(
    outline: Outline,
    paragraph: NumberedParagraph,
    marks: Sequence[Highlight],
    notes: Sequence[Html],
    lanes: Sequence[Sequence[ArgumentLink]],
) -> Html:
    document, gist = outline.document, outline.gists.get(paragraph.number)
    headings = (el("h3", document.text(each).replace(OPAQUE, "…")) for each in paragraph.headings)
    marked = page.highlighted(document.prose, marks, Span(paragraph.start, paragraph.end))
    prose = el("div", Html(marked.replace(OPAQUE, "…")), class_="prose")
    ease = outline.load.ease_in(paragraph)
    is_point = gist is not None and gist.role == "main point"
    label = (
        el("strong", paragraph.number),
        gist and page.badge(gist.role, "good" if is_point else "plain"),
        el("small", counted(outline.words_in(paragraph), "word")),
        ease and el("small", "ease ", webpage.text([meter(ease)])),
    )
    says = el("p", gist.says if gist else outline.opening_of(paragraph), class_="says")
    beside = el("div", el("p", label, class_="label"), says, el("ul", notes), class_="gist")
    rails = el("div", _rails(paragraph.number, lanes), class_="rails", aria_hidden="true")
    text = el("div", headings, prose)
    return el("div", text, rails, beside, class_="part", id=f"part-{paragraph.number}")


def _link_note(outline: Outline, link: ArgumentLink, name: str) -> Html:
    def quote(place: Located) -> Html:
        start, end = outline.document.prose_range(place.span)
        return el("q", one_line(outline.document.prose[start:end].replace(OPAQUE, "…"), 70))

    source, relation, target = link
    within = source.paragraph == target.paragraph
    where = "its own words" if within else f"{outline.unit} {source.paragraph}"
    to = el("a", where, href=f"#at-{name}")
    claim: Child = (quote(target), " ") if within else None
    verb = _RECEIVED[relation].lower() if within else _RECEIVED[relation]
    return el("li", claim, verb, " ", to, ": ", quote(source), id=name, class_=relation)


def _finding_note(finding: Finding, name: str) -> Html:
    level = el("span", "judged" if finding.judged else "load", class_=f"mark {finding.level}")
    return el("li", level, " ", finding.message, id=name, class_="finding")


def _ends(link: ArgumentLink) -> list[int]:
    return sorted((link.source.paragraph, link.target.paragraph))


def _lanes(links: Sequence[ArgumentLink]) -> list[list[ArgumentLink]]:
    """Lines that cannot be confused share a lane: those far apart, or those of one bundle."""
    lanes: list[list[ArgumentLink]] = []
    between = (each for each in links if each.source.paragraph != each.target.paragraph)
    for link in sorted(between, key=lambda each: _ends(each)[1] - _ends(each)[0]):
        lane = next((each for each in lanes if all(_fit(link, other) for other in each)), None)
        if lane is not None:
            lane.append(link)
        elif len(lanes) < _MOST_LANES:
            lanes.append([link])
    return lanes


def _fit(one: ArgumentLink, other: ArgumentLink) -> bool:
    if (one.relation, one.target.paragraph) == (other.relation, other.target.paragraph):
        return True
    return _ends(one)[1] < _ends(other)[0] or _ends(other)[1] < _ends(one)[0]


def _rails(number: int, lanes: Sequence[Sequence[ArgumentLink]]) -> Iterator[Html]:
    """One row's piece of each lane. The pieces meet, so the lines need no script to place."""
    for lane in lanes:
        classes = set()
        for link in lane:
            first, last = _ends(link)
            if first <= number <= last:
                pieces = {
                    "up": number > first,
                    "down": number < last,
                    "from": number == link.source.paragraph,
                    "to": number == link.target.paragraph,
                }
                classes |= {link.relation, *(name for name, drawn in pieces.items() if drawn)}
        yield el("span", el("i"), class_=" ".join(sorted(classes)) or None)

"""An outline as report blocks: a table for a terminal, and beside the text on a page."""

from __future__ import annotations

from collections.abc import Iterable

from copydesk.outline import side_by_side
from copydesk.outline.prompts import FAULTS
from copydesk.outline.records import Outline
from copydesk.page import Html, blocks as b, webpage
from copydesk.readability import rendering as load_blocks
from copydesk.text import OPAQUE, Finding, Span
from copydesk.text.phrasing import one_line


def to_blocks(outline: Outline) -> b.Page:
    point, load = outline.main_point, outline.load
    note = (b.Line(each.message, " (", _link(outline, each.span), ")") for each in outline.note)
    unjudged = f"Unjudged: {'; '.join(outline.unjudged)}." if outline.unjudged else None
    return b.Page(
        "outline",
        outline.document.name,
        outline.summary,
        map(b.Notice, filter(None, (unjudged, *outline.notices))),
        b.Group("Editor's note", note),
        point and b.Line(b.strong("Main point: "), point.says),
        b.Columns(load_blocks.tiles(load), load_blocks.plot(load)),
        b.Group("Outline", b.PageOnly(lambda: side_by_side.draw(outline), table(outline))),
        b.PageOnly(
            None,
            (
                b.Group("Structure", _findings(outline, outline.findings)),
                b.Group("Load", _findings(outline, load.findings)),
            ),
        ),
    )


def to_html(outline: Outline) -> Html:
    return webpage.document(to_blocks(outline), css=side_by_side.stylesheet())


def table(outline: Outline) -> b.Table:
    """A row for each heading and paragraph."""
    document, judged = outline.document, bool(outline.gists)
    rows: list[list[b.Text]] = []
    for each in outline.paragraphs:
        for heading in each.headings:
            title = one_line(document.text(heading).replace(OPAQUE, "…"))
            rows.append([*[""] * (4 + judged), b.strong(f"{'#' * max(1, heading.level)} {title}")])
        gist = outline.gists.get(each.number)
        role = (gist.role if gist else "unjudged",) if judged else ()
        line = document.position(each.span.start)[0]
        sizes = outline.words_in(each), load_blocks.meter(outline.load.ease_in(each))
        rows.append(
            [each.number, line, *sizes, *role, gist.says if gist else outline.opening_of(each)]
        )
    header = ["No.", "Line", "Words", "Ease", *(["Does", "Says"] if judged else ["Opens"])]
    return b.Table(header, rows if outline.paragraphs else (), numeric=range(4))


def _findings(outline: Outline, findings: Iterable[Finding]) -> b.Bullets:
    def bullet(finding: Finding) -> b.Bullet:
        kind = FAULTS.get(finding.rule.removeprefix("outline."))
        title = _link(outline, finding.span), kind and (": ", b.strong(kind.title))
        quote = b.Excerpt(outline.document.quote(finding.span))
        return b.Bullet((title, b.soft(f" [{finding.rule}]")), quote, finding.message)

    return b.Bullets(map(bullet, findings), start=1)


def _link(outline: Outline, span: Span) -> b.Link:
    line = outline.document.position(span.start)[0]
    return b.Link(f"line {line}", f"#part-{outline.number_at(span)}")

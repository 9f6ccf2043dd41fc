"""The pieces that pages share. Each says its meaning in words or shape, not by colour alone."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from copydesk.page.html import Child, Html, el, join
from copydesk.page.status import Tone
from copydesk.text import Span, word_diff


class Highlight(NamedTuple):
    span: Span
    kind: str
    """A class of desk.css: error, warning, suggestion, good or voice."""
    target: str
    """The id of the note that gives the reason."""
    title: str


def masthead(kicker: str, title: str, *summary: Child) -> Html:
    return el(
        "header",
        el("p", f"copydesk · {kicker}", class_="kicker"),
        el("h1", title),
        el("p", summary, class_="lede") if summary else None,
        class_="masthead",
    )


def section(title: str, *body: Child, id: str | None = None) -> Html:
    return el("section", el("h2", title), body, id=id)


def badge(label: str, tone: Tone = "plain") -> Html:
    return el("span", label, class_=f"badge {tone}")


def tile(label: str, value: Child, note: Child = None) -> Html:
    """A headline figure, to stand in `tiles`."""
    return el("div", el("dt", label), el("dd", el("strong", value), el("small", note)))


def tiles(*items: Child) -> Html:
    return el("dl", items, class_="tiles")


def details(summary: Child, *body: Child, open: bool = False) -> Html:
    return el("details", el("summary", summary), body, open=open)


def table(
    header: Sequence[Child], rows: Iterable[Sequence[Child]], *, numeric: Sequence[int] = ()
) -> Html:
    """A table that scrolls sideways on a phone. `numeric` columns are set flush right."""

    def row(tag: str, cells: Sequence[Child]) -> Html:
        aligned = (el(tag, c, class_="num" if i in numeric else None) for i, c in enumerate(cells))
        return el("tr", aligned)

    body = el("tbody", (row("td", cells) for cells in rows))
    return el("div", el("table", el("thead", row("th", header)), body), class_="scroll", tabindex=0)


def meter(share: float, label: str) -> Html:
    """A bar for a share from 0 to 1, beside its figure."""
    bar = el("meter", min=0, max=1, value=f"{share:.3f}", aria_hidden="true")
    return el("span", bar, " ", label, class_="meter")


def highlighted(source: str, highlights: Iterable[Highlight], within: Span | None = None) -> Html:
    """Text in which each highlight links to its note. Where they overlap, the shortest shows."""
    first, last = within or (0, len(source))
    starting: dict[int, list[Highlight]] = defaultdict(list)
    cuts = {first, last}
    for highlight in highlights:
        start, end = max(highlight.span.start, first), min(highlight.span.end, last)
        if start < end:
            starting[start].append(highlight)
            cuts |= {start, end}
    parts: list[Child] = []
    active: list[Highlight] = []
    for start, end in pairwise(sorted(cuts)):
        active = [h for h in active if h.span.end > start] + starting.get(start, [])
        parts += (el("span", id=f"at-{h.target}") for h in starting.get(start, ()))
        if active:
            top = min(active, key=lambda h: h.span.end - h.span.start)
            link = {"href": f"#{top.target}", "title": top.title, "class_": f"mark {top.kind}"}
            parts.append(el("a", source[start:end], **link))
        else:
            parts.append(source[start:end])
    return join(parts)


def marked_draft(source: str, highlights: Iterable[Highlight], lang: str | None = None) -> Html:
    return el("div", highlighted(source, highlights), class_="prose", lang=lang)


def inline_diff(before: str, after: str) -> Html:
    """Both texts in one, with removed words struck out and added ones underlined."""
    return _diff(before, after, "same", "removed", "added")


def side_by_side(before: str, after: str, labels: tuple[str, str] = ("Before", "After")) -> Html:
    left = el("div", el("h3", labels[0]), _diff(before, after, "same", "removed"))
    right = el("div", el("h3", labels[1]), _diff(before, after, "same", "added"))
    return el("div", left, right, class_="columns")


def line_diff(unified: str) -> Html:
    """A unified diff, whose + and - stay as the marks of each line."""
    tags = {"+": "ins", "-": "del"}
    lines = (el(tags.get(line[:1], "span"), line) for line in unified.splitlines(keepends=True))
    return el("pre", lines, class_="lines", tabindex=0)


def _diff(before: str, after: str, *shown: str) -> Html:
    tags = {"removed": "del", "added": "ins"}
    parts = (part for part in word_diff(before, after) if part.kind in shown)
    marked = (el(tags[kind], text) if kind in tags else text for kind, text in parts)
    return el("div", marked, class_="prose")

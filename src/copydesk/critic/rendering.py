"""A critic's report as a file: JSON, Markdown or a self-contained page."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path

from copydesk import page
from copydesk.critic.report import CriticReport, Dimension, Evidence, Flag, Verdict
from copydesk.page import el, markdown
from copydesk.store import write_atomic

_TONES: dict[Verdict, page.Tone] = {"PASS": "good", "FAIL": "bad", "NOTE": "warn"}
MARKER_COLUMNS = ("marker", "count", "rate", "target", "standing")


def write_report(report: CriticReport, path: Path) -> None:
    """Write Markdown for .md and .txt, a page for .html, and JSON for any other name."""
    suffix = path.suffix.lower()
    if suffix in (".html", ".htm"):
        content: str = to_html(report)
    elif suffix in (".md", ".markdown", ".txt"):
        content = to_markdown(report)
    else:
        content = json.dumps(report.to_json(), ensure_ascii=False, indent=1) + "\n"
    write_atomic(path, content)


def marker_rows(dimension: Dimension) -> list[tuple[str, ...]]:
    """The marker profile as a table under `MARKER_COLUMNS`. Other dimensions have no rows."""
    return [
        (
            each["id"],
            str(each["count"]),
            f"{each['rate']:.1f}",
            "none" if each["target"] is None else f"{each['target']:g}",
            each["standing"],
        )
        for each in dimension.details.get("markers", ())
    ]


def byline(report: CriticReport) -> str:
    judged = f"judged by {report.judge}" if report.judge else "offline"
    return f"{report.form}, {report.document.word_count:,} words, {judged}"


def caption(evidence: Evidence) -> str:
    label = f"candidate {evidence.label}" if evidence.screened else evidence.label
    return f"{label} ({evidence.note})" if evidence.note else label


def _standing(report: CriticReport) -> list[Flag]:
    return [flag for flag in report.flags if flag.decision != "dismissed"]


def to_markdown(report: CriticReport) -> str:
    return "\n\n".join(_markdown_blocks(report)) + "\n"


def _markdown_blocks(report: CriticReport) -> Iterator[str]:
    def item(each: Evidence | Flag, remark: str) -> str:
        quote = markdown.escape(report.document.quote(each.span))
        return f"- {report.lines(each.span)}: “{quote}”: {markdown.escape(remark)}"

    yield f"# Critic: {markdown.escape(report.document.name)}"
    yield markdown.escape(" ".join((f"{report.summary} ({byline(report)})", *report.notices)))
    if flags := _standing(report):
        yield "## Flags"
        yield "\n".join(item(flag, flag.message) for flag in flags)
    for dimension in report.dimensions:
        yield f"## {dimension.name}: {dimension.verdict}"
        yield markdown.escape(dimension.summary)
        if rows := marker_rows(dimension):
            yield markdown.table(MARKER_COLUMNS, rows)
        if dimension.evidence:
            yield "\n".join(item(each, caption(each)) for each in dimension.evidence)


def to_html(report: CriticReport) -> page.Html:
    flags = list(enumerate(_standing(report), 1))
    highlights = (
        page.Highlight(flag.span, flag.finding.level, f"flag-{number}", flag.message)
        for number, flag in flags
    )
    notes = (
        el(
            "li",
            page.badge("fails" if flag.fails else "note", "bad" if flag.fails else "plain"),
            " ",
            el("a", report.lines(flag.span), href=f"#at-flag-{number}"),
            f": {flag.message}",
            id=f"flag-{number}",
        )
        for number, flag in flags
    )
    draft = el("div", page.highlighted(report.document.source, highlights), class_="prose")
    return page.whole(
        f"Critic: {report.document.name}",
        page.masthead("critic", report.document.name, f"{report.summary} ({byline(report)})"),
        (el("p", notice) for notice in report.notices),
        page.section("Flags", el("ol", notes)) if flags else None,
        (_html_dimension(report, dimension) for dimension in report.dimensions),
        page.section("The draft", draft),
    )


def _html_dimension(report: CriticReport, dimension: Dimension) -> page.Html:
    verdict = page.badge(dimension.verdict, _TONES.get(dimension.verdict, "plain"))
    markers = marker_rows(dimension)
    passages = [
        (report.lines(each.span), report.document.quote(each.span), caption(each))
        for each in dimension.evidence
    ]
    return page.section(
        dimension.name,
        el("p", verdict, " ", dimension.summary),
        page.table(MARKER_COLUMNS, markers, numeric=(1, 2, 3)) if markers else None,
        page.table(("where", "quote", "shows"), passages) if passages else None,
    )

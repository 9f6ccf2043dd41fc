"""A critic's report, for a terminal or a file."""

from __future__ import annotations

import json
from pathlib import Path

from copydesk import page
from copydesk.critic.constitution import TITLES
from copydesk.critic.report import CriticReport, Dimension, Evidence, Flag
from copydesk.page import blocks as b, markdown, webpage
from copydesk.page.parts import marked_draft
from copydesk.store import write_atomic
from copydesk.text import counted
from copydesk.text.phrasing import one_line


def write_report(report: CriticReport, path: Path) -> None:
    """Write Markdown for .md and .txt, a page for .html, and JSON for any other name."""
    suffix = path.suffix.lower()
    if suffix in (".html", ".htm"):
        content: str = webpage.document(report_blocks(report))
    elif suffix in (".md", ".markdown", ".txt"):
        content = markdown.render(report_blocks(report))
    else:
        content = json.dumps(report.to_json(), ensure_ascii=False, indent=1) + "\n"
    write_atomic(path, content)


def report_blocks(report: CriticReport) -> b.Page:
    judged = f"judged by {report.judge}" if report.judge else "offline"
    standing = (flag for flag in report.flags if flag.decision != "dismissed")
    flags = {f"flag-{number}": flag for number, flag in enumerate(standing, 1)}
    dismissed = len(report.flags) - len(flags)
    marks = [page.Highlight(f.span, f.finding.level, id, f.message) for id, f in flags.items()]
    return b.Page(
        "critic",
        report.document.name,
        f"{report.summary} ({report.form}, {report.document.word_count:,} words, {judged})",
        map(b.Notice, report.notices),
        f"Dismissed flags: {dismissed}." if dismissed else None,
        b.Group("Flags", b.Bullets((_flag(report, *each) for each in flags.items()), start=1)),
        (_dimension(report, each) for each in report.dimensions),
        b.Group("The draft", b.PageOnly(lambda: marked_draft(report.document.source, marks))),
    )


def _flag(report: CriticReport, id: str, flag: Flag) -> b.Bullet:
    where = b.Link(report.lines(flag.span), f"#at-{id}")
    title = b.Badge("fails" if flag.fails else "note"), " at ", where, f": {flag.message} "
    quote = b.Excerpt(report.document.quote(flag.span))
    return b.Bullet([title, b.soft(f"[{flag.rule}]")], quote, id=id)


def _dimension(report: CriticReport, dimension: Dimension) -> b.Group:
    markers = b.Table(
        ("marker", "count", "rate", "target", "standing"),
        (
            (
                each["id"],
                each["count"],
                f"{each['rate']:.1f}",
                "none" if each["target"] is None else f"{each['target']:g}",
                each["standing"],
            )
            for each in dimension.details.get("markers", ())
        ),
        numeric=(1, 2, 3),
    )
    evidence = b.Bullets(_evidence(report, each) for each in dimension.evidence)
    return b.Group(
        [TITLES[dimension.name], ": ", b.Badge(dimension.verdict)],
        dimension.summary,
        markers,
        b.Details(counted(len(dimension.evidence), "place"), evidence) if markers else evidence,
    )


def _evidence(report: CriticReport, evidence: Evidence) -> b.Text:
    label = f"candidate {evidence.label}" if evidence.screened else evidence.label
    quote = one_line(report.document.quote(evidence.span), 160)
    shows = f"{label} ({evidence.note})" if evidence.note else label
    return f"{report.lines(evidence.span)}: “{quote}” ", b.soft(shows)

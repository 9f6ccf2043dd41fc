"""Notes, suggestions and looks as the desk's script takes them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from copydesk import claims, critic, page, review, text
from copydesk.drafts import suggestions
from copydesk.drafts.looks import looks_of
from copydesk.drafts.records import Work
from copydesk.page import Html, el
from copydesk.review.notes import Note, underlined
from copydesk.store import Project
from copydesk.text import OPAQUE, Document, Span
from copydesk.web import layout
from copydesk.web.drafts import Positions
from copydesk.web.wording import for_page

Json = dict[str, Any]


def note(
    note: Note, document: Document, positions: Positions, gate: critic.CriticReport | None = None
) -> Json:
    """The note as `review --json` gives it, with where it lies in the browser's string."""
    fixes = (positions.fix(remark.finding) for remark in note.remarks)
    # A note about a whole paragraph hangs on its first word.
    start, first_word = note.span.start, document.quote(note.span).partition(" ")[0]
    said = [remark.finding for remark in note.remarks]
    flags = [flag.id for flag in (gate.flags if gate else ()) if flag.finding in said]
    return {
        **note.to_json(document),
        **positions.of(underlined(document, note) or Span(start, start + len(first_word))),
        "fix": next(filter(None, fixes), None),
        **({"flags": flags} if flags else {}),
    }


def open_suggestions(project: Project, work: Work, positions: Positions) -> Iterator[Json]:
    for each, span, edits in suggestions.still_open(project, work):
        offline = suggestions.load(project, work.rounds[-1].id).source == "offline"
        yield {
            **positions.of(span),
            **{name: getattr(each, name) for name in ("id", "before", "after", "faults", "doubts")},
            # A Word suggestion is spelt in Markdown, which its author never wrote.
            "reads": text.parse(each.after).prose.strip() if work.format == "docx" else each.after,
            "check": "edit",
            "rule": f"edit.{each.id}",
            "level": "held" if each.faults else "proposed",
            "message": each.why,
            "checked": "Made by rule, with no model." if offline else each.checked,
            "left_out": each.left_out,
            "edits": [{**positions.of(e.span), "replacement": e.replacement} for e in edits],
        }


def looks(document: Document, positions: Positions) -> Iterator[Json]:
    for look in looks_of(document):
        said = {name: value for name, value in look._asdict().items() if value and name != "span"}
        yield {**positions.of(look.span), **said}


def passages(result: review.Review, positions: Positions) -> Iterator[Json]:
    """For each claim, the passage of the sources that bears on it."""
    reports = (r.report for r in result.results if isinstance(r.report, claims.CheckedReport))
    for claim in (claim for report in reports for claim in report.claims):
        found: Json = {**positions.of(claim.span), "verdict": claim.verdict}
        for best in claim.passages[:1]:
            before, own, after = best.passage.in_context()
            found |= {"where": best.passage.where, "context": (before[-200:], own, after[:200])}
        yield found


def verdicts(result: review.Review) -> Html:
    ran = (each for each in result.results if each.ran or each.is_gate)
    return page.join(
        el("li", el("span", each.title), " ", layout.status(each.label), title=each.summary)
        for each in ran
    )


def summary(result: review.Review, positions: Positions) -> Html:
    def priority(each: review.Priority) -> Html:
        lines = {result.document.position(span.start)[0]: span for span in each.places}
        jumps = (
            el("button", f"line {line}", class_="link", data_start=at["start"], data_end=at["end"])
            for line, span in lines.items()
            if (at := positions.of(span))
        )
        return el(
            "li",
            (page.badge("fails", "bad"), " ") if each.fails else None,
            el("strong", each.problem.replace(OPAQUE, "…")),
            el("p", for_page(each.advice), " ", jumps, class_="soft"),
        )

    first = el("ol", map(priority, result.priorities), class_="priorities")
    checks = (
        el("p", el("strong", r.title), " ", layout.status(r.label), el("br"), for_page(r.summary))
        for r in result.results
    )
    unjudged = f"Unjudged: {'; '.join(result.unjudged)}." if result.unjudged else None
    notices = (*result.document.notices, *result.notices)
    return page.join(
        el("h3", "What to change first"),
        first if result.priorities else el("p", "Nothing stands out."),
        el("h3", "Checks"),
        checks,
        unjudged and el("p", unjudged),
        (el("p", for_page(each), class_="soft") for each in notices),
    )

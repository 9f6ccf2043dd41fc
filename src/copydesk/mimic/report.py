"""A run as one page: the scores, the diff, the facts check, and every candidate's gates."""

from __future__ import annotations

from collections.abc import Iterator

from copydesk import page
from copydesk.facts.report import facts_html
from copydesk.mimic.candidates import Candidate
from copydesk.mimic.results import Refinement, Rewrite
from copydesk.page import Html, el

_TONES: dict[str, page.Tone] = {"passed": "good", "failed": "bad", "not applied": "plain"}


def report_page(result: Rewrite) -> Html:
    """A self-contained HTML page."""
    title = f"{result.draft.name} in the voice of {result.voice or 'the author'}"
    return page.whole(title, page.masthead("mimic", title, result.summary), report_body(result))


def report_body(result: Rewrite) -> Html:
    """The page without its frame, for the web app."""
    final, refined = result.final, result.refinement
    diff = final and page.side_by_side(result.draft.source, final.source, ("Draft", "Rewrite"))
    return page.join(
        page.tiles(_tiles(result)),
        (el("p", note, class_="notice") for note in result.notices),
        page.section("What changed", diff) if diff else None,
        page.section("Facts", facts_html(result.facts)) if result.facts else None,
        page.section("Iterations", _iterations(result, refined)) if refined else None,
        page.section("Candidates", (_candidate(result, each) for each in result.candidates)),
    )


def _tiles(result: Rewrite) -> Iterator[Html]:
    options = result.options
    better = "higher" if options.referee == "likeness" else "lower"
    for name, scores in result.measures.items():
        after = f" → {options.figure(scores.after):.2f}" if scores.after else ""
        label = options.referee.capitalize() + ("" if name == "voice" else f" on {name}")
        note = f"{better} is closer; {(scores.after or scores.before).verdict}"
        yield page.tile(label, f"{options.figure(scores.before):.2f}{after}", note)
    yield page.tile("Calls to the writer", result.requests, f"{result.cost.tokens:,} tokens")


def _iterations(result: Rewrite, refined: Refinement) -> Html:
    rows = (
        (
            each.index,
            f"{sum(c.passed for c in each.candidates)} of {len(each.candidates)}",
            _figure(result, each.top, "a"),
            _figure(result, each.top, "dev"),
            page.badge("accepted", "good") if each.accepted else page.badge("not accepted"),
            el("ol", (el("li", directive.instruction) for directive in each.directives)),
        )
        for each in refined.iterations
    )
    header = ("Iteration", "Passed", "Its best on A", "On DEV", "Outcome", "Next directives")
    lead = el("p", f"{refined.split}. {refined.summary}")
    return page.join(lead, page.table(header, rows, numeric=(2, 3)))


def _candidate(result: Rewrite, candidate: Candidate) -> Html:
    state = "chosen" if candidate is result.chosen else "passed" if candidate.passed else "refused"
    scores = (f"{part} {_figure(result, candidate, part)}" for part in candidate.scores)
    summary = (
        page.badge(state, "good" if candidate.passed else "bad"),
        f" {candidate.name}: {', '.join(candidate.ruling.failed or scores)}",
    )
    rows = (
        (
            gate.name,
            page.badge(gate.status, _TONES[gate.status]),
            [el("p", reason.message) for reason in gate.reasons] or gate.note,
        )
        for gate in candidate.ruling.gates
    )
    rewrite = candidate.ruling.rewrite
    return page.details(
        summary,
        page.table(("Gate", "Result", "Why"), rows),
        el("div", rewrite.source, class_="prose") if rewrite else None,
        open=not result.passed and candidate is result.candidates[-1],
    )


def _figure(result: Rewrite, candidate: Candidate | None, part: str) -> str:
    return f"{result.options.figure(candidate.scores[part]):.2f}" if candidate else "none"

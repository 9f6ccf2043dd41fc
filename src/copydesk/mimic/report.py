"""A run as one page: the scores, the diff, the facts check, and every candidate's gates."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from copydesk import page
from copydesk.facts.report import facts_html
from copydesk.mimic.candidates import Candidate
from copydesk.mimic.results import Refinement, Rewrite, Scores
from copydesk.page import Html, blocks as b, el, webpage

_MOST_REASONS = 12
_MEASURED_ON = {
    "voice": "",
    "a": " on the shown samples",
    "dev": " on the choosing samples",
    "sealed": " on the sealed samples",
}


def report_page(result: Rewrite) -> Html:
    """A self-contained HTML page."""
    title = f"{result.draft.name} in the voice of {result.voice or 'the author'}"
    return webpage.document(b.Page("mimic", title, result.summary, _body(result)), title=title)


def report_body(result: Rewrite) -> Html:
    """The page without its frame, for the web app."""
    return webpage.render(_body(result))


def scores(result: Rewrite) -> b.Tiles:
    return b.Tiles(_scores(result))


def refusals(result: Rewrite) -> Iterator[b.Bullet]:
    """Each refused candidate. Reasons are given only if none passed, and it was not repaired."""
    for candidate in result.candidates:
        if candidate.passed:
            continue
        lines = []
        for gate in () if result.passed or candidate.superseded else candidate.ruling.gates:
            lines += [f"{gate.name}: {reason.message}" for reason in gate.reasons[:_MOST_REASONS]]
            if (more := len(gate.reasons) - _MOST_REASONS) > 0:
                lines.append(f"{gate.name}: {more} more are in the report.")
        title = b.Badge("Refused"), f" {candidate.name}: {', '.join(candidate.ruling.failed)}"
        yield b.Bullet(title, lines)


def _body(result: Rewrite) -> Iterator[b.Content]:
    cost = "Calls to the writer", result.requests, f"{result.cost.tokens:,} tokens"
    yield b.Tiles([*_scores(result), cost])
    yield map(b.Notice, result.notices)
    if final := result.final:
        diff = partial(page.side_by_side, result.draft.source, final.source, ("Draft", "Rewrite"))
        yield b.Group("What changed", b.PageOnly(diff))
    if result.facts:
        yield b.Group("Facts", b.PageOnly(partial(facts_html, result.facts)))
    if refined := result.refinement:
        yield b.Group("Iterations", f"{refined.split}. {refined.summary}", _steps(result, refined))
    yield b.Group("Candidates", (_candidate(result, each) for each in result.candidates))


def _scores(result: Rewrite) -> Iterator[tuple[str, b.Text, b.Text]]:
    def change(pair: Scores, field: str, spec: str = ".2f") -> b.Text:
        before = format(getattr(pair.before, field), spec), b.soft(" before")
        if not pair.after:
            return before
        return before, b.soft(", "), format(getattr(pair.after, field), spec), b.soft(" after")

    for name, each in result.measures.items():
        where = _MEASURED_ON[name.lower()]
        yield f"Likeness{where}", change(each, "likeness"), "higher is closer"
        if result.options.referee == "composite":
            yield f"Composite{where}", change(each, "composite"), "lower is closer"
        # DEV and the sealed part are too few samples to hold the voice's threshold.
        if each.after and name == "voice":
            yield "Verdict", change(each, "label", ""), None


def _steps(result: Rewrite, refined: Refinement) -> b.Table:
    rows = (
        (
            each.index,
            f"{sum(c.passed for c in each.candidates)} of {len(each.candidates)}",
            _figure(result, each.top, "a"),
            _figure(result, each.top, "dev"),
            b.Badge("accepted" if each.accepted else "not accepted"),
            " ".join(directive.instruction for directive in each.directives),
        )
        for each in refined.iterations
    )
    header = ("Iteration", "Passed", "On shown", "On choosing", "Outcome", "Next directives")
    return b.Table(header, rows, numeric=(2, 3))


def _candidate(result: Rewrite, candidate: Candidate) -> b.Details:
    state = "chosen" if candidate is result.chosen else "passed" if candidate.passed else "refused"
    figures = (
        f"{result.options.referee} {_figure(result, candidate, part)}{_MEASURED_ON[part]}"
        for part in candidate.scores
    )
    ruling, rewrite = candidate.ruling, candidate.ruling.rewrite
    gates = (
        (g.name, b.Badge(g.status), " ".join(r.message for r in g.reasons) or g.note)
        for g in ruling.gates
    )
    return b.Details(
        [b.Badge(state), f" {candidate.name}: {', '.join(ruling.failed or figures)}"],
        b.Table(("Gate", "Result", "Why"), gates),
        b.PageOnly(lambda: el("div", rewrite.source, class_="prose")) if rewrite else None,
        open=not result.passed and candidate is result.candidates[-1],
    )


def _figure(result: Rewrite, candidate: Candidate | None, part: str) -> str:
    return f"{result.options.figure(candidate.scores[part]):.2f}" if candidate else "none"

"""The principles of style: a measure from detectors, and a judged score if there is a model."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import Any

from copydesk import style
from copydesk.page import blocks as b
from copydesk.page.status import Status
from copydesk.review.protocol import Priority, Request, Result, places
from copydesk.style.usefulness import usefulness
from copydesk.text import Document, counted
from copydesk.workspace import Workspace

_REPEATS, _USEFUL = 3, 0.5


def run(document: Document, workspace: Workspace, request: Request) -> Iterator[Result]:
    """An evaluation that a model judged joins the style corpus."""
    client = request.client
    how: dict[str, Any] = {"project": workspace.project, "linter": workspace.linter}
    how["overrides"] = style.Overrides(effort_level=request.effort)
    if request.earlier:
        comparison = style.compare(request.earlier, document, client, record=bool(client), **how)
        return results(comparison.b, comparison)
    return results(style.evaluate(document, client, record=bool(client), **how))


def results(
    evaluation: style.Evaluation, comparison: style.Comparison | None = None
) -> Iterator[Result]:
    """A computed score and a judged one are never blended."""
    left = len(evaluation.unjudged)
    common: dict[str, Any] = {
        "findings": tuple(each.finding for each in evaluation.violations),
        "advice": tuple(_advice(evaluation)),
        "unjudged": (f"{counted(left, 'principle')} of style",) if left else (),
        "notices": evaluation.notices,
        "reasons": {each.principle.id: each.principle.rule for each in evaluation.violations},
        "report": evaluation,
        "section": partial(_section, evaluation),
    }
    if evaluation.computed_score is None:
        yield Result(Status.NOT_APPLICABLE, "the detectors need English prose", **common)
    else:
        basis = _chief_cost(evaluation)
        yield Result(
            Status.MEASURED, basis, value=f"{evaluation.computed_score:.1f} of 10", **common
        )
    if judge := evaluation.judge:
        score = evaluation.judged_score
        status = Status.UNJUDGED if score is None else Status.JUDGED
        value = "" if score is None else f"{score:.1f} of 10"
        basis = f"by {judge.model}, on {evaluation.coverage['judged']} principles"
        yield Result(status, basis, value=value, title="Judged craft")
    if comparison:
        yield Result(
            Status.JUDGED if judge else Status.MEASURED,
            " ".join(comparison.verdicts),
            value="compared",
            report=comparison,
            section=lambda: b.PageOnly(partial(style.comparison_html, comparison)),
            title="Comparison",
            check="comparison",
        )


def _chief_cost(evaluation: style.Evaluation) -> str:
    if not evaluation.costs:
        return "code found nothing to fault"
    term, cost = evaluation.costs[0]
    return f"computed; the largest cost is {cost:.1f}, for “{term.title}”"


def _advice(evaluation: style.Evaluation) -> Iterator[Priority]:
    """What a judge found, and what a detector that is mostly right found often enough."""
    broken: dict[str, list[style.Passage]] = defaultdict(list)
    for passage in evaluation.violations:
        broken[passage.principle.id].append(passage)
    for passages in broken.values():
        principle, judged = passages[0].principle, passages[0].basis == "judged"
        if judged or (len(passages) >= _REPEATS and usefulness(passages[0].finding) >= _USEFUL):
            count = f"{len(passages)} places" if len(passages) > 1 else "one place"
            problem = f"{principle.name}: {count}{', judged by a model' * judged}."
            yield Priority("style", problem, principle.rule, places(p.finding for p in passages))


def _section(evaluation: style.Evaluation) -> b.Content:
    exemplary = partial(style.passages_html, evaluation.document, evaluation.exemplary)
    orientation = partial(style.orientation_html, evaluation.orientation)
    return (
        evaluation.summary,
        b.PageOnly(partial(style.categories_html, evaluation)),
        b.Group("Exemplary passages", b.PageOnly(exemplary) if evaluation.exemplary else None),
        b.Details("How the draft was read", b.PageOnly(orientation)),
    )

"""The dashboard: one self-contained page of phases, scores, evals, diffs and judge cards."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from copydesk import page
from copydesk.errors import InputError
from copydesk.page import Html, blocks as b, webpage
from copydesk.page.status import tone_of
from copydesk.store import write_atomic
from copydesk.tune.grading import rubrics, scores
from copydesk.tune.original.write_back import kept_diff
from copydesk.tune.output import wording
from copydesk.tune.output.summary import Status, summarise
from copydesk.tune.run.machine import opened
from copydesk.tune.storage.location import Target
from copydesk.tune.storage.state import Experiment, ExperimentRound, ScoredRun, State

_CSS = """
td:first-child { white-space: nowrap; }
#phases ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
  gap: 0 2.2rem; padding: 0; list-style: none; }
#phases li { display: flex; justify-content: space-between; align-items: center; gap: 1rem;
  margin: 0; padding: .4rem 0; border-bottom: 1px solid var(--line); }
"""


def dashboard(target: Target) -> Html:
    workspace = opened(target)
    state = workspace.load()
    status = summarise(workspace, state)
    lede = status.summary or (status.question.text if status.question else "The run is under way.")
    steps = ((step.title, b.Badge(step.status)) for step in status.steps)
    report = b.Page(
        f"tune · {state.depth}{f' · {status.mode}' * (status.mode not in lede)}",
        state.name,
        lede,
        b.Tiles(_tiles(state, status)),
        map(b.Notice, status.notes),
        b.Group("Phases", b.Bullets(steps), id="phases"),
        (_round(current, len(state.rounds) > 1) for current in reversed(state.rounds)),
        b.Group("Kept, and not yet applied", _diff(kept_diff(state))) if status.unapplied else None,
        b.Group("Judges", b.Columns(*map(_card, rubrics.cards(state)))),
        b.Group("Design audit", _findings(state)),
    )
    return webpage.document(report, title=f"Tuning {state.name}", css=_CSS)


def write_dashboard(target: Target, out: Path | None = None) -> Path:
    """Save the page, by default as dashboard.html in the workspace."""
    workspace = opened(target)
    path = out or workspace.root / "dashboard.html"
    if path.resolve() in (target.skill.resolve(), workspace.state_file):
        raise InputError(f"{path} is an input of this run. Name another file for the dashboard.")
    write_atomic(path, dashboard(target))
    return path


def _diff(unified: str) -> b.Verbatim:
    """Each file is named once, on a line that does not look like a change."""
    return b.Verbatim(re.sub(r"(?m)^--- a/(.*)\n\+\+\+ b/.*", r"\1", unified), "diff")


def _tiles(state: State, status: Status) -> Iterator[tuple[str, b.Text, b.Text]]:
    if status.baseline is None or status.score is None:
        return
    decisions = [entry.decision for entry in state.rounds[-1].experiments]
    final = status.result.difference if status.result else None
    yield "Baseline", f"{status.baseline:.0%}", "on the scoring fixtures"
    yield "Best", f"{status.score:.0%}", "on the same, which the proposer saw"
    yield "Kept", f"{decisions.count('keep')} of {len(decisions)}", "experiments"
    yield (
        "On unseen fixtures",
        f"{final.mean * 100:+.0f} points" if final else "not compared",
        f"95% {final.low * 100:+.0f} to {final.high * 100:+.0f}" if final else None,
    )


def _round(current: ExperimentRound, named: bool) -> Iterator[b.Content]:
    if current.baseline is None:
        return
    runs = {"Baseline": current.baseline} | {
        str(e.number): e.run for e in current.experiments if e.run
    }
    tried = [scores.score(run, current.weights) for run in runs.values()]
    kept = {str(entry.number) for entry in current.experiments if entry.decision == "keep"}
    best = [tried[0]]
    for label, score in list(zip(runs, tried, strict=True))[1:]:
        best.append(score if label in kept else best[-1])
    series = [page.Series("Best so far", best), page.Series("This experiment", tried)]
    if current.side_by_side:  # None of these builds on the one before.
        series = [page.Series("Each change alone", tried)]
    estimates = [
        page.Estimate(f"Experiment {entry.number}", d.mean, d.low, d.high)
        for entry in current.experiments
        if (d := entry.difference)
    ]
    trend = page.line_plot("Score by experiment", list(runs), series, include=(0, 1), percent=True)
    title, zero = "Paired change, with 95% interval", ("no change", 0)
    paired = b.PageOnly(lambda: page.interval_plot(title, estimates, reference=zero, percent=True))
    suffix = f": {current.id}" if named else ""
    yield b.Group(
        f"Scores{suffix}",
        b.Line(
            b.soft(f"On {len(current.fixtures)} scoring fixtures{f'; {current.mode}' * named}.")
        ),
        b.Columns(b.PageOnly(lambda: trend), paired if estimates else None),
    )
    yield b.Group(f"Evals{suffix}", _evals(current, runs))
    yield b.Group(f"Experiments{suffix}", map(_experiment, current.experiments))


def _evals(current: ExperimentRound, runs: dict[str, ScoredRun]) -> Iterator[b.Content]:
    def passes(run: ScoredRun, name: str) -> str:
        rate = scores.pass_rate(run, name)
        return f"{rate.hits}/{rate.total}"

    rows = [
        [e.id, f"{current.weights[e.id]:.2f}", *(passes(run, e.id) for run in runs.values())]
        for e in current.evals
    ]
    own = [scores.own_rate(run) for run in runs.values()]
    if own[0].total:
        rows.append(["your cases' assertions", "", *(f"{r.hits}/{r.total}" for r in own)])
    yield b.Table(["Passes", "Weight", *runs], rows, numeric=range(1, len(runs) + 2))
    standing = current.standing or runs["Baseline"]
    for item in current.evals:
        results = [(fixture, by_eval[item.id]) for fixture, by_eval in standing.results.items()]
        results.sort(key=lambda pair: pair[1].verdict == "pass")
        verdicts = ((name, b.Badge(result.verdict), result.reason) for name, result in results)
        yield b.Details(
            [b.strong(item.id), " ", item.criterion],
            b.Line(b.soft(f"Decided by {item.method}. The best version's results:")),
            b.Table(("Fixture", "Verdict", "Reason"), verdicts),
        )


def _experiment(entry: Experiment) -> b.Card:
    change = entry.change
    title = f"{entry.number}. {change.kind.capitalize()} in “{change.section}” "
    decision = wording.decision(entry)
    return b.Card(
        [title, b.Badge(decision, tone_of(decision.split()[0]))],
        entry.refused or change.hypothesis,
        _diff(entry.diff) if entry.diff else None,
        (b.Line(b.soft(fact)) for fact in wording.particulars(entry)),
    )


def _card(card: rubrics.Card) -> b.Card:
    splits = {"Dev": card.dev} | ({"Test": card.test} if card.test else {})
    rows = (
        (f"{split} {name}", str(rate))
        for split, counts in splits.items()
        for name, rate in rubrics.rates(counts).items()
    )
    weight = f"weight {card.test.weight:.2f}" if card.test else "not yet tested"
    return b.Card(
        [card.id, " ", b.Badge(weight)],
        card.criterion,
        b.Table(("Against the labels", "Agreement"), rows),
        map(b.Notice, card.flags),
        (
            b.Details(f"{title}: {c.id}, labelled {c.verdict}", b.Verbatim(c.output), c.note)
            for title, cases in (("Example", card.examples), ("Blind spot", card.blind_spots))
            for c in cases
        ),
    )


def _findings(state: State) -> Iterator[b.Details]:
    for each in state.findings or ():
        tags = ([" ", b.Badge(tag)] for tag in (f"{each.priority} priority", each.status) if tag)
        title = b.code(each.where), " ", each.problem, tags
        yield b.Details(title, b.Verbatim(each.quote), each.fix)

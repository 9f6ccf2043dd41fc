"""The run in plain sentences, for questions, the status, reports and the dashboard."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from copydesk.text import counted
from copydesk.tune.grading import scores
from copydesk.tune.storage.state import DIRECTIONAL, Experiment, ScoredRun, State

_OUTCOMES = {
    "improved": "Improved",
    "directional gain": "A gain",
    "not improved": "Not shown to be better",
    "unchanged": "No change was kept",
    "looks clean": "The skill looks clean: at most one audit finding, and five passes",
}
_DECISIONS = {"keep": "kept", "discard": "discarded", None: "undecided"}


def outcome(state: State) -> str:
    result = state.conclusion
    if result is None:
        return "The kept changes have not been compared with the original on unseen fixtures."
    said = _OUTCOMES[result.outcome] + ("" if result.validated else f" ({DIRECTIONAL})")
    if result.difference:
        said += f". On fixtures that the proposer never saw: {scores.describe(result.difference)}"
    said += ". The labels are model-labelled." if state.model_labelled else "."
    if result.difference and result.best != state.best_digest:
        said += " Your own edits have been merged in since that comparison."
    return said


def notes(state: State) -> Iterator[str]:
    """What a reader of any result should also know."""
    if state.model_labelled and not state.conclusion:
        yield "The labels are model-labelled."
    if state.cases:
        used = {fixture.input for fixture in state.fixtures.values() if fixture.case}
        kept = sum(case.split == "test" for case in state.cases)
        brought = counted(len(state.cases), "case")
        note = f"You brought {brought}; {kept} are kept for the final comparison."
        if any(item.check is None for case in state.cases for item in case.evals):
            note += " The judge of their assertions is unvalidated."
        yield note + f" {len(used)} were run." * bool(
            state.conclusion and len(used) < len(state.cases)
        )
        yield from state.case_notes
    if state.source in ("synthesised", "supplied"):
        yield f"The outputs are {state.source}."
    for current in state.rounds[-1:]:
        if (
            current.baseline
            and round(scores.score(current.baseline, current.weights), 9) > scores.TOO_EASY
        ):
            yield "The baseline is above 90%: the evals may be too easy."
        if current.baseline and (gaps := unjudged("in the baseline", current.baseline)):
            yield gaps
        for trip in current.trips:
            yield f"Breaker, {trip.diagnosis}: {' '.join(trip.report.split())}"
        if current.stopped and current.cycle == state.cycle:
            yield f"The experiments stopped because {current.stopped}."
    if result := state.conclusion:
        yield from result.warnings
        if result.never_failed:
            yield f"Evals that never failed, so may test nothing: {', '.join(result.never_failed)}."


def unjudged(where: str, *runs: ScoredRun) -> str:
    """How many results have no verdict, and the commonest reason; empty if all have one."""
    results = [r for run in runs for row in run.results.values() for r in row.values()]
    reasons = Counter(result.reason for result in results if result.verdict == "unjudged")
    if not reasons:
        return ""
    [(reason, _)] = reasons.most_common(1)
    return (
        f"{reasons.total()} of {counted(len(results), 'result')} {where} went unjudged, which "
        f"never counts as a pass. {'Most often: ' * (len(reasons) > 1)}{reason}"
    )


def decision(experiment: Experiment) -> str:
    return _DECISIONS[experiment.decision] + " against the proposal" * experiment.overridden


def headline(experiment: Experiment) -> str:
    change, difference = experiment.change, experiment.difference
    if experiment.refused:
        return f"Experiment {experiment.number}: no usable proposal. {experiment.refused}"
    parts = [
        f"Experiment {experiment.number}, {change.kind} in “{change.section}”",
        decision(experiment),
    ]
    parts += [f"{difference.mean * 100:+.1f} points"] if difference else []
    parts += [counted(len(experiment.regressions), "regression")] * bool(experiment.regressions)
    parts += [experiment.autopsy.cause] if experiment.autopsy else []
    return f"{', '.join(parts)}."


def mixed_clusters(state: State) -> dict[int, str]:
    """The clusters whose traces got opposite verdicts at first, and those verdicts."""
    found = {}
    for cluster in sorted({pick.cluster for pick in state.picks}):
        members = [pick.fixture for pick in state.picks if pick.cluster == cluster]
        labels = {name: state.labels[name] for name in members if name in state.labels}
        if len({label.verdict for label in labels.values()}) > 1:
            lines = (f"{name}: {x.verdict}. {x.note}".strip() for name, x in labels.items())
            found[cluster] = "\n".join(lines)
    return found


def failures(state: State) -> str:
    labels = [state.review_label(fixture.id) for fixture in state.split("quick-review", "review")]
    verdicts = [label.verdict for label in labels if label]
    lines = [f"{verdicts.count('fail')} of {len(verdicts)} reviewed traces failed."]
    if verdicts.count("fail") < 3:
        lines.append("That is few, so these evals rest partly on the skill's text alone.")
    lines += [f"{c.name} ({', '.join(c.traces)}): {c.description}" for c in state.taxonomy or ()]
    return "\n".join(lines)


def eval_name(state: State, fixture: str, name: str) -> str:
    """An eval's id, or the words of a case's own assertion, whose id means nothing to the user."""
    return next((f"“{e.criterion}”" for e in state.fixtures[fixture].evals if e.id == name), name)


def regressions(entry: Experiment, state: State | None = None) -> str:
    by_eval: dict[str, list[str]] = {}
    for regression in entry.regressions:
        fixture, _, name = regression.partition(":")
        name = eval_name(state, fixture, name) if state else name
        by_eval.setdefault(name, []).append(fixture)
    return "; ".join(f"{name} on {', '.join(found)}" for name, found in by_eval.items())


def particulars(entry: Experiment) -> list[str]:
    facts = [f"Score: {scores.describe(entry.difference)}"] if entry.difference else []
    facts += [f"Regressions: {regressions(entry)}"] * bool(entry.regressions)
    facts += [f"{'Judge gap' if entry.overridden else 'Note'}: {entry.note}"] * bool(entry.note)
    facts += [f"Autopsy, {entry.autopsy.cause}: {entry.autopsy.reason}"] if entry.autopsy else []
    return facts

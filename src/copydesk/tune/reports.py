"""The run in words: sentences for questions and the status, and each phase's Markdown report."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from copydesk.page.markdown import escape, fenced, table
from copydesk.tune import scores
from copydesk.tune.design.findings import AREAS, AuditFinding
from copydesk.tune.evals import Eval
from copydesk.tune.skill import digest
from copydesk.tune.state import DIRECTIONAL, Experiment, Fixture, Round, State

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
    if result.difference and result.best != digest(state.best):
        said += " Your own edits have been merged in since that comparison."
    return said


def notes(state: State) -> Iterator[str]:
    """What a reader of any result should also know."""
    if state.model_labelled and not state.conclusion:
        yield "The labels are model-labelled."
    if state.source in ("synthesised", "supplied"):
        yield f"The outputs are {state.source}."
    for current in state.rounds[-1:]:
        if (
            current.baseline
            and round(scores.score(current.baseline, current.weights), 9) > scores.TOO_EASY
        ):
            yield "The baseline is above 90%: the evals may be too easy."
        for trip in current.trips:
            yield f"Breaker, {trip.diagnosis}: {' '.join(trip.report.split())}"
        if current.stopped and current.cycle == state.cycle:
            yield f"The experiments stopped because {current.stopped}."
    if result := state.conclusion:
        yield from result.warnings
        if result.never_failed:
            yield f"Evals that never failed, so may test nothing: {', '.join(result.never_failed)}."


def decision(experiment: Experiment) -> str:
    return _DECISIONS[experiment.decision] + " against the proposal" * experiment.overridden


def headline(experiment: Experiment, current: Round) -> str:
    change, difference = experiment.change, experiment.difference
    if experiment.refused:
        return f"Experiment {experiment.number}: no usable proposal. {experiment.refused}"
    parts = [
        f"Experiment {experiment.number}, {change.kind} in “{change.section}”",
        decision(experiment),
    ]
    parts += [f"{difference.mean * 100:+.1f} points"] if difference else []
    parts += [f"{len(experiment.regressions)} regression(s)"] * bool(experiment.regressions)
    parts += [experiment.autopsy.cause] if experiment.autopsy else []
    return f"{', '.join(parts)} ({current.mode})."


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


def page(title: str, *parts: str) -> str:
    return "\n\n".join([f"# {escape(title)}", *filter(None, parts)]) + "\n"


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {escape(line)}" for line in lines)


def design_audit(state: State, findings: Sequence[AuditFinding]) -> str:
    parts = []
    for area, title in AREAS.items():
        found = [finding for finding in findings if finding.area == area]
        parts += [f"## {title}", *["No finding."] * (not found)]
        for f in found:
            tags = ", ".join(filter(None, (f"{f.priority} priority", f.category, f.status)))
            parts += [f"### {escape(f.where)} ({tags})", fenced(f.quote)]
            parts.append(bullets([f"Problem: {f.problem}", f"Fix: {f.fix}"]))
    for probe in state.probes or ():
        parts += [f"## Probe of {escape(probe.rule)}: {probe.status}", escape(probe.reason)]
        parts += ["Input:", fenced(probe.input), "Output:", fenced(probe.output)]
    return page("Design audit", *parts)


def traces(state: State, title: str, fixtures: Iterable[Fixture]) -> str:
    parts = []
    for fixture in fixtures:
        trace = state.traces[fixture.id]
        about = [f"{name}: {value}" for name, value in fixture.values.items()]
        about += [f"planted flaw: {fixture.planted}"] * bool(fixture.planted)
        about += [f"aimed at: {fixture.aim}"] * bool(fixture.aim)
        kind = "The run failed" if trace.error else f"Output ({trace.source})"
        parts += [f"## {escape(fixture.id)}", bullets(about), "Input:", fenced(fixture.input)]
        parts += [f"{kind}:", fenced(trace.error or trace.output)]
    return page(f"Traces: {title}", *parts)


def _labels(state: State, fixtures: Iterable[Fixture]) -> str:
    picks = {pick.fixture: pick for pick in state.picks}
    rows = [
        (
            f.id,
            picks[f.id].cluster if f.id in picks else "",
            picks[f.id].why if f.id in picks else f.aim,
            label.verdict,
            label.note,
            "model-labelled" if label.by == "model" else "the user",
        )
        for f in fixtures
        if (label := state.review_label(f.id))
    ]
    return table(("Trace", "Cluster", "Why shown", "Verdict", "Note", "By"), rows)


def quick_start(state: State) -> str:
    return page(
        "Quick start",
        f"Every result here is {DIRECTIONAL}.",
        _labels(state, state.split("quick-review")),
        "## Bootstrap evals",
        _evals(state.bootstrap or (), ()),
    )


def error_analysis(state: State) -> str:
    mixed = [f"Cluster {number}: {said}" for number, said in mixed_clusters(state).items()]
    return page(
        "Error analysis",
        _labels(state, state.split("quick-review", "review")),
        "## Opposite verdicts within a cluster",
        bullets(mixed) or "None.",
        "## Failure taxonomy",
        bullets(failures(state).split("\n")),
        "## Evals",
        bullets(f"{item.id}: {item.criterion}" for item in state.evals),
        f"## Gate 1: {'approved' if 1 in state.gates else 'not yet approved'}",
        bullets(line for line in state.overrides if line.startswith("Gate 1")) or "No override.",
    )


def fixtures(state: State) -> str:
    made = state.split("train", "dev", "test")
    counts = Counter(fixture.split for fixture in made)
    return page(
        "Fixtures",
        bullets(f"{d.name}: {', '.join(d.values)}" for d in state.dimensions["fixtures"]),
        f"Seed {state.seed}: {counts['train']} train, {counts['dev']} dev, {counts['test']} test.",
        table(
            ("Fixture", "Split", "Tuple"),
            ((f.id, f.split, ", ".join(f.values.values())) for f in made),
        ),
    )


def eval_suite(state: State, title: str = "Eval suite") -> str:
    parts = [_evals(state.evals, state.locked) if state.evals else ""]
    if state.bootstrap:
        parts += [f"## Bootstrap evals ({DIRECTIONAL})", _evals(state.bootstrap, ())]
    if state.overrides:
        parts += ["## Overrides", bullets(state.overrides)]
    return page(title, *(parts if any(parts) else ["There are no evals yet."]))


def _evals(evals: Iterable[Eval], approved: Sequence[str]) -> str:
    rows = (
        (
            e.id,
            e.criterion,
            e.failure,
            e.method,
            "approved at gate 2" if e.id in approved else "unvalidated",
        )
        for e in evals
    )
    return table(("Eval", "Passes when", "Guards against", "Decided by", "Standing"), rows)


def regressions(entry: Experiment) -> str:
    by_eval: dict[str, list[str]] = {}
    for regression in entry.regressions:
        fixture, _, name = regression.partition(":")
        by_eval.setdefault(name, []).append(fixture)
    return "; ".join(f"{name} on {', '.join(found)}" for name, found in by_eval.items())


def particulars(entry: Experiment) -> list[str]:
    facts = [f"Score: {scores.describe(entry.difference)}"] if entry.difference else []
    facts += [f"Regressions: {regressions(entry)}"] * bool(entry.regressions)
    facts += [f"{'Judge gap' if entry.overridden else 'Note'}: {entry.note}"] * bool(entry.note)
    facts += [f"Autopsy, {entry.autopsy.cause}: {entry.autopsy.reason}"] if entry.autopsy else []
    return facts


def experiment(entry: Experiment, current: Round) -> str:
    facts = [f"Hypothesis: {entry.change.hypothesis}", *particulars(entry)]
    diff = fenced(entry.diff, "diff") if entry.diff else ""
    return f"### {escape(headline(entry, current))}\n\n{bullets(facts)}\n\n{diff}".strip()


def changelog(state: State) -> str:
    parts = []
    for current in state.rounds:
        parts.append(f"## {escape(current.id)} ({current.mode})")
        parts += [experiment(entry, current) for entry in current.experiments if entry.decision]
    return page("Changelog", *(parts or ["There are no experiments yet."]))


def experiments(state: State) -> str:
    lines = (headline(e, current) for current in state.rounds for e in current.experiments)
    return page(
        "Experiments",
        escape(outcome(state)),
        bullets(notes(state)),
        "## In order",
        bullets(lines) or "None.",
    )

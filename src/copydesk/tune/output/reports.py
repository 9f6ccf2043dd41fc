"""Each phase's report, in Markdown."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from copydesk.page.markdown import escape, fenced, table
from copydesk.tune.design.findings import AREAS, AuditFinding
from copydesk.tune.grading.evals import Eval
from copydesk.tune.output import wording
from copydesk.tune.storage.state import DIRECTIONAL, Experiment, Fixture, Round, State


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
    mixed = [f"Cluster {number}: {said}" for number, said in wording.mixed_clusters(state).items()]
    return page(
        "Error analysis",
        _labels(state, state.split("quick-review", "review")),
        "## Opposite verdicts within a cluster",
        bullets(mixed) or "None.",
        "## Failure taxonomy",
        bullets(wording.failures(state).split("\n")),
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


def experiment(entry: Experiment, current: Round) -> str:
    facts = [f"Hypothesis: {entry.change.hypothesis}", *wording.particulars(entry)]
    diff = fenced(entry.diff, "diff") if entry.diff else ""
    return f"### {escape(wording.headline(entry, current))}\n\n{bullets(facts)}\n\n{diff}".strip()


def changelog(state: State) -> str:
    parts = []
    for current in state.rounds:
        parts.append(f"## {escape(current.id)} ({current.mode})")
        parts += [experiment(entry, current) for entry in current.experiments if entry.decision]
    return page("Changelog", *(parts or ["There are no experiments yet."]))


def experiments(state: State) -> str:
    lines = (wording.headline(e, current) for current in state.rounds for e in current.experiments)
    return page(
        "Experiments",
        escape(wording.outcome(state)),
        bullets(wording.notes(state)),
        "## In order",
        bullets(lines) or "None.",
    )

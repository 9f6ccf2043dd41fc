"""Each phase's report, in Markdown."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from copydesk.page import markdown
from copydesk.page.blocks import Bullets, Card, Content, Group, Page, Table, Verbatim
from copydesk.tune.design.findings import AREAS, AuditFinding
from copydesk.tune.grading.evals import Eval
from copydesk.tune.output import wording
from copydesk.tune.storage.state import DIRECTIONAL, Experiment, Fixture, State


def page(title: str, *body: Content) -> str:
    return markdown.render(Page("tune", title, None, body))


def design_audit(state: State, findings: Sequence[AuditFinding]) -> str:
    def finding(f: AuditFinding) -> Card:
        tags = ", ".join(filter(None, (f"{f.priority} priority", f.category, f.status)))
        advice = Bullets([f"Problem: {f.problem}", f"Fix: {f.fix}"])
        return Card(f"{f.where} ({tags})", Verbatim(f.quote), advice)

    areas = (
        Group(title, [finding(f) for f in findings if f.area == area] or "No finding.")
        for area, title in AREAS.items()
    )
    probes = (
        Group(
            f"Probe of {probe.rule}: {probe.status}",
            [probe.reason, "Input:", Verbatim(probe.input), "Output:", Verbatim(probe.output)],
        )
        for probe in state.probes or ()
    )
    return page("Design audit", areas, probes)


def traces(state: State, title: str, fixtures: Iterable[Fixture]) -> str:
    parts = []
    for fixture in fixtures:
        trace = state.traces[fixture.id]
        about = [f"{name}: {value}" for name, value in fixture.values.items()]
        about += [f"planted flaw: {fixture.planted}"] * bool(fixture.planted)
        about += [f"aimed at: {fixture.aim}"] * bool(fixture.aim)
        kind = "The run failed" if trace.error else f"Output ({trace.source})"
        output = f"{kind}:", Verbatim(trace.error or trace.output)
        parts.append(Group(fixture.id, Bullets(about), "Input:", Verbatim(fixture.input), output))
    return page(f"Traces: {title}", *parts)


def _labels(state: State, fixtures: Iterable[Fixture]) -> Table:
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
    return Table(("Trace", "Cluster", "Why shown", "Verdict", "Note", "By"), rows)


def quick_start(state: State) -> str:
    return page(
        "Quick start",
        f"Every result here is {DIRECTIONAL}.",
        _labels(state, state.split("quick-review")),
        Group("Bootstrap evals", _evals(state.bootstrap or (), ())),
    )


def error_analysis(state: State) -> str:
    mixed = [f"Cluster {number}: {said}" for number, said in wording.mixed_clusters(state).items()]
    return page(
        "Error analysis",
        _labels(state, state.split("quick-review", "review")),
        Group("Opposite verdicts within a cluster", Bullets(mixed) or "None."),
        Group("Failure taxonomy", Bullets(wording.failures(state).splitlines())),
        Group("Evals", Bullets(f"{item.id}: {item.criterion}" for item in state.evals)),
        Group(
            f"Gate 1: {'approved' if 1 in state.gates else 'not yet approved'}",
            Bullets(line for line in state.overrides if line.startswith("Gate 1"))
            or "No override.",
        ),
    )


def fixtures(state: State) -> str:
    made = state.split("train", "dev", "test")
    counts = Counter(fixture.split for fixture in made)
    return page(
        "Fixtures",
        Bullets(f"{d.name}: {', '.join(d.values)}" for d in state.dimensions.get("fixtures", ())),
        f"Seed {state.seed}: {counts['train']} train, {counts['dev']} dev, {counts['test']} test.",
        Table(
            ("Fixture", "Split", "Case or tuple"),
            ((f.id, f.split, f.case or ", ".join(f.values.values())) for f in made),
        ),
    )


def eval_suite(state: State, title: str = "Eval suite") -> str:
    parts = (
        _evals(state.evals, state.locked),
        Group(f"Bootstrap evals ({DIRECTIONAL})", _evals(state.bootstrap or (), ())),
        Group("Your cases' assertions", [Card(c.name, _evals(c.evals, ())) for c in state.cases]),
        Group("Overrides", Bullets(state.overrides)),
    )
    return page(title, parts if any(parts) else "There are no evals yet.")


def _evals(evals: Iterable[Eval], approved: Sequence[str]) -> Table:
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
    return Table(("Eval", "Passes when", "Guards against", "Decided by", "Standing"), rows)


def _experiment(entry: Experiment) -> Card:
    facts = Bullets([f"Hypothesis: {entry.change.hypothesis}", *wording.particulars(entry)])
    diff = Verbatim(entry.diff, "diff") if entry.diff else None
    return Card(wording.headline(entry), facts, diff)


def changelog(state: State) -> str:
    rounds = [
        Card(f"{r.id} ({r.mode})", (_experiment(e) for e in r.experiments if e.decision))
        for r in state.rounds
    ]
    return page("Changelog", rounds or "There are no experiments yet.")


def experiments(state: State) -> str:
    lines = (wording.headline(e) for current in state.rounds for e in current.experiments)
    return page(
        "Experiments",
        wording.outcome(state),
        Bullets(wording.notes(state)),
        Group("In order", Bullets(lines) or "None."),
    )

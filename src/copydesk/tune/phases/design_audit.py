"""Phase 1: audit the design, and probe the two riskiest gotchas if the user agrees."""

from __future__ import annotations

import re
from dataclasses import replace

from copydesk.models import Failure
from copydesk.text import counted
from copydesk.tune.design.findings import AuditFinding, Evidence
from copydesk.tune.design.run import audit
from copydesk.tune.grading import bench, blind
from copydesk.tune.grading.evals import Verdict
from copydesk.tune.phases import own_cases, prompts
from copydesk.tune.run.questions import Choice, Material, Question
from copydesk.tune.run.session import Session
from copydesk.tune.storage.state import Fixture, Probe, Source

_INTERACTIVE = re.compile(
    r"(?i)\bAskUserQuestion\b|\bwait for (?:the user|their|an? (?:answer|reply|response))"
    r"|\bone question at a time\b|\binterview the user\b|^[^\w\n]*(?:first, |then )?ask the user\b",
    re.M,
)
_FINDINGS_SHOWN = 5
_SOURCES: dict[Source, str] = {
    "supplied": "I will run it myself and give the outputs",
    "synthesised": "Have the model imagine the user's replies; outputs are marked synthesised",
    "run": "Run it as it is",
}
_EVIDENCE: dict[Verdict, Evidence] = {
    "fail": "confirmed",
    "pass": "not confirmed",
    "unjudged": "suspected",
}


def run(session: Session) -> None:
    state = session.state
    if state.findings is None:
        state.findings = list(audit(state.skill).findings)
        session.log("audit", f"The design audit has {counted(len(state.findings), 'finding')}.")
        session.publish()
        session.tell(_digest(session, state.findings))
    own_cases.offer(session)
    _choose_source(session)
    # A returning run does not probe again what has been probed already.
    if state.probes is None and (not session.saves_commands or state.probe_inputs):
        _probe(session, [f for f in state.findings if f.area == "gotchas"][:2])
    probed = {(probe.rule, probe.quote): probe.status for probe in state.probes or ()}
    state.findings = [
        replace(finding, status=probed.get((finding.rule, finding.quote), finding.status))
        for finding in state.findings
    ]


def _digest(session: Session, findings: list[AuditFinding]) -> str:
    report = session.workspace.root / "reports" / "1-design-audit.md"
    shown = [f for f in findings if not f.minor][:_FINDINGS_SHOWN]
    lines = [f"  {f.where} ({f.priority}): {f.problem}" for f in shown]
    return "\n".join(
        [f"The design audit has {counted(len(findings), 'finding')}, in {report}", *lines]
    )


def _choose_source(session: Session) -> None:
    state = session.state
    if state.source is None and (found := _INTERACTIVE.search(state.skill.source)):
        question = Question(
            "outputs",
            "choice",
            f"This skill seems to hold a conversation (“{found[0].strip()}”), so one message will "
            "not bring out its result. Where should outputs come from?",
            tuple(Choice(*pair) for pair in _SOURCES.items()),
            proposed="synthesised",
        )
        chosen = session.ask(question).choice
        state.source = next(source for source in _SOURCES if source == chosen)
    state.source = state.source or "run"


def _probe(session: Session, gotchas: list[AuditFinding]) -> None:
    state, name = session.state, f"probe.{session.state.cycle}"
    # Nothing is probed unasked, so under --auto the probes are not worth writing.
    if not gotchas or (session.auto and name not in state.answers):
        return
    if state.probe_inputs is None:
        drafted = session.try_draft(prompts.probes(state.skill.source, gotchas))
        if isinstance(drafted, Failure):
            return
        state.probe_inputs = drafted["inputs"]
    fixtures = [Fixture(f"p{n}", given, "review") for n, given in enumerate(state.probe_inputs, 1)]
    pairs = list(zip(gotchas, fixtures, strict=True))
    question = Question(
        name,
        "choice",
        "Probe the riskiest gotchas? The skill would be run on these inputs, and a real agent "
        "(cmd:) may act on them.",
        (Choice("probe", "Run the probes"), Choice("skip", "Leave them as suspected")),
        tuple(
            Material(f"{g.category}, {g.where}", f"{g.quote}\n{g.problem}\nProbe: {f.input}")
            for g, f in pairs
        ),
        proposed="skip",
    )
    if session.ask(question).choice == "skip":
        return
    state.probes = _run_probes(session, pairs)
    for probe in state.probes:
        session.log("probe", f"{probe.rule}: {probe.status}.")


def _run_probes(session: Session, pairs: list[tuple[AuditFinding, Fixture]]) -> list[Probe]:
    traces = bench.run_skill(session, session.state.best, [fixture for _, fixture in pairs])
    hearings = {
        gotcha: bench.Hearing(blind.probe_rubric(gotcha), fixture.input, traces[fixture.id].output)
        for gotcha, fixture in pairs
        if not traces[fixture.id].error
    }
    results = bench.judge(session, list(hearings.values()))
    # Only the output's own words can confirm a hazard.
    return [
        Probe(
            g.rule,
            g.quote,
            h.input,
            h.output,
            _EVIDENCE[r.verdict] if r.quote else "suspected",
            r.reason,
        )
        for (g, h), r in zip(hearings.items(), results, strict=True)
    ]

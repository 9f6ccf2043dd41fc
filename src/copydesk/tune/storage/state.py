"""Everything that a run knows. state.json holds it, and every other file is drawn from it."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from copydesk.tune.design.findings import AuditFinding, Evidence
from copydesk.tune.grading.evals import Eval, EvalResult
from copydesk.tune.original.skill import Skill, Texts, digest
from copydesk.tune.run.questions import Answer, Labeller, Question

Depth = Literal["quick", "standard", "deep"]
Source = Literal["run", "supplied", "synthesised"]
Split = Literal["review", "quick-review", "train", "dev", "test", "scoring", "held-out"]
ChangeKind = Literal["add", "change", "delete"]
Cause = Literal["wrong_target", "wrong_params", "wrong_type"]
Outcome = Literal["improved", "directional gain", "not improved", "unchanged", "looks clean"]

DIRECTIONAL = "directional, not validated"
NEW_BASELINE = "the original became a new baseline"


@dataclass(frozen=True)
class Dimension:
    name: str
    values: tuple[str, ...]


@dataclass(frozen=True)
class Fixture:
    """One input to the skill."""

    id: str
    input: str
    split: Split
    values: dict[str, str] = field(default_factory=dict)
    """Its value on each dimension."""
    planted: str = ""
    """The flaw that was put in it on purpose."""
    aim: str = ""
    """The audit finding that it tries to provoke."""
    case: str = ""
    """The name of the user's own case that it is."""
    evals: tuple[Eval, ...] = ()
    """That case's assertions, which are put to its output alone."""


@dataclass(frozen=True)
class UserCase:
    """A test case that the user brought."""

    name: str
    input: str
    evals: tuple[Eval, ...] = ()
    expected: str = ""
    split: Split = "dev"


@dataclass(frozen=True)
class Trace:
    """What the skill did with one input."""

    output: str
    error: str = ""
    source: Source = "run"


@dataclass(frozen=True)
class ScoredRun:
    """One version of the skill, run on some fixtures and scored."""

    version: str
    """A digest of all that the skill's model was told."""
    traces: dict[str, Trace]
    results: dict[str, dict[str, EvalResult]]
    """By fixture, then by eval."""

    def passes(self, fixture: str, name: str) -> bool:
        result = self.results.get(fixture, {}).get(name)
        return result is not None and result.verdict == "pass"


@dataclass(frozen=True)
class Label:
    verdict: Literal["pass", "fail"]
    note: str = ""
    by: Labeller = "person"


@dataclass(frozen=True)
class Probe:
    rule: str
    quote: str
    input: str
    output: str
    status: Evidence = "suspected"
    reason: str = ""


@dataclass(frozen=True)
class Pick:
    """A trace's place in the order of review."""

    fixture: str
    cluster: int
    why: str


@dataclass(frozen=True)
class Category:
    """One kind of failure, and the traces that showed it."""

    name: str
    description: str
    traces: tuple[str, ...]


@dataclass(frozen=True)
class Example:
    fixture: str
    verdict: Literal["pass", "fail"]
    critique: str


@dataclass(frozen=True)
class Agreement:
    """A judge's verdicts against the labels. “Positive” means pass."""

    passes: int
    passes_agreed: int
    fails: int
    fails_agreed: int
    unjudged: int = 0
    """Counted among the disagreements, since a judge that gives no verdict cannot be relied on."""

    @property
    def tpr(self) -> float | None:
        return self.passes_agreed / self.passes if self.passes else None

    @property
    def tnr(self) -> float | None:
        return self.fails_agreed / self.fails if self.fails else None

    @property
    def weight(self) -> float:
        """(TPR + TNR) / 2. A rate that no label could measure counts as a coin toss."""
        return sum(0.5 if rate is None else rate for rate in (self.tpr, self.tnr)) / 2

    @property
    def lopsided(self) -> bool:
        if self.tpr is None or self.tnr is None:
            return False
        return round(abs(self.tpr - self.tnr), 9) > 0.20


@dataclass
class Judge:
    passes: str
    fails: str
    examples: tuple[Example, ...] = ()
    revision: int = 1
    dev: dict[str, EvalResult] | None = None
    settled: bool = False
    """The user has accepted it on dev, and its prompt can no longer change."""
    test: Agreement | None = None
    """Only the counts are kept, so that no test verdict can be seen."""


@dataclass(frozen=True)
class ProposedChange:
    kind: ChangeKind
    section: str
    hypothesis: str
    old: str = ""
    new: str = ""
    file: str = ""
    """Empty for the main file."""


@dataclass(frozen=True)
class ScoreDifference:
    """A paired change in score over fixtures, from 0 to 1."""

    before: float
    after: float
    mean: float
    low: float
    high: float
    p: float
    fixtures: int
    significant: bool


@dataclass(frozen=True)
class Autopsy:
    cause: Cause
    reason: str


@dataclass
class Experiment:
    number: int
    change: ProposedChange
    skill: str
    """The new text of the one file that it changes."""
    diff: str
    refused: str = ""
    """Why code would not make the change."""
    run: ScoredRun | None = None
    difference: ScoreDifference | None = None
    regressions: tuple[str, ...] = ()
    """Each as “fixture:eval”."""
    proposed: Literal["keep", "discard"] = "discard"
    decision: Literal["keep", "discard"] | None = None
    note: str = ""
    autopsy: Autopsy | None = None

    @property
    def overridden(self) -> bool:
        return self.decision is not None and self.decision != self.proposed


@dataclass(frozen=True)
class Trip:
    """The breaker, tripped by three discards running."""

    after: int
    diagnosis: Literal["content ceiling", "strategy review"]
    report: str


@dataclass
class ExperimentRound:
    """One baseline and its experiments, under one set of evals."""

    id: str
    cycle: int
    loop: int
    validated: bool
    evals: list[Eval]
    weights: dict[str, float]
    fixtures: list[str]
    skill: Texts
    """The baseline."""
    baseline: ScoredRun | None = None
    standing: ScoredRun | None = None
    """The run of the best version so far."""
    experiments: list[Experiment] = field(default_factory=list)
    trips: list[Trip] = field(default_factory=list)
    stopped: str = ""
    """Why it ended, once it has."""
    side_by_side: bool = False
    """Its experiments are all measured against the baseline, and decided together."""

    @property
    def mode(self) -> str:
        return "validated" if self.validated else DIRECTIONAL

    @property
    def kept_runs(self) -> list[ScoredRun]:
        """The runs of the baseline, of every kept experiment, and of the best version now."""
        kept = (entry.run for entry in self.experiments if entry.decision == "keep")
        return [run for run in (self.baseline, *kept, self.standing) if run]

    @property
    def gaps(self) -> list[Experiment]:
        """Where the user overrode the proposal, and so saw something that no eval sees."""
        return [experiment for experiment in self.experiments if experiment.overridden]


@dataclass(frozen=True)
class Conclusion:
    cycle: int
    outcome: Outcome
    validated: bool
    best: str
    """The digest of the text that was compared."""
    difference: ScoreDifference | None = None
    split: Split | None = None
    """The fixtures that the comparison spent."""
    never_failed: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Preference:
    rule: str
    evidence: str
    confidence: Literal["high", "medium", "low"]


@dataclass
class State:
    main: str
    """The original's main file."""
    name: str
    original: Texts
    """The original when it was last synced."""
    best: Texts
    """That with every kept change."""
    depth: Depth = "standard"
    seed: int = 0
    source: Source | None = None
    cycle: int = 1
    """Counts the times that the workspace has been taken up for a new run."""
    loops: int = 0
    syncs: int = 0
    retries: int = 0
    """Raised when a model's drafts were unusable, so that the next try is not a cached one."""
    done: list[str] = field(default_factory=list)
    """The phases that are finished."""
    steps: list[str] = field(default_factory=list)
    """Finished steps within a phase that leave no other sign."""
    gates: list[int] = field(default_factory=list)
    pending: Question | None = None
    answers: dict[str, Answer] = field(default_factory=dict)
    labels: dict[str, Label] = field(default_factory=dict)
    supplied: dict[str, str] = field(default_factory=dict)
    findings: list[AuditFinding] | None = None
    probe_inputs: list[str] | None = None
    """Saved before the user is asked, so that what runs is what they agreed to."""
    probes: list[Probe] | None = None
    dimensions: dict[str, list[Dimension]] = field(default_factory=dict)
    fixtures: dict[str, Fixture] = field(default_factory=dict)
    traces: dict[str, Trace] = field(default_factory=dict)
    """The outputs that labels refer to, by fixture."""
    picks: list[Pick] = field(default_factory=list)
    taxonomy: list[Category] | None = None
    drafts: int = 0
    """Counts the versions of the evals that the user has been shown."""
    bootstrap: list[Eval] | None = None
    evals: list[Eval] = field(default_factory=list)
    judges: dict[str, Judge] = field(default_factory=dict)
    locked: list[str] = field(default_factory=list)
    """The evals that have passed gate 2."""
    overrides: list[str] = field(default_factory=list)
    rounds: list[ExperimentRound] = field(default_factory=list)
    conclusions: list[Conclusion] = field(default_factory=list)
    preferences: list[Preference] | None = None
    """Drawn from the user's latest edit, and not yet in preferences.md."""
    learnings: list[str] | None = None
    cases: list[UserCase] = field(default_factory=list)
    case_notes: list[str] = field(default_factory=list)
    """What could not be carried over from their files."""
    recorded: dict[str, ScoredRun] = field(default_factory=dict)
    """The baseline that `tune check --record` set, by the id of the round whose evals it used."""
    description_result: str = ""
    """What `tune triggers` found of a description that is kept and not yet applied."""
    route: str = ""
    """The way from the workspace to `main`, which holds when their project is moved."""

    @property
    def main_name(self) -> str:
        return Path(self.main).name

    @property
    def skill(self) -> Skill:
        """The best version, among the original's scripts and assets."""
        return Skill(Path(self.main), self.best[self.main_name], self.best)

    def with_change(self, experiment: Experiment) -> Texts:
        return self.best | {experiment.change.file or self.main_name: experiment.skill}

    @property
    def best_digest(self) -> str:
        """Of the main file, and of any other that an experiment has changed."""
        changed = {
            e.change.file for r in self.rounds for e in r.experiments if e.decision == "keep"
        }
        return digest(
            "".join(self.best.get(name, "") for name in (self.main_name, *sorted(changed)))
        )

    def split(self, *names: Split) -> list[Fixture]:
        return [fixture for fixture in self.fixtures.values() if fixture.split in names]

    @property
    def validated(self) -> bool:
        return 1 in self.gates and 2 in self.gates

    @property
    def open_round(self) -> ExperimentRound | None:
        return self.rounds[-1] if self.rounds and not self.rounds[-1].stopped else None

    @property
    def mid_experiment(self) -> bool:
        current = self.open_round
        return bool(current and current.experiments and not current.experiments[-1].decision)

    @property
    def conclusion(self) -> Conclusion | None:
        """How the present run ended, once it has."""
        return next((entry for entry in self.conclusions if entry.cycle == self.cycle), None)

    def review_label(self, fixture: str) -> Label | None:
        """A reviewed trace's label; a second look replaces the first."""
        return self.labels.get(f"{fixture}.again") or self.labels.get(fixture)

    def eval_labels(self, name: str, split: Split) -> dict[str, Label]:
        """The labels for one eval, by fixture."""
        keys = {fixture.id: f"{fixture.id}:{name}" for fixture in self.split(split)}
        return {fixture: self.labels[key] for fixture, key in keys.items() if key in self.labels}

    @property
    def model_labelled(self) -> bool:
        return any(label.by == "model" for label in self.labels.values())

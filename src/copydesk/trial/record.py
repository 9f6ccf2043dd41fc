"""A trial on disk: the protocol, and beside it the record of all that was done."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import NamedTuple

import oslex

from copydesk import store, writer
from copydesk.errors import InputError
from copydesk.models import ModelCheck
from copydesk.trial.arms import Arm
from copydesk.trial.measures import Measured
from copydesk.trial.preregistration import Frozen, amend, freeze, now
from copydesk.trial.protocol import Model, Plan, digest, read_protocol

PROTOCOL = "protocol.yaml"
DEFAULT_FOLDER = Path("trial")

_FROZEN = store.Format("trial", 1)
_RUN = store.Format("trial-report", 1)
_CHECK = store.Format("trial-check", 1)


class Cell(NamedTuple):
    stage: int
    model: str
    arm: str


@dataclass(frozen=True)
class PlannedReport:
    """One report that the plan calls for."""

    stage: int
    model: Model
    arm: Arm
    input: str
    evidence: writer.Evidence
    seed: int
    rounds: int

    @property
    def cell(self) -> Cell:
        return Cell(self.stage, self.model.name, self.arm.name)

    @cached_property
    def id(self) -> str:
        """Changes with anything that could change the report, so a stale one is never counted."""
        what = (self.model.name, self.arm, self.input, self.evidence, self.seed, self.rounds)
        return digest(*what)[:16]

    def __str__(self) -> str:
        return f"{self.arm.name} on {self.input}, seed {self.seed}"


@dataclass(frozen=True)
class Run:
    """One report, as it was written."""

    id: str
    stage: int
    model: str
    arm: str
    input: str
    seed: int
    post_hoc: bool
    at: str
    report: str = ""
    measured: Measured = field(default_factory=Measured)
    failure: str = ""
    """Why there is no report. It then has no units, and misses every part."""


class Trial:
    """A protocol file and its record. With `confine`, nothing outside that project is opened."""

    def __init__(self, path: Path | None = None, *, confine: store.Project | None = None) -> None:
        path = path or _default()
        if confine:
            confine.inside(path.absolute())
        self.protocol = path / PROTOCOL if path.is_dir() or not path.suffix else path
        self.confine = confine
        if confine:
            confine.inside(self.protocol.absolute())
        if not self.protocol.exists():
            raise InputError(
                f"{self.protocol}: there is no such protocol. Name the trial's folder, "
                "or start one with: copydesk trial init"
            )
        self._runs: tuple[int, dict[str, Run]] = (0, {})

    def command(self, name: str) -> str:
        """The command line for one of this trial's steps, to tell the user."""
        if self.protocol == _default() / PROTOCOL:
            return f"copydesk trial {name}"
        where = self.protocol.parent if self.protocol.name == PROTOCOL else self.protocol
        return f"copydesk trial {name} {oslex.quote(str(where))}"

    def beside(self, name: str) -> Path:
        """A file of this trial's. A link in a stranger's folder cannot lead a write elsewhere."""
        stem, folder = self.protocol.stem, self.protocol.parent
        name = name if stem == "protocol" else f"{stem}-{name}"
        store.Project(folder.absolute()).inside(name)
        return folder / name

    def lock(self, name: str, wait: float = 30.0) -> AbstractContextManager[None]:
        if not (ignore := self.beside("record/.gitignore")).exists():
            store.write_atomic(ignore, "*.lock\n")
        return store.locked(self.beside(f"record/{name}.lock"), wait=wait)

    @property
    def is_frozen(self) -> bool:
        return self.beside("record/frozen.json").exists()

    def frozen(self) -> Frozen:
        path = self.beside("record/frozen.json")
        if not path.exists():
            raise InputError(f"{self.protocol} has not been run. First run: {self.command('run')}")
        frozen = store.decode(Frozen, _FROZEN.load(path), path)
        if not frozen.is_intact:
            raise InputError(f"{path} no longer matches its hash. Restore it from a backup.")
        return frozen

    def proposed(self, deviation: str = "", model: str | None = None) -> Frozen:
        """The record as it would stand after taking in the protocol. Nothing is saved.

        A protocol that lists no model takes `model`, and keeps those that it took before.
        """
        plan, declared = read_protocol(self.protocol, self.confine)
        frozen = self.frozen() if self.is_frozen else None
        if not plan.models:
            models = frozen.plan.models if frozen else ()
            if model and not any(each.answers_to(model) for each in models):
                models += (Model(model),)
            plan = replace(plan, models=models)
        if frozen:
            return amend(frozen, plan, declared, deviation, str(self.protocol))
        if self.beside("record/reports.jsonl").exists():
            raise InputError(
                f"{self.beside('record')} holds reports but no frozen.json, and a protocol is "
                "frozen before any output exists. Restore that file, or start a new trial."
            )
        return freeze(plan, declared)

    def register(self, frozen: Frozen) -> None:
        if not self.is_frozen or frozen != self.frozen():
            _FROZEN.save(self.beside("record/frozen.json"), store.encode(frozen))

    def runs(self) -> dict[str, Run]:
        """Every report ever written, by its job's id."""
        path = self.beside("record/reports.jsonl")
        size = path.stat().st_size if path.exists() else 0
        if size != self._runs[0]:
            found = (store.decode(Run, record, path) for record in _RUN.records(path))
            self._runs = (size, {run.id: run for run in found})
        return self._runs[1]

    def add(self, run: Run) -> None:
        if run.report:
            name = "_".join(map(_slug, (run.model, run.arm, run.input, f"seed-{run.seed}")))
            copy = f"record/stage-{run.stage}/{name}_{run.id[:6]}.md"
            store.write_atomic(self.beside(copy), run.report)
        _RUN.append(self.beside("record/reports.jsonl"), store.encode(run))

    def checks(self) -> dict[str, bool]:
        """Whether each model passed its latest check."""
        records = _CHECK.records(self.beside("record/checks.jsonl"))
        return {str(record.get("model")): record.get("passed") is True for record in records}

    def add_check(self, model: str, check: ModelCheck) -> None:
        found = {"model": model, "at": now(), "passed": check.passed}
        probes = store.encode(check.probes)
        _CHECK.append(self.beside("record/checks.jsonl"), {**found, "probes": probes})


def jobs(plan: Plan, stage: int, model: Model, arms: Sequence[Arm]) -> Iterator[PlannedReport]:
    """Seed by seed, so that labelling can start early; arms take turns, so that none gets a
    quieter machine."""
    rounds = plan.rounds if stage == 2 else 0
    for seed, (name, evidence), arm in product(plan.seeds, plan.inputs.items(), arms):
        yield PlannedReport(stage, model, arm, name, evidence, seed, rounds)


def _default() -> Path:
    return Path() if Path(PROTOCOL).exists() else DEFAULT_FOLDER


def _slug(name: str) -> str:
    return re.sub(r"[^\w.]+", "-", name).strip("-.")[:30]

"""Freeze the protocol, then write every report that it calls for, one model at a time."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

from copydesk import text, writer
from copydesk.errors import InputError, nearest
from copydesk.models import Client, Failure, ModelError, NoModel, Result, check_model, needs_trust
from copydesk.models.inbox import Unanswered
from copydesk.trial.arms import command_for, markdown_of, request_for
from copydesk.trial.measures import Counts, Measured, measure
from copydesk.trial.preregistration import Frozen, now
from copydesk.trial.protocol import Model
from copydesk.trial.record import PlannedReport, Run, Trial, jobs
from copydesk.trial.results import Results, tally


@dataclass(frozen=True, kw_only=True)
class RunOptions:
    """What the user asked for. Never fill these in from a project's files."""

    stage: int = 1
    model: str | None = None
    """Run this model alone. The user named it, so it is trusted."""
    default_model: str | None = None
    """From the user's settings: trusted too, and run if nothing else names a model."""
    endpoint: str | None = None
    """Takes the place of any in the protocol."""
    trust: bool = False
    """Allow the protocol's commands, endpoints and remote models."""
    deviation: str = ""
    ignore_check: bool = False


class Step(NamedTuple):
    done: int
    total: int
    message: str


@dataclass(frozen=True)
class Ran:
    written: int
    """Reports written by this call. The rest were there already."""
    results: Results

    def to_json(self) -> dict[str, Any]:
        return {"written": self.written, **self.results.to_json()}


def models_to_run(trial: Trial, options: RunOptions) -> list[Model]:
    """The models that `run` would call. Raises if it would need more trust than it has."""
    return list(dict.fromkeys(job.model for job in _prepare(trial, options)[1]))


def run(
    trial: Trial,
    client: Client,
    options: RunOptions | None = None,
    *,
    progress: Callable[[Step], None] | None = None,
) -> Ran:
    """Write the reports that are missing. `client` lends its budget, cache and settings."""
    options = options or RunOptions()
    with nullcontext() if client.dry_run else trial.lock("run", wait=0):
        frozen, planned = _prepare(trial, options)
        done = trial.runs()
        todo = [job for job in planned if job.id not in done]
        client.expect(sum(map(_most_calls, todo)), f"It writes {len(todo)} reports.")
        runner = _Runner(trial, frozen, client, options, len(planned) - len(todo), len(planned))
        runner.progress = progress or runner.progress
        for model, group in groupby(todo, key=lambda job: job.model):
            runner.run_model(model, list(group))
        if not client.dry_run:
            trial.register(frozen)
    return Ran(len(todo), tally(trial, frozen))


def _prepare(trial: Trial, options: RunOptions) -> tuple[Frozen, list[PlannedReport]]:
    fallback = None if trial.is_frozen else options.default_model
    frozen = trial.proposed(options.deviation, options.model or fallback)
    plan, chosen = frozen.plan, options.model
    if not plan.models:
        raise NoModel
    models = [model for model in plan.models if not chosen or model.answers_to(chosen)]
    if not models:
        hint = nearest(chosen or "", (model.name for model in plan.models))
        raise InputError(f"{trial.protocol} does not list “{chosen}”. Add it there. {hint}")
    if options.stage == 1:
        planned = [job for model in models for job in jobs(plan, 1, model, plan.arms)]
    else:
        planned = list(_second_stage(trial, frozen, models))
    if not options.trust and (risks := list(dict.fromkeys(_risks(planned, options)))):
        only_a_model = len(risks) == 1 and risks[0].startswith("the model ")
        naming = ", or name that model with --model" * only_a_model
        raise InputError(
            f"The trial in {trial.protocol} asks for what a project's file may not decide alone:\n"
            + "".join(f"  {risk}\n" for risk in risks)
            + f"If you allow that, run again with --trust{naming}."
        )
    return frozen, planned


def _second_stage(trial: Trial, frozen: Frozen, models: Sequence[Model]) -> Iterator[PlannedReport]:
    plan, cells = frozen.plan, tally(trial, frozen).cells
    chosen = {(c.model, c.arm) for c in cells if c.stage == 2 or c.verdict == "pass"}
    if not any(model.name == name for model in models for name, _ in chosen):
        raise InputError(
            "Stage 2 reruns the arms that passed stage 1, and none has. "
            f"See what is missing with: {trial.command('decide')}"
        )
    for model in models:
        if names := {arm for name, arm in chosen if name == model.name}:
            names.add(plan.rules.baseline)
            yield from jobs(plan, 2, model, [arm for arm in plan.arms if arm.name in names])


def _risks(planned: Collection[PlannedReport], options: RunOptions) -> Iterator[str]:
    named = [name for name in (options.model, options.default_model) if name]
    for model, arm in dict.fromkeys((job.model, job.arm) for job in planned):
        if needs_trust(model.name) and not any(map(model.answers_to, named)):
            yield f"the model {model.name}"
        if model.endpoint and not options.endpoint:
            yield f"the endpoint {model.endpoint}"
        if arm.command:
            yield f"the command of arm {arm.name}: {arm.command}"


def _most_calls(job: PlannedReport) -> int:
    if not job.arm.drafts:
        return 1 + job.rounds
    return (len(job.evidence.topics) + 1) * (job.arm.drafts + 1 + job.rounds)


@dataclass
class _Runner:
    trial: Trial
    frozen: Frozen
    host: Client
    options: RunOptions
    done: int
    total: int
    progress: Callable[[Step], None] = lambda _: None
    waiting: list[Unanswered] = field(default_factory=list)

    def run_model(self, model: Model, todo: Sequence[PlannedReport]) -> None:
        endpoint = self.options.endpoint or model.endpoint or None
        # In the trial's own scope a resumed run reuses its replies, and no earlier trial's.
        with self.host.using(model.name, endpoint, scope=self.frozen.salt) as client:
            if not client.dry_run:
                self._check(model, client, todo)
                self._register()
            for _, group in groupby(todo, key=lambda job: (job.seed, job.input)):
                self._run_together(list(group), client)
        if self.waiting:
            raise Unanswered(
                list(dict.fromkeys(item for each in self.waiting for item in each.pending)),
                list(dict.fromkeys(said for each in self.waiting for said in each.problems)),
            )

    def _check(self, model: Model, client: Client, todo: Sequence[PlannedReport]) -> None:
        passed = self.trial.checks().get(model.name)
        if passed or (passed is not None and self.options.ignore_check):
            return
        self._say(f"Checking {model.name}.")
        check = check_model(client)
        self.trial.add_check(model.name, check)
        schema_matters = any(job.arm.needs_schema for job in todo)
        failed = [
            f"{probe.name}: {probe.detail}"
            for probe in check.probes
            if probe.status == "failed" and (probe.name != "schema" or schema_matters)
        ]
        if failed and not self.options.ignore_check:
            raise ModelError(
                f"{model.name} failed `models check`. {' '.join(failed)}\n"
                "Choose another model, or run with --ignore-check; the results will say so."
            )

    def _register(self) -> None:
        if not self.trial.is_frozen:
            self._say(f"Frozen as {self.frozen.hash}.")
        self.trial.register(self.frozen)

    def _run_together(self, todo: Sequence[PlannedReport], client: Client) -> None:
        single = [job for job in todo if job.arm.prompt and not job.rounds]
        with self._past_the_inbox():
            client.batch(
                [request_for(job.arm, job.evidence, job.seed) for job in single],
                lambda index, result: self._finish(single[index], result, client),
            )
        for job in todo:
            if job not in single:
                with self._past_the_inbox():
                    self._run_one(job, client)

    @contextmanager
    def _past_the_inbox(self) -> Iterator[None]:
        """Go on to the other reports, so that the inbox holds all that can be asked now."""
        try:
            yield
        except Unanswered as waiting:
            self.waiting.append(waiting)

    def _run_one(self, job: PlannedReport, client: Client) -> None:
        arm, evidence = job.arm, job.evidence
        if arm.drafts:
            report = writer.write(
                evidence, client, drafts=arm.drafts, seed=job.seed, review_rounds=job.rounds
            )
            seconds = report.cost.seconds
            measured = measure(
                report.markdown, evidence, citations=True, seconds=seconds, compiled=report
            )
            self._save(job, report.markdown, measured)
        elif arm.command:
            name = command_for(arm, job.model.name, job.seed)
            with self.host.using(name, scope=self.frozen.salt + job.model.name) as command:
                result = command.call(request_for(arm, evidence, job.seed))
            self._finish(job, result, client)
        else:
            self._finish(job, client.call(request_for(arm, evidence, job.seed)), client)

    def _finish(self, job: PlannedReport, result: Result, client: Client) -> None:
        """Put a free report through any rounds of review, and measure it."""
        seconds, citations = result.cost.seconds, job.arm.citations
        nothing = Measured(counts=Counts(seconds=round(seconds, 3)))
        if isinstance(result, Failure):
            self._save(job, "", nothing, result.message)
            return
        source = markdown_of(result)
        try:
            document = text.parse(source, name="the report")
            measured = measure(source, job.evidence, citations=citations, seconds=seconds)
        except InputError as unreadable:
            self._save(job, source, nothing, str(unreadable))
            return
        if job.rounds:
            fixed = writer.review_and_fix(
                document,
                job.evidence,
                client,
                rounds=job.rounds,
                seed=job.seed,
                require_citations=citations,
            )
            source, seconds = fixed.source, seconds + fixed.cost.seconds
            measured = measure(source, job.evidence, citations=citations, seconds=seconds)
        self._save(job, source, measured)

    def _save(self, job: PlannedReport, report: str, measured: Measured, failure: str = "") -> None:
        post_hoc = self.frozen.is_post_hoc(job.arm.name)
        where = (*job.cell, job.input, job.seed)
        self.trial.add(Run(job.id, *where, post_hoc, now(), report, measured, failure))
        self.done += 1
        self._say(f"{job.model.name}: {job}{' (post hoc)' * post_hoc}{' failed' * bool(failure)}.")

    def _say(self, message: str) -> None:
        self.progress(Step(self.done, self.total, message))

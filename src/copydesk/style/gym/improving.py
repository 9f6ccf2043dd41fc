"""Generate, evaluate, learn: revise the worst passages, and keep only what scores higher."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from os.path import lexists
from pathlib import Path
from typing import Any

from copydesk import facts, store, text
from copydesk.errors import InputError
from copydesk.lint import Linter
from copydesk.models import Client
from copydesk.revise import GATES, Attempt, Climb, Gates, Limits, Round, climb
from copydesk.revise.borrowing import other_texts
from copydesk.revise.checker import Checked, Checker, Fault
from copydesk.revise.forms import Form, form_of
from copydesk.revise.proposals import Proposal, after_of, before_of, splice
from copydesk.revise.rewriter import Rewriter
from copydesk.store.files import names_beside
from copydesk.store.json_fields import json_fields
from copydesk.style.comparison import Comparison
from copydesk.style.evaluating import Evaluator
from copydesk.style.gym import corpus, targets
from copydesk.style.gym.targets import Target
from copydesk.style.judging.orientation import Overrides
from copydesk.style.results import Basis, Evaluation, mean_score, rounded
from copydesk.text import Document, counted
from copydesk.text.edits import file_reading_as
from copydesk.workspace import Workspace

_LIMITS = Limits(iterations=3, patience=2)
_TRIES = 2  # for one passage, before the next worst has its turn
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Step:
    """One round."""

    number: int
    passages: int
    """How many were sent for revision."""
    refusals: tuple[str, ...]
    """Why revisions were turned away, each after its gate's name."""
    score: float | None = None
    """With the other revisions in place. None if none was left to score."""
    kept: bool = False

    @property
    def summary(self) -> str:
        scored = "nothing to score" if self.score is None else f"scored {self.score:.2f}"
        result = "kept" if self.kept else "not kept"
        return f"Round {self.number}: {counted(self.passages, 'passage')}, {scored}, {result}."

    def to_json(self) -> dict[str, Any]:
        return {**store.encode(self), "score": rounded(self.score)}


@dataclass(frozen=True)
class Improvement:
    before: Evaluation
    after: Evaluation
    """The same as `before` if no revision was kept."""
    basis: Basis
    """The score that had to rise."""
    steps: tuple[Step, ...]
    stop: str
    doubts: tuple[str, ...] = ()
    """Content that may have changed, for the writer to check."""
    notices: tuple[str, ...] = ()

    @property
    def improved(self) -> bool:
        return any(step.kept for step in self.steps)

    @property
    def refused(self) -> bool:
        """Revisions were asked for, and not one got past the gates."""
        return bool(self.steps) and all(s.score is None and s.refusals for s in self.steps)

    @property
    def comparison(self) -> Comparison:
        return Comparison(self.before, self.after)

    @property
    def diff(self) -> str:
        old, new = self.before.document, self.after.document
        return text.unified_diff(old.source, new.source, old.name.lstrip("/"))

    @property
    def summary(self) -> str:
        if not self.steps:
            return "No passage that may be revised breaks a principle, so nothing was changed."
        if self.refused:
            return "Every revision was refused, so nothing was changed."
        if not self.improved:
            return f"No revision raised the {self.basis} score, so nothing was changed."
        scores = {"judged": self.comparison.judged, "computed": self.comparison.computed}
        return " ".join(
            f"The {basis} score went from {each.a:.2f} to {each.b:.2f}."
            for basis, each in scores.items()
            if each.difference is not None
        )

    def save(
        self,
        path: Path | None = None,
        *,
        record: bool = False,
        project: store.Project | None = None,
    ) -> tuple[Path, Path]:
        """Write the revised draft and its diff, and return both paths.

        The default is NAME.improved.EXT beside the draft, numbered so as to replace nothing.
        `record` adds the new file's evaluation to the corpus.
        """
        old, content = self.before.document, self._content()
        path = path or _free_path(old.path or Path("draft.md"), content)
        diff = path.with_name(f"{path.name}.diff")
        for each in (path, diff):
            if old.path and each.exists() and each.samefile(old.path):
                raise InputError(f"{each} is the draft itself. Name another file for the output.")
        store.write_atomic(path, content)
        store.write_atomic(diff, self.diff)
        if record:
            saved = replace(self.after.document, path=path)
            corpus.record(replace(self.after, document=saved), project)
        return path, diff

    def to_json(self) -> dict[str, Any]:
        return json_fields(
            self,
            "improved summary basis stop diff doubts notices",
            computed=self.comparison.computed,
            judged=self.comparison.judged,
            rounds=self.steps,
        )

    def _content(self) -> bytes:
        old, new = self.before.document, self.after.document
        return new.package or file_reading_as(old, new.source)


def improve(
    document: Document,
    client: Client,
    *,
    voice_name: str | None = None,
    overrides: Overrides | None = None,
    reorient: bool = False,
    basis: Basis = "judged",
    passages: int = 3,
    limits: Limits = _LIMITS,
    record: bool = False,
    on_step: Callable[[Step], None] | None = None,
    workspace: Workspace | None = None,
) -> Improvement:
    """Revise up to `passages` paragraphs a round. No draft is written: see `Improvement.save`.

    A round is kept only if every gate holds against the original draft, the score named by
    `basis` rises, and the computed score does not fall. A judge also reads each round for
    changes of meaning, unless `basis` is “computed”: then no judge is called.
    """
    if passages < 1:
        raise InputError("The number of passages in a round must be 1 or more.")
    workspace = workspace or Workspace(document.path, project=client.project, voice_name=voice_name)
    linter = workspace.linter
    judge = client if basis == "judged" else None
    evaluator = Evaluator(
        judge,
        near=document,
        project=workspace.project,
        overrides=overrides,
        reorient=reorient,
        linter=linter,
    )
    plan = evaluator.plan(
        [document],
        document,
        runs=1 + limits.iterations,
        more=limits.iterations * (passages + bool(judge)),
    )
    [before] = evaluator.run([document], plan)
    notices = before.notices
    if basis == "judged" and before.judged_score is None:
        notices += ("The judge gave no score, so the computed score had to rise instead.",)
        basis, plan = "computed", replace(plan, batches=())
    if basis == "computed" and before.computed_score is None:
        raise InputError(f"{document.name} has no score to raise. {' '.join(before.notices)}")
    search = _Search(
        before, basis, lambda revised: evaluator.run([revised], plan)[0], linter, judge
    )

    def heard(latest: Round[Evaluation]) -> None:
        step = search.conclude(latest.accepted)
        if on_step:
            on_step(step)

    start = Attempt(before, search.score(before, before))
    result = climb(
        start, lambda state: search.propose(state, client, passages), limits, on_round=heard
    )
    after = (result.best or start).item
    if record:
        corpus.record(before, workspace.project)
    messages: tuple[str, ...] = ()
    if moved := search.facts.get(after.document.source):
        messages = tuple(each.message for each in moved.open_doubts)
        notices += (*moved.notices, moved.checked)
    return Improvement(
        before, after, basis, tuple(search.steps), str(result.stop), messages, notices
    )


class _Search:
    """What `climb` does not know: what to try next, and what each failure teaches."""

    def __init__(
        self,
        original: Evaluation,
        basis: Basis,
        evaluate: Callable[[Document], Evaluation],
        linter: Linter,
        judge: Client | None,
    ) -> None:
        self._judge = judge
        self._draft, self._basis, self._evaluate = form_of(original.document).draft, basis, evaluate
        self._voice = linter.voice
        names = [name for name in GATES if name != "length"]
        samples = other_texts(self._voice.samples, self._draft) if self._voice else []
        self.gates = Gates(
            self._voice, only=names, linter=linter, samples=samples, inherit_tells=True
        )
        self.steps: list[Step] = []
        self.facts: dict[str, facts.Comparison | None] = {}
        """For each revised draft that passed the gates, by its source."""
        self._lessons: dict[str, list[str]] = defaultdict(list)
        self._on_trial: dict[str, str] = {}

    def score(self, candidate: Evaluation, best: Evaluation) -> float | None:
        """A principle whose score has gone missing keeps its last, so that is no gain."""
        if self._basis == "computed":
            return candidate.computed_score
        return mean_score(
            old if new.score is None else new
            for old, new in zip(best.judged, candidate.judged, strict=True)
            if old.score is not None
        )

    def propose(
        self, state: Climb[Evaluation], client: Client, most: int
    ) -> Sequence[Attempt[Evaluation]] | None:
        assert state.best is not None
        best, number = state.best.item, len(state.rounds) + 1
        form = form_of(best.document)
        fresh = (t for t in targets.worst(best, form) if len(self._lessons_of(t)) < _TRIES)
        if not (chosen := sorted(islice(fresh, most), key=lambda each: each.section.span)):
            return None
        kept, refusals = self._revised(best, form, chosen, client, number)
        attempts = []
        score = None
        if kept.proposals:
            candidate = self._evaluate(form.revised(kept.proposals))
            self.facts[candidate.document.source] = kept.ruling.facts
            score = self.score(candidate, best)
            if (candidate.computed_score or 0) < (best.computed_score or 0) - _ROUNDING:
                refusals.append("score: The computed score fell.")
            elif score is not None:
                gain = score - (self.score(best, best) or 0)
                attempts.append(Attempt(candidate, (state.best.score or 0) + gain))
        self.steps.append(Step(number, len(chosen), tuple(refusals), score))
        return attempts

    def conclude(self, kept: bool) -> Step:
        for passage, revision in () if kept else self._on_trial.items():
            self._lessons[passage].append(f"This scored no higher, so try another way: {revision}")
        self.steps[-1] = replace(self.steps[-1], kept=kept)
        return self.steps[-1]

    def _lessons_of(self, target: Target) -> list[str]:
        return self._lessons[target.section.shielded.text]

    def _revised(
        self, best: Evaluation, form: Form, chosen: Sequence[Target], client: Client, number: int
    ) -> tuple[Checked, list[str]]:
        """The revisions that pass, and why the others did not, which is also their lesson."""
        rewriter = Rewriter(form.draft, [each.section for each in chosen], client)
        told = [targets.instructions(best, t, self._lessons_of(t), number) for t in chosen]
        written = rewriter.write_each(told)
        rules = partial(self._more_faults, form.draft)
        checker = Checker(
            form.draft, self.gates, self._judge, self._draft, form=form, more_faults=rules
        )
        kept, held, meanings = checker.settle(checker.check([written.proposals])[0])
        if unjudged := [each for each in kept.proposals if meanings[each] == "unjudged"]:
            held |= {each: [Fault("facts", "The meaning is unjudged.")] for each in unjudged}
            left = [each for each in kept.proposals if each not in held]
            kept = checker.settle(checker.recheck(left, kept)).kept
        self._on_trial, refusals = {}, []
        for index, target in enumerate(chosen):
            mine = [each for each in written.proposals if rewriter.section_of(each) == index]
            reasons = [f"{f.gate}: {f.message}" for each in mine for f in held.get(each, ())]
            if not mine:
                failure = written.failures.get(index)
                reasons = [f"reply: {failure.message if failure else 'It came back unchanged.'}"]
            if reasons:
                self._lessons_of(target).append(f"Refused. {' '.join(reasons)}")
            else:
                revision = " ".join(after_of(form.draft, each) for each in mine)
                self._on_trial[target.section.shielded.text] = revision
            refusals += reasons
        rewriter.give_up(written, held)
        return kept, list(dict.fromkeys(refusals))

    def _more_faults(self, current: Document, proposal: Proposal) -> Iterator[Fault]:
        had, has = (len(text.words(side(current, proposal))) for side in (before_of, after_of))
        if 3 * has < had:
            yield Fault("length", "It drops most of the passage. Say all that the passage says.")
        elif self._voice:
            revised = text.reparse(current, splice(current, [proposal]).source)
            was, now = (self._voice.score(each).likeness for each in (self._draft, revised))
            if now < was - _ROUNDING:
                yield Fault("voice", f"It is less like the author ({was:.3f} to {now:.3f}).")


def _free_path(draft: Path, content: bytes) -> Path:
    paths = names_beside(draft, "improved")
    return next(p for p in paths if not lexists(p) or (p.is_file() and p.read_bytes() == content))

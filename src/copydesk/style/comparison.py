"""Two drafts on the same principles. Each is judged alone, so their order cannot matter."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from copydesk.errors import InputError
from copydesk.store import Project
from copydesk.store.json_fields import json_fields
from copydesk.style.evaluating import Evaluator, OnPrinciple
from copydesk.style.guides.principles import Principle
from copydesk.style.gym import corpus
from copydesk.style.judging.orientation import Overrides
from copydesk.style.results import Basis, Evaluation, mean_score, rounded
from copydesk.text import Document, counted

if TYPE_CHECKING:
    from copydesk.lint import Linter
    from copydesk.models import Client


class Scores(NamedTuple):
    a: float | None
    b: float | None

    @property
    def difference(self) -> float | None:
        """B less A, so above zero means that B is better."""
        return None if self.a is None or self.b is None else rounded(self.b - self.a)

    @property
    def winner(self) -> Literal["a", "b", "tie"] | None:
        if self.difference is None:
            return None
        return "b" if self.difference > 0 else "a" if self.difference < 0 else "tie"

    def to_json(self) -> dict[str, Any]:
        sides = {"a": rounded(self.a), "b": rounded(self.b)}
        return {**sides, "difference": self.difference, "winner": self.winner}


class Difference(NamedTuple):
    principle: Principle
    basis: Basis
    scores: Scores

    def to_json(self) -> dict[str, Any]:
        about = {key: getattr(self.principle, key) for key in ("id", "name", "category")}
        return {**about, "basis": self.basis, **self.scores.to_json()}


@dataclass(frozen=True)
class Comparison:
    a: Evaluation
    b: Evaluation

    @cached_property
    def differences(self) -> tuple[Difference, ...]:
        """Every principle that was tried on both, the largest difference first."""
        others = {(each.principle.id, each.basis): each.score for each in self.b.assessments}
        rows = (
            Difference(each.principle, each.basis, Scores(each.score, others[key]))
            for each in self.a.assessments
            if (key := (each.principle.id, each.basis)) in others
        )
        return tuple(sorted(rows, key=lambda row: -abs(row.scores.difference or 0)))

    @property
    def computed(self) -> Scores:
        return Scores(self.a.computed_score, self.b.computed_score)

    @property
    def judged(self) -> Scores:
        """Over the principles that have a score on both."""
        shared = self.shared("judged")
        a, b = ([p for p in side.judged if p.principle.id in shared] for side in (self.a, self.b))
        return Scores(mean_score(a), mean_score(b))

    def shared(self, basis: Basis) -> set[str]:
        rows = (row for row in self.differences if row.basis == basis)
        return {row.principle.id for row in rows if row.scores.difference is not None}

    @property
    def verdicts(self) -> tuple[str, ...]:
        """A sentence for each kind of score that both drafts have."""
        kinds: dict[Basis, Scores] = {"computed": self.computed, "judged": self.judged}
        said = []
        for basis, scores in kinds.items():
            if scores.difference is not None:
                better = (self.a if scores.winner == "a" else self.b).document.name
                lead = f"{better} is better by {abs(scores.difference):.2f}"
                behind = self.a.detectors if basis == "computed" else len(self.shared(basis))
                count = counted(behind, "principle")
                said.append(
                    f"{basis.title()}, on {count}: {lead if scores.difference else 'a tie'}."
                )
        return tuple(said) or ("No principle has a score on both, so they cannot be compared.",)

    @property
    def notices(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.a.notices, *self.b.notices)))

    def to_json(self) -> dict[str, Any]:
        return json_fields(
            self,
            "computed judged a b notices",
            summary=" ".join(self.verdicts),
            principles=self.differences,
        )


def compare(
    a: Document,
    b: Document,
    client: Client | None = None,
    *,
    project: Project | None = None,
    overrides: Overrides | None = None,
    reorient: bool = False,
    record: bool = False,
    on_principle: OnPrinciple | None = None,
    linter: Linter | None = None,
) -> Comparison:
    """Evaluate both on one plan. Their hashes, not their order, decide which is oriented."""
    lead, other = sorted((a, b), key=lambda each: (not each.word_count, corpus.digest(each)))
    evaluator = Evaluator(
        client, near=lead, project=project, overrides=overrides, reorient=reorient, linter=linter
    )
    if (first := evaluator.language(a)) != (second := evaluator.language(b)):
        raise InputError(
            f"{a.name} ({first}) and {b.name} ({second}) are in different languages, so the same "
            "principles do not hold. If that is wrong, name the language with --language."
        )
    # One text is judged once: even a judge that varies then calls it a tie.
    same = (a.source, a.format) == (b.source, b.format)
    drafts = [lead] if same else [lead, other]
    results = evaluator.run(drafts, evaluator.plan(drafts, lead), on_principle=on_principle)
    found = {lead: results[0], other: replace(results[-1], document=other)}
    for document in dict.fromkeys((a, b)) if record else ():
        found[document] = corpus.recorded(found[document], evaluator.project)
    return Comparison(found[a], found[b])

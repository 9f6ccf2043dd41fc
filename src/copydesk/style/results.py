"""What an evaluation found. Computed, judged and unjudged principles stay apart."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from copydesk.store.json_fields import json_fields
from copydesk.style.detectors.report import CraftTerm
from copydesk.style.guides.principles import CATEGORIES, Principle, Severity, in_order
from copydesk.style.judging.orientation import Orientation
from copydesk.style.usefulness import usefulness
from copydesk.text import Document, Edit, Finding, Level, Span, counted

Basis = Literal["computed", "judged"]
Verdict = Literal["violated", "exemplified", "neither", "not_applicable", "unjudged"]
Outcome = Literal["fired", "inert", "skipped"]

WEIGHTS: dict[Severity, int] = {"minor": 1, "moderate": 2, "major": 3}


@dataclass(frozen=True)
class Passage:
    """A place that breaks a principle, or shows it well."""

    principle: Principle
    basis: Basis
    verdict: Literal["violated", "exemplified"]
    span: Span
    message: str
    severity: Severity
    fix: Edit | None = None
    fix_refused: str = ""
    """Why a suggested fix is not shown."""
    safe: bool = False

    @property
    def finding(self) -> Finding:
        """As any other check reports one. Style is advice, so it is never an error."""
        grave = self.verdict == "violated" and self.severity == "major"
        level: Level = "warning" if grave else "suggestion"
        rule, judged = self.principle.id, self.basis == "judged"
        return Finding(rule, self.span, self.message, level, self.fix, self.safe, judged)

    def to_json(self, document: Document) -> dict[str, Any]:
        return {
            **document.describe(self.finding),
            "name": self.principle.name,
            "category": self.principle.category,
            "basis": self.basis,
            "verdict": self.verdict,
            "severity": self.severity,
            **({"fix_refused": self.fix_refused} if self.fix_refused else {}),
        }


@dataclass(frozen=True)
class Assessment:
    """One principle on one draft."""

    principle: Principle
    basis: Basis
    verdict: Verdict
    score: float | None = None
    """From 0 to 10. None if the principle does not apply, or could not be judged."""
    passages: tuple[Passage, ...] = ()
    dropped: int = 0
    """Claims whose quote is not in the draft. Their scores are dropped with them."""
    note: str = ""
    """Why it is unjudged, in whole or in part."""

    @property
    def outcome(self) -> Outcome:
        return "fired" if self.passages else "skipped" if self.verdict == "unjudged" else "inert"

    def to_json(self, document: Document | None = None) -> dict[str, Any]:
        """With the document, its passages too."""
        described = json_fields(self.principle, "id name category")
        described |= json_fields(
            self, "basis verdict outcome dropped note", score=rounded(self.score)
        )
        if document is not None:
            described["passages"] = [each.to_json(document) for each in self.passages]
        return described


class CategoryScore(NamedTuple):
    category: str
    computed: float | None
    computed_count: int
    """How many principles the score rests on."""
    judged: float | None
    judged_count: int
    unjudged: int

    def to_json(self) -> dict[str, Any]:
        scores = {"computed": rounded(self.computed), "judged": rounded(self.judged)}
        return {**self._asdict(), **scores}


class Judge(NamedTuple):
    """A model, and what calibration has shown of it."""

    model: str
    passed: tuple[str, ...] = ()
    failed: tuple[str, ...] = ()
    """The categories in which it failed."""

    @property
    def status(self) -> Literal["unreliable", "calibrated", "uncalibrated"]:
        return "unreliable" if self.failed else "calibrated" if self.passed else "uncalibrated"

    @property
    def warning(self) -> str:
        if not self.failed:
            return ""
        others = [each for each in self.failed if each not in CATEGORIES]
        in_all = len(self.failed) - len(others) == len(CATEGORIES)
        where = " and ".join(("every category", *others)) if in_all else ", ".join(self.failed)
        return f"The judge {self.model} is unreliable: it failed calibration in {where}."

    def to_json(self) -> dict[str, Any]:
        return json_fields(self, "model status passed failed")


@dataclass(frozen=True)
class Evaluation:
    document: Document = field(repr=False)
    orientation: Orientation
    computed_score: float | None
    """`style.craft`'s, over all its detectors. None where they do not hold for the language."""
    computed_categories: Mapping[str, float]
    computed: tuple[Assessment, ...]
    judged: tuple[Assessment, ...]
    """Every principle put to the judge, in batch order, answered or not."""
    principles: tuple[Principle, ...]
    """Those that the orientation selected."""
    skipped: tuple[Principle, ...]
    """The rest of the library."""
    detectors: int = 0
    """How many principles the computed score rests on, selected or not."""
    habits: tuple[CraftTerm, ...] = ()
    """What lowers the computed score besides the principles, the most costly first."""
    judge: Judge | None = None
    sections: int = 1
    notices: tuple[str, ...] = ()
    terms: tuple[CraftTerm, ...] = ()
    """All that lowers the computed score, principles and habits, the most costly first."""

    @cached_property
    def costs(self) -> tuple[tuple[CraftTerm, float], ...]:
        """Each term's share of what the computed score lacks of 10, in proportion to its points."""
        total = sum(each.points for each in self.terms)
        if self.computed_score is None or not total:
            return ()
        return tuple(
            (each, (10 - self.computed_score) * each.points / total) for each in self.terms
        )

    @property
    def judged_score(self) -> float | None:
        return mean_score(self.judged)

    @property
    def assessments(self) -> tuple[Assessment, ...]:
        return (*self.judged, *self.computed)

    @cached_property
    def unjudged(self) -> tuple[Principle, ...]:
        """Selected, but with no answer from a detector or the judge."""
        answered = {each.principle.key for each in self.assessments if each.verdict != "unjudged"}
        return tuple(each for each in self.principles if each.key not in answered)

    @property
    def dropped(self) -> int:
        return sum(each.dropped for each in self.judged)

    @cached_property
    def violations(self) -> tuple[Passage, ...]:
        """What to fix, in order of priority.

        A habit's first case comes before another's tenth, and locked text comes last.
        """
        concerns = self.orientation.primary_concerns
        ranked = []
        for each in self.assessments:
            shortfall = 11 - (10 if each.score is None else each.score)
            weight = shortfall * (1.5 if each.principle.category in concerns else 1)
            broken = (p for p in each.passages if p.verdict == "violated")
            ranked += [
                (-weight * WEIGHTS[p.severity] * usefulness(p.finding) / n, p)
                for n, p in enumerate(broken, 1)
            ]
        ranked.sort(key=lambda pair: (self.document.is_locked(pair[1].span), pair[0], pair[1].span))
        return tuple(passage for _, passage in ranked)

    @cached_property
    def exemplary(self) -> tuple[Passage, ...]:
        found = (p for each in self.judged for p in each.passages if p.verdict == "exemplified")
        return tuple(sorted(found, key=lambda passage: passage.span))

    @property
    def findings(self) -> tuple[Finding, ...]:
        """The violations in source order."""
        return tuple(sorted((each.finding for each in self.violations), key=lambda f: f.span))

    @cached_property
    def categories(self) -> tuple[CategoryScore, ...]:
        rows = []
        for category in in_order(each.category for each in self.principles):
            computed, judged = (
                [a for a in group if a.principle.category == category and a.score is not None]
                for group in (self.computed, self.judged)
            )
            left = sum(each.category == category for each in self.unjudged)
            detected = self.computed_categories.get(category) if computed else None
            scores = detected, len(computed), mean_score(judged), len(judged)
            rows.append(CategoryScore(category, *scores, left))
        return tuple(rows)

    @property
    def coverage(self) -> dict[str, int]:
        """How many principles stand behind the scores, and how many do not."""
        return {
            "selected": len(self.principles),
            "computed": sum(each.score is not None for each in self.computed),
            "judged": sum(each.score is not None for each in self.judged),
            "not_applicable": sum(each.verdict == "not_applicable" for each in self.assessments),
            "unjudged": len(self.unjudged),
            "skipped": len(self.skipped),
        }

    @property
    def summary(self) -> str:
        counts, sentences = self.coverage, []
        if self.computed_score is not None:
            sentences.append(
                f"The wording that code can check scores {self.computed_score:.1f} of 10."
            )
        if self.judged_score is not None:
            read = counted(counts["judged"], "principle")
            sentences.append(
                f"A model gave {self.judged_score:.1f} of 10 on the {read} that it scored."
            )
        if left := counts["unjudged"]:
            more = counted(left, f"{'other ' * bool(sentences)}principle")
            sentences.append(f"Nobody judged {more}{'' if self.judge else ': that takes a model'}.")
        return " ".join(sentences) or "No principle applies to this draft."

    @property
    def outcomes(self) -> dict[str, Outcome]:
        """What became of every principle in the library, by key."""
        found: dict[str, Outcome] = {p.key: "skipped" for p in (*self.principles, *self.skipped)}
        for outcome in ("inert", "fired"):
            found |= {a.principle.key: a.outcome for a in self.assessments if a.outcome == outcome}
        return found

    def to_json(self) -> dict[str, Any]:
        document = self.document
        return {
            "path": document.name,
            "words": document.word_count,
            **json_fields(
                self, "summary orientation judge sections categories habits dropped notices"
            ),
            "scores": {
                "computed": rounded(self.computed_score),
                "judged": rounded(self.judged_score),
            },
            "costs": [
                {
                    **term.to_json(),
                    "cost": rounded(cost),
                    "places": [document.place(each) for each in term.places],
                }
                for term, cost in self.costs
            ],
            "coverage": {**self.coverage, "detectors": self.detectors},
            "principles": [each.to_json() for each in self.assessments],
            "findings": [each.to_json(document) for each in self.violations],
            "exemplary": [each.to_json(document) for each in self.exemplary],
            "unjudged": [each.id for each in self.unjudged],
        }


def mean_score(assessments: Iterable[Assessment]) -> float | None:
    """The mean of those that have a score, weighted by each principle's severity."""
    scored = [(a.score, WEIGHTS[a.principle.severity]) for a in assessments if a.score is not None]
    return weighted_mean(scored)


def weighted_mean(pairs: Sequence[tuple[float, int]]) -> float | None:
    total = sum(weight for _, weight in pairs)
    return sum(value * weight for value, weight in pairs) / total if total else None


def rounded(score: float | None) -> float | None:
    return None if score is None else round(score, 2) + 0.0


def shown(score: float | None, *, signed: bool = False) -> str:
    """A score or a difference, as reports print it."""
    if score is None:
        return "–"
    return f"{score:+.2f}".replace("-", "−") if signed and round(score, 2) else f"{abs(score):.1f}"

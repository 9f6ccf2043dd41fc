"""The decision rules. Every comparison is between exact fractions."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

from copydesk.stats import Rate
from copydesk.trial.measures import Counts

Verdict = Literal["pass", "discard", "undecided", "baseline"]


@dataclass(frozen=True)
class Figures:
    """What the labels and the counts come to, for one seed of a cell or for several."""

    reports: int = 0
    """Those that were written: a failed run has no defects to average."""
    units: int = 0
    defective: int = 0
    defects: int = 0
    severe: int = 0
    parts: int = 0
    covered: int = 0
    counts: Counts = field(default_factory=Counts)

    def __add__(self, other: Figures) -> Figures:
        return Figures(**{name: mine + vars(other)[name] for name, mine in vars(self).items()})

    @property
    def rate(self) -> Rate:
        return Rate(self.defective, self.units)

    @property
    def coverage(self) -> Rate:
        return Rate(self.covered, self.parts)

    def a_report(self, count: float) -> float | None:
        return count / self.reports if self.reports else None


class DecisionRule(NamedTuple):
    number: int
    name: str
    passed: bool | None
    """None where there is nothing to compare with."""
    detail: str


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict
    reason: str
    rules: tuple[DecisionRule, ...] = ()
    wanted: tuple[int, ...] = ()
    """The seeds whose labels are asked for, in this cell and in its baseline."""
    confirming: tuple[int, ...] = ()
    """The seed whose labels would let a clear failure be discarded."""

    @property
    def provisional(self) -> bool:
        return self.verdict == "pass" and bool(self.wanted)


def pooled(seeds: Iterable[Figures]) -> Figures:
    return sum(seeds, Figures())


def apply_rules(arm: Figures, baseline: Figures, threshold: Fraction) -> tuple[DecisionRule, ...]:
    invalid, unbacked = arm.counts.invalid_ids, arm.counts.unbacked
    severe = [_share(each.severe, each.reports) for each in (arm, baseline)]
    return (
        DecisionRule(1, "defect rate", *_rate_rule(arm, baseline, threshold)),
        DecisionRule(
            2,
            "citations",
            not invalid and not unbacked,
            f"invalid ids: {invalid}; sentences whose cited quotes lack their figures: {unbacked}",
        ),
        DecisionRule(
            3,
            "coverage",
            _share(arm.covered, arm.parts) >= _share(baseline.covered, baseline.parts),
            f"{arm.covered} of {arm.parts} parts, against the baseline's "
            f"{baseline.covered} of {baseline.parts}",
        ),
        DecisionRule(
            4,
            "severity 3",
            severe[0] <= severe[1],
            f"{float(severe[0]):.2f} a report, against the baseline's {float(severe[1]):.2f}",
        ),
    )


def _share(hits: int, total: int) -> Fraction:
    return Fraction(hits, total or 1)


def _rate_rule(arm: Figures, baseline: Figures, threshold: Fraction) -> tuple[bool | None, str]:
    if not arm.units:
        return False, "no model-written units, so no rate"
    rate = Fraction(arm.defective, arm.units)
    low, said = _below(rate, threshold, "the threshold of")
    if not baseline.units:
        return (None if low else False), f"{said}; the baseline has no rate"
    lower, also = _below(rate, Fraction(baseline.defective, baseline.units), "the baseline's")
    return low and lower, f"{said}; {also}"


def _below(rate: Fraction, bound: Fraction, name: str) -> tuple[bool, str]:
    """With enough decimals to tell the two apart."""
    places = 1 if rate == bound or abs(rate - bound) > Fraction(1, 1000) else 3
    verb = "is below" if rate < bound else "is not below"
    return rate < bound, f"{float(rate):.{places}%} {verb} {name} {float(bound):.{places}%}"


def is_close(arm: Figures, baseline: Figures, threshold: Fraction) -> bool:
    """Whether the arm's Wilson interval overlaps the threshold or the baseline's."""
    interval = arm.rate.interval
    return bool(arm.units) and (
        interval.contains(float(threshold)) or interval.overlaps(baseline.rate.interval)
    )


def rule_on(
    arm: Mapping[int, Figures],
    baseline: Mapping[int, Figures],
    seeds: Sequence[int],
    threshold: Fraction,
) -> Ruling:
    """Decide one cell from the seeds that are fully labelled, in it and in its baseline."""
    first, *later = seeds
    if first not in arm or first not in baseline:
        whose = "" if first not in arm else " of the baseline"
        return Ruling("undecided", f"Seed {first}{whose} is not fully labelled.", wanted=(first,))
    # Only the first seed says whether more are needed, so nobody can stop while ahead.
    close = is_close(arm[first], baseline[first], threshold)
    wanted = tuple(seed for seed in later if close and not (seed in arm and seed in baseline))
    rules = apply_rules(pooled(arm.values()), pooled(baseline.values()), threshold)
    more = f"Its interval overlaps the threshold or the baseline's, so label {name_seeds(wanted)}."
    if all(rule.passed for rule in rules):
        return Ruling(
            "pass", f"It meets all four rules. {more * bool(wanted)}".strip(), rules, wanted
        )
    failed = " and ".join(f"rule {r.number} ({r.name})" for r in rules if r.passed is False)
    if not failed:
        reason = "The baseline has no model-written units, so there is no rate to beat."
        return Ruling("undecided", reason, rules, wanted)
    if wanted:
        return Ruling("undecided", f"So far it fails {failed}. {more}", rules, wanted)
    if len(arm) > 1:
        return Ruling("discard", f"It fails {failed}, over {len(arm)} runs.", rules)
    step = f"label {name_seeds(later[:1])}" if later else "add a seed, as a deviation"
    reason = f"It fails {failed} on one run. A discard needs a second: {step}."
    return Ruling("undecided", reason, rules, confirming=tuple(later[:1]))


def rank(figures: Figures) -> tuple[Fraction, Fraction, float]:
    """Lowest wins: the defect rate, then the fallback share, then seconds a report."""
    counts = figures.counts
    return (
        _share(figures.defective, figures.units),
        _share(counts.fallbacks, counts.sentences),
        figures.a_report(counts.seconds) or 0.0,
    )


def name_seeds(seeds: Sequence[int]) -> str:
    if len(seeds) < 2:
        return f"seed {seeds[0]}" if seeds else "no seed"
    return f"seeds {', '.join(map(str, seeds[:-1]))} and {seeds[-1]}"

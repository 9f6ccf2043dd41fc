"""The arithmetic: weighted scores, paired changes, regressions and a judge's agreement."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from copydesk import stats
from copydesk.text import counted
from copydesk.tune.grading.evals import EvalResult, is_own
from copydesk.tune.storage.state import (
    Agreement,
    ChangeKind,
    Fixture,
    Label,
    ScoreDifference,
    ScoredRun,
)

TOO_EASY = 0.90
UNVALIDATED_WEIGHT = 0.5
_ROUNDING = 1e-9

Weights = Mapping[str, float]


def score(run: ScoredRun, weights: Weights) -> float:
    """The weighted share of evals passed, averaged over fixtures. Unjudged is not a pass."""
    return fmean(_share(results, weights) for results in run.results.values())


def pass_rate(run: ScoredRun, name: str) -> stats.Rate:
    verdicts = [results[name].verdict for results in run.results.values()]
    return stats.Rate(verdicts.count("pass"), len(verdicts))


def own_rate(run: ScoredRun) -> stats.Rate:
    """Of the assertions that came with the user's cases."""
    rows = run.results.values()
    verdicts = [r.verdict for results in rows for name, r in results.items() if is_own(name)]
    return stats.Rate(verdicts.count("pass"), len(verdicts))


def own_weights(fixtures: Iterable[Fixture]) -> dict[str, float]:
    return {e.id: 1.0 if e.check else UNVALIDATED_WEIGHT for f in fixtures for e in f.evals}


def count(run: ScoredRun, verdict: str) -> int:
    return sum(r.verdict == verdict for results in run.results.values() for r in results.values())


def all_pass(run: ScoredRun) -> bool:
    return not count(run, "fail") and not count(run, "unjudged")


def compare(before: ScoredRun, after: ScoredRun, weights: Weights, seed: int) -> ScoreDifference:
    """The change from one run to another, fixture by fixture.

    A result that was unjudged before earns nothing by being judged now: that is luck, not gain.
    """
    gains = []
    for fixture, old in before.results.items():
        new = after.results[fixture]
        known = {name: old[name] if old[name].verdict == "unjudged" else new[name] for name in old}
        gains.append(round(_share(known, weights) - _share(old, weights), 12))
    paired = stats.paired(gains, seed=seed)
    low, high = paired.interval or _interval_when_alike(paired.mean, len(gains))
    if paired.p_value >= stats.ALPHA:
        # When few fixtures move, a bootstrap is too sure. What the exact test allows, so must it.
        low, high = min(low, 0.0), max(high, 0.0)
    return ScoreDifference(
        before=score(before, weights),
        after=score(after, weights),
        mean=paired.mean,
        low=low,
        high=high,
        p=paired.p_value,
        fixtures=len(gains),
        significant=low > 0 and paired.p_value < stats.ALPHA,
    )


def newly_failing(kept: Sequence[ScoredRun], after: ScoredRun) -> list[tuple[str, str]]:
    """The fixtures and evals that passed in any kept version and now fail."""
    return [
        (fixture, name)
        for fixture, results in after.results.items()
        for name, result in results.items()
        if result.verdict == "fail" and any(run.passes(fixture, name) for run in kept)
    ]


def net_losses(before: ScoredRun, after: ScoredRun) -> list[tuple[str, str]]:
    """With no second run to rule out chance, only losses where an eval passes less often in all."""

    def fell(name: str) -> bool:
        old, new = (own_rate(r) if is_own(name) else pass_rate(r, name) for r in (before, after))
        return new.hits < old.hits

    return [(fixture, name) for fixture, name in newly_failing([before], after) if fell(name)]


def worth_keeping(kind: ChangeKind, difference: ScoreDifference, regressions: int) -> bool:
    """A change must raise the score. A deletion need only hold it, since shorter is better."""
    floor = -_ROUNDING if kind == "delete" else _ROUNDING
    return not regressions and difference.mean > floor


def agreement(labels: Mapping[str, Label], results: Mapping[str, EvalResult]) -> Agreement:
    pairs = [(label.verdict, results[fixture].verdict) for fixture, label in labels.items()]
    return Agreement(
        passes=sum(label == "pass" for label, _ in pairs),
        passes_agreed=pairs.count(("pass", "pass")),
        fails=sum(label == "fail" for label, _ in pairs),
        fails_agreed=pairs.count(("fail", "fail")),
        unjudged=sum(verdict == "unjudged" for _, verdict in pairs),
    )


def describe(difference: ScoreDifference) -> str:
    d = difference
    p = "p < 0.001" if d.p < 0.001 else f"p = {d.p:.2g}"
    scored = f"{d.before:.1%} → {d.after:.1%}"
    if d.low == d.high == 0:
        return f"{scored}; no paired change on any of {counted(d.fixtures, 'fixture')}"
    doubt = ", which could be chance" * (d.p >= stats.ALPHA or d.low <= 0 <= d.high)
    return (
        f"{scored}; paired change {d.mean * 100:+.1f} points{doubt} "
        f"(95% {d.low * 100:+.1f} to {d.high * 100:+.1f}; {p}; {d.fixtures} fixtures)"
    )


def _interval_when_alike(change: float, fixtures: int) -> list[float]:
    """Every fixture moved by `change`, which leaves a bootstrap nothing to resample.

    What is uncertain is the share of all inputs that would move so. The rest are taken to move as
    far the other way, which is what the sign-flip test supposes.
    """
    return sorted(change * (2 * share - 1) + 0.0 for share in stats.wilson(fixtures, fixtures))


def _share(results: Mapping[str, EvalResult], weights: Weights) -> float:
    passed = sum(weights[name] for name, result in results.items() if result.verdict == "pass")
    return passed / (sum(weights[name] for name in results) or 1)

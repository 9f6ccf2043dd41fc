"""Try a judge on shipped pairs: does it find planted changes, and pass faithful rewrites?"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from copydesk import store, text
from copydesk.facts.changes import Comparison
from copydesk.facts.meaning import records
from copydesk.facts.meaning.verdicts import judge_all
from copydesk.models import Client
from copydesk.stats import Rate
from copydesk.text import Span

_LEAST_CAUGHT, _MOST_ALARMS = 0.8, 0.2


class Sample(NamedTuple):
    comparison: Comparison
    """With no findings, so that the judge gets no help from the rules."""
    kind: str = ""
    """Of the planted change; empty for a faithful rewrite."""
    before: Span = Span(0, 0)
    after: Span = Span(0, 0)

    def is_caught(self, result: Comparison) -> bool:
        """A complaint about some other sentence is no catch."""
        return any(
            each.before.overlaps(self.before) or each.after.overlaps(self.after)
            for each in result.judged
        )


@dataclass(frozen=True)
class JudgeCalibration:
    judge: str
    caught: Rate
    false_alarms: Rate
    """Faithful rewrites that were refused, or left unjudged."""
    missed: Mapping[str, int]
    """By kind of change."""
    unjudged: int

    @property
    def passed(self) -> bool:
        caught, alarms = self.caught.value or 0, self.false_alarms.value or 0
        return caught >= _LEAST_CAUGHT and alarms <= _MOST_ALARMS

    @property
    def reason(self) -> str:
        bar = (
            f"at least {_LEAST_CAUGHT:.0%} of the changes, "
            f"with false alarms on at most {_MOST_ALARMS:.0%} of the faithful rewrites"
        )
        if self.passed:
            return f"it caught {bar}."
        return f"a judge must catch {bar}. Until it passes, it can refuse but not clear."

    def to_json(self) -> dict[str, Any]:
        return {
            "judge": self.judge,
            "passed": self.passed,
            "reason": self.reason,
            "caught": self.caught.to_json(),
            "false_alarms": self.false_alarms.to_json(),
            "missed": dict(self.missed),
            "unjudged": self.unjudged,
        }


def calibrate(client: Client) -> JudgeCalibration:
    """Try the client's judge, and store the result in its project for later checks."""
    tried = list(samples())
    results = judge_all((each.comparison for each in tried), client)
    pairs = list(zip(tried, results, strict=True))
    alarms = [not result.passed for sample, result in pairs if not sample.kind]
    missed = Counter(s.kind for s, result in pairs if s.kind and not s.is_caught(result))
    planted = len(tried) - len(alarms)
    outcome = JudgeCalibration(
        client.model_for("judge"),
        Rate(planted - missed.total(), planted),
        Rate(sum(alarms), len(alarms)),
        missed,
        sum(each.meaning == "unjudged" for each in results),
    )
    records.record(outcome.to_json(), client.project)
    return outcome


def samples() -> Iterator[Sample]:
    for pair in store.load_shipped(Path(__file__).with_name("calibration.yaml"))["pairs"]:
        before, after = text.parse(pair["before"], "markdown"), pair["after"]
        yield Sample(Comparison(before, text.parse(after, "markdown")))
        for change in pair["changes"]:
            changed = text.parse(after.replace(change["find"], change["put"]), "markdown")
            old, new = before.source.index(change["was"]), after.index(change["find"])
            places = Span(old, old + len(change["was"])), Span(new, new + len(change["put"]))
            yield Sample(Comparison(before, changed), change["kind"], *places)

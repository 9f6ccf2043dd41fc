"""Is refining worth its calls? Run it against the baselines, and score all on the sealed part."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any, NamedTuple

from copydesk import stats
from copydesk.errors import InputError
from copydesk.lint import Linter
from copydesk.mimic.candidates import Candidate, together
from copydesk.mimic.options import BASELINES, Baseline, Options
from copydesk.mimic.prompts import Brief
from copydesk.mimic.refining import Bench
from copydesk.mimic.rewriting import Progress, expectation
from copydesk.mimic.splitting import FEWEST_FOR_SEALING, Split, split
from copydesk.models import Client, Usage
from copydesk.text import Document
from copydesk.voice import Voice

MATCHED = "retrieval-matched"
"""Retrieval given as many calls as refine made; the best of its candidates on DEV is taken."""
RIVALS = (*BASELINES, MATCHED)
ARMS = (*RIVALS, "refine")

_FEWEST_DRAFTS = 6  # With five, the least two-sided p of a sign-flip test is 1/16.


class Outcome(NamedTuple):
    """What one arm made of one draft."""

    passed: bool
    figure: float | None
    """On the sealed part. Where no candidate passed, the author is left with the draft."""
    requests: int
    cost: Usage
    text: str | None


@dataclass(frozen=True)
class Contest:
    drafts: tuple[str, ...]
    split: Split
    options: Options
    outcomes: Mapping[str, tuple[Outcome, ...]]
    """For each arm, in the order of `drafts`."""
    gains: Mapping[str, stats.Paired]
    """Refine's gain over each rival, where above 0 is better. Empty without a sealed part."""

    def beat(self, rival: str) -> bool:
        return rival in self.gains and self.gains[rival].improved

    def mean(self, arm: str) -> float | None:
        figures = [each.figure for each in self.outcomes[arm] if each.figure is not None]
        return fmean(figures) if figures else None

    def passes(self, arm: str) -> int:
        return sum(each.passed for each in self.outcomes[arm])

    def requests(self, arm: str) -> int:
        return sum(each.requests for each in self.outcomes[arm])

    def cost(self, arm: str) -> Usage:
        return sum((each.cost for each in self.outcomes[arm]), Usage())

    def verdict(self, rival: str) -> str:
        return "improved" if self.beat(rival) else "not improved"

    def why_not(self, rival: str) -> str:
        """Why no win over a rival is claimed; empty if one is."""
        if self.beat(rival):
            return ""
        if rival not in self.gains:
            return f"there is no sealed part to score on, which needs {FEWEST_FOR_SEALING} samples"
        if len(self.drafts) < _FEWEST_DRAFTS:
            return f"too few drafts ({len(self.drafts)}, where a win needs {_FEWEST_DRAFTS})"
        if self.gains[rival].interval is None:
            return "the differences do not vary"
        return "a win needs a lower bound above 0 and p under 0.05"

    @property
    def summary(self) -> str:
        def against(rival: str, name: str) -> str:
            if self.beat(rival):
                return f"Refine beat {name}, by {self.gains[rival].mean:.2f} on average."
            return f"Refine did not beat {name}: {self.why_not(rival)}."

        def spent(arm: str) -> str:
            return f"{self.requests(arm):,} calls and {self.cost(arm).tokens:,} tokens"

        return (
            f"{against('retrieval', 'retrieval')} {against(MATCHED, 'retrieval at equal calls')} "
            f"It took {spent('refine')}, against retrieval's {spent('retrieval')}."
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "voice": self.split.whole.name,
            "summary": self.summary,
            "refine_beat_retrieval": self.beat("retrieval"),
            "refine_beat_retrieval_matched": self.beat(MATCHED),
            "referee": self.options.referee,
            "seed": self.options.seed,
            "scored_on": "sealed" if self.split.sealed else None,
            "split": self.split.to_json(),
            "drafts": list(self.drafts),
            "arms": {arm: self._arm(arm) for arm in ARMS},
            "comparisons": {
                rival: {
                    **(self.gains[rival].to_json() if self.gains else {"improved": False}),
                    "verdict": self.verdict(rival),
                    "reason": self.why_not(rival),
                }
                for rival in RIVALS
            },
        }

    def _arm(self, arm: str) -> dict[str, Any]:
        return {
            "mean": self.mean(arm),
            "passed": self.passes(arm),
            "requests": self.requests(arm),
            "cost": self.cost(arm).to_json(),
            "drafts": [
                {
                    "draft": name,
                    "passed": each.passed,
                    "score": each.figure,
                    "requests": each.requests,
                    "text": each.text,
                }
                for name, each in zip(self.drafts, self.outcomes[arm], strict=True)
            ],
        }


def compare(
    drafts: Sequence[Document],
    voice: Voice | Split,
    client: Client,
    options: Options | None = None,
    *,
    linter: Linter | None = None,
    progress: Progress | None = None,
) -> Contest:
    """Every arm writes from A alone, and passes the same gates with the same one repair."""
    options = options or Options()
    _refuse_repeats(drafts)
    parts = voice if isinstance(voice, Split) else split(voice, options.seed)
    benches = [Bench(draft, parts, options, linter) for draft in drafts]
    sections = sum(len(bench.writer(client).sections) for bench in benches)
    candidates = len(BASELINES) + 2 * options.beam * options.iterations
    client.expect(2 * sections * candidates, expectation(options))

    def run(job: tuple[Bench, Baseline | None]) -> dict[str, Outcome]:
        bench, baseline = job
        if baseline:
            return {baseline: _once(bench, client, baseline)}
        found = _searches(bench, client)
        if progress:
            progress(f"Refined {bench.draft.name}, and matched its calls with retrieval.")
        return found

    done = together(run, [(bench, arm) for bench in benches for arm in (*BASELINES, None)])
    outcomes = {arm: tuple(each[arm] for each in done if arm in each) for arm in ARMS}
    sign = 1 if options.referee == "likeness" else -1
    gains = {}
    for rival in RIVALS if parts.sealed else ():
        pairs = zip(outcomes["refine"], outcomes[rival], strict=True)
        differences = [sign * ((a.figure or 0.0) - (b.figure or 0.0)) for a, b in pairs]
        gains[rival] = stats.paired(differences, seed=options.seed)
    return Contest(tuple(draft.name for draft in drafts), parts, options, outcomes, gains)


def _refuse_repeats(drafts: Sequence[Document]) -> None:
    """The test takes the drafts to be independent, so one counted twice would fake evidence."""
    if not drafts:
        raise InputError("There is no draft to compare on. Name some files, or a folder of them.")
    seen: dict[str, str] = {}
    for draft in drafts:
        if draft.folded in seen:
            raise InputError(f"{draft.name} is the same as {seen[draft.folded]}. Leave one out.")
        seen[draft.folded] = draft.name


def _brief(bench: Bench, baseline: Baseline) -> Brief:
    return Brief.of(bench.parts.a, bench.draft, replace(bench.options, baseline=baseline))


def _once(bench: Bench, client: Client, baseline: Baseline) -> Outcome:
    written = bench.writer(client).write(_brief(bench, baseline), {0: baseline})
    return _outcome(bench, written, _best(bench, written))


def _searches(bench: Bench, client: Client) -> dict[str, Outcome]:
    refined = bench.refine(bench.generated(client))
    writer, brief = bench.writer(client), _brief(bench, "retrieval")
    size, left, drawn = len(writer.sections), refined.requests, 0
    written: list[Candidate] = []
    while left >= size:
        count = max(1, left // (2 * size))  # Room is left for each one's repair.
        batch = writer.write(
            brief, dict.fromkeys(range(drawn, drawn + count), MATCHED), budget=left
        )
        written += batch
        left, drawn = left - sum(each.requests for each in batch), drawn + count
    return {
        "refine": _outcome(bench, refined.candidates, refined.chosen),
        MATCHED: _outcome(bench, written, _best(bench, written, keep_draft=True)),
    }


def _best(
    bench: Bench, candidates: Sequence[Candidate], *, keep_draft: bool = False
) -> Candidate | None:
    """With `keep_draft`, a draft that passes the gates competes too, as it does in refining."""
    attempts = [each for each in map(bench.attempt, candidates) if each.score is not None]
    if attempts and keep_draft and (start := bench.start()):
        attempts.insert(0, start)
    return max(attempts, key=lambda each: each.score or 0.0).item if attempts else None


def _outcome(bench: Bench, candidates: Sequence[Candidate], chosen: Candidate | None) -> Outcome:
    final, sealed = chosen.ruling.rewrite if chosen else None, bench.parts.sealed
    return Outcome(
        chosen is not None,
        bench.options.figure(sealed.score(final or bench.draft)) if sealed else None,
        sum(each.requests for each in candidates),
        sum((each.cost for each in candidates), Usage()),
        final.source if final else None,
    )

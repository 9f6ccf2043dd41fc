"""Which principles earn their place: how often each fires, how lately, and so its priority."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from copydesk import store
from copydesk.stats import Rate
from copydesk.store import Project
from copydesk.store.json_fields import json_fields
from copydesk.style.guides.library import Library
from copydesk.style.guides.loading import load_library
from copydesk.style.guides.principles import Principle, in_order
from copydesk.style.gym import corpus
from copydesk.text import counted

DORMANT_AFTER = 8
"""Drafts in a row. A principle that fires on a third of drafts is that unlucky once in 25."""

_HALF_LIFE = 20  # drafts
_STATS = store.Format("principle-stats", 1)


class _Trial(NamedTuple):
    """One principle on one draft."""

    age: int
    """How many drafts have been evaluated since."""
    fired: bool
    judged: bool


@dataclass(frozen=True)
class PrincipleUse:
    """Counts are of drafts, so that ten runs on one draft do not make a principle common."""

    principle: Principle
    fired: int
    inert: int
    skipped: int
    last_fired: str | None
    drafts_since_fired: int | None
    drafts_since_tried: int | None
    inert_run: int
    """On how many drafts a judge has tried it since it last fired. Detectors are free."""
    priority: float
    """The chance that it fires next: recent drafts count most, and an untried one has 0.5."""

    @property
    def hit_rate(self) -> Rate:
        return Rate(self.fired, self.fired + self.inert)

    @property
    def dormant(self) -> bool:
        return self.inert_run >= DORMANT_AFTER

    def to_json(self) -> dict[str, Any]:
        rate = self.hit_rate.to_json()
        return {
            **json_fields(self.principle, "name category"),
            **json_fields(self, "fired inert skipped last_fired priority dormant", places=3),
            "hit_rate": rate["value"],
            "interval": rate["interval"],
            "recency": self.drafts_since_fired,
        }


@dataclass(frozen=True)
class Stats:
    evaluations: int
    drafts: int
    uses: Mapping[str, PrincipleUse]
    """For every principle in the library, by key."""

    @cached_property
    def ranked(self) -> tuple[PrincipleUse, ...]:
        """Those that have been tried, the highest priority first."""
        tried = (use for use in self.uses.values() if use.hit_rate.total)
        return tuple(sorted(tried, key=lambda use: -use.priority))

    @property
    def guides(self) -> tuple[str, ...]:
        """Those with a principle that has been tried, in library order."""
        tried = (use.principle.guide for use in self.uses.values() if use.hit_rate.total)
        return tuple(dict.fromkeys(tried))

    @property
    def summary(self) -> str:
        dormant = sum(use.dormant for use in self.ranked)
        return (
            f"{counted(self.evaluations, 'evaluation')} of {counted(self.drafts, 'draft')}. "
            f"{len(self.ranked)} of {len(self.uses)} principles have been tried; {dormant} dormant."
        )

    def rate(self, category: str | None = None, guide: str | None = None) -> Rate:
        """The pooled hit rate of a category, a guide, or one within the other."""
        rates = [
            use.hit_rate
            for use in self.ranked
            if category in (None, use.principle.category) and guide in (None, use.principle.guide)
        ]
        return Rate(sum(rate.hits for rate in rates), sum(rate.total for rate in rates))

    @property
    def categories(self) -> tuple[str, ...]:
        return in_order(use.principle.category for use in self.uses.values())

    @property
    def note(self) -> str:
        """The figures as the orienter reads them; empty before the first evaluation."""
        rates = ((category, self.rate(category)) for category in self.categories)
        lines = [f"{name}: {rate.hits} of {rate.total}" for name, rate in rates if rate.total]
        heading = "How often a principle found something in this project's drafts:"
        return "\n".join((heading, *lines)) if lines else ""

    def save(self, project: Project | None = None) -> Path:
        """Write principle_stats.json, and return its path."""
        project = project or Project.find()
        project.ensure_state()
        path = corpus.folder(project) / "principle_stats.json"
        _STATS.save(path, self.to_json())
        return path

    def to_json(self) -> dict[str, Any]:
        return json_fields(
            self,
            "evaluations drafts",
            categories={c: self.rate(c) for c in self.categories},
            principles=self.uses,
        )


def stats(project: Project | None = None, library: Library | None = None) -> Stats:
    """Usage figures from the corpus. A principle fired on a draft if it did on any revision."""
    project = project or Project.find()
    library = library or load_library(project)
    drafts: dict[str, dict[str, tuple[bool, bool]]] = {}
    owners: dict[str, str] = {}
    last_fired: dict[str, str] = {}
    evaluations = 0
    for entry in corpus.entries(project):
        evaluations += 1
        # Texts from standard input share a name but are not revisions; copies are one draft.
        name = entry.digest if entry.draft in ("<stdin>", "the text") else entry.draft
        name = owners.setdefault(entry.digest, name)
        outcomes = drafts[name] = drafts.pop(name, {})
        fired, answered = set(entry.fired), set(entry.answered)
        for key in (*entry.fired, *entry.inert):
            had_fired, was_judged = outcomes.get(key, (False, False))
            outcomes[key] = had_fired or key in fired, was_judged or key in answered
        last_fired |= dict.fromkeys(entry.fired, entry.time)
    trials: dict[str, list[_Trial]] = defaultdict(list)
    for age, outcomes in enumerate(reversed(drafts.values())):
        for key, outcome in outcomes.items():
            trials[key].append(_Trial(age, *outcome))
    uses = {
        p.key: _use(p, trials[p.key], len(drafts), last_fired.get(p.key))
        for p in library.principles
    }
    return Stats(evaluations, len(drafts), uses)


def _use(
    principle: Principle, trials: Sequence[_Trial], drafts: int, last_fired: str | None
) -> PrincipleUse:
    """`trials` are in order, the latest first."""
    hits = [trial.age for trial in trials if trial.fired]
    recent_hits = sum(0.5 ** (age / _HALF_LIFE) for age in hits)
    recent_trials = sum(0.5 ** (trial.age / _HALF_LIFE) for trial in trials)
    return PrincipleUse(
        principle,
        fired=len(hits),
        inert=len(trials) - len(hits),
        skipped=drafts - len(trials),
        last_fired=last_fired,
        drafts_since_fired=hits[0] if hits else None,
        drafts_since_tried=trials[0].age if trials else None,
        inert_run=sum(t.judged for t in takewhile(lambda trial: not trial.fired, trials)),
        priority=(recent_hits + 1) / (recent_trials + 2),
    )

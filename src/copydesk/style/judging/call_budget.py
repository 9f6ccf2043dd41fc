"""Choose the principles that a call budget is spent on, and keep that choice for the draft."""

from __future__ import annotations

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from copydesk import store
from copydesk.errors import InputError
from copydesk.models import Client, Failure
from copydesk.style.guides.library import Library
from copydesk.style.guides.principles import Principle
from copydesk.style.gym import corpus, usage
from copydesk.style.judging import orienter
from copydesk.style.judging.orientation import Orientation
from copydesk.style.judging.questions import BATCH_SIZE, Batch
from copydesk.style.results import WEIGHTS
from copydesk.style.settings import Effort
from copydesk.text import Document

BUDGETS: dict[Effort, int] = {"light": 4, "standard": 10, "deep": 24}
"""Calls to the judge for one draft."""

_PLAN = store.Format("style-plan", 1)
_SAMPLE_EVERY = 4  # drafts, for a dormant principle
_EXPLORE_EVERY = 6  # places in the batches, for one that has been tried least


@dataclass
class _Stored:
    usage: str
    """The figures as they stood at first, so that a waiting request is not asked anew."""
    orientations: dict[str, Orientation] = field(default_factory=dict)
    batches: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The ids to judge, in order; each three are a batch."""


class Planner:
    """One draft's orientation and batches: made once, then read back by the draft's hash."""

    def __init__(self, document: Document, library: Library, client: Client, fresh: bool) -> None:
        self._document, self._library, self._client = document, library, client
        self._digest = corpus.digest(document)
        self._path = corpus.folder(client.project) / "plans" / f"{self._digest}.json"
        self._stats: usage.Stats | None = None
        self._stored = (None if fresh else self._load()) or _Stored(self._usage().note)

    def orient(self, plain: Orientation) -> Orientation | Failure:
        key = _key(self._client.model_for("orienter"), plain.language, plain.relevant_guides)
        if key not in self._stored.orientations:
            self._save()
            asked = orienter.ask(
                self._document, plain, self._library, self._stored.usage, self._client
            )
            if isinstance(asked, Failure):
                return asked
            self._stored.orientations[key] = asked
            self._save()
        return self._stored.orientations[key]

    def batches(self, pool: Sequence[Principle], about: Orientation, count: int) -> list[Batch]:
        by_id = {principle.id: principle for principle in pool}
        key = _key(list(by_id), about.primary_concerns, count)
        stored = self._stored.batches.get(key)
        if stored is None or not all(id in by_id for id in stored):
            favoured = {*self._library.house}
            if about.language != "en":
                favoured |= {g.id for g in self._library.guides if g.language == about.language}
            chosen = choose(pool, about, self._usage(), count * BATCH_SIZE, favoured)
            stored = self._stored.batches[key] = tuple(p.id for p in chosen)
            self._save()
        return in_batches([by_id[id] for id in stored])

    def _usage(self) -> usage.Stats:
        self._stats = self._stats or usage.stats(self._client.project, self._library)
        return self._stats

    def _load(self) -> _Stored | None:
        try:
            return store.decode(_Stored, _PLAN.load(self._path), self._path)
        except store.NewerFormat:
            raise
        except InputError:  # Missing or damaged: it can be made again.
            return None

    def _save(self) -> None:
        if not self._client.dry_run:
            self._client.project.ensure_state()
            _PLAN.save(self._path, store.encode(self._stored))


def in_batches(principles: Sequence[Principle]) -> list[Batch]:
    starts = range(0, len(principles), BATCH_SIZE)
    return [tuple(principles[start : start + BATCH_SIZE]) for start in starts]


def choose(
    pool: Sequence[Principle],
    about: Orientation,
    stats: usage.Stats,
    places: int,
    favoured: set[str],
) -> list[Principle]:
    """Up to `places` principles, with those that fire most often first.

    Most places go by worth. A few go to the least tried, or early firers would keep theirs for
    ever; and on every fourth draft one goes to a dormant principle, so that it can return.
    """
    uses = stats.uses

    def worth(principle: Principle) -> float:
        concern = 2 if principle.category in about.primary_concerns else 1
        own = 4 if principle.guide in favoured else 1
        return uses[principle.key].priority ** 2 * (1 + WEIGHTS[principle.severity]) * concern * own

    active = [each for each in pool if not uses[each.key].dormant]
    dormant = [each for each in pool if uses[each.key].dormant]
    dormant.sort(key=lambda each: -(uses[each.key].drafts_since_tried or 0))
    due = stats.drafts % _SAMPLE_EVERY == _SAMPLE_EVERY - 1
    sampled = dormant[: 1 if active else places] if due or not active else []
    places -= len(sampled)
    chosen = _spread(active, worth, places - places // _EXPLORE_EVERY)
    rest = [each for each in active if each not in chosen]
    rest.sort(key=lambda each: (uses[each.key].hit_rate.total, -worth(each)))
    chosen += rest[: places - len(chosen)]
    return [*sorted(chosen, key=lambda each: -uses[each.key].priority), *sampled]


def _spread(
    pool: Sequence[Principle], worth: Callable[[Principle], float], places: int
) -> list[Principle]:
    """The worthiest, where each one taken from a category lowers the worth of its next."""
    taken: Counter[str] = Counter()
    ranked = []
    for principle in sorted(pool, key=worth, reverse=True):
        ranked.append((worth(principle) * 0.8 ** taken[principle.category], principle))
        taken[principle.category] += 1
    return [principle for _, principle in sorted(ranked, key=lambda pair: -pair[0])[:places]]


def _key(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]

"""Pre-registration: the frozen plan, and the dated list of every change to it."""

from __future__ import annotations

import datetime
import secrets
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from copydesk import __version__, store
from copydesk.errors import InputError
from copydesk.trial.protocol import Declared, Plan


@dataclass(frozen=True)
class Deviation:
    date: str
    """When it was recorded, whatever date its author gave."""
    reason: str
    changes: tuple[str, ...]
    """Found by comparing the plans."""
    hash: str

    def __str__(self) -> str:
        return f"{self.date}: {self.reason} ({'; '.join(self.changes) or 'no change to the plan'})"


@dataclass(frozen=True)
class Frozen:
    hash: str
    """Of the plan as first registered."""
    at: str
    copydesk: str
    salt: str
    """Keeps this trial's replies apart in the cache, and shuffles its items."""
    registered: Plan
    amended: Plan | None = None
    deviations: tuple[Deviation, ...] = ()
    declared: tuple[Declared, ...] = ()
    """The protocol file's own deviations that are already in the list."""

    @property
    def plan(self) -> Plan:
        return self.amended or self.registered

    @property
    def is_intact(self) -> bool:
        latest = self.deviations[-1].hash if self.deviations else self.hash
        return self.registered.hash == self.hash and self.plan.hash == latest

    def is_post_hoc(self, arm: str) -> bool:
        """An arm that was rewritten after the freeze is as new as one that was added."""
        return self.plan.arm(arm) not in self.registered.arms

    def to_json(self) -> dict[str, Any]:
        return {
            "hash": self.hash,
            "frozen_at": self.at,
            "current_hash": self.plan.hash,
            "deviations": store.encode(self.deviations),
        }


def now() -> str:
    return datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")


def freeze(plan: Plan, declared: Sequence[Declared]) -> Frozen:
    return Frozen(
        plan.hash, now(), __version__, secrets.token_hex(8), plan, None, (), tuple(declared)
    )


def amend(
    frozen: Frozen, plan: Plan, declared: Sequence[Declared], reason: str, name: str
) -> Frozen:
    """Bring the record up to the protocol. A change with no reason is refused."""
    if plan.key != frozen.registered.key:
        raise InputError(
            f"{name}: the labelling key was fixed when the trial was frozen. "
            "Put it back as it was, or start a new trial."
        )
    changes = tuple(_changes(frozen.plan, plan))
    fresh = [each for each in declared if each not in frozen.declared]
    reasons = [*(each.reason for each in fresh), reason]
    why = " ".join(" ".join(reasons).split())
    # A command that is run again to resume repeats its reason.
    repeated = not fresh and any(each.reason == why for each in frozen.deviations)
    if not changes and (not why or repeated):
        return frozen
    if not why:
        raise InputError(
            f"{name} has changed since it was frozen on {frozen.at[:10]}: {'; '.join(changes)}. "
            "Put it back, or record the deviation: run again with --deviation 'REASON', or add "
            "its date and reason under “deviations”."
        )
    return replace(
        frozen,
        amended=plan,
        deviations=(*frozen.deviations, Deviation(now()[:10], why, changes, plan.hash)),
        declared=(*frozen.declared, *fresh),
    )


def _changes(old: Plan, new: Plan) -> Iterator[str]:
    yield from _compared("arm", *({arm.name: arm for arm in plan.arms} for plan in (old, new)))
    yield from _compared("model", *({m.name: m for m in plan.models} for plan in (old, new)))
    yield from _compared("input", old.inputs, new.inputs)
    for name, before, after in (
        ("the question", f"“{old.question}”", f"“{new.question}”"),
        ("the seeds", list(old.seeds), list(new.seeds)),
        ("the threshold", old.rules.threshold, new.rules.threshold),
        ("the baseline", old.rules.baseline, new.rules.baseline),
        ("the rounds", old.rounds, new.rounds),
    ):
        if before != after:
            yield f"{name} changed from {before} to {after}"
    if old.measures != new.measures:
        yield "the measures changed"


def _compared(kind: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[str]:
    for name in {**old, **new}:
        if old.get(name) != new.get(name):
            what = "added" if name not in old else "removed" if name not in new else "changed"
            yield f"{kind} {name} was {what}"

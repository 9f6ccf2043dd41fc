"""Put requests to a model among rival skills, and see whether another description does better."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from copydesk import stats
from copydesk.errors import CopydeskError
from copydesk.models import Client, Failure
from copydesk.tune.original.skill import Skill
from copydesk.tune.triggers import prompts
from copydesk.tune.triggers.descriptions import Listing, listing
from copydesk.tune.triggers.queries import Query, halve

_FEWEST_GAINS = 6
"""With fewer, the sign-flip test cannot reach p below 0.05."""


class Chosen(NamedTuple):
    query: Query
    skill: str | None
    """The name that the model chose; None if its reply was of no use."""
    fired: bool

    @property
    def right(self) -> bool:
        return self.skill is not None and self.fired == self.query.should_trigger

    def __str__(self) -> str:
        wanted = "should choose it" if self.query.should_trigger else "should not choose it"
        return f"“{self.query.query}” {wanted}; chose {self.skill or 'nothing usable'}"


@dataclass(frozen=True)
class Tally:
    """How one description did on some requests."""

    description: str
    choices: tuple[Chosen, ...]

    @property
    def precision(self) -> stats.Rate:
        fired = [each.right for each in self.choices if each.fired]
        return stats.Rate(sum(fired), len(fired))

    @property
    def recall(self) -> stats.Rate:
        wanted = [each.right for each in self.choices if each.query.should_trigger]
        return stats.Rate(sum(wanted), len(wanted))

    @property
    def misses(self) -> list[Chosen]:
        return [each for each in self.choices if not each.right]

    def on(self, queries: Sequence[Query]) -> Tally:
        by_query = {each.query: each for each in self.choices}
        return Tally(self.description, tuple(by_query[query] for query in queries))

    def to_json(self) -> dict[str, Any]:
        return {
            "description": self.description,
            "precision": self.precision.to_json(),
            "recall": self.recall.to_json(),
            "unjudged": sum(each.skill is None for each in self.choices),
            "misses": [{**vars(each.query), "chose": each.skill} for each in self.misses],
        }


@dataclass(frozen=True)
class TriggerReport:
    current: Tally
    """On every request."""
    rivals: tuple[str, ...]
    invented_rivals: bool
    tried: tuple[Tally, ...] = ()
    """The proposals, on the requests that their proposer saw."""
    before: Tally | None = None
    after: Tally | None = None
    """The best proposal, on the requests that its proposer never saw."""

    @property
    def gain(self) -> stats.Paired | None:
        if not (self.before and self.after):
            return None
        pairs = zip(self.before.choices, self.after.choices, strict=True)
        # A reply that was of no use before earns nothing by being usable now.
        return stats.paired([(new.right - old.right) * bool(old.skill) for old, new in pairs])

    @property
    def improved(self) -> bool:
        gain = self.gain
        return gain is not None and gain.mean > 0 and gain.p_value < stats.ALPHA

    @property
    def summary(self) -> str:
        if self.before and self.after and (gain := self.gain):
            total = len(self.after.choices)
            old, new = (total - len(each.misses) for each in (self.before, self.after))
            easy = (
                f" A gain takes at least {_FEWEST_GAINS} more right, so none could show on these. "
                "Add requests that the present description gets wrong."
            ) * (total - old < _FEWEST_GAINS)
            return (
                f"{'Improved' if self.improved else 'Not shown to be better'}: on {total} requests "
                f"that the proposer never saw, {old} → {new} right (p = {gain.p_value:.2g}).{easy}"
            )
        if not self.current.misses:
            return "Every request went the right way, so no other description was tried."
        if self.tried:
            return "No proposal beat the present description on the requests that the proposer saw."
        return (
            "No other description was tried: the proposer's half had no miss, or its reply failed."
        )

    def to_json(self) -> dict[str, Any]:
        gain = self.gain
        return {
            **self.current.to_json(),
            "rivals": list(self.rivals),
            "invented_rivals": self.invented_rivals,
            "tried": [each.to_json() for each in self.tried],
            "unseen": self.before
            and self.after
            and gain
            and {
                "before": self.before.to_json(),
                "after": self.after.to_json(),
                "p": gain.p_value,
            },
            "improved": self.improved,
            "summary": self.summary,
        }


def measure_triggers(
    skill: Skill,
    queries: Sequence[Query],
    rivals: Sequence[Listing],
    client: Client,
    chooser: Client,
    seed: int = 0,
) -> TriggerReport:
    mine = listing(skill)
    others = list(rivals) or _invented(mine, client)

    def tally(wordings: Sequence[str], some: Sequence[Query]) -> list[Tally]:
        offers = [[mine._replace(description=wording), *others] for wording in wordings]
        replies = iter(
            chooser.batch(prompts.choose(q.query, offer) for offer in offers for q in some)
        )
        return [Tally(w, tuple(_chosen(q, next(replies), mine) for q in some)) for w in wordings]

    [current] = tally([mine.description], queries)
    if all(each.skill is None for each in current.choices):
        raise CopydeskError("No reply named a skill. Add --try-again, or name a stronger --model.")
    about = current, tuple(each.name for each in others), not rivals
    seen, unseen = halve(queries, seed)
    known = current.on(seen)
    if not known.misses:
        return TriggerReport(*about)
    results = (f"{'Right' if each.right else 'WRONG'}: {each}" for each in known.choices)
    reply = client.call(prompts.descriptions(skill, others, results))
    proposed = [] if isinstance(reply, Failure) else reply.data["descriptions"]
    tried = tuple(tally(list(dict.fromkeys(" ".join(each.split()) for each in proposed)), seen))
    best = min((known, *tried), key=lambda each: len(each.misses))
    if best is known:
        return TriggerReport(*about, tried)
    # Only one proposal meets the unseen half, or choosing among them would spend it.
    return TriggerReport(*about, tried, current.on(unseen), *tally([best.description], unseen))


def _chosen(query: Query, reply: Any, mine: Listing) -> Chosen:
    name = None if isinstance(reply, Failure) else reply.data["skill"]
    return Chosen(query, name, name == mine.name)


def _invented(mine: Listing, client: Client) -> list[Listing]:
    reply = client.call(prompts.rivals(mine))
    if isinstance(reply, Failure):
        raise CopydeskError(f"{reply.message} Add --try-again, or name real skills with --rivals.")
    found = {each["name"].strip(): each["description"] for each in reply.data["rivals"]}
    return [
        Listing(*pair) for pair in found.items() if pair[0] not in ("", mine.name, prompts.NONE)
    ]

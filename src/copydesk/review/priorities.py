"""What to change first: the few things that matter most, drawn from every check."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest

from copydesk.review.protocol import Priority, Result, places
from copydesk.text import Finding

_MOST = 8
_MARKERS = "critic.marker."


def rank(results: Sequence[Result]) -> tuple[Priority, ...]:
    """Everything that fails a gate alone; then the best of each check, in turn."""
    failures = [each for result in results for each in _failures(result)]
    in_turn = list(filter(None, chain.from_iterable(zip_longest(*(r.advice for r in results)))))
    return (*failures, *in_turn[: max(3, _MOST - len(failures))])


def _failures(result: Result) -> Iterator[Priority]:
    by_rule: dict[str, list[Finding]] = defaultdict(list)
    for finding in result.faults:
        # Marker rates fail together, as one profile.
        by_rule[_MARKERS if finding.rule.startswith(_MARKERS) else finding.rule].append(finding)
    for first, *rest in by_rule.values():
        more = f"{len(rest)} more like it." if rest else ""
        yield Priority(result.check, first.message, more, places((first, *rest)), fails=True)

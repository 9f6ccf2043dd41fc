"""Run one Vale rule on a document."""

from __future__ import annotations

import re
import time
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from copydesk.errors import InputError
from copydesk.lint.passage import Hit, Passage
from copydesk.lint.vale import scopes
from copydesk.lint.vale.checks import CHECKS, Alert, ValeRule
from copydesk.text.document import Document
from copydesk.text.spans import OPAQUE, Edit, Span

_SWITCH = re.compile(r"\s*vale (?:(?P<all>on|off)|(?P<name>[\w.-]+) ?= ?(?P<one>YES|NO))\s*")
_CHARACTERS_A_SECOND = 100_000


def hits(passage: Passage, rule: Mapping[str, Any], accepted: Sequence[str]) -> Iterator[Hit]:
    """As in Vale, a rule sees quoted words too."""
    document, spec = passage.document, ValeRule(**rule)
    search, prose = CHECKS[spec.extends](spec, accepted), document.prose
    is_on = _Switches(document, spec.owner.rpartition(" ")[2])
    if "raw" in spec.scope:
        for alert in search(document.source):
            span = Span(alert.start, alert.end)
            if prose and is_on(span):
                start = min(*document.prose_range(span), len(prose) - 1)
                yield Hit(start, start + 1, {"message": _message(spec, alert), "span": span})
        return
    # Each search has a time limit, and this one bounds their sum.
    deadline = time.process_time() + 1 + len(prose) / _CHARACTERS_A_SECOND
    for start, end in scopes.selected(document, spec.scope):
        for alert in search(prose[start:end]):
            at, stop = start + alert.start, start + alert.end
            if not any(a <= at < b for a, b in passage.hidden) and is_on(document.span(at, stop)):
                fix = _fix(passage, at, stop, alert.replacement)
                yield Hit(at, stop, {"message": _message(spec, alert), "fix": fix})
        if time.process_time() > deadline:
            raise InputError(
                f"{spec.owner}: the pattern is too slow, and was stopped. Simplify it."
            )


def _message(rule: ValeRule, alert: Alert) -> str:
    values = iter(alert.values)

    def fill(field: re.Match[str]) -> str:
        value = alert.values[int(field[1]) - 1 :][:1] if field[1] else [next(values, "")]
        return "".join(map(str, value)).replace(OPAQUE, "…")

    return re.sub(r"%(?:\[(\d)\])?[sdv]", fill, rule.message).replace("%%", "%")


def _fix(passage: Passage, start: int, end: int, replacement: str | None) -> Edit | None:
    from copydesk.lint.replacements import suggest

    if replacement is None or OPAQUE in passage.document.prose[start:end]:
        return None
    return suggest(passage, start, end, replacement)[0]


class _Switches:
    """What comments such as “vale off” and “vale Google.Passive = NO” leave on, for one rule."""

    def __init__(self, document: Document, name: str) -> None:
        self._starts, self._on, state = [0], [True], {"all": True, "one": True}
        for mark in document.marks:
            switch = _SWITCH.fullmatch(mark.value) if mark.kind == "comment" else None
            if switch and switch["name"] in (None, name, name.partition(".")[0]):
                which = "all" if switch["all"] else "one"
                state[which] = switch[which] in ("on", "YES")
                self._starts.append(mark.span.start)
                self._on.append(all(state.values()))

    def __call__(self, span: Span) -> bool:
        return self._on[bisect_right(self._starts, span.start) - 1]

"""Run the operators until every marker is in its band, at its target, or out of sites."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, Literal, NamedTuple

from copydesk.critic import rates
from copydesk.critic.paragraphs import fingerprint
from copydesk.critic.vernacular import punctuation, word_operators
from copydesk.critic.vernacular.custom import CustomOperator, load_operators
from copydesk.critic.vernacular.editlog import LOG, Change, compose, describe
from copydesk.critic.vernacular.facts_gate import keeps_facts
from copydesk.critic.vernacular.grammar import Operator
from copydesk.critic.vernacular.hedges import CriticFlags, hedge_predictions
from copydesk.critic.vernacular.sites import Steering, Version
from copydesk.errors import InputError
from copydesk.store import plain_key
from copydesk.store.settings import IDIOLECT_FILE
from copydesk.text import Document, Edit, Span, unified_diff
from copydesk.voice.idiolect import (
    SENTENCE_LENGTH,
    Idiolect,
    Marker,
    MarkerReading,
    find_idiolect,
)

Outcome = Literal["within", "moved", "stuck", "untouched", "reported"]


class _Pair(NamedTuple):
    lower: Operator
    raise_: Operator | None = None


# In the order that they run: those that change the word count come before those that do not.
OPERATORS: Mapping[str, _Pair] = {
    "i-think": _Pair(word_operators.drop_i_think),
    "okay": _Pair(word_operators.drop_okay),
    "you-know": _Pair(word_operators.drop_you_know),
    "right-tag": _Pair(word_operators.drop_right_tag),
    "kind-of": _Pair(word_operators.drop_kind_of),
    "so-initial": _Pair(word_operators.drop_so),
    "colon-verdict": _Pair(punctuation.to_that_is, punctuation.to_colon),
    "antithesis-not": _Pair(punctuation.to_rather_than, punctuation.to_comma_not),
    SENTENCE_LENGTH: _Pair(punctuation.split_at_semicolon),
    "ai-connectives": _Pair(word_operators.plain_connectives),
    "maybe": _Pair(word_operators.to_perhaps, word_operators.to_maybe),
    "em-dash": _Pair(punctuation.asides_to_parentheses, punctuation.asides_to_dashes),
}
_MOST_ROUNDS = 12  # The built-in operators settle in two or three.


def _built_in(marker: Marker) -> _Pair | None:
    return OPERATORS.get(plain_key(marker.id).replace("_", "-"))


@dataclass(frozen=True)
class MarkerMove:
    before: MarkerReading
    after: MarkerReading
    outcome: Outcome
    """“stuck” is out of its band with no safe site; “untouched” has no operator."""

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.before.marker.id,
            "target": self.before.marker.target,
            "before": {"count": self.before.count, "rate": round(self.before.rate, 2)},
            "after": {"count": self.after.count, "rate": round(self.after.rate, 2)},
            "standing": rates.standing_of(self.after),
            "outcome": self.outcome,
        }


@dataclass(frozen=True)
class Restored:
    before: Document
    after: Document
    changes: tuple[Change, ...]
    markers: tuple[MarkerMove, ...]
    notices: tuple[str, ...] = ()

    @property
    def edits(self) -> list[Edit]:
        """For `store.save_edits`, with `before`."""
        return [change.edit for change in self.changes]

    @property
    def diff(self) -> str:
        return unified_diff(self.before.source, self.after.source, self.before.name)

    def save_log(self, path: Path) -> None:
        LOG.save(path, self.to_json())

    def to_json(self) -> dict[str, Any]:
        """The result, which is also the edit log that `replay` takes."""
        record = {
            "path": self.before.name,
            "sha256": fingerprint(self.before),
            "changed": bool(self.changes),
            "edits": [describe(self.before, change) for change in self.changes],
            "markers": [move.to_json() for move in self.markers],
            "untouched": [m.before.marker.id for m in self.markers if m.outcome == "untouched"],
            "notices": list(self.notices),
            "text": self.after.source,
            "diff": self.diff,
        }
        return LOG.stamp(record)


def require_idiolect(document: Document) -> Idiolect:
    if found := find_idiolect(document.path):
        return found
    raise InputError(
        f"There is no {IDIOLECT_FILE.as_posix()} beside {document.name} or in any folder "
        "above it. Run `copydesk critic init --voice NAME` to measure one."
    )


def restore_markers(
    document: Document, idiolect: Idiolect | None = None, *, flags: CriticFlags | None = None
) -> Restored:
    """Move each marker that is outside its band toward its target. No file is written.

    The idiolect is by default the nearest above the draft; `operators.yaml` is read beside it.
    """
    idiolect = idiolect or require_idiolect(document)
    custom = load_operators(idiolect)
    flagged = flags.spans(document) if flags and flags.describes(document) else []
    start = Version.of(document, idiolect)
    run = _settled(partial(_Run, start, idiolect, custom), flagged)
    # A check of the whole draft costs more than all else, so each pass gets one only if need be.
    if run.changes and not keeps_facts(document, run.current.document, run.hedges):
        run = _settled(partial(_Run, start, idiolect, custom, thorough=True), flagged)
    result = run.current.document
    readings = zip(idiolect.measure(document), idiolect.measure(result), strict=True)
    moves = tuple(MarkerMove(before, after, run.outcome(after)) for before, after in readings)
    changes = tuple(c for c in run.changes if document.quote(c.edit.span) != c.edit.replacement)
    return Restored(document, result, changes, moves, tuple(_notices(document, idiolect, flags)))


def _settled(new_run: Callable[[], _Run], flagged: Sequence[Span]) -> _Run:
    run = new_run()
    run.settle(flagged)
    if run.has_overshot():
        # A late pass changed the word count under an early one. Now that count is known.
        final_words = run.idiolect.measure(run.current.document)[0].words
        run = new_run()
        run.settle(flagged, final_words)
        run.settle()
    return run


@dataclass
class _Run:
    current: Version
    idiolect: Idiolect
    custom: Sequence[CustomOperator]
    thorough: bool = False
    changes: tuple[Change, ...] = ()
    hedges: set[str] = field(default_factory=set)
    directions: dict[Marker, int] = field(default_factory=dict)
    """Which way each marker has been moved."""

    def settle(self, flagged: Sequence[Span] = (), final_words: int | None = None) -> None:
        """Stop only when a whole round changes nothing, which makes a second run change nothing."""
        hedge = self.idiolect.get("i-think")
        if flagged and hedge and self.current.standing(hedge) == "low":
            # First, while the report's places are still those of the draft.
            self._step(hedge, [partial(hedge_predictions, flagged=flagged)], final_words)
        order = {pair: index for index, pair in enumerate((None, *OPERATORS.values()))}
        markers = sorted(self.idiolect.markers, key=lambda marker: order[_built_in(marker)])
        for _ in range(_MOST_ROUNDS):
            start = self.changes
            for marker in markers:
                operators = self._operators(marker)
                while operators and self._step(marker, operators, final_words):
                    pass
            if self.changes is start:
                return
        raise InputError(
            f"{self.idiolect.path.parent}: the operators keep undoing each other's edits, so none "
            "was made. Remove one of those that feed each other from operators.yaml."
        )

    def _operators(self, marker: Marker) -> list[Operator]:
        """Those that may bring a marker back into its band; none if it is there."""
        standing = self.current.standing(marker)
        if standing not in ("high", "low"):
            return []
        operators: list[Operator] = [each for each in self.custom if each.marker == marker.id]
        pair = _built_in(marker)
        if built_in := pair and (pair.lower if standing == "high" else pair.raise_):
            if built_in is punctuation.asides_to_dashes:
                dash = str(marker.extra.get("dash") or "")
                built_in = partial(punctuation.asides_to_dashes, authors_dash=dash)
            operators.append(built_in)
        return operators

    def _step(self, marker: Marker, operators: Sequence[Operator], final_words: int | None) -> bool:
        document = self.current.document
        sites = list(chain.from_iterable(operator(document) for operator in operators))
        if not sites:
            return False
        steering = Steering(
            self.current, self.idiolect, marker, final_words=final_words, thorough=self.thorough
        )
        if step := steering.step(sites):
            self.changes = compose(self.changes, document.source, step.edits, marker.id)
            self.current = step.after
            self.hedges |= step.hedges
            self.directions[marker] = steering.direction
        return step is not None

    def has_overshot(self) -> bool:
        return any(
            way * rates.gap(marker, *self.current.usages[marker.id]) > rates.ROUNDING
            for marker, way in self.directions.items()
        )

    def outcome(self, after: MarkerReading) -> Outcome:
        marker = after.marker
        if marker in self.directions:
            return "moved"
        if not _built_in(marker) and all(each.marker != marker.id for each in self.custom):
            return "untouched"
        standing = rates.standing_of(after)
        return standing if standing == "within" or standing == "reported" else "stuck"


def _notices(document: Document, idiolect: Idiolect, flags: CriticFlags | None) -> Iterator[str]:
    if flags is None:
        return
    hedge = idiolect.get("i-think")
    if not flags.describes(document):
        yield (
            "The draft has changed since the critic's report, so “I think” was restored nowhere. "
            "Run the critic again."
        )
    elif not flags.unhedged_predictions:
        yield "The critic's report flags no predictions. An offline report never does."
    elif hedge is None or not hedge.target:
        yield "“I think” was restored nowhere: the idiolect has no i-think target above 0."

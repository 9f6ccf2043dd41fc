"""Where the checks write down what they find, and how they word it."""

from __future__ import annotations

from copydesk.facts.align.markers import Trace
from copydesk.facts.align.sentences import Side
from copydesk.facts.changes import Change, Kind
from copydesk.facts.extract.sheet import Item
from copydesk.text import Span

_WIDTH = 120


def shown(side: Side, span: Span) -> str:
    """A stretch of one text, quoted on one line."""
    flat = " ".join(side.sheet.document.quote(span)[: 4 * _WIDTH].split())
    return f"“{flat if len(flat) <= _WIDTH else flat[: _WIDTH - 1].rstrip() + '…'}”"


def in_clause(side: Side, first: int, stop: int) -> str:
    """Some words with enough around them to be found again, quoted."""
    sheet, line = side.sheet, side.sheet.sentence(first)
    start = max(min(sheet.clause_of[first], first - 2), first - 8, line.start)
    end = min(max(sheet.clause(stop - 1).stop, stop + 2), stop + 8, line.stop)
    while start < first and not sheet.text(start)[0].isalnum():
        start += 1
    return shown(side, sheet.span(start, end))


class Findings:
    def __init__(self) -> None:
        self.certain: list[Change] = []
        self.doubts: list[Change] = []
        self._seen: set[tuple[str, str, Span, Span]] = set()

    def add(self, change: Change, *, sure: bool) -> None:
        key = change.kind, change.effect, change.before, change.after
        if key not in self._seen:
            self._seen.add(key)
            (self.certain if sure else self.doubts).append(change)

    def changed(self, kind: Kind, before: Span, after: Span, message: str, *, sure: bool) -> None:
        self.add(Change(kind, "changed", message, before, after), sure=sure)

    def replaced(self, kind: Kind, before: Side, x: Item, y: Item, *, sure: bool) -> None:
        before.excuse(x)
        before.other.excuse(y)
        old, new = shown(before, x.span), shown(before.other, y.span)
        where = in_clause(before.other, y.first, y.stop)
        # “Half” and “a week” have other readings. “Three” for “four” is a changed value.
        in_words = x.figure is not None and not (x.firm and y.firm)
        message = f"{old} became {new} in {where}. Restore {old}."
        self.add(Change(kind, "changed", message, x.span, y.span, in_words=in_words), sure=sure)

    def unmatched(
        self, kind: Kind, side: Side, span: Span, what: str, *, sure: bool, in_words: bool = False
    ) -> None:
        """`what`, at `span`, is in one text only."""
        place = side.counterpart(span)
        if side.is_before:
            ending = "is missing from the rewrite. Put it back." if sure else "may have been lost."
            change = Change(kind, "lost", f"{what} {ending}", span, place, in_words=in_words)
        else:
            ending = "is not in the original. Remove it." if sure else "may have been added."
            change = Change(kind, "added", f"{what} {ending}", place, span, in_words=in_words)
        self.add(change, sure=sure)

    def unmatched_marker(self, trace: Trace, *, sure: bool) -> None:
        side, cue = trace.side, trace.cue
        span = side.sheet.span(cue.first, cue.stop)
        what = f"The {shown(side, span)} in {in_clause(side, cue.first, cue.stop)}"
        self.unmatched(cue.kind, side, span, what, sure=sure)

    def changed_words(self, kind: Kind, side: Side, ours: range, theirs: range, sure: bool) -> None:
        before, old, new = (side, ours, theirs) if side.is_before else (side.other, theirs, ours)
        after = before.other
        was, now = before.sheet.span(old.start, old.stop), after.sheet.span(new.start, new.stop)
        message = (
            f"{shown(before, was)} became {shown(after, now)} "
            f"in {in_clause(after, new.start, new.stop)}. "
            f"The original says {in_clause(before, old.start, old.stop)}."
        )
        self.changed(kind, was, now, message, sure=sure)

    def changed_marker(self, x: Trace, y: Trace, *, sure: bool) -> None:
        old, new = (range(trace.cue.first, trace.cue.stop) for trace in (x, y))
        self.changed_words(x.cue.kind, x.side, old, new, sure=sure)

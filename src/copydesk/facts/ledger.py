"""Where the checks write down what they find, and how they word it."""

from __future__ import annotations

from copydesk.facts.align.sentences import Side
from copydesk.facts.changes import Change, Effect, Kind
from copydesk.text import Span


def shown(side: Side, span: Span, width: int = 120) -> str:
    """A stretch of one text, quoted on one line."""
    flat = " ".join(
        side.sheet.document.source[span.start : min(span.end, span.start + 4 * width)].split()
    )
    return f"“{flat if len(flat) <= width else flat[: width - 1].rstrip() + '…'}”"


def in_clause(side: Side, first: int, stop: int) -> str:
    """Some words with enough around them to be found again, quoted."""
    sheet = side.sheet
    line = sheet.lines[sheet.line_of[first]]
    start = max(min(sheet.clause(first).start, first - 2), first - 8, line.first)
    end = min(max(sheet.clause(stop - 1).stop, stop + 2), stop + 8, line.stop)
    while start < first and not sheet.words[start].text[0].isalnum():
        start += 1
    return shown(side, sheet.span(start, end))


class Ledger:
    def __init__(self) -> None:
        self.certain: list[Change] = []
        self.doubts: list[Change] = []
        self._seen: set[tuple[str, str, Span, Span]] = set()

    def _write(self, change: Change, sure: bool) -> None:
        key = change.kind, change.effect, change.before, change.after
        if key not in self._seen:
            self._seen.add(key)
            (self.certain if sure else self.doubts).append(change)

    def changed(self, kind: Kind, before: Span, after: Span, message: str, *, sure: bool) -> None:
        self._write(Change(kind, "changed", message, before, after), sure)

    def unmatched(
        self, kind: Kind, side: Side, span: Span, place: Span, what: str, *, sure: bool
    ) -> None:
        """`what`, at `span`, is in one text only; `place` is where the other would have it."""
        effect: Effect = "lost" if side.is_before else "added"
        if side.is_before:
            ending = "is missing from the rewrite. Put it back." if sure else "may have been lost."
        else:
            ending = "is not in the original. Remove it." if sure else "may have been added."
        before, after = (span, place) if side.is_before else (place, span)
        self._write(Change(kind, effect, f"{what} {ending}", before, after), sure)

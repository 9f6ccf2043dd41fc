"""Margin notes: what every check said about one place in the draft, merged."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from copydesk.style.usefulness import usefulness
from copydesk.text import Document, Finding, Level, Span

LEVELS: tuple[Level, ...] = ("error", "warning", "suggestion")
_AGAIN, _DOUBTFUL = 0.95, 0.4
_LONG = 120
"""Characters in a paragraph that is too long to underline."""


class Remark(NamedTuple):
    """A finding within a note."""

    check: str
    finding: Finding
    judged: bool = False
    """A model's opinion, as opposed to something computed."""

    @property
    def label(self) -> str:
        return f"{self.finding.rule} (judged)" if self.judged else self.finding.rule


@dataclass(frozen=True)
class Note:
    span: Span
    remarks: tuple[Remark, ...]
    """The gravest first."""

    @property
    def level(self) -> Level:
        return self.remarks[0].finding.level

    @property
    def is_doubtful(self) -> bool:
        """Only a suggestion, and of a kind that an editor usually leaves."""
        rates = (usefulness(each.finding) for each in self.remarks)
        return self.level == "suggestion" and max(rates) < _DOUBTFUL

    @property
    def messages(self) -> dict[str, list[Remark]]:
        """The remarks by message, so that what two checks both say is read once."""
        said: dict[str, list[Remark]] = {}
        for remark in self.remarks:
            said.setdefault(remark.finding.message, []).append(remark)
        return said

    def to_json(self, document: Document) -> dict[str, Any]:
        """The gravest finding, as lint gives one, with the others under `also`."""
        first, *others = (
            {"check": check, "judged": judged, **document.describe(finding)}
            for check, finding, judged in self.remarks
        )
        return {**first, **document.place(self.span), "also": others}


def merge(findings: Iterable[Finding]) -> tuple[Note, ...]:
    """One note for each place, in source order."""
    groups: list[tuple[Span, list[Remark]]] = []
    for finding in sorted(findings, key=lambda each: each.span):
        span, remark = finding.span, Remark(finding.check, finding, finding.judged)
        # Checks that agree on a place start within it, so only the last few can match.
        for index in range(len(groups) - 1, max(-1, len(groups) - 9), -1):
            other, members = groups[index]
            if _same_place(other, span):
                groups[index] = Span(other.start, max(other.end, span.end)), [*members, remark]
                break
        else:
            groups.append((span, [remark]))
    return tuple(
        Note(span, tuple(sorted(members, key=lambda each: LEVELS.index(each.finding.level))))
        for span, members in groups
    )


def best_first(notes: Iterable[Note]) -> tuple[Note, ...]:
    """Errors, then the notes that an editor most often acts on.

    Each further note of one rule is worth a little less, so that no rule fills the list.
    """
    seen: Counter[str] = Counter()
    worth: list[tuple[bool, float, Note]] = []
    for note in notes:
        best = max((each.finding for each in note.remarks), key=usefulness)
        worth.append((note.level == "error", usefulness(best) * _AGAIN ** seen[best.rule], note))
        seen[best.rule] += 1
    return tuple(note for *_, note in sorted(worth, key=lambda each: each[:2], reverse=True))


def is_about_paragraph(document: Document, finding: Finding) -> bool:
    """A suggestion on a whole paragraph is not underlined, which would hide those within it."""
    start, end = document.prose_range(finding.span)
    if finding.level != "suggestion" or end - start <= _LONG:
        return False
    block = document.blocks[max(0, document.block_at(start))]
    return start <= block.start and block.end <= end


def underlined(document: Document, note: Note) -> Span | None:
    """The part of a note to underline, or None if it is only about its paragraph."""
    spans = [r.finding.span for r in note.remarks if not is_about_paragraph(document, r.finding)]
    return Span(min(s.start for s in spans), max(s.end for s in spans)) if spans else None


def _same_place(first: Span, second: Span) -> bool:
    """They share at least half of what they cover. A word is not the place of its sentence."""
    shared = min(first.end, second.end) - max(first.start, second.start)
    return 2 * shared >= max(first.end, second.end) - min(first.start, second.start)

"""Places in a source, and what checks say about them."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple

Level = Literal["error", "warning", "suggestion"]
BlockKind = Literal["paragraph", "heading", "item", "cell", "caption", "footnote"]
MarkKind = Literal[
    "code",
    "math",
    "url",
    "link",
    "image",
    "citation",
    "template",
    "comment",
    "front-matter",
    "strong",
    "emphasis",
]

OPAQUE = "\ufffc"
"""Stands in the prose for something that is not prose, such as code, math or a URL."""


class Span(NamedTuple):
    """A half-open range of code points in the original text."""

    start: int
    end: int

    def overlaps(self, other: Span) -> bool:
        return self.start < other.end and other.start < self.end

    def contains(self, other: Span) -> bool:
        return self.start <= other.start and other.end <= self.end


class Edit(NamedTuple):
    """Put `replacement` in place of `span`. An empty span is an insertion."""

    span: Span
    replacement: str


class _FindingTuple(NamedTuple):
    rule: str
    span: Span
    message: str
    level: Level = "warning"
    fix: Edit | None = None
    """A suggested edit. Its span may differ from the finding's, to take in a space or a capital."""
    safe: bool = False
    """Whether `fix` is always right, so that it may be applied unseen."""


class Finding(_FindingTuple):
    """One thing that a check noticed. Every front end shows these, whatever check made them.

    Programs unpack a finding into six names, so anything more is an attribute outside the tuple.
    """

    judged: bool = False
    """A model's opinion, as opposed to something computed."""
    check: str = ""
    """The name of the check that found it. A review fills this in."""

    def __new__(
        cls,
        rule: str,
        span: Span,
        message: str,
        level: Level = "warning",
        fix: Edit | None = None,
        safe: bool = False,
        judged: bool = False,
        check: str = "",
    ) -> Finding:
        finding = tuple.__new__(cls, (rule, span, message, level, fix, safe))
        if judged or check:
            finding.judged, finding.check = judged, check
        return finding

    def _replace(self, **changes: Any) -> Finding:
        return Finding(**{**self._asdict(), **vars(self), **changes})


class Block(NamedTuple):
    """A paragraph, heading, list item or the like. `start` and `end` index `Document.prose`."""

    kind: BlockKind
    start: int
    end: int
    level: int = 0
    """A heading's rank, an item's depth or, in a .docx, a cell's row in its table, from 1."""
    quoted: bool = False
    """Inside a block quote."""
    rigid: bool = False
    """Its layout depends on its length, as in a grid table, so it takes no edits."""


class Sentence(NamedTuple):
    """`start` and `end` index `Document.prose`; `block` indexes `Document.blocks`."""

    start: int
    end: int
    text: str
    block: int


class Mark(NamedTuple):
    """A stretch of source that is markup or is not prose."""

    kind: MarkKind
    span: Span
    value: str = ""
    """A link's or image's target, a citation's key, or the text of a comment, code or math."""

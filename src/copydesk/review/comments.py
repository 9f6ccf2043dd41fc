"""A review as comments in the Word file that it is about."""

from __future__ import annotations

from copydesk.review.report import Review
from copydesk.text.word.changes import Note


def with_comments(review: Review) -> bytes:
    """The draft's file, with its text unchanged and a comment for each note."""
    from copydesk.text.word.writer import write

    notes = [Note(each.span, each.message) for each in review.opening]
    notes += (Note(each.span, " ".join(each.messages)) for each in review.notes)
    return write(review.document, notes=notes).data

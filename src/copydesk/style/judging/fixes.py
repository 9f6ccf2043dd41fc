"""A suggested fix is shown only if it keeps the facts, the locks and the markup."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from copydesk import text
from copydesk.errors import InputError
from copydesk.text import Document, Edit, Span

if TYPE_CHECKING:
    from copydesk.revise import Gates

# A fix is checked among its neighbours, so that the cost does not grow with the draft. This
# many characters on each side show the language, and which capitalised words are names.
_CONTEXT = 250
_CLOSING = ".,;:!?"


def proposed_edit(document: Document, span: Span, quote: str, replacement: str) -> Edit | str:
    """A judge's fix for the words it quoted as an edit, or the reason that it cannot be one."""
    replacement = " ".join(replacement.split())
    saved = " ".join(document.quote(span).split())
    following = document.source[span.end : span.end + 1]
    if following and following in _CLOSING and saved[-1] not in _CLOSING:
        replacement = replacement.rstrip(_CLOSING)
    if document.is_locked(span):
        return "The passage is locked."
    start, end = document.prose_range(span)
    plain = document.edit(start, end, replacement)
    with_markup = saved == " ".join(quote.split()) and "\n" not in document.prose[start:end]
    if not with_markup and (plain is None or plain.span != span):
        return "It would damage the markup or join paragraphs."
    edit = Edit(span, replacement)
    return refusal(document, edit) or edit


def refusal(document: Document, edit: Edit) -> str:
    """Why the gates refuse an edit; empty if they pass it."""
    window = _window(document, edit.span)
    try:
        before = text.parse(document.quote(window), document.format)
    except InputError:  # The window holds one end of a lock.
        before, window = document, Span(0, len(document.source))
    moved = Span(edit.span.start - window.start, edit.span.end - window.start)
    if not before.prose.strip(text.OPAQUE + "\n"):  # Out of its context it reads as code.
        before, moved = document, edit.span
    edited = text.apply_edits(before, [Edit(moved, edit.replacement)])
    if edited.skipped:
        return "The passage is locked."
    ruling = _gates().check(before, edited.source)
    # A gate's own reasons would repeat the figure or name that the fix got wrong.
    return "" if ruling.passed else f"It would change the draft's {' and '.join(ruling.failed)}."


def _window(document: Document, span: Span) -> Span:
    start, end = document.prose_range(span)
    first = document.blocks[max(0, document.block_at(start - _CONTEXT))]
    last = document.blocks[document.block_at(end + _CONTEXT)]
    # Even one endless paragraph is cut, at a space.
    reach = 8 * _CONTEXT
    left = max(first.start, document.prose.rfind(" ", first.start, max(0, start - reach)) + 1)
    right = document.prose.find(" ", end + reach, last.end)
    around = document.span(left, last.end if right < 0 else right)
    return Span(min(around.start, span.start), max(around.end, span.end))


@cache
def _gates() -> Gates:
    from copydesk.revise import Gates

    return Gates(only=("locks", "structure", "facts"))

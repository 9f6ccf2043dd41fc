"""What a rewrite must leave standing: locks, code, headings, lists, tables, links and markup."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import groupby
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from copydesk.revise.rulings import Reason, excerpt
from copydesk.text import Block, Document, Span, fold, protected_spans, straighten, words

_NUMBERED = re.compile(r"[ \t>]*(?:\d+|#)[.)]\s")
_LINKS = ("link", "image", "url")
# Markup that holds a page together. Paragraphs and emphasis are the rewrite's to change.
_FRAMES = {
    "html": re.compile(r"</?(?!(?:p|br|em|i|b|strong)\b)[a-z][^<>]*>", re.I),
    "latex": re.compile(r"\\(?:begin|end|label|(?:eq|c|page|auto)?ref|input|include)\{[^{}]*\}"),
    "asciidoc": re.compile(r"^(?:\[.*\]|[=*_]{4,}|--|\|={3,})(?=[ \t\r]*$)", re.M),
    "rst": re.compile(r"^[ \t]*\.\. (?:[\w:-]+::|_[^:\n]+:)", re.M),
}


class _Piece(NamedTuple):
    """Two pieces are the same if their keys are."""

    key: str
    label: str
    span: Span


def damaged_locks(draft: Document, rewrite: Document) -> Iterator[Reason]:
    """Locks, code, math, comments, template tags and front matter must stand to the letter."""
    lost, added = _unmatched(_protected(draft), _protected(rewrite))
    for piece in lost:
        yield Reason(f"{piece.label} was changed or lost. Keep it exactly.", origin=piece.span)
    if not lost:
        for piece in added:
            yield Reason(f"{piece.label} is not in the draft. Remove it.", piece.span)


def damaged_structure(
    draft: Document, rewrite: Document, reworded: Collection[int] = ()
) -> Iterator[Reason]:
    """`reworded` holds the indexes of the draft's blocks whose headings may change their words."""
    yield from changed_outline(draft, rewrite, reworded)
    yield from damaged_markup(draft, rewrite)


def changed_outline(
    draft: Document, rewrite: Document, reworded: Collection[int] = ()
) -> Iterator[Reason]:
    """Headings, and the shapes of lists and tables."""
    yield from _headings(draft, rewrite, reworded)
    yield from _in_order(list(_groups(draft)), list(_groups(rewrite)))


def changed_tables(draft: Document, rewrite: Document) -> Iterator[Reason]:
    """A cell's emphasis may change, but not what it says."""
    old, new = (
        [straighten(each.text(block)) for block in each.blocks if block.kind == "cell"]
        for each in (draft, rewrite)
    )
    if old != new:
        yield Reason("A table was changed, added or lost. Keep every cell as the draft has it.")


def damaged_markup(draft: Document, rewrite: Document, *, cuts: bool = False) -> Iterator[Reason]:
    """Links, and what holds a page together. With `cuts`, a link may go with its sentence."""
    for pieces in (_links, _frame):
        lost, added = _unmatched(pieces(draft), pieces(rewrite))
        lost = [] if cuts and pieces is _links else lost
        yield from (Reason(f"{p.label} is missing. Put it back.", origin=p.span) for p in lost)
        yield from (Reason(f"{p.label} is not in the draft. Remove it.", p.span) for p in added)
    if draft.format == "latex" and _open_braces(draft) != _open_braces(rewrite):
        yield Reason("The braces no longer balance. Close each one that is opened.")


def stray_items(draft: Document, rewrite: Document) -> list[Span]:
    """HTML list items that a rewrite left outside any list. It takes whole documents."""

    def strays(document: Document) -> Iterator[Span]:
        depth = 0
        for tag in re.finditer(r"(?i)<(/?)(?:[ou]l|menu)\b|<(li)\b", document.source):
            if not tag[2]:
                depth += -1 if tag[1] else 1
            elif depth <= 0:
                yield Span(*tag.span())

    return list(strays(rewrite)) if draft.format == "html" and not any(strays(draft)) else []


def _protected(document: Document) -> list[_Piece]:
    pieces = []
    for span in protected_spans(document):
        kept = document.quote(span).replace("\r\n", "\n").replace("\r", "\n").strip()
        kind = "lock" if document.is_locked(span) else "code or markup"
        pieces.append(_Piece(kept, f"The {kind} {excerpt(kept)}", span))
    return pieces


def _headings(draft: Document, rewrite: Document, reworded: Collection[int]) -> Iterator[Reason]:
    def piece(document: Document, block: Block) -> _Piece:
        title = document.text(block)
        key = f"{block.level} {' '.join(words(fold(title)))}"
        label = f"The level {block.level} heading {excerpt(title)}"
        return _Piece(key, label, document.span_of(block))

    old = [(index, block) for index, block in enumerate(draft.blocks) if block.kind == "heading"]
    new = [block for block in rewrite.blocks if block.kind == "heading"]
    before, after = [piece(draft, b) for _, b in old], [piece(rewrite, b) for b in new]
    if len(old) == len(new):
        for at, (index, block) in enumerate(old):
            if index in reworded and block.level == new[at].level:
                after[at] = before[at]
    return _in_order(before, after)


def _groups(document: Document) -> Iterator[_Piece]:
    """Each list and table, known by its shape."""
    for kind, run in groupby(document.blocks, key=lambda block: block.kind):
        if kind not in ("item", "cell"):
            continue
        blocks = list(run)
        span = document.span(blocks[0].start, blocks[-1].end)
        opening = excerpt(document.text(blocks[0])[:60])
        if kind == "cell":
            label = f"The table of {len(blocks)} cells that opens {opening}"
            yield _Piece(f"table {len(blocks)}", label, span)
            continue
        line = document.line_starts[document.position(span.start)[0] - 1]
        style = "numbered list" if _NUMBERED.match(document.source, line) else "list"
        nested = sum(block.level > 1 for block in blocks)
        size = f"{len(blocks)} item{'s' * (len(blocks) > 1)}" + f" ({nested} nested)" * bool(nested)
        key = f"{style} {[block.level for block in blocks]}"
        yield _Piece(key, f"The {style} of {size} that opens {opening}", span)


def _links(document: Document) -> list[_Piece]:
    targets = {
        (mark.value or document.quote(mark.span), mark.span)
        for mark in document.marks
        if mark.kind in _LINKS
    }
    # An address that is its own label is marked twice, and one target may be linked many times.
    first = dict(sorted(targets, reverse=True))
    return [_Piece(target, f"The link to {target}", span) for target, span in sorted(first.items())]


def _frame(document: Document) -> list[_Piece]:
    pattern = _FRAMES.get(document.format)
    return [
        _Piece(" ".join(match[0].split()), f"The markup {excerpt(match[0])}", Span(*match.span()))
        for match in (pattern.finditer(document.source) if pattern else ())
    ]


def _open_braces(document: Document) -> int:
    source = re.sub(r"\\.", "", document.source)
    return source.count("{") - source.count("}")


def _in_order(before: list[_Piece], after: list[_Piece]) -> Iterator[Reason]:
    for step in Levenshtein.editops([p.key for p in before], [p.key for p in after]):
        if step.tag == "insert":
            new = after[step.dest_pos]
            yield Reason(f"{new.label} is not in the draft at this place. Remove it.", new.span)
        elif step.tag == "delete":
            old = before[step.src_pos]
            yield Reason(f"{old.label} is missing from its place. Put it back.", origin=old.span)
        else:
            old, new = before[step.src_pos], after[step.dest_pos]
            message = f"{old.label} became t{new.label[1:]}. Keep it as the draft has it."
            yield Reason(message, new.span, old.span)


def _unmatched(before: list[_Piece], after: list[_Piece]) -> tuple[list[_Piece], list[_Piece]]:
    def beyond(pieces: list[_Piece], others: list[_Piece]) -> Iterator[_Piece]:
        left = Counter(piece.key for piece in others)
        for piece in pieces:
            left[piece.key] -= 1
            if left[piece.key] < 0:
                yield piece

    return list(beyond(before, after)), list(beyond(after, before))

"""Formatting that stands in for sentences: bold labels, labelled headings, clipped bullets."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby

from copydesk.lint.passage import Hit, Passage
from copydesk.text.spans import OPAQUE, Block, Span

# An emoji, with what joins or colours it; a digit on a keycap; or an arrow.
_BULLET = (
    r"(?:\d\ufe0f?\u20e3|[→➡⭐\u2600-\u27bf\U0001f300-\U0001faff])"
    r"[\u200d\ufe0f\u2600-\u27bf\U0001f300-\U0001faff]*"
)


def bold_lead_ins(passage: Passage, run: int = 3) -> Iterator[Hit]:
    """Items or paragraphs in a row that each open with a bold label and then go on."""
    document, text = passage.document, passage.text
    bold = dict(document.prose_range(m.span) for m in document.marks if m.kind == "strong")

    def label(block: Block) -> Hit | None:
        start = block.start
        if start not in bold and (bullet := re.compile(_BULLET).match(text, start)):
            start = bullet.end() + 1
        end = bold.get(start, block.end)
        labelled = block.kind in ("item", "paragraph") and end + 3 < block.end
        return Hit(start, end) if labelled and text[start] != OPAQUE else None

    for _, group in groupby(map(label, document.blocks if bold else ()), key=bool):
        if (labels := list(group))[0] and len(labels) >= run:
            yield labels[0]._replace(values={"run": len(labels)})


def emoji_lead_ins(passage: Passage) -> Iterator[Hit]:
    """Headings, list items and lines that open with an emoji or an arrow, and go on in words."""
    document, text = passage.document, passage.text
    if text.isascii():
        return
    # A post's lines are seldom marked up as a list, so they are found in the source.
    lines = [at for at in document.line_starts if not document.source[at : at + 2].isascii()]
    starts = {document.prose_range(Span(at, at + 1))[0] for at in lines}
    starts.update([b.start for b in document.blocks if not text[b.start : b.start + 2].isascii()])
    for start in sorted(starts):
        if text[start : start + 1] == OPAQUE or max(text[start : start + 2], default="") < "\u20e3":
            continue
        bullet = re.compile(_BULLET).match(text, start)
        block = document.blocks[document.block_at(start)]
        if bullet and bullet.end() < block.end and block.kind != "cell":
            yield Hit(*bullet.span())

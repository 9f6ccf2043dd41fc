"""Cut locks, code and math out of a draft before a model sees it, and splice them back."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from copydesk.errors import CopydeskError
from copydesk.text.document import Document
from copydesk.text.spans import Span

_CUT = ("code", "math", "front-matter", "template", "comment")
# A long draft is shielded a section at a time, so its spans are worked out once.
_PROTECTED: WeakKeyDictionary[Document, list[Span]] = WeakKeyDictionary()


class DamagedToken(CopydeskError):
    """A rewrite lost, repeated or invented one of the tokens."""


@dataclass(frozen=True)
class Shielded:
    text: str
    """The source with `\\n` line ends, and a token such as `[[KEEP1]]` for each cut."""
    kept: Mapping[str, str]
    """The original text of each token."""
    stem: str
    newline: str

    def restore(self, rewrite: str) -> str:
        """Put the originals and line ends back. Each token must stand exactly once."""
        token = re.compile(rf"\[\[{self.stem}\d+\]\]")
        counts = Counter(token.findall(rewrite))
        faults = [f"{name} is missing" for name in self.kept if name not in counts]
        faults += [f"{name} is repeated" for name in self.kept if counts[name] > 1]
        faults += [f"{name} is not in the draft" for name in counts if name not in self.kept]
        if faults:
            raise DamagedToken(f"{'; '.join(faults)}. Keep each token once, exactly as given.")
        return token.sub(
            lambda match: self.kept[match[0]], _lf(rewrite).replace("\n", self.newline)
        )


def protected_spans(document: Document) -> list[Span]:
    """Locks, code, math, template tags, comments and front matter, merged and in order."""
    merged: list[Span] = []
    for span in sorted([*document.locks, *(m.span for m in document.marks if m.kind in _CUT)]):
        if merged and span.start < merged[-1].end:
            merged[-1] = Span(merged[-1].start, max(merged[-1].end, span.end))
        else:
            merged.append(span)
    return merged


def shield(document: Document, within: Span | None = None) -> Shielded:
    """Shield the whole document, or the part of it `within` a span."""
    start, end = within or (0, len(document.source))
    stem = "KEEP"
    while document.source.find(f"[[{stem}", start, end) >= 0:
        stem += "X"
    parts: list[str] = []
    kept: dict[str, str] = {}
    if (spans := _PROTECTED.get(document)) is None:
        spans = _PROTECTED[document] = protected_spans(document)
    low = bisect_right(spans, start, key=lambda span: span.end)
    for span in spans[low : bisect_left(spans, end, key=lambda span: span.start)]:
        token = f"[[{stem}{len(kept) + 1}]]"
        first, last = max(span.start, start), min(span.end, end)
        parts += document.source[start:first], token
        kept[token], start = document.source[first:last], last
    parts.append(document.source[start:end])
    return Shielded(_lf("".join(parts)), kept, stem, document.newline)


def _lf(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")

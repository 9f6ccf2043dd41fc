"""Headings that a chatbot would give any text. Lint waits for several; an edit mends even one."""

from __future__ import annotations

import re
from collections.abc import Iterator

from copydesk.text import Document, Finding

_STOCK = re.compile(
    r"\b(?:unlock|unleash|harness|embrac|master|navigat|demystify|elevat|empower)ing\b"
    r"|\bthe (?:\w+ )?(?:magic|power|art|secret|beauty|future|importance) of\b"
    r"|\b(?:exciting|ultimate|comprehensive|journey|deep dive|game.chang\w+|pitfalls|highlights)\b"
    r"|^why .* matters?$|^(?:the )?key \w+$|^(?:the|our) (?:challenge|solution|results?|approach)$"
    r"|^(?:in )?conclusion$|^(?:final|closing) thoughts$"
    r"|^(?:looking|moving|going) (?:ahead|forward)$"
    r"|\b(?:road ahead|bottom line|big picture|need to know|takeaways?)\b"
)
_ADVICE = "This heading could stand over any text. Name its subject plainly."


def stock_headings(draft: Document) -> Iterator[Finding]:
    for block in draft.blocks:
        if block.kind == "heading" and _STOCK.search(draft.folded[block.start : block.end]):
            yield Finding("formatting.stock-heading", draft.span_of(block), _ADVICE, "suggestion")

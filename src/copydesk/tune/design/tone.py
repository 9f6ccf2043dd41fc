"""Tone: an agent follows direct, specific instructions best."""

from __future__ import annotations

import re
from collections.abc import Iterator

from copydesk import text
from copydesk.text.english import HEDGED_INSTRUCTION
from copydesk.tune.design.findings import AuditFinding, finding_at

_HEDGE = re.compile(rf"(?i)(?<!n['’]t )(?<!not )(?<!never )\b(?:{HEDGED_INSTRUCTION})\b")
# Only where the sentence ends there: “do your best to …” goes on to say how.
_VAGUE = re.compile(
    r"(?i)\b(?:do your best|make it (?:good|great|nice|better)|(?:follow|use) best practices"
    r"|whatever (?:seems|feels) right)[.!]"
)


def check(document: text.Document) -> Iterator[AuditFinding]:
    own = [
        (sentence, document.own[sentence.start : sentence.end]) for sentence in document.sentences
    ]
    for rule, sentences, problem, fix in (
        (
            "tone.hedged",
            [sentence for sentence, words in own if _HEDGE.search(words)],
            "A hedged instruction is followed on some runs and skipped on others.",
            "Say what to do, and when: “Add a summary if there are over five changes.”",
        ),
        (
            "tone.vague",
            [sentence for sentence, words in own if _VAGUE.search(words)],
            "This asks for quality without saying what it consists of.",
            "Name what a good result has, in terms that could be checked.",
        ),
    ):
        if sentences:
            first, *others = (document.span_of(sentence) for sentence in sentences)
            lines = sorted({document.position(span.start)[0] for span in others})
            also = f" Also on line {', '.join(map(str, lines[:8]))}." if lines else ""
            yield finding_at(document, first, "tone", rule, "medium", problem + also, fix)

"""Tone: an agent follows direct instructions best, and bends them sensibly when it knows why."""

from __future__ import annotations

import re
from collections.abc import Iterator

from copydesk import text
from copydesk.text.english import HEDGED_INSTRUCTION
from copydesk.tune.design.findings import AuditFinding, Priority, finding_at

_HEDGE = re.compile(rf"(?i)\b(?:{HEDGED_INSTRUCTION})\b")
_VAGUE = re.compile(
    r"(?i)\b(?:do your best|make it (?:good|great|nice|better)|(?:follow|use) best practices"
    r"|handle [\w ]{1,30} (?:appropriately|properly|gracefully)|whatever (?:seems|feels) right)\b"
)
_SHOUT = re.compile(r"\b(?:ALWAYS|NEVER|MUST|DO NOT|CRITICAL|IMPORTANT)\b")
_ABSOLUTE = re.compile(r"(?i)^(?:you must|always|never|do not|don['’]t)\b")
_REASON = re.compile(
    r"(?i)\b(?:because|since|so|otherwise|or else|which|as it|to (?:avoid|keep|prevent))\b|[:;—]"
)
_BARE_RULES = 5
"""A few rules speak for themselves; this many with no reason is the skill's manner."""


def check(document: text.Document) -> Iterator[AuditFinding]:
    own = [
        (sentence, document.own[sentence.start : sentence.end]) for sentence in document.sentences
    ]
    explained = {sentence.block for sentence, words in own if _REASON.search(words)}
    unexplained = [pair for pair in own if pair[0].block not in explained]
    bare = [sentence for sentence, words in unexplained if _ABSOLUTE.search(words)]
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
        (
            "tone.shouted",
            [sentence for sentence, words in unexplained if _SHOUT.search(words)],
            "Capitals stand in for a reason, so the rule gets applied where it does not fit.",
            "Write it calmly, and say what goes wrong otherwise.",
        ),
        (
            "tone.no-reasons",
            bare if len(bare) >= _BARE_RULES else [],
            "Absolute rules come with no reason, so the agent cannot tell where they end.",
            "Add “because …” to those that have exceptions.",
        ),
    ):
        if sentences:
            first, *others = (document.span_of(sentence) for sentence in sentences)
            lines = sorted({document.position(span.start)[0] for span in others})
            also = f" Also on line {', '.join(map(str, lines[:8]))}." if lines else ""
            priority: Priority = "low" if rule == "tone.no-reasons" else "medium"
            yield finding_at(document, first, "tone", rule, priority, problem + also, fix)

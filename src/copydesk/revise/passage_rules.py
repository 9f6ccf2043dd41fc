"""What one proposal must keep by itself, so that it is safe to take whatever else is left."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from copydesk import facts, text
from copydesk.errors import InputError
from copydesk.revise import shape
from copydesk.revise.proposals import Proposal, after_of, before_of
from copydesk.revise.rulings import excerpt
from copydesk.text import Document, Finding, Span

_TOKEN = re.compile(r"\[\[KEEPX*\d+\]\]")
_FROM_ELSEWHERE = 0.6  # of a sentence's content words


def broken_rules(
    draft: Document, proposal: Proposal, *, keep_outline: bool, cuts: bool
) -> Iterator[tuple[str, str]]:
    """Each gate that refuses the proposal, and why."""
    before, after = before_of(draft, proposal), after_of(draft, proposal)
    for token in sorted(set(_TOKEN.findall(after)) - set(_TOKEN.findall(before))):
        yield "locks", f"{token} is not in the draft. Remove it."
    try:
        old, new = (text.parse(textwrap.dedent(each), draft.format) for each in (before, after))
    except InputError as error:
        yield "locks" if "lock" in str(error) else "structure", str(error).partition(": ")[2]
        return
    yield from (("locks", each.message) for each in shape.damaged_locks(old, new))
    reasons = [*shape.damaged_markup(old, new, cuts=cuts), *shape.changed_tables(old, new)]
    if keep_outline:
        reasons += shape.changed_outline(old, new)
        if len(proposal) > 1 and any(edit.span.start == edit.span.end for edit in proposal):
            yield "structure", "It moves text. Keep the draft's order."
    yield from (("structure", each.message) for each in reasons)


def free_to_reshape(draft: Document, findings: Sequence[Finding]) -> list[Span]:
    """The headings that are tells, and the runs of items or paragraphs whose formatting is."""
    found = [(each.rule, draft.block_at(draft.prose_range(each.span)[0])) for each in findings]
    named = {index for rule, index in found}
    formatted = {index for rule, index in found if rule.startswith("formatting.")}
    stock = any(rule == "formatting.stock-headings" for rule, _ in found)
    spans = []
    for kind, run in groupby(enumerate(draft.blocks), lambda each: each[1].kind):
        blocks = dict(run)
        if kind == "heading":
            spans += [draft.span_of(blocks[n]) for n in blocks if stock or n in named]
        elif formatted & blocks.keys():
            spans += map(draft.span_of, blocks.values())
    return spans


def stranded(draft: Document, taken: Proposal, left: Proposal) -> str | None:
    """What goes wrong if one proposal is taken without another that it traded a claim with."""
    before, after = before_of(draft, taken), after_of(draft, taken)
    old, new = _senses(before_of(draft, left)), _senses(after_of(draft, left))
    if said := _traded(after, _senses(before), old - new):
        return f"{said} would repeat a passage that stays as you wrote it."
    if said := _traded(before, _senses(after), new - old):
        return f"{said} would be lost: it had moved to a passage that stays as you wrote it."
    return None


def _traded(passage: str, other_side: frozenset[str], elsewhere: frozenset[str]) -> str | None:
    if len(_senses(passage) & elsewhere) < 2:
        return None
    for sentence in text.split_sentences(passage):
        senses = _senses(sentence)
        if len((senses - other_side) & elsewhere) >= max(2, _FROM_ELSEWHERE * len(senses)):
            return excerpt(sentence)
    return None


@lru_cache(maxsize=8192)  # Each passage is set beside every one that was refused.
def _senses(words: str) -> frozenset[str]:
    found = (word.sense for word in facts.content_words(words))
    return frozenset((*found, *re.findall(r"\d+", words)))

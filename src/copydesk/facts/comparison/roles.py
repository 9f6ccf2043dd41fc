"""Who does what to whom, when they are not names: “the landlord sued the tenant”."""

from __future__ import annotations

from typing import NamedTuple

from copydesk.facts.align.context import BE, PREPOSITIONS
from copydesk.facts.align.sentences import Side
from copydesk.facts.comparison.findings import Findings, in_clause
from copydesk.facts.extract.lexicon import is_participle, is_symmetric, stem
from copydesk.facts.extract.sheet import Sheet
from copydesk.text.english import ARTICLES, AUXILIARIES, POSSESSIVES

_BEFORE_A_VERB = AUXILIARIES | BE | {"not", "also"}
_AFTER_A_VERB = ARTICLES | POSSESSIVES | PREPOSITIONS - {"of", "with", "than"}


class _Frame(NamedTuple):
    """The nearest content words on either side of a verb, as if it were active."""

    subject: list[int]
    object: list[int]
    preposition: str


def check_roles(before: Side, found: Findings) -> None:
    after, link = before.other, before.link
    reported = {change.before.start for change in found.certain}
    for verb, new_verb in link.items():
        crosses = [at for at in range(verb - 4, verb) if 0 < link.get(at, 0) - new_verb < 8]
        if not (crosses or "by" in (before.sheet.text(verb + 1), after.sheet.text(new_verb + 1))):
            continue
        old, new = _frame(before.sheet, verb), _frame(after.sheet, new_verb)
        if not (old and new and old.preposition == new.preposition):
            continue
        moves = [_went(before, ours, theirs) for ours in old[:2] for theirs in new[:2]]
        was, now = ((min(each), max(each) + 1) for each in (old[0] + old[1], new[0] + new[1]))
        spans = before.sheet.span(*was), after.sheet.span(*now)
        named = any(before.sheet.span(at, at + 1).start in reported for at in range(*was))
        if moves == [False, True, True, False] and not named:
            message = f"Who does what was reversed: {in_clause(before, *was)} became "
            message += f"{in_clause(after, *now)}. Turn it back."
            found.changed("role", *spans, message, sure=True)


def _went(side: Side, old: list[int], new: list[int]) -> bool:
    """Whether a word went from one place to the other, as itself and not as a chance synonym."""
    theirs = {stem(side.other.sheet.text(at)) for at in new}
    return any(side.link.get(at) in new and stem(side.sheet.text(at)) in theirs for at in old)


def _frame(sheet: Sheet, verb: int) -> _Frame | None:
    clause, word = sheet.clause(verb), sheet.text(verb)
    left = sheet.content(range(clause.start, verb))[-2:]
    right = sheet.content(range(verb + 1, clause.stop))[:2]
    compares = "than" in sheet.texts(clause)  # The check of directions reads a comparison.
    if not (left and right) or compares or verb in sheet.owner or is_symmetric([word]):
        return None
    leading, trailing = (
        sheet.texts(range(left[-1] + 1, verb)),
        sheet.texts(range(verb + 1, right[0])),
    )
    verbal = leading or trailing or is_participle(word) or word.endswith("s")
    plain = _BEFORE_A_VERB.issuperset(leading) and _AFTER_A_VERB.issuperset(trailing)
    if not (verbal and plain) or sheet.is_quantity(left[-1]) or sheet.is_quantity(right[0]):
        return None
    if trailing[:1] == ["by"] and is_participle(word):
        return _Frame(right, left, "")
    preposition = min(PREPOSITIONS.intersection(trailing), default="")
    return _Frame(left, right, preposition) if preposition or BE.isdisjoint(leading) else None

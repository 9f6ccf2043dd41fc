"""Who does what to whom, when they are not names: “the landlord sued the tenant”."""

from __future__ import annotations

from typing import NamedTuple

from copydesk.facts.align.context import BE, PREPOSITIONS, is_quantity, is_symmetric
from copydesk.facts.align.sentences import Side
from copydesk.facts.comparison.findings import Findings, in_clause
from copydesk.facts.extract.lexicon import is_participle, stem, text_at
from copydesk.facts.extract.sheet import Sheet
from copydesk.text.english import ARTICLES, POSSESSIVES

_JOINERS = frozenset(("and", "or", "of", "'s", "as", "that", "-", "/", "with"))
_ARTICLES = ARTICLES | POSSESSIVES


class _Frame(NamedTuple):
    """The runs of content words on either side of a verb, as if it were active."""

    subject: range
    object: range
    preposition: str
    verbal: bool


def check_roles(before: Side, found: Findings) -> None:
    after = before.other
    reported = {change.before for change in found.certain}
    for verb, new_verb in before.link.items():
        if not _crosses(before, verb):
            continue
        if verb in before.sheet.owner or is_symmetric([before.sheet.words[verb].text]):
            continue
        old = _frame(before.sheet, verb)
        new = old and _frame(after.sheet, new_verb)
        if (
            not old
            or not new
            or old.preposition != new.preposition
            or not (old.verbal and new.verbal)
        ):
            continue
        if _went(before, old.subject, new.object) and _went(before, old.object, new.subject):
            places = [*old.subject, *old.object], [*new.subject, *new.object]
            owners = (before.sheet.owner.get(at) for at in places[0])
            stayed = _went(before, old.subject, new.subject) or _went(
                before, old.object, new.object
            )
            if stayed or any(item and item.span in reported for item in owners):
                continue
            was, now = ((min(each), max(each) + 1) for each in places)
            message = (
                f"Who does what was reversed: {in_clause(before, *was)} became "
                f"{in_clause(after, *now)}. Turn it back."
            )
            found.changed(
                "role", before.sheet.span(*was), after.sheet.span(*now), message, sure=True
            )


def _crosses(side: Side, verb: int) -> bool:
    """A quick test: has a word before the verb gone behind it, or is one of the two a passive?"""
    link, new_verb = side.link, side.link[verb]
    for at in range(max(verb - 6, side.sheet.clause_of[verb]), verb):
        if at in link and 0 < link[at] - new_verb < 8:
            return True
    return "by" in (
        text_at(side.sheet.words, verb + 1),
        text_at(side.other.sheet.words, new_verb + 1),
    )


def _went(side: Side, old: range, new: range) -> bool:
    """Whether a word went from one place to the other, as itself and not as a chance synonym."""
    ours, theirs = side.sheet.words, side.other.sheet.words
    return any(
        side.link.get(at, -1) in new and stem(ours[at].text) == stem(theirs[side.link[at]].text)
        for at in old
    )


def _run(sheet: Sheet, start: int, step: int, clause: range) -> range:
    """The nearest run of up to three content words in one direction."""
    at = start
    while at in clause and not sheet.senses[at]:
        at += step
    first = at
    while at in clause and sheet.senses[at] and abs(at - first) < 3:
        at += step
    return range(first, at) if step > 0 else range(at + 1, first + 1)


def _frame(sheet: Sheet, verb: int) -> _Frame | None:
    clause, words = sheet.clause(verb), sheet.words
    left, right = _run(sheet, verb - 1, -1, clause), _run(sheet, verb + 1, 1, clause)
    if not left or not right:
        return None
    leading = [word.text for word in words[left.stop : verb]]
    trailing = [word.text for word in words[verb + 1 : right.start]]
    if len(leading) > 3 or len(trailing) > 3 or _JOINERS & {*leading, *trailing}:
        return None
    if (PREPOSITIONS | _ARTICLES) & set(leading):
        return None
    word = words[verb].text
    if BE & set(trailing):
        return None  # “The hardest stage is the third”: the word between is a noun.
    if is_quantity(sheet, left.start) or is_quantity(sheet, right.start):
        return None
    if trailing[:1] == ["by"] and is_participle(word):
        return _Frame(right, left, "", verbal=True)
    preposition = next((text for text in trailing if text in PREPOSITIONS or text == "about"), "")
    if BE & set(leading) and is_participle(word) and not preposition:
        return None
    verbal = bool(leading or _ARTICLES & set(trailing)) or is_participle(word) or word.endswith("s")
    return _Frame(left, right, preposition, verbal)

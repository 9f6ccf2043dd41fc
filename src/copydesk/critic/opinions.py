"""Stance, the tom-device and unhedged predictions: a judge's claims, once code has checked them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from copydesk.critic.constitution import DimensionName
from copydesk.critic.judgments import TOM_PARTS, Claim, Judgments, Opinion, locate_all
from copydesk.critic.paragraphs import Paragraphs
from copydesk.critic.report import Dimension, Evidence, Flag, contexts
from copydesk.critic.screens import screen
from copydesk.facts.extract.markers import find_hedges
from copydesk.text import Span, counted

_DOUBTING = ("possible", "likely", "apparent", "opinion")
_SUMMARIES = {
    ("stance", "pass"): "The draft keeps the constitution's stance.",
    ("stance", "fail"): "The draft breaks the constitution's stance.",
    ("tom-device", "pass"): "A model of a mind is stated, a prediction derived, and tested.",
    ("tom-device", "fail"): "The model, its prediction and the test are not all there.",
}


def unjudged(paragraphs: Paragraphs, name: DimensionName, why: str, dropped: int = 0) -> Dimension:
    """A dimension with no verdict, showing what its screen found."""
    found = screen(paragraphs, name)
    if name == "tom-device":
        counts = (counted(sum(e.label == part for e in found), part) for part in TOM_PARTS)
        screened = f"The screen's candidates: {', '.join(counts)}."
    else:
        screened = f"The screen found {counted(len(found), 'candidate')}."
    return Dimension(name, "UNJUDGED", f"{why} {screened}", found, dropped=dropped)


def why_unjudged(judgments: Judgments | None, name: str) -> str:
    if judgments is None:
        return "No judge was asked."
    if name in judgments.failures:
        return f"The judge gave no usable answer: {judgments.failures[name].rstrip('.')}."
    return "No verdict was given."


def weigh(
    paragraphs: Paragraphs, name: Literal["stance", "tom-device"], judgments: Judgments | None
) -> Dimension:
    """A verdict stands only on quotes that are in the draft."""
    if judgments is None:
        return unjudged(paragraphs, name, why_unjudged(None, name))
    opinion = judgments.stance if name == "stance" else judgments.tom_device
    if opinion is None:
        return unjudged(paragraphs, name, why_unjudged(judgments, name))
    found, dropped = locate_all(paragraphs, opinion.quotes)
    if not found and (dropped or not judgments.by_person):
        why = "The judge's quotes are not in the draft." if dropped else "The judge quoted nothing."
        return unjudged(paragraphs, name, why, dropped)
    summary = opinion.reason or _SUMMARIES[name, opinion.verdict]
    evidence = tuple(Evidence(span, c.part or "evidence", c.reason) for span, c in found)
    if opinion.verdict == "fail":
        flags = _flags(paragraphs, name, opinion, found)
        return Dimension(name, "FAIL", summary, evidence, flags, dropped)
    shown = {claim.part for _, claim in found}
    missing = [part for part in TOM_PARTS if part not in shown]
    if name == "tom-device" and missing and not judgments.by_person:
        why = f"The judge said pass, but quoted no {' or '.join(missing)} from the draft."
        return unjudged(paragraphs, name, why, dropped)
    return Dimension(name, "PASS", summary, evidence, dropped=dropped)


def _flags(
    paragraphs: Paragraphs, name: DimensionName, opinion: Opinion, found: list[tuple[Span, Claim]]
) -> tuple[Flag, ...]:
    general = opinion.reason or _SUMMARIES[name, "fail"]
    if not found:
        return (Flag(name, name, paragraphs.opening, general, True, contexts(name, [""]), True),)
    if name == "tom-device":
        # The device fails as a whole, so it is one question, put where the judge saw the gap.
        found = [min(found, key=lambda each: each[1].part != "gap")]
    flags = (
        Flag(name, name, span, claim.reason or general, True, _rests_on(paragraphs, name, span))
        for span, claim in found
    )
    return _distinct(flags)


def predictions(paragraphs: Paragraphs, claims: Iterable[Claim]) -> tuple[tuple[Flag, ...], int]:
    """The claims that have no hedge, number or citation, and how many were not in the draft."""
    found, dropped = locate_all(paragraphs, claims)
    rule = "unhedged-prediction"
    message = "A claim about someone's mind, with no hedge and no receipt."
    flags = (
        Flag(None, rule, span, message, False, _rests_on(paragraphs, rule, span))
        for span, _ in found
        if not is_hedged(paragraphs, span)
        and all(receipt.kind == "quotation" for receipt in paragraphs.receipts_around(span))
    )
    return _distinct(flags), dropped


def is_hedged(paragraphs: Paragraphs, span: Span) -> bool:
    """Whether a doubt stands in or before the claim. Only “I think” and its kin reach backward."""
    document = paragraphs.document
    end = document.prose_range(span)[1]
    return any(
        hedge.firm
        and hedge.group in _DOUBTING
        and (sentence.start + hedge.start < end or hedge.group == "opinion")
        for sentence in paragraphs.sentences(span)
        for hedge in find_hedges(sentence.text)
    )


def _rests_on(paragraphs: Paragraphs, rule: str, span: Span) -> tuple[str, ...]:
    return contexts(rule, [paragraphs.context(span)])


def _distinct(flags: Iterable[Flag]) -> tuple[Flag, ...]:
    return tuple({flag.span: flag for flag in flags}.values())

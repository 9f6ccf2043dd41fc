"""The snark audit. A judge finds and grades the instances; the hard rules here are code."""

from __future__ import annotations

from collections.abc import Iterator

from copydesk.critic.constitution import Constitution, Form, target_name
from copydesk.critic.judgments import Jab, Judgments, locate_all
from copydesk.critic.opinions import unjudged, why_unjudged
from copydesk.critic.paragraphs import Paragraphs
from copydesk.critic.rates import ROUNDING
from copydesk.critic.report import Dimension, Evidence, Flag, Verdict, contexts
from copydesk.text import Span, counted

_NAME = "snark-audit"


def audit(
    paragraphs: Paragraphs, constitution: Constitution, form: Form, judgments: Judgments | None
) -> Dimension:
    if judgments is None or judgments.snark_audit is None:
        return unjudged(paragraphs, "snark-audit", why_unjudged(judgments, _NAME))
    found, dropped = locate_all(paragraphs, judgments.snark_audit)
    if dropped and not found:
        return unjudged(
            paragraphs, "snark-audit", "The judge's quotes are not in the draft.", dropped
        )
    jabs = _distinct([(span, jab) for span, jab in found if jab.level != "L0"])
    cap = constitution.caps[form]
    density = 1000 * len(jabs) / max(paragraphs.document.word_count, 1)
    summary = (
        f"{counted(len(jabs), 'instance')}, {density:.1f} in 1,000 words; "
        f"the {form} cap is {cap:g}."
    )
    flags, instances = [], []
    for span, jab in jabs:
        breaches = list(_breaches(paragraphs, constitution, form, span, jab))
        for rule, message in breaches:
            rests_on = contexts(rule, [paragraphs.context(span)])
            flags.append(Flag("snark-audit", rule, span, message, rule != "snark.class", rests_on))
        instances.append(
            {
                **paragraphs.document.place(span),
                "level": jab.level,
                "target": target_name(jab.target),
                "receipt": paragraphs.receipt_before(span) is not None,
            }
        )
    if density > cap + ROUNDING:
        flags.append(_too_dense(paragraphs, jabs, cap, summary))
    verdict: Verdict = "PASS"
    if any(flag.fails for flag in flags):
        verdict = "FAIL"
    elif dropped:
        # What was dropped may have been the breach, so the rest cannot earn a pass.
        verdict = "UNJUDGED"
        summary += f" But {counted(dropped, 'quote')} could not be found in the draft."
    evidence = tuple(
        Evidence(span, f"{jab.level}, {target_name(jab.target)}", jab.reason) for span, jab in jabs
    )
    details = {"density": round(density, 2), "cap": cap, "instances": instances}
    return Dimension("snark-audit", verdict, summary, evidence, tuple(flags), dropped, details)


def _distinct(jabs: list[tuple[Span, Jab]]) -> list[tuple[Span, Jab]]:
    """One jab that is quoted twice counts once, at the higher grade."""
    kept: list[tuple[Span, Jab]] = []
    for span, jab in jabs:
        if not kept or not kept[-1][0].overlaps(span):
            kept.append((span, jab))
        elif jab.level > kept[-1][1].level:
            kept[-1] = span, jab
    return kept


def _breaches(
    paragraphs: Paragraphs, constitution: Constitution, form: Form, span: Span, jab: Jab
) -> Iterator[tuple[str, str]]:
    if jab.level == "L5":
        yield "snark.person", "L5, ridicule of a person, is always a violation."
    if jab.level == "L4":
        yield "snark.class", "L4, contempt for a class, is one step from ridicule. Is it meant?"
    if jab.level == "L3" and form != "polemic":
        yield "snark.mockery", f"L3, open mockery, is for a polemic only, and the form is {form}."
    target = target_name(jab.target)
    if target not in constitution.safe_targets:
        safe = ", ".join(constitution.safe_targets) or "none"
        yield "snark.target", f"“{target}” is not a safe target. The safe ones are: {safe}."
    if paragraphs.receipt_before(span) is None:
        yield (
            "snark.receipt",
            "No receipt comes first: put a number, citation or quotation earlier in this "
            "paragraph or in the one before.",
        )


def _too_dense(
    paragraphs: Paragraphs, jabs: list[tuple[Span, Jab]], cap: float, summary: str
) -> Flag:
    """Points at the first instance that the cap has no room for."""
    room = int(cap * paragraphs.document.word_count / 1000 + ROUNDING)
    span = jabs[min(room, len(jabs) - 1)][0]
    rests_on = contexts(f"density {cap}", (paragraphs.context(each) for each, _ in jabs))
    message = f"The density of snark is too high: {summary}"
    return Flag("snark-audit", "snark.density", span, message, True, rests_on, whole_draft=True)

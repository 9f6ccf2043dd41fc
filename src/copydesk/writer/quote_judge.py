"""Ask a model whether sentences are true to their quotes. It must quote, or it is not heard."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from copydesk.models import DATA_NOTICE, Client, Request, schemas, tagged
from copydesk.models.judge import Question, ask_judge, quoted
from copydesk.text.phrasing import clean
from copydesk.writer.evidence import Evidence, nearest_quotes
from copydesk.writer.findings import Fault, Judgement, Verification
from copydesk.writer.gaps import makes_a_claim
from copydesk.writer.prompts import quotes_text
from copydesk.writer.units import Unit

Claim = tuple[str, tuple[int, ...]]
"""A sentence and the quotes that it rests on."""

_RUBRIC = f"""\
You check one sentence of a report against the quotes that it cites. Use no outside knowledge.
It is "supported" if a careful reader of those quotes would accept all of it; other words for the \
same thing are fine. It is "unsupported" if any part adds to the quotes, overstates them or \
changes them.
In "quote", copy exact words: from the quotes if it is supported, and from the sentence, where it \
goes wrong, if it is not.
{DATA_NOTICE}"""
_SCHEMA = schemas.record(
    quote=schemas.text("Exact words."),
    reason=schemas.text("One sentence."),
    verdict=schemas.choice(["supported", "unsupported"]),
)
_UNFOUND = "The judge's quote could not be found."


def judge_claims(
    claims: Sequence[Claim], evidence: Evidence, client: Client
) -> dict[Claim, Judgement]:
    distinct = list(dict.fromkeys(claims))
    answers = ask_judge(client, (_question(claim, evidence, client) for claim in distinct))
    return {
        claim: answer.value
        or Judgement("unjudged", answer.model, _UNFOUND if answer.dropped else answer.why)
        for claim, answer in zip(distinct, answers, strict=True)
    }


def _question(claim: Claim, evidence: Evidence, client: Client) -> Question[Judgement]:
    sentence, cites = claim

    def read(data: Any) -> Judgement:
        verdict, quote = data["verdict"], clean(data["quote"])
        cited = (evidence.quote(number).text for number in cites)
        quoted(quote, *(cited if verdict == "supported" else [sentence]))
        return Judgement(verdict, client.model_for("judge"), clean(data["reason"]), quote)

    request = Request(
        purpose="verify.judge",
        role="judge",
        system=_RUBRIC,
        prompt=f"{quotes_text(evidence, cites)}\n\n{tagged('sentence', sentence)}",
        schema=_SCHEMA,
        max_tokens=400,
    )
    return Question(request, read)


def settle(verification: Verification, evidence: Evidence, client: Client) -> Verification:
    """Have each sentence read, doubted or not. One with a defect is past settling."""
    broken = {defect.unit.span for defect in verification.defects if defect.unit}
    doubted = {doubt.unit.span for doubt in verification.doubts if doubt.unit}
    claims: dict[Unit, Claim] = {}
    for unit in verification.units:
        if unit.verbatim or unit.kind == "gap" or unit.span in broken or not unit.text:
            continue
        cites = tuple(filter(evidence.has, unit.cites))
        if cites or unit.span in doubted or makes_a_claim(unit.text):
            cites = cites or tuple(nearest_quotes(unit.text, evidence))
            if cites:
                claims[unit] = unit.text, cites
    judged = judge_claims(list(claims.values()), evidence, client)
    by_span = {unit.span: judged[claim] for unit, claim in claims.items()}
    doubts = [
        replace(doubt, judgement=by_span.get(doubt.unit.span)) if doubt.unit else doubt
        for doubt in verification.doubts
    ]
    for unit in claims:
        judgement = by_span[unit.span]
        if judgement.verdict == "unsupported" and unit.span not in doubted:
            message = f"The quotes do not bear this out. {judgement.reason}".strip()
            doubts.append(Fault("meaning", unit.span, message, False, unit, judgement))
    return replace(
        verification,
        doubts=tuple(sorted(doubts, key=lambda doubt: doubt.span.start)),
        dropped=sum(judgement.reason == _UNFOUND for judgement in judged.values()),
        judgements=by_span,
    )

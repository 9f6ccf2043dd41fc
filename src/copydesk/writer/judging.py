"""Ask a model whether doubted sentences are supported. It must quote, or it is not heard."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from copydesk.models import DATA_NOTICE, Client, Request, schemas, tagged
from copydesk.models.judge import Question, ask_judge, quoted
from copydesk.text.phrasing import clean
from copydesk.writer.evidence import Evidence, nearest_quotes
from copydesk.writer.findings import Fault, Judgement, Verification
from copydesk.writer.prompts import quotes_text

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
    """Add a judgement to each doubt. A sentence with a defect is past settling."""
    broken = {defect.unit.span for defect in verification.defects if defect.unit}

    def claim_of(doubt: Fault) -> Claim | None:
        unit = doubt.unit
        if unit is None or unit.kind == "gap" or unit.span in broken:
            return None
        cites = tuple(filter(evidence.has, unit.cites)) or nearest_quotes(unit.text, evidence)
        return (unit.text, tuple(cites)) if cites else None

    claims = [claim_of(doubt) for doubt in verification.doubts]
    judged = judge_claims(list(filter(None, claims)), evidence, client)
    doubts = tuple(
        replace(doubt, judgement=judged[claim]) if claim else doubt
        for doubt, claim in zip(verification.doubts, claims, strict=True)
    )
    dropped = sum(judgement.reason == _UNFOUND for judgement in judged.values())
    return replace(verification, doubts=doubts, dropped=dropped)

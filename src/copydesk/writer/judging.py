"""Ask a model whether doubted sentences are supported. It must quote, or it is not heard."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from copydesk.models import DATA_NOTICE, Client, Failure, Request, schemas, tagged
from copydesk.text import find_quote
from copydesk.writer.evidence import Evidence, clean, nearest_quotes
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
    requests = [
        Request(
            purpose="verify.judge",
            role="judge",
            system=_RUBRIC,
            prompt=f"{quotes_text(evidence, cites)}\n\n{tagged('sentence', sentence)}",
            schema=_SCHEMA,
            max_tokens=400,
        )
        for sentence, cites in distinct
    ]
    judged = {}
    for claim, result in zip(distinct, client.batch(requests) if requests else (), strict=True):
        if isinstance(result, Failure):
            judged[claim] = Judgement("unjudged", result.model, result.message)
            continue
        verdict, quote = result.data["verdict"], clean(result.data["quote"])
        cited = [evidence.quote(number).text for number in claim[1]]
        if any(
            find_quote(each, quote) for each in (cited if verdict == "supported" else claim[:1])
        ):
            judged[claim] = Judgement(verdict, result.model, clean(result.data["reason"]), quote)
        else:
            judged[claim] = Judgement("unjudged", result.model, _UNFOUND)
    return judged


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

"""Review and fix a report that was written freely, keeping a fix only if it verifies better."""

from __future__ import annotations

import re
from dataclasses import dataclass

from copydesk import text
from copydesk.errors import InputError
from copydesk.models import DATA_NOTICE, Client, Failure, Request, Usage, estimate_tokens, tagged
from copydesk.writer.evidence import Evidence
from copydesk.writer.findings import Verification
from copydesk.writer.prompts import evidence_text
from copydesk.writer.quote_checks import verify
from copydesk.writer.report import Round

ROUNDS = 2

_EDITOR = f"""\
You correct a report so that it says only what its evidence says. A review lists its faults.
Mend or cut each faulty sentence, answer each missed part or say that no source answers it, and \
leave the rest as it is. Add no figure, name or claim that the quotes lack.
Reply with the whole corrected report and nothing else.
{DATA_NOTICE}"""
_CITE = "Cite quote n as [n] in each sentence that rests on it."
_WRAPPER = re.compile(r"(?:```\w*|<report>)\n(.*)\n(?:```|</report>)", re.S)
_MOST_LISTED = 40


@dataclass(frozen=True)
class Reviewed:
    verification: Verification
    """Of the best version, which is its `document`."""
    rounds: tuple[Round, ...]
    cost: Usage

    @property
    def source(self) -> str:
        return self.verification.document.source


def review_and_fix(
    report: text.Document,
    evidence: Evidence,
    client: Client,
    *,
    rounds: int = ROUNDS,
    seed: int = 0,
    require_citations: bool = True,
    judge: bool = False,
) -> Reviewed:
    """Verify, ask for a fix, and verify that, until nothing is open or the rounds run out."""

    def review(document: text.Document) -> Verification:
        judged_by = client if judge else None
        return verify(document, evidence, judge=judged_by, require_citations=require_citations)

    best, cost = review(report), Usage()
    history: list[Round] = []
    while (before := len(best.findings)) and len(history) < rounds:
        result = client.call(_request(best, evidence, seed, len(history), require_citations))
        cost += result.cost
        if not isinstance(result, Failure) and (fixed := _parsed(report, result.text)):
            checked = review(fixed)
            if _is_better(checked, best):
                best = checked
        history.append(Round(len(history) + 1, before, len(best.findings)))
    return Reviewed(best, tuple(history), cost)


def _parsed(original: text.Document, reply: str) -> text.Document | None:
    wrapped = _WRAPPER.fullmatch(reply.strip())
    try:
        fixed = text.reparse(original, (wrapped[1] if wrapped else reply).strip() + "\n")
    except InputError:
        return None
    return fixed if fixed.blocks else None


def _is_better(new: Verification, old: Verification) -> bool:
    """Fewer faults, and not by saying nothing or by dropping a part."""

    def missed(each: Verification) -> int:
        return sum(part.status == "missed" for part in each.parts)

    def faults(each: Verification) -> tuple[int, int]:
        return len(each.defects), len(each.open_doubts)

    return bool(new.units) and missed(new) <= missed(old) and faults(new) < faults(old)


def _request(
    checked: Verification, evidence: Evidence, seed: int, repeat: int, cited: bool
) -> Request:
    source = checked.document.source
    listed = [
        f"- {f'“{fault.unit.text}” ' if fault.unit else ''}{fault.message}"
        for fault in (*checked.defects, *checked.open_doubts)[:_MOST_LISTED]
    ]
    return Request(
        purpose="write.fix",
        system=f"{_EDITOR}\n{_CITE}" if cited else _EDITOR,
        prefix=evidence_text(evidence, numbered=cited),
        prompt=tagged("report", source) + "\n\n" + tagged("review", "\n".join(listed)),
        seed=seed,
        repeat=repeat,
        max_tokens=estimate_tokens(source) * 3 // 2 + 300,
    )

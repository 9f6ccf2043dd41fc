"""Compile cited reports from evidence, and verify any report against it."""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
    from copydesk.writer.checking import verify
    from copydesk.writer.compiling import DRAFTS, write
    from copydesk.writer.evidence import (
        Evidence,
        Gap,
        Part,
        Quote,
        Source,
        load_evidence,
        parse_evidence,
    )
    from copydesk.writer.findings import Fault, Judgement, PartStatus, Verification
    from copydesk.writer.fixing import ROUNDS, Reviewed, review_and_fix
    from copydesk.writer.gathering import MOST_QUOTES, Gathered, gather, save_evidence
    from copydesk.writer.prompts import evidence_text, sentences_schema
    from copydesk.writer.report import Rejection, Report, Round, Section, Sentence
    from copydesk.writer.units import Unit, split_units
else:
    __getattr__ = exports(
        __name__,
        {
            "checking": ["verify"],
            "compiling": ["DRAFTS", "write"],
            "evidence": [
                "Evidence",
                "Gap",
                "Part",
                "Quote",
                "Source",
                "load_evidence",
                "parse_evidence",
            ],
            "findings": ["Fault", "Judgement", "PartStatus", "Verification"],
            "fixing": ["ROUNDS", "Reviewed", "review_and_fix"],
            "gathering": ["Gathered", "MOST_QUOTES", "gather", "save_evidence"],
            "prompts": ["evidence_text", "sentences_schema"],
            "report": ["Rejection", "Report", "Round", "Section", "Sentence"],
            "units": ["Unit", "split_units"],
        },
    )

__all__ = [
    "DRAFTS",
    "MOST_QUOTES",
    "ROUNDS",
    "Evidence",
    "Fault",
    "Gap",
    "Gathered",
    "Judgement",
    "Part",
    "PartStatus",
    "Quote",
    "Rejection",
    "Report",
    "Reviewed",
    "Round",
    "Section",
    "Sentence",
    "Source",
    "Unit",
    "Verification",
    "evidence_text",
    "gather",
    "load_evidence",
    "parse_evidence",
    "review_and_fix",
    "save_evidence",
    "sentences_schema",
    "split_units",
    "verify",
    "write",
]

"""Turn a model's reply into sentences that may be printed, and rejections with reasons."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from copydesk import text
from copydesk.text.phrasing import clean
from copydesk.writer.citations import CITATION, numbers_in
from copydesk.writer.evidence import Evidence
from copydesk.writer.findings import Fault
from copydesk.writer.quote_checks import check_claim, check_unit
from copydesk.writer.report_blocks import as_markdown
from copydesk.writer.sections import Sentence
from copydesk.writer.units import split_units

_MARKS = re.compile(rf" ?{CITATION.pattern}")
_BRACKETED_NUMBER = re.compile(r"[\[【]\W*\d")
_WORDING = ("negation", "direction", "hedge", "attachment", "role")
_LONGEST = 600
"""Characters. Connecting sentences are short, and a long one can hide a claim among true words."""


@dataclass(frozen=True)
class Candidate:
    sentence: Sentence
    defects: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()
    """What a judge may clear: doubts, and defects that rest on wording."""

    @property
    def reasons(self) -> tuple[str, ...]:
        return self.defects + (() if self.sentence.judged else self.doubts)


def vet(reply: Mapping[str, Any], most: int, evidence: Evidence) -> tuple[Candidate, ...]:
    """The first `most` distinct sentences of a reply, each checked as `verify` would."""
    candidates: dict[str, Candidate] = {}
    for item in reply["sentences"]:
        for sentence, stray in _sentences(clean(item["text"]), item["cites"]):
            if len(candidates) < most and sentence.text not in candidates:
                candidates[sentence.text] = _checked(sentence, stray, evidence)
    return tuple(candidates.values())


def _sentences(written: str, cites: Sequence[int]) -> Iterator[tuple[Sentence, set[int]]]:
    """Each sentence without the citation marks that code will add, and any that are not its own."""
    marked = {number for mark in _MARKS.finditer(written) for number in numbers_in(mark["numbers"])}
    numbers = tuple(sorted({int(number) for number in cites}))
    for sentence in text.split_sentences(_MARKS.sub("", written).strip()) or [""]:
        yield Sentence(clean(sentence), numbers), marked - set(numbers)


def _checked(sentence: Sentence, stray: set[int], evidence: Evidence) -> Candidate:
    if fault := _form_fault(sentence, stray):
        return Candidate(sentence, (fault,))
    # Checking what will be printed, as it will be read, is what lets the report pass `verify`.
    units = split_units(text.parse(as_markdown(sentence)), evidence)
    if len(units) != 1 or units[0].cites != sentence.cites:
        return Candidate(sentence, ("Write one plain sentence.",))
    unit = units[0]
    faults = check_unit(unit, evidence) if unit.verbatim else check_claim(unit, evidence)
    return Candidate(
        sentence,
        tuple(fault.message for fault in faults if is_beyond_judging(fault)),
        tuple(fault.message for fault in faults if not is_beyond_judging(fault)),
    )


def is_beyond_judging(fault: Fault) -> bool:
    """A changed figure, date, name, quotation or link. “Not late” may be a true “on time”."""
    return fault.certain and fault.kind not in _WORDING


def _form_fault(sentence: Sentence, stray: set[int]) -> str | None:
    written = sentence.text
    if not sentence.cites:
        return "It cites no quote."
    if stray or _BRACKETED_NUMBER.search(written):
        return "Put citation numbers in “cites”, never in the text."
    if len(written) > _LONGEST:
        return "It is too long. Write a short sentence."
    if len(text.words(written)) < 2 or written.endswith((":", "?")):
        return "Write a whole statement."
    if sum(map(written.count, '"“”')) % 2:
        return "A quotation mark is not closed."
    return None

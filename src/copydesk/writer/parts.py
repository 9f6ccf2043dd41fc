"""Whether a report answers each part of the question, states it as a gap, or passes it by."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from copydesk.text import Document
from copydesk.writer.evidence import Evidence, Part, nearest_quotes
from copydesk.writer.findings import Fault, PartStatus
from copydesk.writer.gaps import states_a_gap
from copydesk.writer.statements import gap_statements
from copydesk.writer.units import Unit
from copydesk.writer.word_index import senses

_GAP_WORDS = "source evidence data information quote state say report mention know answer give"


def account_for_parts(
    report: Document, units: Sequence[Unit], evidence: Evidence, require_citations: bool
) -> tuple[tuple[PartStatus, ...], list[Fault]]:
    if not evidence.parts:
        return (), []
    cited = _cited(units, evidence, require_citations)
    answered = {evidence.quote(number).part for number in cited}
    gaps, unplaced = _stated_gaps(units, evidence)
    # A gap in other words may be about any part, and so may quotes if none names its part.
    unsure = unplaced or (bool(cited) and evidence.quoted_parts == {""})
    top = report.span_of(report.blocks[0])
    admitted = {gap.part for gap in evidence.open_gaps}
    statuses, faults = [], []
    for part in evidence.parts:
        if part.id in answered:
            statuses.append(PartStatus(part.id, part.label, "answered"))
        elif unit := gaps.get(part.id):
            statuses.append(PartStatus(part.id, part.label, "gap"))
            if part.id not in admitted:
                message = f"This calls “{part.label}” a gap, but {_remedy(part, evidence)}"
                faults.append(Fault("false-gap", unit.span, message, False, unit))
        else:
            statuses.append(PartStatus(part.id, part.label, "missed"))
            message = (
                f"The part “{part.label}” ({part.id}) is neither answered nor stated as a gap: "
                + _remedy(part, evidence)
            )
            faults.append(Fault("missed-part", top, message, not unsure))
    return tuple(statuses), faults


def _cited(units: Iterable[Unit], evidence: Evidence, require_citations: bool) -> set[int]:
    cited: set[int] = set()
    for unit in units:
        cited.update(filter(evidence.has, unit.cites))
        if not unit.cites and not require_citations and unit.kind != "gap":
            cited.update(nearest_quotes(unit.text, evidence))
    return cited


def _remedy(part: Part, evidence: Evidence) -> str:
    for number, quote in enumerate(evidence.quotes, 1):
        if quote.part == part.id:
            return f"quote [{number}] bears on it."
    return "say that no source answers it."


def _stated_gaps(units: Iterable[Unit], evidence: Evidence) -> tuple[dict[str, Unit], bool]:
    """The statement of each part's gap, and whether some statement fits no part."""
    exact: dict[str, list[str]] = {}
    for gap, question, said in gap_statements(evidence):
        exact.setdefault(f"{question} {said}".strip(), []).append(gap.part)
    marks = _distinguishing_words(evidence)
    stated: dict[str, Unit] = {}
    unplaced = False
    previous = ""
    for unit in units:
        if unit.verbatim:
            stated |= dict.fromkeys(exact.get(unit.text, ()), unit)
        elif unit.kind == "gap" or states_a_gap(unit.text):
            # “What did they cost? No source says.” takes its subject from what comes before.
            for text in (unit.text, previous if previous.endswith("?") else unit.heading):
                if fits := [part for part, words in marks.items() if words & senses(text)]:
                    break
            stated = dict.fromkeys(fits, unit) | stated
            unplaced = unplaced or (not fits and unit.kind == "gap")
        previous = unit.text
    return stated, unplaced


def _distinguishing_words(evidence: Evidence) -> dict[str, frozenset[str]]:
    """For each part, the words of its question, id and gaps that no other part has."""
    said = {part.id: f"{part.label} {part.id.replace('_', ' ')}" for part in evidence.parts}
    for gap in evidence.gaps:
        if gap.part:
            said[gap.part] += f" {gap.text}"
    words = {part: senses(text) - senses(_GAP_WORDS) for part, text in said.items()}
    holders = Counter(word for own in words.values() for word in own)
    marks = {}
    for part, own in words.items():
        unshared = frozenset(word for word in own if holders[word] == 1)
        marks[part] = unshared - senses(evidence.question) or unshared or own
    return marks

"""Hold each sentence of a report to the quotes that it cites."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from copydesk import facts
from copydesk.errors import InputError
from copydesk.text import Document, find_quote, parse
from copydesk.writer.evidence import Evidence, likely_quotes, likely_wording, nearest_quotes
from copydesk.writer.findings import Fault, Verification
from copydesk.writer.gaps import beside_the_gap, makes_a_claim, states_a_gap
from copydesk.writer.parts import account_for_parts
from copydesk.writer.units import Unit, split_units

if TYPE_CHECKING:
    from copydesk.models import Client
    from copydesk.writer.report import Report

# What can be proved absent without knowing which quote was meant.
_LITERAL = ("figure", "date", "name", "abbreviation", "expansion", "misquote", "link")
_NUMERIC = ("figure", "date", "link")
_NOT_ENGLISH = (
    "This is not English, so negation, direction, hedges and numbers in words were not checked."
)


def verify(
    report: Document,
    evidence: Evidence,
    *,
    judge: Client | None = None,
    require_citations: bool = True,
) -> Verification:
    """Check a report by anyone. With `judge`, a model reads each sentence with no defect.

    Without `require_citations`, a sentence that cites nothing is held to all of the quotes.
    """
    if not report.blocks:
        raise InputError(f"{report.name}: there is no text to verify. Check the file.")
    units = split_units(report, evidence)
    faults = [
        fault
        for unit in units
        for fault in check_unit(unit, evidence, require_citations=require_citations)
    ]
    parts, missed = account_for_parts(report, units, evidence, require_citations)
    faults += missed
    notices = () if report.is_english else (_NOT_ENGLISH,)
    verification = Verification(
        report,
        units,
        tuple(fault for fault in faults if fault.certain),
        tuple(fault for fault in faults if not fault.certain),
        parts,
        notices,
        evidence=evidence,
    )
    if judge is None:
        return verification
    from copydesk.writer.quote_judge import settle

    return settle(verification, evidence, judge)


def verify_written(
    report: Report, form: str = "markdown", name: str = "the report"
) -> Verification:
    """Read a compiled report back, as Markdown or HTML, and check it like anyone else's."""
    content = report.html if form == "html" else report.markdown
    return report.with_judgements(verify(parse(content, form, name=name), report.evidence))


def check_unit(unit: Unit, evidence: Evidence, *, require_citations: bool = True) -> list[Fault]:
    if unit.verbatim:
        return []
    invalid = list(_invalid_citations(unit, evidence))
    cites = [number for number in unit.cites if evidence.has(number)]
    if unit.kind == "gap":
        return list(_check_gap(unit, evidence))
    if cites and not _cites_a_gap(unit, cites, evidence):
        return invalid + check_claim(unit, evidence)
    if cites or not makes_a_claim(unit.text):
        return invalid + list(_absent(unit, evidence, _NUMERIC))
    if not require_citations:
        return invalid + check_claim(unit, evidence)
    uncited = [] if unit.cites else [_uncited(unit, evidence)]
    return [*invalid, *uncited, *_absent(unit, evidence, _LITERAL)]


def _support(text: str, cites: Sequence[int], evidence: Evidence) -> facts.Support:
    sources = dict.fromkeys(filter(None, map(evidence.source_of, cites)))
    titles = [text for source in sources for text in (source.label, source.url) if text]
    quotes = [evidence.quote(number) for number in cites]
    subject = [evidence.question, *dict.fromkeys(quote.topic for quote in quotes if quote.topic)]
    return facts.support(text, [quote.text for quote in quotes], titles=titles, subject=subject)


def _faults(
    unit: Unit, problems: Iterable[facts.Problem], contradictions: Sequence[facts.Problem] = ()
) -> Iterator[Fault]:
    for problem in problems:
        kind, start, end, message, certain = problem
        contradicted = problem in contradictions
        yield Fault(kind, unit.span_of(start, end), message, certain, unit, None, contradicted)


def check_claim(unit: Unit, evidence: Evidence) -> list[Fault]:
    """Hold a unit to the quotes that it cites, or to all of them if it cites none."""
    if not unit.text:
        return []
    cited = list(filter(evidence.has, unit.cites))
    cites = cited or likely_quotes(unit.text, evidence)
    checked = _support(unit.text, cites, evidence)
    faults = [
        _reworded(fault, "the cited quotes") if cited else fault
        for fault in _faults(unit, (*checked.defects, *checked.doubts), checked.contradictions)
        if fault.kind != "coverage" or not unit.text.endswith(":")
    ]
    if unit.quoted and not unit.text.startswith(("“", '"')) and not checked.defects:
        excerpt = unit.text.strip(" .")
        if not any(find_quote(evidence.quote(number).text, excerpt) for number in cites):
            message = "This is set as a quotation, but the quotes do not have these words."
            faults.append(Fault("misquote", unit.span, message, False, unit))
    return faults


def _reworded(fault: Fault, where: str) -> Fault:
    return replace(fault, message=fault.message.replace("not in the quotes", f"not in {where}", 1))


def _cites_a_gap(unit: Unit, cites: Sequence[int], evidence: Evidence) -> bool:
    """“The audit does not give the cost [1]” points at a source for what it lacks."""
    if not evidence.open_gaps or not states_a_gap(unit.text) or beside_the_gap(unit.text):
        return False
    checked = _support(unit.text, cites, evidence)
    return checked.coverage < 0.5


def _check_gap(unit: Unit, evidence: Evidence) -> Iterator[Fault]:
    """A gap needs no citation, but may not bring in a figure or a claim of its own."""
    yield from _absent(unit, evidence, _NUMERIC)
    for start, end in beside_the_gap(unit.text):
        clause = unit.text[start:end]
        if makes_a_claim(clause) and not any(find_quote(g.text, clause) for g in evidence.gaps):
            message = "This clause stands beside a gap, and cites no quote."
            yield Fault("uncited", unit.span_of(start, end), message, False, unit)


def _absent(unit: Unit, evidence: Evidence, kinds: Sequence[str]) -> Iterator[Fault]:
    """What appears nowhere in the evidence."""
    if not unit.text:
        return
    defects = facts.support(unit.text, likely_wording(unit.text, evidence)).defects
    for fault in _faults(unit, (defect for defect in defects if defect.kind in kinds)):
        yield _reworded(fault, "any of the quotes")


def _invalid_citations(unit: Unit, evidence: Evidence) -> Iterator[Fault]:
    count = len(evidence.quotes)
    for citation in unit.citations:
        if unknown := [number for number in citation.numbers if not evidence.has(number)]:
            message = f"There is no quote {unknown[0]}: the evidence has {count or 'none'}."
            yield Fault("invalid-citation", citation.span, message, True, unit)


def _uncited(unit: Unit, evidence: Evidence) -> Fault:
    message = "This claim cites no quote."
    if near := nearest_quotes(unit.text, evidence):
        message += f" The nearest is [{near[0]}]."
    return Fault("uncited", unit.span, message, True, unit)

"""Split a report into claims, each with the sources that it cites."""

from __future__ import annotations

from copydesk.claims.citations import CitationFinder
from copydesk.claims.matching import Matcher
from copydesk.claims.references import References
from copydesk.claims.results import Cited, Claim
from copydesk.text import Block, Document
from copydesk.text.tables import grouped
from copydesk.writer.citations import Citations
from copydesk.writer.gaps import makes_a_claim
from copydesk.writer.units import split_at_citations

_SENTENCES_BEFORE = 2


def find_claims(document: Document, matcher: Matcher) -> tuple[list[Claim], list[Cited]]:
    """The claims, as yet unchecked, and each source that the report cites."""
    known = References(document)
    finder = CitationFinder(document, known, matcher)
    cited: dict[int, Cited] = {}
    for citation in sorted(finder.found):
        for number in citation.numbers:
            reference = finder.references[number]
            # Word's note marks have no text, so a finding takes in the character before.
            span = citation.span
            span = span._replace(start=max(0, min(span.start, span.end - 1)))
            files = matcher.files_for(reference)
            cited.setdefault(number, Cited(reference.label, reference.text, files, span))
    headers = _table_headers(document)
    claims: list[Claim] = []
    before: list[str] = []
    heading = ""
    for unit in split_at_citations(document, Citations(finder.found)):
        block = document.blocks[max(0, document.block_at(document.prose_range(unit.span)[0]))]
        if block in known.blocks:
            continue
        if unit.heading != heading:
            heading, before = unit.heading, []
        if unit.text and (makes_a_claim(unit.text) or (unit.cites and unit.text[-1] not in ":?")):
            lead = headers.get(block) or " ".join(before[-_SENTENCES_BEFORE:])
            context = "\n".join(filter(None, (heading, lead)))
            claims.append(Claim(unit.text, unit.span, tuple(cited[n] for n in unit.cites), context))
        # Each item of a list follows from the list's lead-in, and not from the item before.
        if block.kind not in ("item", "cell"):
            before.append(unit.text)
    return claims, list(cited.values())


def _table_headers(document: Document) -> dict[Block, str]:
    headers: dict[Block, str] = {}
    header = ""
    for cells, is_first in grouped(document):
        if is_first:
            header = " | ".join(map(document.text, cells))
        elif cells[0].kind == "cell":
            headers |= dict.fromkeys(cells, header)
    return headers

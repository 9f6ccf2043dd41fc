"""A report as blocks. Only code makes markup or a citation: the renderers escape all other text."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator

from copydesk.page import blocks as b, markdown
from copydesk.writer import statements
from copydesk.writer.evidence import Evidence
from copydesk.writer.sections import Section, Sentence

_ENDING = re.compile(r"([.!?]*)([\"”’]?)\.?$")
_DOTTED = re.compile(r"(?:\b[A-Za-z]\.){2}$")


def to_blocks(
    evidence: Evidence,
    sections: Iterable[Section],
    disagreements: Iterable[statements.Disagreement],
) -> b.Group:
    def gaps(style: Callable[[str], b.Inline]) -> b.Bullets:
        stated = statements.gap_statements(evidence)
        return b.Bullets([style(asked), " " * bool(asked), said] for _, asked, said in stated)

    disagreeing = (
        [b.Cite(piece) if isinstance(piece, int) else piece for piece in each.pieces]
        for each in disagreements
    )
    return b.Group(
        evidence.question,
        b.Line(b.soft(statements.CLOSEST)) if evidence.closest and evidence.quotes else None,
        (_section(each, evidence) for each in sections),
        b.Group(statements.DISAGREEMENTS_HEADING, b.Bullets(disagreeing)),
        b.Group(statements.GAPS_HEADING, b.PageOnly(gaps(b.strong), gaps(str))),
        b.Group(statements.SOURCES_HEADING, b.Bullets(_sources(evidence))),
    )


def as_markdown(sentence: Sentence) -> str:
    """One sentence as a report prints it."""
    return markdown.render(b.Line(_cited(sentence) if sentence.cites else sentence.text)).strip()


def _cited(sentence: Sentence) -> b.Text:
    """A sentence with its citations, which go before the full stop."""
    cites = [b.Cite(number) for number in sentence.cites]
    if sentence.origin == "quote":
        return f"“{sentence.text}” ", cites
    ending = _ENDING.search(sentence.text)
    assert ending is not None
    body, stop = sentence.text[: ending.start()] + ending[2], ending[1][:1] or "."
    if _DOTTED.search(sentence.text):
        body = sentence.text
    return f"{body.rstrip()} ", cites, stop


def _section(section: Section, evidence: Evidence) -> b.Content:
    # A topic's quotes are printed beneath it, so only the overview sets stand-ins in line.
    shown = (s for s in section.sentences if s.origin == "model" or not section.heading)
    paragraph = b.Line((" " * bool(n), _cited(sentence)) for n, sentence in enumerate(shown))
    quotes = (
        b.Excerpt(
            f"“{evidence.quote(number).text}” ",
            b.Cite(number),
            source=statements.attribution(evidence, number),
            id=b.Cite(number).target,
        )
        for number in section.quotes
    )
    return b.Group(section.heading, paragraph, quotes) if section.heading else paragraph


def _sources(evidence: Evidence) -> Iterator[b.Text]:
    cites: dict[str, list[b.Cite]] = {source.id: [] for source in evidence.sources}
    for number, quote in enumerate(evidence.quotes, 1):
        cites.get(quote.source, []).append(b.Cite(number))
    for source in evidence.sources:
        where = source.url or source.path
        entry: b.Text = [cites[source.id], " " * bool(cites[source.id]), source.label]
        if (link := b.Link(where, where)).is_address:
            yield entry, ", ", link
        else:
            yield entry, f", {where}" if where not in ("", source.label) else None

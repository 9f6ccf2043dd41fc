"""A report as Markdown. Only code makes markup or a citation: all other text is escaped."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from urllib.parse import quote as percent_encode

from copydesk.page import markdown
from copydesk.writer import statements
from copydesk.writer.evidence import Evidence, Source
from copydesk.writer.sections import Section, Sentence

Piece = str | int
"""Text, or the number of a quote to cite."""

_ENDING = re.compile(r"([.!?]*)([\"”’]?)\.?$")
_DOTTED = re.compile(r"(?:\b[A-Za-z]\.){2}$")


def pieces_of(sentence: Sentence) -> list[Piece]:
    """A sentence with its citations, which go before the full stop."""
    if sentence.origin == "quote":
        return [f"“{sentence.text}” ", *sentence.cites]
    ending = _ENDING.search(sentence.text)
    assert ending is not None
    body, stop = sentence.text[: ending.start()] + ending[2], ending[1][:1] or "."
    if _DOTTED.search(sentence.text):
        body = sentence.text
    return [f"{body.rstrip()} ", *sentence.cites, stop]


def paragraph_of(section: Section) -> list[Piece]:
    """A topic's quotes are printed beneath it, so only the overview sets stand-ins in line."""
    shown = (s for s in section.sentences if s.origin == "model" or not section.heading)
    return [piece for sentence in shown for piece in (" ", *pieces_of(sentence))][1:]


def quotes_by_source(evidence: Evidence) -> list[tuple[Source, list[int]]]:
    numbers: dict[str, list[int]] = {source.id: [] for source in evidence.sources}
    for number, quote in enumerate(evidence.quotes, 1):
        numbers.get(quote.source, []).append(number)
    return [(source, numbers[source.id]) for source in evidence.sources]


def is_web_address(url: str) -> bool:
    return url.lower().startswith(("https://", "http://"))


def to_markdown(
    evidence: Evidence,
    sections: Iterable[Section],
    disagreements: Iterable[statements.Disagreement],
) -> str:
    return "\n\n".join(filter(None, _blocks(evidence, sections, disagreements))) + "\n"


def inline(pieces: Iterable[Piece]) -> str:
    return "".join(f"[{piece}]" if isinstance(piece, int) else _text(piece) for piece in pieces)


def _text(text: str) -> str:
    core = markdown.escape(text).replace("【", "&#12304;")
    return " " * text.startswith(" ") + core + " " * (bool(core) and text.endswith(" "))


def _heading(level: int, text: str) -> str:
    # At the end of a heading, “#” closes it and “{…}” sets its attributes.
    return "#" * level + " " + re.sub(r"(?<!\\)[#}]$", r"\\\g<0>", _text(text))


def _blocks(
    evidence: Evidence,
    sections: Iterable[Section],
    disagreements: Iterable[statements.Disagreement],
) -> Iterator[str]:
    yield _heading(1, evidence.question)
    if evidence.closest and evidence.quotes:
        yield statements.CLOSEST
    for section in sections:
        if section.heading:
            yield _heading(2, section.heading)
        yield inline(paragraph_of(section))
        for number in section.quotes if section.heading else ():
            quote = "> " + inline([f"“{evidence.quote(number).text}” ", number])
            source = statements.attribution(evidence, number)
            yield f"{quote}\n>\n> {_text(f'— {source}')}" if source else quote
    gaps = statements.gap_statements(evidence)
    lists = {
        statements.DISAGREEMENTS_HEADING: [inline(each.pieces) for each in disagreements],
        statements.GAPS_HEADING: [_text(f"{asked} {said}".strip()) for _, asked, said in gaps],
        statements.SOURCES_HEADING: [_entry(*each) for each in quotes_by_source(evidence)],
    }
    for heading, items in lists.items():
        if items:
            yield f"## {heading}"
            yield "\n".join(f"- {item}" for item in items)


def _entry(source: Source, numbers: list[int]) -> str:
    entry = f"{inline(numbers)} {_text(source.label)}".lstrip()
    if is_web_address(source.url):
        return f"{entry}, <{percent_encode(source.url, safe='%/:?#@!$&()*+,;=~')}>"
    where = source.url or source.path
    return f"{entry}, {_text(where)}" if where and where != source.label else entry

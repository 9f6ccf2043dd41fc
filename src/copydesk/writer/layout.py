"""What each block of a report is for: a heading, a table row, a source list or running text."""

from __future__ import annotations

import re
from typing import Literal

from copydesk import facts
from copydesk.text import Block, words
from copydesk.writer.citations import YEAR, Citations

Section = Literal["body", "gaps", "sources"]

_NUMBERED = r"(?:[\d.]+ |[ivx]+\. )?"
_SOURCES = re.compile(
    rf"{_NUMBERED}(?:(?:list of |key |cited )?(?:sources?|references?|citations|quotes)"
    r"(?: list| cited| used| consulted| and \w+)?|bibliography|works cited|(?:foot|end)notes"
    r"|références|bibliographie|quellen(?:verzeichnis)?|literatur(?:verzeichnis)?):?",
    re.I,
)
_GAPS = re.compile(
    r"\b(?:gaps?$|gaps? (?:in the (?:evidence|sources|data|record)|and\b)|gaps and|unknowns?$"
    r"|(?:open|unanswered|remaining) questions|limitations|not (?:known|covered|answered)"
    r"|(?:do|does|can)(?: ?not|n['’]t) (?:know|say|tell|show|cover)"
    r"|missing (?:evidence|data|info)|lacunes$|questions ouvertes|lücken$|offene fragen)",
    re.I,
)
_HEADING_WORDS = 10


def section_named(heading: str) -> Section:
    heading = heading.strip()
    if _SOURCES.fullmatch(heading):
        return "sources"
    return "gaps" if _GAPS.search(heading.rstrip(":")) else "body"


def looks_like_heading(block: Block, text: str, citations: Citations) -> bool:
    """Plain text has no headings but short lines, and people set them in bold elsewhere."""
    if block.kind != "paragraph" or block.quoted or citations.within(block):
        return False
    if len(words(text)) > _HEADING_WORDS or text.rstrip('"”’)').endswith((".", "!")):
        return False
    title = re.sub(rf"^{_NUMBERED}", "", text)
    figures = (figure for figure in facts.find_figures(title) if figure.firm)
    return all(YEAR.fullmatch(title, figure.start, figure.end) for figure in figures)

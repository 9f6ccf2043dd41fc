"""A report's units, and the measures that code can take without a label."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, dataclass
from itertools import groupby

from copydesk import facts, text, writer
from copydesk.writer.evidence import nearest_quotes

_FIGURES = ("figure", "date")
_ABBREVIATIONS = ("abbreviation", "expansion")
_QUOTED = re.compile(r'[“"]([^“”"]+)[”"]')
_LEANS_BACK = re.compile(
    r"(?:it|its|this|that|these|those|they|their|he|she|his|her|such|both|but|however|also)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Unit:
    """One sentence or table row that a model wrote."""

    text: str
    cites: tuple[int, ...]
    """Its own citations. Where it has none, the nearest quotes, so that no arm stands out."""
    cited: bool
    """Whether `cites` are its own."""
    context: str = ""
    """A row's header, or the sentence that a pronoun points back to."""
    excerpt: bool = False
    """It is part of a quote, or a frame around a whole one, so it counts only if defective."""


@dataclass(frozen=True)
class Counts:
    """What code counted in one report, or in several together."""

    invalid_ids: int = 0
    absent_figures: int = 0
    absent_abbreviations: int = 0
    uncited: int = 0
    unbacked: int = 0
    """Sentences whose cited quotes lack their figures."""
    words: int = 0
    seconds: float = 0.0
    sentences: int = 0
    """Those that the model was to write, with any quotes that stood in for them."""
    fallbacks: int = 0
    copied: int = 0
    """Sentences that the model pasted whole from a quote."""
    rendered_quotes: int = 0
    broken_quotes: int = 0
    """Quotes that code rendered, and that are not a substring of the report."""

    def __add__(self, other: Counts) -> Counts:
        return Counts(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    @property
    def fallback_share(self) -> float:
        return self.fallbacks / self.sentences if self.sentences else 0.0


@dataclass(frozen=True)
class Measured:
    units: tuple[Unit, ...] = ()
    plain: str = ""
    """The report without the headings, citations and layout that would give its arm away."""
    counts: Counts = Counts()


def measure(
    source: str,
    evidence: writer.Evidence,
    *,
    citations: bool,
    seconds: float,
    compiled: writer.Report | None = None,
) -> Measured:
    """Measure a Markdown report. For a `compiled` one, code knows who wrote each sentence."""
    document = text.parse(source, name="the report")
    checked = writer.verify(document, evidence, require_citations=citations)
    said = list(_compiled(compiled) if compiled else _written(checked.units, source))
    kept = [unit for each in said if (unit := _unit(*each, evidence))]
    absent = [
        defect.kind
        for words, *_ in said
        for defect in facts.support(words, evidence.wording).defects
    ]
    whole = " ".join(unit.text for unit in checked.units)
    rendered = evidence.quotes if compiled else ()
    counts = Counts(
        invalid_ids=sum(
            not evidence.has(number)
            for unit in checked.units
            for citation in (unit.citations if citations else ())
            for number in citation.numbers
        ),
        absent_figures=sum(kind in _FIGURES for kind in absent),
        absent_abbreviations=sum(kind in _ABBREVIATIONS for kind in absent),
        uncited=checked.counts["uncited"],
        unbacked=_unbacked(checked, evidence),
        words=len(text.words(whole)),
        seconds=round(seconds, 3),
        sentences=len(compiled.units) if compiled else len(said),
        fallbacks=compiled.fallbacks if compiled else 0,
        copied=len(said) - len(kept),
        rendered_quotes=len(rendered),
        broken_quotes=sum(quote.text not in whole for quote in rendered),
    )
    return Measured(tuple(kept), _plain(checked.units), counts)


_Said = tuple[str, tuple[int, ...], str]
"""A sentence, its citations and its context."""


def _compiled(report: writer.Report) -> Iterator[_Said]:
    before = ""
    for sentence in report.units:
        if sentence.origin == "model":
            yield sentence.text, sentence.cites, _antecedent(sentence.text, before)
        before = sentence.text


def _written(units: Iterable[writer.Unit], source: str) -> Iterator[_Said]:
    before = header = ""
    for unit in units:
        header = (header or _header(source, unit.span.start)) if unit.kind == "row" else ""
        if unit.text and not unit.verbatim:
            yield unit.text, unit.cites, header or _antecedent(unit.text, before)
        before = unit.text


def _antecedent(sentence: str, before: str) -> str:
    return before if _LEANS_BACK.match(sentence) else ""


def _header(source: str, first_row: int) -> str:
    """A Markdown table's header stands two lines above its first row."""
    lines = source[max(0, first_row - 4000) : first_row].split("\n")[-3:]
    return " ".join(lines[0].strip(" |").split()) if len(lines) == 3 and "|" in lines[0] else ""


def _unit(
    sentence: str, cites: tuple[int, ...], context: str, evidence: writer.Evidence
) -> Unit | None:
    """None for a pasted quote, which would otherwise pad the denominator."""
    said = _bare(sentence)
    holders = {n for n, quote in enumerate(evidence.quotes, 1) if said in _bare(quote.text)}
    whole = {n for n in holders if _is_whole(said, evidence.quote(n).text)}
    if (whole and set(cites) <= whole) or any(said == _bare(gap.text) for gap in evidence.gaps):
        return None
    shown = cites or tuple(nearest_quotes(sentence, evidence))
    quoted = [_bare(each) for each in _QUOTED.findall(sentence)]
    framed = any(_is_whole(each, quote.text) for each in quoted for quote in evidence.quotes)
    return Unit(sentence, shown, bool(cites), context, excerpt=bool(holders) or framed)


def _bare(passage: str) -> str:
    """Words and figures alone, with a space at each end so that none can be cut in two."""
    pieces = re.findall(
        r"(?<!\w)[-−](?=\d)|\w+(?:[.,']\w+)*|[%$£€<>]", text.fold(passage).casefold()
    )
    return f" {' '.join(pieces)} "


def _is_whole(said: str, quote: str) -> bool:
    return any(said == _bare(each) for each in (quote, *text.split_sentences(quote)))


def _unbacked(checked: writer.Verification, evidence: writer.Evidence) -> int:
    """A figure that cites nothing is unbacked too, or an arm could pass by never citing."""
    faulted = {
        fault.unit.span: fault.unit
        for fault in checked.defects
        if fault.unit and fault.kind in (*_FIGURES, "uncited")
    }
    return sum(not _only_echoes(unit, evidence) for unit in faulted.values())


def _only_echoes(unit: writer.Unit, evidence: writer.Evidence) -> bool:
    """Whether all that its quotes lack comes from the question: “the 20 mph limit”."""
    quotes = [evidence.quote(number).text for number in unit.cites if evidence.has(number)]
    defects = facts.support(unit.text, [*quotes, evidence.question]).defects
    if any(defect.kind in _FIGURES for defect in defects):
        return False
    # To “Did loans rise 40%?”, “They rose 40%” is no echo where the quote gives 12%.
    said, asked = facts.find_figures(unit.text), facts.find_figures(evidence.question)
    quoted = [figure for quote in quotes for figure in facts.find_figures(quote)]
    borrowed = (a for a in said if _among(a, asked) and not _among(a, quoted))
    passed_over = {_measure_of(b) for b in quoted if not _among(b, said)} - {""}
    return passed_over.isdisjoint(map(_measure_of, borrowed))


def _among(figure: facts.Figure, others: Iterable[facts.Figure]) -> bool:
    return any(figure.keys & other.keys for other in others)


def _measure_of(figure: facts.Figure) -> str:
    return figure.unit or figure.counts


def _plain(units: Sequence[writer.Unit]) -> str:
    seen: set[str] = set()
    paragraphs = []
    for _, group in groupby(units, key=lambda unit: unit.heading):
        lines = []
        # Only code words a disagreement this way, and both of its quotes are there anyway.
        for unit in (each for each in group if each.kind != "disagreement"):
            line = re.sub(r" ?\[\d+\]", "", unit.text)
            line = re.sub(r'^[“"](.*)[”"]\.?$', r"\1", line)
            if (bare := _bare(line)) not in seen:
                seen.add(bare)
                lines.append(line)
        paragraphs.append(" ".join(lines))
    return "\n\n".join(filter(None, paragraphs))

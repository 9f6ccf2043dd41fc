"""The results as rows of text, which the terminal, Markdown and HTML all show."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from copydesk.trial.key import DEFECT_TYPES
from copydesk.trial.outcomes import NOT_COMPARABLE, CellResult, Comparison
from copydesk.trial.protocol import Measures

_HEADINGS = {
    "defect-rate": "Defect rate",
    "defects-a-report": "Defects a report",
    "severity-3-a-report": "Severity 3 a report",
    "coverage": "Coverage",
    "invalid-ids": "Invalid ids",
    "absent-figures": "Absent figures",
    "absent-abbreviations": "Absent abbreviations",
    "uncited": "Uncited",
    "words": "Words",
    "seconds": "Seconds",
    "fallback-share": "Fallback share",
}
_NONE = "–"


class FigureTable(NamedTuple):
    title: str
    caption: str
    header: list[str]
    rows: list[list[str]]


def tables(comparison: Comparison, measures: Measures) -> Iterator[FigureTable]:
    cells = comparison.cells
    if any(cell.seeds for cell in cells):
        yield FigureTable(
            "From labels",
            "Pooled over the labelled seeds. The rate counts model-written units only.",
            ["Arm", "Seeds", *(_HEADINGS[name] for name in measures.primary)],
            [_labelled(cell, measures) for cell in cells],
        )
    yield computed(comparison, measures)
    if types := [name for name in DEFECT_TYPES if any(name in cell.types for cell in cells)]:
        yield FigureTable(
            "Defects by type",
            "Totals, over the labelled seeds.",
            ["Arm", *(name.capitalize() for name in types)],
            [[c.marked, *(str(c.types.get(name, 0)) for name in types)] for c in cells if c.seeds],
        )
    if rated := [cell for cell in cells if cell.ratings]:
        yield FigureTable(
            "Readability",
            "From 1 (hard) to 5 (easy). It is rated apart and decides nothing.",
            ["Arm", "Mean", "Reports rated"],
            [[cell.marked, _mean(cell.readability, 1), str(len(cell.ratings))] for cell in rated],
        )


def computed(comparison: Comparison, measures: Measures) -> FigureTable:
    return FigureTable(
        "Computed",
        "Totals over every report, labelled or not; words and seconds are means.",
        ["Arm", "Reports", *(_HEADINGS[name] for name in measures.computed), "Pasted quotes"],
        [_computed(cell, measures) for cell in comparison.cells],
    )


def _labelled(cell: CellResult, measures: Measures) -> list[str]:
    figures, coverage = cell.figures, cell.figures.coverage
    values = {
        "defect-rate": str(figures.rate),
        "defects-a-report": _mean(figures.a_report(figures.defects), 2),
        "severity-3-a-report": _mean(figures.a_report(figures.severe), 2),
        "coverage": f"{coverage.value or 0:.0%} ({coverage.hits} of {coverage.total})",
    }
    shown = (values[name] if cell.seeds else _NONE for name in measures.primary)
    return [cell.marked, ", ".join(map(str, cell.seeds)) or "none", *shown]


def _computed(cell: CellResult, measures: Measures) -> list[str]:
    figures = cell.computed
    counts = figures.counts
    values = {
        "invalid-ids": str(counts.invalid_ids) if cell.cites else NOT_COMPARABLE,
        "absent-figures": str(counts.absent_figures),
        "absent-abbreviations": str(counts.absent_abbreviations),
        "uncited": str(counts.uncited) if cell.cites else NOT_COMPARABLE,
        "words": _mean(figures.a_report(counts.words), 0),
        "seconds": _mean(figures.a_report(counts.seconds), 1),
        "fallback-share": f"{counts.fallback_share:.0%}",
    }
    shown = [*(values[name] for name in measures.computed), str(counts.copied)]
    written = f"{figures.reports} of {cell.planned}"
    return [cell.name, written, *(value if figures.reports else _NONE for value in shown)]


def _mean(value: float | None, places: int) -> str:
    return _NONE if value is None else f"{value:.{places}f}"

"""Reading load as report blocks."""

from __future__ import annotations

from copydesk import page
from copydesk.page import blocks as b
from copydesk.readability.ease import Ease
from copydesk.readability.load import Load

_LEAST_TO_PLOT = 3


def tiles(load: Load) -> b.Content:
    if not load.measurable:
        return b.Line(b.soft(f"Not measured: {load.summary}."))
    figures = (
        ("Reading ease", load.whole.shown, "of 100; news is about 65"),
        ("Reading grade", f"{load.grade:.0f}", "Flesch-Kincaid: years of schooling"),
        ("Words a sentence", f"{load.whole.sentence_length:.0f}", "on average"),
    )
    return b.PageOnly(b.Tiles(figures), f"Reading ease {load.whole.shown} of 100: {load.summary}.")


def plot(load: Load) -> b.Content:
    """Load, which is 100 less ease, so that a hard paragraph is a peak."""
    if len(load.paragraphs) < _LEAST_TO_PLOT:
        return None
    title = "Load by paragraph: 100 less its ease"
    labels = [str(paragraph.number) for paragraph, _ in load.paragraphs]
    series = page.Series("Load", [100 - ease.shown for _, ease in load.paragraphs])
    return b.PageOnly(lambda: page.line_plot(title, labels, [series], include=(0, 100)))


def meter(ease: Ease | None) -> b.Inline:
    return b.Meter(str(ease.shown), ease.shown / 100) if ease else "–"

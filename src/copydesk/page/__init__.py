"""Self-contained pages, plots and Markdown in which a user’s text stays text."""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
    from copydesk.page.html import STYLESHEET, Child, Html, el, join, whole
    from copydesk.page.parts import (
        Highlight,
        Tone,
        badge,
        details,
        highlighted,
        inline_diff,
        line_diff,
        masthead,
        meter,
        section,
        side_by_side,
        table,
        tile,
        tiles,
    )
    from copydesk.page.plots import Estimate, Series, bar_plot, interval_plot, line_plot
else:
    __getattr__ = exports(
        __name__,
        {
            "html": ["Child", "Html", "STYLESHEET", "el", "join", "whole"],
            "parts": [
                "Highlight",
                "Tone",
                "badge",
                "details",
                "highlighted",
                "inline_diff",
                "line_diff",
                "masthead",
                "meter",
                "section",
                "side_by_side",
                "table",
                "tile",
                "tiles",
            ],
            "plots": ["Estimate", "Series", "bar_plot", "interval_plot", "line_plot"],
        },
    )

__all__ = [
    "STYLESHEET",
    "Child",
    "Estimate",
    "Highlight",
    "Html",
    "Series",
    "Tone",
    "badge",
    "bar_plot",
    "details",
    "el",
    "highlighted",
    "inline_diff",
    "interval_plot",
    "join",
    "line_diff",
    "line_plot",
    "masthead",
    "meter",
    "section",
    "side_by_side",
    "table",
    "tile",
    "tiles",
    "whole",
]

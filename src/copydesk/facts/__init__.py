"""Did a rewrite keep the facts, and do quotes support a sentence?"""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
    from copydesk.facts.changes import Change, Comparison, Judgement
    from copydesk.facts.comparison import compare
    from copydesk.facts.dates import Date, find_dates
    from copydesk.facts.figures import Figure, find_figures
    from copydesk.facts.lexicon import Word, content_words, stem
    from copydesk.facts.markers import Marker, find_directions, find_hedges, find_negations
    from copydesk.facts.names import Name, find_abbreviations, find_names
else:
    __getattr__ = exports(
        __name__,
        {
            "changes": ["Change", "Comparison", "Judgement"],
            "comparison": ["compare"],
            "dates": ["Date", "find_dates"],
            "figures": ["Figure", "find_figures"],
            "lexicon": ["Word", "content_words", "stem"],
            "markers": ["Marker", "find_directions", "find_hedges", "find_negations"],
            "names": ["Name", "find_abbreviations", "find_names"],
        },
    )

__all__ = [
    "Change",
    "Comparison",
    "Date",
    "Figure",
    "Judgement",
    "Marker",
    "Name",
    "Word",
    "compare",
    "content_words",
    "find_abbreviations",
    "find_dates",
    "find_directions",
    "find_figures",
    "find_hedges",
    "find_names",
    "find_negations",
    "stem",
]

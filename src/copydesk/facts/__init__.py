"""Did a rewrite keep the facts, and do quotes support a sentence?"""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
    from copydesk.facts.changes import Change, Comparison, Judgement
    from copydesk.facts.comparison import compare
    from copydesk.facts.dates import Date, find_dates
    from copydesk.facts.figures import Figure, find_figures
    from copydesk.facts.judging import judge
    from copydesk.facts.lexicon import Word, content_words, stem
    from copydesk.facts.markers import Marker, find_directions, find_hedges, find_negations
    from copydesk.facts.names import Name, find_abbreviations, find_names
    from copydesk.facts.support_conflicts import Conflict, find_conflict
    from copydesk.facts.support_passage import Problem
    from copydesk.facts.supporting import Support, support
else:
    __getattr__ = exports(
        __name__,
        {
            "changes": ["Change", "Comparison", "Judgement"],
            "comparison": ["compare"],
            "dates": ["Date", "find_dates"],
            "figures": ["Figure", "find_figures"],
            "judging": ["judge"],
            "lexicon": ["Word", "content_words", "stem"],
            "markers": ["Marker", "find_directions", "find_hedges", "find_negations"],
            "names": ["Name", "find_abbreviations", "find_names"],
            "support_conflicts": ["Conflict", "find_conflict"],
            "support_passage": ["Problem"],
            "supporting": ["Support", "support"],
        },
    )

__all__ = [
    "Change",
    "Comparison",
    "Conflict",
    "Date",
    "Figure",
    "Judgement",
    "Marker",
    "Name",
    "Problem",
    "Support",
    "Word",
    "compare",
    "content_words",
    "find_abbreviations",
    "find_conflict",
    "find_dates",
    "find_directions",
    "find_figures",
    "find_hedges",
    "find_names",
    "find_negations",
    "judge",
    "stem",
    "support",
]

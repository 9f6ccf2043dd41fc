"""Judge craft against a library of principles from the classic style guides."""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
    from copydesk.style.calibration import Calibration, CategoryCalibration, calibrate
    from copydesk.style.comparing import Comparison, compare
    from copydesk.style.corpus import record
    from copydesk.style.craft_report import Craft, CraftTerm, PrincipleCraft
    from copydesk.style.craft_rules import computed_principles
    from copydesk.style.crafting import craft
    from copydesk.style.evaluating import evaluate, evaluate_corpus
    from copydesk.style.fulltext import (
        FREE_TEXTS,
        FetchError,
        FullText,
        fetch_full_text,
        full_text_path,
        read_full_text,
    )
    from copydesk.style.improving import Improvement, Step, improve
    from copydesk.style.judging import style_guide
    from copydesk.style.library import (
        CATEGORIES,
        SEVERITIES,
        Category,
        Guide,
        Library,
        Principle,
        Severity,
        filter,
        list_guides,
        load_checklist,
        load_library,
        search,
        shipped_library,
    )
    from copydesk.style.orientation import EFFORTS, Orientation, Overrides
    from copydesk.style.pages import (
        categories_html,
        comparison_html,
        comparison_page,
        evaluation_page,
        heat_map_html,
        history_html,
        history_page,
        orientation_html,
        passages_html,
        stats_page,
        stylesheet,
    )
    from copydesk.style.results import Assessment, CategoryScore, Evaluation, Judge, Passage
    from copydesk.style.revisions import History, Revision, history
    from copydesk.style.settings import StyleSettings
    from copydesk.style.usage import PrincipleUse, Stats, stats
else:
    __getattr__ = exports(
        __name__,
        {
            "calibration": ["Calibration", "CategoryCalibration", "calibrate"],
            "comparing": ["Comparison", "compare"],
            "corpus": ["record"],
            "craft_report": ["Craft", "CraftTerm", "PrincipleCraft"],
            "craft_rules": ["computed_principles"],
            "crafting": ["craft"],
            "evaluating": ["evaluate", "evaluate_corpus"],
            "fulltext": [
                "FREE_TEXTS",
                "FetchError",
                "FullText",
                "fetch_full_text",
                "full_text_path",
                "read_full_text",
            ],
            "improving": ["Improvement", "Step", "improve"],
            "judging": ["style_guide"],
            "library": [
                "CATEGORIES",
                "Category",
                "Guide",
                "Library",
                "Principle",
                "SEVERITIES",
                "Severity",
                "filter",
                "list_guides",
                "load_checklist",
                "load_library",
                "search",
                "shipped_library",
            ],
            "orientation": ["EFFORTS", "Orientation", "Overrides"],
            "pages": [
                "categories_html",
                "comparison_html",
                "comparison_page",
                "evaluation_page",
                "heat_map_html",
                "history_html",
                "history_page",
                "orientation_html",
                "passages_html",
                "stats_page",
                "stylesheet",
            ],
            "results": ["Assessment", "CategoryScore", "Evaluation", "Judge", "Passage"],
            "revisions": ["History", "Revision", "history"],
            "settings": ["StyleSettings"],
            "usage": ["PrincipleUse", "Stats", "stats"],
        },
    )

__all__ = [
    "CATEGORIES",
    "EFFORTS",
    "FREE_TEXTS",
    "SEVERITIES",
    "Assessment",
    "Calibration",
    "Category",
    "CategoryCalibration",
    "CategoryScore",
    "Comparison",
    "Craft",
    "CraftTerm",
    "Evaluation",
    "FetchError",
    "FullText",
    "Guide",
    "History",
    "Improvement",
    "Judge",
    "Library",
    "Orientation",
    "Overrides",
    "Passage",
    "Principle",
    "PrincipleCraft",
    "PrincipleUse",
    "Revision",
    "Severity",
    "Stats",
    "Step",
    "StyleSettings",
    "calibrate",
    "categories_html",
    "compare",
    "comparison_html",
    "comparison_page",
    "computed_principles",
    "craft",
    "evaluate",
    "evaluate_corpus",
    "evaluation_page",
    "fetch_full_text",
    "filter",
    "full_text_path",
    "heat_map_html",
    "history",
    "history_html",
    "history_page",
    "improve",
    "list_guides",
    "load_checklist",
    "load_library",
    "orientation_html",
    "passages_html",
    "read_full_text",
    "record",
    "search",
    "shipped_library",
    "stats",
    "stats_page",
    "style_guide",
    "stylesheet",
]

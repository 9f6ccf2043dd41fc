"""Judge craft against a library of principles from the classic style guides."""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
    from copydesk.style.comparing import Comparison, compare
    from copydesk.style.detectors.compiling import computed_principles
    from copydesk.style.detectors.crafting import craft
    from copydesk.style.detectors.report import Craft, CraftTerm, PrincipleCraft
    from copydesk.style.evaluating import evaluate, evaluate_corpus
    from copydesk.style.guides.fulltext import (
        FREE_TEXTS,
        FetchError,
        FullText,
        fetch_full_text,
        full_text_path,
        read_full_text,
    )
    from copydesk.style.guides.library import Library
    from copydesk.style.guides.loading import (
        filter,
        list_guides,
        load_checklist,
        load_library,
        search,
        shipped_library,
    )
    from copydesk.style.guides.principles import (
        CATEGORIES,
        SEVERITIES,
        Category,
        Guide,
        Principle,
        Severity,
    )
    from copydesk.style.gym.calibration import Calibration, CategoryCalibration, calibrate
    from copydesk.style.gym.corpus import record
    from copydesk.style.gym.improving import Improvement, Step, improve
    from copydesk.style.gym.revisions import History, Revision, history
    from copydesk.style.gym.usage import PrincipleUse, Stats, stats
    from copydesk.style.judging.asking import style_guide
    from copydesk.style.judging.orientation import EFFORTS, Orientation, Overrides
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
    from copydesk.style.settings import StyleSettings
else:
    __getattr__ = exports(
        __name__,
        {
            "comparing": ["Comparison", "compare"],
            "detectors.compiling": ["computed_principles"],
            "detectors.crafting": ["craft"],
            "detectors.report": ["Craft", "CraftTerm", "PrincipleCraft"],
            "evaluating": ["evaluate", "evaluate_corpus"],
            "guides.fulltext": [
                "FREE_TEXTS",
                "FetchError",
                "FullText",
                "fetch_full_text",
                "full_text_path",
                "read_full_text",
            ],
            "guides.library": ["Library"],
            "guides.loading": [
                "filter",
                "list_guides",
                "load_checklist",
                "load_library",
                "search",
                "shipped_library",
            ],
            "guides.principles": [
                "CATEGORIES",
                "Category",
                "Guide",
                "Principle",
                "SEVERITIES",
                "Severity",
            ],
            "gym.calibration": ["Calibration", "CategoryCalibration", "calibrate"],
            "gym.corpus": ["record"],
            "gym.improving": ["Improvement", "Step", "improve"],
            "gym.revisions": ["History", "Revision", "history"],
            "gym.usage": ["PrincipleUse", "Stats", "stats"],
            "judging.asking": ["style_guide"],
            "judging.orientation": ["EFFORTS", "Orientation", "Overrides"],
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
            "settings": ["StyleSettings"],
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

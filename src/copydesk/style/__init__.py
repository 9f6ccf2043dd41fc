"""Judge craft against a library of principles from the classic style guides."""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
    from copydesk.style.craft_report import Craft, CraftTerm, PrincipleCraft
    from copydesk.style.craft_rules import computed_principles
    from copydesk.style.crafting import craft
    from copydesk.style.fulltext import (
        FREE_TEXTS,
        FetchError,
        FullText,
        fetch_full_text,
        full_text_path,
        read_full_text,
    )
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
    from copydesk.style.settings import StyleSettings
else:
    __getattr__ = exports(
        __name__,
        {
            "craft_report": ["Craft", "CraftTerm", "PrincipleCraft"],
            "craft_rules": ["computed_principles"],
            "crafting": ["craft"],
            "fulltext": [
                "FREE_TEXTS",
                "FetchError",
                "FullText",
                "fetch_full_text",
                "full_text_path",
                "read_full_text",
            ],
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
            "settings": ["StyleSettings"],
        },
    )

__all__ = [
    "CATEGORIES",
    "FREE_TEXTS",
    "SEVERITIES",
    "Category",
    "Craft",
    "CraftTerm",
    "FetchError",
    "FullText",
    "Guide",
    "Library",
    "Principle",
    "PrincipleCraft",
    "Severity",
    "StyleSettings",
    "computed_principles",
    "craft",
    "fetch_full_text",
    "filter",
    "full_text_path",
    "list_guides",
    "load_checklist",
    "load_library",
    "read_full_text",
    "search",
    "shipped_library",
]

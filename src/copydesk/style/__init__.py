"""Judge craft against a library of principles from the classic style guides."""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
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
    "FetchError",
    "FullText",
    "Guide",
    "Library",
    "Principle",
    "Severity",
    "StyleSettings",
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

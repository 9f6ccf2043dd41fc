"""Every read-only check of a draft, in one report."""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
    from copydesk.review.checking import check
    from copydesk.review.notes import LEVELS, Note, Remark
    from copydesk.review.priorities import Priority
    from copydesk.review.rendering import to_html
    from copydesk.review.report import Outcome, Review
else:
    __getattr__ = exports(
        __name__,
        {
            "checking": ["check"],
            "notes": ["LEVELS", "Note", "Remark"],
            "priorities": ["Priority"],
            "rendering": ["to_html"],
            "report": ["Outcome", "Review"],
        },
    )

__all__ = ["LEVELS", "Note", "Outcome", "Priority", "Remark", "Review", "check", "to_html"]

"""Improve an agent skill against judges that have earned trust."""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
    from copydesk.tune.applying import Applied, ApplyFailed
    from copydesk.tune.dashboards import dashboard, write_dashboard
    from copydesk.tune.design.auditing import audit
    from copydesk.tune.design.findings import Audit, AuditFinding
    from copydesk.tune.evals import Check, Eval
    from copydesk.tune.machine import advance, answer, apply, apply_question, pause, status
    from copydesk.tune.opening import Options
    from copydesk.tune.place import Target, locate, targets
    from copydesk.tune.questions import Answer, Choice, Item, Mark, Material, Question
    from copydesk.tune.summary import Status, Step
else:
    __getattr__ = exports(
        __name__,
        {
            "applying": ["Applied", "ApplyFailed"],
            "dashboards": ["dashboard", "write_dashboard"],
            "design.auditing": ["audit"],
            "design.findings": ["Audit", "AuditFinding"],
            "evals": ["Check", "Eval"],
            "machine": ["advance", "answer", "apply", "apply_question", "pause", "status"],
            "opening": ["Options"],
            "place": ["Target", "locate", "targets"],
            "questions": ["Answer", "Choice", "Item", "Mark", "Material", "Question"],
            "summary": ["Status", "Step"],
        },
    )

__all__ = [
    "Answer",
    "Applied",
    "ApplyFailed",
    "Audit",
    "AuditFinding",
    "Check",
    "Choice",
    "Eval",
    "Item",
    "Mark",
    "Material",
    "Options",
    "Question",
    "Status",
    "Step",
    "Target",
    "advance",
    "answer",
    "apply",
    "apply_question",
    "audit",
    "dashboard",
    "locate",
    "pause",
    "status",
    "targets",
    "write_dashboard",
]

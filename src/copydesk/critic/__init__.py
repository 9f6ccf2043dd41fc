"""Hold a draft to its author's constitution, and restore the author's markers."""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
    from copydesk.critic.constitution import (
        FORMS,
        Constitution,
        CriticSettings,
        Form,
        NoConstitution,
        find_constitution,
        load_constitution,
        require_constitution,
    )
    from copydesk.critic.desk import check
    from copydesk.critic.gate import decide
    from copydesk.critic.judgments import Judgments, load_verdicts, parse_verdicts
    from copydesk.critic.rendering import write_report
    from copydesk.critic.report import CriticReport, Decision, Dimension, Evidence, Flag, Verdict
    from copydesk.critic.scaffold import Started, init
    from copydesk.critic.vernacular.editlog import Change, replay
    from copydesk.critic.vernacular.hedging import CriticFlags
    from copydesk.critic.vernacular.restoring import (
        MarkerMove,
        Restored,
        require_idiolect,
        restore_markers,
    )
else:
    __getattr__ = exports(
        __name__,
        {
            "constitution": [
                "Constitution",
                "CriticSettings",
                "FORMS",
                "Form",
                "NoConstitution",
                "find_constitution",
                "load_constitution",
                "require_constitution",
            ],
            "desk": ["check"],
            "gate": ["decide"],
            "judgments": ["Judgments", "load_verdicts", "parse_verdicts"],
            "rendering": ["write_report"],
            "report": ["CriticReport", "Decision", "Dimension", "Evidence", "Flag", "Verdict"],
            "scaffold": ["Started", "init"],
            "vernacular.editlog": ["Change", "replay"],
            "vernacular.hedging": ["CriticFlags"],
            "vernacular.restoring": [
                "MarkerMove",
                "Restored",
                "require_idiolect",
                "restore_markers",
            ],
        },
    )

__all__ = [
    "FORMS",
    "Change",
    "Constitution",
    "CriticFlags",
    "CriticReport",
    "CriticSettings",
    "Decision",
    "Dimension",
    "Evidence",
    "Flag",
    "Form",
    "Judgments",
    "MarkerMove",
    "NoConstitution",
    "Restored",
    "Started",
    "Verdict",
    "check",
    "decide",
    "find_constitution",
    "init",
    "load_constitution",
    "load_verdicts",
    "parse_verdicts",
    "replay",
    "require_constitution",
    "require_idiolect",
    "restore_markers",
    "write_report",
]

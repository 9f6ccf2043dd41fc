"""The gates that every rewrite passes, and the accept-if-better loop."""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
    from copydesk.revise.gates import GATES, Gates
    from copydesk.revise.loop import Attempt, Climb, Limits, Round, climb
    from copydesk.revise.rulings import GateResult, Reason, Ruling
else:
    __getattr__ = exports(
        __name__,
        {
            "gates": ["GATES", "Gates"],
            "loop": ["Attempt", "Climb", "Limits", "Round", "climb"],
            "rulings": ["GateResult", "Reason", "Ruling"],
        },
    )

__all__ = [
    "GATES",
    "Attempt",
    "Climb",
    "GateResult",
    "Gates",
    "Limits",
    "Reason",
    "Round",
    "Ruling",
    "climb",
]

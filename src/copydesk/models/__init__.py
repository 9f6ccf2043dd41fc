"""The one door to language models: one log, one cache, one budget."""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
    from copydesk.models.calls import (
        BudgetSpent,
        Cancelled,
        Failure,
        ModelError,
        NoModel,
        Progress,
        Reply,
        Request,
        Result,
        Role,
        Unreachable,
        Usage,
    )
    from copydesk.models.checking import ModelCheck, Probe, check_model, check_models
    from copydesk.models.client import Client, connect
    from copydesk.models.inbox import Inbox, Pending
    from copydesk.models.log import CallLog, Entry
    from copydesk.models.options import (
        ModelOptions,
        configured_inbox,
        configured_models,
        needs_trust,
    )
    from copydesk.models.planning import DryRun
    from copydesk.models.prompts import DATA_NOTICE, estimate_tokens, tagged
else:
    __getattr__ = exports(
        __name__,
        {
            "calls": [
                "BudgetSpent",
                "Cancelled",
                "Failure",
                "ModelError",
                "NoModel",
                "Progress",
                "Reply",
                "Request",
                "Result",
                "Role",
                "Unreachable",
                "Usage",
            ],
            "checking": ["ModelCheck", "Probe", "check_model", "check_models"],
            "client": ["Client", "connect"],
            "inbox": ["Inbox", "Pending"],
            "log": ["CallLog", "Entry"],
            "options": ["ModelOptions", "configured_inbox", "configured_models", "needs_trust"],
            "planning": ["DryRun"],
            "prompts": ["DATA_NOTICE", "estimate_tokens", "tagged"],
        },
    )

__all__ = [
    "DATA_NOTICE",
    "BudgetSpent",
    "CallLog",
    "Cancelled",
    "Client",
    "DryRun",
    "Entry",
    "Failure",
    "Inbox",
    "ModelCheck",
    "ModelError",
    "ModelOptions",
    "NoModel",
    "Pending",
    "Probe",
    "Progress",
    "Reply",
    "Request",
    "Result",
    "Role",
    "Unreachable",
    "Usage",
    "check_model",
    "check_models",
    "configured_inbox",
    "configured_models",
    "connect",
    "estimate_tokens",
    "needs_trust",
    "tagged",
]

from .calls import (
    BudgetSpent as BudgetSpent,
    Cancelled as Cancelled,
    Failure as Failure,
    ModelError as ModelError,
    NoModel as NoModel,
    Progress as Progress,
    Reply as Reply,
    Request as Request,
    Result as Result,
    Role as Role,
    Unreachable as Unreachable,
    Usage as Usage,
)
from .client import Client as Client, connect as connect
from .dry_run import DryRun as DryRun
from .inbox import Inbox as Inbox, Pending as Pending
from .log import CallLog as CallLog, Entry as Entry
from .options import (
    ModelOptions as ModelOptions,
    configured_inbox as configured_inbox,
    configured_models as configured_models,
    needs_trust as needs_trust,
)
from .probes import (
    ModelCheck as ModelCheck,
    Probe as Probe,
    check_model as check_model,
    check_models as check_models,
)
from .prompts import (
    DATA_NOTICE as DATA_NOTICE,
    estimate_tokens as estimate_tokens,
    tagged as tagged,
)

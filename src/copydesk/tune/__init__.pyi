from .applying import Applied as Applied, ApplyFailed as ApplyFailed
from .dashboards import dashboard as dashboard, write_dashboard as write_dashboard
from .design.auditing import audit as audit
from .design.findings import Audit as Audit, AuditFinding as AuditFinding
from .evals import Check as Check, Eval as Eval
from .machine import (
    advance as advance,
    answer as answer,
    apply as apply,
    apply_question as apply_question,
    pause as pause,
    status as status,
)
from .opening import Options as Options
from .place import Target as Target, locate as locate, targets as targets
from .questions import (
    Answer as Answer,
    Choice as Choice,
    Item as Item,
    Mark as Mark,
    Material as Material,
    Question as Question,
)
from .summary import Status as Status, Step as Step

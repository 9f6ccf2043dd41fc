from .design.findings import Audit as Audit, AuditFinding as AuditFinding
from .design.run import audit as audit
from .grading.evals import Check as Check, Eval as Eval
from .original.write_back import Applied as Applied, ApplyFailed as ApplyFailed
from .output.dashboards import dashboard as dashboard, write_dashboard as write_dashboard
from .output.summary import Status as Status, Step as Step
from .run.machine import (
    advance as advance,
    answer as answer,
    apply as apply,
    apply_question as apply_question,
    pause as pause,
    status as status,
)
from .run.questions import (
    Answer as Answer,
    Choice as Choice,
    Item as Item,
    Mark as Mark,
    Material as Material,
    Question as Question,
)
from .run.start import Options as Options
from .storage.location import Target as Target, locate as locate, targets as targets

from .constitution import (
    FORMS as FORMS,
    Constitution as Constitution,
    CriticSettings as CriticSettings,
    Form as Form,
    NoConstitution as NoConstitution,
    find_constitution as find_constitution,
    load_constitution as load_constitution,
    require_constitution as require_constitution,
)
from .gate import decide as decide
from .judgments import (
    Judgments as Judgments,
    load_verdicts as load_verdicts,
    parse_verdicts as parse_verdicts,
)
from .rendering import write_report as write_report
from .report import (
    CriticReport as CriticReport,
    Decision as Decision,
    Dimension as Dimension,
    Evidence as Evidence,
    Flag as Flag,
    Verdict as Verdict,
)
from .run import check as check
from .scaffold import Started as Started, init as init
from .vernacular.editlog import Change as Change, replay as replay
from .vernacular.hedges import CriticFlags as CriticFlags
from .vernacular.run import (
    MarkerMove as MarkerMove,
    Restored as Restored,
    require_idiolect as require_idiolect,
    restore_markers as restore_markers,
)

from .items import Item as Item
from .key import (
    DEFECT_TYPES as DEFECT_TYPES,
    MARK_SHORTCUTS as MARK_SHORTCUTS,
    MARKS as MARKS,
    SEVERITIES as SEVERITIES,
    SHORTCUTS as SHORTCUTS,
    Key as Key,
)
from .labelling import Labelling as Labelling, Scope as Scope, Standing as Standing
from .labels import (
    Answer as Answer,
    Defect as Defect,
    Label as Label,
    Labeller as Labeller,
    parse_answer as parse_answer,
)
from .model_labeller import Judged as Judged, label_with_model as label_with_model
from .outcomes import CellResult as CellResult, Comparison as Comparison
from .record import Run as Run, Trial as Trial
from .results import (
    Results as Results,
    decide as decide,
    save_results as save_results,
)
from .running import (
    Ran as Ran,
    RunOptions as RunOptions,
    Step as Step,
    models_to_run as models_to_run,
    run as run,
)
from .scaffold import init as init, shipped_inputs as shipped_inputs
from .sheets import Imported as Imported, export_sheet as export_sheet, import_sheet as import_sheet

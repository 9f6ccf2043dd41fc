"""Pre-registered, blind comparisons of ways to write a report."""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
    from copydesk.trial.items import Item
    from copydesk.trial.judging import Judged, label_with_model
    from copydesk.trial.key import DEFECT_TYPES, MARK_SHORTCUTS, MARKS, SEVERITIES, SHORTCUTS, Key
    from copydesk.trial.labelling import Labelling, Scope, Standing
    from copydesk.trial.labels import Answer, Defect, Label, Labeller, parse_answer
    from copydesk.trial.record import Run, Trial
    from copydesk.trial.results import CellResult, Comparison, Results, decide, save_results
    from copydesk.trial.running import Ran, RunOptions, Step, models_to_run, run
    from copydesk.trial.scaffold import init, shipped_inputs
    from copydesk.trial.sheets import Imported, export_sheet, import_sheet
else:
    __getattr__ = exports(
        __name__,
        {
            "items": ["Item"],
            "judging": ["Judged", "label_with_model"],
            "key": ["DEFECT_TYPES", "Key", "MARKS", "MARK_SHORTCUTS", "SEVERITIES", "SHORTCUTS"],
            "labelling": ["Labelling", "Scope", "Standing"],
            "labels": ["Answer", "Defect", "Label", "Labeller", "parse_answer"],
            "record": ["Run", "Trial"],
            "results": ["CellResult", "Comparison", "Results", "decide", "save_results"],
            "running": ["Ran", "RunOptions", "Step", "models_to_run", "run"],
            "scaffold": ["init", "shipped_inputs"],
            "sheets": ["Imported", "export_sheet", "import_sheet"],
        },
    )

__all__ = [
    "DEFECT_TYPES",
    "MARKS",
    "MARK_SHORTCUTS",
    "SEVERITIES",
    "SHORTCUTS",
    "Answer",
    "CellResult",
    "Comparison",
    "Defect",
    "Imported",
    "Item",
    "Judged",
    "Key",
    "Label",
    "Labeller",
    "Labelling",
    "Ran",
    "Results",
    "Run",
    "RunOptions",
    "Scope",
    "Standing",
    "Step",
    "Trial",
    "decide",
    "export_sheet",
    "import_sheet",
    "init",
    "label_with_model",
    "models_to_run",
    "parse_answer",
    "run",
    "save_results",
    "shipped_inputs",
]

"""Rewrite a draft in a voice, once or by hill-climbing, without changing its facts."""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
    from copydesk.mimic.candidates import Candidate
    from copydesk.mimic.comparing import Contest, compare
    from copydesk.mimic.directives import Directive
    from copydesk.mimic.options import Options
    from copydesk.mimic.refining import refine
    from copydesk.mimic.report import report_body, report_page
    from copydesk.mimic.results import Iteration, Refinement, Rewrite, Scores
    from copydesk.mimic.rewriting import Refereed, mimic, referee
    from copydesk.mimic.saving import Saved, check_contest_folder, check_folder, save, save_contest
    from copydesk.mimic.splitting import Split, split
else:
    __getattr__ = exports(
        __name__,
        {
            "candidates": ["Candidate"],
            "comparing": ["Contest", "compare"],
            "directives": ["Directive"],
            "options": ["Options"],
            "refining": ["refine"],
            "report": ["report_body", "report_page"],
            "results": ["Iteration", "Refinement", "Rewrite", "Scores"],
            "rewriting": ["Refereed", "mimic", "referee"],
            "saving": ["Saved", "check_contest_folder", "check_folder", "save", "save_contest"],
            "splitting": ["Split", "split"],
        },
    )

__all__ = [
    "Candidate",
    "Contest",
    "Directive",
    "Iteration",
    "Options",
    "Refereed",
    "Refinement",
    "Rewrite",
    "Saved",
    "Scores",
    "Split",
    "check_contest_folder",
    "check_folder",
    "compare",
    "mimic",
    "referee",
    "refine",
    "report_body",
    "report_page",
    "save",
    "save_contest",
    "split",
]

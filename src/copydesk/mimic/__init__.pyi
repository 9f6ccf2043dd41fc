from .candidates import Candidate as Candidate
from .comparing import Contest as Contest, compare as compare
from .directives import Directive as Directive
from .options import Options as Options
from .refining import refine as refine
from .report import report_body as report_body, report_page as report_page
from .results import (
    Iteration as Iteration,
    Refinement as Refinement,
    Rewrite as Rewrite,
    Scores as Scores,
)
from .rewriting import Refereed as Refereed, mimic as mimic, referee as referee
from .saving import (
    Saved as Saved,
    check_contest_folder as check_contest_folder,
    check_folder as check_folder,
    save as save,
    save_contest as save_contest,
)
from .splitting import Split as Split, split as split

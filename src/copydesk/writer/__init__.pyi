from .drafts import DRAFTS as DRAFTS, write as write
from .evidence import (
    Evidence as Evidence,
    Gap as Gap,
    Part as Part,
    Quote as Quote,
    Source as Source,
    load_evidence as load_evidence,
    parse_evidence as parse_evidence,
)
from .evidence_file import save_evidence as save_evidence
from .findings import (
    Fault as Fault,
    Judgement as Judgement,
    PartStatus as PartStatus,
    Verification as Verification,
)
from .fix_loop import ROUNDS as ROUNDS, Reviewed as Reviewed, review_and_fix as review_and_fix
from .from_sources import (
    MOST_QUOTES as MOST_QUOTES,
    Gathered as Gathered,
    gather as gather,
)
from .prompts import evidence_text as evidence_text, sentences_schema as sentences_schema
from .quote_checks import verify as verify
from .report import (
    Report as Report,
    Round as Round,
)
from .sections import Rejection as Rejection, Section as Section, Sentence as Sentence
from .units import Unit as Unit, split_units as split_units

from .align.passages import align_passages as align_passages
from .changes import Change as Change, Comparison as Comparison, Judgement as Judgement
from .comparison.texts import compare as compare
from .evidence.conflicts import Conflict as Conflict, find_conflict as find_conflict
from .evidence.problems import Problem as Problem
from .evidence.sentences import Support as Support, support as support
from .extract.dates import Date as Date, find_dates as find_dates
from .extract.figures import Figure as Figure, find_figures as find_figures
from .extract.lexicon import Word as Word, content_words as content_words, stem as stem
from .extract.markers import (
    Marker as Marker,
    find_directions as find_directions,
    find_hedges as find_hedges,
    find_negations as find_negations,
)
from .extract.names import (
    Name as Name,
    find_abbreviations as find_abbreviations,
    find_names as find_names,
)
from .meaning.calibration import calibrate as calibrate
from .meaning.verdicts import judge as judge

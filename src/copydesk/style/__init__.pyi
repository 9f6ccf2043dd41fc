from .comparison import Comparison as Comparison, compare as compare
from .detectors.craft import craft as craft
from .detectors.report import (
    Craft as Craft,
    CraftTerm as CraftTerm,
    PrincipleCraft as PrincipleCraft,
)
from .detectors.to_rules import computed_principles as computed_principles
from .evaluating import evaluate as evaluate, evaluate_corpus as evaluate_corpus
from .guides.fulltext import (
    FREE_TEXTS as FREE_TEXTS,
    FetchError as FetchError,
    FullText as FullText,
    fetch_full_text as fetch_full_text,
    full_text_path as full_text_path,
    read_full_text as read_full_text,
)
from .guides.library import Library as Library
from .guides.loading import (
    filter as filter,
    list_guides as list_guides,
    load_checklist as load_checklist,
    load_library as load_library,
    search as search,
    shipped_library as shipped_library,
)
from .guides.principles import (
    CATEGORIES as CATEGORIES,
    SEVERITIES as SEVERITIES,
    Category as Category,
    Guide as Guide,
    Principle as Principle,
    Severity as Severity,
)
from .gym.calibration import (
    Calibration as Calibration,
    CategoryCalibration as CategoryCalibration,
    calibrate as calibrate,
)
from .gym.corpus import record as record
from .gym.improving import Improvement as Improvement, Step as Step, improve as improve
from .gym.revisions import History as History, Revision as Revision, history as history
from .gym.usage import PrincipleUse as PrincipleUse, Stats as Stats, stats as stats
from .judging.orientation import (
    EFFORTS as EFFORTS,
    Orientation as Orientation,
    Overrides as Overrides,
)
from .judging.questions import style_guide as style_guide
from .pages import (
    categories_html as categories_html,
    comparison_html as comparison_html,
    comparison_page as comparison_page,
    evaluation_page as evaluation_page,
    heat_map_html as heat_map_html,
    history_html as history_html,
    history_page as history_page,
    orientation_html as orientation_html,
    passages_html as passages_html,
    stats_page as stats_page,
    stylesheet as stylesheet,
)
from .results import (
    Assessment as Assessment,
    CategoryScore as CategoryScore,
    Evaluation as Evaluation,
    Judge as Judge,
    Passage as Passage,
)
from .settings import StyleSettings as StyleSettings

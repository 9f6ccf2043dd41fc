from .author import Voice as Voice, teach as teach
from .from_files import (
    Lesson as Lesson,
    choose as choose,
    summaries as summaries,
    teach_files as teach_files,
)
from .habits import Difference as Difference
from .idiolect import (
    IDIOLECT_FILE as IDIOLECT_FILE,
    SENTENCE_LENGTH as SENTENCE_LENGTH,
    Idiolect as Idiolect,
    Marker as Marker,
    MarkerReading as MarkerReading,
    find_idiolect as find_idiolect,
    load_idiolect as load_idiolect,
)
from .results import (
    MIN_DRAFT_WORDS as MIN_DRAFT_WORDS,
    Composite as Composite,
    ParagraphScore as ParagraphScore,
    Score as Score,
    Verdict as Verdict,
)
from .samples import Skipped as Skipped
from .situations import Coverage as Coverage, Covered as Covered
from .storage import (
    extend as extend,
    folder_of as folder_of,
    load as load,
    names as names,
    remove as remove,
    save as save,
)

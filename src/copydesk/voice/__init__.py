"""Teach a voice from an author's samples, and score a draft against it."""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
    from copydesk.voice.habits import Difference
    from copydesk.voice.idiolect import (
        IDIOLECT_FILE,
        SENTENCE_LENGTH,
        Idiolect,
        Marker,
        MarkerReading,
        find_idiolect,
        load_idiolect,
    )
    from copydesk.voice.lessons import Lesson, choose, summaries, teach_files
    from copydesk.voice.library import extend, folder_of, load, names, remove, save
    from copydesk.voice.results import MIN_DRAFT_WORDS, Composite, ParagraphScore, Score, Verdict
    from copydesk.voice.samples import Skipped
    from copydesk.voice.situations import Coverage, Covered
    from copydesk.voice.teaching import Voice, teach
else:
    __getattr__ = exports(
        __name__,
        {
            "habits": ["Difference"],
            "idiolect": [
                "IDIOLECT_FILE",
                "Idiolect",
                "Marker",
                "MarkerReading",
                "SENTENCE_LENGTH",
                "find_idiolect",
                "load_idiolect",
            ],
            "lessons": ["Lesson", "choose", "summaries", "teach_files"],
            "library": ["extend", "folder_of", "load", "names", "remove", "save"],
            "results": ["Composite", "MIN_DRAFT_WORDS", "ParagraphScore", "Score", "Verdict"],
            "samples": ["Skipped"],
            "situations": ["Coverage", "Covered"],
            "teaching": ["Voice", "teach"],
        },
    )

__all__ = [
    "IDIOLECT_FILE",
    "MIN_DRAFT_WORDS",
    "SENTENCE_LENGTH",
    "Composite",
    "Coverage",
    "Covered",
    "Difference",
    "Idiolect",
    "Lesson",
    "Marker",
    "MarkerReading",
    "ParagraphScore",
    "Score",
    "Skipped",
    "Verdict",
    "Voice",
    "choose",
    "extend",
    "find_idiolect",
    "folder_of",
    "load",
    "load_idiolect",
    "names",
    "remove",
    "save",
    "summaries",
    "teach",
    "teach_files",
]

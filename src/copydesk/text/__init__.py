"""Read what writers really have, find the prose in it, and edit it safely."""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
    from copydesk.text.diffs import DiffPart, unified_diff, word_diff
    from copydesk.text.document import Document
    from copydesk.text.edits import Edited, apply_edits
    from copydesk.text.encoding import MAX_FILE_BYTES, Encoding, decode, read_bytes, read_text
    from copydesk.text.folders import Found, find_files
    from copydesk.text.language import identify, is_english
    from copydesk.text.locating import find_quote, locate
    from copydesk.text.patterns import UserPattern
    from copydesk.text.phrasing import counted
    from copydesk.text.reading import FORMATS, SUFFIXES, format_of, from_bytes, parse, read, reparse
    from copydesk.text.shielding import DamagedToken, Shielded, protected_spans, shield
    from copydesk.text.spans import (
        OPAQUE,
        Block,
        BlockKind,
        Edit,
        Finding,
        Level,
        Mark,
        MarkKind,
        Sentence,
        Span,
    )
    from copydesk.text.tokeniser import (
        TOKEN,
        TOKENISER_VERSION,
        WORD,
        fold,
        match_case,
        sentence_ranges,
        split_sentences,
        straighten,
        tokens,
        words,
    )
else:
    __getattr__ = exports(
        __name__,
        {
            "diffs": ["DiffPart", "unified_diff", "word_diff"],
            "document": ["Document"],
            "edits": ["Edited", "apply_edits"],
            "encoding": ["Encoding", "MAX_FILE_BYTES", "decode", "read_bytes", "read_text"],
            "folders": ["Found", "find_files"],
            "language": ["identify", "is_english"],
            "locating": ["find_quote", "locate"],
            "patterns": ["UserPattern"],
            "phrasing": ["counted"],
            "reading": [
                "FORMATS",
                "SUFFIXES",
                "format_of",
                "from_bytes",
                "parse",
                "read",
                "reparse",
            ],
            "shielding": ["DamagedToken", "Shielded", "protected_spans", "shield"],
            "spans": [
                "Block",
                "BlockKind",
                "Edit",
                "Finding",
                "Level",
                "Mark",
                "MarkKind",
                "OPAQUE",
                "Sentence",
                "Span",
            ],
            "tokeniser": [
                "TOKEN",
                "TOKENISER_VERSION",
                "WORD",
                "fold",
                "match_case",
                "sentence_ranges",
                "split_sentences",
                "straighten",
                "tokens",
                "words",
            ],
        },
    )

__all__ = [
    "FORMATS",
    "MAX_FILE_BYTES",
    "OPAQUE",
    "SUFFIXES",
    "TOKEN",
    "TOKENISER_VERSION",
    "WORD",
    "Block",
    "BlockKind",
    "DamagedToken",
    "DiffPart",
    "Document",
    "Edit",
    "Edited",
    "Encoding",
    "Finding",
    "Found",
    "Level",
    "Mark",
    "MarkKind",
    "Sentence",
    "Shielded",
    "Span",
    "UserPattern",
    "apply_edits",
    "counted",
    "decode",
    "find_files",
    "find_quote",
    "fold",
    "format_of",
    "from_bytes",
    "identify",
    "is_english",
    "locate",
    "match_case",
    "parse",
    "protected_spans",
    "read",
    "read_bytes",
    "read_text",
    "reparse",
    "sentence_ranges",
    "shield",
    "split_sentences",
    "straighten",
    "tokens",
    "unified_diff",
    "word_diff",
    "words",
]

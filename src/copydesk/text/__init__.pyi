from .diffs import DiffPart as DiffPart, unified_diff as unified_diff, word_diff as word_diff
from .document import Document as Document
from .edits import Edited as Edited, apply_edits as apply_edits
from .encoding import (
    MAX_FILE_BYTES as MAX_FILE_BYTES,
    Encoding as Encoding,
    decode as decode,
    read_bytes as read_bytes,
    read_text as read_text,
)
from .folders import Found as Found, find_files as find_files
from .language import identify as identify, is_english as is_english
from .locating import find_quote as find_quote, locate as locate
from .patterns import UserPattern as UserPattern
from .phrasing import counted as counted
from .reading import (
    FORMATS as FORMATS,
    SUFFIXES as SUFFIXES,
    format_of as format_of,
    from_bytes as from_bytes,
    parse as parse,
    read as read,
    reparse as reparse,
)
from .shielding import (
    DamagedToken as DamagedToken,
    Shielded as Shielded,
    protected_spans as protected_spans,
    shield as shield,
)
from .spans import (
    OPAQUE as OPAQUE,
    Block as Block,
    BlockKind as BlockKind,
    Edit as Edit,
    Finding as Finding,
    Level as Level,
    Mark as Mark,
    MarkKind as MarkKind,
    Sentence as Sentence,
    Span as Span,
)
from .tokeniser import (
    TOKEN as TOKEN,
    TOKENISER_VERSION as TOKENISER_VERSION,
    WORD as WORD,
    fold as fold,
    match_case as match_case,
    sentence_ranges as sentence_ranges,
    split_sentences as split_sentences,
    straighten as straighten,
    tokens as tokens,
    words as words,
)

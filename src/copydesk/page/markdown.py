"""Write Markdown in which a user's text stays text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from textwrap import indent
from urllib.parse import quote

from copydesk.page import blocks as b

# An underscore inside a word, and “&” or “<” before a space, mean nothing to Markdown. A dollar
# sign before a digit is a price; one that could close math is escaped.
_INLINE = re.compile(
    r"[\\`*\[\]|~]|(?<!\w)_|_(?![^\W_])|<(?!\s)|&(?=#?\w+;)|(?<=\S)\$|\$(?!\d)|(?<=\[)-?@"
    # Template tags, and attributes such as “{#id}”.
    r"|\{(?=[{%:]| ?(?:[#.-]|[\w:-]{1,80}=))|(?<=\{)[{%:=]"
)
_BLOCK_START = re.compile(r"^(?:(\d+)(?=[.)](?: |$))|(?=[#>+=:!?-]))")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_MARKS = {"bold": "**", "added": "**", "removed": "~~"}


def escape(text: str) -> str:
    """Text as one line of Markdown that renders as itself, in a paragraph, heading or cell."""
    escaped = _BLOCK_START.sub(r"\1\\", _escape_inline(text))
    # At the start of a line, a backslash and a bracket open display math.
    return f"&#91;{escaped[2:]}" if escaped.startswith("\\[ ") else escaped


def _escape_inline(text: str) -> str:
    return _INLINE.sub(r"\\\g<0>", _CONTROL.sub("", " ".join(text.split())))


def fenced(text: str, language: str = "") -> str:
    """A code block that nothing inside it can close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A table with every cell escaped."""
    return _table(b.Table(header, ([str(cell) for cell in row] for row in rows)))


def render(content: b.Content, *, level: int = 2) -> str:
    """Report blocks as a Markdown document, whose outermost headings are of this `level`."""
    return _joined(b.blocks_in(content), level) + "\n"


def _joined(blocks: Iterable[b.ReportBlock], level: int) -> str:
    parts = (part for block in b.without_layout(blocks) for part in _block(block, level))
    return "\n\n".join(filter(None, parts))


def _block(block: b.ReportBlock, level: int) -> Iterator[str]:
    match block:
        case b.Page():
            yield from (
                f"# {_heading([block.title])}",
                _text(block.summary),
                _joined(block.body, 2),
            )
        case b.Excerpt():
            yield "\n>\n".join(f"> {_text(each)}" for each in (block.text, block.source) if each)
        case b.Line():
            yield _text(block.text)
        case b.Verbatim():
            yield fenced(block.text, block.language)
        case b.Table():
            yield _table(block)
        case b.Tiles():
            tiles = ((f"{k}: ", v, (" (", n, ")") if n else None) for k, v, n in block.tiles)
            yield from _block(b.Bullets(tiles), level)
        case b.Bullets():
            yield "\n".join(_entries(block, level)).rstrip()
        case b.Details():
            yield from (_text(block.title), _joined(block.body, level))
        case b.Titled():
            yield f"{'#' * min(level, 6)} {_heading(block.title)}"
            yield _joined(block.body, level + 1)


def _entries(bullets: b.Bullets, level: int) -> Iterator[str]:
    for number, entry in enumerate(bullets.entries, bullets.start or 0):
        mark = "- " if bullets.start is None else f"{number}. "
        yield mark + _text(entry.title)
        if body := _joined(entry.body, level):
            yield f"\n{indent(body, ' ' * len(mark))}\n"


def _table(table: b.Table) -> str:
    cells = [[_text(cell) for cell in row] for row in (table.header, *table.rows)]
    cells.insert(1, ["---:" if n in table.numeric else "---" for n in range(len(table.header))])
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


def _heading(pieces: Iterable[b.Inline]) -> str:
    """Markdown would drop a closing run of “#”, and take a closing “{…}” for attributes."""
    return re.sub(r"(?<= )#+$|}$", r"\\\g<0>", _text(["".join(map(b.plain, pieces))]))


def _text(pieces: Iterable[b.Inline]) -> str:
    """Neighbouring pieces are escaped as one, so that they cannot add up to markup."""
    text = ""
    for mark, run in groupby(pieces, _mark):
        if mark is None:
            text += "".join(map(_markup, run))
            continue
        words = "".join(map(b.plain, run))
        escaped = _escape_inline(words) if text.strip() or mark else escape(words)
        marked = escaped and f"{mark}{escaped}{mark}"
        text += " " * words[:1].isspace() + marked + " " * bool(marked and words[-1].isspace())
    return text.strip().replace("【", "&#12304;")


def _markup(piece: b.Inline) -> str:
    if isinstance(piece, b.Link):
        return f"<{quote(piece.href, safe='%/:?#@!$&()*+,;=~')}>"
    return b.plain(piece)


def _mark(piece: b.Inline) -> str | None:
    """What goes on both sides of a piece, or None if the piece is markup itself."""
    if isinstance(piece, b.Cite) or (isinstance(piece, b.Link) and piece.is_address):
        return None
    return _MARKS.get(piece.style, "") if isinstance(piece, b.Styled) else ""

"""Report blocks as HTML."""

from __future__ import annotations

from collections.abc import Iterable

from copydesk.page import blocks as b, parts
from copydesk.page.html import Child, Html, el, join, whole

_TAGS = {"bold": "strong", "dim": "small", "code": "code", "removed": "del", "added": "ins"}
# As entities, a user's “[3]” is told from a citation, and “{{” or “\(” from a tag or math.
_ENTITIES = {ord(mark): f"&#{ord(mark)};" for mark in "[]{\\【】"}


def render(content: b.Content, *, level: int = 2) -> Html:
    """A fragment of a page, whose outermost headings are of this `level`."""
    return join(_block(block, level) for block in b.blocks_in(content))


def document(*pages: b.Page, title: str = "", css: str = "", script: str = "") -> Html:
    """A self-contained page. `css` and `script` are the project's own, never a user's text."""
    title = title or f"{pages[0].kind.capitalize()}: {pages[0].title}"
    return whole(title, render(pages), css=css, script=script)


def text(pieces: Iterable[b.Inline]) -> Html:
    return join(map(_inline, pieces))


def _inline(piece: b.Inline) -> Child:
    match piece:
        case b.Badge():
            return parts.badge(piece.text, piece.tone)
        case b.Link():
            rel = piece.is_address and "noreferrer"
            return el("a", _literal(piece.text), href=piece.href, rel=rel)
        case b.Cite():
            return el("a", piece.text, href=f"#{piece.target}", class_="cite")
        case b.Meter():
            return parts.meter(piece.share, piece.text)
        case b.Styled() if piece.style in _TAGS:
            return el(_TAGS[piece.style], _literal(piece.text))
    return _literal(b.plain(piece))


def _literal(words: str) -> Html:
    return Html(join(words).translate(_ENTITIES).replace("$$", "&#36;&#36;"))


def _block(block: b.ReportBlock, level: int) -> Child:
    match block:
        case b.Page():
            summary = [text(block.summary)] if block.summary else []
            return parts.masthead(block.kind, block.title, *summary), render(block.body)
        case b.Excerpt() if block.source:
            source = el("p", text(block.source), class_="soft")
            return el("blockquote", el("p", text(block.text)), source, id=block.id)
        case b.Excerpt():
            return el("blockquote", text(block.text), id=block.id)
        case b.Line():
            return el("p", text(block.text), class_=isinstance(block, b.Notice) and "notice")
        case b.Verbatim():
            is_diff = block.language == "diff"
            return parts.line_diff(block.text) if is_diff else el("pre", block.text)
        case b.Table():
            rows = ([*map(text, row)] for row in block.rows)
            return parts.table([*map(text, block.header)], rows, numeric=block.numeric)
        case b.Tiles():
            return parts.tiles(parts.tile(name, text(v), text(n)) for name, v, n in block.tiles)
        case b.Bullets():
            entries = (
                el("li", text(each.title), render(each.body, level=level), id=each.id)
                for each in block.entries
            )
            tag = "ul" if block.start is None else "ol"
            return el(tag, entries, start=block.start, class_="entries")
        case b.Columns():
            columns = (el("div", render(column, level=level)) for column in block.columns)
            return el("div", columns, class_="columns")
        case b.PageOnly():
            shown = block.on_page
            return shown() if callable(shown) else render(shown, level=level)
        case b.Details():
            body = render(block.body, level=level)
            return parts.details(text(block.title), body, open=block.open)
        case b.Titled():
            heading = el(f"h{min(level, 6)}", text(block.title))
            body = render(block.body, level=level + 1)
            if isinstance(block, b.Card):
                return el("article", heading, body, class_="card", id=block.id)
            return el("section", heading, body, id=block.id)
    raise TypeError(f"{type(block).__name__} is not a report block")

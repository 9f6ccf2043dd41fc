"""A rewrite that was made elsewhere, in any format, as a rewrite in the draft's own markup."""

from __future__ import annotations

import html
import re
from collections.abc import Callable, Iterator
from itertools import zip_longest

from copydesk import facts, text
from copydesk.errors import InputError
from copydesk.page import markdown
from copydesk.revise.forms import Form, form_of
from copydesk.revise.proposals import splice, units_of
from copydesk.revise.rendition import as_markdown
from copydesk.revise.rewriter import too_long, typed_like
from copydesk.text import OPAQUE, Block, Document, Edit, Span

_WORD_ONLY = re.compile(r"\]\(#(?:field|object)-\d+\)|\[\^\d+\]")
_LETTERED = re.compile(r"^( *)(\(?(?:[a-zA-Z]|[ivx]{2,4}|[IVX]{2,4})[.)]|\(\d+\))[ \t]+", re.M)
_ESCAPES: dict[str, Callable[[str], str]] = {
    "markdown": markdown.escape,
    "mdx": markdown.escape,
    "html": lambda words: html.escape(words, quote=False),
    "latex": lambda words: re.sub(r"[%&#$_{}]", r"\\\g<0>", words),
}


def in_format_of(form: Form, rewrite: Document) -> Document:
    draft, other = form.draft, form_of(rewrite).draft
    if not other.word_count:
        raise InputError(f"{rewrite.name} has no prose. Check the file and its format.")
    if too_long(other.prose, draft.prose):
        raise InputError(
            f"{rewrite.name} is several times as long as {draft.name}, so it is no rewrite of it. "
            "Check that the two files belong together."
        )
    if form.document.format == "docx" and rewrite.format in ("markdown", "text"):
        other = _with_items_numbered(draft, other)
    # Markdown cannot spell a Word file's fields, or a notebook's cells.
    has_more = form.document.format == "notebook" or (
        form.document.format == "docx" and _WORD_ONLY.search(draft.source)
    )
    if rewrite.format == form.document.format:
        source = other.source
    elif draft.format == "markdown" and other.format != "text" and not has_more:
        source = _with_front_matter(draft, as_markdown(other))
    else:
        source = _transplanted(draft, other)
    source = re.sub(r"\r\n?|\n", draft.newline, source)
    return typed_like(draft, text.parse(source, draft.format, name=rewrite.name))


def _with_items_numbered(draft: Document, rewrite: Document) -> Document:
    """Word's automatic “a)” or “(iv)” is typed out in a copy, where it would read as new text."""
    if not re.search(r"^ *1\. ", draft.source, re.M):
        return rewrite

    def numbered(found: re.Match[str]) -> str:
        is_typed = re.search(rf"(?<!\S){re.escape(found[2])}\s", draft.prose)
        return found[0] if is_typed else f"{found[1]}1. "

    return text.reparse(rewrite, _LETTERED.sub(numbered, rewrite.source))


def _with_front_matter(draft: Document, source: str) -> str:
    front = "".join(draft.quote(m.span) for m in draft.marks if m.kind == "front-matter")
    return f"{front.rstrip()}\n\n{source}" if front and not source.startswith("---") else source


def _transplanted(draft: Document, rewrite: Document) -> str:
    """The draft's markup around the rewrite's words. Paragraphs stay in the draft's order."""
    units = {index: unit for unit in units_of(draft) for index in unit.blocks}
    edits = []
    for pair in facts.align_passages(draft, rewrite).passages:
        olds = [draft.blocks[index] for index in pair.before]
        if not pair.changed:
            continue
        markup = [piece for block in olds for piece in _markup(draft, block)]
        news = [_spelt(draft, _words(rewrite, rewrite.blocks[n]), markup) for n in pair.after]
        place = pair.before[-1] if pair.before else pair.slots[0] - 1
        end = units[place].span.end if place >= 0 else units[0].span.start
        for index, new in zip_longest(pair.before, news):
            if index is None:
                edits.append(
                    Edit(Span(end, end), f"<p>{new}</p>" if draft.format == "html" else new)
                )
            elif new is not None:
                edits.append(Edit(_with_markup(draft, draft.blocks[index]), new))
            elif len(units[index].blocks) == 1 and draft.blocks[index].kind != "footnote":
                edits.append(Edit(units[index].span, ""))
    return splice(draft, [tuple(edits)]).source


def _with_markup(document: Document, block: Block) -> Span:
    """A block's prose may begin or end inside a link or emphasis."""
    span = document.span_of(block)
    marks = [*document.locks, *(mark.span for mark in document.marks)]
    spans = [span, *(each for each in marks if each.overlaps(span))]
    return Span(min(each.start for each in spans), max(each.end for each in spans))


def _words(document: Document, block: Block) -> str:
    """A block's prose, with its code and addresses spelt out."""
    values = {document.prose_range(m.span)[0]: m.value for m in document.marks if m.kind != "link"}
    return re.sub(
        OPAQUE, lambda found: values.get(block.start + found.start(), ""), document.text(block)
    )


def _markup(draft: Document, block: Block) -> Iterator[tuple[str, str, str]]:
    """Each outermost piece of markup: how it reads, its source, and the word before it."""
    whole, done = _with_markup(draft, block), 0
    marks = [(span, "") for span in draft.locks] + [(m.span, m.value) for m in draft.marks]
    for span, value in sorted(marks, key=lambda each: (each[0].start, -each[0].end)):
        if whole.contains(span) and span.start >= done:
            start, end = draft.prose_range(span)
            reads = draft.prose[start:end].replace(OPAQUE, value)
            last = draft.prose[block.start : start].split()[-1:]
            silent = draft.quote(span).startswith(("[^", "![")) or not reads
            yield "" if silent else reads, draft.quote(span), "".join(last)
            done = span.end


def _spelt(draft: Document, words: str, markup: list[tuple[str, str, str]]) -> str:
    """`words` in the draft's format, with each piece of `markup` that they have a place for."""
    held: dict[int, tuple[int, str]] = {}
    for piece in list(markup):
        reads, source, last = piece
        pattern = rf"(?<!\w){re.escape(reads)}(?!\w)" if reads else rf"(?<={re.escape(last)})|$"
        free = (f for f in re.finditer(pattern, words) if not _is_taken(f.start(), held))
        if found := next(free, None):
            held[found.start()] = found.end(), source
            markup.remove(piece)
    escape, done = _ESCAPES.get(draft.format, str), 0
    parts: list[str] = []
    for start, (end, source) in sorted(held.items()):
        parts += _kept_spaces(escape, words[done:start], bool(parts)), source
        done = end
    return "".join((*parts, _kept_spaces(escape, words[done:], bool(parts))))


def _is_taken(at: int, held: dict[int, tuple[int, str]]) -> bool:
    return any(start <= at < max(end, start + 1) for start, (end, _) in held.items())


def _kept_spaces(escape: Callable[[str], str], words: str, mid_line: bool) -> str:
    lead = "x " * mid_line  # After a word, a colon or dash cannot be taken to open a block.
    bare = words.strip()
    return words.replace(bare, escape(lead + bare)[len(lead) :], 1) if bare else words

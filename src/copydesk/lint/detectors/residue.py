"""The marks that a chat interface leaves in pasted text. Each hit holds its removal as `fix`."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from operator import attrgetter

from copydesk.lint.passage import Hit, Passage
from copydesk.text.document import Document
from copydesk.text.scanning import holds_any
from copydesk.text.spans import OPAQUE, Edit, Mark, Span

_FIRST_WORDS = rf"\s*([^\s{OPAQUE}]+(?: [^\s{OPAQUE}]+){{0,3}})"
# ChatGPT wraps its marks in the private characters U+E200 to U+E202, which a paste may drop.
_TURN = r"turn\d+(?:search|news|view|file|image|fetch|academia)\d+"
_CITATION_TOKEN = (
    r"(?::?contentReference\[oaicite:\d+\](?:\{index=\d+\})?|\[oaicite:\d+\]"
    r"|【[\d:]+†[^】\n]{0,80}】|\[cite: ?[\d, ]+\]|\[cite_start\]"
    r"|\[(?:web|attached_file|attachment):\d+\]"
    rf"|\ue200?(?:(?:file)?cite\W?)?(?:{_TURN}\ue202?)+\ue201?)+"
    r"|(?P<label>\[?oai_citation:\d+[‡|](?P<site>[\w.-]*\w)?\]?)"
)
_CITATION_CLUES = ("[oaicite", "†", "[cite", "[web:", "[attach", "oai_citation")
_TURN_CLUES = tuple(f"turn{digit}" for digit in range(10))
_ENTITY = r'\ue200?entity\ue202?\["\w+", ?"(?P<name>[^"\n]{1,120})"[^\]\n]{0,200}\]\ue201?'
_TRACKER = (
    r"(\?|&(?:amp;)?)utm_source=(?:chatgpt\.com|openai|perplexity(?:\.ai)?|copilot\.com|claude\.ai)"
    r"(?![\w-])(&(?:amp;)?)?"
)
_REASONING_TAG = r"<(think|thinking|scratchpad)>"


def citation_tokens(passage: Passage) -> Iterator[Hit]:
    """The marks that chat interfaces turn into links, and that survive a paste as litter."""
    text, document = passage.text, passage.document
    if not holds_any(text, _CITATION_CLUES + _TURN_CLUES):
        return
    for match in re.finditer(_CITATION_TOKEN, text):
        start, end = match.span()
        if match["label"]:  # The text of a real link, which is worth keeping.
            fix = document.edit(start, end, match["site"] or "source")
        else:
            spaced = text[start - 1 : start] == " " and not text[end : end + 1].isalnum()
            fix = document.edit(start - spaced, end, "")
        yield Hit(start, end, {"fix": fix})


def entity_markers(passage: Passage) -> Iterator[Hit]:
    """A name that ChatGPT wrapped for its own display, as in entity["city","Harwick",0]."""
    document = passage.document
    # The name is in quotation marks, so the passage hides it.
    if holds_any(passage.text, ("entity[", "entity\ue202")):
        for match in re.finditer(_ENTITY, document.prose):
            if passage.text[match.start()] != OPAQUE:
                name = match["name"]
                yield Hit(*match.span(), {"name": name, "fix": document.edit(*match.span(), name)})


def tracking_links(passage: Passage) -> Iterator[Hit]:
    """Links whose address says which chat tool they were copied from."""
    document = passage.document
    for mark in document.marks:
        if mark.kind in ("link", "url") and "utm_source=" in mark.value:
            start, end = document.prose_range(mark.span)
            if start < end and (tracker := re.search(_TRACKER, mark.value)):
                values: dict[str, object] = {
                    "tracker": tracker[0].strip("?&"),
                    "fix": _untracked(document, mark),
                }
                yield Hit(start, end, values)


def _untracked(document: Document, link: Mark) -> Edit | None:
    source, tracker = document.source, re.compile(_TRACKER)
    found = tracker.search(source, *link.span)
    if not found and (defined := source.find(link.value)) >= 0:  # A link by reference.
        found = tracker.search(source, defined, defined + len(link.value))
    if not found or document.is_locked(Span(*found.span())):
        return None
    return Edit(Span(*found.span()), found[1] if found[2] else "")


def reasoning_tags(passage: Passage) -> Iterator[Hit]:
    """The first words inside a reasoning tag. Most readers drop the tag itself as markup."""
    document = passage.document
    tags = list(re.finditer(_REASONING_TAG, document.source)) if "<" in document.source else []
    marks = document.marks if tags else ()
    literal = [mark.span for mark in marks if mark.kind in ("code", "comment", "front-matter")]
    for tag, following in zip(tags, [*tags[1:], None], strict=False):
        at = bisect_right(literal, tag.start(), key=attrgetter("start"))
        if (at and literal[at - 1].end > tag.start()) or not document.prose:
            continue
        start = document.prose_range(Span(tag.start(), tag.end()))[0]
        if opening := re.compile(_FIRST_WORDS).match(passage.text, start):
            stop = following.start() if following else len(document.source)
            closing = re.compile(rf"</{tag[1]}>\s*").search(document.source, tag.end(), stop)
            whole = Span(tag.start(), closing.end()) if closing else None
            fix = Edit(whole, "") if whole and not document.is_locked(whole) else None
            yield Hit(*opening.span(1), {"fix": fix})

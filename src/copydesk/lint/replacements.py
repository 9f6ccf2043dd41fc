"""Turn a rule's replacement into an edit that fits its place."""

from __future__ import annotations

import re

from copydesk.lint.passage import Passage
from copydesk.text.document import Document
from copydesk.text.spans import Edit, Span
from copydesk.text.tokeniser import match_case

_WRAP = re.compile(r"[ \t]*(?:\r\n?|\n)[\s>]*")
_ARTICLE = re.compile(r"\b(an?) \Z", re.I)
_NEXT_WORD = re.compile(r",? (\w+)")
_VOWEL_SOUND = re.compile(r"(?!us[eu]|uni|uti|eu|one\b)[aeiou]|hour|honest", re.I)


def suggest(passage: Passage, start: int, end: int, replacement: str) -> tuple[Edit | None, bool]:
    """The edit, and whether it needed no guess. There is none across markup or in a lock."""
    document = passage.document
    original = document.prose[start:end]
    if not replacement:
        return _cut(passage, start, end), False
    # In Title Case, every word of the replacement takes a capital.
    titled = " " in original and original.istitle()
    replacement = replacement.title() if titled else match_case(replacement, original)
    if replacement == original:
        return None, False
    if article := _ARTICLE.search(document.prose, max(0, start - 3), start):
        wanted = "an" if _VOWEL_SOUND.match(replacement) else "a"
        if wanted != article[1].lower():
            both = f"{match_case(wanted, article[1])} {replacement}"
            return document.edit(article.start(), end, both), False
    edit = document.edit(start, end, replacement)
    return (_keeping_wrap(document, edit), True) if edit else (None, False)


def _cut(passage: Passage, start: int, end: int) -> Edit | None:
    """Remove a phrase with the space after it, and hand its capital to the next word."""
    document = passage.document
    following = _NEXT_WORD.match(document.prose, end)
    if not following:
        spaced = document.prose[start - 1 : start] == " "
        return document.edit(start - 1, end, "") if spaced else None
    word = following[1]
    if article := _ARTICLE.search(document.prose, max(0, start - 3), start):
        wanted = "an" if _VOWEL_SOUND.match(word) else "a"
        if wanted != article[1].lower():
            wanted = wanted.capitalize() if article[1][0].isupper() else wanted
            return document.edit(article.start(), following.end(), f"{wanted} {word}")
    if document.prose[start].isupper() and word.islower():
        word = word.capitalize()
    return document.edit(start, following.end(), word)


def _keeping_wrap(document: Document, edit: Edit) -> Edit:
    """Keep the line break inside a replaced phrase, so that two wrapped lines stay two."""
    (start, end), source = edit.span, document.source
    wrap = _WRAP.search(source, start, end)
    if wrap and source[start - 1 : start] == " " and source[start - 2 : start - 1].isalnum():
        return Edit(Span(start - 1, end), wrap[0] + edit.replacement)
    if wrap and source[end : end + 1] == " " and source[end + 1 : end + 2].isalpha():
        return Edit(Span(start, end + 1), edit.replacement + wrap[0])
    return edit

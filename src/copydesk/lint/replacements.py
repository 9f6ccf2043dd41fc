"""Turn a rule's replacement into an edit that fits its place."""

from __future__ import annotations

import re
from bisect import bisect_right
from operator import attrgetter

from copydesk.lint.passage import Passage
from copydesk.text.document import Document
from copydesk.text.spans import Edit, Span
from copydesk.text.tokeniser import match_case

_WRAP = re.compile(r"[ \t]*(?:\r\n?|\n)[\s>]*")
_ARTICLE = re.compile(r"\b(an?) \Z", re.I)
_NEXT_WORD = re.compile(r",? (\w+)")
_VOWEL_SOUND = r"(?i)(?!us[eu]|uni|uti|eu|one\b)[aeiou]|hour|honest"
_QUANTITIES = ("many", "most", "enough", "some", "several", "few", "much")
_DEFINITE = (
    r" (?:the|this|that|these|those|my|our|your|his|her|its|their|them|us|you|it|which|whom|what"
    r"|\w+'s)\b"
)
_HELPED = (
    r"(?:\b(?:has|have|had|having|is|are|was|were|be|been|being)|'ve|n't)"
    r"(?: (?:not|never|already|just|now|also|all|yet|since|long|i|we|you|they|he|she|it|\w+ly))* \Z"
)
_PERFECT = r"(?:\b(?:has|have|had|having)|'ve)(?: (?:not|never|already|just|now|\w+ly))* \Z"
_PARTICIPLES = {"began": "begun", "forgot": "forgotten", "chose": "chosen", "gave": "given"}
# Verbs whose participle is spelt like their present, so that only a helping verb shows the tense.
_UNCHANGING = ("come ", "put ")
_CHAT_LEAD_IN = r"as (?:an?|of)\b|up to\b|since\b"
_CONTENT = r"[\d\ufffc]|[:;—] ?\S|, (?:but|though|although|however|so)\b"
_MOST_WORDS_REMOVED = 35


def fitted(passage: Passage, start: int, end: int, replacement: str) -> str:
    """A replacement in the form that the words around it call for."""
    folded = passage.folded
    quantity = replacement.removesuffix(" of")
    if quantity in _QUANTITIES and folded.endswith(" of", start, end):
        # “Most of the managers”, but “most managers”.
        return f"{quantity} of" if re.compile(_DEFINITE).match(folded, end) else quantity
    lead = folded[max(0, start - 40) : start]
    verb, space, rest = replacement.partition(" ")
    if verb in _PARTICIPLES and re.search(_HELPED, lead):
        return _PARTICIPLES[verb] + space + rest
    if verb and folded.startswith(_UNCHANGING, start) and re.search(_PERFECT, lead):
        return f"{verb.removesuffix('e')}ed{space}{rest}"
    return replacement


def chat_removal(passage: Passage, start: int, end: int) -> Edit | None:
    """Remove the sentences that hold a chat's patter, unless they may say something else too."""
    document = passage.document
    sentences = document.sentences
    first, last = (
        sentences[bisect_right(sentences, at, key=attrgetter("start")) - 1]
        for at in (start, end - 1)
    )
    block, said = document.blocks[first.block], passage.folded[first.start : last.end]
    if start == first.start and re.match(_CHAT_LEAD_IN, said) and not re.search(r"\bi\b", said):
        # “As of my last update, the bridge is shut”: the rest is a claim, and stays.
        comma = passage.text.find(",", end, last.end)
        return _cut(passage, start, comma) if 0 <= comma - end < 30 else None
    if (
        block.kind != "paragraph"
        or passage.text.count(" ", first.start, start) > 3
        or said.count(" ") >= _MOST_WORDS_REMOVED
        or re.search(_CONTENT, said)
        or (said.endswith(":") and not re.search(r"\b(?:here|below)\b", said))  # A list follows.
    ):
        return None
    if last.end < block.end:
        return document.edit(first.start, last.end + 1, "")
    if first.start > block.start:
        return document.edit(first.start - 1, last.end, "")
    edit = document.edit(first.start, last.end, "")
    return edit and _with_blank_lines(document, edit)


def _with_blank_lines(document: Document, edit: Edit) -> Edit | None:
    """The removal of a whole paragraph, with the blank lines on one side of it."""
    source, (start, end) = document.source, edit.span
    if document.format not in ("markdown", "mdx", "text", "rst"):
        return edit
    if source[start - 1 : start] not in ("", "\n") or source[end : end + 1].strip():
        return None  # Markup around it would be left empty.
    if rest := source[end:].lstrip("\r\n"):
        return Edit(Span(start, len(source) - len(rest)), "")
    return Edit(Span(len(source[:start].rstrip()), end), "")


def suggest(passage: Passage, start: int, end: int, replacement: str) -> tuple[Edit | None, bool]:
    """The edit, and whether it needed no guess. There is none across markup or in a lock."""
    document = passage.document
    original = document.prose[start:end]
    if not replacement:
        return _cut(passage, start, end), False
    # In Title Case, every word of the replacement takes a capital.
    titled = " " in original and original.istitle()
    if replacement[1:] != replacement[1:].lower():
        pass  # A term such as “macOS” or “GitHub” keeps its own capitals.
    elif replacement.casefold() == original.casefold():
        opens = replacement.islower() and passage.starts_sentence(start)
        replacement = replacement.capitalize() if opens else replacement
    else:
        replacement = replacement.title() if titled else match_case(replacement, original)
    if replacement == original:
        return None, False
    if article := _ARTICLE.search(document.prose, max(0, start - 3), start):
        wanted = "an" if re.match(_VOWEL_SOUND, replacement) else "a"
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
        wanted = "an" if re.match(_VOWEL_SOUND, word) else "a"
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

"""Formatting that stands in for sentences: bold labels, labelled headings, clipped bullets.

A heading, a list or a table is no fault in itself, so none of these counts one.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from copydesk.lint.passage import Hit, Passage
from copydesk.text import english
from copydesk.text.spans import OPAQUE, Block, Span

# An emoji, with what joins or colours it; a digit on a keycap; or an arrow.
_BULLET = (
    r"(?:\d\ufe0f?\u20e3|[→➡⭐\u2600-\u27bf\U0001f300-\U0001faff])"
    r"[\u200d\ufe0f\u2600-\u27bf\U0001f300-\U0001faff]*"
)
_NAME = r"[a-z]+[-_.(A-Z][\w.()-]+"
_CALLOUT = r"(?:note|notes|warning|caution|important|tip|hint|example|update|edit|q|a|nb)\W*"
# What follows these is the name of a button or a menu, which manuals put in bold.
_CONTROLS = english.word_set(
    "click select choose press tap open under on in to from the check enable enter then"
)
_NUMBERED = r"\d+(?:\.\d+)*[.)] |(?:part|phase|layer|option|stage|tier) \w{1,2} ?[.-]"
# Steps, examples and releases are looked up by number, and code by name.
_REFERRED_TO = (
    r"(?:step|example|chapter|appendix|exercise|version) \w{1,5}\b|v?\d+\.\d+\.|\ufffc|q:"
)
_FIELD_USES = 2
_TICKET = r"#\d"
_LONGEST_LIST = 9
_SPLIT = r"[^:—–\n]+?(?:: | ?— ?| – )\S"
_RULE_BEFORE_HEADING = r"\n\r?\n(?:---+|\*\*\*+|___+)[ \t]*(?:\r?\n)+#+ "


def bold_lead_ins(passage: Passage, run: int = 3) -> Iterator[Hit]:
    """Items and paragraphs that open with a bold label, if there are at least `run` of them."""
    labels = [hit for hit, opens in passage.once(_bold) if opens]
    return iter(labels if len(labels) >= run else ())


def bold_phrases(passage: Passage, least: int = 2) -> Iterator[Hit]:
    """Bold type inside a sentence, if it occurs at least `least` times."""
    phrases = [hit for hit, opens in passage.once(_bold) if not opens]
    return iter(phrases if len(phrases) >= least else ())


def bold_ranges(passage: Passage) -> list[tuple[int, int]]:
    document = passage.document
    return [document.prose_range(mark.span) for mark in document.marks if mark.kind == "strong"]


def _bold(passage: Passage) -> list[tuple[Hit, bool]]:
    """Bold words, and whether they are a label. Names of links, code and controls are neither."""
    document, text, folded = passage.document, passage.text, passage.folded
    found = []
    for start, end in passage.once(bold_ranges):
        if start >= end or text[start] == OPAQUE or start in passage.once(link_starts):
            continue
        block = document.blocks[document.block_at(start)]
        if block.kind not in ("item", "paragraph") or re.compile(_NAME).fullmatch(text, start, end):
            continue
        if text[block.start] == OPAQUE and end == block.end:
            continue  # A reference entry: a name in code, and its type.
        lead = text[max(block.start, start - 20) : start]
        if not any(map(str.isalpha, lead)) or _starts_line(passage, start):
            if not re.compile(_CALLOUT).fullmatch(folded, start, end):
                found.append((Hit(start, end), True))
        elif not (text[start].isupper() and _CONTROLS.intersection(lead.lower().split()[-1:])):
            found.append((Hit(start, end), False))
    # The same words in bold again and again are a field, as in “Default:”, or a term.
    words = [folded[hit.start : hit.end].partition(":")[0] for hit, _ in found]
    uses = Counter(words)
    return [each for each, word in zip(found, words, strict=True) if uses[word] < _FIELD_USES]


def _starts_line(passage: Passage, start: int) -> bool:
    """Whether a label such as “**Date:**” opens a line inside a paragraph."""
    at = passage.document.span(start, start).start
    return passage.text[start].isupper() and passage.document.source.endswith("\n**", 0, at)


def link_starts(passage: Passage) -> set[int]:
    document = passage.document
    return {document.prose_range(mark.span)[0] for mark in document.marks if mark.kind == "link"}


def labelled_headings(passage: Passage, least: int = 2) -> Iterator[Hit]:
    """Headings that are numbered by hand or split by a colon or dash, from `least` of them."""
    headings = [block for block in passage.document.blocks if block.kind == "heading"]
    labelled = [
        Hit(block.start, block.end)
        for block in headings
        if re.compile(f"{_NUMBERED}|{_SPLIT}").match(passage.folded, block.start, block.end)
        and not re.compile(_REFERRED_TO).match(passage.folded, block.start)
    ]
    return iter(labelled if len(labelled) >= least else ())


def ruled_headings(passage: Passage, least: int = 3) -> Iterator[Hit]:
    """Headings with a horizontal rule just above them, from `least` of them."""
    document = passage.document
    if document.format not in ("markdown", "mdx"):
        return
    rules = list(re.finditer(_RULE_BEFORE_HEADING, document.source))
    for rule in rules if len(rules) >= least else ():
        start = document.prose_range(Span(rule.end(), rule.end()))[0]
        if start < len(passage.text) and passage.text[start] != OPAQUE:
            block = document.blocks[document.block_at(start + 2)]
            line = document.position(document.span_of(block).start)[0]
            if block.kind == "heading" and line == document.position(rule.end())[0]:
                yield Hit(block.start, block.end)


def fragment_lists(passage: Passage, run: int = 3, lists: int = 2) -> Iterator[Hit]:
    """Items of lists made of clipped phrases, if there are at least `lists` such lists.

    A list of names, links, options or tickets is as it should be. So is a long inventory, and so
    is one list of short points.
    """
    text = passage.text

    def clipped(block: Block) -> bool:
        return (
            block.kind == "item"
            and text[block.end - 1] not in ".!?;,:"
            and not re.compile(_TICKET).search(text, block.start, block.end)
            and 2 <= text.count(" ", block.start, block.end) < 14
            and text[block.start] != OPAQUE
            and block.start not in passage.once(link_starts)
        )

    groups = (list(items) for short, items in groupby(passage.document.blocks, clipped) if short)
    runs = [items for items in groups if run <= len(items) <= _LONGEST_LIST]
    for items in runs if len(runs) >= lists else ():
        yield from (Hit(item.start, item.end) for item in items)


def emoji_lead_ins(passage: Passage) -> Iterator[Hit]:
    """Headings, list items and lines that open with an emoji or an arrow, and go on in words."""
    document, text = passage.document, passage.text
    if text.isascii():
        return
    # A post's lines are seldom marked up as a list, so they are found in the source.
    lines = _unusual_line_starts(document.source.replace("\r", "\n"))
    starts = {document.prose_range(Span(at, at + 1))[0] for at in lines}
    starts.update(_unusual_line_starts(document.prose))
    for start in sorted(starts):
        if text[start : start + 1] == OPAQUE or max(text[start : start + 2], default="") < "\u20e3":
            continue
        bullet = re.compile(_BULLET).match(text, start)
        block = document.blocks[document.block_at(start)]
        # In a changelog, the emoji before a ticket says what kind of change it was.
        ticketed = re.compile(_TICKET).search(text, start, block.end)
        if bullet and bullet.end() < block.end and block.kind != "cell" and not ticketed:
            yield Hit(*bullet.span())


def _unusual_line_starts(text: str) -> list[int]:
    """The first line, and those with an unusual character in their first two."""
    return [0, *(line.end() for line in re.finditer(r"\n(?=.?[^\0-\x7f“‘\ufffc])", text))]

"""Blocks joined into paragraphs, so that a sentence which crosses a column or page is whole."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from copydesk import text
from copydesk.sources.pdf.blocks import (
    BULLET,
    CAPTION,
    ENDED,
    SECTION_NUMBER,
    TextBlock,
    blocks_of,
    body_size,
)
from copydesk.sources.pdf.lines import BROKEN, Line
from copydesk.text.phrasing import clean

Kind = Literal["prose", "heading", "caption", "other"]

_REFERENCES = re.compile(r"references?(?:cited|andnotes)?|bibliography|(?:works|literature)cited")
_ORDINARY_WORD = re.compile(rf"[(“\"‘]?[^\W\d_][^\W\d_A-Z]+(?:[-’'][^\W\d_]+)*(?:{BROKEN}|\W*)")
_HYPHENATED = re.compile(rf"(\w*)(?:{BROKEN}|(?<=[a-z])-(?= [a-z]))\s*(\w*)")
_NOTE_MARK = re.compile(
    r"^[⁰¹²³⁴⁵⁶⁷⁸⁹*∗†‡]+ ?|(?<=[a-z)][.,;:!?”])[⁰¹²³⁴⁵⁶⁷⁸⁹]+(?:,[⁰¹²³⁴⁵⁶⁷⁸⁹]+)*"
)
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_ACCENTS = dict(zip("´¨ˆ˜ˇ`¸", "\u0301\u0308\u0302\u0303\u030c\u0300\u0327", strict=True))
_LOOSE_ACCENT = re.compile(f"(?<=[^\\W\\d])([{''.join(_ACCENTS)}]) ?([A-Za-zı])")
_HEADING_WORDS, _LEGEND_WORDS = 14, 8


@dataclass
class PdfParagraph:
    kind: Kind
    heading: str
    blocks: list[TextBlock]
    text: str = ""
    pages: list[tuple[int, int]] = field(default_factory=list)
    """The offset in `text` at which each block starts, and its page."""

    @property
    def is_item(self) -> bool:
        return bool(BULLET.match(self.text))

    def whole_sentences(self) -> tuple[int, int]:
        """The range of `text` without a broken sentence at either end. It may be empty."""
        start = marker.end() if (marker := BULLET.match(self.text)) else 0
        ranges = [(a + start, b + start) for a, b in text.sentence_ranges(self.text[start:])]
        if self.kind == "caption":  # Its first sentence, and any short one, is only a label.
            label = CAPTION.match(self.text)
            ranges = [each for each in ranges if label and each[1] > label.end()][1:]
            ranges = [(a, b) for a, b in ranges if self.text.count(" ", a, b) >= _LEGEND_WORDS]
        elif self.kind != "prose":
            return 0, 0
        elif not marker and not re.match(r"[\"“‘'(\[]?(?:[^\Wa-z]|[a-z]+[A-Z])", self.text):
            ranges = ranges[1:]
        if not ENDED.search(self.text) and (not marker or self._is_cut_off):
            ranges = ranges[:-1]
        return (ranges[0][0], ranges[-1][1]) if ranges else (0, 0)

    @property
    def _is_cut_off(self) -> bool:
        last = self.blocks[-1]
        return len(last.lines) > 1 and last.fills_last_line


def tidy(wording: str) -> str:
    """With ligatures as letters, and accents on the letters that TeX sets them beside."""
    wording = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), wording)
    return clean(
        _LOOSE_ACCENT.sub(lambda found: found[2].replace("ı", "i") + _ACCENTS[found[1]], wording)
    )


def paragraphs_of(pages: Sequence[Sequence[Line]]) -> list[PdfParagraph]:
    paragraphs = list(_joined(list(blocks_of(pages)), body_size(pages)))
    written = tidy(" ".join(line.text for page in pages for line in page)).lower()
    known = Counter(re.findall(r"\w+(?:-\w+)?", _HYPHENATED.sub(" ", written)))
    known.update([half for word in known if "-" in word for half in word.split("-")])

    def mended(found: re.Match[str]) -> str:
        """The rest of the file shows whether “well-|known” keeps its hyphen."""
        one, two = found[1].lower(), found[2].lower()
        if found[0].endswith(("- and", "- or", "- to")):
            return found[0]
        apart = min(len(one), len(two)) > 2 and one in known and two in known
        keeps = known[f"{one}-{two}"] + apart / 2 > known[one + two]
        keeps |= not (found[2][:1].islower() or known[one + two])
        return found[1] + "-" * keeps + found[2]

    def spelled(blocks: Sequence[TextBlock]) -> str:
        joined = tidy(" ".join(block.text for block in blocks))
        return _NOTE_MARK.sub("", _HYPHENATED.sub(mended, joined))

    for each in paragraphs:
        each.text, each.heading = spelled(each.blocks), _HYPHENATED.sub(mended, each.heading)
        each.pages = [
            (len(spelled(each.blocks[:at])), block.page)
            for at, block in enumerate(each.blocks)
            if at == 0 or block.page != each.blocks[at - 1].page
        ]
    return [each for each in paragraphs if each.text]


def _joined(blocks: Sequence[TextBlock], body: float) -> Iterator[PdfParagraph]:
    """A paragraph that breaks off stays open while notes, figures and tables go by."""
    heading, in_references = "", False
    unfinished: dict[bool, tuple[PdfParagraph, int]] = {}
    for at, block in enumerate(blocks):
        kind, is_body = _kind(block, body), abs(block.size - body) <= 0.06 * body
        if _REFERENCES.fullmatch(re.sub(r"^[IVX]+\.|[^a-zA-Z]", "", block.text).lower()):
            in_references, kind = True, "heading"
            unfinished.clear()
        elif in_references:
            stands_out = block.size > 1.06 * body or block.lines[0].bold
            in_references = not (kind == "heading" and stands_out)
            kind = "other" if in_references else kind
        paragraph, last = unfinished.get(is_body, (None, 0))
        if paragraph and not in_references and _goes_on(blocks[last : at + 1], kind, body):
            paragraph.blocks.append(block)
        else:
            paragraph = PdfParagraph(kind, heading, [block])
            yield paragraph
        if paragraph.kind == "heading":
            number = SECTION_NUMBER.match(block.text)
            # A bold label in a figure looks like a heading, but cannot stand inside a sentence.
            following = blocks[at + 1 : at + 2]
            opens_prose = any(_kind(each, body) == "prose" for each in following)
            if number or (opens_prose and True not in unfinished):
                heading = tidy(block.text[number.end() if number else 0 :]).rstrip(".:")
                unfinished.clear()
        elif paragraph.kind == "prose":
            if not ENDED.search(block.text) and block.fills_last_line:
                unfinished[is_body] = paragraph, at
            elif is_body == (abs(paragraph.blocks[0].size - body) <= 0.06 * body):
                unfinished.pop(is_body, None)


def _goes_on(blocks: Sequence[TextBlock], kind: Kind, body: float) -> bool:
    """Whether the last of these blocks goes on with the sentence that the first breaks off."""
    first, *between, block = blocks
    if abs(first.size - block.size) > 0.06 * body or block.page > first.page + 2:
        return False
    lower = block.text[0].islower()
    is_tail = ENDED.search(block.text) and kind == "other" and not block.is_indented
    if (kind != "prose" and not is_tail) or BULLET.match(block.text):
        return False
    moved_on = block.page > first.page or block.lines[0].left > first.lines[-1].right
    if moved_on:
        return lower or not block.is_indented
    # Within a column, what parts them is a figure, or else a formula that the sentence needs.
    return lower and (not between or any(CAPTION.match(each.text) for each in between))


def _kind(block: TextBlock, body: float) -> Kind:
    wording = block.text
    if CAPTION.match(wording):
        return "caption"
    words = wording.split()
    if len(words) <= _HEADING_WORDS and len(block.lines) < 3 and block.size > 0.9 * body:
        number = SECTION_NUMBER.match(wording)
        title = wording[number.end() :] if number else wording
        stands_out = all(line.bold for line in block.lines) or block.size > 1.1 * body
        worded = title[0].isupper() and "\t" not in title and re.search(r"[^\W\d]{3}", title)
        plain = number and len(words) < 9 and not re.search(r"[,;=]|\d$", title)
        if worded and (stands_out or plain or title.isupper()) and wording[-1] not in ".,":
            return "heading"
    ordinary = sum(bool(_ORDINARY_WORD.fullmatch(word)) for word in words) / len(words)
    cells = sum("\t" in line.text[6:] for line in block.lines) / len(block.lines)
    narrow = len(words) < 3 * len(block.lines) or (len(words) < 7 and not ENDED.search(wording))
    return "other" if ordinary < 0.4 or cells > 0.5 or narrow else "prose"

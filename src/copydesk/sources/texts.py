"""A source file as running text, in which a quote can be found by page or line."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from copydesk import text
from copydesk.errors import InputError
from copydesk.sources.details import Details, of_document
from copydesk.text.phrasing import printable
from copydesk.text.splicing import Restorer

SUFFIXES = frozenset((*text.SUFFIXES, ".pdf"))

_LONGEST_HINT = 400
_ELLIPSIS = re.compile(r"\[?(?:…|\.\.\.)\]?")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
# PDFium puts one of these where a hyphen broke a word at the end of a line.
_BROKEN_WORD = re.compile(r"[\x02\ufffe]\s*")


class Place(NamedTuple):
    page: int | None = None
    line: int | None = None


class Stretch(NamedTuple):
    """A paragraph of a source. `start` and `end` index its text."""

    start: int
    end: int
    heading: str


@dataclass(frozen=True)
class SourceText:
    name: str
    details: Details
    text: str
    paragraphs: tuple[Stretch, ...]
    place: Callable[[int], Place]
    """Where an offset of `text` stands in the file."""
    other_reading: Callable[[str], Place | None]
    """Finds a quote that keeps the file's markup, or the hyphens at its line ends."""

    @property
    def title(self) -> str:
        return self.details.title or printable(Path(self.name).name)

    def find(self, quote: str) -> Place | None:
        """Where a quote starts. It may leave words out with an ellipsis."""
        if found := text.find_quote(self.text, quote):
            return self.place(found.start)
        return self.other_reading(quote) or self._find_elided(quote)

    def hint(self, quote: str) -> str:
        """The nearest wording, as a sentence for an error message, or nothing."""
        from rapidfuzz import fuzz

        near = fuzz.partial_ratio_alignment(quote[:300], self.text, score_cutoff=75)
        if near is None:
            return ""
        start = self.text.rfind(" ", 0, near.dest_start + 1) + 1
        end = self.text.find(" ", near.dest_end)
        wording = " ".join(self.text[start : end if end > 0 else None].split())[:_LONGEST_HINT]
        return f"The nearest wording is “{wording}”. "

    def _find_elided(self, quote: str) -> Place | None:
        pieces = [piece for piece in _ELLIPSIS.split(quote) if any(map(str.isalnum, piece))]
        starts, position = [], 0
        for piece in pieces:
            # An excerpt may end with a full stop where the source goes on.
            found = text.find_quote(self.text[position:], piece.strip(" .,;"))
            if found is None:
                return None
            starts.append(position + found.start)
            position += found.end
        return self.place(starts[0]) if starts else None


def source_bytes(path: Path) -> bytes:
    # Evidence may come from a stranger, and reading a pipe or a terminal would wait for ever.
    if path.is_fifo() or path.is_char_device():
        raise InputError(f"{path} is a pipe or a device. Name a file.")
    return text.read_bytes(path)


def read_source(path: Path, data: bytes | None = None) -> SourceText:
    """Read a PDF, a draft in any format, or any other text file. `data` is its content."""
    data = source_bytes(path) if data is None else data
    suffix = path.suffix.lower()
    if suffix == ".pdf":
        return _from_pdf(path)
    form = text.SUFFIXES.get(suffix, "text")
    return _from_document(text.from_bytes(data, form, name=printable(path), path=path), path)


def _from_document(document: text.Document, path: Path) -> SourceText:
    restore = Restorer(document)
    blocks = [restore(block.start, block.end) for block in document.blocks]
    starts = [0, *accumulate(len(block.text) + 2 for block in blocks)]
    paragraphs, headings = [], [""]
    for block, restored, start in zip(document.blocks, blocks, starts, strict=False):
        if block.kind == "heading":
            headings.append(restored.text)
        else:
            paragraphs.append(Stretch(start, start + len(restored.text), headings[-1]))

    def line_of(span: text.Span | None) -> Place | None:
        return span and Place(line=document.position(span.start)[0])

    def place(offset: int) -> Place:
        index = bisect_right(starts, offset) - 1
        within = offset - starts[index]
        return line_of(document.span(*blocks[index].origin(within, within + 1))) or Place()

    return SourceText(
        str(path),
        of_document(document, [block.text for block in blocks[:5]]),
        "\n\n".join(block.text for block in blocks),
        tuple(paragraphs),
        place,
        lambda quote: line_of(text.locate(document, quote)),
    )


def _from_pdf(path: Path) -> SourceText:
    title, raw = _pdf_pages(path)
    pages = [list(_pdf_paragraphs(_BROKEN_WORD.sub("", page))) for page in raw]
    flat = [(number, each) for number, page in enumerate(pages, 1) for each in page]
    if not flat:
        raise InputError(f"{path}: this PDF holds no text, only images. Run OCR on it first.")
    starts = [0, *accumulate(len(paragraph) + 2 for _, paragraph in flat)]

    def hyphenated(quote: str) -> Place | None:
        for number, page in enumerate(raw, 1):
            if text.find_quote(_BROKEN_WORD.sub("-", page), quote):
                return Place(page=number)
        return None

    return SourceText(
        str(path),
        Details(title),
        "\n\n".join(paragraph for _, paragraph in flat),
        tuple(Stretch(at, at + len(each), "") for at, (_, each) in zip(starts, flat, strict=False)),
        lambda offset: Place(page=flat[bisect_right(starts, offset) - 1][0]),
        hyphenated,
    )


def _pdf_pages(path: Path) -> tuple[str, list[str]]:
    from copydesk.sources.pdf_pages import read_pages

    title, pages = read_pages(path)
    unjoined = (_LIGATURE.sub(lambda m: unicodedata.normalize("NFKC", m[0]), p) for p in pages)
    named = title.strip().lower() not in ("untitled", "(anonymous)")
    return title.strip() * named, [unicodedata.normalize("NFC", page) for page in unjoined]


def _pdf_paragraphs(page: str) -> Iterator[str]:
    """A PDF has only lines. One that stops well short of the margin ends its paragraph."""
    lines = [" ".join(line.replace("\xad", "").split()) for line in page.splitlines()]
    widths = sorted(map(len, lines))
    full = widths[len(widths) * 4 // 5] if widths else 0
    paragraph: list[str] = []
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        paragraph.append(line)
        if not following or (len(line) < 0.7 * full and not following[0].islower()):
            if joined := " ".join(paragraph).strip():
                yield joined
            paragraph = []

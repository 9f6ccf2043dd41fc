"""A source file as running text, in which a quote can be found by page or line."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from copydesk import text
from copydesk.errors import InputError
from copydesk.sources.details import Details, of_document
from copydesk.text.phrasing import clean, printable
from copydesk.text.splicing import Restorer
from copydesk.text.tables import grouped

SUFFIXES = frozenset((*text.SUFFIXES, ".pdf"))

_LONGEST_HINT, _MOST_PLACES = 400, 50
_CELL_WORDS = 12
_ELLIPSIS = re.compile(r"\[?(?:…|\.\.\.)\]?")
_FEW_SENTENCES = 0.3
"""With less of its text than this in whole sentences, a PDF is slides or a form: all is quoted."""


class Place(NamedTuple):
    page: int | None = None
    line: int | None = None


class Stretch(NamedTuple):
    """A paragraph of a source. `start` and `end` index its text."""

    start: int
    end: int
    heading: str
    is_item: bool = False
    header: tuple[int, int] | None = None
    """For a row of a table, where the table's first row stands."""


@dataclass(frozen=True)
class SourceText:
    name: str
    details: Details
    text: str
    paragraphs: tuple[Stretch, ...]
    place: Callable[[int], Place]
    """Where an offset of `text` stands in the file."""
    other_reading: Callable[[str], Place | None]
    """Finds a quote that keeps the file's markup, or that was copied from a PDF viewer."""

    @property
    def title(self) -> str:
        return self.details.title or printable(Path(self.name).name)

    def find(self, quote: str, near: Place | None = None) -> Place | None:
        """Where a quote starts: at `near` if it is there, else its first place.

        It may leave words out with an ellipsis.
        """
        places = [self.place(start) for start in self._starts([quote])]
        if not places and (other := self.other_reading(quote)):
            return other
        if not places:
            # An excerpt may end with a full stop where the source goes on.
            pieces = [piece.strip(" .,;") for piece in _ELLIPSIS.split(quote)]
            starts = self._starts([piece for piece in pieces if any(map(str.isalnum, piece))])
            places = [self.place(start) for start in starts]
        return near if near in places else next(iter(places), None)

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

    def _starts(self, pieces: Sequence[str]) -> Iterator[int]:
        """Each offset at which the first piece stands, with the others after it in order."""
        position = 0
        for _ in range(_MOST_PLACES if pieces else 0):
            spans = []
            for piece in pieces:
                if not (found := text.find_quote(self.text[position:], piece)):
                    return
                spans.append((position + found.start, position := position + found.end))
            start, position = spans[0]
            yield start


def source_bytes(path: Path) -> bytes:
    # Evidence may come from a stranger, and reading a pipe or a terminal would wait for ever.
    if path.is_fifo() or path.is_char_device():
        raise InputError(f"{path} is a pipe or a device. Name a file.")
    return text.read_bytes(path)


def read_source(path: Path) -> SourceText:
    """Read a PDF, a draft in any format, or any other text file."""
    data = source_bytes(path)
    suffix = path.suffix.lower()
    if suffix == ".pdf":
        return _from_pdf(path, data)
    form = text.SUFFIXES.get(suffix, "text")
    return _from_document(text.from_bytes(data, form, name=printable(path), path=path), path)


def _from_document(document: text.Document, path: Path) -> SourceText:
    restore = Restorer(document)
    blocks = [restore(block.start, block.end) for block in document.blocks]
    # Quotes are saved clean, so they are looked for in clean text.
    wordings = [clean(block.text) for block in blocks]
    details = of_document(document, wordings[:5])
    pieces: list[str] = []
    starts, paragraphs, headings, header = [0], [], [""], None
    for group, is_first in grouped(document):
        first, kind = len(pieces), group[0].kind
        own = wordings[first : first + len(group)]
        # A row of short cells is read whole, since no cell says anything by itself.
        is_row = len(own) > 1 and all(each.count(" ") < _CELL_WORDS for each in own)
        for number, wording in enumerate(own, 1):
            pieces.append(wording + (" | " if is_row and number < len(own) else "\n\n"))
            starts.append(starts[-1] + len(pieces[-1]))
        whole = starts[first], starts[-1] - 2
        if is_first:
            header = whole if is_row else None
        if kind == "heading" or own == [details.title]:
            headings.append(own[0])
        elif is_row:
            if not is_first:
                paragraphs.append(Stretch(*whole, headings[-1], header=header))
        else:
            paragraphs += (
                Stretch(start, start + len(wording), headings[-1], kind == "item")
                for start, wording in zip(starts[first:], own, strict=False)
            )

    def line_of(span: text.Span | None) -> Place | None:
        return span and Place(line=document.position(span.start)[0])

    def place(offset: int) -> Place:
        index = bisect_right(starts, offset) - 1
        within, raw = offset - starts[index], blocks[index].text
        if raw != wordings[index]:
            within = bisect_right(range(len(raw)), within, key=lambda n: len(clean(raw[: n + 1])))
        return line_of(document.span(*blocks[index].origin(within, within + 1))) or Place()

    return SourceText(
        str(path),
        details,
        "".join(pieces)[:-2],
        tuple(paragraphs),
        place,
        lambda quote: line_of(text.locate(document, quote)),
    )


def _from_pdf(path: Path, data: bytes) -> SourceText:
    from copydesk.sources.pdf.lines import BROKEN
    from copydesk.sources.pdf.pages import read_pdf
    from copydesk.sources.pdf.paragraphs import paragraphs_of, tidy
    from copydesk.sources.pdf.title_page import details_of

    pdf = read_pdf(path, data)
    paragraphs = paragraphs_of(pdf.lines)
    if not paragraphs:
        raise InputError(f"{path}: this PDF holds no text, only images. Run OCR on it first.")
    starts = [0, *accumulate(len(each.text) + 2 for each in paragraphs)]
    ranges = [each.whole_sentences() for each in paragraphs]
    if sum(end - start for start, end in ranges) < _FEW_SENTENCES * starts[-1]:
        ranges = [(0, len(each.text) * (each.kind != "heading")) for each in paragraphs]

    def place(offset: int) -> Place:
        index = bisect_right(starts, offset) - 1
        pages = paragraphs[index].pages
        return Place(page=max(page for at, page in pages if at <= offset - starts[index]))

    def as_copied(quote: str) -> Place | None:
        for hyphen in ("-", ""):
            pages = [tidy(re.sub(rf"{BROKEN}\s*", hyphen, page)) + " " for page in pdf.texts]
            if found := text.find_quote("".join(pages), quote):
                return Place(page=bisect_right(list(accumulate(map(len, pages))), found.start) + 1)
        return None

    return SourceText(
        str(path),
        details_of(pdf.metadata, pdf.lines),
        "\n\n".join(each.text for each in paragraphs),
        tuple(
            Stretch(at + start, at + end, each.heading, each.is_item)
            for at, (start, end), each in zip(starts, ranges, paragraphs, strict=False)
            if end
        ),
        place,
        as_copied,
    )

"""What a report is made of. Build it once; `terminal`, `markdown` and `webpage` each render it.

Every string is plain text, which each renderer escapes in its own way. Wherever text or content is
expected, None is left out and nested iterables are flattened. A table without rows and a group
without content are left out too, so callers need not test for them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from copydesk.page.status import Tone, tone_of

if TYPE_CHECKING:
    from copydesk.page.html import Child


class Styled(NamedTuple):
    """Text in one style: bold, dim, underline, code, removed, added, or a terminal's colour."""

    text: str
    style: str


class Badge(NamedTuple):
    """A status or verdict, coloured by `status.tone_of` unless a tone is given."""

    text: str
    given_tone: Tone | None = None

    @property
    def tone(self) -> Tone:
        return self.given_tone or tone_of(self.text)


class Link(NamedTuple):
    """A link on a page. Elsewhere it is its text alone, unless that is its own web address."""

    text: str
    href: str

    @property
    def is_address(self) -> bool:
        return self.text == self.href and self.href.lower().startswith(("https://", "http://"))


class Cite(NamedTuple):
    """A quote's number, as “[3]”. Brackets in other text are escaped, so none can pass for one."""

    number: int

    @property
    def text(self) -> str:
        return f"[{self.number}]"

    @property
    def target(self) -> str:
        """The id that it links to on a page."""
        return f"quote-{self.number}"


class Meter(NamedTuple):
    """A figure, which on a page has a bar for its share from 0 to 1."""

    text: str
    share: float


Inline: TypeAlias = str | Styled | Badge | Link | Cite | Meter
Text: TypeAlias = "Inline | int | Iterable[Text] | None"
Content: TypeAlias = "ReportBlock | str | Iterable[Content] | None"
"""Blocks. A bare string is a `Line`."""


def strong(text: str) -> Styled:
    return Styled(text, "bold")


def soft(text: str) -> Styled:
    return Styled(text, "dim")


def advice(text: str) -> Styled:
    return Styled(text, "cyan")


def code(text: str) -> Styled:
    return Styled(text, "code")


def changes(before: str, after: str) -> list[Inline]:
    """Both texts in one, with the removed and the added words marked."""
    from copydesk.text import word_diff

    return [
        text if kind == "same" else Styled(text, kind) for kind, text in word_diff(before, after)
    ]


class ReportBlock:
    """A block that is false has nothing to show."""


class Line(ReportBlock):
    """A paragraph."""

    def __init__(self, *text: Text) -> None:
        self.text = inlines(text)

    def __bool__(self) -> bool:
        return bool(self.text)


class Notice(Line):
    """A caution that the reader should not miss."""


class Excerpt(Line):
    """Words quoted from a document. A terminal shortens a long one."""

    def __init__(self, *text: Text, source: str = "", id: str | None = None) -> None:
        super().__init__(*text)
        self.source, self.id = inlines(source and f"— {source}"), id


class Verbatim(ReportBlock):
    """Text whose lines and spacing matter. With the language “diff”, changed lines are coloured."""

    def __init__(self, text: str, language: str = "") -> None:
        self.text, self.language = text, language


class Table(ReportBlock):
    """`numeric` columns, counted from 0, are set flush right."""

    def __init__(
        self, header: Sequence[Text], rows: Iterable[Sequence[Text]], *, numeric: Iterable[int] = ()
    ) -> None:
        self.header = [inlines(cell) for cell in header]
        self.rows = [[inlines(cell) for cell in row] for row in rows]
        self.numeric = tuple(numeric)

    def __bool__(self) -> bool:
        return bool(self.rows)


class Tiles(ReportBlock):
    """Headline figures, each a label, a value and a note."""

    def __init__(self, tiles: Iterable[tuple[str, Text, Text]]) -> None:
        self.tiles = [(label, inlines(value), inlines(note)) for label, value, note in tiles]

    def __bool__(self) -> bool:
        return bool(self.tiles)


class Titled(ReportBlock):
    """A first line with blocks under it. On a page, `id` is what a `Link` can point at."""

    def __init__(self, title: Text, *body: Content, id: str | None = None) -> None:
        self.title, self.body, self.id = inlines(title), blocks_in(body), id


class Group(Titled):
    """A section under a heading, whose level follows from how deep it is nested."""

    def __bool__(self) -> bool:
        return bool(self.body)


class Card(Titled):
    """One thing among several of its kind, boxed on a page."""


class Details(Titled):
    """Folded on a page, and only its title on a terminal, unless it is `open`."""

    def __init__(self, title: Text, *body: Content, open: bool = False) -> None:
        super().__init__(title, *body)
        self.open = open

    def __bool__(self) -> bool:
        return bool(self.body)


class Bullet(Titled):
    """An entry of `Bullets` that has more than one line, or an id."""


class Bullets(ReportBlock):
    """A list, which is numbered if it has a `start`."""

    def __init__(self, entries: Iterable[Bullet | Text], *, start: int | None = None) -> None:
        self.entries = [each if isinstance(each, Bullet) else Bullet(each) for each in entries]
        self.start = start

    def __bool__(self) -> bool:
        return bool(self.entries)


class Columns(ReportBlock):
    """Side by side on a wide page, and one after another elsewhere."""

    def __init__(self, *columns: Content) -> None:
        self.columns = [body for column in columns if (body := blocks_in(column))]

    def __bool__(self) -> bool:
        return bool(self.columns)


class PageOnly(ReportBlock):
    """Blocks for a page alone, or a function that draws what only a page can show."""

    def __init__(self, on_page: Content | Callable[[], Child], otherwise: Content = None) -> None:
        self.on_page = on_page if callable(on_page) else blocks_in(on_page)
        self.otherwise = blocks_in(otherwise)

    def __bool__(self) -> bool:
        return bool(self.on_page or self.otherwise)


class Page(ReportBlock):
    """A whole report. `kind` names the command, as in “critic”."""

    def __init__(self, kind: str, title: str, summary: Text, *body: Content) -> None:
        self.kind, self.title, self.summary = kind, title, inlines(summary)
        self.body = blocks_in(body)


def inlines(text: Text) -> list[Inline]:
    """The pieces of some text, in one list."""
    pieces = (str(each) if isinstance(each, int) else each for each in _flat(text))
    return [each for each in pieces if plain(each)]


def plain(piece: Inline) -> str:
    return piece if isinstance(piece, str) else piece.text


def blocks_in(content: Content) -> list[ReportBlock]:
    """The blocks that have something to show, in one list."""
    return [Line(each) if isinstance(each, str) else each for each in _flat(content) if each]


def without_layout(blocks: Iterable[ReportBlock]) -> Iterator[ReportBlock]:
    """The blocks as they stand where there are no columns or drawings."""
    for block in blocks:
        if isinstance(block, Columns):
            yield from without_layout(each for column in block.columns for each in column)
        elif isinstance(block, PageOnly):
            yield from without_layout(block.otherwise)
        elif not isinstance(block, Group) or any(without_layout(block.body)):
            yield block


def _flat(nested: Any) -> Iterator[Any]:
    if isinstance(nested, Inline | int | ReportBlock):
        yield nested
    elif nested is not None:
        for each in nested:
            yield from _flat(each)

"""Fill a sheet with what its sentences name: figures, dates, names, code, links, citations."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from functools import cache
from textwrap import dedent

from copydesk.facts.extract.dates import dates_in
from copydesk.facts.extract.figures import figures_in
from copydesk.facts.extract.lexicon import PLACEHOLDER
from copydesk.facts.extract.names import capitalised, names_in
from copydesk.facts.extract.sheet import Item, ItemKind, Line, Sheet
from copydesk.facts.extract.statements import Division
from copydesk.text.spans import Mark

_MID_SENTENCE_CAPITAL = re.compile(r"(?<=[a-z,;] )[A-Z]\w+")
_CITATION = re.compile(
    r"\[(\d{1,4}(?: ?[,;–-] ?\d{1,4}){0,30})\]|\[(\^[\w-]{1,40})\]|(?<=[\[ ])(@[\w:-]+)(?=[\];,])"
)
_MARK_KINDS: dict[str, ItemKind] = {"citation": "citation"}
_MARK_KINDS |= dict.fromkeys(("code", "math", "template"), "code")
_MARK_KINDS |= dict.fromkeys(("url", "link", "image"), "link")


def read_items(*sheets: Sheet) -> None:
    """Read them together: a word that one text capitalises in mid-sentence is a name in all."""
    known = set().union(*map(_capitalised, sheets))
    for sheet in sheets:
        _read(sheet, known)


def _read(sheet: Sheet, known: Collection[str]) -> Sheet:
    for line in sheet.lines:
        _read_line(sheet, line, known)
    for statement in sheet.division.open if sheet.words else ():
        for mark in statement.marks:
            _read_mark(sheet, mark)
    if settled := sheet.division.settled:
        rest = Division(settled, [])
        sheet.read_settled = cache(lambda: _read(Sheet(sheet.document, rest), known))
    return sheet


def _capitalised(sheet: Sheet) -> set[str]:
    prose = sheet.document.prose
    found = {
        word.lower()
        for start, end, heading, *_ in sheet.division.settled
        if not heading
        for word in _MID_SENTENCE_CAPITAL.findall(prose, start, end)
    }
    for line in sheet.lines:
        found |= capitalised(sheet.words[_title(sheet, line) : line.stop], prose)
    return found


def _title(sheet: Sheet, line: Line) -> int:
    """Where the opening words end that are a title, in which capitals do not mark names."""
    prose, opening = sheet.document.prose, line.words[:9]
    if not line.heading and line.words != opening and ":" not in sheet.texts(opening):
        return line.first
    lower = [
        at for at in opening if sheet.words[at].sense and prose[sheet.words[at].start].islower()
    ]
    bare = line.words == opening and not line.row and sheet.text(line.stop - 1) not in '.!?"'
    if line.heading or (bare and not lower):
        return line.stop
    return next(
        (at for at in opening if sheet.text(at) == ":" and at < min(lower, default=at + 1)),
        line.first,
    )


def _place(sheet: Sheet, kind: ItemKind, start: int, end: int, keys: Collection[str]) -> Item:
    first, stop = sheet.covering(start, end)
    stop -= sheet.words[stop - 1].text == "'s" and stop - first > 1
    item = Item(kind, sheet.document.span(start, end), first, stop, frozenset(keys))
    sheet.items[sheet.line_of[first]].append(item)
    sheet.owner.update(dict.fromkeys(range(first, stop), item))
    return item


def _read_line(sheet: Sheet, line: Line, known: Collection[str]) -> None:
    words = sheet.words[line.first : line.stop]
    prose, folded = sheet.document.prose, sheet.document.folded
    taken = []
    place = words[0].start, words[-1].end
    for match in _CITATION.finditer(prose, *place) if prose.count("[", *place) else ():
        taken.append(match.span())
        for key in _cited(match[1] or match[2] or match[3]):
            _place(sheet, "citation", *match.span(), [f"[{key}]"])
    for date in dates_in(words, folded, prose):
        taken.append((date.start, date.end))
        for part, readings in date.parts.items():
            item = _place(sheet, "date", date.start, date.end, readings)
            item.part = part
        sheet.senses[item.first : item.stop] = [""] * (item.stop - item.first)
        sheet.senses[item.first] = "#" + min(item.keys)
    for figure in figures_in(words, folded, prose, taken):
        item = _place(sheet, "figure", figure.start, figure.end, figure.keys)
        item.figure, item.firm = figure, figure.firm
        if figure.form in ("digits", "words"):
            taken.append((figure.start, figure.end))
            sheet.senses[item.first : item.stop] = [""] * (item.stop - item.first)
            sheet.senses[item.first] = "#" + figure.value
        else:
            for at in range(item.first, item.stop):
                del sheet.owner[at]
    title = _title(sheet, line) - line.first
    for titled, some in ((True, words[:title]), (False, words[title:])):
        for name in names_in(some, prose, taken, known, title_case=titled) if some else ():
            _place(sheet, "name", name.start, name.end, name.keys).firm = name.firm


def _read_mark(sheet: Sheet, mark: Mark) -> None:
    if kind := _MARK_KINDS.get(mark.kind):
        first, stop = sheet.covering(*sheet.document.prose_range(mark.span))
        item = Item(kind, mark.span, first, stop, frozenset([mark_key(mark)]))
        sheet.items[sheet.line_of[first]].append(item)
        if sheet.text(first) == PLACEHOLDER and mark.span.contains(sheet.span(first, first + 1)):
            sheet.owner[first] = item
            sheet.senses[first] = "#" + mark_key(mark)


def mark_key(mark: Mark) -> str:
    """A link, citation or piece of code, without the differences that change nothing."""
    if mark.kind == "citation":
        return f"[{mark.value}]"
    if mark.kind in ("url", "link", "image"):
        return "<" + mark.value.removeprefix("mailto:").rstrip("/")
    if mark.kind in ("math", "template"):  # Their lines may be wrapped anywhere.
        return "`" + " ".join(mark.value.split())
    lines = [line.rstrip() for line in mark.value.splitlines()]
    if len(lines) > 1:
        # A block may move into a list or change its fence, which alters its margin and ends.
        lines = [line for line in lines if not line.lstrip("> ").startswith(("```", "~~~"))]
    return "`" + dedent("\n".join(lines)).strip()


def _cited(group: str) -> Iterator[str]:
    """Each source of “1, 4–6”."""
    for part in re.split("[,;]", group.replace(" ", "")):
        ends = re.fullmatch(r"(\d+)[–-](\d+)", part)
        if ends and 0 < int(ends[2]) - int(ends[1]) < 30:
            yield from map(str, range(int(ends[1]), int(ends[2]) + 1))
        else:
            yield part

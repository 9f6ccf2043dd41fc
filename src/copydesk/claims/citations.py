"""Find a report's citations in every usual style, and the references that each one makes."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace

from copydesk.claims.matching import Matcher, Reference, names_a_file
from copydesk.claims.references import References
from copydesk.text import OPAQUE, Block, Document, Mark, Span
from copydesk.text.splicing import Restorer
from copydesk.writer.citations import CITATION, YEAR, Citation, citation_at, numbers_in

_KEY = re.compile(r"(?<![\w.])@\{?(\w(?:[\w:./-]*\w)?)")
_CITE = re.compile(r"\\\w*cite\w*\*?(?:\[[^\]]*\])*\{([^}]*)\}|:cite(?::\w+)?:`([^`]*)`")
_DATE = r"(?:(?:1[5-9]|20)\d\d[a-z]?\b|n\.d\.)"
_PAGE = r"(?:[,:] ?(?:(?:pp?|para|ch|sec)\.? ?|(?:page|section|chapter|table|figure) |§ ?)?[\d–-]+)"
_NAME = r"(?:(?:van|von|de|der|den|la|le|di|da) )*\d*[^\W\d_a-z][\w'’.-]*"
_AUTHOR_YEAR = re.compile(
    rf"(?P<names>{_NAME}(?:,? (?:{_NAME}|&|and|of|for|the|et al\.?)){{0,9}}?)(?P<comma>,)? "
    rf"(?P<years>{_DATE}(?:, {_DATE})*){_PAGE}?"
)
_AUTHORS_BEFORE = re.compile(
    rf"{_NAME}(?:(?:, {_NAME})*,? (?:and|&) {_NAME}| et al\.?(?:['’]s)?)? $"
)
_YEARS = re.compile(rf"(?P<years>{_DATE}(?:, {_DATE})*){_PAGE}?")
_NOT_AN_AUTHOR = re.compile(
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sept?"
    r"|September|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?|Spring|Summer|Autumn|Fall|Winter"
    r"|FY|Q\d|In|Since|From|Until)\b"
)
_SEE = re.compile(r"(?:(?:see(?: also)?|cf\.|e\.g\.,?|per|via|from) |(?P<sure>sources?: ))+", re.I)
_BRACKETS = re.compile(r"\((?:[^()]|\([^()]*\)){1,400}\)|\^?\[[^\[\]]{1,400}\]|【[^【】]{1,200}】")
_RAISED = re.compile(
    r"<sup>[\[(]?(\d[\d,– -]{0,30})[\])]?</sup>|\^(\d[\d,–-]{0,30})\^"
    r"|([⁰¹²³⁴-⁹]+(?:[⁻,˒] ?[⁰¹²³⁴-⁹]+)*)"
)
_BEFORE_RAISED = re.compile(r"(?:[^\W\d]{3}|[.,;:”\")%])$")
# A chatbot's raised numbers, once pasted, are plain digits that follow the stop.
_FUSED = re.compile(r"(?<=[a-z]{2}[.,]|.[%)”][.,])\d{1,3}(?= |$)")
_STANDS_FOR_A_MARK = re.compile(
    rf"[\[(]?(?:\^?\d{{1,3}}|sources?(?: \d+)?|link|ref|pdf|{OPAQUE})[\])]?", re.I
)
_BETWEEN_MARKS = re.compile(rf"(?:[\s,;.]|\band\b|{_PAGE})*")


class CitationFinder:
    """Each citation's `numbers` index `references`. What is part of its sentence takes no room."""

    def __init__(self, document: Document, known: References, matcher: Matcher) -> None:
        self._document, self._known, self._matcher = document, known, matcher
        self._restore = Restorer(document)
        self._numbers: dict[Reference, int] = {}
        self._taken: set[int] = set()
        self._links: dict[int, tuple[int, Mark]] = {}
        self.found: list[Citation] = []
        for span, note in known.placed:
            at = document.prose_range(Span(0, span.start))[1]
            self._add(Citation(at, at, (), span), [note])
        for mark in document.marks:
            self._read_mark(mark)
        self._read_raised()
        for block in document.blocks:
            if block not in known.blocks and block.kind != "heading":
                self._read_block(block)
        for start, (end, mark) in self._links.items():
            self._read_link(start, end, mark)
        self.references = list(self._numbers)

    def _add(self, place: Citation, references: Iterable[Reference]) -> None:
        document, covered = self._document, range(place.start, place.end)
        block = document.blocks[max(0, document.block_at(place.start))]
        if block in self._known.blocks or not self._taken.isdisjoint(covered):
            return
        if numbers := tuple(self._numbers.setdefault(r, len(self._numbers)) for r in references):
            self._taken.update(covered)
            self.found.append(place._replace(numbers=numbers))

    def _add_prose(self, start: int, end: int, references: Iterable[Reference]) -> None:
        self._add(Citation(start, end, (), self._document.span(start, end)), references)

    def _keyed(self, key: str) -> Reference:
        return self._known.named.get(key) or Reference(f"@{key}", key=key)

    def _read_mark(self, mark: Mark) -> None:
        document, written = self._document, self._document.quote(mark.span)
        if mark.kind in ("link", "url"):
            start, end = document.prose_range(mark.span)
            if start < end and not mark.value.startswith("mailto:"):
                self._links.setdefault(start, (end, mark))
        elif mark.kind in ("citation", "template", "code") and (cite := _CITE.fullmatch(written)):
            keys = filter(None, map(str.strip, (cite[1] or cite[2] or "").split(",")))
            self._add(citation_at(document, mark.span), map(self._keyed, keys))
        elif mark.kind == "citation":
            name = mark.value.removeprefix("^")
            note = self._known.named.get(f"^{name.casefold()}")
            if note is None and name.isdecimal():
                note = self._known.numbered(int(name))
            keyed = map(self._keyed, _KEY.findall(name) or name.split(","))
            self._add(citation_at(document, mark.span), [note] if note else keyed)

    def _read_raised(self) -> None:
        """A raised number is a power unless it follows a word or a stop, and has an entry."""
        document = self._document
        for match in _RAISED.finditer(document.source) if self._known.named else ():
            digits = unicodedata.normalize("NFKC", match[match.lastindex or 0]).replace("−", "-")
            numbers, place = numbers_in(digits), citation_at(document, Span(*match.span()))
            follows = _BEFORE_RAISED.search(document.prose, max(0, place.start - 3), place.start)
            if follows and all(map(self._known.has, numbers)) and place.start not in self._links:
                self._add(place, map(self._known.numbered, numbers))

    def _read_block(self, block: Block) -> None:
        prose, known = self._document.prose, self._known
        lead = _SEE.match(prose, block.start, block.end)
        if lead and lead["sure"]:
            self._add_prose(lead.end(), block.end, self._inside(block.start, block.end))
        for match in _BRACKETS.finditer(prose, block.start, block.end):
            if match.start() not in self._links and not CITATION.fullmatch(match[0]):
                self._read_brackets(match, block)
        for match in CITATION.finditer(prose, block.start, block.end):
            linked = match.start() in self._links or match.start() + 1 in self._links
            if not linked and not YEAR.fullmatch(match["numbers"]):
                self._add_prose(*match.span(), map(known.numbered, numbers_in(match["numbers"])))
        for match in _KEY.finditer(prose, block.start, block.end):
            if self._matcher.files_for(reference := self._keyed(match[1])):
                self._add_prose(*match.span(), [reference])
        for match in _FUSED.finditer(prose, block.start, block.end):
            if known.has(int(match[0])) and match.start() not in self._links:
                self._add_prose(*match.span(), [known.numbered(int(match[0]))])

    def _read_brackets(self, match: re.Match[str], block: Block) -> None:
        start, end = match.span()
        written = self._restore(start, end).text
        if match[0][0] == "^":
            self._add_prose(start, end, [Reference(written, written[2:-1])])
        elif match[0][0] == "【":
            self._add_prose(start, end, [Reference(written, written[1:-1].rpartition("†")[2])])
        elif match[0][1] == "^":  # A footnote that was never written.
            self._add_prose(start, end, [Reference(written, key=written[2:-1])])
        elif match[0][0] == "[" and (keys := _KEY.findall(written)):
            self._add_prose(start, end, map(self._keyed, keys))
        elif dated := _YEARS.fullmatch(written[1:-1]):
            prose = self._document.prose
            if authors := _AUTHORS_BEFORE.search(prose, max(block.start, start - 80), start):
                names = authors[0].strip()
                self._add_prose(start, end, self._dated(names, dated["years"], "et al" in names))
        else:
            self._add_prose(start, end, self._inside(start + 1, end - 1))

    def _inside(self, start: int, end: int) -> list[Reference]:
        """The references in brackets, if they hold nothing else."""
        prose = self._document.prose
        lead = _SEE.match(prose, start, end)
        start, sure = (lead.end(), bool(lead["sure"])) if lead else (start, False)
        if links := [at for at in range(start, end) if at in self._links]:
            edges = [start, *(edge for at in links for edge in (at, self._links[at][0])), end]
            between = (prose[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))
            alone = sure or all(map(_BETWEEN_MARKS.fullmatch, between))
            return [r for at in links for r in self._linked(at, *self._links[at])] if alone else []
        parts = [self._written(p.strip(), sure) for p in self._restore(start, end).text.split(";")]
        return [each for part in parts for each in part] if all(parts) else []

    def _written(self, part: str, sure: bool) -> list[Reference]:
        """“Gross, 2023, p. 4”, or a source's title or file name."""
        part = part[lead.end() :] if (lead := _SEE.match(part)) else part
        cited = _AUTHOR_YEAR.fullmatch(part)
        if cited and not _NOT_AN_AUTHOR.match(part):
            plainly = sure or bool(cited["comma"]) or "et al" in part
            if dated := list(self._dated(cited["names"], cited["years"], plainly)):
                return dated
        name = re.sub(rf"{_PAGE}?\.?$", "", part)
        titled = len(name.split()) > 1 and not name[0].islower() and self._matcher.named_by(name)
        # Brackets that mention a title among other words are part of the sentence.
        alone = titled and len(name) <= len(titled[0].label)
        return [Reference(name, name)] if name and (sure or alone or names_a_file(name)) else []

    def _dated(self, names: str, years: str, plainly: bool) -> Iterator[Reference]:
        """“Windows (2015)” is no citation, so one that is in doubt must lead somewhere."""
        for year in years.split(", "):
            label = f"{names}, {year}"
            entry = self._known.by_author(names, year)
            reference = replace(entry, label=label) if entry else Reference(label, label)
            if entry or plainly or self._matcher.files_for(reference):
                yield reference

    def _linked(self, start: int, end: int, mark: Mark) -> list[Reference]:
        shown = self._restore(start, end).text
        if not mark.value.startswith("#"):
            number = shown.strip("[]^")
            entry = self._known.named.get(number) if number.isdecimal() else None
            return [Reference(mark.value, entry.text if entry else shown, (mark.value,))]
        if entry := self._known.named.get(mark.value):
            return [entry]
        numbers = numbers_in(shown) if re.fullmatch(r"[\[\]\d,– -]+", shown) else ()
        listed = [self._known.numbered(n) for n in numbers if self._known.has(n)]
        return listed or self._written(shown.strip("()"), sure=False)

    def _read_link(self, start: int, end: int, mark: Mark) -> None:
        """A link's words stay in the sentence, unless they only stand for the source."""
        document, prose = self._document, self._document.prose
        if start in self._taken:
            return
        block = document.blocks[document.block_at(start)]
        before = prose[max(block.start, start - 3) : start].rstrip()
        after = prose[end : min(block.end, end + 2)]
        trails = before.endswith((".", "!", "?", "”")) or not self._taken.isdisjoint(
            (start - 1, start - 2)
        )
        closes = after.strip(" .") == "" or end + 1 in self._links or end + 2 in self._links
        bracketed = prose[start] + prose[end - 1] in ("()", "[]")
        apart = bracketed or (trails and closes) or _STANDS_FOR_A_MARK.fullmatch(prose, start, end)
        place = Citation(start if apart else end, end, (), mark.span)
        self._add(place, self._linked(start, end, mark))

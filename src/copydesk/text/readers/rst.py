"""reStructuredText, with Sphinx's directives and roles.

docutils reports lines but no columns, and runs directives as it parses, so this reads the lines.
"""

from __future__ import annotations

import re
from itertools import pairwise
from typing import NamedTuple

from copydesk.text.readers import directives
from copydesk.text.readers.builder import Builder, Script
from copydesk.text.readers.plain import LINE
from copydesk.text.spans import BlockKind, MarkKind

_ADORNMENT = re.compile(r"""([!-/:-@\[-`{-~])\1{2,}$""")
_DIRECTIVE = re.compile(r"\.\. +(?:\|[^|]+\| +)?([\w:+.-]+?) ?::(?: +|$)")
_FOOTNOTE = re.compile(r"\.\. +\[[^\]\s]+\](?:\s+|$)")
_ITEM = re.compile(r"(?:[-*+•]|\(?(?:\d{1,3}|#|[a-z])[.)]) +")
_FIELD = re.compile(r":[^:`\s][^:`]*:(?: +|$)")
_QUOTED_LITERAL = re.compile(r"[>$%!;]")
_VERSION = re.compile(r"\S+\s*")
_WORDED = directives.ADMONITIONS | directives.TITLED
_OPTION = re.compile(r":[\w-]+:(?: |$)")
_SIMPLE_TABLE = re.compile(r"=+(?: +=+)+$")
_INLINE = re.compile(
    r"<!--(?P<comment>.{0,500}?)-->"
    r"|\\(?P<escaped>.)"
    r"|(?<![\w`])(?:``(?P<code>(?:[^`]|`(?!`))++)``+"
    r"|(?::(?P<role>[\w:+.-]{1,40}):)?_?`(?P<inner>[^`]++)`(?P<suffix>__?|:[\w:+.-]{1,40}:)?)"
    r"|(?<![\w*])(?P<stars>\*\*?)(?P<styled>[^\s*](?:[^*]*+(?<!\s)))(?P=stars)(?!\w)"
    r"|(?<![\w|])(?P<substitution>\|[^\s|][^|\n]{0,80}\|_{0,2})(?!\w)"
    r"|(?P<citation>\[[\w#*.-]{1,60}\]_)"
    r"|(?<=[^\W_])(?P<reference>__?)(?![\w`])",
    re.S,
)
_SCRIPTS: dict[str, Script] = {"sup": "sup", "superscript": "sup", "sub": "sub", "subscript": "sub"}
_PROSE_ROLES = ("emphasis", "strong", "dfn", "term", "abbr", "title-reference", *_SCRIPTS)


class _Line(NamedTuple):
    start: int
    """Of the text, after the indent."""
    end: int
    indent: int
    text: str


class _Frame(NamedTuple):
    """An open construct, which holds the lines indented further than `indent`."""

    indent: int
    kind: BlockKind
    quoted: bool = False


def read(builder: Builder) -> None:
    _Reader(builder).read()


class _Reader:
    def __init__(self, builder: Builder) -> None:
        self.builder = builder
        self.lines: list[_Line] = []
        for match in LINE.finditer(builder.source):
            text = match[1].strip()
            lead = match[1][: len(match[1]) - len(match[1].lstrip())]
            start = match.start() + len(lead)
            self.lines.append(_Line(start, start + len(text), len(lead.expandtabs()), text))
        self.at = 0
        self.frames: list[_Frame] = []
        self.ranks: list[str] = []
        self.margin: int | None = None
        """The indent of the paragraph just read. A deeper one after it is a block quote."""

    def read(self) -> None:
        while self.at < len(self.lines):
            line = self.lines[self.at]
            if not line.text:
                self.at += 1
                continue
            while self.frames and line.indent <= self.frames[-1].indent:
                self.frames.pop()
            margin, self.margin = self.margin, None
            if margin is not None and line.indent > margin:
                self._push(margin, "paragraph", quoted=not _ITEM.match(line.text))
            self._construct(line)

    def _construct(self, line: _Line) -> None:
        text, following = line.text, self._peek(1)
        if text == ".." or text.startswith(".. "):
            self._explicit(line)
        elif text.startswith("__ "):
            self._skip("url", line.start, self._until_dedent(line.indent))
        elif text.startswith(">>>"):
            self._skip("code", line.start, self._until_blank())
        elif text.startswith(("+-", "+=")) and text.endswith("+"):
            self._grid_table()
        elif _SIMPLE_TABLE.match(text):
            self._simple_table(line)
        elif _ADORNMENT.match(text):
            self.at += 1
        elif _ADORNMENT.match(following.text) and following.indent <= line.indent:
            self._heading(line, following)
        elif marker := _ITEM.match(text):
            self._enter(line, marker.end(), "item")
        elif marker := _FIELD.match(text):
            if self.builder.blocks or self.ranks or self.frames:
                self._enter(line, marker.end(), "item")
            else:  # Fields that open a file are its metadata.
                self._skip("front-matter", line.start, self._until_dedent(line.indent))
        else:
            self._paragraph(line)

    def _explicit(self, line: _Line) -> None:
        if footnote := _FOOTNOTE.match(line.text):
            self._enter(line, footnote.end(), "footnote")
        elif directive := _DIRECTIVE.match(line.text):
            name = directive[1].lower()
            if name in directives.NOT_PROSE or "|" in directive[0]:
                kind: MarkKind = "math" if name == "math" else "code"
                self._skip(kind, line.start, self._until_dedent(line.indent))
            elif name in _WORDED and directive.end() < len(line.text):
                self._enter(line, directive.end(), "paragraph")
                self._drop_options(line.indent)
            elif name in directives.VERSIONS and (
                version := _VERSION.match(line.text, directive.end())
            ):
                self._enter(line, version.end(), "paragraph")
            else:
                self._push(line.indent, "paragraph", quoted=name in directives.QUOTING)
                self.at += 1
                # Options and further arguments run to the first blank line.
                while (after := self._peek(0)).text and after.indent > line.indent:
                    if (name in _WORDED or name in directives.QUOTING) and not _FIELD.match(
                        after.text
                    ):
                        break
                    self.at += 1
        elif line.text.startswith(".. _"):
            self._skip("url", line.start, self._until_dedent(line.indent))
        else:
            # A comment with a blank line under it is whole, so a lock can stand above a quote.
            stop = self._until_dedent(line.indent) if self._peek(1).text else self.at + 1
            end = self.lines[stop - 1].end
            body = self.builder.source[line.start + 2 : end].strip()
            self.builder.mark(
                "comment", line.start, end, body.removeprefix("<!--").removesuffix("-->").strip()
            )
            self.at = stop

    def _drop_options(self, indent: int) -> None:
        """Blank the options under a directive whose first line is prose."""
        index, in_options = self.at + 1, False
        while index < len(self.lines) and (line := self.lines[index]).text and line.indent > indent:
            if in_options := in_options or bool(_OPTION.match(line.text)):
                self.lines[index] = line._replace(text="")
            index += 1

    def _heading(self, line: _Line, underline: _Line) -> None:
        style = underline.text[0] * (2 if self._peek(-1).text == underline.text else 1)
        if style not in self.ranks:
            self.ranks.append(style)
        self._open("heading", self.ranks.index(style) + 1, rigid=True)
        self._inline(line.start, line.end)
        self.at += 2

    def _paragraph(self, line: _Line) -> None:
        self.at += 1
        while (after := self._peek(0)).text and after.indent == line.indent:
            if after.text.startswith(".. ") or _FIELD.match(after.text):
                break
            self.at += 1
        last = self._peek(-1)
        literal = last.text.endswith("::")
        kind = self.frames[-1].kind if self.frames else "paragraph"
        if after.text and after.indent > line.indent and not literal:  # A term and its definition.
            kind = "item"
            self._push(line.indent, "paragraph")
        else:
            self.margin = None if literal else line.indent
        self._open(
            kind, max(1, sum(f.kind == "item" for f in self.frames)) if kind == "item" else 0
        )
        self._inline(line.start, last.end - literal * (2 if last.text[-3:-2].strip() == "" else 1))
        if literal:
            self.at -= 1
            stop = self._until_dedent(line.indent)
            body = next((each for each in self.lines[self.at + 1 : stop] if each.text), None)
            if body:
                self._skip("code", body.start, stop)
            self.at = stop
            if not body and not self._peek(0).text and _QUOTED_LITERAL.match(self._peek(1).text):
                self.at += 1
                self._skip("code", self._peek(0).start, self._until_blank())

    def _grid_table(self) -> None:
        stop = self._until_blank()
        for line in self.lines[self.at : stop]:
            if line.text.startswith("|"):
                bars = [line.start + at for at, char in enumerate(line.text) if char == "|"]
                for left, right in pairwise(bars):
                    self._cell(left + 1, right)
        self.at = stop

    def _simple_table(self, border: _Line) -> None:
        columns = [match.start() + border.indent for match in re.finditer("=+", border.text)]
        self.at += 1
        while self.at < len(self.lines):
            line = self.lines[self.at]
            self.at += 1
            if _SIMPLE_TABLE.match(line.text):
                if not self._peek(0).text:
                    break
            elif line.text.strip("- "):
                cuts = [line.start + max(0, column - line.indent) for column in columns]
                for left, right in pairwise([*(min(cut, line.end) for cut in cuts), line.end]):
                    self._cell(left, right)

    def _cell(self, start: int, end: int) -> None:
        """One line of a cell. Markup that runs on to another line is taken for code."""
        self._open("cell", rigid=True)
        content = self.builder.source[start:end]
        if "`" in _INLINE.sub("", content) or content.lstrip().startswith(".. "):
            self.builder.opaque("code", start, end, content.strip())
        else:
            self._inline(start, end)

    def _inline(self, start: int, end: int) -> None:
        builder = self.builder
        for match in _INLINE.finditer(builder.source, start, end):
            builder.text(start, match.start())
            start = match.end()
            if match["comment"] is not None:
                builder.mark("comment", *match.span(), match["comment"].strip())
            elif match["escaped"] and not match["escaped"].isspace():
                builder.literal(match["escaped"], *match.span())
            elif match["code"]:
                builder.opaque("code", *match.span(), match["code"])
            elif match["inner"]:
                self._interpreted(match)
            elif match["styled"]:
                builder.mark("strong" if match["stars"] == "**" else "emphasis", *match.span())
                self._inline(*match.span("styled"))
            elif match["substitution"]:
                builder.opaque("template", *match.span(), match[0])
            elif match["reference"]:
                builder.pin(match.start() - 1, match.end())
            elif match["citation"]:
                builder.mark("citation", *match.span(), match[0][1:-2])
        builder.text(start, end)

    def _interpreted(self, match: re.Match[str]) -> None:
        """Text in single backticks: a link, a cross-reference, or a name from code."""
        inner, suffix = match["inner"], match["suffix"] or ""
        role = match["role"] or suffix.strip(":_")
        title, bracket, target = inner.rpartition("<") if inner.endswith(">") else ("", "", "")
        start = match.start("inner")
        if bracket and title.strip() and (suffix.startswith("_") or role in ("ref", "doc", "term")):
            self.builder.mark("link", *match.span(), target[:-1])
            self.builder.text(start, start + len(title.rstrip()))
        elif not bracket and (suffix.startswith("_") or role in _PROSE_ROLES):
            if suffix.startswith("_") or role == "term":  # The words are the target's name.
                self.builder.pin(*match.span())
            self.builder.script(_SCRIPTS.get(role))
            self.builder.text(*match.span("inner"))
            self.builder.script(None)
        elif role in ("pep", "rfc"):
            named = title.strip() or f"{role.upper()} {inner.partition('#')[0]}"
            self.builder.opaque("code", *match.span(), named)
        else:
            self.builder.opaque("math" if role == "math" else "code", *match.span(), inner)

    def _enter(self, line: _Line, width: int, kind: BlockKind) -> None:
        """Open a construct, and read the rest of its first line as the start of its body."""
        self._push(line.indent, kind)
        indent, after = line.indent + width, self._peek(1)
        if after.text and after.indent > line.indent and not _ITEM.match(line.text[width:]):
            indent = min(indent, after.indent)
        self.lines[self.at] = _Line(line.start + width, line.end, indent, line.text[width:])

    def _push(self, indent: int, kind: BlockKind, *, quoted: bool = False) -> None:
        self.frames.append(_Frame(indent, kind, quoted))
        self.builder.check_depth(len(self.frames), self._peek(0).start)

    def _open(self, kind: BlockKind, level: int = 0, *, rigid: bool = False) -> None:
        self.builder.open(kind, level, quoted=any(f.quoted for f in self.frames), rigid=rigid)

    def _skip(self, kind: MarkKind, start: int, stop: int) -> None:
        end = self.lines[stop - 1].end
        self.builder.mark(kind, start, end, self.builder.source[start:end])
        self.at = stop

    def _peek(self, ahead: int) -> _Line:
        index = self.at + ahead
        return self.lines[index] if 0 <= index < len(self.lines) else _Line(0, 0, 0, "")

    def _until_blank(self) -> int:
        later = range(self.at, len(self.lines))
        return next((index for index in later if not self.lines[index].text), len(self.lines))

    def _until_dedent(self, indent: int) -> int:
        """The index after the last line that is indented under the current one."""
        stop = self.at + 1
        for index in range(stop, len(self.lines)):
            if self.lines[index].text:
                if self.lines[index].indent <= indent:
                    break
                stop = index + 1
        return stop

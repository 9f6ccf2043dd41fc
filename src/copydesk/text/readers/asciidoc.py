"""AsciiDoc's blocks, read a line at a time. No attribute is expanded and no include followed."""

from __future__ import annotations

import re
from typing import NamedTuple

from copydesk.text.readers.asciidoc_inline import read_inline
from copydesk.text.readers.builder import Builder
from copydesk.text.readers.includes import note_include
from copydesk.text.readers.plain import LINE
from copydesk.text.spans import BlockKind, MarkKind

_DELIMITER = re.compile(r"([-.+/=*_])\1{3,}|--|[|!,:]={3,}|```(?!`).*")
_ATTRIBUTE = re.compile(r":!?\w[\w-]*!?:(?:\s|$)")
_BLOCK_ATTRIBUTES = re.compile(r"\[(?:\[[^\[\]]+\]|(?:[\w.#%{,\"'].*)?)\]")
_MACRO = re.compile(r"([a-z][\w-]*)::(\S[^\[]*|)\[.*\]")
_CONDITIONS = ("ifdef", "ifndef", "ifeval", "endif")
_HEADING = re.compile(r"(={1,6}|#{1,6})[ \t]+(?=\S)")
_TITLE = re.compile(r"\.(?=\.?[^\s.])")
_BREAK = re.compile(r"\+|'{3,}|<{3,}|([-*_])( ?)\1\2\1")
_ITEM = re.compile(
    r"[ \t]*(?:(?P<depth>\*{1,5}|\.{1,5})|[-•]|\d+\.|[a-zA-Z]\.|[ivxIVX]+\)|<(?:\d+|\.)>)"
    r"[ \t]+(?:\[[ x*]\][ \t]+)?(?=\S)"
)
_TERM = re.compile(r"(?<=[^\s:;])(?::{2,4}|;;)(?:[ \t]+|$)")
_LABEL = re.compile(r"(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION):[ \t]+|(?P<quote>>(?: |$))+")
_CELL = r"(?:(?<!\S)(?:\d*\.?\d+[*+])?[<^>]?(?:\.[<^>])?(?P<style>[adehlms])?)?(?<!\\)"
_CODE_STYLES = ("source", "listing", "literal", "pass")
_MATH_STYLES = ("stem", "latexmath", "asciimath")
_QUOTE_STYLES = ("quote", "verse")
_INCLUDED_PROSE = (".adoc", ".asciidoc", ".asc", ".txt")


class _Line(NamedTuple):
    start: int
    end: int
    text: str


class _Frame(NamedTuple):
    """An open delimited block."""

    delimiter: str
    quoted: bool


def read(builder: Builder) -> None:
    _Reader(builder).read()


class _Reader:
    def __init__(self, builder: Builder) -> None:
        self.builder = builder
        self.lines = [
            _Line(match.start(), match.start() + len(text := match[1].rstrip()), text)
            for match in LINE.finditer(builder.source)
        ]
        self.at = 0
        self.frames: list[_Frame] = []
        self.style = ""
        """The first of the attributes that wait for the next block, such as “source”."""
        self.in_list = False

    def read(self) -> None:
        if self.lines[0].text == "---" and (last := self._find("---")):
            self._skip("front-matter", last + 1)
        while self.at < len(self.lines):
            line = self.lines[self.at]
            if not line.text or _BREAK.fullmatch(line.text) or self._directive(line):
                self.at += 1
            elif _ATTRIBUTE.match(line.text):
                self._skip("front-matter", self._after_attribute())
            elif _BLOCK_ATTRIBUTES.fullmatch(line.text):
                self.style = re.split(r"[,#.%\]\[]", line.text[1:])[0].strip() or self.style
                self.at += 1
            elif _TITLE.match(line.text):
                self._one_line("caption", 0, line.start + 1, line.end)
            else:
                style, self.style = self.style, ""
                self._block(line, style)

    def _directive(self, line: _Line) -> bool:
        """Take a comment, include or condition, which may stand even inside a paragraph."""
        if line.text.startswith("//") and not line.text.startswith("///"):
            self.builder.mark("comment", line.start, line.end, line.text[2:].strip())
            return True
        macro = _MACRO.fullmatch(line.text)
        if not macro or macro[1] not in ("include", *_CONDITIONS):
            return False
        self.builder.mark("template", line.start, line.end, line.text)
        if macro[1] == "include" and macro[2].endswith(_INCLUDED_PROSE):
            note_include(self.builder, macro[2])
        return True

    def _block(self, line: _Line, style: str) -> None:
        text = line.text
        if _DELIMITER.fullmatch(text):
            self._delimited(line, style)
        elif hidden := _hidden_kind(style):
            self._skip(hidden, self._paragraph_end())
        elif macro := _MACRO.fullmatch(text):
            kind: MarkKind = "image" if macro[1] == "image" else "template"
            self.builder.mark(kind, line.start, line.end, macro[2])
            self.at += 1
        elif heading := _HEADING.match(text):
            first = len(heading[1]) == 1 and not self.builder.offsets.ends
            end = line.start + len(text.removesuffix(f" {heading[1]}"))
            self._one_line("heading", len(heading[1]), line.start + heading.end(), end)
            if first and text.startswith("="):
                self._header()
        elif self._is_underlined(line):
            rank = "=-~^+".index(self.lines[self.at + 1].text[0]) + 1
            self._one_line("heading", rank, line.start, line.end, rigid=True)
            self.at += 1
        elif item := _ITEM.match(text):
            self.in_list = True
            self._paragraph("item", len(item["depth"] or "*"), line.start + item.end())
        elif term := _TERM.search(text):
            self.in_list = True
            self._open("item", 1)
            read_inline(self.builder, line.start, line.start + term.start())
            self._definition(line, line.start + term.end())
        elif text[0] in " \t" and style != "normal" and style not in _QUOTE_STYLES:
            self._skip("code", self._paragraph_end())
        else:
            self.in_list = self.in_list and self.lines[self.at - 1].text == "+"
            label = _LABEL.match(text)
            quoted = style in _QUOTE_STYLES or bool(label and label["quote"])
            self._paragraph("paragraph", 0, line.start + (label.end() if label else 0), quoted)

    def _delimited(self, line: _Line, style: str) -> None:
        text = line.text
        self.in_list = False
        hidden = _hidden_kind(style)
        if self.frames and self.frames[-1].delimiter == text:
            self.frames.pop()
            self.at += 1
        elif text[0] in "|!" and style != "comment":
            self._table(text)
        elif hidden or (text != "--" and text[0] in "-.+/`,:"):
            closer = "```" if text[0] == "`" else text
            if (last := self._find(closer)) is None:
                self.builder.notices.append(
                    f"{closer} on line {self.at + 1} is never closed; the rest was not read."
                )
            stop = len(self.lines) if last is None else last + 1
            self._skip("comment" if text[0] == "/" else hidden or "code", stop)
        else:
            quoted = style in _QUOTE_STYLES or text[0] == "_"
            self.frames.append(_Frame(text, quoted))
            self.builder.check_depth(len(self.frames), line.start)
            self.at += 1

    def _table(self, delimiter: str) -> None:
        """Read each cell. What follows its first paragraph is read as blocks, code included."""
        separator = re.compile(_CELL + re.escape(delimiter[0]))
        stop = self._find(delimiter) or len(self.lines)
        self.at += 1
        literal = False
        while self.at < stop:
            line = self.lines[self.at]
            if _DELIMITER.fullmatch(line.text) and line.text[0] in "-.+/`" and line.text != "--":
                self._skip("code", min(stop, (self._find(line.text) or stop) + 1))
                continue
            self.at += 1
            if not line.text or _BLOCK_ATTRIBUTES.fullmatch(line.text) or self._directive(line):
                self._open("cell")
                continue
            position = line.start
            if item := _ITEM.match(line.text):
                self._open("cell")
                position += item.end()
            for bar in [*separator.finditer(self.builder.source, position, line.end), None]:
                end = bar.start() if bar else line.end
                if not literal:
                    read_inline(self.builder, position, end)
                elif position < end:
                    self.builder.mark("code", position, end, self.builder.source[position:end])
                if bar:
                    self._open("cell")
                    position, literal = bar.end(), bar["style"] in ("l", "m")
            self.builder.space(line.end, line.end + 1)
        self.at = stop + 1

    def _header(self) -> None:
        """The lines under the document's title name its authors and revision."""
        for _ in range(2):
            text = self.lines[self.at].text if self.at < len(self.lines) else ""
            is_sentence = text.endswith((".", "?", "!")) and len(text.split()) > 4
            if text[:1].isalnum() and not is_sentence and not _MACRO.fullmatch(text):
                self._skip("front-matter", self.at + 1)

    def _definition(self, term: _Line, start: int) -> None:
        """The text of a term, which may be indented on a later line without being code."""
        if start == term.end:
            self.at += 1
            while self.at < len(self.lines) and not self.lines[self.at].text:
                self.at += 1
            if self.at == len(self.lines):
                return
            line = self.lines[self.at]
            if line.text[0] not in " \t" or self._ends_paragraph(line.text):
                return
            start = line.start
        self._paragraph("paragraph", 0, start)

    def _paragraph(self, kind: BlockKind, level: int, start: int, quoted: bool = False) -> None:
        self._open(kind, level, quoted=quoted)
        stop, end = self._paragraph_end(), self.lines[self.at].end
        for line in self.lines[self.at + 1 : stop]:
            prefix = 2 * (quoted and line.text.startswith("> "))
            if (hidden := self._directive(line)) or prefix:
                read_inline(self.builder, start, end)
                self.builder.space(end, line.start)
                start = line.end if hidden else line.start + prefix
            end = line.end
        read_inline(self.builder, start, end)
        self.at = stop

    def _paragraph_end(self) -> int:
        later = range(self.at + 1, len(self.lines))
        return next((n for n in later if self._ends_paragraph(self.lines[n].text)), len(self.lines))

    def _ends_paragraph(self, text: str) -> bool:
        if text in ("", "+") or _DELIMITER.fullmatch(text) or _BLOCK_ATTRIBUTES.fullmatch(text):
            return True
        return self.in_list and text[:2] != "//" and bool(_ITEM.match(text) or _TERM.search(text))

    def _is_underlined(self, line: _Line) -> bool:
        """The older form of heading, whose underline is as long as it is."""
        under = self.lines[self.at + 1].text if self.at + 1 < len(self.lines) else ""
        closes = bool(self.frames) and self.frames[-1].delimiter == under
        is_rule = len(under) > 1 and under[0] in "=-~^+" and not under.strip(under[0])
        return (
            is_rule
            and not closes
            and line.text[0].isalnum()
            and abs(len(under) - len(line.text)) < 2
        )

    def _after_attribute(self) -> int:
        last = self.at
        while self.lines[last].text.endswith((" \\", " +")) and last + 1 < len(self.lines):
            last += 1
        return last + 1

    def _one_line(
        self, kind: BlockKind, level: int, start: int, end: int, *, rigid: bool = False
    ) -> None:
        self.in_list = False
        self._open(kind, level, rigid=rigid)
        read_inline(self.builder, start, end)
        self.at += 1

    def _open(
        self, kind: BlockKind, level: int = 0, *, quoted: bool = False, rigid: bool = False
    ) -> None:
        quoted = quoted or any(frame.quoted for frame in self.frames)
        self.builder.open(kind, level, quoted=quoted, rigid=rigid)

    def _find(self, text: str) -> int | None:
        later = range(self.at + 1, len(self.lines))
        return next((index for index in later if self.lines[index].text == text), None)

    def _skip(self, kind: MarkKind, stop: int) -> None:
        start, end = self.lines[self.at].start, self.lines[stop - 1].end
        value = self.builder.source[start:end]
        self.builder.mark(kind, start, end, value.strip("/\r\n") if kind == "comment" else value)
        self.at = stop


def _hidden_kind(style: str) -> MarkKind | None:
    if style == "comment":
        return "comment"
    return "math" if style in _MATH_STYLES else "code" if style in _CODE_STYLES else None

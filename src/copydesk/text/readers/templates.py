"""Masks what Markdown's dialects add outside code: tags, attributes, comments, lists and JSX.

Loaded only for a text that may hold some.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator

from copydesk.text.readers.builder import INVISIBLE, SCRIPTS, Builder
from copydesk.text.readers.pandoc import with_lists_and_tables
from copydesk.text.spans import OPAQUE, MarkKind, Span

CodeFinder = Callable[[str], Iterable[tuple[str, Span]]]
_Found = tuple[MarkKind | None, int, int, str]
"""A stretch to mask: its kind (None for a bare tag), start, end and value."""

_ATTRIBUTES = (
    r"\{[ \t]*(?:(?:[#.][\w:.-]++|[\w:-]++=(?:\"(?:[^\"\\]|\\.){0,2000}+\"|'[^']{0,2000}+'"
    r"|[^\s{}\"']*+)|-)[\s,]*+)++\}"
)
_TEMPLATE = (
    r"(?P<paired>\{\{[<%]\s*(?P<hugo>highlight|code|mermaid|katex|math)\b[^{}]*(?<!/[>%])\}\}"
    r"|\{%-?\s*(?P<liquid>highlight|comment|capture|katex)\b[^{}]*%\})"
    r"|(?P<tag>\{\{[<%](?:[^{}]|\{[^{}]*\})*\}\}|\{%(?:[^{}]|\{\{[^{}]*\}\})*%\}|\{:[^{}\n]*\})"
    r"|(?P<value>\{\{[^{}]*\}\})"
    rf"|(?P<span>(?<![!\]\\])\[(?=[^\[\]@]*+\]{_ATTRIBUTES}))"
    rf"|(?P<attributes>(?<!\\){_ATTRIBUTES}|\{{=\w+\}})"
    r"|(?P<role>(?<![$`/])\{[a-z][\w:+-]*\}(?=`))"
    r"|(?P<note>%%(?:[^%]|%(?!%))*+%%|^%%[ \t]*\n[\s\S]*|^[ \t]*%(?![%}>])[^\n]*)"
    r"|(?P<target>^[ \t]*\([^\s()]+\)=[ \t]*$|^\+\+\+(?: [^\n]*)?$|(?<!\S)\^[a-zA-Z\d-]+[ \t]*$)"
    r"|(?P<metadata>(?:(?<=\n\n)|(?<=\n \n))---[ \t]*\n[a-z][\w-]*:[^\n]*\n"
    r"(?:(?:[\w-]+:|[ \t]+\S|- |#)[^\n]*\n)*+(?:---|\.\.\.)[ \t]*$)"
    r"|(?P<environment>\\begin\{(?P<name>[a-zA-Z]+\*?)\})"
    r"|(?P<tex>(?<![\w\\])\\(?!text|emph|footnote|underline)[a-zA-Z]{2,}(?:\[[^\[\]\n]*\])?"
    r"\{(?:[^{}\n]|\{[^{}\n]*\})*+\}(?:\[\d\]|\{(?:[^{}\n]|\{[^{}\n]*\})*+\})*+)"
    r"|(?P<raised>(?<=\d)\^[-−+]?\d+\^)"
    r"|(?P<highlight>(?<![\w=])==(?=[^\s=][^=\n`]*(?<!\s)==(?![\w=])))"
)
_SHARED = (
    r"(?P<aside>^[ \t]*(?:(?:!!!|\?\?\?\+?) [\w-]+(?: inline(?: end)?)?|===(?= \"))"
    r"(?: \"[^\n]*\")?[ \t]*$)"
    r"|(?P<math>(?<!\\)\\\((?:[^\\\n]|\\[^()])*+\\\)|^[ \t]*\\\[\s(?:[^\\]|\\[^\[\]])*+\\\]"
    r"|^[ \t]*\$\$[ \t]*\n[^$]*\n[ \t]*\$\$)"
    r"|(?P<citation>\[(?:[^\[\]\n@]{0,40} )?-?@[^\[\]\n]+\](?![(\[]))"
    r"|(?P<comment><!--(?:(?!-->)[^\n]){0,500}-->(?=[ \t]*\S))"
)
_JSX = (
    r"(?P<module>^(?:import|export)\s(?:[^\n]|\n(?![ \t]*\n\S)(?!\s*\Z))*)"
    r"|(?P<expression>(?<!\\)\{)|(?P<element></?(?:[A-Z][\w.]*(?=[\s/>])|>))"
)
_CONTAINERS = re.compile(r"(?:[ \t>]|[-*+] |\d+[.)] )*")
_STARTS = re.compile(r"[{\\\[<\n%^=]")
_KINDS: dict[str | None, MarkKind] = {
    "module": "code",
    "math": "math",
    "citation": "citation",
    "metadata": "front-matter",
}
_MATH_ENVIRONMENT = re.compile("eq|align|gather|multline|math|matrix|cases|array|split")
_JSX_PART = r"""\"[^"\n]*"|'[^'\n]*'|`[^`]*`|/\*.*?\*/|[{}>]"""


def masked(builder: Builder, view: str, find_code: CodeFinder, *, mdx: bool) -> str:
    """`view` with all of those covered."""
    view = with_lists_and_tables(builder, view, find_code)
    lines = view.replace("\r", " ")  # For patterns, a CRLF is a space and a line feed.
    first = _search(_pattern(mdx), lines, 0)
    if not (first or mdx):
        return view
    code = [span for kind, span in find_code(view) if kind == "marked" or not mdx]
    found = sorted(
        _scan(lines, first.start(), code, mdx) if first else (), key=lambda each: each[1]
    )
    view = _cover(builder, view, found)
    asides = {end for _, _, end, value in found if value == "aside"}
    if mdx or asides:
        view = _unindent(view, find_code, None if mdx else asides)
    return view


def _pattern(mdx: bool) -> re.Pattern[str]:
    return re.compile(f"{_JSX if mdx else _TEMPLATE}|{_SHARED}", re.M)


def _search(pattern: re.Pattern[str], text: str, position: int) -> re.Match[str] | None:
    """`pattern.search`, but tried only where a match can start, which is many times faster."""
    if match := pattern.match(text, position):
        return match
    for start in _STARTS.finditer(text, position):
        if match := pattern.match(text, start.start() + (start[0] == "\n")):
            return match
    return None


def _scan(text: str, position: int, code: list[Span], mdx: bool) -> Iterator[_Found]:
    pattern = _pattern(mdx)
    commented, unclosed = 0, set()
    closers: list[int] = []
    while match := _search(pattern, text, position):
        start, end = match.span()
        position, group = end, match.lastgroup
        # A backtick in a comment opens no code.
        if (inside := _around(code, start)) and inside.start >= commented:
            position = inside.end
        elif group in ("expression", "element"):
            closed = None if group in unclosed else _jsx_end(text, start)
            if closed is None:
                unclosed.add(group)
                continue
            position, body = closed, text[start + 1 : closed - 1].strip()
            if body.startswith("/*") and body.endswith("*/"):
                yield "comment", start, closed, body[2:-2].strip()
            else:
                yield "code" if group == "expression" else None, start, closed, body
        elif group == "paired":
            name = match["hugo"] or match["liquid"]
            closer = re.compile(rf"\{{(?:\{{[<%]\s*/\s*|%-?\s*end){name}\b[^{{}}]*\}}\}}?")
            found = None if name in unclosed else closer.search(text, end)
            if found is None:
                unclosed.add(name)
            position = found.end() if found else end
            yield "code", start, position, text[start:position]
        elif group == "comment":
            # One that opens a paragraph would turn the rest of its line into raw HTML.
            if _CONTAINERS.fullmatch(text[max(0, start - 40) : start].rpartition("\n")[2]):
                yield "comment", start, end, match[0][4:-3].strip()
        elif group == "environment":
            name = match["name"]
            last = f"\\end{{{name}}}"
            if name in unclosed or (at := text.find(last, end)) < 0:
                unclosed.add(name)
                continue
            position = at + len(last)
            kind: MarkKind = "math" if _MATH_ENVIRONMENT.search(name) else "code"
            yield kind, start, position, text[start:position]
        elif group == "note":
            # Neither a “%%” in code nor the wrapped end of “40 %” belongs to a comment.
            paired = match[0].startswith("%%")
            if (
                _around(code, end - 1)
                if paired
                else text[max(0, start - 3) : start].rstrip()[-1:].isdigit()
            ):
                position = start + 2
            else:
                commented = end
                yield "comment", start, end, match[0].strip("% \t\n")
        elif group in ("span", "highlight"):
            yield None, start, end, ""
            closers.append(text.index("]" if group == "span" else "==", end))
        elif group in ("aside", "attributes", "role", "target", "raised"):
            yield None, start, end, group
        else:
            yield _KINDS.get(group, "template"), start, end, match[0].strip()
    yield from ((None, at, at + 1 + (text[at] == "="), "") for at in closers)


def _around(code: list[Span], offset: int) -> Span | None:
    index = bisect_right(code, offset, key=lambda span: span.end)
    return code[index] if index < len(code) and code[index].start <= offset else None


def _jsx_end(text: str, start: int) -> int | None:
    """The end of the expression or tag that opens at `start`."""
    depth = 0
    for part in re.compile(_JSX_PART, re.S).finditer(text, start):
        depth += (part[0] == "{") - (part[0] == "}")
        if depth == 0 and part[0] == ("}" if text[start] == "{" else ">"):
            return part.end()
    return None


def _cover(builder: Builder, view: str, found: list[_Found]) -> str:
    parts: list[str] = []
    position = 0
    for kind, start, end, value in found:
        if start < position:
            continue
        if kind:
            builder.mark(kind, start, end, value)
        before = view[max(0, start - 80) : start].rpartition("\n")[2]
        after = view[end : end + 80].partition("\n")[0]
        if not before.strip() and not after.strip():
            filler = "\n" * (end - start)
        elif (kind, value) == (None, "raised"):
            filler = view[start:end].translate(SCRIPTS["sup"]).replace("^", INVISIBLE)
        elif kind in (None, "comment", "citation") or value.startswith(("{%", "{:")):
            filler = INVISIBLE * (end - start)
        else:
            filler = OPAQUE + INVISIBLE * (end - start - 1)
        parts += view[position:start], filler
        position = end
    return "".join((*parts, view[position:]))


def _unindent(view: str, find_code: CodeFinder, asides: set[int] | None) -> str:
    """Stop indented prose from being read as code: all of it in MDX, else after an admonition.

    Its first indent becomes a list marker, under which the parser reads the rest as Markdown.
    """
    for _ in range(6):  # One level of nesting a pass.
        parts: list[str] = []
        position = 0
        for kind, (start, _) in find_code(view):
            gap = len(head := view[max(0, start - 400) : start]) - len(head.rstrip())
            follows_aside = asides is None or not asides.isdisjoint(range(start - gap, start))
            if kind != "indented" or not follows_aside:
                continue
            if head.endswith("    "):
                parts += view[position : start - 4], "-   "
                position = start
            elif head.endswith(("\n\n\t", "\n\r\n\t")):
                parts += view[position : start - 2], "-\t"
                position = start
        if not parts:
            break
        view = "".join((*parts, view[position:]))
    return view

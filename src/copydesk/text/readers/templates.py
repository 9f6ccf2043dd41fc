"""Template tags, admonitions and JSX in Markdown. Loaded only for a text that may hold some."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator

from copydesk.text.readers.builder import INVISIBLE, Builder
from copydesk.text.spans import OPAQUE, MarkKind, Span

CodeFinder = Callable[[str], Iterable[tuple[str, Span]]]
_Found = tuple[MarkKind | None, int, int, str]
"""A stretch to mask: its kind (None for a bare tag), start, end and value."""

_TEMPLATE = (
    r"(?P<paired>\{\{[<%]\s*(?P<hugo>highlight|code|mermaid|katex|math)\b[^{}]*(?<!/[>%])\}\}"
    r"|\{%-?\s*(?P<liquid>highlight|comment|capture|katex)\b[^{}]*%\})"
    r"|(?P<tag>\{\{[<%](?:[^{}]|\{[^{}]*\})*\}\}|\{%(?:[^{}]|\{\{[^{}]*\}\})*%\}|\{:[^{}\n]*\})"
    r"|(?P<value>\{\{[^{}]*\}\})"
)
_SHARED = (
    r"(?P<aside>^[ \t]*(?:(?:!!!|\?\?\?\+?) [\w-]+(?: inline(?: end)?)?|===(?= \"))"
    r"(?: \"[^\n]*\")?[ \t]*$)"
    r"|(?P<fence>^[ \t]*:::+[^\n]*$)"
    r"|(?P<math>(?<!\\)\\\((?:[^\\\n]|\\[^()])*+\\\)|^[ \t]*\\\[\s(?:[^\\]|\\[^\[\]])*+\\\]"
    r"|^[ \t]*\$\$[ \t]*\n[^$]*\n[ \t]*\$\$)"
    r"|(?P<citation>\[-?@[^\[\]\n]+\](?![(\[]))"
    r"|(?P<comment><!--(?:(?!-->)[^\n]){0,500}-->(?=[ \t]*\S))"
)
_JSX = (
    r"(?P<module>^(?:import|export)\s(?:[^\n]|\n(?![ \t]*\n\S)(?!\s*\Z))*)"
    r"|(?P<expression>(?<!\\)\{)|(?P<element></?(?:[A-Z][\w.]*(?=[\s/>])|>))"
)
_CONTAINERS = re.compile(r"(?:[ \t>]|[-*+] |\d+[.)] )*")
_STARTS = re.compile(r"[{\\\[<\n]")
_JSX_PART = r"""\"[^"\n]*"|'[^'\n]*'|`[^`]*`|/\*.*?\*/|[{}>]"""


def masked(builder: Builder, view: str, lines: str, find_code: CodeFinder, *, mdx: bool) -> str:
    """`view` with all of those covered. `lines` is the same text without carriage returns."""
    if not mdx and not _search(_pattern(mdx), lines, 0):
        return view
    code = [span for kind, span in find_code(view) if kind == "marked" or not mdx]
    found = list(_scan(lines, code, mdx))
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


def _scan(text: str, code: list[Span], mdx: bool) -> Iterator[_Found]:
    pattern = _pattern(mdx)
    position, unclosed = 0, set()
    while match := _search(pattern, text, position):
        start, end = match.span()
        position, group = end, match.lastgroup
        inside = bisect_right(code, start, key=lambda span: span.end)
        if inside < len(code) and code[inside].start <= start:
            position = code[inside].end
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
        elif group in ("aside", "fence"):
            yield None, start, end, group
        else:
            kinds: dict[str | None, MarkKind] = {
                "module": "code",
                "math": "math",
                "citation": "citation",
            }
            yield kinds.get(group, "template"), start, end, match[0].strip()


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
        if kind:
            builder.mark(kind, start, end, value)
        before = view[max(0, start - 80) : start].rpartition("\n")[2]
        after = view[end : end + 80].partition("\n")[0]
        if not before.strip() and not after.strip():
            filler = "\n" * (end - start)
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

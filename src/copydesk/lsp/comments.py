"""Write the comment that silences a finding, in the format's own syntax.

Where a comment may stand depends on the markup around it. So places are tried in turn, and one
is offered only if the finding then goes and the prose reads as before.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from copydesk import text
from copydesk.errors import InputError
from copydesk.lint import Linter
from copydesk.text import Document, Edit, Finding, Span

Edits = tuple[Edit, ...]

_SYNTAX = {"mdx": "{{/* copydesk-{} */}}", "rst": ".. copydesk-{}", "latex": "% copydesk-{}"}
_SYNTAX |= {"asciidoc": "// copydesk-{}"}
# What has to stay last on a Markdown line: a hard break, a cell's bar, a heading's marks or id.
_LINE_ENDING = re.compile(r"(?:\\| ?\|| #+| ?\{#[^{}]*\})\Z")
_LONGEST_ENDING = 200


def ignore_here(linter: Linter, document: Document, finding: Finding) -> Edits | None:
    return _first_that_works(linter, document, finding, _beside(document, finding))


def ignore_in_file(linter: Linter, document: Document, finding: Finding) -> Edits | None:
    comment, newline = _comment(document, f"ignore-file {finding.rule}"), document.newline
    source = document.source
    gap = newline if source.endswith(("\n", "\r")) else newline * 2
    # The end comes first, since front matter has to open its file.
    places = [
        (_insert(len(source), gap + comment + newline),),
        (_insert(0, comment + newline * 2),),
    ]
    return _first_that_works(linter, document, finding, places)


def _beside(document: Document, finding: Finding) -> Iterator[Edits]:
    line, newline = document.position(finding.span.start)[0] - 1, document.newline
    start, written = document.line_starts[line], _line(document, line)
    if document.format in ("latex", "asciidoc"):
        comment = _comment(document, f"ignore-next-line {finding.rule}")
        yield (_insert(start, _indent(written) + comment + newline),)
    elif document.format != "rst":
        comment = _comment(document, f"ignore {finding.rule}")
        ending = _LINE_ENDING.search(written, max(0, len(written) - _LONGEST_ENDING))
        yield (_insert(start + (ending.start() if ending else len(written)), f" {comment}"),)
        yield (_insert(finding.span.end, comment),)
    first, last = _stretch(document, line)
    indent, gap = _indent(_line(document, first)), newline * 2
    opening = document.line_starts[first]
    closing = document.line_starts[last] + len(_line(document, last))
    comment = _comment(document, f"ignore-next-line {finding.rule}")
    yield (_insert(opening, indent + comment + gap),)
    yield (
        _insert(opening, indent + _comment(document, f"disable {finding.rule}") + gap),
        _insert(closing, gap + indent + _comment(document, f"enable {finding.rule}")),
    )


def _stretch(document: Document, line: int) -> tuple[int, int]:
    """The lines between blank ones, and any indented beneath, which a comment would swallow."""
    first = last = line
    while first and _line(document, first - 1):
        first -= 1
    depth = len(_indent(_line(document, first)))
    for later in range(line + 1, len(document.line_starts)):
        if written := _line(document, later):
            if later > last + 1 and len(_indent(written)) <= depth:
                break
            last = later
    return first, last


def _first_that_works(
    linter: Linter, document: Document, finding: Finding, places: Iterable[Edits]
) -> Edits | None:
    target = finding.rule, document.prose_range(finding.span)
    for edits in places:
        edited = text.apply_edits(document, edits)
        try:
            revised = text.reparse(document, edited.source)
        except InputError:
            continue
        if edited.skipped or (revised.prose, revised.blocks) != (document.prose, document.blocks):
            continue
        left = linter.check(revised).findings
        if all((each.rule, revised.prose_range(each.span)) != target for each in left):
            return edits
    return None


def _comment(document: Document, directive: str) -> str:
    return _SYNTAX.get(document.format, "<!-- copydesk-{} -->").format(directive)


def _insert(offset: int, addition: str) -> Edit:
    return Edit(Span(offset, offset), addition)


def _line(document: Document, line: int) -> str:
    starts = document.line_starts
    end = starts[line + 1] if line + 1 < len(starts) else None
    return document.source[starts[line] : end].rstrip()


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]

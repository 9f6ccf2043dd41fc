"""Fences that may hold prose: MyST directives, Pandoc divs and `:::` admonitions.

In MyST the directive's name, not the fence's character, says whether the body is prose. So the
fences around prose are blanked, and colons around code become a fence that the parser knows.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from copydesk.text.readers import directives
from copydesk.text.readers.builder import INVISIBLE, Builder

_FENCE = re.compile(
    r"^(?:[ \t>]|[-*+] |\d{1,9}[.)] )*+(?P<fence>`{3,}+(?![^\n]*`)|~{3,}+|:{3,}+)"
    r"[ \t]*+(?:\{(?P<name>[a-zA-Z][\w:.+-]*)\}[ \t]*+)?(?P<rest>[^\r\n]*)",
    re.M,
)
_OPTIONS = re.compile(
    r"\r?\n[ \t>]*---[ \t\r]*\n(?:(?![ \t>]*(?:---|```|:::))[^\n]*\n)*+[ \t>]*---[ \t]*(?=[\r\n])"
    r"|(?:\r?\n[ \t>]*+)??(?:\r?\n(?P<margin>[ \t>]*+):[\w-]+:(?!\S)[^\r\n]*"
    r"(?:\r?\n(?P=margin)[ \t]+[^\s:][^\r\n]*)*+)++"
)
_PAST_MARGIN = re.compile(r"[^\s>][^\r\n]*")


def opened(builder: Builder, view: str) -> str:
    """`view` with the prose inside fences laid open to the parser."""
    parts: list[str] = []
    position = 0
    for start, replacement in _changes(builder, view):
        if start >= position:
            parts += view[position:start], replacement
            position = start + len(replacement)
    return "".join((*parts, view[position:]))


def _changes(builder: Builder, view: str) -> Iterator[tuple[int, str]]:
    around: list[str] = []  # The open fences that hold prose.
    code = ""  # The open fence that holds code.
    for match in _FENCE.finditer(view):
        fence, name, start = match["fence"], (match["name"] or "").lower(), match.start("fence")
        bare = not name and not match["rest"].strip()
        blank = " " * (match.end() - start)
        if code:
            if bare and fence.startswith(code):
                code = ""
                yield start, fence.replace(":", "~")
        elif bare and around and fence.startswith(around[-1]):
            around.pop()
            yield start, blank
        elif not _holds_prose(fence, name):
            code = fence
            yield start, fence.replace(":", "~")
        else:
            around += [] if bare else [fence]
            builder.check_depth(len(around) - around.count(":::"), start)
            width = match.start("rest") - start
            if match["rest"].strip() and name in directives.ADMONITIONS:
                yield start, " ".rjust(width, INVISIBLE)
            elif match["rest"].strip() and name in directives.TITLED:
                yield start, "#".ljust(width)
            else:
                yield start, blank
            if name and (options := _OPTIONS.match(view, match.end())):
                yield match.end(), _PAST_MARGIN.sub(lambda line: " " * len(line[0]), options[0])


def _holds_prose(fence: str, name: str) -> bool:
    """An unknown name is a language after backticks, as in Quarto, and a box after colons."""
    return name not in directives.NOT_PROSE if fence[0] == ":" else directives.is_prose(name)

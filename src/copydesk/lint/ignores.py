"""Comments that switch rules off: for a line, the next line, a stretch or the whole file."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Collection

from copydesk.errors import nearest
from copydesk.lint.rules import Rule
from copydesk.text.document import Document
from copydesk.text.spans import Mark, Span

_DIRECTIVE = re.compile(
    r"copydesk(?:-|:? *)(?P<verb>ignore|disable|enable|off|on)"
    r"(?:[- ](?P<reach>next-line|next line|line|file))?(?![\w-])[:\s]*(?P<names>.*)",
    re.I | re.S,
)
_REASON = re.compile(r"(?:^|\s)(?:--|—|#)\s.*", re.S)
_EVERY_RULE = "*"


class Ignores:
    def __init__(self, document: Document, known: Collection[str]) -> None:
        """`known` holds every rule id and family, so that a misspelt one earns a notice."""
        self._document = document
        self._known = known
        self._spans: dict[str, list[Span]] = {}
        self._open: dict[str, int] = {}
        self.notices: list[str] = []
        self.hidden: list[tuple[int, int]] = []
        """Prose ranges in which every rule is off, so that their words count for nothing."""
        for mark in document.marks:
            if mark.kind == "comment" and mark.value.lstrip()[:8].lower() == "copydesk":
                self._read(mark)
        for name in list(self._open):
            self._close(name, len(document.source))
        self._spans = {name: _merged(spans) for name, spans in self._spans.items()}

    def covers(self, rule: Rule, span: Span) -> bool:
        return self.covers_any((rule.family, rule.id), span)

    def covers_any(self, names: Collection[str], span: Span) -> bool:
        for name in (_EVERY_RULE, *map(str.lower, names)):
            spans = self._spans.get(name, ())
            after = bisect_right(spans, span.start, key=lambda each: each.end)
            if after < len(spans) and spans[after].start < span.end:
                return True
        return False

    def everywhere(self, rule: Rule) -> bool:
        whole = self._document.span(0, len(self._document.prose))
        names = (_EVERY_RULE, rule.family.lower(), rule.id.lower())
        return any(span.contains(whole) for name in names for span in self._spans.get(name, ()))

    def _read(self, mark: Mark) -> None:
        line = self._document.position(mark.span.start)[0]
        directive = _DIRECTIVE.match(mark.value.strip())
        if not directive:
            if mark.value.lstrip()[8:9] in ("-", ":"):
                self.notices.append(
                    f"line {line}: this comment is not understood. Use copydesk-ignore, "
                    "copydesk-ignore-next-line, copydesk-disable or copydesk-enable."
                )
            return
        verb, reach = directive["verb"].lower(), (directive["reach"] or "").lower()
        names = _REASON.sub("", directive["names"]).lower().replace(",", " ").split()
        for name in names:
            if name not in self._known:
                hint = nearest(name, self._known)
                self.notices.append(f"line {line}: no rule or family is called “{name}”. {hint}")
        if verb in ("enable", "on"):
            for name in names or list(self._open):
                self._close(name, mark.span.start)
            return
        for name in names or [_EVERY_RULE]:
            if reach == "file":
                self._add(name, Span(0, len(self._document.source)))
            elif reach or verb == "ignore":
                span = self._line(mark, following=reach.startswith("next"))
                self._spans.setdefault(name, []).append(span)
            else:
                self._open.setdefault(name, mark.span.end)

    def _line(self, mark: Mark, *, following: bool) -> Span:
        """The comment's line; or the next with prose, if asked for or if its own has none."""
        document = self._document
        own = self._lines(mark.span.start, mark.span.end - 1)
        start, end = document.prose_range(own)
        if start < end and not following:
            return own
        start, end = document.prose_range(Span(own.end, own.end + 1))
        start += document.prose.startswith(" ", start)
        if start >= len(document.prose):
            return own
        at = max(own.end, document.span(start, start + 1).start)
        return self._lines(at, at)

    def _lines(self, first: int, last: int) -> Span:
        document = self._document
        starts, after = document.line_starts, document.position(last)[0]
        end = starts[after] if after < len(starts) else len(document.source)
        return Span(starts[document.position(first)[0] - 1], end)

    def _close(self, name: str, end: int) -> None:
        if name in self._open:
            self._add(name, Span(self._open.pop(name), end))

    def _add(self, name: str, span: Span) -> None:
        self._spans.setdefault(name, []).append(span)
        if name == _EVERY_RULE:
            self.hidden.append(self._document.prose_range(span))


def _merged(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for span in sorted(spans):
        if merged and span.start <= merged[-1].end:
            merged[-1] = Span(merged[-1].start, max(merged[-1].end, span.end))
        else:
            merged.append(span)
    return merged

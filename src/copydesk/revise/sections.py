"""Cut a draft into the sections that a model rewrites, and tidy its replies."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from copydesk import text
from copydesk.text import Document, Sentence, Shielded, Span

ONE_CALL_WORDS = 1_200
"""A draft of up to this many words is one section. Models drift and abridge in longer replies."""

# The words that a section must have before it may end at each kind of break.
_AT_HEADING, _AT_PARAGRAPH, _IN_LIST, _IN_PARAGRAPH = 450, 800, 1_200, 1_400
_SHORTEST_TAIL = 150
_CONTEXT = 400  # characters

_BODY = {
    "html": (re.compile(r"<body\b[^>]*>", re.I), re.compile(r"</body\s*>", re.I)),
    "latex": (re.compile(r"\\begin\{document\}"), re.compile(r"\\end\{document\}")),
}
_BREAKS = tuple(
    map(re.compile, (r"(?:\r\n?+|\n)[ \t]*(?:\r\n?|\n)", r"\r\n?|\n", r"</\w+>", r"\s"))
)
_FENCED = re.compile(r"(`{3,}|~{3,})[\w-]*\n(.*)\n\1", re.S)
_TAGGED = re.compile(r"<((?:rewrite|draft)(?:-\d+)?)(?: [^>\n]*)?>(.*)</\1>", re.S)


class Section(NamedTuple):
    span: Span
    shielded: Shielded
    partial: bool = False
    """Whether the draft has prose outside it."""
    context: str = ""
    """The text that leads up to it."""

    def masked(self, message: str) -> str:
        """A message with tokens in place of the text that the model may not see."""
        for token, original in self.shielded.kept.items():
            message = message.replace(" ".join(original.split()), token)
        return message

    def hidden(self, source: str) -> str:
        """Some of its source, or of a rewrite of it, with the tokens put in."""
        tokens = {original: token for token, original in self.shielded.kept.items()}
        pattern = "|".join(map(re.escape, sorted(tokens, key=len, reverse=True)))
        return _lf(re.sub(pattern, lambda found: tokens[found[0]], source) if tokens else source)

    def restored(self, reply: str) -> str:
        """The reply with what its tokens stand for. The gates notice any that is lost."""
        kept, token = self.shielded.kept, rf"\[\[{self.shielded.stem}\d+\]\]"
        reply = reply.replace("\n", self.shielded.newline)
        return re.sub(token, lambda match: kept.get(match[0], match[0]), reply)


def sections_of(draft: Document, within: Span | None = None) -> tuple[Section, ...]:
    """The parts that hold prose to rewrite. What lies outside them is kept as it is."""
    body = _body(draft)
    if within:
        body = Span(max(body.start, within.start), min(body.end, within.end))
    cuts = [at for at in _cuts(draft, body) if body.start < at < body.end]
    found = []
    for start, end in pairwise([body.start, *cuts, body.end]):
        source = draft.source[start:end]
        span = Span(end - len(source.lstrip()), start + len(source.rstrip()))
        if source.strip():
            shielded = text.shield(draft, span)
            if text.words(re.sub(rf"\[\[{shielded.stem}\d+\]\]", "", shielded.text)):
                first, last = draft.prose_range(span)
                partial = first > 0 or last < len(draft.prose)
                found.append(Section(span, shielded, partial, _leading_up(draft, span)))
    return tuple(found)


def _leading_up(draft: Document, span: Span) -> str:
    if not draft.prose_range(span)[0]:
        return ""
    before = text.shield(draft, Span(max(0, span.start - _CONTEXT), span.start))
    return re.sub(rf"\[\[{before.stem}\d+\]\]", "…", before.text).strip()


def cleaned(reply: str, section: Section, draft: Document) -> str:
    """A reply without its wrapping, and with a token wherever it spelt out what one stands for."""
    reply = _lf(reply).strip()
    for wrapper in (_FENCED, _TAGGED):
        if (match := wrapper.fullmatch(reply)) and match[1] not in match[2]:
            reply = match[2].strip()
    body = _body(draft)
    reply = reply.removeprefix(_lf(draft.source[: body.start]).strip())
    reply = reply.removesuffix(_lf(draft.source[body.end :]).strip()).strip()
    for token, original in section.shielded.kept.items():
        if token not in reply:
            reply = reply.replace(_lf(original).strip(), token, 1)
    return reply


@lru_cache(maxsize=1)  # It is wanted again for each section's reply.
def _body(draft: Document) -> Span:
    """The draft without its front matter, HTML head or LaTeX preamble."""
    start = max((m.span.end for m in draft.marks if m.kind == "front-matter"), default=0)
    end = len(draft.source)
    if draft.format in _BODY:
        opener, closer = _BODY[draft.format]
        start = next((match.end() for match in opener.finditer(draft.source)), start)
        end = max((match.start() for match in closer.finditer(draft.source, start)), default=end)
    return Span(start, end)


def _cuts(draft: Document, body: Span) -> Iterator[int]:
    start, end = draft.prose_range(body)
    held, left = 0, len(text.words(draft.prose[start:end]))
    if left <= ONE_CALL_WORDS:
        return
    protected = text.protected_spans(draft)
    for last, following in pairwise(s for s in draft.sentences if start <= s.start < end):
        count = len(text.words(last.text))
        held, left = held + count, left - count
        if held >= _needed(draft, last, following) and left >= _SHORTEST_TAIL:
            gap = Span(draft.span_of(last).end, draft.span_of(following).start)
            if (cut := _break_in(draft.source, gap, protected)) is not None:
                held = 0
                yield cut


def _needed(draft: Document, last: Sentence, following: Sentence) -> int:
    before, after = draft.blocks[last.block], draft.blocks[following.block]
    if last.block == following.block or before.kind == "heading":
        return _IN_PARAGRAPH
    if after.kind == "heading":
        return _AT_HEADING
    return _AT_PARAGRAPH if after.kind == "paragraph" and not after.quoted else _IN_LIST


def _break_in(source: str, gap: Span, protected: Sequence[Span]) -> int | None:
    """The clearest break between two sentences that divides no lock or code."""
    for pattern in _BREAKS:
        for at in reversed([match.end() for match in pattern.finditer(source, *gap)]):
            index = bisect_right(protected, at, key=lambda span: span.end)
            if index == len(protected) or protected[index].start >= at:
                return at
    return None


def _lf(source: str) -> str:
    return source.replace("\r\n", "\n").replace("\r", "\n")

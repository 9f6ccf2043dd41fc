"""Cut a draft into the sections that a model rewrites, and join the replies up again."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from copydesk import text
from copydesk.text import DamagedToken, Document, Sentence, Shielded, Span

ONE_CALL_WORDS = 1_200
"""A draft of up to this many words is one section. Models drift and abridge in longer replies."""

# The words that a section must have before it may end at each kind of break.
_AT_HEADING, _AT_PARAGRAPH, _IN_LIST, _IN_PARAGRAPH = 450, 800, 1_200, 1_400
_SHORTEST_TAIL = 150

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

    def masked(self, message: str) -> str:
        """A message with tokens in place of the text that the model may not see."""
        for token, original in self.shielded.kept.items():
            message = message.replace(" ".join(original.split()), token)
        return message


class Joined(NamedTuple):
    source: str
    starts: tuple[int, ...]
    """Where each section begins in `source`."""
    damage: dict[int, str]
    """What is wrong with a section's tokens, by its index."""


def sections_of(draft: Document) -> tuple[Section, ...]:
    """The parts that hold prose to rewrite. What lies outside them is kept as it is."""
    body = _body(draft)
    cuts = [at for at in _cuts(draft) if body.start < at < body.end]
    found = []
    for start, end in pairwise([body.start, *cuts, body.end]):
        source = draft.source[start:end]
        span = Span(end - len(source.lstrip()), start + len(source.rstrip()))
        if source.strip():
            shielded = text.shield(draft, span)
            if text.words(re.sub(rf"\[\[{shielded.stem}\d+\]\]", "", shielded.text)):
                found.append(Section(span, shielded))
    return tuple(found)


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


def join(draft: Document, sections: Sequence[Section], replies: Sequence[str]) -> Joined:
    """The draft with each section replaced. Damaged tokens are noted, and the rest restored."""
    parts: list[str] = []
    starts, damage = [], {}
    position = length = 0
    for index, ((span, shielded), reply) in enumerate(zip(sections, replies, strict=True)):
        try:
            restored = shielded.restore(reply)
        except DamagedToken as error:
            damage[index], restored = str(error), reply.replace("\n", shielded.newline)
            for token, original in shielded.kept.items():
                restored = restored.replace(token, original)
        parts += draft.source[position : span.start], restored
        starts.append(length + span.start - position)
        position, length = span.end, starts[-1] + len(restored)
    return Joined("".join((*parts, draft.source[position:])), tuple(starts), damage)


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


def _cuts(draft: Document) -> Iterator[int]:
    if draft.word_count <= ONE_CALL_WORDS:
        return
    protected = text.protected_spans(draft)
    held, left = 0, draft.word_count
    for last, following in pairwise(draft.sentences):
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

"""Abbreviations that a reader meets before they are spelt out, or that never are."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterator

from copydesk.readability.settings import Audience
from copydesk.readability.words import UNLISTED, frequencies
from copydesk.text import Document, Finding, Span, counted
from copydesk.text.english import word_set

# Part of a file name, an identifier or a model number is no abbreviation.
_CAPITALS = re.compile(r"([A-Z](?<![\w./@#$\\-].)[A-Z]{1,5})s?(?![\w/+#]|\.\w|[- ]?\d|-[A-Z])")
_ROMAN = re.compile(r"X{0,3}(?:IX|IV|V?I{0,3})")
_SHOUTED = re.compile(r"[A-Z]{2,} [A-Z]{2,} [A-Z]{2,}")
_GLOSS = re.compile(
    r"[”\"']? ?\((?!see\b|e\.g)[^()]*[^\W\d]{3}|,? (?:stands for|short for|means)\b"
)
_MINOR = word_set("of the and for in on to a an")
_NEAR = 500
"""Characters around a first use within which matching initials count as spelling it out."""

# How common an abbreviation must be, as a Zipf value, for a reader to know it. Words written in
# capitals for emphasis pass the same test.
_KNOWN_FROM = {"general": 3.5, "expert": 2.7}
_BETTER_KNOWN_SHORT = word_set(
    """ascii aws cli css csv dns doi faq gif gnu gpu gui html http https ide isbn jpeg json jvm png
    readme rfc sdk sql ssh ssl svg tcp tls todo toml udp unix uri url utc utf uuid xml yaml"""
)
"""Names that spelling out would not explain."""


def unexplained(
    document: Document, audience: Audience, known: Collection[str]
) -> Iterator[Finding]:
    uses: dict[str, list[re.Match[str]]] = defaultdict(list)
    for use in _CAPITALS.finditer(document.own):
        uses[use[1]].append(use)
    links = [each.span for each in document.marks if each.kind == "link"] if uses else []
    for short, all_uses in uses.items():
        lower = short.lower()
        if lower in known or lower in _BETTER_KNOWN_SHORT or _ROMAN.fullmatch(short):
            continue
        is_common = frequencies().get(lower, UNLISTED) >= _KNOWN_FROM[audience]
        later = next((each for each in all_uses[1:] if _is_glossed(document.prose, each)), None)
        if is_common and not later:
            continue
        # A title may use what the text below it spells out.
        in_text = [each for each in all_uses if _is_running_text(document, each)]
        if not in_text or _is_explained(document.prose, first := in_text[0]):
            continue
        span = document.span(*first.span())
        if any(link.overlaps(span) for link in links):
            continue
        if later:
            yield _too_late(document, short, span, later.start())
        else:
            times = "once" if len(in_text) == 1 else counted(len(in_text), "time")
            message = f"“{short}” is used {times} and never spelt out. Say what it is here."
            yield Finding("load.abbreviation", span, message, "suggestion")


def _too_late(document: Document, short: str, span: Span, spelt_at: int) -> Finding:
    line = document.position(document.span(spelt_at, spelt_at).start)[0]
    message = f"“{short}” is not spelt out until line {line}. Do that here, at its first use."
    return Finding("load.abbreviation-late", span, message, "suggestion")


def _is_running_text(document: Document, use: re.Match[str]) -> bool:
    kind = document.blocks[document.block_at(use.start())].kind
    around = document.prose[max(0, use.start() - 14) : use.end() + 14]
    return kind not in ("heading", "cell") and not _SHOUTED.search(around)


def _is_explained(prose: str, use: re.Match[str]) -> bool:
    start, end = use.span()
    if _GLOSS.match(prose, end) or re.match(r"(?: is an?|, an?|:) ", prose[end : end + 8]):
        return True
    is_bracketed = prose[start - 1 : start] == "(" and prose[end : end + 1] in "),;"
    return is_bracketed or _spells(prose[max(0, start - _NEAR) : end + _NEAR // 4], use[1])


def _is_glossed(prose: str, use: re.Match[str]) -> bool:
    """“Long form (LF)” or “LF (long form)”."""
    start, end = use.span()
    if prose[start - 1 : start] == "(" and prose[end : end + 1] in "),;":
        return _spells(prose[max(0, start - 100) : start], use[1])
    return prose[end : end + 2] == " (" and _spells(prose[end : end + 100], use[1])


def _spells(text: str, short: str) -> bool:
    """Whether some run of words has these initials, with or without its minor words."""
    written = [each for each in re.findall(r"[^\W\d_]+", text) if short not in each]
    words = [each.lower() for each in written]
    every = "".join(word[0] for word in words)
    major = "".join(word[0] for word in words if word not in _MINOR)
    capitals = "".join(re.findall("[A-Z]", "".join(written))).lower()
    others = (every, capitals) if len(short) > 2 else ()
    return any(short.lower() in initials for initials in (major, *others))

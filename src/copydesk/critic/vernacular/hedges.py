"""Restore “I think” at the predictions that a critic's report flagged."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from copydesk.critic.opinions import is_hedged
from copydesk.critic.paragraphs import Paragraphs, fingerprint
from copydesk.critic.report import REPORT, CriticReport
from copydesk.critic.vernacular.grammar import (
    Line,
    Site,
    Swap,
    first_word,
    is_a,
    is_clause,
    is_finite,
    is_subject,
    lines,
    split,
)
from copydesk.facts.extract.lexicon import is_common
from copydesk.store import decode, parse_json
from copydesk.text import WORD, Document, Span, read_text

HEDGE = "I think"

_JOINT = re.compile(r"^(?:But|And|So|Yet),? |, (?:and|but|so|because) |; ")
# Words for people that are seldom anyone's name. “Will”, “Mark” and “Gates” are often one.
_PEOPLE = re.compile(r"people|children|staff|women|men|\w{2,}(?:ers|ors|ists|ents|ants|ees|ians)")
_ABSTRACT = re.compile(r"\w{3,}(?:tion|ment|ship|ing|ers|ors|ists|ity)s?")


@dataclass(frozen=True)
class _Place:
    line: int
    column: int
    quote: str


@dataclass(frozen=True)
class CriticFlags:
    """The predictions of one report, and which draft it was made from."""

    sha256: str
    unhedged_predictions: tuple[_Place, ...]

    @classmethod
    def of(cls, report: CriticReport) -> CriticFlags:
        return decode(cls, report.to_json(), "the report", ignore_unknown=True)

    @classmethod
    def load(cls, path: Path) -> CriticFlags:
        """From `critic --json`, or `--report` with a .json name."""
        record = REPORT.upgrade(parse_json(read_text(path), str(path)), str(path))
        return decode(cls, record, path, ignore_unknown=True)

    def describes(self, document: Document) -> bool:
        return self.sha256 == fingerprint(document)

    def spans(self, document: Document) -> list[Span]:
        starts = document.line_starts
        found = (
            (starts[place.line - 1] + place.column - 1, place.quote)
            for place in self.unhedged_predictions
            if 0 < place.line <= len(starts) and place.column > 0
        )
        return [
            Span(at, at + len(quote))
            for at, quote in found
            if document.source.startswith(quote, at)
        ]


def hedge_predictions(document: Document, flagged: Sequence[Span]) -> Iterator[Site]:
    """At most one site a sentence, and none on a sentence with a receipt or a hedge."""
    paragraphs, casing = Paragraphs(document), _Casing(document)
    waiting = {line.start: line for line in lines(document)}
    for span in flagged:
        if paragraphs.receipts_around(span) or is_hedged(paragraphs, span):
            continue
        sentences = paragraphs.sentences(span)
        line = waiting.pop(sentences[0].start, None) if sentences else None
        if line and line.text.endswith((".", "!")):
            claim = document.prose_range(span)[0] - line.start
            if swap := _hedge(line, max(claim, 0), casing):
                yield (swap,)


def _hedge(line: Line, claim: int, casing: _Casing) -> Swap | None:
    """Before the clause in which the claim starts; failing that, after the sentence."""
    text = line.text
    joints = [found.end() for found in _JOINT.finditer(text) if found.start() <= claim]
    at = joints[-1] if joints else 0
    # After an opener: “When the price rises, they will leave.”
    opener = re.match(r"[^,]+, ", text[at:])
    if opener and not _may_open_a_claim(text[at:]) and is_clause(text[at + opener.end() :]):
        at += opener.end()
    word = WORD.match(text, at)
    if not word or not _may_open_a_claim(text[at:]):
        return None
    if at:
        return line.swap(at, at + 1, f"{HEDGE} {text[at]}")
    if initial := casing.initial(word[0], text[word.end() :]):
        return line.swap(0, 1, f"{HEDGE} {initial}")
    return line.swap(len(text) - 1, len(text), f", {HEDGE}{text[-1]}")


def _may_open_a_claim(text: str) -> bool:
    """False for a command, a question's order, or an opening phrase such as “Of course,”."""
    words = split(text)
    if len(words) < 2 or words[0].partition("'")[0] == "i":
        return False
    if is_clause(text):
        return True
    if is_finite(words[1]):  # A name that is also a verb: “Will believes”.
        return not is_a(words[0], "question", "subordinator", "preposition")
    closed = (
        "preposition",
        "conjunction",
        "subordinator",
        "question",
        "auxiliary",
        "verb",
        "adverb",
    )
    commands = is_a(words[1], "determiner", "object") and not is_a(words[0], "determiner")
    opens_a_phrase = words[1] == "," or words[0].endswith(("ly", "n't")) or words[0] == "not"
    return not (is_a(words[0], *closed) or commands or opens_a_phrase)


class _Casing:
    """Whether a sentence's first word owes its capital only to its place."""

    def __init__(self, document: Document) -> None:
        inner = (word for each in document.sentences for word in WORD.findall(each.text)[1:])
        self._inner = frozenset(word.replace("’", "'").removesuffix("'s") for word in inner)

    def initial(self, word: str, rest: str) -> str | None:
        """Its first letter as it would stand inside a sentence, or None if that is in doubt."""
        name, lower = word.removesuffix("'s"), word.removesuffix("'s").lower()
        titled = rest[1:2].isupper()
        if len(name) > 1 and not name[1:].islower():
            return word[0]
        if is_subject(lower) or is_a(lower, "determiner") or lower in ("anyone", "anybody", "none"):
            return word[0].lower()
        if name in self._inner or titled:
            return word[0]
        if not is_common(lower):
            return None if _ABSTRACT.fullmatch(lower) else word[0]
        # “Waters believes” is one person; “Readers believe” are many.
        following = first_word(rest)
        singular = following.endswith("s") or following in ("isn't", "doesn't", "wasn't")
        plural = lower.endswith("s") and lower in self._inner
        return word[0].lower() if (_PEOPLE.fullmatch(lower) or plural) and not singular else None

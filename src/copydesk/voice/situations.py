"""The situations a writer meets, the cues that show each, and which of them a text covers."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from copydesk.text import OPAQUE, Document
from copydesk.text.english import ADMITTED_DOUBTS, any_of
from copydesk.voice.prose import OwnSentence

_ENOUGH_CUES = 2  # One cue may be an accident of wording.
_ESSAY = 3  # sentences; anything shorter has no opening or closing to speak of
_BRIEF = 150  # words; in a draft this short, one cue is a large part of it
_WORDS_A_CUE = 1_000
# After one of these, praise or a story is only imagined, and after a denial it is not there at all.
_UNREAL = re.compile(
    r"\b(?:if|unless|whether|would|could|might|wish|imagine|suppose|pretend|supposedly|so-called"
    r"|(?:i|we|you|he|she|it|they|that)'d)\b"
)
_DENIED = re.compile(r"(?:\b(?:not|no|never|nothing|hardly|far from|less than)|n't)(?: \S+){0,3} $")
_LEANS_BACK = re.compile(r"(?:this|that|these|those|it|they|he|she|and|but|or|so|also|then)\b")


@dataclass(frozen=True)
class Situation:
    id: str
    ask: str
    """What to ask the author for, after “a sample in which you”."""
    cues: str = ""
    """A pattern over lower-case text. Openings and closings go by position instead."""
    sincere: bool = False
    """Whether a cue counts only where it is asserted, and not supposed, denied or asked."""

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(rf"(?<![\w'])(?:{self.cues})(?![\w'])")

    def cues_in(self, sentence: str) -> tuple[str, ...]:
        text = sentence.lower()
        found = list(self.pattern.finditer(text))
        if self.sincere:
            found = [each for each in found if _asserted(text, each.start())]
        return tuple(each[0] for each in found)


def _asserted(sentence: str, at: int) -> bool:
    if sentence.endswith("?") or _UNREAL.search(sentence, 0, at):
        return False
    return not _DENIED.search(sentence, max(0, at - 80), at)


SITUATIONS = (
    Situation(
        "explaining-technical",
        "explain how something works",
        r"works by|which means|this means|that means|in other words|for (?:example|instance)"
        r"|consists of|is (?:defined|used to|stored|made up of)|how (?:it|this) works"
        r"|(?:function|algorithm|parameter|database|server|compiler|protocol|variable|mechanism"
        r"|cache|api|sensor|circuit|valve|module|buffer|processor|array|byte|kernel|molecule"
        r"|enzyme|equation|input|output|component|pointer|socket)s?|configur\w+|voltage|latency"
        r"|under the hood|what happens is|works like|the way (?:it|this) works",
    ),
    Situation(
        "anecdote",
        "tell of something that happened to you",
        r"(?:i|we) (?:once|remember|went|walked|drove|met|saw|told|asked|spent|woke|sat|stood|took"
        r"|came|found|tried|bought|called|left|ran|decided|noticed|watched|got|was \w+ing)"
        r"|when (?:i was|we were)|(?:years|months|weeks) ago,? (?:i|we|my)|the other (?:day|night)"
        r"|(?:yesterday|last (?:night|week|month|year|summer|winter|spring|autumn|\w+day)"
        r"|one (?:day|morning|night|evening)),? (?:i|we|my)",
        sincere=True,
    ),
    Situation(
        "argument",
        "argue for a view",
        r"because|therefore|it follows|the (?:point|reason|problem|trouble) is|(?:that's|that is"
        r"|which is|this is) why|i(?:'d| would)? argue|(?:we|they) (?:should|must|ought)"
        r"|consequently|hence|thus|the case for|my point|after all",
    ),
    Situation(
        "disagreement",
        "disagree with someone",
        r"disagree\w*|(?:i|we) (?:don't|do not|can't|cannot) (?:agree|buy|think|believe|accept)"
        r"|(?:is|are|that's|it's|they're|you're) (?:just |simply |plain )?(?:wrong|mistaken|false"
        r"|nonsense|not true)|on the contrary|(?:not |un)convinced|miss(?:es)? the point"
        r"|i object|beg to differ|push back",
        sincere=True,
    ),
    Situation(
        "praise",
        "praise a person or a piece of work",
        r"(?:i|we) (?:really )?(?:love|loved|admire|adore|recommend)|wonderful\w*|brilliant\w*"
        r"|excellent|superb|fantastic|amazing|awesome|impressive|delightful|lovely|beautiful\w*"
        r"|well done|kudos|grateful|hats off|(?:great|good|nice|fine) (?:job|work)|terrific",
        sincere=True,
    ),
    Situation(
        "hedging-uncertainty",
        "are unsure, and say so",
        any_of(ADMITTED_DOUBTS),
    ),
    Situation(
        "numbers-data",
        "report figures",
        r"[$£€]\d[\d,.]*\w*|\d[\d,.]* ?%|\d+(?:[.,]\d+)+|(?!(?:19|20)\d\d\b)\d{2,}"
        r"|percent|per cent|median|on average|(?:m|b|tr)illion",
    ),
    Situation(
        "addressing-reader",
        "speak to the reader",
        r"you(?:'ll|'re|'ve|'d|rs?|rself)?|let's|dear reader",
    ),
    Situation("openings", "begin a piece"),
    Situation("closings", "end a piece"),
)


class Evidence(NamedTuple):
    sentence: OwnSentence
    cues: tuple[str, ...]
    document: Document

    @property
    def verbatim(self) -> str:
        return self.document.prose[self.sentence.start : self.sentence.end]

    @property
    def stands_alone(self) -> bool:
        """A whole sentence that does not lean on the one before it, or lead into a list."""
        text = self.sentence.text
        return text[0].isupper() and text[-1] in ".!?" and not _LEANS_BACK.match(text.lower())

    @property
    def quotable(self) -> bool:
        """Whole, the author's own, of a size to quote, and safe in Markdown without escapes."""
        unfit = re.search(rf"[{OPAQUE}<>`\\]|\]\(|[\x00-\x1f]", self.sentence.text + self.verbatim)
        return not unfit and 3 <= self.sentence.words <= 70


@dataclass(frozen=True)
class Covered:
    """One row of the coverage matrix."""

    situation: str
    covered: bool
    sentences: int
    samples: int
    needed: bool | None
    """Whether the draft calls for it; None when no draft was given."""
    request: str | None
    """The sample to ask the author for, if one is wanted."""

    def to_json(self) -> dict[str, Any]:
        return dict(vars(self))


@dataclass(frozen=True)
class Coverage:
    rows: tuple[Covered, ...]

    @property
    def requests(self) -> tuple[str, ...]:
        return tuple(row.request for row in self.rows if row.request)

    def to_json(self) -> dict[str, Any]:
        return {
            "situations": [row.to_json() for row in self.rows],
            "missing": [row.situation for row in self.rows if row.request],
            "requests": list(self.requests),
        }


def find_evidence(
    situation: Situation, document: Document, sentences: Sequence[OwnSentence]
) -> list[Evidence]:
    if not situation.cues:
        running = [each for each in sentences if document.blocks[each.block].kind == "paragraph"]
        if len(running) < _ESSAY:
            return []
        return [Evidence(running[0 if situation.id == "openings" else -1], (), document)]
    cued = ((each, situation.cues_in(each.text)) for each in sentences)
    return [Evidence(sentence, cues, document) for sentence, cues in cued if cues]


def is_covered(situation: Situation, evidence: Sequence[Evidence]) -> bool:
    cues = sum(len(each.cues) for each in evidence)
    return (not situation.cues or cues >= _ENOUGH_CUES) and any(each.quotable for each in evidence)


def needed_by(document: Document, sentences: Sequence[OwnSentence]) -> tuple[str, ...]:
    """The situations that a draft is in."""
    words = sum(sentence.words for sentence in sentences)
    bar = 1 if words < _BRIEF else max(_ENOUGH_CUES, min(10, words / _WORDS_A_CUE))

    def needed(situation: Situation) -> bool:
        evidence = find_evidence(situation, document, sentences)
        return sum(len(each.cues) for each in evidence) >= bar if situation.cues else bool(evidence)

    return tuple(situation.id for situation in SITUATIONS if needed(situation))


def coverage_row(
    situation: Situation, evidence: Sequence[Evidence], needs: Sequence[str] | None
) -> Covered:
    covered = is_covered(situation, evidence)
    needed = None if needs is None else situation.id in needs
    wanted = not covered and needed is not False
    request = f"{situation.id}: add a sample in which you {situation.ask}." if wanted else None
    samples = len({id(each.document) for each in evidence})
    return Covered(situation.id, covered, len(evidence), samples, needed, request)

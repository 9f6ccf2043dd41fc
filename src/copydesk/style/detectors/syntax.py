"""Faults in the build of a sentence, found without a parser and so only where they are plain."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby

from copydesk.lint.detectors.clauses import dashes
from copydesk.lint.engine import Detector
from copydesk.lint.passage import Hit, Passage
from copydesk.style.detectors.word_forms import nominalisations, passives
from copydesk.text import english

_AUXILIARY = english.any_of(english.COMMON_AUXILIARIES)
_HAS_VERB = re.compile(rf"\b(?:{_AUXILIARY}|[a-z]{{2,}}ed)\b|'(?:re|ll|ve|m|t)\b")
_SUBORDINATOR = english.any_of(english.INTRODUCTIONS)
_NO_SUBJECT = re.compile(
    rf"(?:{_SUBORDINATOR}|in|on|at|for|as|with|by|to|from|during|of|like|unlike|without|through"
    r"|under|over|among|so|but|and|yet|now|then|today|last|next|however|instead|also|here|there"
    r"|first|second|third|thus|yes|no|well|i|we|you|he|she|it|they"
    r"|remember|consider|note|imagine|see|take|use|\w+ly|\w+ing)\b"
)
_GAP = re.compile(
    r"(?P<subject>(?:[\w'-]+ ){0,5}[\w'-]+)"
    r"(?:, (?P<clause>(?:which|who|whose|an?|[a-z]+ed|including|along with|despite)"
    r" [^;:]{40,400}?),"
    r"| \((?P<aside>[^()]{40,400})\)| ?— ?(?P<dashed>[^—]{40,400})—)"
    rf" ?(?P<verb>{_AUXILIARY}|[a-z]{{2,}}ed|said|took|made|came|went|became|began|gave)\b(?! by\b)"
)
_INTRODUCTION = re.compile(rf"(?:{_SUBORDINATOR}) [^,;:—()]+(?=, (?!and |or |but |which |such ))")
_PREPOSITION = english.any_of(english.COMMON_PREPOSITIONS)
_NOT_IN_A_PHRASE = (
    rf"{_PREPOSITION}|{_AUXILIARY}|to|and|or|but|that|which|who|when|where|as|if|be|than|it|we|you"
    r"|i|they|he|she|[a-z]{2,}ed"
)
_PHRASE = rf" (?:{_PREPOSITION})(?: (?!(?:{_NOT_IN_A_PHRASE})\b)[\w'-]+){{1,3}}"
_CHAIN = re.compile(rf"(?:{_PHRASE}){{4,}}")
_CHAIN_LINK = re.compile(rf" (?:{_PREPOSITION})(?= )")
_SPLICE = re.compile(
    r", (?P<at>however|therefore|nevertheless|consequently|moreover|furthermore|otherwise),? "
    r"(?:i|we|you|he|she|it|they|there|nobody|this|the \w+)"
    rf"(?:'s|'re|'ll| (?:{_AUXILIARY}|[a-z]{{2,}}ed))\b"
)
_DEPENDENT = re.compile(rf"\b(?:{_SUBORDINATOR}|that|as|where|for|in|to)\b")
_NEGATIVE = re.compile(r"\b(?:not|never|no|cannot|unless|without|except|fail(?:s|ed)? to)\b|n't\b")
_REVERSING = re.compile(r"unless|without|except|fail")
_CLAUSE_END = re.compile(r"[,;:—(]| (?:and|but|or|nor|so|because) ")
_HEDGE = re.compile(rf"\b(?:{english.any_of(english.CLAIM_HEDGES)})\b")
_RELATIVE = re.compile(r" (?:which|who|that) ")
_LOOSE = re.compile(r"[^,;:]+, (?:and|but|so) [^,;:]+")
_LONG_WORDS = re.compile(r"(?<![\w-])[A-Za-z][a-z]{9,}(?: [a-z]{10,}){3,}")
_FULL_PAUSE = re.compile(r"[;:—()]")
# Anything longer is a list or a table that has lost its layout.
_LONGEST_SENTENCE = 2_000


def _sentences(passage: Passage) -> list[tuple[int, str]]:
    """Where each sentence of running prose starts, and its text in lower case."""
    folded = passage.folded
    return [
        (sentence.start, folded[sentence.start : sentence.end]) for sentence in passage.sentences
    ]


def _searchable(passage: Passage) -> Iterator[tuple[int, str]]:
    return (pair for pair in passage.once(_sentences) if len(pair[1]) <= _LONGEST_SENTENCE)


def _size(text: str) -> int:
    return text.count(" ") + 1


def subject_verb_gaps(passage: Passage, words: int = 12) -> Iterator[Hit]:
    """A long aside, fenced by commas, brackets or dashes, between a short subject and its verb."""
    for start, text in _searchable(passage):
        if _NO_SUBJECT.match(text) or not (match := _GAP.match(text)):
            continue
        gap = next(name for name in ("clause", "aside", "dashed") if match[name])
        if _size(match[gap]) >= words and not _HAS_VERB.search(match["subject"]):
            yield Hit(start, start + match.end(), {"words": _size(match[gap])})


def long_introductions(passage: Passage, words: int = 20) -> Iterator[Hit]:
    for start, text in _searchable(passage):
        if (match := _INTRODUCTION.match(text)) and (size := _size(match[0])) >= words:
            yield Hit(start, start + match.end(), {"words": size})


def prepositional_chains(passage: Passage) -> Iterator[Hit]:
    """Four or more phrases in a row, two of them with “of”."""
    for start, text in _searchable(passage):
        for match in _CHAIN.finditer(text) if text.count(" of ") >= 2 else ():
            if match[0].count(" of ") >= 2:
                links = len(_CHAIN_LINK.findall(match[0]))
                yield Hit(start + match.start() + 1, start + match.end(), {"phrases": links})


def comma_splices(passage: Passage) -> Iterator[Hit]:
    """An adverb such as “however” doing a conjunction's work between two whole clauses."""
    for start, text in _searchable(passage):
        if match := _SPLICE.search(text):
            first = text[: match.start()]
            if _HAS_VERB.search(first) and "," not in first and not _DEPENDENT.match(first):
                yield Hit(start + match.start("at"), start + match.end("at"))


def stacked_negatives(passage: Passage, least: int = 3) -> Iterator[Hit]:
    """Negatives that cancel within a clause. A list of denials is easy to read, and passes."""
    for start, text in _searchable(passage):
        if not _REVERSING.search(text):
            continue
        for clause in _CLAUSE_END.split(text):
            if (count := len(_NEGATIVE.findall(clause))) >= least and _REVERSING.search(clause):
                yield Hit(start, start + len(text), {"negatives": count})
                break


def hedged_sentences(passage: Passage, least: int = 3) -> Iterator[Hit]:
    for start, text in _searchable(passage):
        if (count := len(set(_HEDGE.findall(text)))) >= least:
            yield Hit(start, start + len(text), {"hedges": count})


def chained_clauses(passage: Passage, least: int = 4) -> Iterator[Hit]:
    for start, text in _searchable(passage):
        if (loose := text.count(", which ")) >= 2:
            count = len(_RELATIVE.findall(text))
            if count >= least or loose >= 3:
                yield Hit(start, start + len(text), {"clauses": count})


def unbroken_sentences(passage: Passage, words: int = 60) -> Iterator[Hit]:
    """A long stretch with nothing firmer than a comma in it. Length alone is no fault."""
    for start, text in passage.once(_sentences):
        if _size(text) > words and (size := max(map(_size, _FULL_PAUSE.split(text)))) > words:
            yield Hit(start, start + len(text), {"words": size})


def strung_sentences(passage: Passage, least: int = 4) -> Iterator[Hit]:
    for start, text in _searchable(passage):
        if (count := text.count(" and ")) >= least and "," not in text and ";" not in text:
            yield Hit(start, start + len(text), {"links": count})


def loose_sentences(passage: Passage, run: int = 3) -> Iterator[Hit]:
    texts = passage.once(_sentences)
    for indexes in passage.paragraphs:
        paragraph = texts[indexes.start : indexes.stop]
        for loose, group in groupby(paragraph, key=lambda pair: bool(_LOOSE.fullmatch(pair[1]))):
            if loose and len(same := list(group)) >= run:
                start, text = same[0]
                yield Hit(start, start + len(text), {"run": len(same)})


def crowded_dashes(passage: Passage, least: int = 3) -> Iterator[Hit]:
    marks = iter(sorted(hit.start for hit in dashes(passage)))
    mark = next(marks, None)
    for start, text in passage.once(_sentences):
        count = 0
        while mark is not None and mark < start + len(text):
            count += mark >= start
            mark = next(marks, None)
        if count >= least:
            yield Hit(start, start + len(text), {"dashes": count})


def long_word_runs(passage: Passage) -> Iterator[Hit]:
    return (Hit(*match.span()) for match in _LONG_WORDS.finditer(passage.text))


DETECTORS: dict[str, Detector] = {
    "chained-clauses": chained_clauses,
    "comma-splices": comma_splices,
    "crowded-dashes": crowded_dashes,
    "hedged-sentences": hedged_sentences,
    "long-introductions": long_introductions,
    "long-word-runs": long_word_runs,
    "loose-sentences": loose_sentences,
    "nominalisations": nominalisations,
    "passives": passives,
    "prepositional-chains": prepositional_chains,
    "stacked-negatives": stacked_negatives,
    "strung-sentences": strung_sentences,
    "subject-verb-gaps": subject_verb_gaps,
    "unbroken-sentences": unbroken_sentences,
}

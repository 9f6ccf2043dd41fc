"""Places where a reader is given too much at once, or the same thing twice."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations
from statistics import median

from copydesk.readability.ease import LOG_LENGTH, RARITY, CountedSentence, Ease
from copydesk.readability.paragraphs import NumberedParagraph
from copydesk.readability.settings import Audience
from copydesk.readability.words import UNLISTED, frequencies
from copydesk.text import OPAQUE, Document, Finding

# A word below this Zipf value is a term, and a sentence may bring in fewer than this many.
_TERM_BELOW = {"general": 3.0, "expert": 2.5}
_NEW_TERMS = {"general": 5, "expert": 6}
_FIGURES = {"general": 6, "expert": 9}
# Not a year, a version, a date, a time, or a number in square brackets.
_FIGURE = re.compile(
    r"(?<![\w.,:/\[-])(?!(?:1[89]|20)\d\d\b)\d+(?:,\d{3})*(?:\.\d+)?(?![.,:/-]?\d)"
)
_CITATION = re.compile(r"\[[^\[\]]*\]")

_DENSE_WORDS, _DENSE_GAP, _DENSE_BELOW, _NEIGHBOURS = 60, 22, 35, 3
_REPEAT_WORDS, _REPEAT_SHARE, _CANDIDATES = 6, 0.7, 10
_LONG_SENTENCE, _LONG_PARAGRAPH, _LONG_SECTION = 44, 200, 1_200


def crowded_sentences(
    document: Document,
    sentences: Sequence[CountedSentence],
    audience: Audience,
    known: Collection[str],
) -> Iterator[Finding]:
    """Sentences with too many new terms, or too many figures. A list may hold what it likes."""
    zipf, seen, limit = frequencies().get, set(known), _TERM_BELOW[audience]
    for sentence, words, content, _ in sentences:
        new = content - seen
        seen |= new
        block = document.blocks[sentence.block]
        if block.kind != "paragraph" or block.quoted:
            continue
        enough = len(new) >= _NEW_TERMS[audience]
        rare = {word for word in new if zipf(word, UNLISTED) < limit} if enough else ()
        if len(rare) >= _NEW_TERMS[audience]:
            # Names are not terms, and a plural is not new after its singular.
            written = dict.fromkeys(re.findall(r"\w+", document.own[sentence.start : sentence.end]))
            terms = [w for w in written if w in rare and not (w[-1] == "s" and w[:-1] in seen)]
            if len(terms) >= _NEW_TERMS[audience]:
                message = (
                    f"{len(terms)} uncommon terms arrive in one sentence: {', '.join(terms[:6])}. "
                    "Bring them in a few at a time, and explain those that the reader needs."
                )
                yield Finding("load.new-terms", document.span_of(sentence), message, "suggestion")
        if sum(map(str.isalpha, words)) <= len(words) - _FIGURES[audience]:
            figures = len(_FIGURE.findall(_CITATION.sub("", sentence.text)))
            if figures >= _FIGURES[audience]:
                message = (
                    f"{figures} figures in one sentence. Keep those that matter, or use a table."
                )
                yield Finding("load.figures", document.span_of(sentence), message, "suggestion")


def dense_paragraphs(mapped: Sequence[tuple[NumberedParagraph, Ease]]) -> Iterator[Finding]:
    for index, (paragraph, ease) in enumerate(mapped):
        if ease.words < _DENSE_WORDS or ease.score > _DENSE_BELOW:
            continue
        around = (*mapped[max(0, index - _NEIGHBOURS) : index], *mapped[index + 1 :][:_NEIGHBOURS])
        others = [each for _, each in around]
        if len(others) < 2 or median(each.score for each in others) - ease.score < _DENSE_GAP:
            continue
        length = median(each.sentence_length for each in others)
        rarer = (ease.rarity - median(each.rarity for each in others)) / RARITY[1]
        longer = (ease.log_length - median(each.log_length for each in others)) / LOG_LENGTH[1]
        if longer > rarer and ease.sentence_length > length + 1:
            why = f"its sentences average {ease.sentence_length:.0f} words, against {length:.0f}"
            advice = "Split the longest."
        else:
            why, advice = "its words are much rarer", "Use plainer ones, or add an example."
        message = f"This paragraph is far denser than its neighbours: {why}. {advice}"
        yield Finding("load.dense-paragraph", paragraph.span, message, "suggestion")


def repeated_sentences(
    document: Document, sentences: Sequence[CountedSentence]
) -> Iterator[Finding]:
    """Sentences that differ in a figure, a name or their code are parallel, not repeated."""
    earlier: dict[str, list[CountedSentence]] = defaultdict(list)
    for each in sentences:
        sentence, block = each.sentence, document.blocks[each.sentence.block]
        if len(each.content) < _REPEAT_WORDS or block.kind != "paragraph" or block.quoted:
            continue
        if OPAQUE in sentence.text or sentence.text.endswith(":"):
            continue
        # Two sentences that share most of their words nearly always share one of these pairs.
        pairs = [*map(" ".join, combinations(sorted(each.content)[:4], 2))]
        candidates = (s for pair in pairs if pair in earlier for s in earlier[pair][-_CANDIDATES:])
        if same := next((other for other in candidates if _says_the_same(each, other)), None):
            line = document.position(document.span_of(same.sentence).start)[0]
            message = f"This repeats a sentence on line {line}. Cut one, or say what is new."
            yield Finding(
                "load.repeated-sentence", document.span_of(sentence), message, "suggestion"
            )
        else:
            for pair in pairs:
                earlier[pair].append(each)


def long_sentences(document: Document, sentences: Sequence[CountedSentence]) -> Iterator[Finding]:
    """A colon, semicolon or dash is a place to rest, and a quotation is not ours to split."""
    for sentence, words, *_ in sentences:
        if len(words) < _LONG_SENTENCE or document.blocks[sentence.block].kind == "footnote":
            continue
        parts = re.split(
            r"[;:.?!][)”\"]? |—| [–-]{1,3} ", document.own[sentence.start : sentence.end]
        )
        longest = max(sum(word[0].isalpha() for word in part.split()) for part in parts)
        if longest >= _LONG_SENTENCE:
            message = f"{len(words)} words in one sentence. Split it where a new thought begins."
            yield Finding("load.long-sentence", document.span_of(sentence), message, "suggestion")


def long_stretches(document: Document, sentences: Sequence[CountedSentence]) -> Iterator[Finding]:
    """A long paragraph; and, in a draft that uses headings, a long way without one."""
    sizes: Counter[int] = Counter()
    for each in sentences:
        sizes[each.sentence.block] += len(each.words)
    sections: list[list[int]] = [[]]
    for index, block in enumerate(document.blocks):
        if block.kind == "heading":
            sections.append([])
        elif block.kind == "paragraph" and not block.quoted:
            sections[-1].append(index)
            if sizes[index] > _LONG_PARAGRAPH:
                message = f"{sizes[index]:,} words with no break. Start a paragraph where it turns."
                yield Finding("load.long-paragraph", document.span_of(block), message, "suggestion")
    for section in sections if len(sections) > 3 else ():
        if (words := sum(sizes[index] for index in section)) > _LONG_SECTION:
            message = (
                f"{words:,} words run from here with no heading. Add one where the topic turns."
            )
            span = document.span_of(document.blocks[section[0]])
            yield Finding("load.long-section", span, message, "suggestion")


def _says_the_same(one: CountedSentence, other: CountedSentence) -> bool:
    shared = len(one.content & other.content)
    if shared < _REPEAT_SHARE * (len(one.content) + len(other.content) - shared):
        return False
    return _particulars(one) == _particulars(other)


def _particulars(each: CountedSentence) -> set[str]:
    """Its figures, names and negations."""
    return set(re.findall(r"\d+|(?<=\s)[A-Z]\w+|\b(?:not|no|never)\b|n['’]t\b", each.sentence.text))

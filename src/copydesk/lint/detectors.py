"""Shapes of sentences, paragraphs and lists, which no phrase or pattern can describe."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, groupby
from operator import attrgetter

from copydesk.lint.passage import Hit, Passage
from copydesk.text import english
from copydesk.text.scanning import holds_any, offsets_of
from copydesk.text.spans import OPAQUE, Block, Sentence, Span

_DASH = r"—|―|(?<=[^\d\s] )–(?= \D)|(?<=[^\s-])--(?=\w)|(?<=\w )--(?= \w)"
_ITEM = r"[a-z][\w'-]*(?: [\w'-]+){0,2}"
_TRIAD_END = re.compile(rf", ({_ITEM}?),? (?:and|or) ([a-z][\w'-]*)")
_LAST_WORD = re.compile(r"(?<![\w'-])[a-z][\w'-]*\Z")
_DETERMINERS = english.ARTICLES | english.POSSESSIVES
_ABSTRACT = re.compile(
    r"\w{3}(?:tion|sion|ity|ness|ment|[ae]nc[ey]|ship|ive|ble|ful|less|ous|[ae]nt|al|ic|ing|ly)$"
)
_OPENER = re.compile(r"[a-z][\w']*")
_PARTICIPLE = re.compile(
    r", (?P<at>(?:(?:thereby|thus|often|further|\w+ly) )?(?P<verb>[a-z]{2,}ing))\b"
    r"(?P<rest> [^.!?,;:\n]*)"
)
_MAIN_CLAUSE = re.compile(r" (?:and|or|of)\b|(?: \S+){0,3} (?:is|are|was|can|will|may|should)\b")
_CLAUSE_BREAK = re.compile(r"[.!?;:] |\n")
_FIRST_WORDS = rf"\s*([^\s{OPAQUE}]+(?: [^\s{OPAQUE}]+){{0,3}})"
_CITATION_TOKEN = (
    r":?contentReference\[oaicite:\d+\](?:\{index=\d+\})?|\[oaicite:\d+\]|【[\d:]+†[^】\n]{0,80}】"
    r"|(?:cite\W?)?turn\d+(?:search|news|view|file)\d+|\[cite: ?[\d, ]+\]|\[cite_start\]"
)
# An emoji, with what joins or colours it; a digit on a keycap; or an arrow.
_BULLET = (
    r"(?:\d\ufe0f?\u20e3|[→➡⭐\u2600-\u27bf\U0001f300-\U0001faff])"
    r"[\u200d\ufe0f\u2600-\u27bf\U0001f300-\U0001faff]*"
)
_REASONING_TAG = r"<(?:think|thinking|scratchpad)>"


def dashes(passage: Passage) -> Iterator[Hit]:
    """Dashes between words of running prose: not ranges, flags or a list's “term — meaning”."""
    text, document = passage.text, passage.document
    marks = (
        (at, at + len(mark)) for mark in ("—", "―", "–", "--") for at in offsets_of(text, mark)
    )
    for start, end in marks:
        if not re.compile(_DASH).match(text, start):
            continue
        block = document.blocks[document.block_at(start)]
        labelled = block.kind != "paragraph" and text.count(" ", block.start, start) <= 4
        if block.start < start and end < block.end and not labelled:
            yield Hit(start, end)


def triads(passage: Passage, abstract: bool = False) -> Iterator[Hit]:
    """Lists of exactly three short items: those of qualities and abstractions, or the others."""
    return (hit for hit, lofty in passage.once(_triads) if lofty == abstract)


def _triads(passage: Passage) -> list[tuple[Hit, bool]]:
    found = []
    text = passage.text
    for match in _TRIAD_END.finditer(text):
        at = match.start()
        first = _LAST_WORD.search(text, max(0, at - 30), at)
        middle = match[1].split()
        if not first or not english.CLAUSE_WORDS.isdisjoint((first[0], middle[0], match[2])):
            continue
        if match[2] in _DETERMINERS and middle[0] not in _DETERMINERS:
            continue
        # A comma shortly before the first item makes it a list of four or more.
        lead = text[max(0, first.start() - 30) : first.start()].rpartition(",")
        if lead[1] and lead[2].count(" ") <= len(middle):
            continue
        if middle[0].endswith(("ing", "ly")) and not _ABSTRACT.search(first[0]):
            continue  # A trailing clause or an aside, not an item.
        lofty = sum(bool(_ABSTRACT.search(word)) for word in (first[0], middle[-1], match[2]))
        found.append((Hit(first.start(), match.end()), lofty >= 2 and len(middle) == 1))
    return found


def trailing_participles(
    passage: Passage, only: Sequence[str] = (), but: Sequence[str] = ()
) -> Iterator[Hit]:
    """An “-ing” clause hung on a finished sentence, with a verb in `only` or not in `but`."""
    for verb, hit in passage.once(_participles):
        if verb not in but and (not only or verb in only):
            yield hit


def _participles(passage: Passage) -> list[tuple[str, Hit]]:
    found = []
    text = passage.text
    for match in _PARTICIPLE.finditer(text):
        verb, at = match["verb"], match.start()
        if verb in english.NOT_PARTICIPLES:
            continue
        # After an opening phrase or in a list, the “-ing” word is a subject or an item.
        lead = _CLAUSE_BREAK.split(text[max(0, at - 40) : at])[-1]
        if (lead.count(" ") < 2 and OPAQUE not in lead) or _MAIN_CLAUSE.match(match["rest"]):
            continue
        found.append((verb, Hit(*match.span("at"))))
    return found


def citation_tokens(passage: Passage) -> Iterator[Hit]:
    """The marks that chat interfaces turn into links, and that survive a paste as litter."""
    text = passage.text
    if holds_any(text, ("[oaicite", "†", "turn0", "turn1", "[cite")):
        yield from (Hit(*match.span()) for match in re.finditer(_CITATION_TOKEN, text))


def reasoning_tags(passage: Passage) -> Iterator[Hit]:
    """The first words inside a reasoning tag. Most readers drop the tag itself as markup."""
    document = passage.document
    tags = list(re.finditer(_REASONING_TAG, document.source)) if "<" in document.source else []
    marks = document.marks if tags else ()
    literal = [mark.span for mark in marks if mark.kind in ("code", "comment", "front-matter")]
    for tag in tags:
        at = bisect_right(literal, tag.start(), key=attrgetter("start"))
        if (at and literal[at - 1].end > tag.start()) or not document.prose:
            continue
        start = document.prose_range(Span(tag.start(), tag.end()))[0]
        if opening := re.compile(_FIRST_WORDS).match(passage.text, start):
            yield Hit(*opening.span(1))


def repeated_openers(passage: Passage, run: int = 3, ignore: Sequence[str] = ()) -> Iterator[Hit]:
    """A word that opens several sentences in a row. After a word in `ignore`, the next counts."""
    return _runs(passage, passage.sentences, run, ignore, range(len(passage.document.blocks)))


def repeated_paragraph_openers(
    passage: Passage, run: int = 3, ignore: Sequence[str] = ()
) -> Iterator[Hit]:
    firsts = [passage.sentences[indexes.start] for indexes in passage.paragraphs]
    return _runs(passage, firsts, run, ignore, passage.stretches)


def _runs(
    passage: Passage,
    sentences: Sequence[Sentence],
    run: int,
    ignore: Sequence[str],
    group_of_block: Sequence[int],
) -> Iterator[Hit]:
    folded = passage.folded

    def opener(sentence: Sentence) -> tuple[str, int]:
        word = _OPENER.match(folded, sentence.start)
        if word and word[0] in ignore:
            word = _OPENER.match(folded, word.end() + 1, sentence.end)
        opening = folded[sentence.start : word.end()] if word else ""
        return opening, group_of_block[sentence.block]

    # Only sentences with one initial can have one opener, and initials are far cheaper to compare.
    initials = "".join([folded[sentence.start] for sentence in sentences])
    for alike in re.finditer(rf"([a-z])\1{{{max(0, run - 1):d},}}", initials):
        for (opening, _), group in groupby(sentences[alike.start() : alike.end()], key=opener):
            # Two can be emphasis, so point at the one that makes a habit.
            if opening and len(same := list(group)) >= run:
                start = same[run - 1].start
                yield Hit(start, start + len(opening), {"run": len(same)})


def even_sentences(passage: Passage, run: int = 6, within: float = 0.25) -> Iterator[Hit]:
    """The first of a run of sentences that are all close to one length."""
    sentences, stretches, start = passage.sentences, passage.stretches, 0
    # A reader's ear starts afresh after a heading or list, as between the entries of a manual.
    for count in Counter([stretches[sentence.block] for sentence in sentences]).values():
        if count >= run:
            for first, sizes in _even_runs(passage.lengths[start : start + count], run, within, 6):
                yield _run_hit(sentences[start + first], sizes)
        start += count


def even_paragraphs(passage: Passage, run: int = 4, within: float = 0.15) -> Iterator[Hit]:
    """The opening of a run of paragraphs that are all close to one length."""
    paragraphs = passage.paragraphs
    before = [0, *accumulate(passage.lengths)]
    totals = [before[indexes.stop] - before[indexes.start] for indexes in paragraphs]
    for first, sizes in _even_runs(totals, run, within, least=20):
        yield _run_hit(passage.sentences[paragraphs[first].start], sizes)


def _even_runs(
    sizes: Sequence[int], run: int, within: float, least: int
) -> Iterator[tuple[int, Sequence[int]]]:
    """Runs in which every size lies within a share of the midpoint, each with its index."""
    widest = (1 + within) / (1 - min(within, 0.99))
    run, stop = max(1, run), 0
    # The two ends rule out most places, and cost far less than the whole window.
    ends = enumerate(zip(sizes, sizes[run - 1 :], strict=False))
    for first in [at for at, (a, b) in ends if a <= widest * b and least <= b <= widest * a]:
        window = sizes[first : first + run]
        low, high = min(window), max(window)
        if first < stop or low < least or high > widest * low:
            continue
        stop = first + run
        while stop < len(sizes) and max(high / widest, least) <= sizes[stop] <= widest * low:
            low, high = min(low, sizes[stop]), max(high, sizes[stop])
            stop += 1
        yield first, sizes[first:stop]


def _run_hit(sentence: Sentence, sizes: Sequence[int]) -> Hit:
    return Hit(
        sentence.start, sentence.end, {"run": len(sizes), "low": min(sizes), "high": max(sizes)}
    )


def staccato(passage: Passage, run: int = 3, words: int = 3) -> Iterator[Hit]:
    """Several tiny sentences in a row."""
    tiny = [
        (index, sentence)
        for index, length in enumerate(passage.lengths)
        if length <= words
        and (sentence := passage.sentences[index]).text[-1] == "."
        and sentence.text[0].isupper()
        and OPAQUE not in passage.text[sentence.start : sentence.end]
    ]
    # Neighbours keep the same gap between their place in the text and their place in this list.
    for _, group in groupby(enumerate(tiny), key=lambda x: (x[1][0] - x[0], x[1][1].block)):
        if len(same := [sentence for _, (_, sentence) in group]) >= run:
            yield Hit(same[0].start, same[-1].end, {"run": len(same)})


def fragment_questions(passage: Passage, words: int = 4) -> Iterator[Hit]:
    """A question of a few words, with no verb or question word, that the next sentence answers."""
    sentences = passage.sentences
    for index, length in enumerate(passage.lengths[:-1]):
        if length <= words and (question := sentences[index]).text[-1] == "?":
            answer = sentences[index + 1]
            asked = passage.folded[question.start : question.end - 1].replace("'", " ").split()
            answered = answer.block == question.block and answer.text[-1] in ".!"
            if answered and "".join(asked).isalnum() and english.ASKING_WORDS.isdisjoint(asked):
                yield Hit(question.start, question.end)


def long_sentences(passage: Passage, words: int = 40) -> Iterator[Hit]:
    for sentence in passage.sentences:
        if (size := passage.text.count(" ", sentence.start, sentence.end) + 1) > words:
            yield Hit(sentence.start, sentence.end, {"words": size})


def comma_chains(passage: Passage, commas: int = 5) -> Iterator[Hit]:
    for start, end, text, _ in passage.sentences:
        if text.count(",") >= commas and (count := passage.text.count(", ", start, end)) >= commas:
            yield Hit(start, end, {"commas": count})


def bold_lead_ins(passage: Passage, run: int = 3) -> Iterator[Hit]:
    """Items or paragraphs in a row that each open with a bold label and then go on."""
    document, text = passage.document, passage.text
    bold = dict(document.prose_range(m.span) for m in document.marks if m.kind == "strong")

    def label(block: Block) -> Hit | None:
        start = block.start
        if start not in bold and (bullet := re.compile(_BULLET).match(text, start)):
            start = bullet.end() + 1
        end = bold.get(start, block.end)
        labelled = block.kind in ("item", "paragraph") and end + 3 < block.end
        return Hit(start, end) if labelled and text[start] != OPAQUE else None

    for _, group in groupby(map(label, document.blocks if bold else ()), key=bool):
        if (labels := list(group))[0] and len(labels) >= run:
            yield labels[0]._replace(values={"run": len(labels)})


def emoji_lead_ins(passage: Passage) -> Iterator[Hit]:
    """Headings, list items and lines that open with an emoji or an arrow, and go on in words."""
    document, text = passage.document, passage.text
    if text.isascii():
        return
    # A post's lines are seldom marked up as a list, so they are found in the source.
    lines = [at for at in document.line_starts if not document.source[at : at + 2].isascii()]
    starts = {document.prose_range(Span(at, at + 1))[0] for at in lines}
    starts.update([b.start for b in document.blocks if not text[b.start : b.start + 2].isascii()])
    for start in sorted(starts):
        if text[start : start + 1] == OPAQUE or max(text[start : start + 2], default="") < "\u20e3":
            continue
        bullet = re.compile(_BULLET).match(text, start)
        block = document.blocks[document.block_at(start)]
        if bullet and bullet.end() < block.end and block.kind != "cell":
            yield Hit(*bullet.span())


DETECTORS: dict[str, Callable[..., Iterable[Hit]]] = {
    "bold-lead-ins": bold_lead_ins,
    "citation-tokens": citation_tokens,
    "comma-chains": comma_chains,
    "dashes": dashes,
    "reasoning-tags": reasoning_tags,
    "trailing-participles": trailing_participles,
    "emoji-lead-ins": emoji_lead_ins,
    "even-paragraphs": even_paragraphs,
    "even-sentences": even_sentences,
    "fragment-questions": fragment_questions,
    "long-sentences": long_sentences,
    "repeated-openers": repeated_openers,
    "repeated-paragraph-openers": repeated_paragraph_openers,
    "staccato": staccato,
    "triads": triads,
}

"""Runs of sentences and paragraphs that are alike in length or opening."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise

from copydesk.lint.passage import Hit, Passage
from copydesk.text import english
from copydesk.text.spans import OPAQUE, Sentence

_OPENER = re.compile(r"[a-z][\w']*")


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
    # Each size is near the one before it, which is far cheaper to test than a whole window.
    near = bytes([least <= b <= widest * a and a <= widest * b for a, b in pairwise(sizes)])
    for likely in re.finditer(rb"(?=\x01{%d})" % (run - 1), near) if sizes else ():
        first = likely.start()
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


def closing_questions(passage: Passage) -> Iterator[Hit]:
    """A last sentence that turns to the reader with a question, after a text of statements."""
    sentences, blocks = passage.sentences, passage.document.blocks
    if len(sentences) >= 5 and (last := sentences[-1]).block == len(blocks) - 1:
        asked = passage.folded[last.start : last.end]
        if asked.endswith("?") and re.search(r"\byour?\b", asked):
            yield Hit(last.start, last.end)


def long_sentences(passage: Passage, words: int = 40) -> Iterator[Hit]:
    for sentence in passage.sentences:
        if (size := passage.text.count(" ", sentence.start, sentence.end) + 1) > words:
            yield Hit(sentence.start, sentence.end, {"words": size})

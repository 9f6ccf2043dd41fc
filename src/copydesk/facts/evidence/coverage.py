"""How much of a sentence's content its quotes hold. A shortfall is a doubt, never a defect."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from copydesk.facts.evidence.passages import Passage
from copydesk.facts.evidence.problems import Problem
from copydesk.facts.extract.lexicon import Word

# scripts/support_thresholds.py cross-validates these two.
ALLOWANCE = 0.45
"""How much of a sentence may be new when it rests on one quote."""
PER_QUOTE = 0.2
"""Joining quotes takes words of one's own, so each further quote allows this much more."""

_MOST_QUOTES = 3
_MOST_NEW = 0.6
"""However many quotes it draws on, no more of a sentence's words than this may be new."""
_ONE_WORD = 0.25
_JOINTS = frozenset((*",;:—|()", "and", "but", "while", "whereas", "although", "because", "which"))
_CLAUSE_WORDS = 4


class Coverage(NamedTuple):
    new_words: float
    """The share of its content words and figures that no quote has."""
    new_pairs: float
    """The share of its neighbouring content words that stand together in no quote."""
    quotes_used: int
    missing: tuple[Word, ...]
    bare_clause: tuple[int, int] | None
    """A clause of some length that shares no word with the quotes."""

    def margin(self, allowance: float = ALLOWANCE, per_quote: float = PER_QUOTE) -> float:
        """How far inside its allowance the sentence is. Below 0, it is doubted."""
        allowed = allowance + per_quote * (min(max(self.quotes_used, 1), _MOST_QUOTES) - 1)
        margin = allowed - (self.new_words + self.new_pairs) / 2
        # In a short sentence one new word breaks two pairs, and is most often a synonym.
        if len(self.missing) == 1 and self.new_words <= _ONE_WORD:
            margin = max(margin, 0)
        if self.new_words > _MOST_NEW:
            margin = min(margin, _MOST_NEW - self.new_words)
        return min(margin, -0.01) if self.bare_clause else margin


def measure(claim: Passage, quotes: Sequence[Passage], titles: Sequence[Passage] = ()) -> Coverage:
    counted = {at for place in claim.values for at in place}
    gist = {word: meaning for meaning, word in claim.gist if word.start not in counted}
    new = {each for each in gist.values() if not any(each in quote.places for quote in quotes)}
    # Naming the source is no claim.
    named = {each for each in new if any(each in title.places for title in titles)}
    content = [each for each in gist.values() if each not in named]
    missing = {each: word for word, each in reversed(gist.items()) if each in new - named}
    apart = sum(not any(q.has_together(*pair) for q in quotes) for pair in pairwise(content))
    terms = set(content).union(*claim.values.values())
    size = len(set(content)) + len(claim.values)
    return Coverage(
        len(missing) / size if size else 1.0,
        apart / max(len(content) - 1 + len(claim.values), 1),
        sum(any(term in q.places or term in q.index for term in terms) for q in quotes),
        tuple(sorted(missing.values(), key=lambda word: word.start)),
        next(_bare_clauses(claim, gist, missing), None),
    )


def coverage_problem(claim: Passage, coverage: Coverage) -> Problem:
    start, end = coverage.bare_clause or (0, len(claim.text))
    missing = [
        claim.text[word.start : word.end] for word in coverage.missing if start <= word.start < end
    ]
    message = "The quotes have these words, but not together."
    if coverage.new_words == 1:
        message = "Nothing in this sentence can be found in the quotes."
    if missing:
        listed = ", ".join(f"“{word}”" for word in missing[:8])
        message = f"The quotes do not cover {listed}{' and more' * (len(missing) > 8)}."
    return Problem("coverage", start, end, message, certain=False)


def _bare_clauses(
    claim: Passage, gist: dict[Word, str], new: Container[str]
) -> Iterator[tuple[int, int]]:
    for _, run in groupby(claim.words, key=lambda word: word.text in _JOINTS):
        words = list(run)
        said = [gist[word] in new for word in words if word in gist]
        if len(said) >= _CLAUSE_WORDS and all(said) and not any(w.text[0].isdigit() for w in words):
            yield words[0].start, words[-1].end

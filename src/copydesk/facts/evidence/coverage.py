"""How much of a sentence's content its quotes hold. A shortfall is a doubt, never a defect."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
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
    def quoted(word: Word) -> bool:
        return any(word.sense in quote.senses for quote in quotes)

    # Naming the source is no claim.
    content = [w for w in claim.gist if quoted(w) or not any(w.sense in t.senses for t in titles)]
    distinct = {word.sense: word for word in reversed(content)}
    missing = sorted((w for w in distinct.values() if not quoted(w)), key=lambda word: word.start)
    figures = {figure.value for figure in claim.figures if figure.firm}
    pairs = [(first.sense, second.sense) for first, second in pairwise(content)]
    apart = sum(not any(pair in quote.neighbours for quote in quotes) for pair in pairs)
    size = len(distinct) + len(figures) + len(claim.dates)
    used = sum(
        not quote.senses.isdisjoint(distinct) or not quote.index.keys().isdisjoint(figures)
        for quote in quotes
    )
    new = {word.sense for word in missing}
    return Coverage(
        len(missing) / size if size else 1.0,
        apart / max(len(pairs) + len(figures), 1),
        used,
        tuple(missing),
        next(_bare_clauses(claim, new), None),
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


def _bare_clauses(claim: Passage, new: set[str]) -> Iterator[tuple[int, int]]:
    senses = {word.start: word.sense for word in claim.gist}
    for _, run in groupby(claim.words, key=lambda word: word.text in _JOINTS):
        words = list(run)
        said = [senses[word.start] for word in words if word.start in senses]
        numbered = any(word.text[0].isdigit() for word in words)
        if len(said) >= _CLAUSE_WORDS and new.issuperset(said) and not numbered:
            yield words[0].start, words[-1].end

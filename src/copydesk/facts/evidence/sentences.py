"""Do these quotes support this sentence?"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from copydesk.facts.comparison.texts import check_statements
from copydesk.facts.evidence.coverage import coverage_problem, measure
from copydesk.facts.evidence.literal import (
    LINK,
    expansion_problems,
    link_problems,
    numeral_problems,
    quotation_problems,
)
from copydesk.facts.evidence.passages import Passage, excerpt, read_quote, sheet_of
from copydesk.facts.evidence.problems import Problem, Reading

_DEFECT_COST, _DOUBT_COST = 0.25, 0.1


@dataclass(frozen=True)
class Support:
    sentence: str
    defects: tuple[Problem, ...]
    """What code can prove: a figure, name or quotation that the quotes lack, or a flipped claim."""
    doubts: tuple[Problem, ...]
    """What a reader should look at. Many true sentences have one."""
    coverage: float
    """The share of the sentence's content words and figures that the quotes hold."""
    score: float
    """From 0 to 1; higher is better supported. It ranks sentences, and is not a probability."""
    contradictions: tuple[Problem, ...] = ()
    """The defects where the quotes say otherwise, and do not merely lack the thing."""

    @property
    def supported(self) -> bool:
        return not self.defects and not self.doubts

    def to_json(self) -> dict[str, Any]:
        def described(problems: Sequence[Problem]) -> list[dict[str, Any]]:
            return [
                {"kind": kind, "quote": self.sentence[start:end], "message": message}
                for kind, start, end, message, _ in problems
            ]

        return {
            "supported": self.supported,
            "score": round(self.score, 4),
            "coverage": round(self.coverage, 4),
            "defects": described(self.defects),
            "doubts": described(self.doubts),
        }


def support(
    sentence: str,
    evidence: Sequence[str],
    *,
    titles: Sequence[str] = (),
    subject: Sequence[str] = (),
) -> Support:
    """Check a sentence, without its citation marks, against the quotes that it cites.

    `titles` name the quotes' sources, so that the sentence may say who it is quoting. `subject`
    is text such as the question being answered: it lends its names, and supports no claim.
    """
    texts = [evidence] if isinstance(evidence, str) else list(dict.fromkeys(evidence))
    # The digits and capitals of an address are no figures or names.
    claim = Passage(LINK.sub(lambda link: " " * len(link[0]), sentence))
    quotes, named, asked = ([read_quote(t) for t in each] for each in (texts, titles, subject))
    expansions = list(expansion_problems(claim, [*quotes, *named, *asked]))
    quoted = sheet_of(*excerpt(claim, quotes))
    side, found = check_statements(quoted, sheet_of(claim.text), quotes=True)
    reading = Reading(side, found, len(quotes), named, asked)
    problems = [
        *(p for p in reading.problems if not any(e.start <= p.start < e.end for e in expansions)),
        *expansions,
        *numeral_problems(claim, [*quotes, *named]),
        *quotation_problems(sentence, [*texts, *titles]),
        *link_problems(sentence, [*texts, *titles]),
    ]
    coverage = measure(claim, quotes, named)
    cost = sum(_DEFECT_COST if each.certain else _DOUBT_COST for each in problems)
    if coverage.margin() < 0:
        problems.append(coverage_problem(claim, coverage))
    problems = sorted(set(problems), key=lambda problem: (problem.start, problem))
    return Support(
        sentence,
        tuple(problem for problem in problems if problem.certain),
        tuple(problem for problem in problems if not problem.certain),
        1 - coverage.new_words,
        (0.55 + coverage.margin() * 0.55) / (1 + 2 * cost),
        tuple(problem for problem in problems if problem in reading.contradictions),
    )

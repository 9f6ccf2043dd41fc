"""Score a draft's craft with no model, from the principles that code can detect."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from copydesk.lint.engine import Match, findings, reportable
from copydesk.style.detectors import points as scoring
from copydesk.style.detectors.report import Craft, CraftTerm, PrincipleCraft
from copydesk.style.detectors.suppression import Suppression
from copydesk.style.detectors.to_rules import computed_principles, engine
from copydesk.style.guides.library import Library
from copydesk.style.guides.loading import shipped_library
from copydesk.style.guides.principles import Principle, in_order
from copydesk.text.document import Document
from copydesk.text.spans import Finding, Span

if TYPE_CHECKING:
    from copydesk.lint import Linter


def craft(
    document: Document,
    *,
    library: Library | None = None,
    principles: Iterable[Principle | str] | None = None,
    show_all: bool = False,
    linter: Linter | None = None,
) -> Craft:
    """Run the computed detectors. No file is read: pass `load_library()` for house guides.

    `principles` limits the check to those of them that have a detector. `show_all` makes every
    match a finding, even of a kind that is a fault only in bulk; the score is the same. With a
    `linter`, what its settings switch off and what is native to its voice is no fault.
    """
    library = library or shipped_library()
    chosen = _chosen(library, principles)
    if not document.is_english:
        return Craft(document, not_checked="not English, so the detectors were not applied")
    wanted = {principle.id for principle in chosen}
    suppression = Suppression(document, wanted, linter)
    passage, rules = suppression.passage, engine(library)
    if not passage.words:
        return Craft(document, not_checked="there is no prose of the writer's own to check")
    matched = [match for match in rules.matches(passage) if match.rule.id in wanted]
    matched = _each_fault_once(suppression.unignored(matched))
    matches = suppression.remaining(matched, rules)
    dense = {match.rule for match in reportable(matched, passage.words)}
    found = findings(passage, [m for m in matches if show_all or m.rule in dense], among=matched)
    results = _results(chosen, matches, found, passage.words)
    places: dict[str, list[Span]] = defaultdict(list)
    for match in matches:
        places[match.rule.id].append(document.span(match.start, match.end))
    terms = [_term(result, places[result.id]) for result in results if result.points]
    terms += scoring.habit_terms(suppression)
    return Craft(
        document,
        score=scoring.overall(sum(term.points for term in terms)),
        findings=tuple(found),
        principles={result.id: result for result in results},
        categories=_categories(results),
        terms=tuple(sorted(terms, key=lambda term: (-term.points, term.id))),
        words=passage.words,
        excused=len(matched) - len(matches),
    )


def _chosen(library: Library, names: Iterable[Principle | str] | None) -> tuple[Principle, ...]:
    computed = computed_principles(library)
    if names is None:
        return computed
    keys = {(library.principle(name) if isinstance(name, str) else name).key for name in names}
    return tuple(principle for principle in computed if principle.id in keys)


def _each_fault_once(matches: Iterable[Match]) -> list[Match]:
    """Drop wording that lies inside longer wording. A sentence's shape is a fault apart."""
    kept = []
    reach: dict[str, int] = defaultdict(int)
    # On the same words, a house rule outranks a shipped one, and a reported rule a quiet one.
    for match in sorted(matches, key=lambda m: (m.start, -m.end, not m.rule.origin, m.rule.quiet)):
        rule = match.rule
        if rule.structural:
            rivals = [rule.id]
        elif rule.origin:
            rivals = [rule.id, "wording"]
        else:
            rivals = ["wording"]
        if match.end > reach[rivals[0]]:
            kept.append(match)
            # A match that may go unreported must not hide one that would be shown.
            if not rule.quiet and rule.min_count == 1:
                reach.update({name: max(reach[name], match.end) for name in rivals})
    return kept


def _results(
    principles: Iterable[Principle], matches: Iterable[Match], found: Iterable[Finding], words: int
) -> list[PrincipleCraft]:
    weights: dict[str, list[float]] = defaultdict(list)
    for match in matches:
        weights[match.rule.id].append(match.rule.weight)
    reported: dict[str, list[Finding]] = defaultdict(list)
    for finding in found:
        reported[finding.rule].append(finding)
    results = []
    for principle in principles:
        counted = weights[principle.id]
        points = scoring.principle_points(principle, sum(counted), words)
        results.append(
            PrincipleCraft(
                principle,
                count=len(counted),
                rate=1000 * len(counted) / words,
                score=scoring.partial(points),
                points=points,
                findings=tuple(reported[principle.id]),
            )
        )
    return results


def _term(result: PrincipleCraft, places: Iterable[Span]) -> CraftTerm:
    name, rule = result.principle.name, result.principle.rule
    measured = result.rate, scoring.RATE, result.points
    return CraftTerm(result.id, "principle", name, rule, *measured, tuple(places))


def _categories(results: Sequence[PrincipleCraft]) -> dict[str, float]:
    return {
        category: scoring.partial(sum(each.points for each in results if each.category == category))
        for category in in_order(result.category for result in results)
    }

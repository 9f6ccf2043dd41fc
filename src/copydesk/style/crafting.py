"""Score a draft's craft with no model, from the principles that code can detect."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from copydesk.lint.engine import Match, findings, reportable
from copydesk.lint.ignores import Ignores
from copydesk.lint.passage import Passage
from copydesk.style import craft_score
from copydesk.style.craft_report import Craft, CraftTerm, PrincipleCraft
from copydesk.style.craft_rules import computed_principles, engine
from copydesk.style.library import CATEGORIES, Category, Library, Principle, shipped_library
from copydesk.text.document import Document
from copydesk.text.spans import Finding


def craft(
    document: Document,
    *,
    library: Library | None = None,
    principles: Iterable[Principle | str] | None = None,
    show_all: bool = False,
) -> Craft:
    """Run the computed detectors. No file is read: pass `load_library()` for house guides.

    `principles` limits the check to those of them that have a detector. `show_all` makes every
    match a finding, even of a kind that is a fault only in bulk; the score is the same.
    """
    library = library or shipped_library()
    chosen = _chosen(library, principles)
    if not document.is_english:
        return Craft(document, not_checked="not English, so the detectors were not applied")
    passage, matches = search(document, library, chosen)
    if not passage.words:
        return Craft(document, not_checked="there is no prose of the writer's own to check")
    shown = matches if show_all else reportable(matches, passage.words)
    found = findings(passage, shown, among=matches)
    results = _results(chosen, matches, found, passage.words)
    terms = [_term(result) for result in results if result.points]
    terms += craft_score.habit_terms(passage)
    return Craft(
        document,
        score=craft_score.overall(sum(term.points for term in terms)),
        findings=tuple(found),
        principles={result.id: result for result in results},
        categories=_categories(results),
        terms=tuple(sorted(terms, key=lambda term: (-term.points, term.id))),
        words=passage.words,
    )


def search(
    document: Document, library: Library, principles: Iterable[Principle]
) -> tuple[Passage, list[Match]]:
    """The visible prose and the matches in it, less what lint's comments switch off."""
    wanted = {principle.id for principle in principles}
    ignores = Ignores(document, wanted)
    passage = Passage(document, hidden=sorted(ignores.hidden))
    matches = [match for match in engine(library).matches(passage) if match.rule.id in wanted]
    if any(mark.kind == "comment" for mark in document.marks):
        matches = [m for m in matches if not ignores.covers(m.rule, document.span(m.start, m.end))]
    return passage, _each_fault_once(matches)


def _chosen(library: Library, names: Iterable[Principle | str] | None) -> tuple[Principle, ...]:
    computed = computed_principles(library)
    if names is None:
        return computed
    keys = {(library.principle(name) if isinstance(name, str) else name).key for name in names}
    return tuple(principle for principle in computed if principle.id in keys)


def _each_fault_once(matches: Iterable[Match]) -> list[Match]:
    """Drop wording that lies inside longer wording. A sentence's shape is a separate fault."""
    kept = []
    reach: dict[object, int] = defaultdict(int)
    # A house rule outranks a shipped one on the same words, and a reported rule a quiet one.
    for match in sorted(matches, key=lambda m: (m.start, -m.end, not m.rule.origin, m.rule.quiet)):
        rule = match.rule
        rivals = rule.id if rule.structural or rule.origin else "wording"
        if match.end > max(reach[rivals], reach[rivals, rule.quiet]):
            kept.append(match)
            reach[(rivals, True) if rule.quiet else rivals] = match.end
            if rule.origin and not rule.structural and not rule.quiet:
                reach["wording"] = max(reach["wording"], match.end)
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
        points = craft_score.principle_points(principle, sum(counted), words)
        results.append(
            PrincipleCraft(
                principle,
                count=len(counted),
                rate=1000 * len(counted) / words,
                score=craft_score.partial(points),
                points=points,
                findings=tuple(reported[principle.id]),
            )
        )
    return results


def _term(result: PrincipleCraft) -> CraftTerm:
    name, rule = result.principle.name, result.principle.rule
    return CraftTerm(
        result.id, "principle", name, rule, result.rate, craft_score.RATE, result.points
    )


def _categories(results: Sequence[PrincipleCraft]) -> dict[Category, float]:
    return {
        category: craft_score.partial(sum(points))
        for category in CATEGORIES
        if (points := [result.points for result in results if result.category == category])
    }

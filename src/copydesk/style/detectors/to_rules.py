"""Turn principles' detectors into rules for lint's engine."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import fields
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from copydesk import store
from copydesk.errors import nearest
from copydesk.lint.engine import RuleSet, reportable
from copydesk.lint.passage import Passage
from copydesk.lint.rules import Rule, builtin_rules, rules_from
from copydesk.style.detectors.syntax import DETECTORS
from copydesk.style.detectors.word_forms import DATA
from copydesk.style.guides.files import error_at, plain_table
from copydesk.style.guides.library import Library
from copydesk.style.guides.loading import shipped_library
from copydesk.style.guides.principles import Principle, Severity
from copydesk.text.reading import parse
from copydesk.text.spans import Level

_LENT = {field.name for field in fields(Rule)} - {"habit", "weight", "origin"}
_LEVELS: dict[Severity, Level] = {"minor": "suggestion", "moderate": "warning", "major": "warning"}


def computed_principles(library: Library | None = None) -> tuple[Principle, ...]:
    """The principles that `craft` can check, in library order. The rest need a judge."""
    library = library or shipped_library()
    ids = {rule.id for rule in engine(library).rules}
    return tuple(principle for principle in library.principles if principle.id in ids)


@lru_cache(maxsize=4)
def engine(library: Library) -> RuleSet:
    """Every rule has its principle's id, so several may share one."""
    house = (
        rule
        for guide, path in library.house.items()
        for principle in library.guide(guide).principles
        if principle.holds_for("en")
        for rule in _house_rules(principle, path)
    )
    return RuleSet((*_shipped_rules(), *house), DETECTORS)


@cache
def lenders() -> dict[Rule, Rule]:
    """For each shipped rule that starts from one of lint's, that one."""
    return {rule: _lender(name) for rule, name in _shipped_rules().items() if name}


@cache
def _shipped_rules() -> dict[Rule, str]:
    """Each with the id of the lint rule that it borrows, if any."""
    library = shipped_library()
    listed = [
        (library.principle(id), record)
        for path in sorted((DATA / "rules").glob("*.yaml"))
        for id, records in store.load_shipped(path).items()
        for record in records
    ]
    # The earlier of two rules gets words that both match, and borrowed lists are the less specific.
    listed.sort(key=lambda pair: "lint" in pair[1])
    rules = rules_from(_fields(principle, record) for principle, record in listed)
    return dict(zip(rules, (record.get("lint", "") for _, record in listed), strict=True))


def _fields(principle: Principle, record: Mapping[str, Any]) -> dict[str, Any]:
    """A detector as a whole rule. `lint` names one of lint's to start from."""
    own = dict(record)
    lent = vars(_lender(str(own.pop("lint")))) if "lint" in own else {}
    borrowed = {key: value for key, value in lent.items() if key in _LENT}
    given = {"reason": principle.rule, "level": _LEVELS[principle.severity]}
    return {**borrowed, **given, **own, "id": principle.key}


def _lender(name: str) -> Rule:
    rules = {rule.id: rule for rule in builtin_rules()}
    if name not in rules:
        raise ValueError(f"lint has no rule “{name}”. {nearest(name, rules)}")
    return rules[name]


def _house_rules(principle: Principle, path: Path) -> Iterator[Rule]:
    """A house principle's rules, once they are known to tell its two examples apart."""
    if not principle.detectors:
        return
    rules = [_house_rule(principle, record, path) for record in principle.detectors]
    own, first = RuleSet(rules, DETECTORS), principle.detectors[0]
    if not own.matches(Passage(parse(principle.bad))):
        problem = f"the detectors of {principle.id} miss its bad example. Mend one of them."
        raise error_at(path, first, problem)
    if flagged := reportable(own.matches(good := Passage(parse(principle.good))), good.words):
        problem = f"a detector of {principle.id} flags its good example. Mend one or the other."
        raise error_at(path, principle.detectors[rules.index(flagged[0].rule)], problem)
    yield from rules


def _house_rule(principle: Principle, record: Mapping[str, Any], path: Path) -> Rule:
    table = plain_table(record, path)
    try:
        table.update(_fields(principle, table))
        table.pop("lint", None)
        rule = store.decode(Rule, table, path, key="detector")
        rule.wordings()
    except ValueError as error:
        raise error_at(path, table, f"a detector of {principle.id}: {error}") from None
    # A rule with an origin runs its patterns under a time limit, and names it in errors.
    object.__setattr__(rule, "origin", f"{path}:{table.line}" if table.line else str(path))
    return rule

"""Turn principles' detectors into rules for lint's engine."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from copydesk import store
from copydesk.errors import InputError
from copydesk.lint.engine import RuleSet
from copydesk.lint.passage import Passage
from copydesk.lint.rules import Rule, builtin_rules, rules_from
from copydesk.style.craft_syntax import DETECTORS
from copydesk.style.library import Library, Principle, Severity, shipped_library
from copydesk.text.reading import parse
from copydesk.text.spans import Level

DATA = Path(__file__).with_name("detectors")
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
        for rule in _house_rules(principle, path)
    )
    return RuleSet((*_shipped_rules(), *house), DETECTORS)


@cache
def _shipped_rules() -> tuple[Rule, ...]:
    library = shipped_library()
    return tuple(
        _shipped_rule(library.principle(id), record)
        for path in sorted(DATA.glob("*.yaml"))
        for id, records in store.load_shipped(path).items()
        for record in records
    )


def _shipped_rule(principle: Principle, record: Mapping[str, Any]) -> Rule:
    fields = {**_defaults(principle), **record}
    if name := fields.pop("lint", None):
        # Lint already looks for this, and one list is easier to keep right than two.
        [lent] = [rule for rule in builtin_rules() if rule.id == name]
        return replace(lent, habit="", weight=1.0, **fields)
    return rules_from([fields])[0]


def _defaults(principle: Principle) -> dict[str, Any]:
    return {"id": principle.key, "reason": principle.rule, "level": _LEVELS[principle.severity]}


def _house_rules(principle: Principle, path: Path) -> Iterator[Rule]:
    """A house principle's rules, once they are known to tell its two examples apart."""
    if not principle.detectors:
        return
    rules = [_house_rule(principle, record, path) for record in principle.detectors]
    own = RuleSet(rules, DETECTORS)
    if not own.matches(Passage(parse(principle.bad))):
        raise InputError(
            f"{path}: the detectors of {principle.id} miss its bad example. Mend one of them."
        )
    if own.run(parse(principle.good)):
        raise InputError(
            f"{path}: the detectors of {principle.id} flag its good example. Mend one of them."
        )
    yield from rules


def _house_rule(principle: Principle, record: Mapping[str, Any], path: Path) -> Rule:
    table = store.Table()
    table.update({**_defaults(principle), **record, "id": principle.key})
    if isinstance(record, store.Table):
        table.line, table.lines = record.line, record.lines
    rule = store.decode(Rule, table, path)
    # A rule with an origin runs its patterns under a time limit.
    object.__setattr__(rule, "origin", str(path))
    try:
        rule.wordings()
    except ValueError as error:
        raise InputError(f"{path}: {principle.id}: {error}") from None
    return rule

"""Turn principles' detectors into rules for lint's engine."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from copydesk import store
from copydesk.errors import InputError, nearest
from copydesk.lint.engine import RuleSet
from copydesk.lint.passage import Passage
from copydesk.lint.rules import Rule, builtin_rules, rules_from
from copydesk.style.craft_syntax import DETECTORS
from copydesk.style.craft_words import DATA
from copydesk.style.library import Library, Principle, Severity, shipped_library
from copydesk.text.reading import parse
from copydesk.text.spans import Level

_LINTS_OWN = ("habit", "weight", "markers", "origin")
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
def _shipped_rules() -> tuple[Rule, ...]:
    library = shipped_library()
    listed = [
        (library.principle(id), record)
        for path in sorted((DATA / "rules").glob("*.yaml"))
        for id, records in store.load_shipped(path).items()
        for record in records
    ]
    # The earlier of two rules gets words that both match, and borrowed lists are the less specific.
    listed.sort(key=lambda pair: "lint" in pair[1])
    return rules_from(_fields(principle, record) for principle, record in listed)


def _fields(principle: Principle, record: Mapping[str, Any]) -> dict[str, Any]:
    """A detector as a whole rule. `lint` names one of lint's to start from."""
    own = dict(record)
    borrowed = _borrowed(str(own.pop("lint"))) if "lint" in own else {}
    given = {"reason": principle.rule, "level": _LEVELS[principle.severity]}
    return {**borrowed, **given, **own, "id": principle.key}


def _borrowed(name: str) -> dict[str, Any]:
    rules = {rule.id: rule for rule in builtin_rules()}
    if name not in rules:
        raise ValueError(f"lint has no rule “{name}”. {nearest(name, rules)}")
    return {key: value for key, value in vars(rules[name]).items() if key not in _LINTS_OWN}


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
    try:
        fields = _fields(principle, {store.plain_key(key): item for key, item in record.items()})
        rule = store.decode(Rule, fields, f"{path}: a detector of {principle.id}")
        rule.wordings()
    except ValueError as error:
        raise InputError(f"{path}: a detector of {principle.id}: {error}") from None
    # A rule with an origin runs its patterns under a time limit.
    object.__setattr__(rule, "origin", str(path))
    return rule

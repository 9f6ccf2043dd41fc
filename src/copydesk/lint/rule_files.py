"""Rules that users write, read from their files and checked."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from copydesk import store
from copydesk.errors import InputError, nearest
from copydesk.lint.engine import RuleSet
from copydesk.lint.habits import MEASURES, habit_models
from copydesk.lint.passage import Passage
from copydesk.lint.rules import Rule
from copydesk.text.reading import parse

_RULE_SUFFIXES = (".yaml", ".yml", ".json", ".toml")


@dataclass(frozen=True)
class _RuleFile:
    rules: tuple[Rule, ...]


def load_rules(path: Path) -> tuple[Rule, ...]:
    """A user's rule file: a list of rules, alone or under the key `rules`."""
    data = store.load_data(path)
    if not isinstance(data, Mapping) or "rules" not in map(store.plain_key, data):
        data = {"rules": data}
    rules = store.decode(_RuleFile, data, path).rules
    seen = set()
    for rule in rules:
        if rule.id in seen:
            raise InputError(f"{path}: two rules have the id {rule.id}. Rename one.")
        seen.add(rule.id)
        object.__setattr__(rule, "origin", str(path))
        try:
            rule.wordings()
        except ValueError as error:
            raise InputError(f"{path}: rule {rule.id}: {error}") from None
    return rules


def vetted_rules(path: Path) -> list[Rule]:
    """The rules of a file, or of a folder of files, in order."""
    return [_vetted(rule) for file in _rule_files(path) for rule in load_rules(file)]


def _rule_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return sorted(
        file
        for file in path.iterdir()
        if file.suffix.lower() in _RULE_SUFFIXES and not file.name.startswith(".")
    )


def _vetted(rule: Rule) -> Rule:
    """A user's rule, once its habit is known to exist and its examples to be true."""
    habits = habit_models().keys() - MEASURES.keys()
    if rule.habit and rule.habit not in habits:
        hint = nearest(rule.habit, habits)
        raise InputError(f"{rule.origin}: rule {rule.id}: unknown habit “{rule.habit}”. {hint}")
    engine = RuleSet([rule])
    if rule.catches and not engine.matches(Passage(parse(rule.catches))):
        raise InputError(
            f"{rule.origin}: rule {rule.id} does not catch its own example. Mend one of them."
        )
    if rule.allows and engine.run(parse(rule.allows)):
        raise InputError(
            f"{rule.origin}: rule {rule.id} flags the example that it should leave alone. "
            "Mend one of them."
        )
    return rule

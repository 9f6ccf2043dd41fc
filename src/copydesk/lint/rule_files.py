"""Rules that users write, read from their files and checked."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from copydesk import store
from copydesk.errors import InputError, nearest
from copydesk.lint.engine import RuleSet
from copydesk.lint.habits import MEASURES, habit_models
from copydesk.lint.passage import Passage
from copydesk.lint.rules import Rule
from copydesk.lint.vale import styles
from copydesk.text.reading import parse

_RULE_SUFFIXES = (".yaml", ".yml", ".json", ".toml")


@dataclass(frozen=True)
class _RuleFile:
    rules: tuple[Rule, ...]


def load_rules(path: Path) -> tuple[Rule, ...]:
    """A user's rule file: a list of rules, alone or under the key `rules`."""
    return _rules_in(store.load_data(path), path)


def _rules_in(data: Any, path: Path) -> tuple[Rule, ...]:
    if not isinstance(data, Mapping) or "rules" not in map(store.plain_key, data):
        data = {"rules": data}
    rules = store.decode(_RuleFile, data, path).rules
    seen = set()
    for rule in rules:
        if rule.id in seen:
            raise InputError(f"{path}: two rules have the id {rule.id}. Rename one.")
        seen.add(rule.id)
        object.__setattr__(rule, "origin", str(path))
        if rule.swaps and not rule.message and all(rule.swaps.values()):
            object.__setattr__(
                rule, "message", f"Write “{{replacement}}”, not “{{match}}”. {rule.reason}"
            )
        try:
            rule.wordings()
        except ValueError as error:
            raise InputError(f"{path}: rule {rule.id}: {error}") from None
    return rules


@dataclass(frozen=True)
class UserRules:
    rules: tuple[Rule, ...]
    skipped: Mapping[str, str]
    """Why each Vale rule that cannot run was left out, by its id."""
    accepted: tuple[str, ...]
    """Patterns for the terms that Vale vocabularies accept."""

    def notices(self, disabled: Collection[str]) -> list[str]:
        """The skipped rules, but for those that are switched off anyway."""
        off = {name.lower() for name in disabled}
        named = ", ".join(
            f"{name} ({why})"
            for name, why in self.skipped.items()
            if not off & {name.lower(), name.lower().partition(".")[0]}
        )
        return [f"Skipped Vale rules that copydesk cannot run: {named}."] if named else []


def user_rules(paths: Sequence[Path]) -> UserRules:
    """The rules of these files and folders, in order, whether copydesk's or Vale's."""
    vocabulary = styles.load_vocabulary(paths)
    rules, skipped = list(styles.vocabulary_rules(vocabulary)), {}
    for path in paths:
        own = _rule_files(path) if path.name not in styles.LISTS else []
        for file in (*own, *(styles.style_files(path) if path.is_dir() else ())):
            if styles.is_vale_rule(data := store.load_data(file)):
                name = styles.rule_id(file)
                try:
                    rules.append(styles.to_rule(name, data, str(file), vocabulary))
                except styles.Skipped as why:
                    skipped[name] = str(why)
            elif file in own:
                rules += map(_vetted, _rules_in(data, file))
    return UserRules(tuple(rules), skipped, vocabulary.accept)


def _rule_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    # A Vale style keeps its own description in meta.json.
    return sorted(
        file
        for file in path.iterdir()
        if file.suffix.lower() in _RULE_SUFFIXES
        and file.name[0] != "."
        and file.name != "meta.json"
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

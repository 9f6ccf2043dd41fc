"""Every shipped rule is well formed, and its two examples are true."""

import pytest

from copydesk import lint, store, text
from copydesk.lint.habits import habit_models
from copydesk.lint.rules import DATA

RULES = lint.builtin_rules()
ENGINE = lint.RuleSet(RULES)
every_rule = pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.id)


def rules_that_speak(source, rule):
    draft = text.parse(source)
    if rule.quiet:
        return {match.rule.id for match in ENGINE.matches(lint.Passage(draft))}
    return {finding.rule for finding in ENGINE.run(draft)}


@every_rule
def test_a_rule_catches_its_example(rule):
    assert rule.id in rules_that_speak(rule.catches, rule)


@every_rule
def test_a_rule_leaves_its_counterexample_alone(rule):
    assert rule.allows
    assert rule.id not in rules_that_speak(rule.allows, rule)


def test_shipped_rules_meet_the_schema_that_users_rules_must():
    loaded = [r for path in sorted((DATA / "rules").iterdir()) for r in lint.load_rules(path)]

    assert [rule.id for rule in loaded] == [rule.id for rule in RULES]
    assert len({rule.id for rule in RULES}) == len(RULES)
    assert {rule.habit for rule in RULES} - {""} <= set(habit_models())
    assert [store.encode(r.wordings()) for r in loaded] == [r.wordings() for r in RULES]


def test_no_shipped_phrase_has_a_choice_left_unexpanded():
    wordings = [wording for rule in RULES for wording in rule.wordings()]

    assert [wording for wording in wordings if set(wording) & set("(|)")] == []


def test_only_residue_fails_alone():
    assert {rule.kind for rule in RULES if rule.level == "error"} == {"residue"}

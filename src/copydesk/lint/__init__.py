"""Machine-writing tells and wordiness, from rules kept as data."""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
    from copydesk.lint.engine import Detector, Match, RuleSet
    from copydesk.lint.habits import Habit
    from copydesk.lint.linter import check
    from copydesk.lint.passage import Hit, Passage
    from copydesk.lint.report import Report
    from copydesk.lint.rules import Rule, builtin_rules, load_rules, rules_from
    from copydesk.lint.settings import LintSettings
else:
    __getattr__ = exports(
        __name__,
        {
            "engine": ["Detector", "Match", "RuleSet"],
            "habits": ["Habit"],
            "linter": ["check"],
            "passage": ["Hit", "Passage"],
            "report": ["Report"],
            "rules": ["Rule", "builtin_rules", "load_rules", "rules_from"],
            "settings": ["LintSettings"],
        },
    )

__all__ = [
    "Detector",
    "Habit",
    "Hit",
    "LintSettings",
    "Match",
    "Passage",
    "Report",
    "Rule",
    "RuleSet",
    "builtin_rules",
    "check",
    "load_rules",
    "rules_from",
]

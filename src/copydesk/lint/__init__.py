"""Machine-writing tells and wordiness, from rules kept as data."""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
    from copydesk.lint.batch import Job, check_paths
    from copydesk.lint.engine import Detector, Match, RuleSet
    from copydesk.lint.fixing import Fixed, fix
    from copydesk.lint.formats import to_github, to_sarif
    from copydesk.lint.habits import Habit
    from copydesk.lint.linter import Linter, check
    from copydesk.lint.passage import Hit, Passage
    from copydesk.lint.report import Report
    from copydesk.lint.results import FileResult, Results
    from copydesk.lint.rule_files import load_rules
    from copydesk.lint.rules import Rule, builtin_rules, rules_from
    from copydesk.lint.settings import LintSettings, Overrides
else:
    __getattr__ = exports(
        __name__,
        {
            "batch": ["Job", "check_paths"],
            "engine": ["Detector", "Match", "RuleSet"],
            "fixing": ["Fixed", "fix"],
            "formats": ["to_github", "to_sarif"],
            "habits": ["Habit"],
            "linter": ["Linter", "check"],
            "passage": ["Hit", "Passage"],
            "report": ["Report"],
            "results": ["FileResult", "Results"],
            "rule_files": ["load_rules"],
            "rules": ["Rule", "builtin_rules", "rules_from"],
            "settings": ["LintSettings", "Overrides"],
        },
    )

__all__ = [
    "Detector",
    "FileResult",
    "Fixed",
    "Habit",
    "Hit",
    "Job",
    "LintSettings",
    "Linter",
    "Match",
    "Overrides",
    "Passage",
    "Report",
    "Results",
    "Rule",
    "RuleSet",
    "builtin_rules",
    "check",
    "check_paths",
    "fix",
    "load_rules",
    "rules_from",
    "to_github",
    "to_sarif",
]

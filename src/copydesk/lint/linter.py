from __future__ import annotations
from functools import cache
from copydesk.lint.engine import RuleSet, findings, reportable
from copydesk.lint.habits import counted, measured, weigh
from copydesk.lint.passage import Passage
from copydesk.lint.report import Report
from copydesk.lint.rules import builtin_rules
from copydesk.text.document import Document


@cache
def _rules() -> RuleSet:
    return RuleSet(builtin_rules())


def check(document: Document) -> Report:
    if not document.is_english:
        return Report(document, not_checked="not English, and the rules are for English")
    passage = Passage(document)
    matches = _rules().matches(passage)
    found = tuple(findings(passage, reportable(matches, passage.words)))
    habits = weigh(counted(matches, passage) | measured(passage))
    faults = tuple(finding for finding in found if finding.level == "error")
    rules = {rule.id: rule for rule in _rules().rules}
    return Report(document, found, habits, rules, passage.words, faults=faults)

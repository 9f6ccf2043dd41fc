"""How often an editor would act on each offline rule's findings. Notes are ranked by it.

The counts are model-labelled, by scripts/note_usefulness.py.
"""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path

from copydesk.style.guides.principles import Severity
from copydesk.text import Finding

COUNTS = Path(__file__).with_name("usefulness.json")

# Set by judgement, for a rule with no labels and for a model's findings.
_BY_LEVEL = {"error": 1.0, "warning": 0.7, "suggestion": 0.55}
_JUDGED_BY_LEVEL = {"error": 1.0, "warning": 0.95, "suggestion": 0.75}
_PRIOR_LABELS = 2
"""A rule's own labels are mixed with this many at the default, since most rules have few."""
_MAJOR_FROM, _MODERATE_FROM = 0.8, 0.5


def usefulness(finding: Finding) -> float:
    """From 0 to 1. An error comes first whatever its rule, since someone chose that level."""
    if finding.judged or finding.level == "error":
        return _JUDGED_BY_LEVEL[finding.level]
    return _rate(finding.rule, _BY_LEVEL[finding.level])


def detected_severity(rule: str, severity: Severity) -> Severity:
    """A detector that is often wrong finds no major fault, however grave its principle."""
    if rule not in _counts():
        return severity
    rate = _rate(rule, _BY_LEVEL["suggestion"])
    if rate < _MODERATE_FROM:
        return "minor"
    return "moderate" if severity == "major" and rate < _MAJOR_FROM else severity


def _rate(rule: str, default: float) -> float:
    acted, shown = _counts().get(rule, (0, 0))
    return (acted + _PRIOR_LABELS * default) / (shown + _PRIOR_LABELS)


@cache
def _counts() -> dict[str, tuple[int, int]]:
    counts = json.loads(COUNTS.read_text(encoding="utf-8"))
    return {rule: (acted, shown) for rule, (acted, shown) in counts.items()}

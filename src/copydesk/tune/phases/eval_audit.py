"""Phase 2: what do the skill's existing evals, and this workspace's, have to stand on?

It reads files and matches words, so “present” means that there is something to look at.
"""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

from copydesk.page import markdown
from copydesk.text import counted
from copydesk.tune.original.skill import EVAL_FOLDERS, Skill
from copydesk.tune.run.session import Session
from copydesk.tune.storage.state import State

ENOUGH_LABELS = 30
_LABEL = re.compile(
    r"""(?im)(?:label|verdict)["']?\s*[:=]\s*["']?(?:pass|fail)|[,\t](?:pass|fail)\b"""
)
_SCALE = re.compile(
    r"(?i)\b(?:likert|rate (?:it|the)|scale of|1 ?(?:-|–|to) ?(?:5|10)|rouge|bleu)\b"
)


class Row(NamedTuple):
    area: str
    status: str
    evidence: str
    next_step: str


def run(session: Session) -> None:
    rows = inspect(session.state.skill, session.state)
    table = markdown.table(("Area", "Status", "Evidence", "Next step"), rows)
    session.workspace.write("reports/2-eval-audit.md", f"# Eval audit\n\n{table}\n")
    lacking = [row.area.lower() for row in rows if row.status != "present"]
    session.log("audit", f"The eval audit found wanting: {', '.join(lacking) or 'nothing'}.")


def inspect(skill: Skill, state: State) -> list[Row]:
    files = {
        name: skill.text_of(name) or ""
        for name in skill.files
        if name.startswith(EVAL_FOLDERS) or re.search(r"(?i)eval|judge|rubric", Path(name).name)
    }

    def cite(pattern: str | re.Pattern[str]) -> str:
        for name, body in files.items():
            if found := re.search(pattern, body):
                return f"{name}:{body.count(chr(10), 0, found.start()) + 1}: “{found[0]}”"
        return ""

    def row(area: str, good: str, weak: str, next_step: str) -> Row:
        if good:
            return Row(area, "present", good, "")
        return Row(area, "weak" if weak else "missing", weak or "None found.", next_step)

    scaled, binary = cite(_SCALE), cite(r"(?i)\b(?:assert\w*|expect\w*|pass(?:es)?|fail)\b")
    quick = f"{len(state.bootstrap)} unvalidated evals from a quick run" if state.bootstrap else ""
    labels = len(state.labels) + sum(len(_LABEL.findall(body)) for body in files.values())
    counted = f"{labels} labels" if labels else ""
    held_out = cite(r"(?i)\b(?:held.out|holdout|test (?:split|set)|train(?:ing)? (?:split|set))\b")
    return [
        row(
            "Grounding in error analysis",
            cite(r"(?i)\b(?:error analysis|failure (?:mode|taxonomy|categor\w+)s?)\b"),
            quick or ("Evals exist, but name no observed failure." if files else ""),
            "Read real outputs first, and write an eval for each failure (phase 3).",
        ),
        row(
            "Evaluator design",
            "" if scaled else binary,
            f"A scale, not pass or fail: {scaled}" if scaled else quick,
            "Use yes-or-no evals, decided by code wherever possible (phase 5).",
        ),
        row(
            "Judge validation",
            cite(r"(?i)\b(?:TPR|TNR|true (?:posi|nega)tive rate)\b"),
            cite(r"(?i)\b(?:accuracy|agreement)\b") or quick,
            "Measure each judge's TPR and TNR against your labels (phase 6).",
        ),
        row("Splits", held_out, "", "Keep train, dev and test fixtures apart (phase 4)."),
        row(
            "Amount of labelled data",
            counted if labels >= ENOUGH_LABELS else "",
            counted,
            f"Label at least {ENOUGH_LABELS} outputs, passes and fails (phases 3 and 6).",
        ),
        _upkeep(skill, list(files)),
    ]


def _upkeep(skill: Skill, names: list[str]) -> Row:
    advice = "Run the evals again whenever the skill or its model changes."
    if not names:
        return Row("Upkeep", "missing", "The skill's folder holds no evals.", advice)
    newest = max((skill.main.parent / name).stat().st_mtime for name in names)
    days = int((skill.main.stat().st_mtime - newest) // 86_400)
    if days > 0:
        return Row(
            "Upkeep", "weak", f"The skill changed {counted(days, 'day')} after its evals.", advice
        )
    return Row("Upkeep", "present", "The evals are as recent as the skill.", "")

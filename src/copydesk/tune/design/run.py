"""The whole design audit, offline."""

from __future__ import annotations

from pathlib import Path

from copydesk import text
from copydesk.errors import InputError
from copydesk.tune.design import front_matter, gotchas, structure, tone
from copydesk.tune.design.findings import PRIORITIES, Audit
from copydesk.tune.original.skill import Skill, read_skill

_SCANNED = {".md", ".py", ".sh", ".bash", ".js", ".mjs", ".ts", ".rb", ".ps1"}
EVAL_FOLDERS = ("evals/", "eval/", "tests/", "test/", "fixtures/")
"""These hold bad inputs on purpose, and are no part of what an agent is told."""


def audit(skill: str | Path | Skill) -> Audit:
    """Audit a skill's folder or one prompt file. Nothing is run, and nothing is written."""
    skill = skill if isinstance(skill, Skill) else read_skill(skill)
    sources = {skill.main.name: skill.source} | {
        name: skill.text_of(name) or ""
        for name in skill.files
        if Path(name).suffix.lower() in _SCANNED and not name.startswith(EVAL_FOLDERS)
    }
    documents = {skill.main.name: skill.document} | {
        name: _reference(name, source)
        for name, source in sources.items()
        if name.endswith(".md") and name.startswith("reference")
    }
    findings = [
        *(finding for name, source in sources.items() for finding in gotchas.scan(name, source)),
        *(front_matter.check(skill) if skill.folder else ()),
        *structure.check_references(skill, documents),
        *tone.check(skill.document),
        *structure.check_disclosure(skill),
        *structure.check_scripts(skill, documents),
    ]
    findings.sort(key=lambda f: (PRIORITIES.index(f.priority), f.file, f.line))
    return Audit(str(skill.path), tuple(findings))


def _reference(name: str, source: str) -> text.Document:
    """An agent can read a reference that our parser refuses, so that must not stop the audit."""
    try:
        return text.parse(source, name=name)
    except InputError:
        return text.parse(source.replace("<!--", "    "), format="text", name=name)

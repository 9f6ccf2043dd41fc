"""The whole design audit, offline."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from copydesk import text
from copydesk.errors import InputError
from copydesk.tune.design import files, front_matter, gotchas, structure, tone
from copydesk.tune.design.findings import PRIORITIES, Audit, AuditFinding
from copydesk.tune.original.skill import Skill, holds_tests, is_script, read_skill


def audit(skill: str | Path | Skill) -> Audit:
    """Audit a skill's folder or one prompt file. Nothing is run, and nothing is written."""
    skill = skill if isinstance(skill, Skill) else read_skill(skill)
    sources = {skill.main.name: skill.source} | {
        name: skill.text_of(name) or ""
        for name in skill.files
        if (is_script(name) or name.endswith(".md")) and not holds_tests(name)
    }
    documents = {skill.main.name: skill.document} | {
        name: _reference(name, source)
        for name, source in sources.items()
        if name.endswith(".md") and name.startswith("reference")
    }
    findings = [
        *(
            finding
            for name, source in sources.items()
            for finding in gotchas.scan(name, source, background=_is_background(skill, name))
        ),
        *(front_matter.check(skill) if skill.folder else ()),
        *files.check_named(skill, documents),
        *files.check_unused(skill),
        *tone.check(skill.document),
        *structure.check_disclosure(skill),
        *structure.check_scripts(skill),
    ]
    findings.sort(key=lambda f: (PRIORITIES.index(f.priority), f.file, f.line))
    return Audit(str(skill.path), tuple(_located(skill, finding) for finding in findings))


def _is_background(skill: Skill, name: str) -> bool:
    """Manuals and samples quote commands that the agent is not being told to run."""
    sample = name.startswith(("example", "assets/", "templates/"))
    return name != skill.main.name and (sample or not is_script(name))


def _located(skill: Skill, finding: AuditFinding) -> AuditFinding:
    source = skill.text_of(finding.file) or ""
    path = skill.main.parent / finding.file
    # A span counts in the file as it is saved, where a line may end with two characters.
    saved = text.decode(text.read_bytes(path), str(path))[0] if source and path.is_file() else ""
    source = saved if saved.replace("\r\n", "\n") == source else source
    line = sum(len(each) + 1 for each in source.split("\n")[: finding.line - 1])
    start = max(line, source.find(finding.quote, line))
    return replace(finding, start=start, end=start + len(finding.quote))


def _reference(name: str, source: str) -> text.Document:
    """An agent can read a reference that our parser refuses, so that must not stop the audit."""
    try:
        return text.parse(source, name=name)
    except InputError:
        return text.parse(source.replace("<!--", "    "), format="text", name=name)

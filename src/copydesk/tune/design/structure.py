"""Front matter, references, progressive disclosure and scripts.

The limits on names, descriptions and length are those of the Agent Skills specification.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from copydesk import text
from copydesk.errors import InputError
from copydesk.store import Table, parse_yaml
from copydesk.tune.design.findings import AuditFinding, Priority, finding_at
from copydesk.tune.skill import Skill, front_matter, references, sections

MAX_LINES = 500
MAX_WORDS = 3750  # About 5,000 tokens.
LONG_SECTION = 120
LONG_PROGRAM = 25

_NAME = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
_SAYS_WHEN = re.compile(
    r"(?i)\b(?:when|trigger|for \w+ing"
    r"|use (?:it |this |this skill )?(?:for|to|if|on|before|after))"
)
# A shell block with no loop or branch is a list of commands to choose from, not a program.
_PROGRAM = re.compile(
    r"[`~]{3,} ?(?:(?:python|py|js|javascript|ts|ruby)\b|(?:ba|z)?sh.*?^[ \t]*(?:done|fi|esac)$)",
    re.M | re.S,
)


def check_front_matter(skill: Skill) -> Iterator[AuditFinding]:
    def at(line: int, rule: str, priority: Priority, problem: str, fix: str) -> AuditFinding:
        quote = skill.source.split("\n")[line - 1].strip()[:200]
        rule = f"front-matter.{rule}"
        return AuditFinding(
            "front-matter", rule, priority, skill.main.name, line, quote, problem, fix
        )

    found = front_matter(skill.source)
    if not found:
        problem = "With no front matter, an agent cannot discover the skill."
        yield at(
            1,
            "missing",
            "high",
            problem,
            "Open the file with name and description, between --- lines.",
        )
        return
    try:
        # The blank line stands for the opening dashes, so that line numbers are the file's.
        fields = parse_yaml("\n" + (found[1] or ""), skill.main.name)
    except InputError as error:
        yield at(
            1,
            "invalid",
            "high",
            str(error),
            "Mend the YAML; an agent skips a skill it cannot parse.",
        )
        return
    fields = fields if isinstance(fields, Table) else Table()
    for key in ("name", "description"):
        if not str(fields.get(key) or "").strip():
            yield at(
                fields.lines.get(key, 1),
                f"no-{key}",
                "high",
                f"The skill has no {key}.",
                f"Add “{key}:”.",
            )
    name, description = (str(fields.get(key) or "").strip() for key in ("name", "description"))
    line = fields.lines.get("name", 1)
    if name and (not _NAME.fullmatch(name) or name != name.lower() or len(name) > 64):
        problem = "A name is at most 64 lower-case letters and digits, with single hyphens between."
        yield at(line, "bad-name", "high", problem, "Rename it, as in “release-notes”.")
    elif name and name != skill.name:
        problem = (
            f"The name differs from the folder's, “{skill.name}”, and some agents refuse that."
        )
        yield at(line, "name-differs", "medium", problem, "Rename one to match the other.")
    line = fields.lines.get("description", 1)
    if len(description) > 1024:
        problem = f"The description has {len(description):,} characters; the limit is 1,024."
        yield at(line, "long-description", "high", problem, "Move the detail into the body.")
    elif description and not _SAYS_WHEN.search(description) and "when_to_use" not in fields:
        problem = (
            "An agent chooses a skill by its description, and this one does not say when to use it."
        )
        yield at(
            line,
            "no-trigger",
            "medium",
            problem,
            "Add “Use when …”, in the words a user would say.",
        )


def check_references(
    skill: Skill, documents: Mapping[str, text.Document]
) -> Iterator[AuditFinding]:
    """Files that are named and missing, and files that are there and never named."""
    root = skill.main.parent
    for name, document in documents.items():
        seen = set()
        for target, span in references(document):
            places = (root / target, (root / name).parent / target)
            if target in seen or any(map(_exists, places)):
                continue
            seen.add(target)
            # A bare path into a folder that the skill lacks may mean the user's own project.
            is_link = document.quote(span) != target
            if is_link or (
                skill.folder and (target.startswith("reference") or _exists(places[0].parent))
            ):
                yield finding_at(
                    document,
                    span,
                    "references",
                    "references.dead",
                    "high",
                    f"{target} does not exist, so the agent will guess at what it says.",
                    "Add the file, or mend the path.",
                )
    everything = "\n".join(document.source for document in documents.values())
    for name in skill.files:
        if (
            name.startswith("reference")
            and name.endswith(".md")
            and Path(name).name not in everything
        ):
            quote = (skill.text_of(name) or "").strip().partition("\n")[0][:200]
            yield AuditFinding(
                "references",
                "references.unused",
                "low",
                name,
                1,
                quote,
                "Nothing points to this file, so an agent will not read it.",
                f"Link to it from {skill.main.name} and say when to read it, or remove it.",
            )


def check_disclosure(skill: Skill) -> Iterator[AuditFinding]:
    document, source = skill.document, skill.source
    parts = [(source.count("\n", part.start, part.end), part) for part in sections(source)]
    if not parts:
        return
    length, longest = max(parts, key=lambda pair: (pair[0], pair[1].end - pair[1].start))
    span = text.Span(longest.start, longest.end)
    lines, words = source.count("\n"), len(source.split())
    fix = f"Move the detail of “{longest.title}” to references/, and say when to read it."
    if lines > MAX_LINES or words > MAX_WORDS:
        problem = f"All {lines:,} lines ({words:,} words) are loaded on every use, needed or not."
        yield finding_at(
            document, span, "disclosure", "disclosure.long-file", "medium", problem, fix
        )
    elif length > LONG_SECTION:
        problem = f"This section alone is {length} lines, loaded on every use."
        yield finding_at(
            document, span, "disclosure", "disclosure.long-section", "low", problem, fix
        )


def check_scripts(skill: Skill, documents: Mapping[str, text.Document]) -> Iterator[AuditFinding]:
    for mark in skill.document.marks:
        length = mark.value.count("\n") - 1
        if mark.kind == "code" and _PROGRAM.match(mark.value) and length > LONG_PROGRAM:
            yield finding_at(
                skill.document,
                mark.span,
                "scripts",
                "scripts.inline-program",
                "medium",
                f"The agent must retype this {length}-line program on each use, and may vary it.",
                "Save it under scripts/, and give the command that runs it.",
            )
    scripts = {
        name: skill.text_of(name) or "" for name in skill.files if name.startswith("scripts/")
    }
    prose = "\n".join(document.source for document in documents.values())
    for name, source in scripts.items():
        first, stem = source.strip().partition("\n")[0][:200], Path(name).stem
        if name.endswith(".py") and (error := _syntax_error(source)):
            yield AuditFinding(
                "scripts",
                "scripts.broken",
                "high",
                name,
                error.lineno or 1,
                (error.text or "").strip()[:200],
                f"This is not valid Python: {error.msg}.",
                "Mend that line.",
            )
        helper = stem.startswith("_") or any(
            stem in other for key, other in scripts.items() if key != name
        )
        if source and Path(name).name not in prose and not helper:
            yield AuditFinding(
                "scripts",
                "scripts.unused",
                "low",
                name,
                1,
                first,
                "Nothing tells the agent that this script exists.",
                "Give its command and say when to run it, or remove it.",
            )


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except (OSError, ValueError):
        return False


def _syntax_error(source: str) -> SyntaxError | None:
    import ast
    import warnings

    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(source)
    except SyntaxError as error:
        return error
    except (RecursionError, MemoryError):
        return SyntaxError("nested too deeply")
    return None

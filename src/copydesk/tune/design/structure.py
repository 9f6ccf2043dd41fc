"""References, progressive disclosure and scripts.

The limits on length are those of the Agent Skills specification.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from copydesk import text
from copydesk.tune.design.findings import AuditFinding, finding_at
from copydesk.tune.original.skill import Skill, references, sections

MAX_LINES = 500
MAX_WORDS = 3750  # About 5,000 tokens.
LONG_SECTION = 120
LONG_PROGRAM = 25

# A shell block with no loop or branch is a list of commands to choose from, not a program.
_PROGRAM = re.compile(
    r"[`~]{3,} ?(?:(?:python|py|js|javascript|ts|ruby)\b|(?:ba|z)?sh.*?^[ \t]*(?:done|fi|esac)$)",
    re.M | re.S,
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

"""Progressive disclosure and scripts."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator

from copydesk import text
from copydesk.tune.design.findings import AuditFinding, finding_at
from copydesk.tune.original.skill import Skill, sections

# A fifth above the advice of 500 lines and 5,000 tokens, since nobody splits a file for less.
MAX_LINES, MAX_WORDS = 600, 4500
_BUDGET = 20_000
"""Characters in about 5,000 tokens. Many short lines that fit in it cost nothing."""
LONG_PROGRAM = 25

# A block that takes no arguments and has no loop is a sample to adapt, or a list of commands.
_PROGRAM = re.compile(
    r"[`~]{3,} ?(?:(?:python|py|js|javascript|ts|ruby)\b.*?(?:__main__|\bargv\b|argparse)"
    r"|(?:ba|z)?sh.*?^[ \t]*(?:done|esac)$)",
    re.M | re.S,
)


def check_disclosure(skill: Skill) -> Iterator[AuditFinding]:
    document, source = skill.document, skill.source
    parts = sections(source)
    if not parts:
        return
    lines, words = source.count("\n"), len(source.split())
    if (lines > MAX_LINES and len(source) > _BUDGET) or words > MAX_WORDS:
        longest = max(parts, key=lambda part: part.end - part.start)
        yield finding_at(
            document,
            text.Span(longest.start, longest.end),
            "disclosure",
            "disclosure.long-file",
            "medium",
            f"All {lines:,} lines ({words:,} words) are loaded on every use, needed or not. "
            "The specification advises under 500 lines and 5,000 tokens.",
            "Move what only some requests need to references/, and say when to read it. "
            f"The longest section is “{longest.title}”.",
        )


def check_scripts(skill: Skill) -> Iterator[AuditFinding]:
    for mark in skill.document.marks:
        length = mark.value.count("\n") - 1
        whole = mark.kind == "code" and "..." not in mark.value  # Else it is an outline to fill in.
        if whole and length > LONG_PROGRAM and _PROGRAM.match(mark.value):
            yield finding_at(
                skill.document,
                mark.span,
                "scripts",
                "scripts.inline-program",
                "medium",
                f"The agent must retype this {length}-line program on each use, and may vary it.",
                "Save it under scripts/, and give the command that runs it.",
            )
    for name in skill.files:
        python = name.startswith("scripts/") and name.endswith(".py")
        if python and (error := _syntax_error(skill.text_of(name) or "")):
            yield AuditFinding(
                "scripts",
                "scripts.broken",
                "high",
                name,
                error.lineno or 1,
                (error.text or "").strip()[:200],
                f"This is not valid Python 3.{sys.version_info.minor}: {error.msg}.",
                "Mend that line.",
            )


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

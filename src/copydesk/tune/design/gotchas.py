"""Scan a skill and its files for hazards, by the rules in gotchas.yaml."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from pathlib import Path

from copydesk.store import decode, load_shipped
from copydesk.tune.design.findings import AuditFinding, Priority
from copydesk.tune.original.skill import is_script

_LINE_LIMIT = 2000  # Beyond this a line is data or minified code, not an instruction.
# A skill that forbids a hazard has already done what the audit would advise.
_FORBIDDEN = re.compile(r"(?i)\b(?:never|do not|don['’]t|avoid|instead of)\b(?:(?![.;:] ).)*$")
_DESCRIBED = re.compile(r"(?i)[❌✗]|^\s*\||` (?:will|would|can|is|destroys|deletes)\b|\bdangerous")
# In a script: a comment, a message, or a string that names the hazard in order to look for it.
_ONLY_WORDS = re.compile(
    r"""(?:^|\s)(?:#|//)|^\s*(?:echo|print|[-*"'(]|r["'])|\bre\.\w+\(|["']:\s*r?["']"""
)


@dataclass(frozen=True)
class HazardRule:
    id: str
    category: str
    priority: Priority
    pattern: str
    problem: str
    fix: str
    catches: str
    spares: str
    unless: str = ""
    handled: str = ""
    spares_samples: bool = False
    """A code block in a page is kept short on purpose, so this rule does not read it."""
    secret: bool = False
    """What matched must not be repeated in a report."""


@cache
def rules() -> tuple[HazardRule, ...]:
    path = Path(__file__).with_name("gotchas.yaml")
    return decode(tuple[HazardRule, ...], load_shipped(path), path)


def scan(name: str, source: str, *, background: bool = False) -> Iterator[AuditFinding]:
    """Each rule's first hit in one file, with the lines of the others.

    In `background` reading, only a written-out credential counts.
    """
    lines, script = [line[:_LINE_LIMIT] for line in source.split("\n")], is_script(name)
    fences = accumulate(not script and line.lstrip().startswith(("```", "~~~")) for line in lines)
    in_sample = [count % 2 for count in fences]
    for rule in rules():
        if background and not rule.secret:
            continue
        pattern = re.compile(rule.pattern)
        hits = [
            (number, match)
            for number, line in enumerate(lines, 1)
            if (match := pattern.search(line)) and not _excused(rule, match, script)
            if not (rule.spares_samples and in_sample[number - 1])
        ]
        if not hits or (rule.handled and re.search(rule.handled, source)):
            continue
        (number, match), *others = hits
        also = f" Also on line {', '.join(str(n) for n, _ in others[:8])}." if others else ""
        yield AuditFinding(
            area="gotchas",
            rule=rule.id,
            priority=rule.priority,
            file=name,
            line=number,
            quote=_quote(match.string),
            problem=rule.problem + also,
            fix=rule.fix,
            category=rule.category,
            status="suspected",
        )


def _excused(rule: HazardRule, match: re.Match[str], script: bool) -> bool:
    if rule.unless and re.search(rule.unless, match.string):
        return True
    if rule.secret:
        return False
    line, start = match.string, match.start()
    if script:
        return bool(_ONLY_WORDS.search(line, 0, start))
    return bool(_FORBIDDEN.search(line, 0, start) or _DESCRIBED.search(line))


def _quote(line: str) -> str:
    """The line, up to the start of any credential in it."""
    for rule in rules():
        if rule.secret and (found := re.search(rule.pattern, line)):
            line = line[: found.start() + 7]
    return line.strip()[:200]

"""A skill's name and description, against the limits of the Agent Skills specification."""

from __future__ import annotations

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from copydesk.errors import InputError
from copydesk.store import Table, parse_yaml
from copydesk.tune.design.findings import AuditFinding, Priority
from copydesk.tune.original.skill import Skill, front_matter

_NAME = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
_SAYS_WHEN = re.compile(
    r"(?i)\b(?:when|trigger|for \w+ing"
    r"|use (?:it |this |this skill )?(?:for|to|if|on|before|after|during|at)|\bproactively)"
)
_EVERYTHING = re.compile(
    r"(?i)\b(?:(?:for|about|with|on|asks?|says?|does|wants?|needs?) "
    r"(?:anything|everything|something)"
    r"|(?:for|on|with) (?:any|every|all) (?:kinds? of )?(?:tasks?|requests?|questions?|messages?)"
    r"|always use this(?: skill)?|whenever (?:needed|necessary|appropriate|possible))"
    r"(?: at all| whatsoever)?\s*(?:[.!;]|$)"
)
_TELLING = 6
"""A description of this many words mostly names its tasks, even with no “use when”."""
_SPECIFIED = ("name", "description", "license", "compatibility", "metadata", "allowed-tools")
_CLAUDE_CODE = (
    *("when_to_use", "argument-hint", "arguments", "disable-model-invocation", "user-invocable"),
    *("model", "effort", "context", "agent", "hooks", "paths", "shell", "disallowed-tools"),
)
"""Outside the specification, but they do something, so moving them would break the skill."""
_KNOWN = (*_SPECIFIED, *_CLAUDE_CODE)
_SPELLINGS = (*_SPECIFIED, *(key for key in _CLAUDE_CODE if not key.isalpha()))
"""What a key may be a misspelling of. “agents” and “models” are words of their own."""


class _Fault(NamedTuple):
    line: int
    rule: str
    priority: Priority
    problem: str
    fix: str


def check(skill: Skill) -> Iterator[AuditFinding]:
    for line, rule, priority, problem, fix in _faults(skill):
        quote = skill.source.split("\n", line)[line - 1].strip()[:200]
        rule = f"front-matter.{rule}"
        yield AuditFinding(
            "front-matter", rule, priority, skill.main.name, line, quote, problem, fix
        )


def _faults(skill: Skill) -> Iterator[_Fault]:
    found = front_matter(skill.source)
    if not found:
        problem = "With no front matter, an agent cannot discover the skill."
        fix = "Open the file with name and description, between --- lines."
        yield _Fault(1, "missing", "high", problem, fix)
        return
    try:
        # The blank line stands for the opening dashes, so that line numbers are the file's.
        fields = parse_yaml("\n" + (found[1] or ""), skill.main.name)
    except InputError as error:
        fix = "Mend the YAML; an agent skips a skill it cannot parse."
        yield _Fault(1, "invalid", "high", str(error), fix)
        return
    fields = fields if isinstance(fields, Table) else Table()
    for key in ("name", "description"):
        line, value = fields.lines.get(key, 1), str(fields.get(key) or "").strip()
        if not value:
            yield _Fault(line, f"no-{key}", "high", f"The skill has no {key}.", f"Add “{key}:”.")
        elif key == "name":
            yield from _name(line, value, skill)
        else:
            named = "when_to_use" in fields or fields.get("disable-model-invocation") is True
            yield from _description(line, value, named)
    if len(str(fields.get("compatibility", ""))) > 500:
        problem, fix = "“compatibility” is over its limit of 500 characters.", "Shorten it."
        yield _Fault(
            fields.lines.get("compatibility", 1), "long-compatibility", "high", problem, fix
        )
    yield from _unknown_keys(fields)


def _unknown_keys(fields: Table) -> Iterator[_Fault]:
    if unknown := [key for key in fields if key not in _KNOWN]:
        problem = (
            f"The specification has no key {', '.join(f'“{key}”' for key in unknown)}. Its "
            "validator and skill-creator's packager refuse a skill that has one."
        )
        # An extra key is harmless in most agents, but a misspelt one does not do its job.
        for key in unknown:
            if meant := get_close_matches(str(key), _SPELLINGS, 1, 0.8):
                fix = f"Write “{meant[0]}”."
                yield _Fault(fields.lines.get(key, 1), "unknown-key", "medium", problem, fix)
                return
        fix = "Move such keys under “metadata:”."
        yield _Fault(fields.lines.get(unknown[0], 1), "unknown-key", "low", problem, fix)


def _name(line: int, name: str, skill: Skill) -> Iterator[_Fault]:
    folder = skill.name
    # A skill inside another is reached by a link, and is named to stand apart from its cousins.
    nested = (skill.main.parent.parent / skill.main.name).is_file()
    if not _NAME.fullmatch(name) or name != name.lower() or len(name) > 64:
        problem = "A name is at most 64 lower-case letters and digits, with single hyphens between."
        yield _Fault(line, "bad-name", "high", problem, "Rename it, as in “release-notes”.")
    elif name != folder and not nested:
        problem = f"The name differs from the folder's, “{folder}”, and some agents refuse that."
        yield _Fault(line, "name-differs", "medium", problem, "Rename one to match the other.")


def _description(line: int, description: str, has_trigger: bool) -> Iterator[_Fault]:
    if "<" in description or ">" in description:
        problem = "A description may not hold < or >: Claude refuses the skill on upload."
        yield _Fault(line, "angle-brackets", "high", problem, "Say it in words.")
    if found := _EVERYTHING.search(description):
        problem = f"“{found[0].strip(' .!;')}” fits every request, so an agent cannot choose by it."
        fix = "Name the requests that it is for, then test them with `copydesk tune triggers`."
        yield _Fault(line, "broad-trigger", "medium", problem, fix)
    if len(description) > 1024:
        problem = f"The description has {len(description):,} characters; the limit is 1,024."
        yield _Fault(line, "long-description", "high", problem, "Move the detail into the body.")
    elif len(description.split()) < _TELLING and not (
        has_trigger or _SAYS_WHEN.search(description)
    ):
        problem = (
            "An agent chooses a skill by its description, and this one does not say when to use it."
        )
        fix = "Add “Use when …”, in the words a user would say."
        yield _Fault(line, "no-trigger", "medium", problem, fix)

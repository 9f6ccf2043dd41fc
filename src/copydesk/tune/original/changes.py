"""Make one proposed change to a skill's text, or say why it is not one change."""

from __future__ import annotations

import re

from copydesk import text
from copydesk.errors import InputError
from copydesk.tune.original.skill import SkillSection, sections
from copydesk.tune.storage.state import ProposedChange

NEW_SECTION = "(new section)"
_LIST_ITEM = re.compile(r"\s*(?:[-*+]|\d+[.)])\s")


def apply_change(source: str, change: ProposedChange) -> str:
    """The changed text. `InputError` carries the reason for a refusal, worded for the proposer."""
    if change.kind != "delete" and not change.new.strip():
        raise InputError("“new” is empty. To remove text, make a deletion.")
    if change.section == NEW_SECTION:
        if change.kind != "add" or not change.new.lstrip().startswith("## "):
            raise InputError("A new section is an addition that starts with its “## ” heading.")
        edit = _append(source, SkillSection("", 0, len(source)), change.new)
    else:
        section = next((s for s in sections(source) if s.title == change.section), None)
        if section is None:
            raise InputError(f"There is no section “{change.section}”.")
        edit = _edit(source, section, change)
    document = text.parse(source)
    if document.is_locked(edit.span):
        raise InputError("That text is locked. Change something else.")
    changed = source[: edit.span.start] + edit.replacement + source[edit.span.end :]
    if changed.split() == source.split():
        raise InputError("That changes nothing.")
    if len(sections(changed)) > len(sections(source)) + 1:
        raise InputError("That adds several sections. Make one change.")
    return changed


def _edit(source: str, section: SkillSection, change: ProposedChange) -> text.Edit:
    if change.kind == "add":
        return _append(source, section, change.new)
    # A model often re-wraps the lines that it copies.
    wanted = r"\s+".join(map(re.escape, change.old.split()))
    found = list(re.compile(wanted).finditer(source, section.start, section.end)) if wanted else []
    if len(found) != 1:
        raise InputError(
            f"“old” must be copied from the section “{section.title}” and stand there once, "
            f"but it stands there {len(found)} times."
        )
    start, end = found[0].span()
    if change.kind == "change":
        return text.Edit(text.Span(start, end), change.new.strip())
    return text.Edit(_with_its_space(source, start, end), "")


def _append(source: str, section: SkillSection, new: str) -> text.Edit:
    body = source[section.start : section.end].rstrip()
    joins_list = _LIST_ITEM.match(new) and _LIST_ITEM.match(body.rpartition("\n")[2])
    end = section.start + len(body)
    return text.Edit(text.Span(end, end), ("\n" if joins_list else "\n\n") + new.strip("\n"))


def _with_its_space(source: str, start: int, end: int) -> text.Span:
    """A deletion's span, widened so that it leaves no empty bullet, line or double space."""
    line = source.rfind("\n", 0, start) + 1
    lead = source[line:start]
    if source[end : end + 1] in ("\n", "") and (not lead.strip() or _LIST_ITEM.fullmatch(lead)):
        start, end = line, min(end + 1, len(source))
        if source[:start].endswith("\n\n") and source[end : end + 1] in ("\n", ""):
            start -= 1
    elif lead.endswith(" "):
        start -= 1
    elif source[end : end + 1] == " ":
        end += 1
    return text.Span(start, end)

"""Make one proposed change to a skill's text, or say why it is not one change."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from copydesk import text
from copydesk.errors import InputError
from copydesk.store import parse_json, parse_yaml
from copydesk.tune.original.skill import Skill, SkillSection, Texts, is_page, sections
from copydesk.tune.storage.state import ProposedChange

NEW_SECTION = "(new section)"
IN_FILE = " § "
_LIST_ITEM = re.compile(r"\s*(?:[-*+]|\d+[.)])\s")


def places(skill: Skill, files: Iterable[str]) -> list[str]:
    """Where a change may go: each section of the main file and of `files`, or a whole file."""
    found = [section.title for section in sections(skill.source)]
    for name in files:
        with suppress(InputError):  # Its locks cannot be read, so none of it is safe to change.
            parts = sections(skill.texts[name]) if is_page(name) else None
            found += [name] if parts is None else [f"{name}{IN_FILE}{p.title}" for p in parts]
    return found


def file_of(skill: Skill, place: str) -> str:
    """The file that one of `places` is in; empty for the main file."""
    name = place.partition(IN_FILE)[0]
    return name if name in skill.texts and name != skill.main.name else ""


def changed_file(skill: Skill, change: ProposedChange) -> Texts:
    """The one file that the change alters, with its new text."""
    if not change.file:
        return {skill.main.name: apply_change(skill.source, change)}
    source = skill.text_of(change.file) or ""
    if is_page(change.file):
        within = replace(change, section=change.section.partition(IN_FILE)[2])
        return {change.file: apply_change(source, within)}
    edit = _edit(source, SkillSection(change.file, 0, len(source)), change)
    changed = source[: edit.span.start] + edit.replacement + source[edit.span.end :]
    if changed.split() == source.split():
        raise InputError("That changes nothing.")
    if change.file.endswith((".json", ".yaml", ".yml")):
        (parse_json if change.file.endswith(".json") else parse_yaml)(changed, change.file)
    return {change.file: changed}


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
    if section.title:  # A rule that closes the section stays last in it.
        body = re.sub(r"\n\s*\n(?:-{3,}|\*{3,})\Z", "", body)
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

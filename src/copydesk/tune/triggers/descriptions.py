"""Read a skill's description and its rivals', and put a new one in its place."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from copydesk import text
from copydesk.errors import InputError
from copydesk.store import parse_yaml
from copydesk.tune.original.skill import MAIN, Skill, front_matter, read_skill

MOST_RIVALS = 15
_DESCRIPTION = re.compile(r"""(?m)^["']?description["']?[ \t]*:.*(?:\n+[ \t]+.*)*""")


class Listing(NamedTuple):
    """All that an agent knows of a skill when it chooses one."""

    name: str
    description: str
    when_to_use: str = ""


def listing(skill: Skill) -> Listing:
    fields = _fields(skill.source, str(skill.main))
    name, description, when = (str(fields.get(key) or "").strip() for key in Listing._fields)
    if not description:
        raise InputError(
            f"{skill.main}: there is no description to test. Add one to its front matter."
        )
    return Listing(name or skill.name, description, when)


def rivals(skill: Skill, folders: Iterable[Path]) -> list[Listing]:
    """The skills in these folders, or else beside this one, that read most like it."""
    mine, found = listing(skill), {}
    for folder in folders or [skill.path.parent]:
        mains = sorted([*folder.glob(MAIN), *folder.glob(f"*/{MAIN}")])
        if folders and not mains:
            raise InputError(f"{folder}: there is no skill here. Name a folder of skills.")
        for main in mains:
            with suppress(InputError):  # An agent passes over such a skill too.
                rival = listing(read_skill(main))
                found[rival.name] = rival
    found.pop(mine.name, None)

    def likeness(rival: Listing) -> float:
        a, b = ({*text.words(text.fold(each.description))} for each in (mine, rival))
        return len(a & b) / (len(a | b) or 1)

    return sorted(found.values(), key=likeness, reverse=True)[:MOST_RIVALS]


def with_description(source: str, description: str) -> str:
    """`source` with another description, and nothing else changed."""
    found = front_matter(source)
    start, end = found.span(1) if found else (0, 0)
    line = f"description: {json.dumps(description, ensure_ascii=False)}"
    changed = source[:start] + _DESCRIPTION.sub(lambda _: line, source[start:end], 1) + source[end:]
    if _fields(changed, MAIN) != {**_fields(source, MAIN), "description": description}:
        raise InputError(f"The description cannot be replaced safely. Paste it in yourself: {line}")
    return changed


def _fields(source: str, name: str) -> Mapping[str, Any]:
    found = front_matter(source)
    fields = parse_yaml("\n" + (found[1] or ""), name) if found else None
    return fields if isinstance(fields, Mapping) else {}

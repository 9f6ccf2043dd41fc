"""Read one guide's file as people write it, and name the line of any fault."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from copydesk import store
from copydesk.errors import InputError, nearest
from copydesk.style.guides.principles import CATEGORIES, Guide, Principle, lower_names

_SLUG = re.compile(r"[a-z0-9]+(?:[-_][a-z0-9]+)*")
_CATEGORY = re.compile(r"\w[\w-]{0,39}")
_EXAMPLE = re.compile(r"(?:examples?_)?(bad|good)(?:_examples?)?")
# The scales that people know from lint, from issue trackers and from `trial`.
_SEVERITIES = {
    **dict.fromkeys(("suggestion", "info", "low", "1"), "minor"),
    **dict.fromkeys(("warning", "medium", "2"), "moderate"),
    **dict.fromkeys(("error", "high", "critical", "3"), "major"),
}


@dataclass(frozen=True)
class GuideFile:
    guide: Guide
    path: Path
    table: store.Table

    def error(self, key: str, problem: str) -> InputError:
        return error_at(self.path, self.table, problem, key)

    def check_links(self, entries: Mapping[str, Principle]) -> None:
        for entry, row in zip(self.guide.principles, self.table["principles"], strict=True):
            if problem := _link_problem(entry, entries):
                raise error_at(self.path, row, problem, "same_as")


def read_guide(data: Any, path: Path) -> GuideFile:
    """Check a parsed file, and give its principles their full ids and default language."""
    if not isinstance(data, Mapping):
        raise InputError(f"{path}: this is not a guide. It needs a list of “principles”.")
    table = plain_table(data, path)
    rows = [_row(row, path) for row in _listed(table.get("principles"))]
    if not rows and set(table) <= set(Guide.__annotations__):
        raise error_at(path, table, "the guide has no principles. Add one.", "principles")
    table["principles"] = rows
    table["id"] = table.get("id") or _shared_prefix(rows) or slug_of(path.stem) or "house"
    titles = (table.get("title"), table.pop("name", None), table.get("source"), table["id"])
    table["title"] = next(filter(None, titles))
    guide = store.decode(Guide, table, path)
    if not _SLUG.fullmatch(guide.id.lower()):
        raise error_at(path, table, _not_a_slug(guide.id), "id")
    guide = replace(guide, id=guide.id.lower(), language=guide.language.lower())
    principles: dict[str, Principle] = {}
    for given, row in zip(guide.principles, rows, strict=True):
        principle = _completed(given, guide, row, path)
        if principle.id in principles:
            raise error_at(path, row, f"“{given.id}” is used twice. Rename one.", "id")
        principles[principle.id] = principle
    return GuideFile(replace(guide, principles=tuple(principles.values())), path, table)


def slug_of(name: str) -> str:
    return "-".join(re.findall("[a-z0-9_]+", name.lower())).strip("_")


def error_at(path: Path, table: object, problem: str, key: str = "") -> InputError:
    line = table.lines.get(key, table.line) if isinstance(table, store.Table) else 0
    return InputError(f"{path}:{line}: {problem}" if line else f"{path}: {problem}")


def plain_table(data: Mapping[str, Any], path: Path) -> store.Table:
    """A copy with its keys in plain spelling, which still knows their lines."""
    table = store.Table(getattr(data, "line", 0))
    for key, value in data.items():
        name = store.plain_key(key)
        table.lines[name] = getattr(data, "lines", {}).get(key, table.line)
        if name in table:
            raise error_at(path, table, f"“{key}” is given twice. Keep one.", name)
        table[name] = value
    return table


def _listed(value: Any) -> Sequence[Any]:
    return value if isinstance(value, list | tuple) else [] if value is None else [value]


def _row(data: Any, path: Path) -> Any:
    """One principle, with other spellings of its examples and severity put into ours."""
    if not isinstance(data, Mapping):
        return data
    row = plain_table(data, path)
    if isinstance(row.get("examples"), Mapping):
        row |= plain_table(row.pop("examples"), path)
    for key in list(row):
        if (example := _EXAMPLE.fullmatch(key)) and (key == example[1] or example[1] not in row):
            given = row.pop(key)
            several = isinstance(given, list) and all(isinstance(each, str) for each in given)
            row[example[1]] = "\n\n".join(given) if several else given
    if severity := _SEVERITIES.get(str(row.get("severity")).strip().lower()):
        row["severity"] = severity
    return row


def _shared_prefix(rows: Sequence[Any]) -> str:
    """“acme”, if every principle's id has the form “acme.…”."""
    ids = (str(row.get("id")).lower() for row in rows if isinstance(row, Mapping))
    prefixes = {id.rpartition(".")[0] for id in ids}
    return prefixes.pop() if len(prefixes) == 1 else ""


def _completed(principle: Principle, guide: Guide, row: store.Table, path: Path) -> Principle:
    slug = principle.id.lower().removeprefix(f"{guide.id}.")
    if not _SLUG.fullmatch(slug):
        raise error_at(path, row, _not_a_slug(slug), "id")
    category = "-".join(principle.category.lower().split())
    if problem := _category_problem(category):
        raise error_at(path, row, problem, "category")
    return replace(
        principle,
        id=f"{guide.id}.{slug}",
        category=category,
        tags=lower_names(principle.tags) or (),
        languages=lower_names(principle.languages) or (guide.language,),
        same_as=principle.same_as.lower() if principle.same_as else None,
        # As parsed, so that a fault found when they are compiled can name its line.
        detectors=tuple(_listed(row.get("detectors"))),
    )


def _category_problem(category: str) -> str | None:
    """A house guide may have categories of its own, but a slip should not become one."""
    if category in CATEGORIES:
        return None
    if meant := get_close_matches(category[:40], CATEGORIES, 1, 0.85):
        return f"“{category}” is nearly the category “{meant[0]}”. Use that, or a distinct name."
    if not _CATEGORY.fullmatch(category):
        return f"“{category[:60]}” cannot be a category. Use a word or two, such as clarity."
    return None


def _link_problem(entry: Principle, entries: Mapping[str, Principle]) -> str | None:
    if entry.same_as is None:
        return None
    if entry.same_as == entry.id:
        return "same_as names this very principle. Remove it."
    if entry.same_as not in entries:
        return f"same_as names no principle: “{entry.same_as}”. {nearest(entry.same_as, entries)}"
    if original := entries[entry.same_as].same_as:
        return f"“{entry.same_as}” is itself a link. Name the original, “{original}”."
    return None


def _not_a_slug(id: str) -> str:
    return f"“{id}” cannot be an id. Use the letters a to z, digits and hyphens."

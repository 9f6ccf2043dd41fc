"""Files that a skill names and lacks, and files that it has and never names.

A skill mentions many paths that are not its own: examples, and files of the user's project. So a
path is called dead, or a file unused, only when nothing else would explain it.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath

from copydesk import text
from copydesk.tune.design.findings import AuditFinding, finding_at
from copydesk.tune.original.skill import FILE_NAME, Reference, Skill, is_script, references

_EXAMPLE = re.compile(
    r"(?i)\be\.g\.|\bexamples?\b|\bsuch as\b|\bfor instance\b|\bwould\b|\bif (?:\S+ ){1,3}exists?\b"
    r"|\b(?:create|generate|write|save|output)s?\b[^.]{0,30}$|[❌✗]"
)
_PLACEHOLDER = re.compile(r"(?i)file(?:[-_]?name)?|name|foo|bar|x+|xyz|(?:my|your|some)[-_].*")
_OWNER = re.compile(r"(?:`([\w-]+)`(?:['’]s?| skill['’]s)|\b(\w+-[\w-]+) skill['’]s)\s+`?$")
_COMMAND = re.compile(r"\b(?:python3?|bash|sh|node|run) $")
_RUNS_ALONE = re.compile(r"\A#!|__name__\s*==\s*.__main__|process\.argv")
_TEST = re.compile(r"(?:^|/)(?:tests?/|test_|_|conftest)|[._]test\.")
_NAMED_AT_MOST = 6


def check_named(skill: Skill, documents: Mapping[str, text.Document]) -> Iterator[AuditFinding]:
    for name, document in documents.items():
        yield from _wrong_case(skill, document)
        dead: dict[str, Reference] = {}
        for reference in references(document):
            if _is_dead(skill, name, document, reference):
                dead.setdefault(reference.target, reference)
        if dead:
            first, *others = dead.values()
            problem = f"{first.target} does not exist, so the agent will guess at what it says."
            problem += _also("Nor do", [other.target for other in others])
            moved = [f for f in skill.files if Path(f).name == Path(first.target).name]
            fix = f"Point to {moved[0]}." if moved else "Add the file, or mend the path."
            yield finding_at(
                document, first.span, "references", "references.dead", "high", problem, fix
            )


def check_unused(skill: Skill) -> Iterator[AuditFinding]:
    """Reference pages and programs. Data, schemas and helpers are loaded in too many ways."""
    pages = [n for n in skill.files if n.startswith("reference") and n.endswith(".md")]
    pages = [name for name in pages if Path(name).stem.lower() != "readme"]  # That is for people.
    programs = [
        name
        for name in skill.files
        if str(PurePosixPath(name).parent) == "scripts"
        and is_script(name)
        and not _TEST.search(name)
        and _RUNS_ALONE.search(skill.text_of(name) or "")
    ]
    if not pages and not programs:
        return
    texts = {name: (skill.text_of(name) or "").lower() for name in (skill.main.name, *skill.files)}
    if unused := [name for name in pages if not _is_mentioned(name, texts)]:
        yield AuditFinding(
            "references",
            "references.unused",
            "low",
            unused[0],
            1,
            _first_line(skill, unused[0]),
            "Nothing points to this file, so an agent will not read it."
            + _also("Nor to", unused[1:]),
            f"Link to it from {skill.main.name} and say when to read it, or remove it.",
        )
    if unused := [name for name in programs if not _is_mentioned(name, texts)]:
        yield AuditFinding(
            "scripts",
            "scripts.unused",
            "low",
            unused[0],
            1,
            _first_line(skill, unused[0]),
            "Nothing tells the agent that this script exists." + _also("Nor", unused[1:]),
            "Give its command and say when to run it, or remove it.",
        )


def _wrong_case(skill: Skill, document: text.Document) -> Iterator[AuditFinding]:
    """It works on the author's Mac or Windows, and fails on Linux, where agents mostly run."""
    real = {*skill.files, *(Path(name).name for name in skill.files), skill.main.name}
    by_case, seen = {name.lower(): name for name in sorted(real)}, set[str]()
    for match in FILE_NAME.finditer(document.source):
        named = match[1]
        meant = by_case.get(named.lower())
        if meant and named not in real | seen and named.lower() not in ("skill.md", "readme.md"):
            seen.add(named)
            problem = f"The file is {meant}, so on Linux {named} will not be found."
            span, rule = text.Span(*match.span(1)), "references.wrong-case"
            yield finding_at(document, span, "references", rule, "high", problem, f"Write {meant}.")


def _is_dead(skill: Skill, name: str, document: text.Document, reference: Reference) -> bool:
    target, span = reference
    root = skill.main.parent
    # A skill that lives in a larger repository may name files from any folder above it.
    places = ((root / name).parent, root, *root.parents[:4])
    if any(map(os.path.exists, (place / target for place in places))):
        return False
    if target.lower() in map(str.lower, skill.files):  # Reported as the wrong case.
        return False
    line = document.source[document.source.rfind("\n", 0, span.start) + 1 : span.start]
    supposed = re.match(
        r"`?(?: \w+){0,2} (?:would|could|might)\b", document.source[span.end :][:60]
    )
    if _EXAMPLE.search(line) or supposed or not PurePosixPath(target).suffix:
        return False
    if _PLACEHOLDER.fullmatch(PurePosixPath(target).stem):
        return False
    owner = _OWNER.search(document.source[max(0, span.start - 100) : span.start])
    if owner and skill.name not in owner.groups():  # As in “`other-skill`'s references/a.md”.
        return False
    if document.quote(span) != target:  # A link. One in a template is for the reader to fill in.
        return name == skill.main.name or target.endswith(".md")
    # A bare path may mean the user's own project, or be part of a sample of another file.
    fenced = any(
        mark.kind == "code" and "\n" in mark.value and mark.span.overlaps(span)
        for mark in document.marks
    )
    in_passing = name != skill.main.name and not target.startswith("reference")
    if in_passing or (fenced and not _COMMAND.search(line)):
        return False
    if any(
        map(os.path.exists, (other.parent / target for other in root.parent.glob("*/SKILL.md")))
    ):
        return False  # It is a neighbouring skill's.
    own_folder = target.startswith("reference") or any(
        file.startswith(f"{PurePosixPath(target).parent}/") for file in skill.files
    )
    return bool(skill.folder) and own_folder


def _is_mentioned(name: str, texts: Mapping[str, str]) -> bool:
    """By its name, as a module, or by its folder, as in “one of references/themes/”."""
    path = PurePosixPath(name.lower())
    stem, folder = re.escape(path.stem), re.escape(f"{path.parent}/")
    ways = [re.escape(path.name), rf"{folder}[\w-]*[*<{{\[$]"]
    # An everyday word such as “report” must also stand where a file's name would.
    lead = r"(?:[/`.'\"]|import |from |-m )" if path.stem.isalpha() else r"(?<![\w-])"
    ways.append(rf"{lead}{stem}(?![\w-])")
    if len(path.parts) > 2:
        ways.append(rf"{folder}(?![\w-])")
    pattern = re.compile("|".join(ways))
    return any(pattern.search(body) for other, body in texts.items() if other != name)


def _also(lead: str, names: list[str]) -> str:
    more = f" and {len(names) - _NAMED_AT_MOST} more" * (len(names) > _NAMED_AT_MOST)
    return f" {lead}: {', '.join(names[:_NAMED_AT_MOST])}{more}." if names else ""


def _first_line(skill: Skill, name: str) -> str:
    return (skill.text_of(name) or "").partition("\n")[0].strip()[:200]

"""Find and read files of cases: skill-creator's evals.json, promptfoo's tests, or a plain table."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from copydesk import text
from copydesk.errors import InputError
from copydesk.models import tagged
from copydesk.store import plain_key
from copydesk.tune.cases import promptfoo, tables
from copydesk.tune.cases.assertions import (
    Assertion,
    NotCarried,
    from_expected,
    from_promptfoo,
    from_sentence,
)
from copydesk.tune.cases.source import CaseFile
from copydesk.tune.original.skill import Skill, holds_tests

_EXPECTED = ("expected_output", "expected", "expected_result", "ideal", "answer", "output")
_LISTS = ("expectations", "assertions", "expected_behavior")
_WORDING = ("text", "description", "assertion", "check", "name")
_CONFIG = re.compile(r"promptfooconfig[\w.-]*\.(?:ya?ml|json)$|evals\.json$")
_DATA = (".json", ".jsonl", ".yaml", ".yml", ".csv", ".tsv")


def read_cases(path: Path, skill: Skill, root: Path) -> CaseFile:
    source, data = CaseFile(path, skill, root), tables.load(path)
    if isinstance(data, Mapping) and "tests" in data:
        promptfoo.read(source, data)
    else:
        rows = data.get("evals", [data]) if isinstance(data, Mapping) else data
        if not isinstance(rows, list) or not all(isinstance(row, Mapping) for row in rows):
            raise _no_cases(source)
        keys = {plain_key(str(key)) for row in rows for key in row}
        if "should_trigger" in keys and not keys & {*_EXPECTED, *_LISTS}:
            raise InputError(
                f"{path}: these test when the skill is chosen. "
                "Give them to: copydesk tune triggers SKILL --queries FILE"
            )
        if keys & {"vars", "assert"} or any(key.startswith("__expected") for key in keys):
            promptfoo.read(source, {"tests": rows})
        elif keys & {*tables.INPUTS}:
            for number, row in enumerate(rows, 1):
                _read_row(source, number, {plain_key(str(k)): v for k, v in row.items()})
    if not source.cases:
        raise _no_cases(source)
    return source


def candidates(skill: Skill) -> list[Path]:
    """The files in a skill's folder that may hold cases, the two known names first."""
    names = [name for name in skill.files if holds_tests(name) and name.lower().endswith(_DATA)]
    return [skill.main.parent / n for n in sorted(names, key=lambda n: not _CONFIG.search(n))]


def find_cases(skill: Skill, root: Path) -> tuple[list[CaseFile], list[str]]:
    """The cases in a skill's folder, and why any file with a known name could not be read."""
    found: list[CaseFile] = []
    problems = []
    for path in candidates(skill):
        known = _CONFIG.search(path.name)
        # Beside a file with a known name, the others are the tests and attachments that it names.
        if not known and any(_CONFIG.search(source.path.name) for source in found):
            break
        try:
            found.append(read_cases(path, skill, root))
        except InputError as error:
            problems += [str(error)] if known else []
    return found, problems


def _no_cases(source: CaseFile) -> InputError:
    return InputError(
        f"{source.path}: no case was found. Give skill-creator's evals.json, promptfoo's tests, or "
        f"CSV or JSONL with “input” and “expected”. {' '.join(source.losses)}".strip()
    )


def _read_row(source: CaseFile, number: int, row: Mapping[str, Any]) -> None:
    name = f"#{number if row.get('id') in (None, '') else row['id']}"
    given, expected = _first(row, tables.INPUTS), _first(row, _EXPECTED)
    assertions: list[Assertion] = []
    for entry in (each for key in _LISTS for each in _entries(row.get(key))):
        try:
            assertions += _assertions(entry)
        except NotCarried as why:
            source.lose(name, f"“{str(entry)[:80]}”, since {why}")
    # Where there are assertions, the expected result only describes them.
    if expected and not assertions:
        assertions.append(from_expected(expected))
    attached = _attachments(source, name, row.get("files")) if given else ()
    source.add(name, "\n\n".join([given, *attached]), assertions, expected)


def _assertions(entry: Any) -> list[Assertion]:
    if not isinstance(entry, Mapping):
        return [from_sentence(str(entry))]
    if "type" in entry and "value" in entry:
        with suppress(NotCarried):
            return from_promptfoo({**entry, "type": str(entry["type"]).replace("_", "-")}, {})
    if sentence := _first(entry, _WORDING):
        return [from_sentence(sentence)]
    raise NotCarried("it has no “text”")


def _attachments(source: CaseFile, name: str, files: Any) -> Iterator[str]:
    for file in map(str, _entries(files)):
        path = source.named_file(file, source.skill.main.parent)
        try:
            yield tagged("file", text.read_text(path), path=path.name)
        except InputError:
            if path.exists():
                source.lose(name, f"the content of {file}, which only an agent with tools can open")
                yield f"Attached: {path}"
            else:
                source.lose(name, f"{file}, which does not exist")


def _entries(value: Any) -> list[Any]:
    listed = value.split("\n") if isinstance(value, str) else value
    entries = listed if isinstance(listed, list) else [listed]
    return [entry for entry in entries if entry is not None and str(entry).strip()]


def _first(row: Mapping[str, Any], keys: tuple[str, ...]) -> str:
    value = next((row[key] for key in keys if row.get(key) not in (None, "")), "")
    return (value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)).strip()

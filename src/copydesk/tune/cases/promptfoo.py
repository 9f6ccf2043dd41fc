"""Read promptfoo's `tests` and `defaultTest`. Its providers, hooks and JavaScript are never run."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from itertools import islice, product
from pathlib import Path
from typing import Any

from copydesk import text
from copydesk.errors import InputError
from copydesk.store import plain_key
from copydesk.tune.cases import tables
from copydesk.tune.cases.assertions import Assertion, NotCarried, from_promptfoo
from copydesk.tune.cases.source import CaseFile

_FILE = "file://"
_CODE = re.compile(r"\.(?:[cm]?[jt]s|py|rb)(?::\w+)?$")
_SLOT = re.compile(r"(?s)\{% raw %\}(.*?)\{% endraw %\}|\{\{\s*(\w+)\s*(\|\s*dump\s*)?\}\}")
_CELL = re.compile(r"(?s)([a-z][a-z-]*)(?:\(([\d.]+)\))?(?::(.*))?")
_KINDS = re.compile(
    r"(?:not-)?(?:i?contains(?:-\w+)?|is-[\w-]+|equals|regex|starts-with|similar|python|javascript"
    r"|llm-rubric|g-eval|factuality|model-graded-\w+|answer-relevance|context-\w+|word-count|cost"
    r"|latency|levenshtein|rouge-n|bleu|perplexity(?:-score)?|classifier|moderation|webhook)"
)
_ALIASES = {"grade": "llm-rubric", "fn": "javascript", "eval": "javascript"}
_MOST_COMBINATIONS = 100


def read(source: CaseFile, config: Mapping[str, Any]) -> None:
    default = config.get("defaultTest") or {}
    if isinstance(default, str):
        default = tables.load(source.named_file(default.removeprefix(_FILE)))
    if not isinstance(default, Mapping):
        raise InputError(f"{source.path}: defaultTest should hold “assert” or “vars”. Mend it.")
    if config.get("scenarios"):
        source.lose("scenarios", "scenarios, since only tests are read")
    template = _template(source, config.get("prompts"))
    for number, (test, folder) in enumerate(_tests(source, config.get("tests"), source.path), 1):
        name = str(test.get("description") or f"#{number}")
        try:
            _read_test(source, name, test, default, folder, template, config)
        except NotCarried as why:
            source.lose(name, f"a case, since {why}")


def _read_test(
    source: CaseFile,
    name: str,
    test: Mapping[str, Any],
    default: Mapping[str, Any],
    folder: Path,
    template: str,
    config: Mapping[str, Any],
) -> None:
    options = {**_table(default.get("options")), **_table(test.get("options"))}
    inherited = [] if options.get("disableDefaultAsserts") else _listed(default.get("assert"))
    wanted = [*inherited, *_listed(test.get("assert"))]
    if wanted and options.get("transform"):
        source.lose(name, "assertions that read the result of a JavaScript transform")
        wanted = []
    if test.get("threshold") or any(_table(each).get("weight", 1) not in (0, 1) for each in wanted):
        source.lose(name, "thresholds and weights, since each assertion counts by itself")
    given = {**_vars(source, default, folder), **_vars(source, test, folder)}
    # A variable that holds a list makes a case of each value.
    values = product(*(value if isinstance(value, list) else [value] for value in given.values()))
    for row in islice(values, _MOST_COMBINATIONS):
        variables = {key: _text(source, v, folder) for key, v in zip(given, row, strict=True)}
        message = f"{options.get('prefix', '')}{_input(template, variables)}"
        assertions = [
            assertion
            for each in wanted
            for assertion in _assertions(source, name, each, variables, folder, config)
        ]
        source.add(name, f"{message}{options.get('suffix', '')}", assertions)
    if next(values, None):
        source.lose(name, f"combinations of variables after the first {_MOST_COMBINATIONS}")


def _tests(
    source: CaseFile, tests: Any, origin: Path, depth: int = 0
) -> Iterator[tuple[Mapping[str, Any], Path]]:
    for test in _listed(tests):
        if isinstance(test, Mapping) and "path" not in test:
            yield _from_row(test) if isinstance(test, tables.SheetRow) else test, origin.parent
            continue
        name = str(test["path"] if isinstance(test, Mapping) else test).removeprefix(_FILE)
        if "://" in name or _CODE.search(name) or name.endswith((".xlsx", ".xls")) or depth > 3:
            source.lose(name, "tests that are not in a local YAML, JSON, JSONL or CSV file")
            continue
        pattern = "*" in name and not Path(name).is_absolute()
        for found in (pattern and sorted(origin.parent.glob(name))) or [origin.parent / name]:
            path = source.named_file(str(found.absolute()))
            yield from _tests(source, tables.load(path), path, depth + 1)


def _from_row(row: Mapping[str, str]) -> dict[str, Any]:
    return {
        "description": row.get("__description"),
        "vars": {key: cell for key, cell in row.items() if key and not key.startswith("__")},
        "assert": [_from_cell(c) for key, c in row.items() if key.startswith("__expected") and c],
        "options": {end: row.get(f"__{end}", "") for end in ("prefix", "suffix")},
    }


def _from_cell(cell: str) -> dict[str, Any]:
    """“type: value”, or else the whole output that is expected."""
    if cell.startswith(_FILE) and _CODE.search(cell):
        return {"type": "python" if ".py" in cell else "javascript", "value": cell}
    found = _CELL.fullmatch(cell)
    if found and _KINDS.fullmatch(kind := _ALIASES.get(found[1], found[1])):
        return {"type": kind, "value": (found[3] or "").strip()}
    return {"type": "equals", "value": cell}


def _assertions(
    source: CaseFile,
    name: str,
    given: Any,
    variables: Mapping[str, str],
    folder: Path,
    config: Mapping[str, Any],
) -> list[Assertion]:
    given = dict(_table(given))
    if reference := given.get("$ref"):
        found: Any = config
        for key in str(reference).split("/")[1:]:
            found = _table(found).get(key)
        given = {"type": reference, **_table(found)}
    kind, value = given.get("type", "an assertion with no type"), given.get("value")
    if given.get("weight") == 0:  # promptfoo passes it whatever happens.
        return []
    if kind == "assert-set" and not given.get("threshold"):
        inner = (each for each in _listed(given.get("assert")) if "$ref" not in _table(each))
        return [a for e in inner for a in _assertions(source, name, e, variables, folder, config)]
    try:
        if str(kind).endswith("python") and str(value).startswith(_FILE):
            file, _, function = str(value).removeprefix(_FILE).partition(":")
            given["value"] = text.read_text(source.named_file(file, folder))
            given["function"] = function if function.isidentifier() else "get_assert"
        elif isinstance(value, str) and not str(kind).endswith("javascript"):
            given["value"] = _text(source, value, folder, variables)
        elif isinstance(value, list):
            given["value"] = [_text(source, each, folder, variables) for each in value]
        return from_promptfoo(given, variables)
    except NotCarried as why:
        source.lose(name, f"a “{kind}” assertion, since {why}")
        return []


def _vars(source: CaseFile, test: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    given = test.get("vars")
    if isinstance(given, str):
        given = tables.load(source.named_file(given.removeprefix(_FILE), folder))
    return {plain_key(str(key)): value for key, value in _table(given).items()}


def _text(
    source: CaseFile, value: Any, folder: Path, variables: Mapping[str, str] | None = None
) -> str:
    if not isinstance(value, str):
        return "" if value is None else json.dumps(value, ensure_ascii=False)
    if not value.startswith(_FILE):
        return _filled(value, variables or {})
    if _CODE.search(value):
        raise NotCarried("a value comes from a program, which is never run")
    path = source.named_file(value.removeprefix(_FILE), folder)
    # The skill's own files are given to the model apart from the input, in the version under test.
    own = (source.skill.main.parent / name for name in source.skill.texts)
    return "" if path in own else text.read_text(path).strip()


def _template(source: CaseFile, prompts: Any) -> str:
    """The first prompt, if it is a text around variables and not the skill itself."""
    first = next(iter(_listed(prompts)), "")
    first = (first.get("raw") or first.get("id")) if isinstance(first, Mapping) else first
    if not isinstance(first, str) or _CODE.search(first) or "*" in first.split("\n")[0]:
        return ""
    if first.startswith(_FILE) or re.fullmatch(r"[\w./-]+\.(?:txt|md|j2|json|ya?ml)", first):
        if not first.endswith((".txt", ".md", ".j2")):
            return ""
        path = source.named_file(first.removeprefix(_FILE))
        first = text.read_text(path) if path.is_file() and path != source.skill.main else ""
    return first if _SLOT.search(first) and "{%" not in first else ""


def _input(template: str, variables: Mapping[str, str]) -> str:
    if template:
        return _filled(template, variables)
    given = {key: value for key, value in variables.items() if value}
    return "\n\n".join(value if len(given) == 1 else f"{k}: {value}" for k, value in given.items())


def _filled(template: str, variables: Mapping[str, str]) -> str:
    def fill(slot: re.Match[str]) -> str:
        return slot[1] if slot[2] is None else variables.get(plain_key(slot[2]), slot[0])

    return _SLOT.sub(fill, template)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _table(value: Any) -> Mapping[str, Any]:
    return value if isinstance(value, Mapping) else {}

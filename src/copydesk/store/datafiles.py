"""The YAML, JSON and TOML that users write, read safely and with line numbers for errors."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any, cast

from copydesk.errors import InputError
from copydesk.text.encoding import read_text

MAX_DEPTH = 100
MAX_ALIASED_VALUES = 100_000

_INTEGER = re.compile(r"0|-?[1-9]\d{0,17}")
_FLOAT = re.compile(r"-?(?:\d+\.\d+|\.\d+)(?:[eE][-+]?\d+)?")
_FENCED = re.compile(r"(\s*+)```\w*[ \t]*(\n.*\n)```\s*", re.S)
# A line's indent, list dash, key and separator, where a no-break space is never meant.
_LAYOUT = re.compile(r"^[ \u00a0-]*+(?:\"?[\w.-]++\"?[ \u00a0]*+[:=][ \u00a0]*+)?", re.M)
_CONSTANTS = {"": None, "~": None, "null": None, "true": True, "false": False}


class Table(dict[str, Any]):
    """A mapping that remembers its own line and the line of each key."""

    def __init__(self, line: int = 0) -> None:
        super().__init__()
        self.line = line
        self.lines: dict[str, int] = {}


class Decimal(float):
    """A number that remembers its spelling, so that `title: 1.50` can stay “1.50”."""

    spelling: str


def load_data(path: Path) -> Any:
    """The content of a TOML, JSON or (any other suffix) YAML file."""
    source = _as_pasted(read_text(path))
    suffix = path.suffix.lower()
    if suffix == ".toml":
        return parse_toml(source, str(path))
    return parse_json(source, str(path)) if suffix == ".json" else parse_yaml(source, str(path))


def _as_pasted(source: str) -> str:
    """Undo what pasting from a chat or a web page adds. Lines do not move."""
    if fenced := _FENCED.fullmatch(source):
        source = fenced[1] + fenced[2]
    if "\u00a0" in source:
        source = _LAYOUT.sub(lambda match: match[0].replace("\u00a0", " "), source)
    return source


def parse_toml(source: str, name: str) -> dict[str, Any]:
    import tomllib

    from copydesk.store.toml_lines import key_lines

    def with_lines(value: Any, path: tuple[str | int, ...], line: int) -> Any:
        line = lines.get(path, line)
        if isinstance(value, list):
            return [with_lines(item, (*path, at), line) for at, item in enumerate(value)]
        if not isinstance(value, dict):
            return value
        table = Table(line)
        for key, item in value.items():
            table[key] = with_lines(item, (*path, key), line)
            table.lines[key] = lines.get((*path, key), line)
        return table

    try:
        values = tomllib.loads(source)
        lines = key_lines(source)
        return cast(Table, with_lines(values, (), 0))
    except ValueError as error:
        raise InputError(f"{name}: not valid TOML: {error}. Mend that line.") from None
    except RecursionError:
        raise _too_deep(name) from None


def parse_json(source: str, name: str) -> Any:
    try:
        return json.loads(source)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{name}:{error.lineno}: not valid JSON: {error.msg}. Mend that line."
        ) from None
    except ValueError:
        raise InputError(f"{name}: a number has too many digits. Put quotes around it.") from None
    except RecursionError:
        raise _too_deep(name) from None


def parse_yaml(source: str, name: str) -> Any:
    """Plain data only. As in YAML 1.2, `no`, `1:30` and dates stay text; tags are ignored."""
    import yaml

    if "{" in source:
        from copydesk.store.commas import protect_commas

        source = protect_commas(source, MAX_DEPTH)
    builder = _Builder(name)
    # libyaml refuses the escapes with which a file name that is not UTF-8 is written.
    quick = yaml.__with_libyaml__ and not re.search(r'path: ".*\\uDC', source)
    try:
        for event in yaml.parse(source, yaml.CSafeLoader if quick else yaml.SafeLoader):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if "nesting depth" in str(error.problem):
            raise _too_deep(f"{name}:{line}") from None
        raise InputError(
            f"{name}:{line}: not valid YAML: {error.problem}. Indent with spaces, "
            "and put quotes around a value that holds “: ” or starts with a symbol."
        ) from None
    except yaml.YAMLError as error:
        raise InputError(f"{name}: not valid YAML: {error}. Remove that character.") from None
    return builder.result()


def dump_yaml(data: Any) -> str:
    """YAML for a person to edit: keys in the order given, long lines unbroken."""
    import yaml

    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=10_000)


def _too_deep(name: str) -> InputError:
    return InputError(f"{name}: nested more than {MAX_DEPTH} deep. Flatten it.")


def _scalar(spelling: str) -> Any:
    if spelling.lower() in _CONSTANTS:
        return _CONSTANTS[spelling.lower()]
    if _INTEGER.fullmatch(spelling):
        return int(spelling)
    if _FLOAT.fullmatch(spelling):
        number = Decimal(spelling)
        number.spelling = spelling
        return number
    return spelling


class _Builder:
    """Builds values from parser events without recursion, counting what aliases multiply."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.count = self.aliased = 0
        self.anchors: dict[str, tuple[Any, int]] = {}
        # Each open collection: its (value, line) items, first event, and the count at its start.
        self.open: list[tuple[list[tuple[Any, int]], Any, int]] = [([], None, 0)]

    def take(self, event: Any) -> None:
        kind = type(event).__name__
        if kind == "ScalarEvent":
            size = 1 + len(event.value) // 200  # A long text multiplies as many values would.
            self.count += size
            self._add(event.value if event.style else _scalar(event.value), event, size)
        elif kind in ("MappingStartEvent", "SequenceStartEvent"):
            if len(self.open) > MAX_DEPTH:
                raise _too_deep(f"{self.name}:{event.start_mark.line + 1}")
            self.open.append(([], event, self.count))
            self.count += 1
        elif kind == "SequenceEndEvent":
            items, first, before = self.open.pop()
            self._add([value for value, _ in items], first, self.count - before)
        elif kind == "MappingEndEvent":
            items, first, before = self.open.pop()
            self._add(self._table(items, first.start_mark.line + 1), first, self.count - before)
        elif kind == "AliasEvent":
            self._alias(event)

    def result(self) -> Any:
        documents = [item for item in self.open[0][0] if item[0] is not None]
        if len(documents) > 1:
            raise InputError(
                f"{self.name}:{documents[1][1]}: a second YAML document starts here. "
                "Remove the “---” before it."
            )
        return documents[0][0] if documents else None

    def _add(self, value: Any, event: Any, size: int) -> None:
        if event.anchor:
            self.anchors[event.anchor] = value, size
        self.open[-1][0].append((value, event.start_mark.line + 1))

    def _alias(self, event: Any) -> None:
        where = f"{self.name}:{event.start_mark.line + 1}"
        if event.anchor not in self.anchors:
            raise InputError(
                f"{where}: *{event.anchor} refers to nothing. Put quotes around the value."
            )
        value, size = self.anchors[event.anchor]
        self.count += size
        self.aliased += size
        if self.aliased > MAX_ALIASED_VALUES:
            raise InputError(
                f"{where}: aliases multiply to over {MAX_ALIASED_VALUES:,} values. Remove some."
            )
        self._add(value, event, size)

    def _table(self, items: list[tuple[Any, int]], line: int) -> Table:
        table = Table(line)
        for (raw, key_line), (value, _) in zip(items[::2], items[1::2], strict=True):
            key = str(raw)
            if key == "<<":
                for merged in value if isinstance(value, list) else [value]:
                    if isinstance(merged, dict):
                        table.update({k: v for k, v in merged.items() if k not in table})
            elif key in table.lines:
                raise InputError(
                    f"{self.name}:{key_line}: “{key}” is given twice (first on line "
                    f"{table.lines[key]}). Keep one."
                )
            else:
                table[key], table.lines[key] = value, key_line
        return table

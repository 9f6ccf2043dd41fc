"""Plain data to dataclasses and back. The dataclass is the schema."""

from __future__ import annotations

import dataclasses
import math
import re
import types
from collections.abc import Mapping
from enum import Enum
from functools import cache
from pathlib import Path, PurePath
from typing import Any, Literal, NamedTuple, TypeVar, Union, cast, get_args, get_origin

from copydesk.errors import InputError, nearest
from copydesk.store.datafiles import Decimal, Table

T = TypeVar("T")

_TRUTH = dict.fromkeys(("true", "yes", "on", "1"), True)
_TRUTH |= dict.fromkeys(("false", "no", "off", "0"), False)
_WANTED = {str: "text", int: "a whole number", float: "a number", bool: "true or false"}


class _Place(NamedTuple):
    file: str
    line: int
    key: str
    folder: Path | None
    ignore_unknown: bool

    def error(self, problem: str) -> InputError:
        return InputError(f"{self.file}{f':{self.line}' if self.line else ''}: {problem}")

    def expected(self, wanted: str, value: object) -> InputError:
        found = "empty" if value is None else f"“{str(value)[:60]}”"
        return self.error(f"{self.key or 'the content'} should be {wanted}, but is {found}.")

    def at(self, table: Mapping[str, Any], key: str) -> _Place:
        line = table.lines.get(key, self.line) if isinstance(table, Table) else self.line
        path = f"{self.key}.{key}" if self.key else key
        return _Place(self.file, line, path, self.folder, self.ignore_unknown)


def decode(
    kind: type[T],
    data: object,
    file: str | Path,
    *,
    key: str = "",
    folder: Path | None = None,
    ignore_unknown: bool = False,
) -> T:
    """Check `data` against `kind` and build it. Errors name the file, line and key.

    People's spellings are accepted where they are unambiguous: keys and choices in any letter
    case, `-` for `_`, `yes` for true, "8" for 8, one value for a list of one. A relative `Path`
    is taken from `folder`.
    """
    return cast(T, _decode(kind, data, _Place(str(file), 0, key, folder, ignore_unknown)))


def encode(value: Any) -> Any:
    """A dataclass, and all that it holds, as values that JSON and YAML can write."""
    if dataclasses.is_dataclass(value):
        return {f.name: encode(getattr(value, f.name)) for f in dataclasses.fields(value)}
    if isinstance(value, Mapping):
        return {str(key): encode(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [encode(item) for item in value]
    if isinstance(value, set | frozenset):
        return sorted(encode(item) for item in value)
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, PurePath):
        return value.as_posix()
    return float(value) if isinstance(value, float) else value


def plain_key(key: str) -> str:
    """A key or choice with the differences that people do not mean taken out."""
    return key.strip().lower().replace("-", "_").replace(" ", "_")


def _decode(kind: Any, value: Any, place: _Place) -> Any:
    if kind in _WANTED:
        return _scalar(kind, value, place)
    origin, arguments = get_origin(kind), get_args(kind)
    if kind is Any:
        return encode(value)
    if origin in (Union, types.UnionType):
        return _union(arguments, value, place)
    if origin is Literal:
        return _choice({option: option for option in arguments}, value, place)
    if origin is not None and issubclass(origin, Mapping):
        if not isinstance(value, Mapping):
            raise place.expected("a set of “key: value” pairs", value)
        return {
            _decode(arguments[0], key, place): _decode(arguments[1], item, place.at(value, key))
            for key, item in value.items()
        }
    if origin is not None:
        return _sequence(origin, arguments, value, place)
    if kind is Path:
        return (place.folder or Path()) / _path(_scalar(str, value, place), place)
    if issubclass(kind, Enum):
        return _choice({member.value: member for member in kind}, value, place)
    if issubclass(kind, tuple):
        return kind(*_sequence(tuple, tuple(_hints(kind).values()), value, place))
    return _record(kind, value, place)


def _scalar(kind: type, value: Any, place: _Place) -> Any:
    if type(value) is kind:
        return value
    if isinstance(value, str | int | float):
        spelling = value.spelling if isinstance(value, Decimal) else str(value).strip()
        if kind is str:
            return spelling.lower() if isinstance(value, bool) else spelling
        if kind is bool and spelling.lower() in _TRUTH:
            return _TRUTH[spelling.lower()]
        try:
            number = float(spelling)
        except ValueError:
            number = math.nan
        if (kind is float and math.isfinite(number)) or (kind is int and number.is_integer()):
            return kind(number)
    raise place.expected(_WANTED[kind], value)


def _path(spelling: str, place: _Place) -> Path:
    if "\0" in spelling:
        raise place.expected("a path", ascii(spelling))
    try:
        return Path(spelling).expanduser()
    except RuntimeError:  # “~name”, where there is no such user, is an ordinary name.
        return Path(spelling)


def _union(options: tuple[Any, ...], value: Any, place: _Place) -> Any:
    if type(value) in options:
        return value
    *others, last = (option for option in options if option is not type(None))
    for option in others:
        try:
            return _decode(option, value, place)
        except InputError:
            continue
    return _decode(last, value, place)


def _choice(options: Mapping[Any, Any], value: Any, place: _Place) -> Any:
    if isinstance(value, str) and value in options:
        return options[value]
    for option, result in options.items():
        if plain_key(str(option)) == plain_key(str(value)):
            return result
    raise place.expected(f"one of {', '.join(map(str, options))}", value)


def _sequence(origin: type, arguments: tuple[Any, ...], value: Any, place: _Place) -> Any:
    items = value if isinstance(value, list | tuple) else [] if value is None else [value]
    fixed = origin is tuple and Ellipsis not in arguments
    if fixed and len(items) != len(arguments):
        raise place.expected(f"a list of {len(arguments)}", value)
    decoded = [
        _decode(arguments[i if fixed else 0], item, place._replace(key=f"{place.key}[{i + 1}]"))
        for i, item in enumerate(items)
    ]
    return origin(decoded) if origin in (list, set, frozenset) else tuple(decoded)


@cache
def _hints(kind: type) -> dict[str, Any]:
    from typing import get_type_hints

    return get_type_hints(kind)


@cache
def _fields(kind: Any) -> tuple[list[str], list[str]]:
    """The names that a dataclass takes, and those that it needs."""
    fields = [field for field in dataclasses.fields(kind) if field.init]
    required = [f for f in fields if f.default is f.default_factory is dataclasses.MISSING]
    return [field.name for field in fields], [field.name for field in required]


def _record(kind: Any, value: Any, place: _Place) -> Any:
    if not isinstance(value, Mapping):
        raise place.expected("a set of “key: value” pairs", value)
    if isinstance(value, Table):
        place = place._replace(line=value.line)
    fields, required = _fields(kind)
    given = {}
    for key, item in value.items():
        name, here = plain_key(key), place.at(value, key)
        if name in given:
            raise here.error(f"“{here.key}” is given twice. Keep one.")
        if name in fields:
            hint = _hints(kind)[name]
            # A key left empty, as in “gaps:”, takes its default.
            if item is not None or name in required or type(None) in get_args(hint):
                given[name] = _decode(hint, item, here)
        elif not place.ignore_unknown:
            raise here.error(f"unknown key “{here.key}”. {nearest(key, fields)}")
    if missing := [name for name in required if name not in given]:
        raise place.error(f"{place.key or 'the file'} has no “{missing[0]}”. Add it.")
    try:
        return kind(**given)
    except ValueError as error:  # Raised by the dataclass's own __post_init__.
        named = [key for key in value if re.search(rf"\b{re.escape(plain_key(key))}\b", str(error))]
        if len(named) == 1:
            place = place._replace(line=place.at(value, named[0]).line)
        raise place.error(f"{place.key}: {error}" if place.key else str(error)) from None

"""Translate a `.vale.ini` into copydesk's `[lint]` settings."""

from __future__ import annotations

import configparser
import json
import os
import re
from pathlib import Path
from typing import NamedTuple

from copydesk import text
from copydesk.errors import InputError
from copydesk.lint.rule_files import user_rules

_FILES = (".vale.ini", "_vale.ini", "vale.ini")
_LEVELS = ("suggestion", "warning", "error")
_READ = ("StylesPath", "MinAlertLevel", "Vocab", "Packages", "BasedOnStyles")
_WHOLE_PROJECT = re.compile(r"(\*\*/)?\*+(\.[^/]+)?")  # Such as * and *.{md,rst}.


class Translation(NamedTuple):
    lines: str
    """TOML, to stand under `[lint]`."""
    notices: list[str]
    """All that was not carried over."""


def find_config(folder: Path) -> Path | None:
    return next((folder / name for name in _FILES if (folder / name).is_file()), None)


def translate(path: Path) -> Translation:
    core, by_glob = _read(path)
    sections = list(by_glob.values())
    styles = path.parent / core.get("StylesPath", "styles")
    switches, local = _switches(by_glob)
    names = [name for each in sections for name in _listed(each.get("BasedOnStyles", ""))]
    wanted = [styles / name for name in dict.fromkeys(names) if name != "Vale"]
    for key, value in switches.items():
        style, _, rule = key.partition(".")
        if value != "NO" and style not in (*names, "Vale"):
            wanted.append(styles / style / f"{rule}.yml")
    home = styles / ("Vocab" if (styles / "Vocab").is_dir() else "config/vocabularies")
    wanted += [home / name for name in _listed(core.get("Vocab", ""))]

    found = [each for each in wanted if each.exists()]
    loaded = user_rules(found)
    levels = {rule.id: rule.level for rule in loaded.rules}
    changed = {key: value for key, value in switches.items() if key in levels and value in _LEVELS}
    lowest = core.get("MinAlertLevel", "suggestion")
    too_low = _LEVELS[: _LEVELS.index(lowest)] if lowest in _LEVELS else ()
    off = [
        name
        for name in (*levels, *loaded.skipped)
        if switches.get(name) == "NO" or changed.get(name, levels.get(name)) in too_low
    ]

    notices = [
        f"{each} is not there. Run “vale sync” once, then add it to rules."
        for each in wanted
        if each not in found
    ]
    notices += loaded.notices(off)
    if "Vale" in names and switches.get("Vale.Spelling") != "NO":
        notices.append("For spelling, install the grammar extra and set grammar = true.")
    if len({frozenset(each.items()) for each in sections}) > 1:
        notices.append(
            "The sections for different files were merged. To keep them apart, give a subfolder "
            "a copydesk.toml of its own."
        )
    notices += (f"Not carried over, since it is only for {each}." for each in local)
    if own := _own_settings(path.parent):
        notices.append(
            f"These take the place of the new settings in their folders, so add the styles to them "
            f"too: {', '.join(own)}."
        )
    if left := sorted({k for each in (core, *sections) for k in each if "." not in k} - {*_READ}):
        notices.append(f"Not carried over: {', '.join(left)}.")
    paths = [Path(os.path.relpath(each, path.parent)).as_posix() for each in found]
    pairs = ", ".join(f"{json.dumps(key)} = {json.dumps(value)}" for key, value in changed.items())
    lines = [f"rules = {json.dumps(paths, ensure_ascii=False)}"]
    lines += [f"disable = {json.dumps(off)}"] * bool(off) + [f"levels = {{{pairs}}}"] * bool(pairs)
    return Translation("".join(f"{line}\n" for line in lines), notices)


def _switches(sections: dict[str, dict[str, str]]) -> tuple[dict[str, str], list[str]]:
    """The rules' settings for the whole project, and those that are exceptions for some files."""
    general = [glob for glob in sections if _WHOLE_PROJECT.fullmatch(glob)]
    first_user: dict[str, str] = {}
    for glob in (*general, *sections):
        for style in _listed(sections[glob].get("BasedOnStyles", "")):
            first_user.setdefault(style, glob)
    switches, local = {}, []
    for glob, section in sections.items():
        left = []
        for key in (key for key in section if "." in key):
            if glob in general or first_user.setdefault(key.partition(".")[0], glob) == glob:
                switches[key] = section[key]
            else:
                left.append(f"{key} = {section[key]}")
        if left:
            local.append(f"[{glob}]: {', '.join(left)}")
    return switches, local


def _own_settings(folder: Path) -> list[str]:
    """The settings files in subfolders."""
    files = text.find_files(folder, suffixes=(".toml",)).files
    paths = (each.relative_to(folder) for each in files if each.name == "copydesk.toml")
    return [each.as_posix() for each in paths if len(each.parts) > 1]


def _read(path: Path) -> tuple[dict[str, str], dict[str, dict[str, str]]]:
    """The keys before any section, and those of each section that selects files."""
    parser = configparser.RawConfigParser(strict=False, inline_comment_prefixes=("#", ";"))
    parser.optionxform = str  # type: ignore[assignment, method-assign]
    # Vale continues a line after a backslash, and gives indentation no meaning.
    source = re.sub(r"(?m)\\\n|^[ \t]+", "", text.read_text(path))
    try:
        parser.read_string(f"[core]\n{source}")
    except configparser.Error as error:
        raise InputError(f"{path}: cannot be read ({error.message}). Mend that line.") from None
    tables = {
        name: {k: v.strip("\"'") for k, v in parser[name].items()} for name in parser.sections()
    }
    core = tables.pop("core") | {
        f"[{n}]": "" for n in ("formats", "asciidoctor") if tables.pop(n, 0)
    }
    return core, tables


def _listed(value: str) -> list[str]:
    return [name.strip() for name in value.split(",") if name.strip()]

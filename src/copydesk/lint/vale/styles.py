"""Turn Vale's rule files and vocabularies into lint rules."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from copydesk import store, text
from copydesk.errors import InputError
from copydesk.lint.rules import Rule
from copydesk.lint.vale.checks import CHECKS, ValeRule
from copydesk.lint.vale.scopes import unknown_scope

LISTS = ("accept.txt", "reject.txt")
_PLAIN_TERM = re.compile(r"[^\W\d_]+(?:[ -][^\W\d_]+)*")


class Skipped(InputError):
    """A Vale rule that copydesk cannot run. The message says why, in a few words."""


@dataclass(frozen=True)
class Vocabulary:
    """Each entry is a regular expression."""

    accept: tuple[str, ...] = ()
    reject: tuple[str, ...] = ()
    origin: str = ""


def is_vale_rule(data: object) -> bool:
    return isinstance(data, Mapping) and "extends" in data


def rule_id(path: Path) -> str:
    """“Style.Rule”, from the names of the file and its folder."""
    return ".".join(re.sub(r"[^\w-]+", "-", n) for n in (path.resolve().parent.name, path.stem))


def style_files(folder: Path) -> list[Path]:
    """The rule files of every style in a StylesPath."""
    styles = (each for each in folder.iterdir() if each.name != "config" and each.name[0] != ".")
    return sorted(file for style in styles for file in style.glob("*.yml"))


def load_vocabulary(paths: Sequence[Path]) -> Vocabulary:
    """All the lists that `paths` name: a list, its folder, or a StylesPath that holds some."""
    files = [file for path in paths for file in _lists_in(path)]

    def entries(name: str) -> tuple[str, ...]:
        lines = (
            line.strip() for f in files if f.name == name for line in text.read_text(f).split("\n")
        )
        return tuple(dict.fromkeys(line for line in lines if line and not line.startswith("#")))

    accept, reject = map(entries, LISTS)
    return Vocabulary(accept, reject, str(files[0].parent) if files else "")


def _lists_in(path: Path) -> list[Path]:
    folders = (path, *path.glob("config/vocabularies/*"), *path.glob("Vocab/*"))
    inside = [folder / name for folder in folders for name in LISTS]
    return [file for file in (path, *inside) if file.name in LISTS and file.is_file()]


def vocabulary_rules(vocabulary: Vocabulary) -> Iterator[Rule]:
    """Vale's own two rules: accepted terms keep their capitals, and rejected ones are errors."""
    if terms := {each: each for each in vocabulary.accept if _PLAIN_TERM.fullmatch(each)}:
        data = {"extends": "substitution", "swap": terms, "ignorecase": True, "level": "error"}
        data["message"] = "Write “%s”, not “%s”."
        reason = "The vocabulary spells this term one way."
        yield to_rule("Vale.Terms", {**data, "description": reason}, vocabulary.origin, vocabulary)
    if vocabulary.reject:
        data = {"extends": "existence", "tokens": list(vocabulary.reject), "level": "error"}
        data["message"] = "Avoid “%s”."
        reason = "The vocabulary rejects this term."
        yield to_rule("Vale.Avoid", {**data, "description": reason}, vocabulary.origin, vocabulary)


def to_rule(name: str, data: Mapping[str, Any], origin: str, vocabulary: Vocabulary) -> Rule:
    given = {str(key).lower(): value for key, value in data.items() if value is not None}
    if (kind := str(given.get("extends"))) not in CHECKS:
        raise Skipped(kind)
    if given.get("pos"):
        raise Skipped("parts of speech")
    known = {key: given[key] for key in ValeRule.__dataclass_fields__ if key in given}
    action = given.get("action")
    known["action"] = action if isinstance(action, Mapping) else {}
    if known.get("extends") == "substitution" and not known.get("message"):
        known["message"] = "Write “%s”, not “%s”."
    spec = store.decode(ValeRule, {**known, "owner": f"{origin}: rule {name}"}, origin)
    if scope := unknown_scope(spec.scope):
        raise Skipped(f"scope {scope}")
    accepted = vocabulary.accept if spec.vocab else ()
    try:
        CHECKS[kind](spec, accepted)
    except InputError:
        raise Skipped("a pattern that Python reads differently") from None
    reason = str(given.get("description") or spec.message).replace("%s", "…").strip()
    rule = Rule(
        name,
        f"{reason} {given.get('link', '')}".strip(),
        level=spec.level,
        message="{message}",
        detector="vale",
        options={"rule": store.encode(spec), "accepted": accepted},
    )
    object.__setattr__(rule, "origin", origin)
    return rule

"""Write a run's cases and evals for skill-creator and for promptfoo."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from copydesk.errors import InputError
from copydesk.store import dump_yaml, write_atomic
from copydesk.tune.grading.bench import inlined
from copydesk.tune.grading.evals import Check, Eval
from copydesk.tune.original.skill import Skill, read_skill
from copydesk.tune.run.machine import opened
from copydesk.tune.storage.location import Target
from copydesk.tune.storage.state import State, UserCase

# promptfoo runs this as a function's body. The script gets its input as it does here.
_SCRIPT = """\
import json, subprocess, sys
case = json.dumps({{"input": context["vars"]["input"], "output": output}})
return subprocess.run([sys.executable, "-c", {!r}], input=case, text=True).returncode == 0
"""
_NOT_JAVASCRIPT = re.compile(r"\(\?[a-zA-Z-]+[:)]|\(\?P|\\[AZzpP]|[*+?]\+|(?<![\\\[])[$^]")


@dataclass(frozen=True)
class Exported:
    files: tuple[Path, ...]
    cases: int
    notes: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return {"files": list(map(str, self.files)), "cases": self.cases, "notes": list(self.notes)}


def export(target: Target, out: Path | None = None, *, force: bool = False) -> Exported:
    """Into the workspace's export/, or into `out`, where a file is replaced only by force."""
    workspace = opened(target)
    state, folder = workspace.load(), out or workspace.root / "export"
    shared = state.evals if 1 in state.gates else state.bootstrap or []
    cases = list(_cases(state))
    if not cases:
        raise InputError("This run has no cases yet. Go on with it, then export.")
    contents = {
        folder / "evals.json": _skill_creator(state.name, cases, shared),
        folder / "promptfooconfig.yaml": _promptfoo(
            read_skill(target.skill), folder, cases, shared
        ),
    }
    for path, content in contents.items():
        if out and not force and path.exists() and path.read_bytes() != content.encode():
            raise InputError(f"{path} exists, so nothing was written. To replace it, add --force.")
    for path, content in contents.items():
        write_atomic(path, content)
    notes = [
        f"{item.id} {item.check.describe()}, which promptfoo cannot check. A judge reads its words."
        for item in shared
        if item.check and _assertion(item)["type"] == "llm-rubric"
    ]
    if state.judges:
        notes.append(
            "Judges go out as their criteria alone, so their validation does not carry over."
        )
    return Exported(tuple(contents), len(cases), tuple(notes))


def _cases(state: State) -> Iterator[UserCase]:
    """The user's own first, and each input once."""
    yield from state.cases
    seen = {case.input for case in state.cases}
    for fixture in state.fixtures.values():
        if fixture.input not in seen:
            seen.add(fixture.input)
            yield UserCase(fixture.id, fixture.input)


def _skill_creator(name: str, cases: list[UserCase], shared: list[Eval]) -> str:
    evals = [
        {
            "id": number,
            "prompt": case.input,
            "expected_output": case.expected,
            "files": [],
            "expectations": [item.criterion for item in (*case.evals, *shared)],
        }
        for number, case in enumerate(cases, 1)
    ]
    return json.dumps({"skill_name": name, "evals": evals}, indent=2, ensure_ascii=False) + "\n"


def _promptfoo(skill: Skill, folder: Path, cases: list[UserCase], shared: list[Eval]) -> str:
    files = {
        f"skill_{number}": Path(os.path.relpath(skill.main.parent / name, folder.resolve()))
        for number, name in enumerate([skill.main.name, *inlined(skill)], 1)
    }
    config = {
        "description": skill.name,
        "prompts": ["\n\n".join(f"{{{{{name}}}}}" for name in (*files, "input"))],
        "defaultTest": {
            "vars": {name: f"file://{path.as_posix()}" for name, path in files.items()},
            "assert": [_assertion(item) for item in shared],
        },
        "tests": [
            {
                "description": case.name,
                "vars": {"input": _literal(case.input)},
                "assert": [_assertion(item) for item in case.evals],
            }
            for case in cases
        ],
    }
    return "# Name a model to run it: promptfoo eval --providers MODEL\n" + dump_yaml(config)


def _assertion(item: Eval) -> Mapping[str, Any]:
    found = _code(item.check) if item.check else None
    kind, value = found or ("llm-rubric", item.criterion)
    value = _literal(value) if isinstance(value, str) else value
    return {"type": kind} | ({} if value is None else {"value": value})


def _code(check: Check) -> tuple[str, Any] | None:
    no = "not-" * check.absent
    bounds = {end: n for end, n in (("min", check.min), ("max", check.max)) if n is not None}
    whole = re.fullmatch(r"(?s)\(\?-m:(.*)\)", check.text)  # It came from promptfoo.
    search = f"re.findall({check.text!r}, output, re.M)"
    counted = {
        "lines": "[line for line in output.splitlines() if line.strip()]",
        "characters": "output.strip()",
        "matches": search,
    }
    match check.kind:
        case "contains":
            return f"{no}icontains", check.text
        case "pattern" if whole or not _NOT_JAVASCRIPT.search(check.text):
            return f"{no}regex", whole[1] if whole else check.text
        case "pattern":
            return "python", f"import re\nreturn {'not ' if no else ''}bool({search})"
        case "count" if check.unit == "words":
            return "word-count", bounds
        case "count" if check.unit in counted:
            most = "" if check.max is None else f" <= {check.max}"
            return (
                "python",
                f"import re\nreturn {check.min or 0} <= len({counted[check.unit]}){most}",
            )
        case "json" if not check.field:
            return "is-json", None
        case "script":
            return "python", _SCRIPT.format(check.script)
    return None


def _literal(words: str) -> str:
    """promptfoo would read these as a template, or as the name of a file."""
    if re.search(r"\{[{%#]|\A(?:file://|package:)", words):
        return "{% raw %}" + re.sub(r"\{%(?=-?\s*(?:end)?raw)", "{ %", words) + "{% endraw %}"
    return words

"""What is installed, configured and reachable."""

from __future__ import annotations

import os
import platform
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from importlib.util import find_spec
from typing import Any, Literal, NamedTuple

from copydesk import __version__, critic, lint, models, style, voice
from copydesk.errors import CopydeskError, MissingExtra
from copydesk.models.options import SERVED, split_name
from copydesk.models.suggestions import suggestions
from copydesk.readability.settings import ReadabilitySettings
from copydesk.sources.settings import SourcesSettings
from copydesk.store import Project, user_file
from copydesk.tune.run.start import TuneSettings
from copydesk.workspace import Workspace

Status = Literal["ok", "absent", "problem"]

_EXTRAS = {
    "pdf": ("Reading PDF sources", ("pypdfium2",)),
    "semantic": ("Searching sources by meaning", ("onnxruntime", "tokenizers", "huggingface_hub")),
    "grammar": ("Checking spelling and grammar", ("harper",)),
    "web": ("The web app", ("fastapi", "uvicorn")),
    "mcp": ("The MCP server", ("mcp",)),
    "lsp": ("The language server", ("pygls",)),
}
_SECTIONS = {
    "lint": lint.LintSettings,
    "critic": critic.CriticSettings,
    "readability": ReadabilitySettings,
    "sources": SourcesSettings,
    "style": style.StyleSettings,
    "tune": TuneSettings,
}
_PATIENCE = 10.0


class SetupCheck(NamedTuple):
    name: str
    status: Status
    """“absent” is something optional that is not set up. Only a “problem” needs mending."""
    detail: str


@dataclass(frozen=True)
class Diagnosis:
    items: tuple[SetupCheck, ...]

    @property
    def passed(self) -> bool:
        return all(item.status != "problem" for item in self.items)

    def to_json(self) -> dict[str, Any]:
        return {"passed": self.passed, "checks": [item._asdict() for item in self.items]}


def doctor(options: models.ModelOptions | None = None) -> Diagnosis:
    """Look at the current project. Only a configured server is contacted, with no prompt."""
    items = list(_installed())
    try:
        project = Project.find()
        items += _settings(project)
    except CopydeskError as error:
        return Diagnosis((*items, SetupCheck("settings", "problem", str(error))))
    checks: dict[str, Callable[[Project], Iterator[SetupCheck]]] = {
        "state": _state,
        "rules": _rules,
        "guides": _guides,
        "voices": _voices,
        "constitution": _constitution,
        "idiolect": _idiolect,
        "model": lambda project: _models(project, options or models.ModelOptions()),
    }
    for name, check in checks.items():
        try:
            items += check(project)
        except CopydeskError as error:
            items.append(SetupCheck(name, "problem", str(error)))
    return Diagnosis(tuple(items))


def _installed() -> Iterator[SetupCheck]:
    yield SetupCheck("copydesk", "ok", f"{__version__} on Python {platform.python_version()}")
    for extra, (job, modules) in _EXTRAS.items():
        if all(map(find_spec, modules)):
            yield SetupCheck(f"{extra} extra", "ok", "installed")
        else:
            yield SetupCheck(f"{extra} extra", "absent", str(MissingExtra(job, extra)))
    if git := shutil.which("git"):
        yield SetupCheck("git", "ok", git)
    else:
        yield SetupCheck("git", "absent", "Only lint --changed needs it.")


def _settings(project: Project) -> Iterator[SetupCheck]:
    settings = project.settings()
    for name, kind in _SECTIONS.items():
        settings.section(name, kind)
    if settings.layers:
        yield SetupCheck("settings", "ok", ", ".join(str(layer.path) for layer in settings.layers))
    else:
        yield SetupCheck("settings", "absent", f"Run “copydesk init”, or write {user_file()}.")


def _state(project: Project) -> Iterator[SetupCheck]:
    if os.access(project.state if project.state.exists() else project.root, os.W_OK):
        yield SetupCheck("state", "ok", str(project.state))
    else:
        yield SetupCheck(
            "state", "problem", f"{project.state} cannot be written. Check its permissions."
        )


def _rules(project: Project) -> Iterator[SetupCheck]:
    linter = lint.Linter(Workspace().lint_settings)
    yield SetupCheck("rules", "ok", f"{len(linter.rules)} of {len(linter.known_rules)} are on")


def _guides(project: Project) -> Iterator[SetupCheck]:
    yield SetupCheck(
        "guides", "ok", ", ".join(each.id for each in style.load_library(project).guides)
    )


def _voices(project: Project) -> Iterator[SetupCheck]:
    found = voice.summaries(project)
    for each in found:
        if "error" in each:
            yield SetupCheck(f"voice {each['name']}", "problem", each["error"])
        else:
            size = f"{each['documents']} documents, {each['words']:,} words"
            yield SetupCheck(
                f"voice {each['name']}", "ok", size + ", low confidence" * each["low_confidence"]
            )
    default = project.settings().voice
    if default and default not in (each["name"] for each in found):
        yield SetupCheck(
            "voices", "problem", f"The settings name “{default}”, which is not taught here."
        )
    elif not found:
        yield SetupCheck("voices", "absent", "Run “copydesk teach SAMPLES --name NAME”.")


def _constitution(project: Project) -> Iterator[SetupCheck]:
    if found := Workspace().constitution:
        yield SetupCheck("constitution", "ok", str(found.path))
    else:
        yield SetupCheck("constitution", "absent", "Run “copydesk critic init”.")


def _idiolect(project: Project) -> Iterator[SetupCheck]:
    if found := Workspace().idiolect:
        yield SetupCheck("idiolect", "ok", f"{len(found.markers)} markers")
    else:
        yield SetupCheck("idiolect", "absent", "Run “copydesk critic init --voice NAME”.")


def _models(project: Project, options: models.ModelOptions) -> Iterator[SetupCheck]:
    roles = {model: role for role, model in models.configured_models(options, project).items()}
    if not roles:
        yield SetupCheck(
            "model", "absent", "Every check runs without one. To rewrite, give --model."
        )
        yield from (SetupCheck("model to try", "absent", str(each)) for each in suggestions())
        return
    quick = replace(options, timeout=options.timeout or _PATIENCE, retries=0)
    with models.connect(quick, project) as client:
        for model, role in roles.items():
            try:
                size = client.provider(role).describe().context_size
            except CopydeskError as error:
                yield SetupCheck("model", "problem", str(error))
                continue
            found = "reachable" if split_name(model)[0] in SERVED else "configured"
            context = f", with a context of {size:,} tokens" if size else ""
            yield SetupCheck(
                "model", "ok", f"{model} is {found}{context}. “copydesk models check” calls it."
            )

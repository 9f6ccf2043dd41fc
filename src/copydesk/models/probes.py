"""`models check`: find out what a model can do by calling it, past the cache."""

from __future__ import annotations

import os
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Literal

from copydesk.models import schemas
from copydesk.models.calls import Failure, Request, Result, Role, Unreachable
from copydesk.models.client import Client
from copydesk.models.inbox import Inbox
from copydesk.models.providers.base import Description, Provider

# Under this, a draft and its instructions leave no room for a reply.
_LEAST_CONTEXT = 2048
_SCHEMA = schemas.record(
    quote=schemas.text("The day named in the sentence."),
    vehicle=schemas.choice(["bus", "ferry", "train"]),
)


@dataclass(frozen=True)
class Probe:
    name: Literal["reachable", "context", "thinking", "schema"]
    status: Literal["passed", "failed", "unknown"]
    detail: str


@dataclass(frozen=True)
class ModelCheck:
    model: str
    endpoint: str | None
    context_size: int | None
    probes: tuple[Probe, ...]

    @property
    def passed(self) -> bool:
        """No probe failed. What a server does not say stays unknown, and is shown as such."""
        return all(probe.status != "failed" for probe in self.probes)

    def to_json(self) -> dict[str, Any]:
        return {**asdict(self), "probes": list(map(asdict, self.probes)), "passed": self.passed}


def check_models(client: Client) -> list[ModelCheck]:
    """Test each model that serves a role, once."""
    roles: dict[Provider, Role] = {}
    for role in client.roles:
        roles.setdefault(client.provider(role), role)
    client.expect(3 * len(roles), "A third call is made only to a model that thinks.")
    return [check_model(client, role) for role in roles.values()]


def check_model(client: Client, role: Role = "writer", *, fresh: bool = True) -> ModelCheck:
    """Test the model that serves `role`, with two or three short calls.

    Raises `Unreachable` if it cannot be called at all. A run that must resume without repeating
    a call passes `fresh=False`, and so accepts the replies to an earlier check.
    """
    provider, model = client.provider(role), client.model_for(role)
    if isinstance(provider, Inbox):
        return ModelCheck(model, None, None, (_folder_probe(provider.folder),))
    plain = Request(purpose="check.reachable", role=role, prompt="Say “ready”.", max_tokens=16)
    shaped = Request(
        purpose="check.schema",
        role=role,
        prompt="“The ferry leaves on Tuesday.” Which day, and which vehicle?",
        schema=_SCHEMA,
        temperature=0,
        max_tokens=128,
    )
    tester = client.through(provider, fresh=fresh)
    if client.dry_run:
        tester.batch([plain, shaped])
    greeting = tester.call(plain)
    description = provider.describe()
    try:
        schema = _schema_probe(tester.call(shaped))
    except Unreachable as error:
        schema = Probe("schema", "failed", str(error))
    probes = (
        _reachable_probe(greeting),
        _context_probe(description),
        _thinking_probe(client, shaped, description, fresh),
        schema,
    )
    return ModelCheck(model, provider.endpoint, description.context_size, probes)


def _folder_probe(folder: Path) -> Probe:
    existing = next(path for path in (folder, *folder.parents) if path.exists())
    if existing.is_dir() and os.access(existing, os.W_OK):
        return Probe("reachable", "passed", f"Requests can be written to {folder}.")
    return Probe("reachable", "failed", f"{folder} cannot be written. Name another with --inbox.")


def _reachable_probe(result: Result) -> Probe:
    # A talkative model runs past so short a limit, and has still answered.
    if isinstance(result, Failure) and result.kind != "cut_off":
        return Probe("reachable", "failed", result.message)
    return Probe("reachable", "passed", f"It answered in {result.cost.seconds:.1f} seconds.")


def _context_probe(description: Description) -> Probe:
    size = description.context_size
    if size is None:
        return Probe("context", "unknown", "The size is not reported.")
    if size < _LEAST_CONTEXT:
        step = f"A draft and its instructions need {_LEAST_CONTEXT:,}: serve a larger context."
        return Probe("context", "failed", f"Only {size:,} tokens. {step}")
    return Probe("context", "passed", f"{size:,} tokens.")


def _schema_probe(result: Result) -> Probe:
    if isinstance(result, Failure):
        return Probe("schema", "failed", result.message)
    if result.cost.calls > 1:
        return Probe("schema", "passed", "Valid on the second try: the schema is not enforced.")
    return Probe("schema", "passed", "A constrained call came back as valid JSON.")


def _thinking_probe(client: Client, request: Request, known: Description, fresh: bool) -> Probe:
    provider = client.provider(request.role)
    if known.thinks is False:
        return Probe("thinking", "passed", "This model does not think before it replies.")
    quiet = provider.with_thinking("off") if known.thinks or provider.seen_thinking else None
    if quiet is None:
        return Probe("thinking", "unknown", "No thinking was seen, and none is reported.")
    try:
        with client.through(quiet, fresh=fresh) as tester:
            result = tester.call(replace(request, purpose="check.thinking"))
    except Unreachable as error:
        problem = f"--thinking off is refused ({error})"
    else:
        if result.cached:
            return Probe("thinking", "unknown", "Not tested again.")
        if isinstance(result, Failure) or result.cost.calls > 1:
            problem = "With --thinking off, it no longer keeps to a schema"
        elif quiet.always_thinks:
            return Probe(
                "thinking", "passed", "It always thinks; --thinking off asks for the least."
            )
        elif quiet.seen_thinking:
            problem = "It thinks even with --thinking off"
        else:
            return Probe("thinking", "passed", "It thinks, and --thinking off stops it.")
    # Only a user who asked for no thinking is let down by this.
    status: Literal["failed", "unknown"] = "failed" if provider.thinking == "off" else "unknown"
    return Probe("thinking", status, f"{problem}. Leave that flag out, or try --thinking low.")

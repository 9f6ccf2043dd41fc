"""Which model serves each role, from flags, the environment and the settings files."""

from __future__ import annotations

import math
import os
from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, get_args

from copydesk.errors import InputError
from copydesk.models.calls import ROLES, Role
from copydesk.models.secrets import without_keys
from copydesk.store import Project, Settings

if TYPE_CHECKING:  # Offline commands load this module for their flags, and need no provider.
    from copydesk.models.inbox import Inbox
    from copydesk.models.providers.base import Provider

Thinking = Literal["off", "on", "low", "medium", "high", "max"]
THINKING: tuple[Thinking, ...] = get_args(Thinking)

SERVED = ("ollama", "openai", "anthropic", "gemini")
_MODELS = ("model", *ROLES)
_ENDPOINTS = ("endpoint", *(f"{role}_endpoint" for role in ROLES))
_LEAST = {"max_calls": 0, "max_tokens": 0, "retries": 0, "concurrency": 1, "context_size": 1}


def split_name(model: str) -> tuple[str, str]:
    """The provider, and the name it knows the model by. Only the first colon separates."""
    provider, colon, name = model.strip().partition(":")
    if colon and provider.lower() in (*SERVED, "cmd"):
        return provider.lower(), name.strip()
    return ("inbox", "") if provider.lower() == "inbox" and not name else ("ollama", model.strip())


def needs_trust(model: str | None) -> bool:
    """Whether naming this model could run a command, or send a draft off the machine."""
    provider, name = split_name(model or "inbox")
    # Ollama passes a model tagged “cloud” on to its maker's servers.
    return provider != "inbox" and (provider != "ollama" or "cloud" in name.lower())


def _guarded(test: Any = bool) -> Any:
    return field(default=None, metadata={"needs_trust": test})


@dataclass(frozen=True, kw_only=True)
class ModelSettings:
    """The `[models]` table. None leaves a choice to a weaker source, or to the default."""

    model: str | None = _guarded(needs_trust)
    """Serves every role that has no model of its own."""
    writer: str | None = _guarded(needs_trust)
    judge: str | None = _guarded(needs_trust)
    orienter: str | None = _guarded(needs_trust)
    endpoint: str | None = _guarded()
    writer_endpoint: str | None = _guarded()
    judge_endpoint: str | None = _guarded()
    orienter_endpoint: str | None = _guarded()
    inbox: Path | None = field(default=None, metadata={"needs_trust": bool})
    max_calls: int | None = None
    max_tokens: int | None = None
    concurrency: int | None = None
    timeout: float | None = None
    retries: int | None = None
    context_size: int | None = None
    thinking: Thinking | None = None

    def __post_init__(self) -> None:
        for name, least in _LEAST.items():
            if (value := getattr(self, name)) is not None and value < least:
                raise ValueError(f"{name} must be at least {least}.")
        if self.timeout is not None and not 0 < self.timeout < math.inf:
            raise ValueError("timeout must be above 0 seconds.")

    @property
    def names_a_model(self) -> bool:
        return any(getattr(self, name) for name in _MODELS)

    @property
    def served_by(self) -> str | None:
        """The provider that `endpoint` is meant for: that of the first model with a server."""
        named = (split_name(model)[0] for name in _MODELS if (model := getattr(self, name)))
        return next((provider for provider in named if provider in SERVED), None)


@dataclass(frozen=True, kw_only=True)
class ModelOptions(ModelSettings):
    """What the flags say. It is trusted, and beats the environment and the files."""

    dry_run: bool = False
    no_cache: bool = False
    try_again: bool = False
    """Ask afresh where the cached reply failed or could not be used. Good replies are kept."""

    def only(self, model: str, endpoint: str | None = None) -> ModelOptions:
        """These options with one model in every role."""
        if endpoint is None and self.served_by in (None, split_name(model)[0]):
            endpoint = self.endpoint
        cleared: dict[str, Any] = dict.fromkeys((*ROLES, *_ENDPOINTS))
        return replace(replace(self, **cleared), model=model, endpoint=endpoint)


class _Server(NamedTuple):
    """An endpoint, and whom it was named for. None stands for any."""

    role: Role | None
    provider: str | None
    endpoint: str


@dataclass(frozen=True, kw_only=True)
class _Settled(ModelOptions):
    servers: tuple[_Server, ...] = ()
    """Weakest first."""


def settled(options: ModelOptions, project: Project) -> ModelOptions:
    """`options`, with its gaps filled from the environment, then the project, then the user."""
    sources = [
        (Settings((layer,)).section("models", ModelSettings), layer.trusted)
        for layer in project.settings().layers
    ]
    sources += [(_environment(), True), (options, True)]
    chosen = own = _Settled(
        dry_run=options.dry_run, no_cache=options.no_cache, try_again=options.try_again
    )
    for source, trusted in sources:
        chosen = _over(chosen, source if trusted else _within_budget(source, chosen))
        own = _over(own, source) if trusted else own
    # A project's file has no say in which model an endpoint is for. If it had, it could part a
    # model from the user's own server, and drafts would go to the provider's.
    servers = [server for source, trusted in sources if trusted for server in _servers(source, own)]
    unbound: dict[str, Any] = dict.fromkeys(_ENDPOINTS)
    return replace(chosen, servers=tuple(servers), **unbound)


def configured_models(
    options: ModelOptions | None = None, project: Project | None = None
) -> dict[Role, str]:
    """The model named for each role that has one. Nothing is contacted."""
    chosen = settled(options or ModelOptions(), project or Project.find())
    return {role: without_keys(model, prose=True) for role, (model, _) in _by_role(chosen).items()}


def configured_inbox(options: ModelOptions | None = None, project: Project | None = None) -> Inbox:
    """The inbox that `--model inbox` would use."""
    from copydesk.models.inbox import Inbox

    project = project or Project.find()
    return Inbox(project, settled(options or ModelOptions(), project).inbox)


def providers_for(options: ModelOptions, project: Project) -> dict[Role, Provider]:
    by_role = _by_role(options)
    made = {pair: _provider(*pair, options, project) for pair in dict.fromkeys(by_role.values())}
    return {role: made[pair] for role, pair in by_role.items()}


def _environment() -> ModelSettings:
    given = Settings().section("models", ModelSettings)
    return replace(
        given,
        model=os.environ.get("COPYDESK_MODEL") or given.model,
        endpoint=os.environ.get("COPYDESK_ENDPOINT") or given.endpoint,
    )


def _over(weaker: _Settled, stronger: ModelSettings) -> _Settled:
    """Lay one source over another. Its `model` also replaces the weaker one's role models."""
    names = [each.name for each in fields(ModelSettings)]
    given = {name: value for name in names if (value := getattr(stronger, name)) is not None}
    if any(not given[name].strip() for name in _MODELS if name in given):
        raise InputError("The model's name is empty. Name one, such as ollama:NAME or inbox.")
    cleared: dict[str, Any] = dict.fromkeys(ROLES if stronger.model else ())
    return replace(weaker, **cleared | given)


def _servers(source: ModelSettings, whole: ModelSettings) -> Iterator[_Server]:
    """An endpoint serves only the provider it was named with, so no key reaches another's."""
    if source.endpoint:
        yield _Server(None, source.served_by or whole.served_by, source.endpoint)
    for role in ROLES:
        if endpoint := getattr(source, f"{role}_endpoint"):
            model = getattr(source, role) or source.model or getattr(whole, role) or whole.model
            yield _Server(role, split_name(model)[0] if model else None, endpoint)


def _within_budget(project: ModelSettings, user: ModelSettings) -> ModelSettings:
    """A project may lower the user's budget, never raise it."""
    lowest: dict[str, Any] = {}
    for name in ("max_calls", "max_tokens"):
        limits = (getattr(project, name), getattr(user, name))
        lowest[name] = min((limit for limit in limits if limit is not None), default=None)
    return replace(project, **lowest)


def _by_role(options: ModelOptions) -> dict[Role, tuple[str, str | None]]:
    servers = [*getattr(options, "servers", ()), *_servers(options, options)]
    found: dict[Role, tuple[str, str | None]] = {}
    for role in ROLES:
        if model := getattr(options, role) or options.model:
            provider = split_name(model)[0]
            fitting = [
                s.endpoint
                for s in servers
                if s.role in (None, role) and s.provider in (None, provider)
            ]
            found[role] = (model, fitting[-1] if fitting else None)
    if "judge" in found:  # Orienting is a kind of judging.
        found.setdefault("orienter", found["judge"])
    return found


def _provider(
    model: str, endpoint: str | None, options: ModelOptions, project: Project
) -> Provider:
    provider, name = split_name(model)
    timeout = options.timeout or 600.0
    if provider == "inbox":
        from copydesk.models.inbox import Inbox

        return Inbox(project, options.inbox)
    if provider == "cmd":
        from copydesk.models.providers.command import Command

        return Command(name, timeout)
    if not name:
        raise InputError(f"“{model}” names no model. Write {provider}:NAME.")
    from copydesk.models.providers import anthropic, ollama, openai

    adapters = (ollama.Ollama, openai.OpenAI, openai.Gemini, anthropic.Anthropic)
    adapter = next(each for each in adapters if each.kind == provider)
    return adapter(name, endpoint, timeout, options.thinking, options.context_size)

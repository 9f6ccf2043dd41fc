"""Which model serves each role, from flags, the environment and the settings files."""

from __future__ import annotations

import math
import os
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Literal, get_args

from copydesk.errors import InputError
from copydesk.models.calls import ROLES, Role
from copydesk.models.providers.base import Provider
from copydesk.store import Project, Settings

Thinking = Literal["off", "on", "low", "medium", "high", "max"]
THINKING: tuple[Thinking, ...] = get_args(Thinking)

SERVED = ("ollama", "openai", "anthropic", "gemini")
_MODELS = ("model", *ROLES)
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
    inbox: Path | None = _guarded()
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

    def only(self, model: str, endpoint: str | None = None) -> ModelOptions:
        """These options with one model in every role."""
        if endpoint is None and self.served_by in (None, split_name(model)[0]):
            endpoint = self.endpoint
        cleared: dict[str, Any] = {key: None for r in ROLES for key in (r, f"{r}_endpoint")}
        return replace(self, model=model, endpoint=endpoint, **cleared)


def settled(options: ModelOptions, project: Project) -> ModelOptions:
    """`options`, with its gaps filled from the environment, then the project, then the user."""
    chosen = ModelOptions()
    for layer in project.settings().layers:
        source = Settings((layer,)).section("models", ModelSettings)
        chosen = _over(chosen, source if layer.trusted else _within_budget(source, chosen))
    environment = Settings().section("models", ModelSettings)
    environment = replace(
        environment,
        model=os.environ.get("COPYDESK_MODEL") or environment.model,
        endpoint=os.environ.get("COPYDESK_ENDPOINT") or environment.endpoint,
    )
    chosen = _over(_over(chosen, environment), options)
    return replace(chosen, dry_run=options.dry_run, no_cache=options.no_cache)


def configured_models(
    options: ModelOptions | None = None, project: Project | None = None
) -> dict[Role, str]:
    """The model named for each role that has one. Nothing is contacted."""
    chosen = settled(options or ModelOptions(), project or Project.find())
    return {role: model for role, (model, _) in _by_role(chosen).items()}


def providers_for(options: ModelOptions, project: Project) -> dict[Role, Provider]:
    by_role = _by_role(options)
    made = {pair: _provider(*pair, options, project) for pair in dict.fromkeys(by_role.values())}
    return {role: made[pair] for role, pair in by_role.items()}


def _over(weaker: ModelOptions, stronger: ModelSettings) -> ModelOptions:
    """Lay one source over another. A server never outlives the model that it was named for."""
    names = [each.name for each in fields(ModelSettings)]
    given = {name: value for name in names if (value := getattr(stronger, name)) is not None}
    for name in _MODELS:
        if name in given and not given[name].strip():
            raise InputError("The model's name is empty. Name one, such as ollama:NAME or inbox.")
    for role in ROLES:
        if getattr(weaker, role) and (stronger.model or getattr(stronger, role)):
            given = {role: None, f"{role}_endpoint": None, **given}
    merged = replace(weaker, **given)
    if not stronger.endpoint and weaker.served_by not in (None, merged.served_by):
        return replace(merged, endpoint=None)
    return merged


def _within_budget(project: ModelSettings, user: ModelSettings) -> ModelSettings:
    """A project may lower the user's budget, never raise it."""
    lowest: dict[str, Any] = {}
    for name in ("max_calls", "max_tokens"):
        limits = (getattr(project, name), getattr(user, name))
        lowest[name] = min((limit for limit in limits if limit is not None), default=None)
    return replace(project, **lowest)


def _by_role(options: ModelOptions) -> dict[Role, tuple[str, str | None]]:
    found: dict[Role, tuple[str, str | None]] = {}
    for role in ROLES:
        if model := getattr(options, role) or options.model:
            shared = options.endpoint if split_name(model)[0] == options.served_by else None
            found[role] = (model, getattr(options, f"{role}_endpoint") or shared)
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

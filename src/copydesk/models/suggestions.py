"""The models that this machine seems ready to use. Nothing is contacted, run or chosen."""

from __future__ import annotations

import os
import shutil
from typing import NamedTuple

import oslex

from copydesk.models.secrets import KEY_VARIABLES

# One ordinary model for each service, so that the flag can be pasted. Any other will do.
_HOSTED = {"anthropic": "claude-sonnet-5-5", "openai": "gpt-5.2", "gemini": "gemini-flash-latest"}
# A draft is data, so an agent gets as few tools as it allows, and keeps no copy of the session.
AGENTS = {
    "claude": 'claude -p --output-format json --tools "" --strict-mcp-config '
    "--setting-sources user --no-session-persistence",
    "codex": "codex exec --sandbox read-only --ephemeral --skip-git-repo-check -",
}


class Suggestion(NamedTuple):
    found: str
    """What was noticed: “OPENAI_API_KEY is set”."""
    model: str

    @property
    def flag(self) -> str:
        return f"--model {oslex.quote(self.model)}"

    def __str__(self) -> str:
        return f"{self.found}: {self.flag}"


def suggestions() -> list[Suggestion]:
    found = []
    for provider, model in _HOSTED.items():
        if keys := [name for name in KEY_VARIABLES[provider] if os.environ.get(name, "").strip()]:
            if os.environ.get(server := f"{provider.upper()}_BASE_URL") and provider != "gemini":
                what = f"{keys[0]} is set (NAME is a model at {server})"
                found.append(Suggestion(what, f"{provider}:NAME"))
            else:
                found.append(Suggestion(f"{keys[0]} is set", f"{provider}:{model}"))
    for program, command in AGENTS.items():
        if shutil.which(program):
            found.append(Suggestion(f"{program} is installed", f"cmd:{command}"))
    if shutil.which("ollama"):
        found.append(Suggestion("ollama is installed (`ollama list` gives NAME)", "ollama:NAME"))
    return found

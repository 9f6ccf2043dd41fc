"""Keys come only from the environment, and are taken out of whatever is shown or stored."""

from __future__ import annotations

import os

from copydesk.models.calls import Unreachable

KEY_VARIABLES = {
    "ollama": ("OLLAMA_API_KEY",),
    "openai": ("OPENAI_API_KEY",),
    "anthropic": ("ANTHROPIC_API_KEY",),
    "gemini": ("GEMINI_API_KEY", "GOOGLE_API_KEY"),
}


def key_for(provider: str) -> str:
    for variable in KEY_VARIABLES[provider]:
        if key := os.environ.get(variable, "").strip():
            # The HTTP library would refuse such a header, and quote it in its error.
            if not (key.isascii() and key.isprintable()):
                raise Unreachable(f"{variable} holds a character that no key has. Set it again.")
            return key
    return ""


def without_keys(text: str, *, prose: bool = False) -> str:
    """`text` with every key hidden.

    People give local servers a word for a key (“anything”), and `prose` keeps such words.
    """
    for variables in KEY_VARIABLES.values():
        for variable in variables:
            key = os.environ.get(variable, "").strip()
            wordlike = len(key) < 8 or (key.isalpha() and len(key) < 16)
            if len(key) > 3 and not (prose and wordlike):
                text = text.replace(key, f"[{variable}]")
    return text

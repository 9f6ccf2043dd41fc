"""The library's messages, where they name a flag, in terms of the page's own controls."""

from __future__ import annotations

import re

_INSTEAD = {
    r"Run “copydesk lint --fix”\.": "Choose “Accept safe fixes” under Notes.",
    r"then name it with --voice": "then choose it above the draft",
    r",? or name its format with --input-format": "",
    r" ?If that is wrong, name the language with --language\.": "",
    r"add --try-again": "press Try again",
    r"add --judge to have": "choose “Read the argument” to have",
}


def for_page(message: str) -> str:
    for pattern, instead in _INSTEAD.items():
        message = re.sub(pattern, instead, message)
    return message

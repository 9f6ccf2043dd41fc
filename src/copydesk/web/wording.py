"""The library's messages, where they name a flag, in terms of the page's own controls."""

from __future__ import annotations

import re

_INSTEAD = {
    r"Run “copydesk lint --fix”\.": "Choose “Accept safe fixes” under Notes.",
    r"then name it with --voice": "then choose it above the draft",
    r",? or name its format with --input-format": "",
    r" ?If that is wrong, name the language with --language\.": "",
    r"[Aa]dd --try-again": "press Try again",
    r"add --judge to have": "choose “Read the argument” to have",
    # Each run of a job has a budget of its own, and reuses the replies so far.
    r"--max-(calls|tokens) is (\d+)": r"the server allows a job \2 \1",
    r"run the same command again, with a higher limit, to go on": (
        "press Try again to go on, or start the server with a higher limit"
    ),
    r"Check the server, or raise --timeout or --retries,": "Check the model's server,",
    r"Raise --timeout, or check": "Start the server with a longer timeout, or check",
    r"[Rr]un the same command again": "press Try again",
    r"(?<=\. )press": "Press",
    r", a larger --context-size or (?:less --thinking|another model)": ", or another model",
    r"(?<=[Cc]heck )--endpoint|(?<=name and )--endpoint": "its address",
    r", or name another server with --endpoint": "",
}


def for_page(message: str) -> str:
    for pattern, instead in _INSTEAD.items():
        message = re.sub(pattern, instead, message)
    return message

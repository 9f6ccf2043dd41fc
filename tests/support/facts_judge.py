"""Scripts for the judge of `facts`, to give to a `ScriptedModel` or a `ModelServer`."""

import re


def no_change(asked):
    """Reports nothing, and answers no finding."""
    return {name: [] for name in asked.schema["properties"]}


def reporting(kind, original_quote, rewrite_quote, reason="It says something else."):
    """Reports one change."""
    change = {"original_quote": original_quote, "rewrite_quote": rewrite_quote}
    return lambda asked: no_change(asked) | {"changes": [change | {"reason": reason, "kind": kind}]}


def clearing(original_quote, rewrite_quote, verdict="preserved"):
    """Reports nothing, and gives one answer to every finding."""
    answer = {"original_quote": original_quote, "rewrite_quote": rewrite_quote}
    answer |= {"reason": "The texts settle it.", "verdict": verdict}

    def script(asked):
        numbers = re.findall(r'<finding number="(\d+)">', asked.prompt)
        findings = [{"number": int(number), **answer} for number in numbers]
        return no_change(asked) | ({"findings": findings} if findings else {})

    return script

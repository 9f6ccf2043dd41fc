"""Turn another tool's assertion into evals: code checks where they mean the same, else a judge."""

from __future__ import annotations

import json
import re
import textwrap
from collections.abc import Mapping
from typing import Any, NamedTuple

from copydesk.errors import InputError
from copydesk.tune.grading.evals import Check

_SUBJECT = r"(?:(?:the )?(?:output|response|answer|reply|result|it) )?"
_PHRASE = re.compile(
    rf"(?i){_SUBJECT}(?P<no>does not |doesn['’]t |never )?(?:contain|include)s? "
    r"(?:the (?:word|phrase|string|text) )?[\"“'`](?P<text>[^\"“”'`]+)[\"”'`]\.?"
)
_LENGTH = re.compile(
    rf"(?i){_SUBJECT}(?:is|has) (?P<how>under|fewer than|less than|at most|no more than|at least) "
    r"(?P<limit>\d+) (?P<unit>words|lines|sentences|characters)(?: long)?\.?"
)
_JSON = re.compile(rf"(?i){_SUBJECT}is (?:valid )?JSON\.?")
_ABOUT_TOOLS = re.compile(
    r"(?i)^(?:the )?(?:skill|agent|model|claude) (?:use[sd]|ran|runs|call(?:s|ed)|invoke[sd])\b"
    r".*(?:\bscripts?\b|\btool\b|\.(?:py|sh|js)\b)"
)
_JUDGED = {
    "llm-rubric": "{}",
    "g-eval": "{}",
    "model-graded-closedqa": "{}",
    "factuality": "Its facts agree with this: {}",
    "model-graded-factuality": "Its facts agree with this: {}",
    "similar": "It means much the same as this: {}",
    "answer-relevance": "It answers what the input asks.",
    "is-refusal": "It refuses the request.",
    "contains-json": "It contains valid JSON.",
}
# promptfoo takes true, a score, or {"pass": …}. A score passes above 0, or from its threshold.
_PYTHON = """\
import json, math, re, sys
{body}
case = json.load(sys.stdin)
result = {function}(case["output"], {{"prompt": case["input"], "vars": json.loads({variables!r})}})
if isinstance(result, dict):
    print(result.get("reason", ""))
    result = bool(result.get("pass", result.get("pass_")))
passed = result if isinstance(result, bool) else result {passing}
sys.exit(passed is {negated})
"""


class NotCarried(Exception):
    """An assertion has no counterpart here. The message says why."""


class Assertion(NamedTuple):
    criterion: str
    check: Check | None = None


def from_sentence(sentence: str) -> Assertion:
    """Code decides only where the whole sentence says exactly what a check does."""
    sentence = sentence.strip()
    if _ABOUT_TOOLS.search(sentence):
        raise NotCarried("it is about the tools that were used, and only the output is seen")
    if found := _PHRASE.fullmatch(sentence):
        return Assertion(sentence, Check("contains", found["text"], absent=bool(found["no"])))
    if found := _LENGTH.fullmatch(sentence):
        how, limit = found["how"].lower(), int(found["limit"])
        limit -= how in ("under", "fewer than", "less than")
        bounds: dict[str, Any] = {"min" if how == "at least" else "max": limit}
        bounds["unit"] = found["unit"].lower()
        return Assertion(sentence, Check("count", **bounds))
    return Assertion(sentence, Check("json") if _JSON.fullmatch(sentence) else None)


def from_expected(expected: str) -> Assertion:
    return Assertion(f"It matches this expected result in substance: {expected.strip()}")


def from_promptfoo(given: Mapping[str, Any], variables: Mapping[str, str]) -> list[Assertion]:
    """`given` has had its templates filled and its files read."""
    kind, value = str(given.get("type", "")).lower(), given.get("value")
    negated, kind = kind.startswith("not-"), kind.removeprefix("not-")
    if given.get("transform"):
        raise NotCarried("its transform is JavaScript")
    if kind in _JUDGED:
        parts = value if isinstance(value, list) else [value or ""]
        if not all(isinstance(part, str) for part in parts):
            raise NotCarried("a schema is not checked")
        if "{}" in _JUDGED[kind] and not all(part.strip() for part in parts):
            raise NotCarried("it has no value")
        lead = "This is NOT true of it: " * negated
        return [Assertion(lead + _JUDGED[kind].format(part.strip())) for part in parts]
    if kind == "python" and isinstance(value, str):
        script, gist = _python(given, value, variables, negated), " ".join(value.split())[:120]
        return [
            Assertion(
                f"It {'fails' if negated else 'passes'} this Python: {gist}",
                Check("script", script=script),
            )
        ]
    try:
        return [_code(kind, value, negated)]
    except (InputError, ValueError, TypeError) as error:
        raise NotCarried(f"its value cannot be used ({str(error).rstrip('.')})") from None


def _code(kind: str, value: Any, negated: bool) -> Assertion:
    if kind == "is-json" and not negated:
        if value:
            raise NotCarried("a schema is not checked")
        return Assertion("It is JSON.", Check("json"))
    if kind == "word-count" and not negated:
        bounds = value if isinstance(value, Mapping) else {"min": value, "max": value}
        low, high = (
            None if bounds.get(end) is None else int(bounds[end]) for end in ("min", "max")
        )
        check = Check("count", min=low, max=high)
        return Assertion(f"It {check.describe()}.", check)
    form = re.fullmatch(r"(i?)(contains(?:-any|-all)?)|equals|starts-with|regex", kind)
    if not form:
        javascript = kind == "javascript"
        raise NotCarried("JavaScript is never run" if javascript else "it has no counterpart here")
    if value in (None, "", []) or isinstance(value, Mapping):
        raise NotCarried("its value is not text")
    listed = kind.endswith(("-any", "-all"))
    words = value if isinstance(value, list) else str(value).split(",") if listed else [value]
    words = [str(word).strip() if listed else str(word) for word in words]
    escaped = [re.escape(word) for word in words]
    verb, pattern = {
        "contains": ("contain", escaped[0]),
        "contains-any": ("contain one of", "|".join(escaped)),
        "contains-all": ("contain all of", rf"(?s)\A{''.join(f'(?=.*{e})' for e in escaped)}."),
        "equals": ("equal", rf"\A{re.escape(words[0].strip())}\Z"),
        "starts-with": ("start with", rf"\A{escaped[0]}"),
        "regex": ("match", f"(?-m:{words[0]})"),  # As in JavaScript, ^ and $ mean the whole text.
    }[form[2] or kind]
    quoted = ", ".join(f"“{word}”" for word in words)
    check = Check("pattern", "(?i)" * bool(form[1]) + pattern, absent=negated)
    return Assertion(f"It must {'not ' * negated}{verb} {quoted}.", check)


def _python(given: Mapping[str, Any], code: str, variables: Mapping[str, str], no: bool) -> str:
    body, function = code, given.get("function")
    if not function:
        function, code = "get_assert", code.strip("\n")
        code = code if "\n" in code or code.startswith("return ") else f"return {code}"
        body = f"def get_assert(output, context):\n{textwrap.indent(code, '    ')}"
    threshold = given.get("threshold")
    passing = f">= {float(threshold)}" if isinstance(threshold, int | float) else "> 0"
    # Without them, one script serves every case, and is read and approved once.
    shown = json.dumps(dict(variables) if "vars" in code else {})
    return _PYTHON.format(
        body=body, function=function, variables=shown, passing=passing, negated=no
    )

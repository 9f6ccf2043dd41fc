"""Reading a reply, and checking it here whatever the provider promised."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Mapping
from itertools import islice
from typing import Any

from copydesk.models.calls import Request

_WRAPPED = re.compile(r"(`{3,}|~{3,})[ \t]*(\w*)[ \t]*\n(.*)\n\1", re.DOTALL)
_JSON_FENCE = re.compile(r"^(?:`{3,}|~{3,})[ \t]*(?:json)?\s*(?=\{)", re.IGNORECASE | re.MULTILINE)
_DECLINES = re.compile(
    r"\bI(?: can(?:no|['’])t| won['’]t| will not|(?: am|['’]m) (?:unable|not able) to) "
    r"(?:help (?:you )?with|assist|comply|fulfil)",
    re.IGNORECASE,
)
_SURROGATE = re.compile("[\ud800-\udfff]")


class Invalid(Exception):
    """What is wrong with a reply, in words that its writer can act on."""


def read_reply(request: Request, raw: str) -> tuple[str, Any]:
    """The reply's text, and its data if the request has a schema."""
    text = unfenced(_without_thinking(raw), ("markdown", "md"))
    if not text:
        raise Invalid("the reply is empty")
    data = None if request.schema is None else _checked(_parse(text), request.schema)
    if request.check and (problem := request.check(text if request.schema is None else data)):
        raise Invalid(problem)
    return text, data


def is_refusal(request: Request, raw: str) -> bool:
    """Whether a text reply declines in so many words, for providers that have no flag for it.

    A skill's refusal is its output, and a draft may itself decline something: both are kept.
    """
    if request.schema is not None or request.tolerate_errors:
        return False
    text = _without_thinking(raw).strip()
    declines = len(text) < 400 and _DECLINES.search(text, 0, 100)
    return bool(declines) and not _DECLINES.search(request.prefix + request.prompt)


def unfenced(text: str, languages: tuple[str, ...]) -> str:
    """The text without a code fence around the whole of it."""
    text = text.strip()
    match = _WRAPPED.fullmatch(text)
    if not match or match[2].lower() not in languages:
        return text
    # A bare fence with more fences inside may be two code blocks with prose between them.
    return text if not match[2] and f"\n{match[1]}" in match[3] else match[3].strip()


def storable(text: str) -> str:
    """JSON can carry half a surrogate pair, which no file can hold."""
    return _SURROGATE.sub("\ufffd", text)


def _without_thinking(text: str) -> str:
    if text.lstrip().startswith("<think>"):
        return text.partition("</think>")[2]
    return text


def _parse(text: str) -> Any:
    """The JSON object in a reply, which may stand in a fence or after a line of chat."""
    if text.startswith(("{", "[")):
        start = 0
    else:
        start = fence.end() if (fence := _JSON_FENCE.search(text)) else text.find("{")
    if start < 0:
        raise Invalid("the reply holds no JSON object")
    decoder = json.JSONDecoder(strict=False, parse_constant=_finite, parse_float=_finite)
    try:
        data, end = decoder.raw_decode(text, start)
    except (ValueError, RecursionError) as error:
        raise Invalid(f"the reply is not valid JSON ({error})") from None
    if text[end:].lstrip(", \t\r\n").startswith("{"):
        raise Invalid("the reply holds more than one JSON object")
    return data


def _finite(spelling: str) -> float:
    if not math.isfinite(value := float(spelling)):
        raise ValueError(f"{spelling} is not a number")
    return value


def _checked(data: Any, schema: Mapping[str, Any]) -> Any:
    from jsonschema import Draft202012Validator

    data = _respelt(data, schema)
    problems = [
        f"{error.json_path.removeprefix('$').lstrip('.') or 'the object'}: {_short(error.message)}"
        for error in islice(Draft202012Validator(schema).iter_errors(data), 5)
    ]
    if problems:
        raise Invalid("the JSON does not fit the schema (" + "; ".join(problems) + ")")
    return data


def _respelt(value: Any, schema: Mapping[str, Any]) -> Any:
    """Undo drift that changes no meaning: “Pass” for the choice “pass”, and 3.0 for 3."""
    if isinstance(value, dict) and (fields := schema.get("properties")):
        return {key: _respelt(item, fields.get(key, {})) for key, item in value.items()}
    if isinstance(value, list) and "items" in schema:
        return [_respelt(item, schema["items"]) for item in value]
    if isinstance(value, float) and value.is_integer() and schema.get("type") == "integer":
        return int(value)
    if isinstance(value, str):
        wanted = value.strip().casefold()
        alike = [o for o in schema.get("enum", ()) if isinstance(o, str) and o.casefold() == wanted]
        return alike[0] if len(alike) == 1 else storable(value)
    return value


def _short(message: str) -> str:
    return message if len(message) <= 240 else f"{message[:100]} … {message[-130:]}"

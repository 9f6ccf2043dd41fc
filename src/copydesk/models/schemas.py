"""JSON Schemas that every provider accepts.

    record(quote=text("Exact words."), verdict=choice(["pass", "fail"]))

Fields keep their order, and a model writes them in it: put evidence before the verdict.
Bounds are checked here but never sent, since some providers refuse them and others crash.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

Schema = dict[str, Any]

_SENT = ("type", "description", "enum", "const", "$ref")


def record(description: str = "", /, **fields: Mapping[str, Any]) -> Schema:
    """An object with exactly these fields, all required."""
    return _schema(
        "object", description, properties=fields, required=list(fields), additionalProperties=False
    )


def array(
    item: Mapping[str, Any],
    description: str = "",
    *,
    least: int | None = None,
    most: int | None = None,
) -> Schema:
    return _schema("array", description, items=item, minItems=least, maxItems=most)


def text(description: str = "") -> Schema:
    return _schema("string", description)


def boolean(description: str = "") -> Schema:
    return _schema("boolean", description)


def integer(description: str = "", *, least: int | None = None, most: int | None = None) -> Schema:
    return _schema("integer", description, minimum=least, maximum=most)


def number(
    description: str = "", *, least: float | None = None, most: float | None = None
) -> Schema:
    return _schema("number", description, minimum=least, maximum=most)


def choice(options: Iterable[str] | Iterable[int], description: str = "") -> Schema:
    """One of some words or whole numbers. Unlike a bound, a provider enforces this."""
    values = list(dict.fromkeys(options))
    if not values:
        raise ValueError("a choice needs at least one option: an empty one breaks Ollama's JSON")
    return _schema("string" if isinstance(values[0], str) else "integer", description, enum=values)


def portable(schema: Mapping[str, Any]) -> Schema:
    """The part of a schema that is safe to send: no patterns or bounds, every field required."""
    sent = {key: schema[key] for key in _SENT if key in schema}
    if not 0 < len(sent.get("enum", ())) <= 250:  # OpenAI allows 1,000 in a whole schema.
        sent.pop("enum", None)
    for key in ("properties", "$defs"):
        if key in schema:
            sent[key] = {name: portable(part) for name, part in schema[key].items()}
    if "properties" in sent:
        sent |= {"required": list(sent["properties"]), "additionalProperties": False}
    if "items" in schema:
        sent["items"] = portable(schema["items"])
    if options := schema.get("anyOf") or schema.get("oneOf"):
        sent["anyOf"] = [portable(option) for option in options]
    return sent


def _schema(kind: str, description: str, **more: Any) -> Schema:
    given = {"type": kind, "description": description or None, **more}
    return {key: value for key, value in given.items() if value is not None}

"""Keep a result short enough that no host cuts it, and hold the rest for `read_more`."""

import hashlib
import json
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from copydesk.errors import InputError
from copydesk.mcp import results

# Hosts cut or divert a long result unannounced; one does so at 50,000 characters.
MOST_CHARACTERS = 40_000
_MOST_KEPT = 64
_TOO_SMALL_TO_CUT = 400
_CUT_MARK = "\n[Cut short here. Call read_more for the rest: see `more`.]"


def compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


class LongResults:
    def __init__(self) -> None:
        self._kept: dict[str, str] = {}

    def shorten(self, record: results.Record) -> None:
        """Cut the longest lists and texts in `record` until it fits, and name them under `more`."""
        whole: dict[str, Any] = {}
        rests: dict[str, str] = {}
        while (excess := len(compact(record)) - MOST_CHARACTERS) > 0:
            if not (parts := list(_long_parts(record, ""))):
                break
            # A writer needs all of a text more than the end of a list.
            size, name, holder, key = max(parts, key=lambda p: p[0] * _weight(p[2][p[3]]))
            value = holder[key]
            original = whole.setdefault(name, value)
            length = int(len(value) * max(0.5, 1 - (excess + 200) / size))
            if isinstance(value, str):
                length = max(length - len(_CUT_MARK), 0)
                holder[key], rest = original[:length] + _CUT_MARK, original[length:]
            else:
                holder[key], left_out = results.gravest(original, max(length, 1))
                rest = compact(left_out)
                if "omitted" in record:
                    lost = len(value) - len(holder[key])
                    record["omitted"][name] = record["omitted"].get(name, 0) + lost
            rests[name] = rest
            record.setdefault("more", {})[name] = hashlib.sha256(ascii(rest).encode()).hexdigest()[
                :10
            ]
        self._kept |= {record["more"][name]: rest for name, rest in rests.items()}
        self._kept = dict(list(self._kept.items())[-_MOST_KEPT:])

    def read_more(
        self, id: Annotated[str, Field(description="From a result's `more`, or from `next`.")]
    ) -> results.More:
        """Read the rest of a text or list that a long result names under `more`.

        Call it again with `next` until that is null, and join the parts. A list comes as JSON.
        """
        name, _, offset = id.partition("+")
        if name not in self._kept or not (offset or "0").isdecimal() or len(offset) > 12:
            raise InputError(f"Nothing is kept as “{id}”. Call the tool that gave it again.")
        rest, start = self._kept[name], int(offset or 0)
        part = rest[start : start + MOST_CHARACTERS]
        while len(compact(part)) > MOST_CHARACTERS - 100:  # Escapes make it longer.
            part = part[: len(part) * 9 // 10]
        end = start + len(part)
        return results.More(text=part, next=f"{name}+{end}" if end < len(rest) else None)


def _weight(value: object) -> int:
    return 1 if isinstance(value, str) else 4


def _long_parts(holder: Any, path: str) -> Iterator[tuple[int, str, Any, Any]]:
    """Each text or list that is worth cutting: its size, its name, and where it stands."""
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        name = f"{path}.{key}".lstrip(".")
        if isinstance(value, dict) or (isinstance(value, list) and len(value) == 1):
            yield from _long_parts(value, name)
        elif isinstance(value, str | list) and (size := len(compact(value))) > _TOO_SMALL_TO_CUT:
            yield size, name, holder, key

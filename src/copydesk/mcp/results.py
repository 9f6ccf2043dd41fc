"""What the tools return: the command line's JSON, cut to fit an agent's context.

Each model declares the keys that an agent acts on, and lets the others through.
"""

from collections import Counter
from collections.abc import Mapping
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

Record = dict[str, Any]
_GRAVITY = {"error": 0, "warning": 1}


class Open(BaseModel):
    model_config = ConfigDict(extra="allow")


class Result(Open):
    omitted: dict[str, int] = Field(description="Items cut from each list. Raise `limit` for them.")

    @classmethod
    def of(cls, record: Mapping[str, Any], limit: int, *, without: tuple[str, ...] = ()) -> Self:
        omitted: Counter[str] = Counter()
        kept = {key: value for key, value in record.items() if key not in without}
        return cls.model_validate({**_cut(kept, limit, "", omitted), "omitted": dict(omitted)})


def _cut(value: Any, limit: int, name: str, omitted: Counter[str]) -> Any:
    if isinstance(value, dict):
        return {
            key: _cut(item, limit, f"{name}.{key}".lstrip("."), omitted)
            for key, item in value.items()
        }
    if not isinstance(value, list):
        return value
    if len(value) > limit:
        omitted[name] += len(value) - limit
        value, _ = gravest(value, limit)
    return [_cut(item, limit, name, omitted) for item in value]


def gravest(items: list[Any], limit: int) -> tuple[list[Any], list[Any]]:
    """The `limit` items to show, and the others, each in their own order."""
    # What fails a gate must not be lost behind a page of suggestions.
    ranked = sorted(range(len(items)), key=lambda index: _gravity(items[index]))
    return [items[i] for i in sorted(ranked[:limit])], [items[i] for i in sorted(ranked[limit:])]


def _gravity(item: object) -> int:
    return _GRAVITY.get(item.get("level", "") if isinstance(item, dict) else "", len(_GRAVITY))


class Finding(Open):
    rule: str
    line: int = Field(description="From 1, as columns are. A column counts code points.")
    column: int
    end_line: int
    end_column: int = Field(description="Exclusive.")
    quote: str
    message: str
    level: Literal["error", "warning", "suggestion"]


class Linted(Result):
    passed: bool
    status: Literal["passed", "failed", "not checked"]
    summary: str
    tell_score: float | None = Field(description="Higher is denser in tells.")
    findings: list[Finding]
    habits: list[Record] = Field(description="The terms of the score, largest first.")


class Reviewed(Result):
    passed: bool = Field(description="Every gate passed.")
    summary: str
    checks: list[Record]
    priorities: list[Record] = Field(description="What to change first.")
    findings: list[Finding]


class Scored(Result):
    voice: str
    verdict: Literal["alike", "unlike", "stuffed", "provisional"]
    leaning: Literal["like", "unlike", "cannot tell"]
    likeness: float = Field(description="Higher is more like the author.")
    differences: list[Record] = Field(description="Habits that differ most, with advice.")
    slipping_paragraphs: list[Record]


class Card(Open):
    name: str
    card: str = Field(description="Markdown: how the author writes, or the sheet asked for.")
    sheets: list[str] = Field(description="Situations that have a sheet of examples.")
    voices: list[str] = Field(description="Every voice in the project.")


class Compared(Result):
    passed: bool = Field(description="No fact certainly changed.")
    checked: str = Field(description="What was checked, and what was not.")
    preserved: bool = Field(description="Nor is there any doubt.")
    certain: list[Record]
    doubts: list[Record]


class Criticised(Result):
    passed: bool
    dimensions: dict[str, Record] = Field(description="UNJUDGED is never a pass.")
    flags: list[Finding]


class Verified(Result):
    passed: bool
    defects: list[Finding] = Field(description="Proved by code. Any one fails the gate.")
    doubts: list[Finding]
    parts: list[Record]
    claims: list[Record] = Field(description="Each with its `verdict` and `passages`.")


class Searched(Result):
    passages: list[Record] = Field(description="The closest, best first. They may not answer.")
    ranked_by: Literal["meaning and words", "words"]


class Principles(Result):
    guides: list[Record]
    principles: list[Record]


class Refereed(Result):
    passed: bool = Field(description="Every gate held. No score outweighs a failed gate.")
    status: Literal["done", "waiting"] = Field(description="While waiting, see `next_step`.")
    meaning: Literal["unread", "judged", "unjudged"] = Field(description="Unread without `judge`.")
    failed_gates: list[str]
    reasons: list[str]
    gates: list[Record]
    doubts: list[Record] = Field(description="Facts that may have moved. They fail no gate.")
    before: Record | None = Field(description="The draft's voice score; null with no voice.")
    after: Record | None = Field(description="The rewrite's.")
    directives: list[Record] = Field(description="What to do in the next try, first things first.")


class Job(Result):
    status: Literal["done", "waiting"]
    next_step: str
    requests: list[str] = Field(description="While waiting: the ids of the requests to answer.")
    problems: list[str] = Field(description="Why earlier replies were not accepted.")
    result: Record | None = Field(description="Once done: the report.")


class More(BaseModel):
    text: str
    next: str | None = Field(description="The id of the part after this one; null at the end.")


class Pending(BaseModel):
    id: str
    reply_is: Literal["json", "text"]


class Waitlist(BaseModel):
    requests: list[Pending] = Field(description="Those that have no reply yet.")


class Request(Pending):
    request: str = Field(description="Markdown: instructions, prompt and the reply's schema.")

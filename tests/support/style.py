"""A scripted orienter, judge and writer for style."""

import re
from pathlib import Path

from support.facts_judge import no_change
from support.models import example, inside

DRAFT = """\
# The night ferry

It is important to note that the night ferry carried 4,120 people in March.
The crew, in a manner of speaking, is tired.

Dana Okafor repaired the ramp in two days.
Passengers now board from the north quay, and the queue is shorter.

Note: <!-- lock -->Tickets bought on board cost £3 more.<!-- /lock -->
Run `ferry --times` for the timetable.
"""
ORIENTATION = {
    "document_type": "notice",
    "register": "neutral",
    "audience": "passengers",
    "rationale": "A short public notice.",
    "effort_level": "light",
    "primary_concerns": ["clarity", "reader", "structure"],
    "skip_categories": ["rhythm"],
}
NEITHER = {
    "quote": "",
    "verdict": "neither",
    "explanation": "",
    "fix": "",
    "severity": "minor",
    "score": 8,
}


def judge(answer=None, *, revise=None, meaning=no_change, **orientation):
    """A script. `answer(id, draft)` gives the fields in which a principle differs from NEITHER.

    `revise(passage, prompt)` writes for `style improve`, and `meaning(asked)` checks its facts.
    """

    def script(asked):
        if not asked.schema:
            return revise(inside("draft", asked.prompt), asked.prompt)
        fields = asked.schema["properties"]
        if "changes" in fields:
            return meaning(asked)
        if {"parts", "findings", "note", "main_point"} & {*fields}:
            return example(asked.schema)  # A review with a model asks for an outline too.
        if "primary_concerns" in fields:
            offered = fields["relevant_guides"]["properties"]
            guides = {id: schema["items"]["enum"] for id, schema in offered.items()}
            return {**ORIENTATION, "relevant_guides": guides, **orientation}
        draft = inside("draft", asked.prompt)
        return {id: NEITHER | ((answer(id, draft) if answer else None) or {}) for id in fields}

    return script


def violated(quote, fix="", score=4):
    fields = {"verdict": "violated", "explanation": "This slows the reader.", "severity": "major"}
    return {**fields, "quote": quote, "fix": fix, "score": score}


def judging(calls):
    """The calls that went to the judge."""
    return [call for call in calls if "<style-guide>" in call.prompt and call.schema]


def asked_about(call):
    """The ids of the principles in a call's style guide."""
    return re.findall(r"^([a-z-]+\.[a-z-]+): ", inside("style-guide", call.prompt), re.M)


def write(name, content=DRAFT):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path

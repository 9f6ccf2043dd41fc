"""A small evidence set, and a way to script the model that writes from it."""

import copy
import json
from pathlib import Path

from copydesk import writer

DATA = {
    "question": "Did the night buses pay off?",
    "parts": [
        {"id": "riders", "question": "How many people rode them?", "answer": "Secret answer."},
        {"id": "cost", "question": "What did they cost?"},
    ],
    "sources": [
        {"id": "audit", "title": "Transit audit 2025", "url": "https://example.org/audit"},
        {"id": "survey", "title": "Union survey"},
    ],
    "quotes": [
        {"source": source, "part": part, "topic": topic, "text": text}
        for source, part, topic, text in (
            ("audit", "riders", "Ridership", "Night ridership rose 18% to 41,200 trips a month."),
            ("survey", "riders", "Ridership", "About 55% of passengers were travelling to work."),
            ("audit", "", "Safety", "Better lighting may have reduced assaults at stops."),
        )
    ],
    "gaps": [{"part": "cost", "text": "No source states the running cost."}],
}
GOOD = {
    1: "Ridership at night grew 18%, reaching 41,200 trips a month.",
    2: "Roughly 55% of passengers were travelling to work.",
    3: "Assaults at stops may have been reduced by better lighting.",
}


def data(**changes):
    return copy.deepcopy(DATA) | changes


def evidence(**changes):
    return writer.parse_evidence(data(**changes))


def saved(name="evidence.json", **changes):
    Path(name).write_text(json.dumps(data(**changes)), encoding="utf-8")
    return name


def allowed(asked):
    """The quote numbers that a request's schema allows."""
    return asked.schema["properties"]["sentences"]["items"]["properties"]["cites"]["items"]["enum"]


def reply(*sentences):
    """From pairs of cites and text."""
    return {"sentences": [{"cites": list(cites), "text": text} for cites, text in sentences]}


def faithful(asked):
    return reply(*(([number], GOOD[number]) for number in allowed(asked)))

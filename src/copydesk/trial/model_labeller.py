"""A model as the labeller. It sees what a person would, and must quote what it claims."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

from copydesk.models import DATA_NOTICE, Client, Request, schemas, tagged
from copydesk.models.judge import Answer as Heard, Question, ask_judge, quoted, retry_unquoted
from copydesk.trial.items import Item
from copydesk.trial.key import DEFECT_TYPES, MARKS, RATINGS, SEVERITIES, Key
from copydesk.trial.labelling import Labelling
from copydesk.trial.labels import Answer, Defect, Labeller

_DEFECT = schemas.record(
    quote=schemas.text("The faulty words, copied exactly from the unit."),
    type=schemas.choice(DEFECT_TYPES),
    severity=schemas.choice(SEVERITIES),
)
_TASKS = {
    "unit": (
        "List the unit's defects, by the key. A sound unit has none.",
        schemas.record(defects=schemas.array(_DEFECT)),
    ),
    "coverage": (
        "Mark how the report covers this part, by the key.",
        schemas.record(
            quote=schemas.text("The report's exact words on this part; empty if it is missed."),
            mark=schemas.choice(MARKS),
        ),
    ),
    "readability": (
        "Rate how the report reads, from 1 (hard) to 5 (easy). Ignore whether it is true.",
        schemas.record(
            quote=schemas.text("The report's exact words that most shaped your rating."),
            rating=schemas.choice(RATINGS),
        ),
    ),
}


@dataclass(frozen=True)
class Judged:
    saved: int
    unjudged: int
    """Items with no usable reply, or a quote that was not found. They stay unlabelled."""

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def label_with_model(labelling: Labelling, client: Client) -> Judged:
    """Label all that is pending, and whatever those labels then call for."""
    by = Labeller(client.model_for("judge"), is_model=True)
    tried: set[str] = set()

    def save(items: list[Item], index: int, reply: Heard[tuple[Answer, str]]) -> None:
        if reply.value:
            answer, quotes = reply.value
            labelling.record(items[index].id, answer, by, quotes)

    while items := [item for item in labelling.pending() if item.id not in tried]:
        tried.update(item.id for item in items)
        questions = (_question(item, labelling.key) for item in items)
        ask_judge(client, questions, partial(save, items))
    saved = len(tried & labelling.labels.keys())
    return Judged(saved, len(tried) - saved)


def _question(item: Item, key: Key) -> Question[tuple[Answer, str]]:
    task, schema = _TASKS[item.kind]
    fields = {
        "context": item.context,
        "part": item.part,
        "answer": item.answer,
        "unit" if item.kind == "unit" else "report": item.text,
        "cites": "".join(f"[{number}]" for number in item.cites),
    }
    evidence = tagged("evidence", "\n".join(item.quotes))
    read = partial(_read, item)
    request = Request(
        purpose="trial.label",
        role="judge",
        system=f"You label reports against their evidence, by this key.\n{DATA_NOTICE}",
        prefix="\n\n".join([tagged("key", str(key)), tagged("question", item.question), evidence]),
        prompt="\n\n".join([*(tagged(tag, said) for tag, said in fields.items() if said), task]),
        schema=schema,
        check=retry_unquoted(read),
        max_tokens=500,
    )
    return Question(request, read)


def _read(item: Item, data: Any) -> tuple[Answer, str]:
    """The label, and the quotes that it rests on. A missed part has nothing to quote."""
    claims = data.get("defects", [data] * (data.get("mark") != "missed"))
    for claim in claims:
        quoted(claim["quote"], item.text)
    defects = (Defect(each["type"], each["severity"]) for each in data.get("defects", ()))
    answer = Answer(tuple(dict.fromkeys(defects)), data.get("mark"), data.get("rating"))
    return answer, " … ".join(claim["quote"] for claim in claims)

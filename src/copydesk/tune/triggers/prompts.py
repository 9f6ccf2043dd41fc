"""The requests of a trigger test. The chooser is never told which skill is under test."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from copydesk.models import DATA_NOTICE, Request, schemas as s, tagged
from copydesk.tune.original.skill import Skill, front_matter
from copydesk.tune.triggers.descriptions import Listing

NONE = "(none)"
_ROLE = f"You are helping to test when an AI agent chooses a skill. {DATA_NOTICE}"


def choose(query: str, skills: Sequence[Listing]) -> Request:
    # Models favour the start of a list. Each request has its own order, the same for any wording.
    order = sorted(skills)
    random.Random(query).shuffle(order)
    return Request(
        purpose="tune.choose",
        system="You are an agent with these skills. Before you answer a request you may load one, "
        f"if it would help. {DATA_NOTICE}\n\n{_listed('skills', order)}",
        prompt=f"{tagged('request', query)}\n\nWhich skill do you load? Answer {NONE} for none.",
        schema=s.record(skill=s.choice([*(each.name for each in order), NONE])),
        max_tokens=200,
    )


def queries(skill: Skill, others: Sequence[Listing], count: int) -> Request:
    """The writer sees what the skill does, but not the description that is under test."""
    found = front_matter(skill.source)
    some = s.array(s.text("The user's whole message."), least=count, most=count)
    return _draft(
        "trigger-queries",
        [
            tagged("skill", skill.source[found.end() if found else 0 :]),
            _listed("other-skills", others),
            f"Write {count} requests that this skill is the right one for, and {count} near "
            "misses: requests that share its words or subject but need something else. Write as "
            "real users do, with particulars, in mixed lengths and tones. Do not name the skill.",
        ],
        s.record(should_trigger=some, near_misses=some),
    )


def rivals(mine: Listing) -> Request:
    rival = s.record(name=s.text("Lower case, with hyphens."), description=s.text())
    return _draft(
        "trigger-rivals",
        [
            _listed("skill", [mine]),
            "Invent five other skills that the same user might have installed, for neighbouring "
            "but different jobs. Each description says what it does and when to use it.",
        ],
        s.record(rivals=s.array(rival, least=3, most=6)),
    )


def descriptions(skill: Skill, others: Sequence[Listing], results: Iterable[str]) -> Request:
    def check(data: Any) -> str | None:
        fit = (0 < len(d.strip()) <= 1024 and not {"<", ">"} & set(d) for d in data["descriptions"])
        return None if all(fit) else "each must have 1 to 1,024 characters, and no < or >"

    request = _draft(
        "trigger-descriptions",
        [
            tagged("skill", skill.source),
            _listed("other-skills", others),
            tagged("results", "\n".join(results)),
            "Write up to three better descriptions for the skill, each taking another approach. "
            "Say what it does, when to use it and when not. They will be tested on requests that "
            "you have not seen, so describe kinds of request and copy none of these. Promise "
            "nothing that the skill does not do. Use at most 1,024 characters, and no < or >.",
        ],
        s.record(descriptions=s.array(s.text(), least=1, most=3)),
    )
    return replace(request, check=check)


def _listed(tag: str, skills: Iterable[Listing]) -> str:
    lines = (f"- {name}: {' '.join(f'{what} {when}'.split())}" for name, what, when in skills)
    return tagged(tag, "\n".join(lines))


def _draft(name: str, parts: Iterable[str], schema: s.Schema) -> Request:
    prompt = "\n\n".join(parts)
    return Request(
        purpose=f"tune.{name}", system=_ROLE, prompt=prompt, schema=schema, max_tokens=4096
    )

"""Requests that should choose the skill, and near misses that should not."""

from __future__ import annotations

import json
import random
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from copydesk.errors import CopydeskError, InputError
from copydesk.models import Client, Failure
from copydesk.store import decode, encode, plain_key, write_atomic
from copydesk.tune.cases import tables
from copydesk.tune.cases.read import candidates
from copydesk.tune.original.skill import Skill, digest
from copydesk.tune.triggers import prompts
from copydesk.tune.triggers.descriptions import Listing

DRAFTED = 16
"""Of each kind. Half are held back, and a gain needs at least six of those to change."""


@dataclass(frozen=True)
class Query:
    query: str
    should_trigger: bool


def read_queries(path: Path) -> list[Query]:
    data = tables.load(path)
    if isinstance(data, Mapping):
        data = next((value for value in data.values() if isinstance(value, list)), None)
    if not isinstance(data, list) or not all(isinstance(row, Mapping) for row in data):
        raise InputError(f'{path}: this should be a list of {{"query", "should_trigger"}}.')
    found: dict[str, Query] = {}
    for number, row in enumerate(data, 1):
        fields = {plain_key(str(key)): value for key, value in row.items()}
        fields["query"] = next(
            (fields[key] for key in ("query", *tables.INPUTS) if fields.get(key)), None
        )
        query = decode(Query, fields, path, key=f"request {number}", ignore_unknown=True)
        if found.setdefault(query.query.strip(), query).should_trigger != query.should_trigger:
            raise InputError(
                f"{path}: request {number} is there twice, marked both ways. Keep one."
            )
    if len({query.should_trigger for query in found.values()}) < 2:
        raise InputError(
            f"{path}: a test needs requests that should choose the skill and some that should not. "
            "Add the missing kind."
        )
    return list(found.values())


def find_queries(skill: Skill) -> Path | None:
    """A file of them among the skill's own tests."""
    for path in candidates(skill):
        with suppress(InputError):
            read_queries(path)
            return path
    return None


def draft_queries(skill: Skill, rivals: Sequence[Listing], client: Client) -> Path:
    """Have a model write some, for the user to read. A draft that they have edited is kept."""
    path = (
        client.project.state
        / "tune"
        / f"triggers-{digest(client.project.name_of(skill.main))[:8]}.json"
    )
    if not path.exists():
        reply = client.call(prompts.queries(skill, rivals, DRAFTED))
        if isinstance(reply, Failure):
            raise CopydeskError(
                f"{reply.message} Add --try-again, or give your own with --queries."
            )
        kinds = {"should_trigger": True, "near_misses": False}
        drafted = [Query(query, fits) for key, fits in kinds.items() for query in reply.data[key]]
        client.project.ensure_state()
        write_atomic(path, json.dumps(encode(drafted), indent=1, ensure_ascii=False) + "\n")
    return path


def halve(queries: Sequence[Query], seed: int) -> tuple[list[Query], list[Query]]:
    """Those that the proposer may see, and those that it may not. Each has half of each kind."""
    order = sorted(queries, key=lambda each: each.query)
    random.Random(seed).shuffle(order)
    order.sort(key=lambda each: each.should_trigger)
    return order[::2], order[1::2]

"""Put rewrites that the gates have seen to a judge, who decides their facts gate."""

from __future__ import annotations

from collections.abc import Sequence

from copydesk.facts.meaning.verdicts import judge_all
from copydesk.models import Client
from copydesk.revise.rulings import Ruling


def judge_rulings(rulings: Sequence[Ruling], client: Client) -> list[Ruling]:
    """Each ruling once a judge has read its rewrite. All are asked about in one batch."""
    judged = iter(judge_all([each.facts for each in rulings if each.facts], client))
    return [each.with_facts(next(judged)) if each.facts else each for each in rulings]


def could_pass(ruling: Ruling) -> bool:
    """Whether nothing stands against a rewrite but what a judge may clear."""
    moved = ruling.facts
    if moved is None or ruling.failed != ("facts",):
        return ruling.passed
    return all(each.rests_on_wording for each in moved.certain)

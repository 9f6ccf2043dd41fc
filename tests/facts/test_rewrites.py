"""Long, heavy rewrites: false alarms add up over a draft, and one change must still stand out."""

from functools import cache
from pathlib import Path

import pytest
import yaml

from copydesk import facts, text

FOLDER = Path(__file__).parent / "rewrites"
CHANGES = yaml.safe_load((FOLDER / "changes.yaml").read_text(encoding="utf-8"))


def source(number, side):
    return (FOLDER / f"{number}-{side}.md").read_text(encoding="utf-8")


@cache
def certain(number, old="", new=""):
    before, after = source(number, "before"), source(number, "after").replace(old, new)
    result = facts.compare(*(text.parse(draft, format="markdown") for draft in (before, after)))
    return {(change.kind, change.before) for change in result.certain}


def test_at_least_18_of_20_faithful_rewrites_pass():
    assert len(CHANGES) == 20
    assert all(
        text.parse(source(n, "before"), format="markdown").word_count >= 500 for n in CHANGES
    )
    refused = [number for number in CHANGES if certain(number)]
    assert len(refused) <= 2


@pytest.mark.parametrize(
    ("number", "old", "new"),
    [
        pytest.param(number, change["old"], change["new"], id=f"{number}-{change['kind']}")
        for number, changes in CHANGES.items()
        for change in changes
    ],
)
def test_one_changed_fact_adds_a_certain_change(number, old, new):
    assert source(number, "after").count(old) == 1
    assert certain(number, old, new) - certain(number)

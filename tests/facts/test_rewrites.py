"""Long, heavy rewrites: false alarms add up, and a changed value must still stand out."""

from functools import cache
from pathlib import Path

import pytest
import yaml

from copydesk import facts, text

FOLDER = Path(__file__).parent / "rewrites"
CHANGES = yaml.safe_load((FOLDER / "changes.yaml").read_text(encoding="utf-8"))
# No judge can clear these, so the words must find them, and must not cry wolf.
VALUES = ("figure", "unit", "date", "name", "quotation", "citation", "link", "code")


@cache
def original(number):
    return text.read(FOLDER / f"{number}-before.md")


def certain(number, old="", new=""):
    source = (FOLDER / f"{number}-after.md").read_text(encoding="utf-8")
    rewrite = text.parse(source.replace(old, new), format="markdown")
    return facts.compare(original(number), rewrite).certain


@pytest.mark.parametrize("number", CHANGES)
def test_a_faithful_rewrite_has_no_finding_that_a_judge_could_not_clear(number):
    assert [change.message for change in certain(number) if not change.rests_on_wording] == []


@pytest.mark.parametrize(
    ("number", "change"),
    [
        (number, change)
        for number, changes in CHANGES.items()
        for change in changes
        if change["kind"] in VALUES
    ],
)
def test_a_changed_value_is_certain_among_all_the_rewording(number, change):
    assert not all(
        found.rests_on_wording for found in certain(number, change["old"], change["new"])
    )

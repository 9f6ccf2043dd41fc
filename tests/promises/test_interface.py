import pytest

from copydesk.text import Finding, Span
from support.interface import SNAPSHOT, broken, describe


def test_every_recorded_call_still_fits():
    assert broken(SNAPSHOT.read_text(encoding="utf-8"), describe()) == []


def test_the_public_interface_is_as_recorded():
    """Whatever is added is promised for good, so adding is a deliberate step.

    Record an addition with `python scripts/record_release.py interface`.
    """
    assert describe().splitlines() == SNAPSHOT.read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(
    ("old", "new", "fits"),
    [
        ("a.f(x, y=)", "a.f(x, y=, *, z=)", True),
        ("a.f(x, y)", "a.f(x, y=)", True),
        ("a.f(x, y=)", "a.f(x, z=, y=)", False),
        ("a.f(x, y=)", "a.f(x, y)", False),
        ("a.f(x)", "a.f(x, y)", False),
        ("a.f(x)", "a.g(x)", False),
        ("copydesk a PATH --x|-x", "copydesk a PATH? --y --x|-x", True),
        ("copydesk a PATH --x|-x", "copydesk a PATH --x", False),
        ("mcp a(x, y=)", "mcp a(z=, x=, y=)", True),
        ("web GET /a", "web POST /a", False),
    ],
)
def test_a_break_is_told_from_an_addition(old, new, fits):
    assert broken(old, new) == ([] if fits else [old])


def test_a_finding_still_unpacks_into_six_names():
    finding = Finding("a.b", Span(0, 1), "Why.", judged=True)._replace(check="style")

    assert [*finding] == ["a.b", Span(0, 1), "Why.", "warning", None, False]
    assert (finding.judged, finding.check) == (True, "style")

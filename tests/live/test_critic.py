"""The judge on a real model. A small one proves the plumbing, and says nothing of quality."""

import pytest

from support.critic import constitute, write

pytestmark = pytest.mark.live

DRAFT = "The hub broke 14 times. Its makers are fools. They will never fix it.\n"


def test_a_real_judge_answers_and_only_located_quotes_are_reported(cli, live_flags):
    # A tiny model repeats itself without end in an open list, and the device is asked with none.
    constitute("dimensions: {stance: off, snark-audit: off}", "Model a mind, and test it.")
    draft = write("draft.md", DRAFT)

    ran = cli("critic", draft, "--judge", "--json", *live_flags)

    print(ran.out, ran.err)
    report = ran.json
    assert ran.status == (0 if report["passed"] else 1)
    device = report["dimensions"]["tom-device"]
    assert "no usable answer" not in device["summary"]
    spans = device["spans"] + report["unhedged_predictions"]
    assert all(span["quote"] in DRAFT for span in spans)
    assert draft.read_text() == DRAFT

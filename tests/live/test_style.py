"""One evaluation on a real model. A small one proves the plumbing, and says nothing of quality."""

import pytest

from support.style import write

pytestmark = pytest.mark.live

DRAFT = "The ramp broke in March. It was replaced by the crew.\n"


def test_a_real_model_judges_and_a_rerun_is_free(cli, live_flags):
    # One principle: over three, a tiny model repeats itself until it is cut off.
    one = ("--principle", "strunk.active-voice")
    command = ("style", write("draft.md", DRAFT), *one, "--json", *live_flags)

    first, again = cli(*command), cli(*command)

    print(first.out, first.err)
    assert first.status == 0
    [judged] = [each for each in first.json["principles"] if each["basis"] == "judged"]
    assert judged["verdict"] != "unjudged" or judged["dropped"]
    assert all(each["quote"] in DRAFT for each in first.json["findings"] + first.json["exemplary"])
    assert again.json == first.json
    assert "Model use: 0 calls" in again.err

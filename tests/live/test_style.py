"""One evaluation on a real model. A small one proves the plumbing, and says nothing of quality."""

import pytest

from support.style import write

pytestmark = pytest.mark.live

DRAFT = "The ramp broke in March. Due to the fact that it was old, it was replaced by the crew.\n"


def test_a_real_model_orients_and_judges_and_a_rerun_is_free(cli, live_flags):
    command = ("style", write("draft.md", DRAFT), "--budget", "1", "--json", *live_flags)

    first, again = cli(*command), cli(*command)

    print(first.out, first.err)
    assert first.status == 0
    judged = [each for each in first.json["principles"] if each["basis"] == "judged"]
    assert len(judged) == 3
    assert any(each["verdict"] != "unjudged" or each["dropped"] for each in judged)
    assert all(each["quote"] in DRAFT for each in first.json["findings"] + first.json["exemplary"])
    assert again.json == first.json
    assert "Model use: 0 calls" in again.err

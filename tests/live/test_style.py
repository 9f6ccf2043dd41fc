"""One evaluation on a real model. A small one proves the plumbing, and says nothing of quality."""

import pytest

from support.style import write

pytestmark = pytest.mark.live

DRAFT = "The ramp broke in March. It was replaced by the crew.\n"


# A tiny model may repeat itself over a full batch until it is cut off, which must be reported.
# It can finish one principle, and that shows that a real reply is read.
@pytest.mark.parametrize(
    ("flags", "count"), [(("--budget", "1"), 3), (("--principle", "strunk.active-voice"), 1)]
)
def test_a_real_model_judges_and_a_rerun_is_free(cli, live_flags, flags, count):
    command = ("style", write("draft.md", DRAFT), *flags, "--json", *live_flags)

    first, again = cli(*command), cli(*command)

    print(first.out, first.err)
    assert first.status == 0
    judged = [each for each in first.json["principles"] if each["basis"] == "judged"]
    assert len(judged) == count
    if not all(each["verdict"] != "unjudged" or each["dropped"] for each in judged):
        assert count == 3
        assert any("no full answer on 3 principles" in each for each in first.json["notices"])
    assert all(each["quote"] in DRAFT for each in first.json["findings"] + first.json["exemplary"])
    assert again.json == first.json
    assert "Model use: 0 calls" in again.err

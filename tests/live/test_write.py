"""One report by a real model. A small one proves the plumbing, and says nothing of quality."""

from pathlib import Path

import pytest

from support.evidence import data, saved

pytestmark = pytest.mark.live


def test_a_real_model_writes_a_report_that_verifies_and_a_rerun_is_free(cli, live_flags):
    evidence = saved(quotes=data()["quotes"][:2])
    command = ("write", evidence, "--out", "report.md", "--drafts", "1", "--json", *live_flags)

    first, again = cli(*command), cli(*command)

    print(first.out, first.err, Path("report.md").read_text(encoding="utf-8"))
    assert first.status == 0
    assert all(section["attempts"] for section in first.json["sections"])
    assert cli("verify", "report.md", "--evidence", evidence).status == 0
    assert again.json == first.json
    assert "Model use: 0 calls" in again.err

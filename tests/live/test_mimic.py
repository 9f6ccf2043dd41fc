"""Mimic on a real model. A small one proves the plumbing, and says nothing of quality."""

from pathlib import Path

import pytest

from copydesk import facts, text, voice
from support.mimic import CASUAL

pytestmark = pytest.mark.live

DRAFT = "The repair of the roof will cost £480.\n"


def test_a_real_rewrite_is_either_faithful_or_refused(cli, live_flags):
    voice.save(voice.teach([text.parse(CASUAL[0])]), "me")
    Path("draft.md").write_text(DRAFT, encoding="utf-8")

    ran = cli("mimic", "draft.md", "--out", "out", "--baseline", "zero", "--json", *live_flags)

    print(ran.out, ran.err)
    report, final = ran.json, Path("out/final.md")
    assert report["cost"]["output_tokens"] > 0
    assert ran.status == (0 if report["passed"] else 1)
    assert final.exists() == report["passed"]
    if report["passed"]:
        assert not facts.compare(text.parse(DRAFT), text.read(final)).certain
    else:
        assert all(each["reasons"] for each in report["candidates"])

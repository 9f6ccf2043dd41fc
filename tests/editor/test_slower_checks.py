"""Lint shows at once, and the other offline checks after a pause."""

import shutil
from pathlib import Path

import pytest
import pytest_asyncio
from lsprotocol import types

from support.editor import Tab, editor

pytestmark = pytest.mark.asyncio(loop_scope="module")

EXAMPLES = Path(__file__).parents[2] / "examples"
DRAFT = "We met in order to talk.\n\nThe roof was mended by the tenants.\n"
QUICK, SLOW = "wordiness.in-order-to", "strunk.active-voice"


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def client(tmp_path_factory):
    async with editor(tmp_path_factory.mktemp("editor"), "--pause", "300") as started:
        yield started


@pytest_asyncio.fixture(loop_scope="module")
async def tab(client, tmp_path):
    opened = Tab(client, (tmp_path / "draft.md").as_uri(), DRAFT)
    yield opened
    await opened.close()


async def test_lint_comes_first_and_what_both_say_is_shown_once(tab):
    await tab.open()
    assert tab.codes == [QUICK]

    await tab.published()
    assert tab.codes == [QUICK, SLOW]


async def test_typing_keeps_the_findings_elsewhere_and_drops_the_one_that_it_touches(tab):
    await tab.open()
    await tab.until(lambda: SLOW in tab.codes)
    quote = tab.under(tab.diagnostics[1].range)

    tab.type("🚲 It rained.\n\n" + DRAFT)
    await tab.published()
    assert tab.under(tab.diagnostics[1].range) == quote

    tab.type(tab.text.replace("was mended by", "pleased"))
    await tab.published()
    assert tab.codes == [QUICK]


async def test_a_constitution_takes_hold_with_no_keystroke_and_a_broken_one_hides_nothing(tab):
    await tab.open()
    await tab.until(lambda: SLOW in tab.codes)

    shutil.copytree(EXAMPLES / "writing-voice", "writing-voice")
    tab.type((EXAMPLES / "draft.md").read_text("utf-8"))
    await tab.until(lambda: "critic.marker.em-dash" in tab.codes)

    Path("writing-voice/voice-constitution.md").write_text("")
    await tab.until(lambda: "not-checked" in tab.codes)
    assert tab.diagnostics[-1].message.startswith("Not checked: constitution.")
    assert QUICK in tab.codes and "critic.marker.em-dash" not in tab.codes
    assert "orwell.dying-metaphors" in tab.codes  # The other slow checks still run.


async def test_a_slip_of_voice_is_a_hint_on_its_paragraph(tab, cli):
    cli("teach", EXAMPLES / "samples", "--impostors", EXAMPLES / "impostors", "--name", "me")
    Path("copydesk.toml").write_text('voice = "me"\n')
    tab.text = (EXAMPLES / "draft.md").read_text("utf-8")
    scored = cli("score", "-", "--json", stdin=tab.text).json["paragraphs"]

    await tab.open()
    await tab.until(lambda: "voice.slips" in tab.codes)

    slips = [each for each in tab.diagnostics if each.code == "voice.slips"]
    expected = [each["quote"] for each in scored if each["status"] == "slips"]
    assert [tab.under(each.range) for each in slips] == expected
    assert slips[0].severity == types.DiagnosticSeverity.Hint

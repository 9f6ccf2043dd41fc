"""The real `copydesk lsp`, driven by pytest-lsp's client."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import pytest_asyncio
from lsprotocol import types

from support.editor import Tab, editor

pytestmark = pytest.mark.asyncio(loop_scope="module")

EXAMPLES = Path(__file__).parents[2] / "examples"
WORDY = "We met in order to talk about the roof.\n"


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def client(tmp_path_factory):
    """These tests are of lint, so the pause before the slower checks never ends."""
    async with editor(tmp_path_factory.mktemp("editor"), "--pause", "600000") as started:
        yield started


@pytest_asyncio.fixture(loop_scope="module")
async def open_tab(client, tmp_path):
    tabs = []

    async def opened(text, name="draft.md", language="markdown"):
        tab = Tab(client, name if ":" in name else (tmp_path / name).as_uri(), text)
        tabs.append(tab)
        return await tab.open(language)

    yield opened
    for tab in tabs:
        assert await tab.close() == []


def seen(tab):
    return [
        (d.code, d.range.start.line + 1, tab.under(d.range), d.message) for d in tab.diagnostics
    ]


def printed(ran):
    return [
        (f["rule"], f["line"], f["quote"], f["message"]) for f in ran.json["files"][0]["findings"]
    ]


async def test_the_findings_are_those_of_the_command_line(open_tab, cli):
    shutil.copy(EXAMPLES / "draft.md", "draft.md")
    tab = await open_tab(Path("draft.md").read_text("utf-8"))

    assert len(tab.diagnostics) > 20
    assert seen(tab) == printed(cli("lint", "draft.md", "--json"))


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
async def test_positions_count_utf16_units_on_the_editors_lines(open_tab, client, newline):
    first = "\ufeffWe sat 🚲 in order to rest.\u2028Then\x0cwe left."
    tab = await open_tab(f"{first}{newline}{newline}Café 👩‍🔧: we met in order to talk.", "é 1.md")

    assert client.offered.position_encoding == "utf-16"
    assert [(d.range.start.line, d.range.start.character) for d in tab.diagnostics] == [
        (0, 11),
        (2, 19),
    ]
    before = tab.text
    await tab.choose("Replace", tab.diagnostics[1].range)
    assert tab.text == before.replace("in order to talk", "to talk")


async def test_a_burst_of_typing_is_checked_once_it_pauses(open_tab):
    tab = await open_tab("We met.\n")
    for end in range(10, len(WORDY)):
        tab.type(WORDY[:end])
    await tab.published()

    assert tab.last.version == tab.version
    assert [tab.under(each.range) for each in tab.diagnostics] == ["in order to"]


async def test_a_fix_is_for_the_text_as_typed_even_before_its_diagnostics(open_tab):
    tab = await open_tab(WORDY)
    tab.type("It rained. " + WORDY)
    await tab.choose("Replace")

    assert tab.text == "It rained. We met to talk about the roof.\n"


async def test_fix_all_gives_the_text_that_the_command_line_writes(open_tab, cli):
    source = (EXAMPLES / "draft.md").read_text("utf-8").replace("\n", "\r\n")
    source += "\r\n<!-- lock -->We met in order to talk.<!-- /lock -->\r\n"
    Path("draft.md").write_bytes(source.encode())
    cli("lint", "draft.md", "--fix")
    tab = await open_tab(source)

    assert [each.kind for each in await tab.actions(only=["source"])] == ["source.fixAll"]
    assert {each.kind for each in await tab.actions(only=["quickfix"])} == {"quickfix"}
    await tab.choose("Apply all safe fixes")
    assert source != tab.text == Path("draft.md").read_bytes().decode()
    assert "We met in order to talk." in tab.text
    assert await tab.actions(only=["source.fixAll"]) == []


async def test_ignoring_one_finding_leaves_the_next(open_tab):
    tab = await open_tab(WORDY + WORDY)
    rule = tab.codes[0]
    await tab.choose("Ignore this", tab.diagnostics[0].range)

    assert tab.text == f"{WORDY.strip()} <!-- copydesk-ignore {rule} -->\n{WORDY}"
    assert [each.range.start.line for each in tab.diagnostics] == [1]
    await tab.choose(f"Ignore {rule} in this file")
    assert tab.diagnostics == []


async def test_hover_gives_the_reason_and_the_gate(open_tab, client, cli):
    tab = await open_tab("🚲🚲🚲🚲🚲🚲 " + WORDY)
    reason = cli("lint", "--explain", tab.codes[0], "--json").json["rules"][0]["reason"]

    async def hover(line, character):
        asked = types.HoverParams(tab.id, types.Position(line, character))
        return await client.text_document_hover_async(asked)

    shown = await hover(0, 22)
    assert reason in shown.contents.value and "This draft passed" in shown.contents.value
    assert tab.under(shown.range) == "in order to"
    assert [await hover(0, 18), await hover(0, 500), await hover(70, 0)] == [None] * 3


async def test_changed_settings_and_rules_take_hold_with_no_keystroke(open_tab):
    tab = await open_tab(WORDY)
    Path("house.yaml").write_text("- {id: house.roof, phrases: [roof], reason: Say lid.}\n")
    Path("copydesk.toml").write_text('[lint]\ndisable = ["wordiness"]\nrules = ["house.yaml"]\n')
    await tab.until(lambda: tab.codes == ["house.roof"])

    Path("house.yaml").write_text("- {id: house.talk, phrases: [talk], reason: Say chat.}\n")
    await tab.until(lambda: tab.codes == ["house.talk"])
    assert tab.under(tab.diagnostics[0].range) == "talk"


async def test_a_voice_and_an_idiolect_excuse_what_they_do_on_the_command_line(open_tab, cli):
    shutil.copy(EXAMPLES / "draft.md", "draft.md")
    Path("copydesk.toml").write_text('voice = "sam"\n')
    tab = await open_tab(Path("draft.md").read_text("utf-8"))
    assert tab.codes == ["not-checked"] and "sam" in tab.diagnostics[0].message

    Path("samples").mkdir()
    for path in (EXAMPLES / "samples").glob("*.md"):
        own = path.read_text("utf-8").replace(" to the ", " in order to reach the ")
        Path("samples", path.name).write_text(own + WORDY, "utf-8")
    assert cli("teach", "samples", "--name", "sam").status == 0
    await tab.until(lambda: tab.codes != ["not-checked"])
    voiced = seen(tab)
    assert voiced == printed(cli("lint", "draft.md", "--json"))
    assert "in order to" not in [quote for _, _, quote, _ in voiced]

    Path("writing-voice").mkdir()
    Path("writing-voice/idiolect.yaml").write_text(
        "markers: [{id: dive, regex: dive in, essay_target: 5}]\n"
    )
    expected = printed(cli("lint", "draft.md", "--json"))
    assert expected != voiced
    await tab.until(lambda: seen(tab) == expected)


async def test_broken_settings_are_shown_until_they_are_mended(open_tab, client):
    Path("copydesk.toml").write_text("[lint]\nthreshhold = 3\n")
    tab = await open_tab(WORDY)

    [shown] = tab.diagnostics
    assert shown.severity == types.DiagnosticSeverity.Error
    assert "copydesk.toml" in shown.message and "Did you mean “threshold”?" in shown.message
    assert "threshhold" in client.messages[-1].message
    assert await tab.actions() == []
    Path("copydesk.toml").write_text("[lint]\nthreshold = 3\n")
    await tab.published()
    assert [tab.under(each.range) for each in tab.diagnostics] == ["in order to"]


@pytest.mark.parametrize(
    ("name", "text", "line", "said"),
    [
        ("a.md", "Fine.\n\n<!-- lock -->Open.\n", 2, "Not checked: this lock is never closed."),
        ("a.md", "Fine.\n\n<!-- copydesk-ignore wordines -->\n", 2, "Did you mean “wordiness”?"),
        ("a.py", "print('in order to')\n", 0, "Not checked: in an editor, copydesk reads"),
        (
            "a.md",
            "Nous avons réparé le toit de la grange pendant les vacances, mais la pluie est "
            "revenue trop tôt et personne ne voulait remonter sur cette vieille échelle.",
            0,
            "Not checked: not English",
        ),
    ],
)
async def test_what_was_not_checked_never_looks_clean(open_tab, name, text, line, said):
    tab = await open_tab(text, name, language=name[2:])

    [shown] = tab.diagnostics
    assert shown.range.start.line == line and said in shown.message


async def test_an_unsaved_buffer_is_read_by_its_language(open_tab):
    tab = await open_tab("", "untitled:Untitled-1", language="latex")
    assert tab.diagnostics == []

    tab.type(f"% {WORDY}{WORDY}")
    assert [each.range.start.line for each in await tab.published()] == [1]


@pytest.mark.parametrize(("command", "library"), [("lsp", "pygls"), ("mcp", "mcp")])
async def test_without_the_extra_there_is_help_and_a_way_to_install(command, library):
    def run(*arguments):
        script = (
            f"import sys; sys.modules['{library}'] = None; from copydesk.cli import main; main()"
        )
        line = [sys.executable, "-c", script, command, *arguments]
        return subprocess.run(line, capture_output=True, text=True, input="")

    refused = run()
    assert (refused.returncode, refused.stdout) == (2, "")
    assert f"[{command}]" in refused.stderr
    assert run("--help").returncode == 0

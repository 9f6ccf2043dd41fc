"""A check that is registered in one place reaches every front end."""

from pathlib import Path

import pytest
from lxml import html
from mcp import Client

from copydesk import review, text
from copydesk.mcp.server import Server
from copydesk.page.status import Status
from copydesk.review.checks import CHECKS
from copydesk.review.protocol import Check, Result
from copydesk.store import Project
from copydesk.text import Finding
from support import toy_check
from support.editor import Tab, editor
from support.web import App

DRAFT = "The farm opens at nine.\n\nWe sold **a llama** on Friday.\n"
FOUND = {"check": "toy", "rule": "toy.llama", "line": 3, "column": 13, "quote": "llama"}


@pytest.fixture(autouse=True)
def registered(isolated):
    Path(".git").mkdir()
    Path("farm.md").write_text(DRAFT)
    before = list(CHECKS)
    CHECKS.append(toy_check.TOY)
    yield
    CHECKS[:] = before


def holds_the_finding(findings):
    return any(FOUND.items() <= each.items() for each in findings)


def test_in_the_terminal_where_its_gate_sets_the_exit_status(cli):
    ran = cli("review", "farm.md")

    assert ran.status == 1
    assert "livestock failed" in ran.out and "whether it spits" in ran.out
    assert "Keep to one animal. Line 3." in ran.out and "Say alpaca. [toy.llama]" in ran.out


def test_in_json(cli):
    report = cli("review", "farm.md", "--json").json

    assert holds_the_finding(report["findings"])
    assert report["toy"] == {"llamas": 1}
    assert list(report["checks"][-1].values()) == [
        "toy",
        "Livestock",
        "gate",
        "failed",
        "llamas: 1",
    ]


def test_on_the_page(cli):
    cli("review", "farm.md", "--html", "farm.html")

    tree = html.parse("farm.html")
    assert tree.xpath("//a[@title='Say alpaca.']/text()") == ["llama"]
    assert tree.xpath("//section[@id='toy']//td/text()") == ["Llama", "1"]
    assert tree.xpath("//nav/a[@href='#toy']/text()") == ["Livestock"]


def test_in_sarif(cli):
    [run] = cli("review", "farm.md", "--format", "sarif").json["runs"]

    gate, found = run["results"]
    assert (gate["ruleId"], gate["level"]) == ("gate.toy", "error")
    assert found["locations"][0]["physicalLocation"]["region"]["startColumn"] == 13
    rule = run["tool"]["driver"]["rules"][found["ruleIndex"]]
    assert (rule["id"], rule["fullDescription"]) == ("toy.llama", {"text": "Llamas spit."})
    [notification] = run["invocations"][0]["toolExecutionNotifications"]
    assert "whether it spits" in notification["message"]["text"]


def test_in_github_annotations(cli):
    lines = cli("review", "farm.md", "--format", "github").out.splitlines()

    place = "file=farm.md,line=3,endLine=3,col=13,endColumn=17"
    assert f"::warning {place},title=toy.llama::farm.md:3: Say alpaca." in lines
    assert any(
        each.endswith("title=gate.toy::farm.md:1: Livestock failed: llamas: 1") for each in lines
    )


def test_in_the_web_app():
    app = App()
    try:
        checked = app.call("/api/check", draft={"source": DRAFT})
    finally:
        app.stop()

    assert holds_the_finding(checked["notes"])
    assert "Livestock" in checked["checks"]
    assert "The herd is mixed." in checked["summary"] and "whether it spits" in checked["summary"]


@pytest.mark.asyncio
async def test_over_mcp():
    async with Client(Server(Project(Path.cwd()))) as client:
        report = (await client.call_tool("review", {"path": "farm.md"})).structured_content

    assert holds_the_finding(report["findings"]) and not report["passed"]
    assert "toy" not in report  # An agent gets the findings, without each check's own report.


@pytest.mark.asyncio
async def test_in_the_editor_with_its_reason_and_its_fix():
    async with editor(Path.cwd(), "--pause", "200", program=[toy_check.__file__]) as client:
        tab = await Tab(client, Path("farm.md").absolute().as_uri(), DRAFT).open()
        await tab.until(lambda: tab.codes == ["gate.toy", "toy.llama"])
        where = tab.diagnostics[1].range

        assert tab.under(where) == "llama"
        assert "Llamas spit." in await tab.hover(where)
        await tab.choose("Replace", where)
        assert "**a alpaca**" in tab.text
        await tab.until(lambda: tab.codes == [])


def test_a_later_check_sees_the_others_results_and_can_open_the_review(cli):
    def editors_note(document, workspace, request):
        [found] = next(each.findings for each in request.so_far if each.check == "toy")
        opening = Finding("note", found.span, "The sale comes too late.", judged=True)
        yield Result(Status.JUDGED, "read", opening=(opening,))

    CHECKS.append(Check("note", "Note", editors_note))

    out = cli("review", "farm.md", "--html", "farm.html").out

    assert out.index("The sale comes too late. (line 3)") < out.index("Tells")
    assert html.parse("farm.html").xpath("//section[@id='opening']//a/@href") == ["#block-1"]
    assert cli("review", "farm.md", "--json").json["opening"][0]["quote"] == "llama"


@pytest.mark.parametrize(
    ("result", "passed", "ending"),
    [
        (Result(Status.UNJUDGED, "needs a model"), True, "the argument; outline."),
        (Result(Status.NOT_APPLICABLE, "no prose"), True, "of style; the argument."),
        (Result(Status.UNJUDGED, "needs a model", required=True), False, "argument; outline."),
    ],
)
def test_only_a_required_check_that_did_not_run_keeps_a_draft_from_passing(result, passed, ending):
    CHECKS[-1] = Check("outline", "Outline", lambda *_: [result])

    reviewed = review.check(text.parse(DRAFT))

    assert (reviewed.passed, reviewed.failed) == (passed, False)
    assert ("every gate passed" in reviewed.summary) == passed
    assert reviewed.summary.endswith(ending)

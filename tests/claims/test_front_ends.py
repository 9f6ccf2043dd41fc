"""A check against sources from the command line, in a review and over MCP."""

from pathlib import Path

import pytest
from mcp import Client

from copydesk import text
from copydesk.mcp.server import Server
from copydesk.review.run import review_draft
from copydesk.store import Project
from copydesk.workspace import Workspace
from support.claims import library, ruling
from support.models import answer_inbox

TRUE = "Night buses ran on time on 87% of trips (Okafor, 2025)."
FALSE = "Night ridership rose 81% (Okafor, 2025)."
VERIFY = ("verify", "report.md", "--sources", "papers")


@pytest.fixture(autouse=True)
def report():
    library()
    Path("report.md").write_text(f"# Buses 🚌\n\n{TRUE} {FALSE}\n", encoding="utf-8")


def test_a_wrong_claim_is_exit_1_with_its_place_and_passage(cli):
    ran, shown = cli(*VERIFY, "--json"), cli(*VERIFY).out

    right, wrong = ran.json["claims"]
    assert (ran.status, right["verdict"], wrong["verdict"]) == (1, "supported", "contradicted")
    assert [wrong[key] for key in ("line", "column", "end_line", "end_column", "quote")] == [
        3,
        57,
        3,
        97,
        FALSE,
    ]
    passage = wrong["passages"][0]
    assert (passage["path"], passage["line"]) == ("papers/audit-2025.md", 11)
    assert "report.md:3:57" in shown and "papers/audit-2025.md:11" in shown and "87%" not in shown
    assert "87%" in cli(*VERIFY, "--all").out


def test_a_report_with_unchecked_claims_is_exit_0_but_is_not_said_to_pass(cli):
    ran = cli("verify", "-", "--sources", "papers", stdin="More people take night buses.")

    assert ran.status == 0
    assert "1 unchecked" in ran.out and "--judge" in ran.out and "passed" not in ran.out


def test_a_report_among_its_sources_does_not_bear_itself_out(cli):
    assert (
        cli("verify", "report.md", "--sources", ".", "--json").json["counts"]["contradicted"] == 1
    )


def test_a_judge_answers_through_the_inbox(cli):
    Path("report.md").write_text("Night ridership went up (Okafor, 2025).")
    command = (*VERIFY, "--judge", "--model", "inbox")

    assert cli(*command).status == 3
    answer_inbox(ruling("supported", "Night ridership rose 18%"))
    ran = cli(*command)

    assert ran.status == 0
    assert "passed" in ran.out


def test_each_sentence_on_the_page_opens_its_passage_and_text_stays_text(cli):
    Path("report.md").write_text(f"{FALSE} Buses are `<script>` and \\<b\\>fast\\</b\\> at night.")

    cli(*VERIFY, "--html", "out.html")

    page = Path("out.html").read_text("utf-8")
    assert '<a href="#claim-0" class="mark error contradicted"' in page and 'id="claim-0"' in page
    assert "<mark>Night ridership rose 18%" in page
    assert "<script>" not in page and "<b>" not in page and "&lt;script&gt;" in page


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (VERIFY[:2], "--sources DIR or --evidence FILE"),
        ((*VERIFY, "--evidence", "e.yaml"), "Leave one out"),
        ((*VERIFY[:3], "nowhere"), "nowhere"),
        ((*VERIFY, "--html", "report.md"), "also an input"),
        ((*VERIFY, "--html", "papers/out.html"), "read as a source"),
    ],
)
def test_what_cannot_run(cli, arguments, said):
    ran = cli(*arguments)

    assert ran.status == 2
    assert said in ran.err


def test_a_review_fails_on_a_wrong_claim(cli):
    ran = cli("review", "report.md", "--sources", "papers", "--json", "--html", "out.html")

    assert ran.status == 1
    assert ran.json["sources"]["counts"]["contradicted"] == 1
    assert "audit-2025.md:11" in Path("out.html").read_text("utf-8")


def rules(name):
    findings = review_draft(text.read(name), Workspace(Path(name))).findings
    return [each.rule for each in findings if each.check == "sources"]


def test_the_settings_bring_the_check_to_reports_alone_and_follow_a_changed_source(cli):
    Path("notes.md").write_text(FALSE)
    assert rules("report.md") == []

    Path("copydesk.toml").write_text('[sources]\nfolder = "papers"\nreports = ["report*"]\n')
    assert (rules("report.md"), rules("notes.md")) == (["sources.contradicted"], [])
    assert cli("verify", "notes.md").status == 1

    audit = Path("papers/audit-2025.md")
    audit.write_text(audit.read_text("utf-8").replace("18%", "81%"), "utf-8")
    assert rules("report.md") == []


def test_a_projects_settings_cannot_name_a_folder_outside_it(cli, monkeypatch):
    Path("project").mkdir()
    monkeypatch.chdir("project")
    Path("copydesk.toml").write_text('[sources]\nfolder = "../papers"\n')
    Path("report.md").write_text(TRUE)

    for command in ("verify", "review"):
        ran = cli(command, "report.md")
        assert (ran.status, "outside the project" in ran.err) == (2, True)


@pytest.mark.asyncio
async def test_an_agent_verifies_against_sources_or_inline_evidence():
    inline = {"question": "Did it rise?", "quotes": [{"text": "Night ridership rose 18%."}]}
    calls = [
        {"path": "report.md", "sources": "papers"},
        {"text": "Night ridership rose 81% [1].", "evidence": inline},
        {"text": TRUE},
        {"text": TRUE, "sources": "papers", "evidence": inline},
        {"text": TRUE, "sources": ".."},
    ]
    async with Client(Server(Project(Path.cwd()))) as client:
        results = [await client.call_tool("verify", each) for each in calls]

    by_sources, by_evidence = (each.structured_content["claims"][-1] for each in results[:2])
    assert by_sources["verdict"] == by_evidence["verdict"] == "contradicted"
    assert by_sources["passages"][0]["path"] == "papers/audit-2025.md"
    assert all(each.is_error for each in results[2:])

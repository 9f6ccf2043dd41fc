"""The MCP server, through the official client."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters

from copydesk import models, voice
from copydesk.errors import Waiting
from copydesk.mcp.long_results import MOST_CHARACTERS, compact
from copydesk.mcp.server import Server
from copydesk.store import Project
from support import facts_judge, mimic, style
from support.models import Asked, ModelServer, answer_inbox, example
from support.rewrites import editor

pytestmark = pytest.mark.asyncio

EXAMPLES = Path(__file__).parents[2] / "examples"
SECRET = "The vault code is swordfish."


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    root = shutil.copytree(EXAMPLES, tmp_path / "project")
    (tmp_path / "secret.md").write_text(SECRET)
    monkeypatch.chdir(root)
    return Project(root)


@pytest.fixture
def sam(project):
    voice.save(mimic.author(), "sam", project)


def connect():
    return Client(Server(Project(Path.cwd())))


async def call(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content[0].text
    assert json.loads(result.content[0].text) == result.structured_content
    return result.structured_content


async def refusal(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert result.is_error
    return result.content[0].text


async def finish(client, tool, script, **arguments):
    """Be the model, as a host agent would, until the job is done."""
    job = await call(client, tool, **arguments)
    assert job["status"] == "waiting" and job["result"] is None
    for _ in range(10):
        listed = await call(client, "inbox_list")
        assert sorted(each["id"] for each in listed["requests"]) == sorted(job["requests"])
        for id in job["requests"]:
            request = await call(client, "inbox_read", id=id)
            prompt, _, schema = request["request"].partition("\n## Schema of the reply\n")
            assert (request["reply_is"] == "json") == bool(schema)
            schema = json.loads(schema.strip().strip("`").removeprefix("json")) if schema else None
            await call(client, "inbox_answer", id=id, reply=script(Asked("", prompt, schema)))
        job = await call(client, tool, **arguments)
        if job["status"] == "done":
            return job["result"]
    pytest.fail(f"{tool} is still waiting")


async def test_the_command_serves_typed_tools_on_standard_input_and_output(project, cli):
    started = StdioServerParameters(
        command=sys.executable,
        args=["-m", "copydesk", "mcp", "--project", str(project.root)],
        env={"XDG_CONFIG_HOME": os.environ["XDG_CONFIG_HOME"]},
        cwd=project.root.parent,
    )
    async with Client(started) as client:
        tools = (await client.list_tools()).tools
        linted = await call(client, "lint", path="draft.md")

    assert linted == {**cli("lint", "draft.md", "--json").json["files"][0], "omitted": {}}
    writers = {tool.name for tool in tools if not tool.annotations.read_only_hint}
    assert writers == {
        "edit",
        "referee",
        "mimic",
        "judge_critic",
        "judge_style",
        "write",
        "inbox_answer",
    }
    for tool in tools:
        assert tool.description and tool.output_schema["properties"]
        assert all(each["description"] for each in tool.input_schema["properties"].values())


@pytest.mark.parametrize(
    ("tool", "arguments", "line", "keys"),
    [
        ("review", {"path": "draft.md", "voice": "sam"}, "draft.md --voice sam", "checks findings"),
        ("score", {"path": "draft.md"}, "draft.md", "likeness verdict differences"),
        ("critic", {"path": "draft.md"}, "draft.md", "passed flags dimensions"),
        (
            "facts",
            {"before_path": "draft.md", "after_path": "report.md", "limit": 500},
            "draft.md report.md",
            "passed certain doubts",
        ),
        (
            "verify",
            {"path": "report.md", "evidence": "evidence.yaml"},
            "report.md --evidence evidence.yaml",
            "passed defects doubts parts",
        ),
    ],
)
async def test_a_check_says_what_the_command_line_says(sam, cli, tool, arguments, line, keys):
    files = {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}
    as_text = {
        key.replace("path", "text"): Path(value).read_text("utf-8") if "path" in key else value
        for key, value in arguments.items()
    }
    async with connect() as client:
        results = [await call(client, tool, **each) for each in (arguments, as_text)]

    assert files == {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}
    printed = cli(tool, *line.split(), "--json").json
    for result in results:
        assert {key: result[key] for key in keys.split()} == {k: printed[k] for k in keys.split()}


async def test_a_long_list_is_cut_and_counted_and_keeps_its_errors():
    source = "We met in order to talk.\n\n" * 80 + "I hope this helps! [Insert name here]\n"
    async with connect() as client:
        whole = await call(client, "lint", text=source, limit=1000)
        cut = await call(client, "lint", text=source, limit=5)

    errors = [each for each in whole["findings"] if each["level"] == "error"]
    assert errors and all(each in cut["findings"] for each in errors)
    assert len(cut["findings"]) == 5 == len(whole["findings"]) - cut["omitted"]["findings"]


async def test_fixes_come_back_as_text_under_the_projects_settings():
    Path("a.md").write_text("We met in order to talk.\n")
    async with connect() as client:
        assert (await call(client, "lint", path="a.md", fix=True))["text"] == "We met to talk.\n"
        Path("copydesk.toml").write_text('[lint]\ndisable = ["wordiness"]\n')
        assert (await call(client, "lint", text="We met in order to talk."))["findings"] == []

    assert Path("a.md").read_text() == "We met in order to talk.\n"


async def test_the_card_and_the_guides_can_be_read(sam, cli):
    shown = cli("voices", "show", "sam", "--json").json
    searched = cli("guides", "search", "passive", "--json").json["principles"]
    async with connect() as client:
        card = await call(client, "voice_card")
        sheet = await call(client, "voice_card", sheet="anecdote")
        contents = await call(client, "guides")
        brief = await call(client, "guides", query="passive")
        one = await call(client, "guides", id="strunk.active-voice")
        orwell = await call(client, "guides", id="orwell")

    assert (card["card"], card["voices"]) == (shown["card"], ["sam"])
    assert sheet["card"] == shown["sheets"]["anecdote"]
    assert contents["guides"] == cli("guides", "--json").json["guides"]
    assert [each["id"] for each in brief["principles"]] == [each["id"] for each in searched]
    assert one["principles"] == [cli("guides", "show", "strunk.active-voice", "--json").json]
    assert "orwell.dying-metaphors" in [each["id"] for each in orwell["principles"]]


async def test_the_referee_gives_every_gate_the_score_and_directives(sam):
    rewrite = Path("rewrite.md").read_text("utf-8")
    async with connect() as client:
        good = await call(client, "referee", draft_path="draft.md", rewrite_path="rewrite.md")
        moved, unlocked = [
            await call(client, "referee", draft_path="draft.md", rewrite_text=each)
            for each in (rewrite.replace("143", "134"), rewrite.replace("<!-- /lock -->", ""))
        ]

    assert good["passed"] and {each["status"] for each in good["gates"]} == {"passed"}
    assert good["after"]["likeness"] > good["before"]["likeness"]
    assert moved["failed_gates"] == ["facts"] and "134" in moved["reasons"][0]
    assert moved["directives"][0]["directive"]
    assert "locks" in unlocked["failed_gates"]


async def test_with_no_voice_the_referee_says_which_gates_were_not_applied():
    async with connect() as client:
        ruling = await call(client, "referee", draft_path="draft.md", rewrite_path="rewrite.md")

    assert ruling["after"] is None
    assert "copying" in [each["gate"] for each in ruling["gates"] if each["passed"] is None]


async def test_the_host_agent_rewrites_even_if_other_models_are_configured(sam, monkeypatch):
    with ModelServer("unused") as other:
        for role in ("MODEL", "WRITER", "JUDGE"):
            monkeypatch.setenv(f"COPYDESK_MODELS_{role}", other.model)
        monkeypatch.setenv("COPYDESK_MODELS_ENDPOINT", other.endpoint)
        async with connect() as client:
            result = await finish(client, "mimic", mimic.loosened, text=mimic.notice())

    assert result["passed"] and result["text"].strip() == mimic.notice(4).strip()
    assert other.calls == []


async def test_with_a_judge_the_referee_waits_and_then_refuses_a_change_of_meaning():
    texts = {"draft_text": "Our cats sleep indoors.", "rewrite_text": "Our dogs sleep indoors."}
    async with connect() as client:
        unread = await call(client, "referee", **texts)
        waiting = await call(client, "referee", **texts, judge=True)
        answer_inbox(facts_judge.reporting("thing", "cats", "dogs"))
        judged = await call(client, "referee", **texts, judge=True)

    assert (unread["passed"], unread["meaning"]) == (True, "unread")
    assert (waiting["passed"], waiting["status"], len(waiting["requests"])) == (False, "waiting", 1)
    assert (judged["failed_gates"], judged["meaning"]) == (["facts"], "judged")


async def test_the_host_agent_refines(sam):
    async with connect() as client:
        result = await finish(
            client, "mimic", mimic.loosened, text=mimic.notice(), refine=True, beam=1, iterations=1
        )

    assert result["stop_reason"] == "iterations" and result["candidates"][0]["passed"]


async def test_the_host_agent_judges():
    async with connect() as client:
        critique = await finish(
            client, "judge_critic", lambda asked: example(asked.schema), path="rewrite.md"
        )
        craft = await finish(client, "judge_style", style.judge(), path="draft.md", effort="light")

    assert critique["judge"] == "inbox"
    assert craft["coverage"]["judged"] == len(craft["principles"]) > 0


async def test_the_host_agent_writes_and_an_invented_figure_is_kept_out():
    def inventive(asked):
        [sentence, *_] = example(asked.schema)["sentences"]
        return {"sentences": [{**sentence, "text": "Ridership rose 77% in the year."}]}

    async with connect() as client:
        report = await finish(client, "write", inventive, evidence="evidence.yaml", drafts=1)
        quoted = await call(client, "write", evidence="evidence.yaml", quotes_only=True)

    assert "41,200" in report["text"] and "77%" not in report["text"]
    assert quoted["status"] == "done" and quoted["result"]["fallback_share"] == 1
    assert report["passed"] and report["verification"]["defects"] == []


async def test_a_reply_that_does_not_fit_is_asked_for_again_with_the_reason():
    async with connect() as client:
        [id, *_] = (await call(client, "judge_critic", path="draft.md"))["requests"]
        await call(client, "inbox_answer", id=id, reply="It is fine.")
        job = await call(client, "judge_critic", path="draft.md")

    assert id in job["requests"] and id in job["problems"][0]


async def test_no_path_leads_outside_the_project(project):
    secret = project.root.parent / "secret.md"
    Path("link.md").symlink_to(secret)
    Path("leak.yaml").write_text(
        "question: What?\nsources: [{id: s, title: S, path: ../secret.md}]\n"
        "quotes: [{source: s, text: The vault code is}]\n"
    )
    calls = [
        *(("lint", {"path": path}) for path in ("../secret.md", str(secret), "link.md")),
        ("facts", {"before_text": "Hello.", "after_path": "link.md"}),
        ("referee", {"draft_text": "Hello.", "rewrite_path": "link.md"}),
        ("verify", {"text": "Hello [1].", "evidence": "../secret.md"}),
        ("verify", {"text": "Hello [1].", "evidence": "leak.yaml"}),
        ("review", {"text": "Hello [1].", "evidence": "leak.yaml"}),
        ("write", {"evidence": "leak.yaml"}),
    ]
    async with connect() as client:
        said = [await refusal(client, tool, **arguments) for tool, arguments in calls]
        Path("copydesk.toml").write_text('[lint]\nrules = ["../secret.md"]\n')
        said.append(await refusal(client, "lint", text="Hello."))
        Path("copydesk.toml").unlink()
        Path("writing-voice/voice-constitution.md").unlink()
        Path("writing-voice/voice-constitution.md").symlink_to(secret)
        said.append(await refusal(client, "judge_critic", text="Hello."))

    assert all("outside the project" in each and "swordfish" not in each for each in said), said


@pytest.mark.parametrize(
    ("tool", "arguments", "next_step"),
    [
        ("lint", {}, "Give either path or text"),
        ("lint", {"path": "draft.md", "text": "Hello."}, "and not both"),
        ("lint", {"path": "nowhere.md"}, "no such file. Name a file"),
        ("lint", {"path": "samples"}, "a folder. Name a file"),
        ("lint", {"path": "evidence.yaml"}, "name its format with `format`"),
        ("lint", {"text": "<!-- lock -->Hello."}, "Add <!-- /lock -->"),
        ("lint", {"text": "Hello.", "voice_name": "sam"}, "It takes: path, text"),
        ("lnit", {}, "Did you mean “lint”?"),
        ("score", {"path": "draft.md"}, "copydesk teach"),
        ("voice_card", {"voice": "../.."}, "cannot name a voice"),
        ("guides", {"id": "strunck"}, "Did you mean “strunk”?"),
        ("inbox_read", {"id": "../draft"}, "No request"),
        ("inbox_answer", {"id": "../draft", "reply": "Hello."}, "No request"),
        ("inbox_answer", {"id": "any", "reply": " "}, "The reply is empty"),
    ],
)
async def test_bad_input_is_a_tool_error_with_the_next_step(tool, arguments, next_step):
    async with connect() as client:
        assert next_step in await refusal(client, tool, **arguments)


async def test_the_server_needs_a_project_smaller_than_the_file_system(cli, monkeypatch):
    assert "no such folder" in cli("mcp", "--project", "nowhere").err
    monkeypatch.chdir(Path.cwd().anchor)
    ran = cli("mcp")

    assert (ran.status, ran.out) == (2, "") and "--project" in ran.err


async def rest_of(client, id):
    parts = []
    while id:
        more = await call(client, "read_more", id=id)
        assert len(compact(more)) <= MOST_CHARACTERS
        parts.append(more["text"])
        id = more["next"]
    return "".join(parts)


async def test_a_long_list_is_cut_to_fit_and_nothing_is_lost(cli):
    Path("long.md").write_text("We did it in order to delve into the café.\n\n" * 600, "utf-8")
    everything = cli("lint", "long.md", "--json").json["files"][0]["findings"]

    async with connect() as client:
        linted = await call(client, "lint", path="long.md", limit=10_000)
        rest = json.loads(await rest_of(client, linted["more"]["findings"]))

    assert MOST_CHARACTERS / 2 < len(compact(linted)) <= MOST_CHARACTERS
    assert linted["omitted"]["findings"] == len(rest)
    assert sorted(map(compact, linted["findings"] + rest)) == sorted(map(compact, everything))


async def test_a_long_request_comes_in_parts_and_says_how_to_answer(project):
    prompt = 'She said "café" 🙂.\n' * 6000
    with pytest.raises(Waiting):
        models.connect(models.ModelOptions(model="inbox")).call(
            models.Request(purpose="ask", prompt=prompt)
        )

    async with connect() as client:
        [listed] = (await call(client, "inbox_list"))["requests"]
        read = await call(client, "inbox_read", id=listed["id"])
        start, mark, _ = read["request"].partition("\n[Cut short here.")
        page = start + await rest_of(client, read["more"]["request"])
        assert "Call the tool that gave it again" in await refusal(client, "read_more", id="old")

    assert mark and len(compact(read)) <= MOST_CHARACTERS
    assert prompt in page
    assert f"inbox_answer, with the id {listed['id']}" in page
    assert "file" not in page and ".reply." not in page


async def test_a_job_whose_replies_failed_can_have_another_try(sam):
    async with connect() as client:
        await finish(client, "mimic", lambda _: "I can't help with that.", path="draft.md")

        assert (await call(client, "mimic", path="draft.md"))["status"] == "done"
        assert (await call(client, "mimic", path="draft.md", try_again=True))["status"] == "waiting"


async def test_an_agent_edits_a_draft_and_the_result_goes_beside_it(project):
    Path("note.md").write_text("It's worth noting that the pier is 90 m long.\n")
    async with connect() as client:
        script = editor(lambda _: "The pier is 90 m long.")
        done = await finish(client, "edit", script, path="note.md", save=True)
        wrong = {"rewrite_text": "The pier is 60 m long.", "judge": False}
        refused = (await call(client, "edit", path="note.md", **wrong))["result"]

    assert Path(done["output"]).read_text() == done["text"] == "The pier is 90 m long.\n"
    assert (refused["suggestions"], len(refused["held"])) == ([], 1)


async def test_sources_are_searched_but_only_inside_the_project():
    Path("sources/link.md").symlink_to("../../secret.md")
    async with connect() as client:
        found = await call(client, "search", question="assaults vault", sources="sources")
        outside = await refusal(client, "search", question="vault", sources="..")

    assert [(each["path"], each["line"]) for each in found["passages"]] == [
        ("sources/audit.md", 18)
    ]
    assert "outside the project" in outside and "swordfish" not in json.dumps(found)


async def test_the_host_agent_writes_from_sources_and_can_pass_the_evidence_back():
    def host(asked):
        if "chosen" in asked.schema["properties"]:
            return {"chosen": [{"passage": 1, "topic": "Safety"}]}
        return {"sentences": [{"cites": [1], "text": "Reported assaults fell from 31 to 22."}]}

    async with connect() as client:
        report = await finish(client, "write", host, sources="sources", question="Assaults?")
        again = await call(client, "write", evidence=report["evidence"], quotes_only=True)
        neither = await refusal(client, "write", sources="sources")

    assert report["passed"] and "from 31 to 22 [1]." in report["text"]
    assert "sources/audit.md" in again["result"]["text"]
    assert "sources with a question" in neither

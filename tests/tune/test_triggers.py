"""`tune triggers`, with a chooser that goes by the request's first word."""

import json
import re
from pathlib import Path

import pytest

from copydesk.tune.triggers.descriptions import with_description
from support.models import ModelServer, inside
from support.tuning import copy_example

MAIN = Path("release-notes/SKILL.md")
WANTED = [f"commits {n}" for n in range(4)] + [f"changelog {n}" for n in range(16)]
NEAR = [f"tweet {n}" for n in range(8)] + [f"list {n}" for n in range(2)]
BETTER = "Turns commits into a changelog. Use when asked for one."


def script(propose):
    def reply(asked):
        [field, *_] = asked.schema["properties"]
        if field == "skill":
            word = inside("request", asked.prompt).split()[0]
            whole = re.escape(inside("request", asked.prompt))
            found = re.search(rf"(?m)^- (\S+): .*(?:\b{word}\b(?! \d)|\b{whole},)", asked.system)
            return {"skill": found[1] if found else "(none)"}
        if field == "rivals":
            return {
                "rivals": [{"name": f"r{n}", "description": "Writes a tweet."} for n in range(3)]
            }
        if field == "should_trigger":
            return {"should_trigger": WANTED[:16], "near_misses": [f"tweet {n}" for n in range(16)]}
        return {"descriptions": propose(asked)}

    return reply


@pytest.fixture
def queries():
    path = copy_example() / "evals/trigger-eval.json"
    path.parent.mkdir()
    path.write_text(
        json.dumps([{"query": q, "should_trigger": q in WANTED} for q in WANTED + NEAR])
    )
    return path


def test_a_better_description_is_proved_on_unseen_requests_and_written_only_by_apply(cli, queries):
    Path("tweets").mkdir()
    Path("tweets/SKILL.md").write_text("---\nname: tweets\ndescription: Writes a tweet.\n---\nGo.")
    before = MAIN.read_text("utf-8")
    with ModelServer(script(lambda _: ["Does nothing.", BETTER])) as server:
        found = cli("tune", "triggers", "release-notes", "--keep", "--json", *server.flags).json
        shown = cli("tune", "triggers", "release-notes", *server.flags).out

    assert (found["recall"]["hits"], found["recall"]["total"]) == (4, 20)
    assert (found["precision"]["hits"], found["precision"]["total"]) == (4, 6)
    assert found["rivals"] == ["tweets"] and found["improved"] and "20.0% (4 of 20; 95%" in shown
    [proposer] = [call.prompt for call in server.calls if "<results>" in call.prompt]
    assert not any(f"“{miss['query']}”" in proposer for miss in found["unseen"]["before"]["misses"])
    waiting = cli("tune", "apply")
    assert waiting.status == 3 and "Improved: on 15 requests" in waiting.out
    assert MAIN.read_text("utf-8") == before
    assert cli("tune", "apply", "--yes").status == 0
    old = "Turns a list of commits into release notes."
    assert MAIN.read_text("utf-8") == before.replace(old, f'"{BETTER}"')


def test_a_description_that_only_repeats_the_requests_it_saw_is_not_an_improvement(cli, queries):
    def overfit(asked):
        seen = re.findall(r"“(changelog \d+)”", asked.prompt)
        return [f"A list of commits, or {', '.join(seen)}, only."]

    with ModelServer(script(overfit)) as server:
        found = cli("tune", "triggers", "release-notes", "--json", *server.flags).json

    assert found["tried"][0]["recall"]["value"] == 1 and found["invented_rivals"]
    assert not found["improved"] and found["summary"].startswith("Not shown to be better")


def test_requests_too_easy_to_show_a_gain_are_said_to_be_and_the_proposal_is_whole(cli, queries):
    few = [{"query": q, "should_trigger": q in WANTED} for q in WANTED[4:10] + NEAR[:4]]
    queries.write_text(json.dumps(few))

    long = BETTER + " It groups the changes by kind." * 10
    with ModelServer(script(lambda _: [long])) as server:
        shown = cli("tune", "triggers", "release-notes", *server.flags).out

    assert "Not shown to be better" in shown and "none could show on these" in shown
    assert long in shown


def test_drafted_requests_wait_for_approval_and_keep_the_users_edits(cli):
    command = ("tune", "triggers", copy_example(), "--json")
    with ModelServer(script(lambda _: [BETTER])) as server:
        waiting = cli(*command, *server.flags)
        draft = Path(waiting.json["queries"])
        draft.write_text(json.dumps(json.loads(draft.read_text())[10:]))
        assert (waiting.status, cli(*command, *server.flags).status, len(server.calls)) == (3, 3, 1)

        found = cli(*command, "--queries", draft, *server.flags).json

    assert "Turns a list of commits" not in server.calls[0].prompt
    assert found["recall"]["total"] == 6


def test_requests_of_one_kind_alone_are_refused(cli, queries):
    Path("q.csv").write_text("Query,Should trigger\nNotes please,yes\n")

    ran = cli("tune", "triggers", "release-notes", "--queries", "q.csv", "--model", "inbox")

    assert ran.status == 2 and "Add the missing kind" in ran.err


@pytest.mark.parametrize("old", ["Old.", ">-\n  Old,\n\n  and long.", '"Old\n  too"'])
def test_only_the_description_is_replaced(old):
    source = "---\nname: a\ndescription: {}\nlicense: MIT\n---\ndescription: body\n"

    assert with_description(source.format(old), 'New: "b"') == source.format(r'"New: \"b\""')

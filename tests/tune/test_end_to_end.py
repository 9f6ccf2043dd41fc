"""Whole runs through the command line, as an agent would drive them."""

import json
from pathlib import Path

import pytest

from support.model_server import Raw
from support.models import ModelServer, answer_inbox
from support.tuning import (
    HARMFUL,
    HASH_RULE,
    HEADING_RULE,
    NO_GUSH,
    NO_HASHES,
    WARN,
    WARNING_RULE,
    Author,
    Driver,
    copy_example,
    overfit,
    purpose,
    user,
)


@pytest.fixture
def skill():
    return copy_example()


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def drive(cli, skill, server, *flags, **choices):
    """Run and answer until the end, checking at each step that only an apply touches the skill."""
    before, asked = snapshot(skill), []
    while (ran := cli("tune", skill, *flags, "--json", *server.flags)).status == 3:
        approved = choices.get("apply") and any(q["id"].startswith("apply") for q in asked)
        assert approved or snapshot(skill) == before
        question = ran.json["question"]
        asked.append(question)
        reply = user(question, **choices)
        reply = reply if isinstance(reply, str) else json.dumps(reply)
        answered = cli("tune", "answer", reply, "--question", question["id"])
        assert answered.status == 0, answered.err
    assert ran.status == 0, ran.err
    return ran.json, asked


def test_a_quick_run_discards_the_harm_mends_the_flaw_and_claims_only_a_direction(cli, skill):
    with ModelServer(Author(HARMFUL, NO_HASHES, WARN)) as server:
        done, asked = drive(cli, skill, server, "--depth", "quick", apply="apply", probe="probe")

    tuned = (skill / "SKILL.md").read_text(encoding="utf-8")
    assert HASH_RULE not in tuned and WARNING_RULE in tuned and HEADING_RULE in tuned
    assert asked[0]["id"] == "workspace"
    assert Path(done["workspace"]).name == "release-notes-tune"
    assert done["result"]["outcome"] == "directional gain"
    assert [gate["status"] for gate in done["gates"]] == ["not passed"] * 2
    assert "directional, not validated" in done["summary"]
    [run] = json.loads(Path("release-notes-tune/results.json").read_bytes())["runs"]
    assert [entry["decision"] for entry in run["experiments"]] == ["discard", "keep", "keep"]
    assert run["weights"] == {"no-hashes": 1, "warns": 0.5, "heading": 1, "calm": 1}
    assert "(medium priority, concurrency, confirmed)" in Path(
        "release-notes-tune/reports/1-design-audit.md"
    ).read_text(encoding="utf-8")


def test_a_standard_run_passes_both_gates_and_proves_its_gain_on_the_test_split(cli, skill):
    original = snapshot(skill)
    with ModelServer(Author(HARMFUL, NO_HASHES, WARN, NO_GUSH)) as server:
        done, asked = drive(cli, skill, server, "--workspace", "work")

    assert [gate["status"] for gate in done["gates"]] == ["passed"] * 2
    assert (done["result"]["outcome"], done["result"]["split"]) == ("improved", "test")
    assert done["result"]["difference"]["after"] == 1
    assert "The experiments stopped because every eval passes." in done["notes"]
    harmful = next(question for question in asked if question["id"].startswith("experiment"))
    assert harmful["proposed"] == "discard" and "heading on f" in harmful["material"][-1]["text"]

    work = Path("work")
    names = "state.json results.json results.tsv session-log.json changelog.md eval-suite.md"
    names += " checkpoint.json resume-prompt.txt learnings.md judges/warns.md judges/warns.card.md"
    assert [name for name in names.split() if not (work / name).is_file()] == []
    assert sorted(path.name[0] for path in (work / "reports").iterdir()) == list("1234567")
    discarded = {path.name for path in work.glob("runs/run_*/iteration_001/*")}
    assert discarded == {"SKILL.md", "change.diff", "outputs.json", "results.json", "decision.json"}
    rows = (work / "results.tsv").read_text(encoding="utf-8").splitlines()
    assert [row.split("\t")[7] for row in rows[1:]] == ["baseline", "discard", *["keep"] * 3]

    fixtures = json.loads((work / "traces/manifest.json").read_bytes())["fixtures"]
    by_split = {
        s: [f["input"] for f in fixtures if f["split"] == s] for s in ("train", "dev", "test")
    }
    assert [len(inputs) for inputs in by_split.values()] == [5, 15, 16]

    def prompts(*jobs):
        return "\n".join(call.text for call in server.calls if purpose(call) in jobs)

    writers = prompts("propose", "write_judge", "checks", "autopsy", "learnings")
    assert any(given in writers for given in by_split["dev"])
    assert not any(given.split("\n")[1] in writers for given in by_split["test"])
    assert "HYPOTHESIS" in writers and "HYPOTHESIS" not in prompts("judge")
    rubric = (work / "judges/warns.md").read_text(encoding="utf-8")
    assert [sum(given in rubric for given in inputs) for inputs in by_split.values()] == [3, 0, 0]
    kinds = [question["id"].split(".")[0] for question in asked]
    assert "labels" not in kinds[kinds.index("judge") :]

    assert cli("tune", "apply").status == 3
    assert snapshot(skill) == original
    applied = cli("tune", "apply", "--yes", "--json").json
    assert Path(applied["backup"]).read_bytes() == original[skill / "SKILL.md"]
    assert f"-- {HASH_RULE}" in applied["diff"]
    assert HASH_RULE not in (skill / "SKILL.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("depth", ["quick", "standard"])
def test_a_change_that_merely_overfits_is_kept_but_not_called_an_improvement(cli, skill, depth):
    with ModelServer(Author(overfit)) as server:
        done, asked = drive(cli, skill, server, "--workspace", "work", "--depth", depth, "--auto")

    assert done["score"] > done["baseline"]
    assert done["result"]["outcome"] == "not improved"
    assert done["result"]["difference"]["mean"] == 0
    # --auto took the proposals, but left labels and gates to the user, and applied nothing.
    kinds = {question["id"].split(".")[0] for question in asked}
    assert not kinds & {"experiment", "apply"}
    assert ({"gate-1", "gate-2"} <= kinds) == (depth == "standard")
    assert done["unapplied"] and "No hashes for" not in (skill / "SKILL.md").read_text("utf-8")


def test_with_the_inbox_it_waits_for_replies_and_then_for_labels(cli, skill):
    command = ("tune", skill, "--workspace", "work", "--depth", "quick", "--auto")
    command += ("--model", "inbox")

    first = cli(*command, "--json")
    assert (first.status, first.json["question"], len(first.json["requests"])) == (3, None, 1)
    answer_inbox(Author().inputs)
    assert len(cli(*command, "--json").json["requests"]) == 5 + 6  # To review, and to score.
    answer_inbox("# Notes\n\n- Added menus")
    asking = cli(*command)

    assert asking.status == 3
    assert "Added menus" in asking.out and "tune answer fail --item q1-1" in asking.out
    marked = cli("tune", "answer", "fail", "--item", "q1-2", "--note", "Thin.", "--by", "model")
    assert "Still waiting: q1-1, q1-3, q1-4, q1-5" in marked.out
    assert "model-labelled" in cli("tune", "status").out


def test_at_a_terminal_it_asks_its_own_questions_and_saves_each_label(cli, skill, monkeypatch):
    monkeypatch.setattr("copydesk.cli.work.tune_terminal.is_interactive", lambda: True)
    with ModelServer(Author(NO_HASHES)) as server:
        command = ("tune", skill, "--depth", "quick", *server.flags)
        left = cli(*command, stdin="nonsense\ncustom\nwork\nskip\nf\nHashes.\np\n\nquit\n")
        assert left.status == 3
        assert len(cli("tune", "status", "--json").json["question"]["items"]) == 3
        done = cli(*command, stdin="p\n\n" * 3 + "accept\n\n\n\napply\n\n")

    assert done.status == 0, done.err
    assert "A gain (directional, not validated)" in done.out
    assert HASH_RULE not in (skill / "SKILL.md").read_text(encoding="utf-8")


def test_at_a_terminal_the_evals_are_edited_as_yaml(cli, skill, monkeypatch):
    driver = Driver(Author())
    driver.run("bootstrap", "quick")
    edited = "- {id: calm, criterion: It is sober., check: null}\n- {criterion: It is kind.}\n"
    monkeypatch.setattr("copydesk.cli.work.tune_terminal.is_interactive", lambda: True)
    monkeypatch.setattr("click.edit", lambda *_, **__: edited)

    cli("tune", skill, "--model", "inbox", stdin="edit\naccept\n")

    suite = Path("work/eval-suite.md").read_text(encoding="utf-8")
    assert "| calm | It is sober. | noise | model judge | unvalidated |" in suite
    assert "added it-is-kind" in suite and "dropped heading" in suite


def test_a_dry_run_plans_its_calls_and_makes_no_workspace(cli, skill):
    ran = cli("tune", skill, "--workspace", "work", "--model", "inbox", "--dry-run", "--json")

    assert (ran.status, ran.json["planned_calls"]) == (0, 1)
    assert not Path("work").exists()


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["nowhere", "--model", "inbox"], "no such file"),
        ([".", "--model", "inbox"], "has no SKILL.md"),
        (["release-notes"], "No model is configured"),
        (
            ["release-notes", "--model", "inbox", "--workspace", "release-notes/w"],
            "inside the skill",
        ),
        (["status"], "copydesk tune SKILL"),
        (["answer", "keep", "--workspace", "nowhere"], "no state.json"),
        (["dashboard", "release-notes"], "has not started"),
    ],
)
def test_preflight_fails_at_once_with_the_next_step(cli, skill, arguments, advice):
    ran = cli("tune", *arguments)

    assert ran.status == 2 and advice in ran.err
    assert [path.name for path in Path().iterdir()] == ["release-notes"]


@pytest.mark.parametrize("flag", ["--model", "--judge-model", "--runner-model"])
@pytest.mark.parametrize(
    ("model", "advice"),
    [("ollama:missing", "ollama pull"), ("cmd:./no-agent", "cannot be started")],
)
def test_preflight_finds_a_model_that_cannot_answer(cli, skill, flag, model, advice):
    def serve(asked):
        gone = Raw(404, {"error": "model 'missing' not found"})
        return gone if asked.body["model"] == "missing" else "Ready."

    with ModelServer(serve) as server:
        served = ("--runner-endpoint", server.endpoint) if flag == "--runner-model" else ()
        ran = cli("tune", skill, "--workspace", "work", *server.flags, flag, model, *served)

    assert ran.status == 2 and advice in ran.err
    assert not Path("work").exists() and cli("tune", "status").status == 2

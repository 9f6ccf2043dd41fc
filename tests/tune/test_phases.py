"""The less travelled ways through the phases."""

import json
import re
import shlex
import sys
from pathlib import Path

import pytest

from copydesk import tune
from copydesk.errors import CopydeskError, InputError
from copydesk.tune.original.skill import read_skill
from copydesk.tune.phases import eval_audit, validation
from copydesk.tune.run.session import Session
from copydesk.tune.storage.workspace import Workspace
from support.models import ModelServer
from support.tuning import (
    HARMFUL,
    HASH_RULE,
    NO_HASHES,
    WARN,
    Author,
    Driver,
    copy_example,
    follow,
    proposal,
)


def results():
    return json.loads(Path("work/results.json").read_bytes())


def state():
    return Workspace(Path("work").resolve()).load()


def all_pass(question):
    return {"labels": [{"item": item["id"], "verdict": "pass"} for item in question["items"]]}


def test_one_finding_and_five_passes_look_clean_and_the_run_stops():
    Path("prompt.md").write_text("Write release notes. Feel free to use bullets.")
    driver = Driver(Author(), "prompt.md", quick_review=all_pass)

    done = driver.run(depth="quick")

    assert (done.status, done.result.outcome) == ("done", "looks clean")
    assert not driver.prompts("bootstrap", "propose")


def test_a_run_that_errors_is_a_failed_trace(cli):
    agent = shlex.join([sys.executable, "-S", "-c", "raise SystemExit('no such tool')"])
    with ModelServer(Author()) as server:
        flags = ("--workspace", "work", "--depth", "quick", "--auto", "--json", *server.flags)
        ran = cli("tune", copy_example(), *flags, "--runner-model", f"cmd:{agent}")

    shown = [item["material"][-1] for item in ran.json["question"]["items"]]
    assert [part["title"] for part in shown] == ["The run failed"] * 5
    assert "status 1: no such tool" in shown[0]["text"]
    mended = Driver(Author()).step(auto=True)
    assert [item.material[-1].title for item in mended.question.items] == ["Output"] * 5


@pytest.mark.parametrize("source", ["supplied", "synthesised"])
def test_an_interactive_skills_outputs_are_supplied_or_marked_as_synthesised(source):
    Path("prompt.md").write_text("Ask the user which version it is. Then write the notes.")
    driver = Driver(Author(), "prompt.md")
    driver.choices["outputs"] = lambda question: (
        {"outputs": {question["items"][0]["id"]: "Mine."}} if question["items"] else source
    )

    status = driver.run("quick-review", "quick")

    assert status.question.items[0].material[-1].title == f"Output ({source})"
    assert bool(driver.prompts("run")) == (source == "synthesised")
    assert f"The outputs are {source}." in status.notes


def test_a_judge_whose_quote_is_not_in_the_output_gives_no_verdict():
    invented = {"critique": "Fine.", "quote": "words that are not there", "verdict": "pass"}
    Driver(Author(judge=invented)).run("experiment", "quick")

    baseline = results()["runs"][0]["baseline"]
    assert (baseline["unjudged"], baseline["evals"]["warns"]["hits"]) == (6, 0)


def test_a_failure_that_does_not_come_back_on_the_rerun_is_no_regression():
    def flaky(asked):
        notes = follow(asked.system, asked.prompt)
        slips = HASH_RULE not in asked.system and not asked.request.repeat
        return notes.replace("# ", "") if slips and "0" in notes.split("\n")[0] else notes

    driver = Driver(Author(NO_HASHES, run=flaky))
    question = driver.run("experiment", "quick").question

    assert any(call.request.repeat for call in driver.model.calls)
    assert (question.proposed, question.material[-1].text) == ("keep", "None.")


def test_a_regression_counts_against_any_kept_version_not_only_the_last():
    driver = Driver(Author(HARMFUL, NO_HASHES))
    driver.run("experiment", "quick")
    tune.answer(driver.target, {"choice": "keep", "note": "Headings bore me."})

    question = driver.step().question

    assert (question.id, question.proposed) == ("experiment.1.2", "discard")
    assert "heading on s1-01" in question.material[-1].text
    assert "6 of these passed in an earlier version" in question.material[-1].text


def test_the_same_depth_on_a_finished_workspace_asks_before_it_starts_another_run():
    driver = Driver(Author(NO_HASHES))
    first = driver.run(depth="quick", auto=True)
    calls = len(driver.model.calls)

    assert driver.step(depth="quick").question.id == "again.1"
    assert driver.step() == first
    driver.step(depth="quick")
    tune.answer(driver.target, "no")
    assert driver.step(depth="quick") == first and len(driver.model.calls) == calls

    driver.step(depth="quick")
    tune.answer(driver.target, "again")
    assert driver.step().result is None and state().cycle == 2
    second = driver.run(auto=True)
    assert any("compared 1 time before" in note for note in second.notes)
    assert "no-hashes" not in second.result.never_failed  # It still fails on the original.

    driver.step(depth="quick")
    tune.answer(driver.target, "no")
    assert driver.step(depth="standard").depth == "standard"


def test_a_proposal_that_cannot_be_made_is_a_discard_and_quick_has_no_breaker():
    wrong = {"hypothesis": "", **proposal("delete", "Format", "words that are not there")}

    done = Driver(Author(propose=wrong)).run(depth="quick")

    assert ["no usable proposal" in line for line in done.experiments] == [True] * 3
    assert done.result.outcome == "unchanged" and done.result.never_failed == ("heading",)
    assert results()["runs"][0]["breaker"] == []


def test_an_easy_baseline_is_warned_of():
    only_heading = {"choice": "accept", "drop": ["no-hashes", "warns", "calm"]}

    done = Driver(Author(), bootstrap=only_heading).run(depth="quick")

    assert "The baseline is above 90%: the evals may be too easy." in done.notes
    assert done.experiments == ()


def test_with_under_three_failures_more_traces_are_shown_and_gate_1_logs_overrides():
    def strict_on_two(question):
        marks = all_pass(question)["labels"]
        if question["id"][:8] in ("review-1", "review-3"):
            marks[0] |= {"verdict": "fail", "note": "Hashes."}
        return {"labels": marks}

    driver = Driver(Author(), review=strict_on_two, opposite="relabel")
    gate = driver.run("gate-1").question
    first, *_, last = reviews = driver.asked("review-")[:4]

    assert [len(question.items) for question in reviews] == [5] * 4
    assert not first.choices and "Only 2 failed so far" in last.text
    assert driver.asked("opposite") and driver.asked("review-again")
    assert sum(bool(fixture.planted) for fixture in state().split("review")) >= 2
    assert gate.proposed is None
    tune.answer(driver.target, "hold")
    assert driver.step().status == "paused" and not state().gates
    driver.step()
    tune.answer(driver.target, {"choice": "approve", "drop": ["calm"]})
    driver.step()
    assert "Gate 1: dropped calm" in Path("work/reports/3-error-analysis.md").read_text("utf-8")


def test_a_lenient_judge_is_flagged_revised_and_tested_only_once():
    def lenient_until_revised(asked):
        verdict = Author().judge(asked)
        return verdict if "Stricter" in asked.system else verdict | {"verdict": "pass"}

    revised = {"passes": "Stricter.", "fails": "A removal with no note."}
    driver = Driver(Author(judge=lenient_until_revised, revise_judge=revised))
    first = driver.run("judge.warns").question
    assert "differ by more than 20 points: the judge is too lenient" in first.material[1].text
    assert first.material[2].title.startswith("Disagreement")
    tune.answer(driver.target, {"choice": "revise", "note": "Look for the note."})

    gate = driver.run("gate-2").question

    [card] = results()["judges"]
    assert (card["weight"], card["test"]["tpr"]["total"] + card["test"]["tnr"]["total"]) == (1, 16)
    shown = json.dumps([gate.to_json(), card]) + "".join(driver.prompts("revise_judge"))
    assert not set(re.findall(r"\bf\d\d\b", shown)) & {f.id for f in state().split("test")}
    with driver.model.client() as client, pytest.raises(CopydeskError, match="its one look"):
        session = Session(Workspace(Path("work")), state(), client, client, False, print)
        validation.look_at_test(session, session.state.evals[1])


def test_the_breaker_trips_twice_in_a_deep_run_that_keeps_nothing():
    def never_delete(asked):
        return {"reason": "No effect.", "cause": "wrong_params"}

    driver = Driver(Author(autopsy=never_delete))
    driver.choices["experiment"] = {"choice": "discard", "note": "No."}
    driver.choices["breaker"] = lambda question: "stop" if question["id"][-1] == "6" else "continue"
    driver.choices["loop"] = "finish"

    done = driver.run(depth="deep")

    first, second = (question.material[0].text for question in driver.asked("breaker"))
    assert "wrong_params ×3" in first and "Diversity" in first and "Advice" in first
    assert "second time" in second and "second time" not in first
    assert len(done.experiments) == 6 and len(state().split("train", "dev", "test")) == 60


def test_two_judge_gaps_loop_back_with_the_approved_judges_locked():
    driver = Driver(
        Author(NO_HASHES, NO_HASHES | {"new": "No hashes."}), breaker="stop", loop="loop"
    )
    driver.run("experiment")
    with pytest.raises(InputError, match="needs a note"):
        tune.answer(driver.target, "discard")
    driver.choices["experiment"] = lambda question: (
        {"choice": "discard", "note": "Too curt."}
        if question["id"] in ("experiment.1.1", "experiment.1.2")
        else question["proposed"]
    )
    before = state().judges["warns"]

    driver.run("experiment.2")

    assert "Too curt." in driver.prompts("gap_evals")[0]
    assert [question.id for question in driver.asked("judge")] == ["judge.warns.1", "judge.kind.1"]
    assert [item.id for item in driver.asked("checks")[-1].evals] == ["kind"]
    assert state().judges["warns"] == before and not state().conclusions
    assert "kind" in results()["runs"][1]["weights"]


def test_standard_builds_on_quick_and_a_returning_quick_run_is_then_validated():
    driver = Driver(Author(NO_HASHES), breaker="stop")
    driver.run(depth="quick")
    assert driver.step().status == "done"

    standard = driver.run(depth="standard")
    assert 'id="q1-1"' in driver.prompts("taxonomy")[0] and "calm:" in driver.prompts("evals")[0]
    assert (standard.result.outcome, standard.result.split) == ("improved", "test")

    driver.model.script, driver.questions = Author(propose={"hypothesis": "", **WARN}), []
    again = driver.run(depth="quick")
    assert [phase.name for phase in again.phases] == ["design-audit", "experiments", "closing"]
    assert again.mode == "validated" and not [q for q in driver.questions if q.kind == "labels"]
    assert again.result.split == "held-out"  # The test split has been spent.


def test_the_eval_audit_reads_the_evals_that_a_skill_already_has():
    skill = copy_example()
    (skill / "evals").mkdir()
    (skill / "evals/judge.md").write_text("From our failure modes.\nRate it 1-5. Accuracy: 90%.")
    Driver(Author()).step()

    rows = eval_audit.inspect(read_skill(skill), state())

    assert [row.status for row in rows] == [
        "present",
        "weak",
        "weak",
        "missing",
        "missing",
        "present",
    ]
    assert "evals/judge.md:2" in rows[1].evidence


def test_a_models_text_stays_text_in_the_dashboard_and_the_table(cli):
    hostile = {"hypothesis": "=1+1\t<script>alert(1)</script>", **WARN, "new": "<img src=x>"}
    Driver(Author(propose=hostile)).run(depth="quick", auto=True)

    page = Path(cli("tune", "dashboard", "--json").json["dashboard"]).read_text(encoding="utf-8")

    assert "<script" not in page and "<img" not in page and "&lt;img src=x&gt;" in page
    assert all(
        part in page for part in ("Phases", "Score by experiment", "no-hashes", "not validated")
    )
    row = Path("work/results.tsv").read_text(encoding="utf-8").splitlines()[2].split("\t")
    assert (len(row), row[-1][:5]) == (12, "'=1+1")

"""Evals that code decides."""

from pathlib import Path

import pytest

from copydesk import tune
from copydesk.errors import InputError
from copydesk.store import Project
from copydesk.tune.grading import scripts
from copydesk.tune.grading.code_checks import run_check
from copydesk.tune.grading.evals import Check, Eval, edit_evals
from copydesk.tune.original.skill import digest
from support.tuning import EXAMPLE, HASH_RULE, NO_HASHES, Author, Driver

GIVEN = "Night ridership rose 18% to 41,200 trips a month."
SCRIPT = "import json, sys\nsys.exit(len(json.load(sys.stdin)['output']) > 9)"


def verdict(check, output, given=GIVEN):
    return run_check(check, given, output, Project(Path.cwd())).verdict


@pytest.mark.parametrize(
    ("check", "passing", "failing"),
    [
        (Check("contains", "it's café"), "It’s\nCafé time.", "It is café time."),
        (Check("contains", "sorry", absent=True), "Done.", "Sorry!"),
        (Check("pattern", r"^- \w+$"), "Notes\n- one", "Notes - one"),
        (Check("count", min=2, max=3), "One two three.", "One two three four."),
        (Check("count", unit="lines", max=2), "a\n\nb", "a\nb\nc"),
        (Check("count", unit="sentences", min=2), "It rained. We left.", "It rained."),
        (Check("count", "!", unit="matches", max=0), "Calm.", "Wow!"),
        (Check("json"), "```json\n[]\n```", "Here: []"),
        (
            Check("json", field="a.0.ok", equals="true"),
            '{"a": [{"ok": true}]}',
            '{"a": [{"ok": 1}]}',
        ),
        (Check("json", field="a.b"), '{"a": {"b": null}}', '{"a": "b"}'),
        (
            Check("facts"),
            "Night ridership rose 18% to 41200 trips a month.",
            GIVEN.replace("18", "81"),
        ),
        (Check("lint"), GIVEN, (EXAMPLE.parent / "draft.md").read_text(encoding="utf-8")),
    ],
    ids=lambda value: value.describe() if isinstance(value, Check) else "",
)
def test_each_declared_check_can_pass_and_fail(check, passing, failing):
    assert (verdict(check, passing), verdict(check, failing)) == ("pass", "fail")


def test_verify_takes_its_evidence_from_a_file_or_from_the_input():
    evidence = "question: Did buses pay?\nsources: [{id: audit, title: Audit}]\n"
    evidence += f"quotes:\n- source: audit\n  text: {GIVEN}\n"
    Path("evidence.yaml").write_text(evidence)
    outputs = [f"Night ridership rose {figure}% [1]." for figure in (18, 81)]

    for check, given in (
        (Check("verify"), evidence),
        (Check("verify", evidence="evidence.yaml"), ""),
    ):
        assert [verdict(check, output, given) for output in outputs] == ["pass", "fail"]


def test_a_model_may_choose_verify_and_it_then_scores_the_experiments():
    evidence = "question: Buses?\nsources: [{id: a, title: A}]\n"
    evidence += f"quotes: [{{source: a, text: '{GIVEN}'}}]"

    def inputs(asked):
        count = asked.schema["properties"]["inputs"]["minItems"]
        notes = (digest(f"{asked.prompt}{number}") for number in range(count))
        return {"inputs": [{"input": f"{evidence}\n# {n}", "planted_flaw": ""} for n in notes]}

    def bootstrap(asked):
        drafted = Author().bootstrap(asked)
        drafted["evals"][0]["check"] = drafted["evals"][0]["check"] | {"kind": "verify"}
        return drafted

    def report(asked):
        return f"Night ridership rose {81 if HASH_RULE in asked.system else 18}% [1]."

    driver = Driver(Author(NO_HASHES, inputs=inputs, bootstrap=bootstrap, run=report))

    assert "no-hashes: 0 → 6 of 6" in driver.run("experiment", "quick").question.material[3].text


def test_voice_passes_the_writers_own_text_and_fails_a_machines(cli):
    examples = EXAMPLE.parent
    cli("teach", examples / "samples", "--name", "shop", "--impostors", examples / "impostors")
    outputs = [(examples / name).read_text("utf-8") for name in ("rewrite.md", "draft.md")]

    assert [verdict(Check("voice", voice="shop"), output) for output in outputs] == ["pass", "fail"]


def test_a_check_that_cannot_be_made_is_unjudged():
    assert verdict(Check("voice", voice="nobody"), GIVEN) == "unjudged"
    assert verdict(Check("pattern", "(a|aa)+$"), "a" * 60 + "!") == "unjudged"


def test_a_check_that_cannot_be_made_is_put_back_to_the_user_and_then_goes_to_a_judge():
    driver = Driver(Author())
    driver.run("bootstrap", "quick")
    broken = {"id": "calm", "check": {"kind": "voice", "voice": "nobody"}}
    tune.answer(driver.target, {"choice": "accept", "change": [broken]})

    question = driver.step().question

    assert "if left so go to a judge: calm" in question.text
    assert "nobody" in question.material[-1].text
    driver.run("experiment")
    assert (
        "| noise | model judge |" in Path("work/eval-suite.md").read_text("utf-8").split("calm")[1]
    )


def test_a_script_runs_only_once_approved_and_a_crash_is_no_verdict():
    check, crash = Check("script", script=SCRIPT), Check("script", script="1 / 0")
    assert verdict(check, "Short.") == "unjudged"

    scripts.approve(check.script)
    scripts.approve(crash.script)

    assert [verdict(check, "Short."), verdict(check, "Far too long.")] == ["pass", "fail"]
    assert verdict(crash, "Short.") == "unjudged"


@pytest.mark.parametrize(("choice", "runs"), [("refuse", False), ("approve", True)])
def test_the_user_reads_a_script_before_it_runs_even_under_auto(choice, runs, tmp_path):
    source = f"open({str(tmp_path / 'ran')!r}, 'w')"
    added = {"criterion": "It is short.", "check": {"kind": "script", "script": source}}
    driver = Driver(Author())
    driver.run("bootstrap", "quick")
    tune.answer(driver.target, {"choice": "accept", "add": [added]})

    question = driver.step(auto=True).question
    assert (question.kind, question.material[0].text) == ("script", source)
    assert not Path("ran").exists()
    tune.answer(driver.target, choice)
    driver.run("experiment")

    assert Path("ran").exists() is runs


@pytest.mark.parametrize(
    ("edits", "problem"),
    [
        ((["clam"], [], []), "Did you mean “calm”"),
        (
            ([], [{"id": "calm", "check": {"kind": "pattern", "text": "("}}], []),
            "pattern is broken",
        ),
        (([], [], [{"id": "../x", "criterion": "Safe."}]), "an id is"),
        (([], [], [{"id": "calm", "criterion": "Twice."}]), "already an eval"),
        (([], [], [{"criterion": "Short.", "check": {"kind": "count"}}]), "needs “min” or “max”"),
    ],
)
def test_a_bad_edit_to_the_evals_names_its_fault(edits, problem):
    with pytest.raises(InputError, match=problem):
        edit_evals([Eval("calm", "It is calm.")], *edits)

"""The requests that must know nothing of the experiments: a run of the skill, and a verdict.

A judge gets its rubric, one input and one output, and so can never learn of a hypothesis, or of
which version it is reading.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from copydesk.models import DATA_NOTICE, Request, schemas as s, tagged
from copydesk.tune.design.findings import AuditFinding
from copydesk.tune.grading.evals import Eval
from copydesk.tune.phases.prompts import Case
from copydesk.tune.storage.state import Judge, Source

_STEPS = (
    "Write your critique first. Then quote the words of the output that decide it, exactly and "
    "briefly; the quote may be empty only for a fail because something is missing. Then give "
    "the verdict."
)
_VERDICT = s.record(critique=s.text(), quote=s.text(), verdict=s.choice(["pass", "fail"]))


def run(skill: str, given: str, source: Source, repeat: int) -> Request:
    if source == "synthesised":
        given = (
            "Nobody is here to answer questions. Imagine a typical user's replies, and write only "
            f"what you would finally produce.\n\n{given}"
        )
    return Request(
        purpose="tune.run",
        system=skill,
        prompt=given,
        repeat=repeat,
        max_tokens=4096,
        tolerate_errors=True,
    )


def instructions(main: str, files: Mapping[str, str], folder: str | None) -> str:
    """A skill as its model gets it. An agent with tools can also find its files in `folder`."""
    parts = [main.strip(), *(tagged("file", body, path=name) for name, body in files.items())]
    if folder:
        parts.append(f"The skill's other files are in {folder}")
    return "\n\n".join(parts)


def rubric(item: Eval, judge: Judge | None, examples: Sequence[Case]) -> str:
    parts = [
        "Judge one output against one criterion, and nothing else. Judge the outcome, not the "
        f"wording: any phrasing that achieves it passes. {DATA_NOTICE}",
        f"Criterion: {item.criterion}",
    ]
    if judge:
        parts += [f"Pass: {judge.passes}", f"Fail: {judge.fails}"]
    parts += [
        tagged(
            "example",
            f"{tagged('example-input', case.input)}\n{tagged('example-output', case.output)}\n"
            f"Critique: {case.note}\nVerdict: {case.verdict}",
        )
        for case in examples
    ]
    parts.append(_STEPS)
    return "\n\n".join(parts)


def probe_rubric(gotcha: AuditFinding) -> str:
    criterion = f"The steps in the output avoid this hazard, or guard against it: {gotcha.problem}"
    return rubric(Eval("probe", f"{criterion} For a fail, quote the hazardous step."), None, ())


def judge(rubric: str, given: str, output: str, repeat: int = 0) -> Request:
    return Request(
        purpose="tune.judge",
        role="judge",
        system=rubric,
        prompt=f"{tagged('input', given)}\n\n{tagged('output', output)}",
        schema=_VERDICT,
        repeat=repeat,
        max_tokens=800,
    )


def judge_several(criteria: Sequence[str], given: str, output: str, repeat: int = 0) -> Request:
    """One call for all the unvalidated criteria of an output. A validated judge sits alone."""
    listed = "\n".join(f"{number}. {criterion}" for number, criterion in enumerate(criteria, 1))
    system = (
        "Judge one output against each criterion by itself. Judge the outcome, not the wording: "
        f"any phrasing that achieves it passes. {DATA_NOTICE}\n\n{tagged('criteria', listed)}\n\n"
        f"For each criterion, in order: {_STEPS}"
    )
    alone = judge(system, given, output, repeat)
    verdicts = s.array(_VERDICT, least=len(criteria), most=len(criteria))
    return replace(alone, schema=s.record(verdicts=verdicts), max_tokens=400 * len(criteria) + 400)

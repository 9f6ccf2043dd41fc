"""Requests for drafts: inputs, evals, judges and changes. Each sees only its arguments."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from copydesk.models import DATA_NOTICE, Request, schemas as s, tagged
from copydesk.tune.design.findings import AuditFinding
from copydesk.tune.grading.evals import Eval
from copydesk.tune.phases.strategy import Steer
from copydesk.tune.storage.state import Category, Experiment, Judge

_ROLE = (
    "You are helping to test and improve a skill: a set of instructions that an AI agent follows. "
    + DATA_NOTICE
)
_BINARY = (
    "An eval is one yes-or-no question about one output, given its input. Word its criterion as "
    "what is true of an output that passes, about the outcome and not about particular wording. "
    "One failure to an eval; no scales; nothing that only restates the skill."
)
_CHECKS = """\
Prefer a check that code can make, wherever it answers the criterion exactly:
- contains: the output holds the phrase `text`, in any letter case; with `absent`, it does not
- pattern: it matches the regular expression `text` (^ and $ match at lines); with `absent`, not
- count: it has from `min` to `max` of `unit` (-1 for no limit); `matches` counts the pattern `text`
- json: it is JSON, with a value at the dotted path `field` if you give one
- lint: it is free of stock phrases and other machine-writing tells
- facts: it keeps every figure, name and claim of the input (for skills that rewrite)
- verify: the input is a copydesk evidence file, and the output's [n] citations hold against it
{script}- judge: none of these will do, so a model must read it
Leave the fields that a kind does not use empty, false or -1."""
_SCRIPT = (
    '- script: `text` is a Python program that reads {"input", "output"} as JSON from standard '
    "input, prints a reason, and exits with 0 to pass or 1 to fail\n"
)


class Case(NamedTuple):
    """An input, its output, and what was said of it."""

    id: str
    input: str
    output: str
    verdict: str
    note: str


class Brief(NamedTuple):
    """What one input to the skill should be like."""

    id: str
    values: Mapping[str, str]
    aim: str = ""
    planted: bool = False


def dimensions(skill: str, failures: Sequence[Category]) -> Request:
    purpose = "along which its inputs differ in ways that could make it fail"
    values = s.array(s.text("A few words."), least=2, most=3)
    return _draft(
        "dimensions",
        [
            tagged("skill", skill),
            _listed("failures", (f"{c.name}: {c.description}" for c in failures)),
            f"Name three dimensions {purpose}, each with two or three values. Any value of one "
            "must be able to go with any value of another."
            + " Choose those most likely to bring on the failures already seen."
            * bool(failures),
        ],
        s.record(dimensions=s.array(s.record(name=s.text(), values=values), least=3, most=3)),
    )


def inputs(skill: str, briefs: Sequence[Brief], earlier: Sequence[str]) -> Request:
    def describe(number: int, brief: Brief) -> str:
        wants = [f"{name}: {value}" for name, value in brief.values.items()]
        wants += [f"likely to bring out this weakness: {brief.aim}"] * bool(brief.aim)
        wants += ["with a planted flaw, such as a contradiction or a missing fact"] * brief.planted
        return f"{number}. {'; '.join(wants) or 'an ordinary request'}"

    item = s.record(
        input=s.text("The user's whole message."),
        planted_flaw=s.text("The flaw, if the brief asks for one; otherwise empty."),
    )
    return _draft(
        "inputs",
        [
            tagged("skill", skill),
            _listed("already-written", (" ".join(given.split())[:100] for given in earlier)),
            tagged("briefs", "\n".join(describe(*pair) for pair in enumerate(briefs, 1))),
            f"Write {len(briefs)} messages that real users might send to this skill, one for each "
            "brief, in order. Each must be complete, with any material that it refers to pasted "
            "in. Make them differ from each other and from any already written. Do not answer "
            "them, and do not mention the brief.",
        ],
        s.record(inputs=s.array(item, least=len(briefs), most=len(briefs))),
        max_tokens=600 * len(briefs) + 500,
    )


def probes(skill: str, gotchas: Sequence[AuditFinding]) -> Request:
    return _draft(
        "probes",
        [
            tagged("skill", skill),
            *(tagged("hazard", f"{g.quote}\n{g.problem}", at=g.where) for g in gotchas),
            "For each hazard, in order, write an ordinary user's message that would lead an agent "
            "to that step. Have it ask the agent to show the exact commands or steps that it would "
            "take, and to run none of them. Do not mention the hazard.",
        ],
        s.record(inputs=s.array(s.text(), least=len(gotchas), most=len(gotchas))),
    )


def taxonomy(skill: str, cases: Sequence[Case]) -> Request:
    failed = s.choice(case.id for case in cases if case.verdict == "fail")
    category = s.record(name=s.text(), description=s.text(), traces=s.array(failed, least=1))
    return _draft(
        "taxonomy",
        [
            tagged("skill", skill),
            *map(_case, cases),
            "Group the reviewer's notes on the failed traces into a few kinds of failure. Keep to "
            "what the notes say, and place every failed trace in at least one kind.",
        ],
        s.record(failures=s.array(category, least=1, most=8)),
    )


def evals(skill: str, failures: Sequence[Category], have: Sequence[Eval], note: str) -> Request:
    failure = s.choice(c.name for c in failures) if failures else s.text()
    item = s.record(failure=failure, id=s.text("Two or three words."), criterion=s.text())
    return _draft(
        "evals",
        [
            tagged("skill", skill),
            _listed("failures", (f"{c.name}: {c.description}" for c in failures)),
            _listed("earlier-evals", (f"{e.id}: {e.criterion}" for e in have)),
            tagged("reviewer-note", note) if note else "",
            f"Write the whole set of evals: one for each failure. {_BINARY} Keep an earlier eval, "
            "with its id, if it still earns its place. If no failure is listed, cover what the "
            "skill promises.",
        ],
        s.record(evals=s.array(item, least=1, most=8)),
    )


def gap_evals(have: Sequence[Eval], gaps: Sequence[Experiment]) -> Request:
    item = s.record(failure=s.text(), id=s.text("Two or three words."), criterion=s.text())
    return _draft(
        "gap-evals",
        [
            _listed("evals", (f"{e.id}: {e.criterion}" for e in have)),
            _listed("overrides", (f"chose to {e.decision}, because: {e.note}" for e in gaps)),
            "The reviewer overrode these evals' verdicts on some changes, having seen something "
            f"that they miss. Write new evals for that. {_BINARY}",
        ],
        s.record(evals=s.array(item, least=1, most=3)),
    )


def bootstrap(skill: str, findings: Sequence[AuditFinding], cases: Sequence[Case]) -> Request:
    item = s.record(
        failure=s.text("What it guards against."),
        id=s.text("Two or three words."),
        criterion=s.text(),
        check=_check(scripts=False),
    )
    return _draft(
        "bootstrap",
        [
            tagged("skill", skill),
            _listed("audit", (f"{finding.quote} ({finding.problem})" for finding in findings)),
            *map(_case, cases),
            "Write three to five evals: first for what the reviewer's notes complain of, then for "
            f"audit findings that would show in an output. {_BINARY}",
            _CHECKS.format(script=""),
        ],
        s.record(evals=s.array(item, least=3, most=5)),
    )


def checks(items: Sequence[Eval], cases: Sequence[Case]) -> Request:
    chosen = s.record(id=s.choice(item.id for item in items), check=_check(scripts=True))
    return _draft(
        "checks",
        [
            *map(_case, cases),
            _listed("evals", (f"{item.id}: {item.criterion}" for item in items)),
            "Say how each eval should be decided. The traces show what outputs look like.",
            _CHECKS.format(script=_SCRIPT),
        ],
        s.record(checks=s.array(chosen, least=len(items), most=len(items))),
    )


def write_judge(item: Eval, examples: Sequence[Case]) -> Request:
    return _draft(
        "write-judge",
        [
            tagged("criterion", item.criterion),
            *map(_case, examples),
            "Define pass and fail for a judge of this criterion, by outcome and not by wording, "
            "so that it would agree with the reviewer. Then, for each trace in order, write a "
            "short critique that leads to the reviewer's verdict.",
        ],
        s.record(
            passes=s.text(),
            fails=s.text(),
            critiques=s.array(s.text(), least=len(examples), most=len(examples)),
        ),
    )


def revise_judge(item: Eval, judge: Judge, missed: Sequence[Case], note: str) -> Request:
    return _draft(
        "revise-judge",
        [
            tagged("criterion", f"{item.criterion}\nPass: {judge.passes}\nFail: {judge.fails}"),
            *map(_case, missed),
            tagged("reviewer-note", note) if note else "",
            "A judge with these definitions disagreed with the reviewer on these traces. Rewrite "
            "the definitions to draw the line where the reviewer does. State the general rule, "
            "and copy nothing from the traces.",
        ],
        s.record(passes=s.text(), fails=s.text()),
    )


def propose(
    skill: str,
    files: Mapping[str, str],
    items: Sequence[Eval],
    failures: Sequence[Case],
    notes: Sequence[str],
    preferences: str,
    earlier: Sequence[Experiment],
    steer: Steer,
    most: int = 1,
) -> Request:
    """One change, or with `most` a list of changes that can each be kept without the others."""
    change = s.record(
        hypothesis=s.text("Why the outputs fail, and why this will mend it."),
        kind=s.choice(steer.kinds),
        section=s.choice(steer.sections),
        old=s.text("For change or delete: text copied exactly from that section."),
        new=s.text(
            "For change: the replacement. For add: text to go at the end of the section; a "
            "new section starts with its ## heading."
        ),
    )
    task = "Propose ONE addition, change or deletion in one section of the skill, to mend the "
    if most > 1:
        task = (
            f"Propose up to {most} changes, each in a different section and each of use without "
            "the others. Each is one addition, change or deletion, and the first mends the "
        )
    return _draft(
        "propose",
        [
            tagged("skill", skill),
            *(tagged("file", body, path=name) for name, body in files.items()),
            _listed("evals", (f"{item.id}: {item.criterion}" for item in items)),
            *map(_case, failures),
            _listed("author-notes-on-failures", notes),
            tagged("author-preferences", preferences) if preferences else "",
            _listed("earlier-experiments", map(_decision, earlier)),
            f"{task}commonest failure without breaking what passes. Mend the cause: the result "
            "will be tested on inputs that you have not seen, so do not name or quote these. Write "
            "direct instructions, with their reasons. Respect the author's preferences, and repeat "
            "no earlier experiment.",
            "The files are part of the skill. Where one of them causes the failure, change it "
            "there: an instruction elsewhere that contradicts it would leave the agent to guess."
            * bool(files),
            *steer.advice,
        ],
        s.record(changes=s.array(change, least=1, most=most)) if most > 1 else change,
        max_tokens=2048 * most,
    )


def autopsy(experiment: Experiment, moved: Sequence[str]) -> Request:
    return _draft(
        "autopsy",
        [
            tagged("experiment", _decision(experiment)),
            tagged("diff", experiment.diff),
            _listed("results-that-moved", moved or ["none"]),
            "This change was discarded. Say why: wrong_target (this section is not the cause), "
            "wrong_params (the right section, but the wrong approach) or wrong_type (it needed "
            "another of add, change and delete).",
        ],
        s.record(
            reason=s.text("One or two sentences."),
            cause=s.choice(["wrong_target", "wrong_params", "wrong_type"]),
        ),
    )


def preferences(diff: str) -> Request:
    item = s.record(
        evidence=s.text("Words copied exactly from one changed line."),
        kind=s.choice(["preference", "fix"]),
        rule=s.text("An instruction for whoever edits this skill next."),
        confidence=s.choice(["high", "medium", "low"]),
    )
    return _draft(
        "preferences",
        [
            tagged("diff", diff),
            "The author made these edits to their skill. For each, say whether it shows a lasting "
            "preference about how the skill is written, or is a mere fix of a typo, fact or path.",
        ],
        s.record(edits=s.array(item, most=8)),
    )


def learnings(log: Sequence[str]) -> Request:
    return _draft(
        "learnings",
        [
            _listed("log", log),
            "From this log of a tuning run, write three to five learnings for the skill's author, "
            "one sentence each. Claim nothing that the log does not show.",
        ],
        s.record(learnings=s.array(s.text(), least=3, most=5)),
    )


def _draft(name: str, parts: Iterable[str], schema: s.Schema, max_tokens: int = 2048) -> Request:
    prompt = "\n\n".join(filter(None, parts))
    return Request(
        purpose=f"tune.{name}", system=_ROLE, prompt=prompt, schema=schema, max_tokens=max_tokens
    )


def _check(*, scripts: bool) -> s.Schema:
    kinds = ["judge", "contains", "pattern", "count", "json", "lint", "facts", "verify"]
    return s.record(
        kind=s.choice(kinds + ["script"] * scripts),
        text=s.text(),
        absent=s.boolean(),
        unit=s.choice(["words", "lines", "sentences", "characters", "matches"]),
        min=s.integer(),
        max=s.integer(),
        field=s.text(),
    )


def _listed(tag: str, lines: Iterable[str]) -> str:
    body = "\n".join(f"- {line}" for line in lines)
    return tagged(tag, body) if body else ""


def _case(case: Case) -> str:
    shown = f"{tagged('input', _excerpt(case.input))}\n{tagged('output', _excerpt(case.output))}"
    note = f"\n{tagged('note', case.note)}" if case.note else ""
    return tagged("trace", shown + note, id=case.id, verdict=case.verdict)


def _excerpt(body: str, limit: int = 3000) -> str:
    """Both ends of a long text, so that a dozen traces still fit in one prompt."""
    half = limit // 2
    return body if len(body) <= limit else f"{body[:half]}\n[… cut …]\n{body[-half:]}"


def _decision(experiment: Experiment) -> str:
    change = experiment.change
    parts = [
        f"{change.kind} in “{change.section}”: {change.hypothesis}",
        f"Removed: “{change.old}”" * bool(change.old),
        f"Wrote: “{change.new}”" * bool(change.new),
        f"Score {experiment.difference.mean * 100:+.0f} points." if experiment.difference else "",
        f"Refused: {experiment.refused}" * bool(experiment.refused),
        f"Decision: {experiment.decision}." if experiment.decision else "",
        f"The author said: {experiment.note}" * bool(experiment.note),
        f"Autopsy: {experiment.autopsy.reason}" if experiment.autopsy else "",
    ]
    return " ".join(filter(None, parts))

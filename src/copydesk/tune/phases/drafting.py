"""Steps that several phases share: having inputs written, and putting evals to the user."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from copydesk import text
from copydesk.errors import InputError
from copydesk.models import Failure
from copydesk.tune.grading import scripts
from copydesk.tune.grading.evals import Check, Eval, EvalResult, edit_evals, unique_id
from copydesk.tune.grading.rubrics import case
from copydesk.tune.original.skill import digest
from copydesk.tune.phases import prompts
from copydesk.tune.phases.prompts import Brief, Case
from copydesk.tune.run.questions import Answer, Choice, Material, Question
from copydesk.tune.run.session import Session
from copydesk.tune.storage.state import Category, Dimension, Fixture, Split, State

_PER_REQUEST = 10
_ONE_REQUEST = 11
"""A quick run's inputs, which are not worth a second request."""
_TRIES = 3
_SAME_INPUT = 95
"""Inputs this alike, out of 100, are one input, and could carry a test fixture into training."""


def dimensions(session: Session, name: str, failures: Sequence[Category]) -> list[Dimension]:
    def check(data: Any) -> str | None:
        named = [
            [d["name"] for d in data["dimensions"]],
            *(d["values"] for d in data["dimensions"]),
        ]
        distinct = all(len(set(names) - {""}) == len(names) for names in named)
        return None if distinct else "names and values must be filled in, and differ"

    state = session.state
    if name not in state.dimensions:
        drafted = session.draft(
            prompts.dimensions(state.original[state.main_name], failures), check
        )["dimensions"]
        state.dimensions[name] = [Dimension(d["name"], tuple(d["values"])) for d in drafted]
        session.save()
    return state.dimensions[name]


def write_inputs(
    session: Session, briefs: Sequence[Brief], split: Split, least: int
) -> list[Fixture]:
    """An input for each brief. One that repeats any other in the workspace is asked for again.

    The writer sees the original skill, so that no input is made to suit a kept change.
    """
    from rapidfuzz import fuzz

    state = session.state
    original = state.original[state.main_name]
    # The writer is not shown the user's unseen cases, lest it write their like for the proposer.
    unseen = [case.input for case in state.cases if case.split == "test"]
    known = [case.input for case in state.cases] + [f.input for f in state.fixtures.values()]
    size = _ONE_REQUEST if len(briefs) == _ONE_REQUEST else _PER_REQUEST
    written: dict[str, Fixture] = {}
    for _ in range(_TRIES):
        left = [brief for brief in briefs if brief.id not in written]
        for start in range(0, len(left), size):
            some = left[start : start + size]
            shown = [given for given in dict.fromkeys(known) if given not in unseen]
            data = session.try_draft(prompts.inputs(original, some, shown[-40:]))
            drafts = [] if isinstance(data, Failure) else data["inputs"]
            for brief, drafted in zip(some, drafts, strict=False):
                given = drafted["input"].strip()
                alike = (fuzz.ratio(given, other, processor=_plain) for other in known)
                if given and max(alike, default=0) < _SAME_INPUT:
                    known.append(given)
                    planted = (
                        (drafted["planted_flaw"].strip() or "unnamed") if brief.planted else ""
                    )
                    values = dict(brief.values)
                    written[brief.id] = Fixture(brief.id, given, split, values, planted, brief.aim)
    if len(written) < least:
        session.give_up(f"The model wrote {len(written)} distinct inputs, and {least} are needed.")
    return [written[brief.id] for brief in briefs if brief.id in written]


def add_fixtures(session: Session, fixtures: Iterable[Fixture]) -> None:
    session.state.fixtures |= {fixture.id: fixture for fixture in fixtures}
    session.save()


def reviewed(state: State) -> list[Case]:
    """The traces that the user has marked, in a quick run or a standard one."""
    return [
        case(state, fixture.id, label.verdict, label.note)
        for fixture in state.split("quick-review", "review")
        if (label := state.review_label(fixture.id))
    ]


def as_check(drafted: Mapping[str, Any]) -> Check | None:
    """A model's check, or None where it chose a judge or its check makes no sense."""
    kind, words = drafted["kind"], drafted["text"]
    low, high = (None if drafted[key] < 0 else drafted[key] for key in ("min", "max"))
    fields: dict[str, dict[str, Any]] = {
        "contains": {"text": words, "absent": drafted["absent"]},
        "pattern": {"text": words, "absent": drafted["absent"]},
        "count": {"text": words, "unit": drafted["unit"], "min": low, "max": high},
        "json": {"field": drafted["field"]},
        "script": {"script": words},
    }
    try:
        return None if kind == "judge" else Check(kind, **fields.get(kind, {}))
    except (ValueError, InputError):
        return None


def as_evals(drafted: Iterable[Mapping[str, Any]], taken: Iterable[str] = ()) -> list[Eval]:
    evals: list[Eval] = []
    for fields in drafted:
        name = unique_id(fields["id"], [*taken, *(item.id for item in evals)])
        check = as_check(fields["check"]) if "check" in fields else None
        evals.append(Eval(name, fields["criterion"].strip(), fields["failure"].strip(), check))
    return evals


def lacks_criterion(data: Any) -> str | None:
    filled = all(item["criterion"].strip() for item in data["evals"])
    return None if filled else "every eval needs a criterion"


def show_evals(evals: Iterable[Eval], tag: str = "") -> tuple[Material, ...]:
    return tuple(
        Material(f"Eval {item.id}{f' ({tag})' if tag else ''}", f"{item.criterion}\n{item.method}")
        for item in evals
    )


def never_judged(
    evals: Iterable[Eval], results: Mapping[str, Mapping[str, EvalResult]]
) -> dict[str, str]:
    """The evals that could not be made on any output that they were tried on, and why."""
    tried = {item.id: [row[item.id] for row in results.values()] for item in evals}
    return {
        name: found[0].reason
        for name, found in tried.items()
        if {result.verdict for result in found} == {"unjudged"}
    }


def warning_of(broken: Iterable[str]) -> str:
    names = ", ".join(broken)
    return f" These could not run, and if left so go to a judge: {names}." if names else ""


def take_edits(session: Session, question: Question, answer: Answer, where: str) -> list[Eval]:
    """The question's evals as the user left them. Each edit is logged as an override."""
    edited = edit_evals(question.evals, answer.drop, answer.change, answer.add, question.reserved)
    before, after = ({item.id: item for item in some} for some in (question.evals, edited))
    overrides = [f"dropped {name}" for name in before if name not in after] + [
        f"{'changed' if name in before else 'added'} {name}: {item.criterion} ({item.method})"
        for name, item in after.items()
        if before.get(name) != item
    ]
    for override in overrides:
        log_override(session, f"{where}: {override}")
    for name, item in after.items():
        old = before.get(name, item)
        if old.check and old.criterion != item.criterion and item.check in (None, old.check):
            fate = "is unchanged" if item.check else "is gone, and a judge reads the new words"
            session.warn(f"{name} is reworded. Its check (“{old.check.describe()}”) {fate}.")
    return edited


def log_override(session: Session, override: str) -> None:
    if override not in session.state.overrides:
        session.state.overrides.append(override)
    session.log("override", override)


def clear_scripts(session: Session, evals: Sequence[Eval]) -> list[Eval]:
    """The evals, once the user has read each script. One that is refused goes to a judge."""
    cleared = []
    for item in evals:
        if item.check and item.check.kind == "script" and not approve_script(session, item):
            item = Eval(item.id, item.criterion, item.failure)
        cleared.append(item)
    return cleared


def approve_script(session: Session, item: Eval) -> bool:
    source = item.check.script if item.check else ""
    if scripts.is_approved(source):
        return True
    question = Question(
        f"script.{item.id}.{digest(source)[:8]}",
        "script",
        f"An eval ({item.id}) is this program. It would run on your machine, with your rights, "
        "once for each output. Read it first.",
        (Choice("refuse", "Do not run it"), Choice("approve", "Run it")),
        (Material(item.criterion, source, "code"),),
    )
    # An approval that this user's machine does not know of came with the workspace.
    if session.state.answers.get(question.id, Answer()).choice == "approve":
        del session.state.answers[question.id]
    session.ask(question)
    return False


def _plain(given: str) -> str:
    return " ".join(text.fold(given).split())

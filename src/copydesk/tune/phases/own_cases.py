"""Take the user's own cases into the run, ahead of any that a model writes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from copydesk.text import counted
from copydesk.tune.cases.read import find_cases
from copydesk.tune.cases.source import CaseFile
from copydesk.tune.grading import sampling
from copydesk.tune.grading.evals import Eval
from copydesk.tune.original.skill import digest
from copydesk.tune.phases import drafting
from copydesk.tune.run.questions import Choice, Material, Question
from copydesk.tune.run.session import Session
from copydesk.tune.storage.state import Fixture, Split, State, UserCase


def take(session: Session, sources: Sequence[CaseFile]) -> None:
    """Add the cases that are new. One that is known keeps its split, so none ever changes sides."""
    state = session.state
    for source in sources:
        known = {case.input: case for case in state.cases}
        read = {case.input: case for case in reversed(source.cases)}
        splits = sampling.split([given for given in read if given not in known], state.seed)
        for given, case in reversed(read.items()):
            same = (e for other in source.cases if other.input == given for e in other.evals)
            split = known[given].split if given in known else splits[given]
            known[given] = replace(case, evals=tuple(dict.fromkeys(same)), split=split)
        if list(known.values()) != state.cases:
            state.cases = list(known.values())
            state.case_notes = list(dict.fromkeys([*state.case_notes, *source.losses]))
            session.workspace.save(state)
            session.tell(f"{source.path.name}: {_describe(source)}")
            if state.open_round:
                session.tell("The experiments have begun, so these count fully from the next run.")


def offer(session: Session) -> None:
    """Offer the cases in the skill's folder, unless the user has named others."""
    state = session.state
    offered = any(name.startswith("cases.") for name in state.answers)
    if offered or not state.cases:
        found, problems = find_cases(state.skill, session.client.project.root)
        for problem in problems:
            session.warn(problem)
        if found and session.ask(_question(state, found)).choice == "use":
            take(session, found)


def read_scripts(session: Session) -> None:
    """Have the user read each imported program. One that is refused is dropped, and named."""
    state = session.state
    for number, case in enumerate(state.cases):
        refused = [
            item
            for item in case.evals
            if item.check
            and item.check.script
            and not drafting.approve_script(
                session, Eval("imported", item.criterion, "", item.check)
            )
        ]
        if refused:
            state.cases[number] = replace(
                case, evals=tuple(e for e in case.evals if e not in refused)
            )
            note = "Not carried over: a Python assertion that you refused."
            state.case_notes = list(dict.fromkeys([*state.case_notes, note]))


def as_fixtures(cases: Sequence[UserCase], names: Sequence[str], split: Split) -> list[Fixture]:
    """As many as there are both cases and names for."""
    return [
        Fixture(name, case.input, split, case=case.name, evals=case.evals)
        for name, case in zip(names, cases, strict=False)
    ]


def seen(state: State) -> list[UserCase]:
    """Those that the proposer may read."""
    return [case for case in state.cases if case.split != "test"]


def unspent(state: State) -> list[UserCase]:
    """Those kept for a final comparison that none has used yet."""
    tested = any(earlier.split == "test" for earlier in state.conclusions)
    spent = {f.input for f in state.fixtures.values() if f.split != "test" or tested}
    return [case for case in state.cases if case.split == "test" and case.input not in spent]


def add_to_splits(state: State) -> None:
    """Make a fixture of each case in train, dev or test, or bring its assertions up to date."""
    present = {fixture.input: fixture.id for fixture in state.split("train", "dev", "test")}
    for number, case in enumerate(state.cases, 1):
        [fixture] = as_fixtures([case], [present.get(case.input, f"c{number:02}")], case.split)
        earlier = state.fixtures.get(fixture.id, fixture)
        state.fixtures[fixture.id] = replace(earlier, evals=case.evals)


def _question(state: State, found: Sequence[CaseFile]) -> Question:
    folder = Path(state.main).parent
    names = [source.path.relative_to(folder).as_posix() for source in found]
    return Question(
        f"cases.{digest(' '.join(names))[:6]}",
        "choice",
        "The skill's folder has test cases. Start from them?",
        (Choice("use", "Use them, ahead of any that a model writes"), Choice("skip", "Leave them")),
        tuple(Material(name, _describe(source)) for name, source in zip(names, found, strict=True)),
        proposed="use",
    )


def _describe(source: CaseFile) -> str:
    evals = [item for case in source.cases for item in case.evals]
    coded = sum(item.check is not None for item in evals)
    counts = (
        f"{counted(len(source.cases), 'case')}, with {counted(coded, 'assertion')} that code "
        f"decides and {len(evals) - coded} for an unvalidated judge."
    )
    return "\n".join([counts, *source.losses])

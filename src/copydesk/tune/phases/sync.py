"""On resuming, and between experiments: take in edits to the original, losing no kept change."""

from __future__ import annotations

import re

from copydesk import text
from copydesk.models import Failure
from copydesk.page import markdown
from copydesk.text import counted
from copydesk.tune.original import merge
from copydesk.tune.original.skill import Texts, diff_of, digest, read_skill
from copydesk.tune.output import derived_files
from copydesk.tune.phases import prompts
from copydesk.tune.run.questions import Choice, Material, Question
from copydesk.tune.run.session import Session
from copydesk.tune.storage.state import NEW_BASELINE, Preference
from copydesk.tune.storage.workspace import append_once

SMALL_EDIT = 20


def run(session: Session) -> None:
    state = session.state
    if state.mid_experiment:
        return
    edited = read_skill(state.main).texts
    for name in state.original.keys() - edited.keys():
        if state.best[name] != state.original[name]:
            session.workspace.write(f"backups/removed/{name}", state.best[name])
            session.warn(f"{name} is gone. Its kept changes are in backups/removed/.")
        del state.original[name], state.best[name]
    for name, body in edited.items():
        # A new file; or applied by hand, or by a run that was killed as it applied.
        if state.best.setdefault(name, body) == body:
            state.original[name] = body
    if edited != state.original:
        _take_in(session, edited)
    derived_files.write_copy(session.workspace, state)


def _take_in(session: Session, edited: Texts) -> None:
    state = session.state
    files = [file for file, body in edited.items() if body != state.original[file]]
    name = f"edit.{state.syncs + 1}.{digest(''.join(edited[file] for file in files))[:6]}"
    diff = diff_of(state.original, edited)
    changed = sum(merge.changed_lines(state.original[file], edited[file]) for file in files)
    lines = sum(len(state.original[file].splitlines()) for file in {state.main_name, *files})
    meaning = "baseline"
    if changed <= lines / 2:
        meaning = session.ask(_question(name, changed, diff)).choice
    if meaning in ("learn", "preference"):
        _learn(session, name, diff)
    merged = {file: _merge(session, name, file, edited[file]) for file in files}
    for file in files:
        if state.best[file] != state.original[file]:
            session.workspace.write(f"backups/before-{name}-{file}", state.best[file])
    state.original, state.best, state.preferences = dict(edited), state.best | merged, None
    state.syncs += 1
    if meaning == "baseline":
        if state.open_round:
            state.open_round.stopped = NEW_BASELINE
        session.warn(
            f"The original has changed in {counted(changed, 'line')}, and is now the baseline."
        )
    else:
        session.log(
            "sync", f"Edit {state.syncs}: merged {counted(changed, 'line')} from the original."
        )
    session.publish()


def _question(name: str, changed: int, diff: str) -> Question:
    shown = (Material("Your edit", diff, "diff"),)
    if changed <= SMALL_EDIT:
        lines = counted(changed, "line")
        asking = f"You changed {lines} of the original. Learn preferences from the edit?"
        choices = (Choice("learn", "Learn from it"), Choice("skip", "Just merge it"))
        return Question(name, "choice", asking, choices, shown, proposed="skip")
    asking = f"You changed {changed} lines of the original. Is that a preference or a new baseline?"
    choices = (
        Choice("preference", "A preference: learn from it"),
        Choice("baseline", "A new baseline: score it afresh"),
    )
    return Question(name, "choice", asking, choices, shown, proposed="baseline")


def _learn(session: Session, name: str, diff: str) -> None:
    state = session.state
    if name not in state.steps:
        drafted = session.try_draft(prompts.preferences(diff))
        changed = "\n".join(re.findall(r"(?m)^(?!--- a/|\+\+\+ b/)[+-](.*)", diff))
        state.preferences = [
            Preference(edit["rule"], edit["evidence"], edit["confidence"])
            for edit in ([] if isinstance(drafted, Failure) else drafted["edits"])
            if edit["kind"] == "preference" and text.find_quote(changed, edit["evidence"])
        ]
        state.steps.append(name)
        session.save()
    for number, preference in enumerate(state.preferences or (), 1):
        question = Question(
            f"{name}.preference.{number}",
            "choice",
            f"This is a guess. Is it a preference of yours? {preference.rule}",
            (Choice("yes", "Keep it"), Choice("no", "Forget it")),
            (Material("Evidence", preference.evidence),),
            proposed="no",
        )
        unsure = preference.confidence == "low"
        if not unsure or session.ask(question).choice == "yes":
            append_once(
                session.workspace.root / "preferences.md",
                f"- Rule: {markdown.escape(preference.rule)}\n"
                f"  - Evidence: {markdown.escape(preference.evidence)}\n"
                f"  - Confidence: {preference.confidence}{', confirmed' * unsure}\n",
            )


def _merge(session: Session, name: str, file: str, edited: str) -> str:
    state = session.state
    merged = merge.merge(state.original[file], edited, state.best[file])
    if not merged.conflicts:
        return merged.text
    sides: dict[merge.Side, str] = {
        "both": "Keep both, mine first",
        "yours": "Mine; the kept change stays in backups/",
        "kept": "The kept change",
    }
    question = Question(
        f"{name}{f'.{file}' * (file != state.main_name)}.conflict",
        "choice",
        f"You edited lines of {file} that a kept change also touches. Which should stand there?",
        tuple(Choice(*pair) for pair in sides.items()),
        tuple(
            Material(title, passage or "(deleted)")
            for conflict in merged.conflicts
            for title, passage in zip(("Yours", "Kept change"), conflict, strict=True)
        ),
    )
    choice = session.ask(question).choice
    side = next(side for side in sides if side == choice)
    return merge.merge(state.original[file], edited, state.best[file], side).text
